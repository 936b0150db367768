"""One game that is open in the studio: its files, its unsaved edits, and its last good preview."""

import dataclasses
import logging
import os
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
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
)
from ludopress.declarative.decks.redrawing import Redrawer
from ludopress.declarative.model import Deck, decks_of
from ludopress.game.drawing import drawn
from ludopress.game.spec import Opened, Spec
from ludopress.generators.edition import Edition
from ludopress.printing.documents.document import Document
from ludopress.printing.layout.scene import Page
from ludopress.spec.options import CheckOptions
from ludopress.spec.printing import Printing
from ludopress.spec.unsaved import standing_in
from ludopress.studio import tasks
from ludopress.studio.adding import unused
from ludopress.studio.field_words import reworded, without_flags
from ludopress.studio.forms import Steps, Value
from ludopress.studio.lists import has_lists, sheets_of
from ludopress.studio.options import Options
from ludopress.studio.preview import Json, Preview
from ludopress.studio.project import Project, in_full
from ludopress.studio.settings import Settings
from ludopress.studio.watching import Watch

MOST_PROBLEMS = 1000
_QUIET_SECONDS = 0.1


@dataclasses.dataclass
class _Build:
    """What the latest reading and drawing of the game came to."""

    number: int
    revision: int = -1
    """That of the drafts."""
    source: str = ""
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
    def __init__(self, source: str, flags: Json) -> None:
        """``flags`` are those of `check`, as the command line gave them."""
        self.project = Project(source)
        self.drafts = self.project.drafts
        self.options, self.settings = Options(self.project, flags), Settings()
        self.source = source
        self.version = 0
        """It rises whenever there is news for the page."""
        self.is_drawing = False
        self.awaits_check = False
        """The slow part of `check` applies to this game, and has not been requested yet."""
        self.spec: Spec[Any, Any] | None = None
        """The last that could be read."""
        self.preview: Preview | None = None
        self.added: list[str] = []
        """The files that were dropped. The page names those that the game does not use."""
        self._lock = threading.RLock()
        self._held_until = 0.0
        self._watch, self._redrawer = Watch(source), Redrawer()
        self._was_good = False
        self._earlier_pictures: dict[str, Page] = {}
        self._has_rules = False
        self._build = _Build(0)
        self._since: dict[str, int] = {}
        """The version since which each part has been as it is."""

    @property
    def decks(self) -> tuple[Deck, ...]:
        """Those of the preview."""
        return decks_of(self.preview.edition) if self.preview else ()

    @property
    def problems(self) -> list[Problem]:
        """With the errors first."""
        return sorted(self._build.problems, key=lambda problem: problem.level != "error")

    def is_stale(self) -> bool:
        return self._build.revision != self.drafts.revision or self._watch.changed()

    def is_due(self) -> bool:
        """An edit is given a moment, in which a view may draw one card before all are drawn."""
        quiet_from = max(self.drafts.edited_at + _QUIET_SECONDS, self._held_until)
        return time.monotonic() >= quiet_from and self.is_stale()

    def hold(self, seconds: float) -> None:
        """Put off drawing the whole game, which would slow a view that expects more edits."""
        self._held_until = time.monotonic() + seconds

    @contextmanager
    def reading(self) -> Iterator[tuple[str, CheckOptions]]:
        """Gives what to load. Within the block, unsaved edits are read in place of the files."""
        with standing_in(self.drafts.files):
            yield self.project.source, self.options.checked()

    def loaded(self) -> Spec[Any, Any] | None:
        """Its spec after every edit so far, without drawing; or else the last that was read."""
        with suppress(InputError), self.reading() as (source, options):
            return (
                found
                if isinstance(found := LOADER.load(source, options, Problems()), Spec)
                else None
            )
        return self.spec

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
        """Set one field of the options, or one setting of a task."""
        if self.settings.change(steps, value):
            self.announce()
            return
        self.refresh()
        flags = self.options.flags
        self.options.change(steps, value)  # outside the lock, which another edit may be awaiting
        if flags != self.options.flags:
            with self._lock:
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
            printing = {} if task in (*tasks.REPORTS, tasks.TABLE) else build.printing
            return {"edition": edition} | printing | self.settings.of(task)

    def request(self, task: str, folder: Path) -> tasks.JobRequest:
        """It waits for any drawing, so that it is for all that has been saved and changed."""
        with self._lock:
            self.refresh()
            if task == tasks.CHECK:
                self.awaits_check = False
            settings = self.settings.of(task)
            with standing_in(files := self.drafts.files):
                source = self.project.source
            return tasks.JobRequest(
                task, source, files, self.options.flags, settings, self.basis(task), folder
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
            parts = self.preview.parts if self.preview else {}
            news = {key: part for key, part in parts.items() if self._since[key] > after}
            described = self._described() | self._form()
            return described | {"version": self.version, "order": list(parts), "parts": news}

    def sheets(self) -> list[Json]:
        with self._lock:
            return self.preview.sheets if self.preview else []

    def banner(self) -> Json:
        self.refresh()
        with self._lock:
            return self.preview.banner() if self.preview else {}

    def picture(self, name: str) -> Page | None:
        """A page may still ask for one that the newest preview has just replaced."""
        pictures = self.preview.pictures if self.preview else {}
        return pictures.get(name) or self._earlier_pictures.get(name)

    def _rebuild(self) -> None:
        self.is_drawing = True
        build = _Build(self.version + 1, self.drafts.revision)
        problems = build.problems
        with self._watch.recording(), standing_in(self.drafts.files) as unsaved:
            try:
                build.conflicts, build.source = self.drafts.conflicts(), self.project.source
                with problems.catching():
                    self._draw(build)
                self.options.settle(problems)
            except Exception as error:  # the studio must outlive it, so that an edit can mend it
                logging.getLogger(__name__).exception("drawing %s failed", self.source)
                problems.add([crash(error)])
        if self.added and not problems.failed:
            build.notes = unused(self.added, self.project, unsaved.read)
        self._build, self.awaits_check = build, build.is_checking
        self.version, self.is_drawing = build.number, False

    def _draw(self, build: _Build) -> None:
        problems, options = build.problems, self.options.checked()
        loaded = LOADER.load(build.source, options, problems)
        spec = self.spec = loaded if isinstance(loaded, Spec) else None
        options = options.over(spec.values.printing) if spec else options
        build.printing = options.model_dump(include=set(Printing.model_fields))
        self.options.note_printing(options, spec)
        if spec:  # if this seed cannot be generated, the form is the way to another
            self.options.note_spec(spec, None, is_sound=False)

        opened = build.opened = LOADER.generate(loaded, problems)
        build.edition, build.is_sound = opened.edition, not problems.failed
        self._has_rules = opened.game.rules is not None
        self.settings.note(opened)
        if spec:
            self.project.sheets = sheets_of(spec, decks_of(opened.edition))
            self.options.note_spec(spec, opened.edition, is_sound=build.is_sound)

        documents = drawn(self._redrawer.cached(opened), options, problems)
        # Until there is a good preview, the parts that can be drawn are better than none.
        if not (problems.failed and self._was_good):
            self._show(opened.edition, documents, options, build.number)
            self._was_good = build.is_shown = not problems.failed
        build.is_checking = not problems.failed and has_slow_checks(opened)

    def _show(
        self,
        edition: Edition[Any, Any],
        documents: Sequence[Document],
        printing: Printing,
        version: int,
    ) -> None:
        earlier = self.preview
        preview = Preview(edition, documents, printing, earlier)
        before = earlier.parts if earlier else {}
        self._since = {
            key: self._since[key] if before.get(key) == part else version
            for key, part in preview.parts.items()
        }
        self._earlier_pictures = earlier.pictures if earlier else {}
        self.preview = preview

    def _described(self) -> Json:
        preview, build = self.preview, self._build
        problems = self.problems
        errors = sum(problem.level == "error" for problem in problems)
        listed = problems[:MOST_PROBLEMS]
        owners = preview.owners(listed, build.edition) if preview else [None] * len(listed)
        return {
            "title": preview.edition.title if preview else self.project.title(),
            "source": self.source if self.project.is_built_in else in_full(Path(build.source)),
            "is_edition": self.project.is_edition,
            "has_cards": bool(self.decks) or has_lists(self.spec),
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
                self.problem_json(problem)
                | {"part": owner, "field": self.options.field_of(problem)}
                for problem, owner in zip(listed, owners, strict=True)
            ],
            "decks": list(map(_account, decks_of(build.edition))) if build.edition else [],
            "notes": build.notes,
        }

    def _form(self) -> Json:
        return {
            "fields": self.options.fields(self.problems[:MOST_PROBLEMS]),
            "settings": self.settings.fields(),
            "tasks": self.settings.tasks,
            "flags": self.options.flag_names(),
        }

    def problem_json(self, problem: Problem) -> Json:
        """A problem for the page, which names files from the game's folder."""
        record = reworded(problem).as_json() | {
            "excerpt": problem.place.excerpt if problem.place else ""
        }
        if problem.place:
            real = Path(os.path.realpath(problem.place.file))
            if self.project.root in real.parents and not problem.place.file.startswith("--"):
                record["file"] = self.drafts.name(real)
        return record


def _account(deck: Deck) -> Json:
    """What `build` and `check` say of how a card list was read."""
    summary, *lines = map(str.strip, deck.account().splitlines())
    columns = " ".join(line for line in lines if line not in deck.notes)
    notes = list(map(without_flags, deck.notes))
    return {"summary": summary, "notes": notes, "columns": without_flags(columns)}


def crash(error: Exception) -> Problem:
    if is_out_of_memory(error):
        return Problem(OUT_OF_MEMORY, LESS_MEMORY)
    cause = f"ludopress failed with {type(error).__name__}: {printable(str(error), 300)}"
    return Problem(cause, "the terminal that runs the studio has the details")
