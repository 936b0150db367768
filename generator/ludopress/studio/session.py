"""One game that is open in the studio: its files, the form's changes, and its last good preview."""

import dataclasses
import logging
import os
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ludopress.app.check import has_slow_checks
from ludopress.app.load import LOADER
from ludopress.app.screen import plays_on_screen
from ludopress.base.problems import (
    LESS_MEMORY,
    OUT_OF_MEMORY,
    InputError,
    Problem,
    Problems,
    is_out_of_memory,
    printable,
    quoted,
)
from ludopress.declarative.model import Deck, decks_of
from ludopress.declarative.redrawing import Redrawer
from ludopress.game.drawing import drawn
from ludopress.game.spec import Opened, Spec
from ludopress.generators.edition import Edition
from ludopress.printing.documents.document import Document
from ludopress.printing.layout.scene import Page
from ludopress.spec.files import shown
from ludopress.spec.options import CheckOptions, options_for
from ludopress.spec.printing import Printing
from ludopress.spec.unsaved import standing_in
from ludopress.studio import dropped, tasks
from ludopress.studio.changes import Changes, Value, as_flags, as_options, emptied_keys
from ludopress.studio.forms import Steps, printing_fields, spec_fields
from ludopress.studio.preview import Json, Preview
from ludopress.studio.project import Project
from ludopress.studio.watching import Watch

MOST_PROBLEMS = 1000
_QUIET_SECONDS = 0.1


@dataclasses.dataclass
class _Build:
    """What the latest reading and drawing of the game came to."""

    number: int
    revision: int = -1
    """That of the drafts."""
    conflicts: list[str] = dataclasses.field(default_factory=list)
    problems: Problems = dataclasses.field(default_factory=Problems)
    printing: Json = dataclasses.field(default_factory=dict)
    edition: Edition[Any, Any] | None = None
    opened: Opened | None = None
    is_sound: bool = False
    """The edition was generated without an error."""
    is_shown: bool = False
    """It was drawn without one too, and is the preview."""
    is_checking: bool = False
    notes: list[str] = dataclasses.field(default_factory=list)


class Session:
    def __init__(self, source: str, flags: Json, *, is_dropped: bool = False) -> None:
        """``flags`` are those of `check`, as the command line gave them."""
        self.source, self._flags, self.is_dropped = source, flags, is_dropped
        self.project = Project(source)
        self.drafts = self.project.drafts
        self.version = 0
        """It rises whenever there is news for the page."""
        self.is_drawing = False
        self.awaits_check = False
        """The slow part of `check` applies to this game, and has not been requested yet."""
        self._lock = threading.RLock()
        self._watch, self._redrawer = Watch(source), Redrawer()
        self._changes: dict[Steps, Value] = {}
        self._settings: dict[Steps, Value] = {}
        self._preview: Preview | None = None
        self._was_good = False
        self._earlier_pictures: dict[str, Page] = {}
        self._spec_fields: list[Json] = []
        printing = {key: value for key, value in flags.items() if key in Printing.model_fields}
        self._print_fields = printing_fields(options_for(Printing, printing))
        self._has_rules = False
        self._build = _Build(0)
        self._since: dict[str, int] = {}
        """The version since which each part has been as it is."""

    def is_stale(self) -> bool:
        return self._build.revision != self.drafts.revision or self._watch.changed()

    def is_due(self) -> bool:
        """An edit is given a moment, in which a view may draw one card before all are drawn."""
        return time.monotonic() - self.drafts.edited_at > _QUIET_SECONDS and self.is_stale()

    @contextmanager
    def reading(self) -> Iterator[tuple[str, CheckOptions]]:
        """Gives what to load. Within the block, unsaved edits are read in place of the files."""
        with standing_in(self.drafts.files):
            yield self.project.source, options_for(CheckOptions, self._options())

    def opened(self, *, fresh: bool = True) -> Opened | None:
        """The game after every edit so far; or as last drawn, without waiting. It may have errors,
        and is None if they kept it from being generated."""
        if fresh:
            self.refresh()
        return self._build.opened

    def refresh(self) -> None:
        with self._lock:
            if self.is_stale():
                self._watch.settle()
                self._rebuild()

    def change(self, steps: Steps, value: Value) -> None:
        """Set one field of the options, or one setting of the playtest or the downloads."""
        with self._lock:
            if any(field["steps"] == steps for field in self._setting_fields()):
                self._settings[steps] = value
                self.announce()
                return
            if (field := self._fields().get(steps)) is None and steps not in self._changes:
                raise InputError(f"the form has no field {quoted('.'.join(steps))}")
            self._changes.pop(steps, None)
            if field and not value == field["value"] == "":
                self._changes[steps] = value
            self._rebuild()

    def reset(self) -> None:
        with self._lock:
            self._changes = {}
            self._rebuild()

    def announce(self) -> None:
        with self._lock:
            self.version += 1

    def basis(self, task: str) -> Json:
        """All that the result of a task would depend on now. A result is shown as current for just
        as long as its own basis equals this."""
        with self._lock:
            build = self._build
            if task == tasks.CHECK:
                return {"build": build.number}
            # A game with errors has no edition, and is like no other build.
            edition = build.edition.hash if build.edition and build.is_sound else build.number
            printing = {} if task in (tasks.PLAYTEST, tasks.TABLE) else build.printing
            return {"edition": edition} | printing | self._settings_of(task)

    def request(self, task: str, folder: Path) -> tasks.JobRequest:
        """It waits for any drawing, so that it is for all that has been saved and changed."""
        with self._lock:
            self.refresh()
            if task == tasks.CHECK:
                self.awaits_check = False
            settings = self._settings_of(task)
            with standing_in(files := self.drafts.files):
                source = self.project.source
            return tasks.JobRequest(
                task, source, files, self._options(), settings, self.basis(task), folder
            )

    def checked(self, basis: Json, problems: Sequence[Problem]) -> None:
        with self._lock:
            if basis == self.basis(tasks.CHECK):
                self._build.problems.add(problems)
                self._build.is_checking = False
                self.announce()

    def state(self, after: int) -> Json:
        """All that the page shows, but for the parts that it had at the version ``after``."""
        with self._lock:
            parts = self._preview.parts if self._preview else {}
            news = {key: part for key, part in parts.items() if self._since[key] > after}
            described = self._described() | self._form()
            return described | {"version": self.version, "order": list(parts), "parts": news}

    def sheets(self) -> list[Json]:
        with self._lock:
            return self._preview.sheets if self._preview else []

    def banner(self) -> Json:
        self.refresh()
        with self._lock:
            return self._preview.banner() if self._preview else {}

    def picture(self, name: str) -> Page | None:
        """A page may still ask for one that the newest preview has just replaced."""
        pictures = self._preview.pictures if self._preview else {}
        return pictures.get(name) or self._earlier_pictures.get(name)

    def _fields(self) -> dict[Steps, Json]:
        return {field["steps"]: field for field in (*self._spec_fields, *self._print_fields)}

    def _setting_fields(self) -> list[Json]:
        return tasks.setting_fields(has_rules=self._has_rules)

    def _settings_of(self, task: str) -> Json:
        offered = (field["steps"] for field in self._setting_fields())
        given = (steps for steps in offered if self._settings.get(steps))
        return {steps[-1]: self._settings[steps] for steps in given if tasks.takes(task, steps)}

    def _meant(self) -> Changes:
        """The changes, with what each emptied field stands for."""
        fields = self._fields()
        return {
            steps: fields.get(steps, {}).get("if_empty") if value == "" else value
            for steps, value in self._changes.items()
        }

    def _options(self) -> Json:
        decks = dropped.further_decks(Path(self.source)) if self.is_dropped else {}
        return as_options(self._meant(), self._flags | ({"set": {"decks": decks}} if decks else {}))

    def _rebuild(self) -> None:
        self.is_drawing = True
        build = _Build(self.version + 1, self.drafts.revision)
        problems = build.problems
        try:
            with self._watch.recording(), standing_in(self.drafts.files), problems.catching():
                build.conflicts = self.drafts.conflicts()
                options = options_for(CheckOptions, self._options())
                build.printing = options.model_dump(include=set(Printing.model_fields))
                opened = self._open(options, problems)
                build.opened = opened
                build.edition, build.is_sound = opened.edition, not problems.failed
                documents = drawn(self._redrawer.cached(opened), options, problems)
                # Until there is a good preview, the parts that can be drawn are better than none.
                if not (problems.failed and self._was_good):
                    self._show(opened.edition, documents, options, build.number)
                    self._was_good = build.is_shown = not problems.failed
                build.is_checking = not problems.failed and has_slow_checks(opened)
        except Exception as error:  # the studio must outlive it, so that the next save can mend it
            logging.getLogger(__name__).exception("drawing %s failed", self.source)
            problems.add([crash(error)])
        if self.is_dropped and not problems.failed:
            build.notes = dropped.unused(Path(self.source), self._watch.paths)
        self._build, self.awaits_check = build, build.is_checking
        self.version, self.is_drawing = build.number, False

    def _open(self, options: CheckOptions, problems: Problems) -> Opened:
        loaded = LOADER.load(self.project.source, options, problems)
        is_first = not self._spec_fields
        if is_first and isinstance(loaded, Spec):
            # If this seed cannot be generated, the form is the way to another.
            self._spec_fields = spec_fields(loaded, None, self._flags)
        opened = LOADER.generate(loaded, problems)
        # A value at fault is dropped from the spec, but its field must stay to be mended.
        if opened.spec and (is_first or not problems.failed):
            # One that was changed keeps its choices, and so a way back to the file's value.
            kept = {f["steps"]: f for f in self._spec_fields if f["steps"] in self._changes}
            fields = spec_fields(opened.spec, opened.edition, self._flags)
            self._spec_fields = [kept.get(field["steps"], field) for field in fields]
        self._has_rules = opened.game.rules is not None
        return opened

    def _show(
        self,
        edition: Edition[Any, Any],
        documents: Sequence[Document],
        printing: Printing,
        version: int,
    ) -> None:
        earlier = self._preview
        preview = Preview(edition, documents, printing, earlier)
        before = earlier.parts if earlier else {}
        self._since = {
            key: self._since[key] if before.get(key) == part else version
            for key, part in preview.parts.items()
        }
        self._earlier_pictures = earlier.pictures if earlier else {}
        self._preview = preview

    def _described(self) -> Json:
        preview, build = self._preview, self._build
        problems = sorted(build.problems, key=lambda problem: problem.level != "error")
        errors = sum(problem.level == "error" for problem in problems)
        listed = problems[:MOST_PROBLEMS]
        owners = preview.owners(listed, build.edition) if preview else [None] * len(listed)
        return {
            "title": preview.edition.title if preview else Path(self.source).name,
            "source": Path(self.source).name if self.is_dropped else self.source,
            "edition": preview.edition.hash if preview else None,
            "revision": build.revision,
            "drafts": self.drafts.state(),
            "conflicts": build.conflicts,
            "built_in": self.project.is_built_in,
            "has_rules": self._has_rules,
            "plays": bool(build.opened and plays_on_screen(build.opened)),
            "outdated": self._was_good and not build.is_shown,
            "checking": build.is_checking,
            "errors": errors,
            "warnings": len(problems) - errors,
            "problems": [
                self.problem_json(problem) | {"part": owner}
                for problem, owner in zip(listed, owners, strict=True)
            ],
            "decks": list(map(_account, decks_of(build.edition))) if build.edition else [],
            "notes": build.notes,
        }

    def _form(self) -> Json:
        return {
            "fields": [
                field | {"value": self._changes[steps], "changed": True}
                if steps in self._changes
                else field
                for steps, field in self._fields().items()
            ],
            "settings": [
                field | {"value": self._settings.get(field["steps"], field["value"])}
                for field in self._setting_fields()
            ],
            "flags": as_flags(self._meant()),
            "emptied": emptied_keys(self._meant()),
        }

    def problem_json(self, problem: Problem) -> Json:
        """A problem for the page, which names files from the game's folder."""
        record = problem.as_json() | {"excerpt": problem.place.excerpt if problem.place else ""}
        if problem.place:
            source = Path(self.source)
            folder = shown(source.parent if source.suffix else source)
            record["file"] = problem.place.file.removeprefix(folder + os.sep)
        return record


def _account(deck: Deck) -> Json:
    """What `build` and `check` say of how a card list was read."""
    summary, *lines = map(str.strip, deck.account().splitlines())
    columns = " ".join(line for line in lines if line not in deck.notes)
    return {"summary": summary, "notes": deck.notes, "columns": columns}


def crash(error: Exception) -> Problem:
    if is_out_of_memory(error):
        return Problem(OUT_OF_MEMORY, LESS_MEMORY)
    cause = f"ludopress failed with {type(error).__name__}: {printable(str(error), 300)}"
    return Problem(cause, "the terminal that runs the studio has the details")
