"""One game that is open in the studio: its files, the form's changes, and its last good preview."""

import json
import logging
import os
import threading
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ludopress import pipeline
from ludopress.api.building import drawn
from ludopress.api.loading import Opened, open_source, options_for, read_source
from ludopress.generators.edition import Edition
from ludopress.layout.scene import Page
from ludopress.problems import InputError, Problem, Problems, printable, quoted
from ludopress.publishing.documents import Document
from ludopress.spec.files import shown
from ludopress.spec.models import flag_of
from ludopress.spec.options import CheckOptions
from ludopress.spec.printing import Printing
from ludopress.spec.shell import command_line
from ludopress.studio.forms import Steps, model_fields, spec_fields
from ludopress.studio.preview import Json, Preview
from ludopress.studio.redrawing import Redrawer
from ludopress.studio.watching import Watch

Value = str | bool | list[str]

_MOST_PROBLEMS = 1000


class Desk:
    def __init__(self, source: str, flags: Json, *, dropped: bool = False) -> None:
        """``flags`` are those of `check`, as the command line gave them."""
        self.source, self._flags, self.dropped = source, flags, dropped
        self.version = 0
        self._lock = threading.Lock()
        self._watch, self._redrawer = Watch(source), Redrawer()
        self._changes: dict[Steps, Value] = {}
        self._preview: Preview | None = None
        self._was_good = False
        self._earlier_pictures: dict[str, Page] = {}
        self._spec_fields: list[Json] = []
        printing = {key: value for key, value in flags.items() if key in Printing.model_fields}
        self._print_fields = model_fields(
            Printing, "print", options_for(Printing, printing).model_dump(mode="json")
        )
        self._has_rules = False
        self._state: Json = {}
        self._since: dict[str, int] = {}
        """The version since which each part has been as it is."""

    def options(self) -> Json:
        """The flags with the form's changes: keyword arguments for the API."""
        options, settings = dict(self._flags), dict(self._flags.get("set", {}))
        for (root, *keys), value in self._changes.items():
            if root == "print" or keys == ["seed"]:
                options[keys[0]] = value
            elif any("." in key for key in keys):
                # A dot in a deck's or a column's name would be taken for a step.
                inner = settings
                for key in keys[:-1]:
                    known = inner.get(key)
                    inner[key] = dict(known) if isinstance(known, dict) else {}
                    inner = inner[key]
                inner[keys[-1]] = value
            else:
                settings[".".join(keys)] = value
        return options | {"set": settings}

    def is_stale(self) -> bool:
        return not self.version or self._watch.changed()

    def refresh(self) -> None:
        with self._lock:
            if self.is_stale():
                self._watch.settle()
                self._rebuild()

    def change(self, steps: Steps, value: Value | None) -> None:
        """Set one field of the form; with None, go back to what the files say."""
        with self._lock:
            offered = {field["steps"] for field in (*self._spec_fields, *self._print_fields)}
            if steps not in offered and steps not in self._changes:
                raise InputError(f"the form has no field {quoted('.'.join(steps))}")
            others = {key: item for key, item in self._changes.items() if key != steps}
            self._changes = others if value is None else others | {steps: value}
            self._rebuild()

    def reset(self) -> None:
        with self._lock:
            self._changes = {}
            self._rebuild()

    def state(self, after: int) -> Json:
        """All that the page shows, but for the parts that it had at the version ``after``."""
        with self._lock:
            parts = self._preview.parts if self._preview else {}
            news = {key: part for key, part in parts.items() if self._since[key] > after}
            return self._state | {"version": self.version, "order": list(parts), "parts": news}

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

    def _rebuild(self) -> None:
        problems = Problems()
        # Taken from the clock, so that a page left open never mistakes a new studio's for its own.
        version = max(self.version + 1, time.time_ns() // 1_000_000)
        edition = None
        try:
            with self._watch.recording(), problems.catching():
                options = options_for(CheckOptions, self.options())
                opened = self._open(options, problems)
                edition = opened.edition
                documents = drawn(self._redrawer.quickened(opened), options, problems)
                # Until there is a good preview, the parts that can be drawn are better than none.
                if not (problems.failed and self._was_good):
                    self._show(edition, documents, options, version)
                    self._was_good = not problems.failed
        except Exception as error:  # the studio must outlive it, so that the next save can mend it
            logging.getLogger(__name__).exception("drawing %s failed", self.source)
            problems.add([crash(error)])
        self._state = self._described(list(problems), edition)
        self.version = version

    def _open(self, options: CheckOptions, problems: Problems) -> Opened:
        found = read_source(self.source, options, problems)
        if not isinstance(found, pipeline.Spec):
            opened = open_source(found, options, problems)
        else:
            is_first = not self._spec_fields
            if is_first:
                # If this seed cannot be generated, the form is the way to another.
                self._spec_fields = spec_fields(found, None, self._flags)
            opened = Opened(found.game, pipeline.generate(found, problems), found)
            # A value at fault is dropped from the spec, but its field must stay to be mended.
            if is_first or not problems.failed:
                # One that was changed keeps its choices, and so a way back to the file's value.
                kept = {f["steps"]: f for f in self._spec_fields if f["steps"] in self._changes}
                fields = spec_fields(found, opened.edition, self._flags)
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

    def _described(self, problems: list[Problem], latest: Edition[Any, Any] | None) -> Json:
        preview = self._preview
        errors = sum(problem.level == "error" for problem in problems)
        listed = sorted(problems, key=lambda problem: problem.level != "error")[:_MOST_PROBLEMS]
        owners = preview.owners(listed, latest) if preview else [None] * len(listed)
        return {
            "title": preview.edition.title if preview else Path(self.source).name,
            "source": Path(self.source).name if self.dropped else self.source,
            "edition": preview.edition.hash if preview else None,
            "dropped": self.dropped,
            "has_rules": self._has_rules,
            "outdated": bool(errors) and self._was_good,
            "errors": errors,
            "warnings": len(problems) - errors,
            "problems": [
                self.told(problem) | {"part": owner}
                for problem, owner in zip(listed, owners, strict=True)
            ],
            "fields": [
                field | {"value": self._changes[field["steps"]], "changed": True}
                if field["steps"] in self._changes
                else field
                for field in (*self._spec_fields, *self._print_fields)
            ],
            "flags": self._changes_as_flags(),
        }

    def told(self, problem: Problem) -> Json:
        """A problem for the page, which names files from the game's folder."""
        record = problem.as_json() | {"excerpt": problem.place.excerpt if problem.place else ""}
        if problem.place:
            source = Path(self.source)
            folder = shown(source.parent if source.suffix else source)
            record["file"] = problem.place.file.removeprefix(folder + os.sep)
        return record

    def _changes_as_flags(self) -> str:
        words = []
        for (root, *keys), value in self._changes.items():
            text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            if root == "spec" and keys != ["seed"]:
                words += ["--set", f"{'.'.join(keys)}={text}"]
            elif value is not False:
                words += [flag_of(keys[0], None), *([] if value is True else [text])]
        return command_line(words)


def crash(error: Exception) -> Problem:
    cause = f"ludopress failed with {type(error).__name__}: {printable(str(error), 300)}"
    return Problem(cause, "the terminal that runs the studio has the details")
