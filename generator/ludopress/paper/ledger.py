"""Gathers a game's rows of results: every table in its folder, and those taken in from elsewhere.

The tables are the record. They are read afresh each time, so a correction counts at once, and
reading them twice counts nothing twice.
"""

import os
from pathlib import Path

from ludopress.paper.fields import read_results
from ludopress.problems import Place, Problems
from ludopress.publishing.saving import save
from ludopress.spec.cardlists.records import Entry
from ludopress.spec.files import MEGABYTE, names_in, shown
from ludopress.spec.jsonfile import read_json
from ludopress.spec.locales import as_text
from ludopress.spec.models import Model, validate_data
from ludopress.spec.values import Format

TABLES = (".csv", ".tsv", ".xlsx", ".ods")
_LOGGED = "logged.json"


class _Row(Model):
    file: str
    line: int | None
    cells: dict[str, str]

    @property
    def game(self) -> tuple[str, ...]:
        return self.file, *(self.cells.get(key, "") for key in ("printing", "date", "game"))


class _Logged(Model):
    """The fields of `logged.json`."""

    format: Format
    rows: tuple[_Row, ...]


def tables_in(home: Path) -> list[Path]:
    """Not the files that a spreadsheet leaves while it is open, nor any that start with _."""
    names = (name for name in names_in(home) if not name.startswith((".", "~", "_")))
    return [home / name for name in names if name.lower().endswith(TABLES)]


def entries_in(path: Path, problems: Problems) -> list[Entry]:
    """An empty ``printing`` is the same as the one above it."""
    entries, printing = [], ""
    with problems.catching():
        for cells, place in read_results(path, problems).entries:
            printing = cells.get("printing", printing)
            entries.append(Entry(cells | {"printing": printing}, place))
    return entries


class Ledger:
    """The rows that came from files outside the folder."""

    def __init__(self, home: Path) -> None:
        self._path = home / _LOGGED
        self._rows: list[_Row] = []
        if self._path.is_file():
            stored = read_json(self._path, limit=64 * MEGABYTE)
            self._rows += validate_data(_Logged, stored, Place(shown(self._path))).rows

    def take_in(self, path: Path, entries: list[Entry]) -> None:
        """A game that this file has told of before is corrected; its other games stay."""
        name = as_text(self._name(path))
        new = [_Row(file=name, line=place.line, cells=cells) for cells, place in entries]
        numbered = {row.game for row in new if "game" in row.cells}
        unnumbered = {row.game for row in new} - numbered
        # With no number to go by, a row is known only by its cells.
        again = {(row.file, *sorted(row.cells.items())) for row in new if row.game in unnumbered}
        self._rows = [
            row
            for row in self._rows
            if row.game not in numbered and (row.file, *sorted(row.cells.items())) not in again
        ] + new

    def _name(self, path: Path) -> str:
        """The same from any working folder."""
        try:
            return Path(os.path.relpath(path.resolve(), self._path.parent.resolve())).as_posix()
        except ValueError:  # on another drive
            return path.resolve().as_posix()

    def entries(self) -> list[Entry]:
        home = self._path.parent
        return [
            Entry(row.cells, Place(os.path.normpath(home / row.file), row.line))
            for row in self._rows
        ]

    def save(self) -> None:
        record = _Logged(format=1, rows=tuple(self._rows))
        save(self._path, record.model_dump_json(indent=1).encode() + b"\n", replace=True)
