"""The folder of a game's paper playtests, and the printings that it keeps.

A printing is a label and a whole edition. Nothing drawn is stored: to compare two printings, both
are drawn afresh by the same code, so an upgrade of ludopress is never taken for a change.
"""

import heapq
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import ConfigDict

from ludopress.base.problems import InputError, Place, did_you_mean, quoted
from ludopress.generators.edition import Edition
from ludopress.printing.documents.output import file_name
from ludopress.printing.documents.saving import save
from ludopress.spec.files import MEGABYTE, read_json, shown
from ludopress.spec.models import Model, validate_data
from ludopress.spec.values import Format

_STORE = "printings"


class Printed(Model):
    """The fields of `printings/label-NAME.json`."""

    model_config = ConfigDict(extra="ignore")

    format: Format
    label: str
    """With ``@fr`` after it, for a translation."""
    number: int
    """Its place among the game's printings, from 1."""
    edition: str


class Archive:
    """Where a game has two folders, a label that each gives to another edition is told apart by
    the second folder's name, as in ``v1.playtests``."""

    def __init__(self, homes: Sequence[Path]) -> None:
        self.homes, self.home = homes, homes[0]
        self._store = self.home / _STORE

    def printings(self) -> list[Printed]:
        """The oldest first."""
        lists = [self._labelled(home) for home in self.homes]
        found: dict[str, Printed] = {}
        for _, printed in heapq.merge(*lists, key=lambda pair: pair[0].stat().st_mtime):
            found.setdefault(printed.label.casefold(), printed)
        return list(found.values())

    def labels_in(self, home: Path) -> dict[str, str]:
        """The labels that this folder's tables use, each with the name that it goes by."""
        return {_read(path).label: printed.label for path, printed in self._labelled(home)}

    def _labelled(self, home: Path) -> list[tuple[Path, Printed]]:
        found = []
        for path in (home / _STORE).glob("label-*.json"):
            printed, first = _read(path), self._store / path.name
            if first != path and first.is_file() and _read(first).edition != printed.edition:
                label, at, language = printed.label.partition("@")
                apart = f"{label}.{home.name.replace(' ', '-')}{at}{language}"
                printed = printed.model_copy(update={"label": apart})
            found.append((path, printed))
        return sorted(found, key=lambda pair: (pair[1].number, pair[1].label))

    def find(self, label: str) -> Printed | None:
        same = (p for p in self.printings() if p.label.casefold() == label.casefold())
        return next(same, None)

    def require(self, label: str) -> Printed:
        if found := self.find(label):
            return found
        labels = [printed.label for printed in self.printings()]
        hint = did_you_mean(label, labels) or "name one first, with build --label"
        message = f"there is no printing called {quoted(label)}"
        raise InputError(message, hint, place=Place(shown(self.home)))

    def edition_file(self, edition: str) -> Path:
        places = [home / _STORE / f"edition-{file_name(edition)}.json" for home in self.homes]
        return next((path for path in places if path.is_file()), places[0])

    def keep(self, edition: Edition[Any, Any]) -> None:
        # Each is named by its hash, so one that is there already is the same.
        path = self.edition_file(edition.hash)
        for name in edition.assets:
            if not (path.parent / name).exists():
                save(path.parent / name, edition.assets[name])
        save(path, edition.to_json())

    def record(self, label: str, edition: Edition[Any, Any]) -> None:
        """The label is written last, so it never names an edition that is not all there."""
        self.keep(edition)
        number = 1 + max((printed.number for printed in self.printings()), default=0)
        printed = Printed(format=1, label=label, number=number, edition=edition.hash)
        if not save(self._label_file(label), printed.model_dump_json(indent=1).encode() + b"\n"):
            raise self.taken(label)

    def forget(self, label: str) -> None:
        self._label_file(label).unlink(missing_ok=True)

    def taken(self, label: str) -> InputError:
        files = (f for home in self.homes for f, p in self._labelled(home) if p.label == label)
        path = next(files, self._label_file(label))
        return InputError(
            f"{quoted(label)} already names a different printing",
            f"choose a new label; or, if nobody played it, delete {shown(path)}",
        )

    def _label_file(self, label: str) -> Path:
        return self._store / f"label-{label.casefold()}.json"


def _read(path: Path) -> Printed:
    return validate_data(Printed, read_json(path, limit=MEGABYTE), Place(shown(path)))
