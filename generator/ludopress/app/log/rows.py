"""Takes a table of results; returns its rows, less the cells and the rows that say nothing."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from ludopress.app.log.fields import KNOWN, RATINGS, REMARKS, read_results
from ludopress.base.problems import Place, Problems, printable
from ludopress.spec.files import names_in

TABLES = (".csv", ".tsv", ".xlsx", ".ods")
LEDGER = "ledger"
"""The ``table`` of every row that was taken in from elsewhere."""
RESULTS = ("players", "winner", "scores", "turns", "minutes")
_FIGURES = ("game", *RESULTS, *RATINGS)
_TEXTS = ("note", *REMARKS)
_MARKS = re.compile(r"[\s?？:|=_\-‐‑‒–—―−]*")
"""A question mark, a dash, or a piece of a line ruled across the table."""
_UNKNOWN = ("n/a", "#n/a", "na", "nan", "unknown")
_TOTAL = r"(?:grand |sub-? ?)?totals?(?:\W.*)?"
_SUMS = re.compile(rf"{_TOTAL}|(?:sum|averages?|avg|mean|median)\W*")


@dataclass(frozen=True, eq=False)
class Row:
    cells: dict[str, str]
    place: Place
    table: str = ""
    """What it was read with. Only a row of another table can be a copy of it."""
    distinct: bool = False
    """The user has said that it is new, though another row has its number."""
    again: int = 0
    """Not 0 for a row that is new, though another is just the same."""

    @cached_property
    def own(self) -> list[str]:
        """The user's own columns."""
        return [name for name in self.cells if name not in KNOWN and not name.startswith("_")]

    @property
    def is_form(self) -> bool:
        return bool(self.cells.keys() & {"player", *RATINGS, *REMARKS})

    @cached_property
    def kind(self) -> Literal["game", "form", "note", ""]:
        """The first of these that it holds, for one row may hold all three."""
        is_note = bool(self.cells.keys() & {"card", "note"})
        if self.cells.keys() & set(RESULTS) or (self.own and not self.is_form and not is_note):
            return "game"
        return "form" if self.is_form else "note" if "note" in self.cells else ""

    @cached_property
    def number(self) -> tuple[str, ...] | None:
        """What it is known by. A game may have many notes, and many forms with no name."""
        if "game" in self.cells and (self.kind == "game" or "player" in self.cells):
            return self.kind, *(self.said.get(name, "") for name in ("printing", "game", "player"))
        return None

    @property
    def is_bare(self) -> bool:
        """Whether another game, or another person, might well give just the same row."""
        return not self.cells.keys() & {"game", "date", *_TEXTS}

    @cached_property
    def said(self) -> dict[str, str]:
        """Its cells, in a spelling that saving the table again does not change."""
        return {
            name.casefold(): _whole(" ".join(cell.casefold().split()))
            for name, cell in self.cells.items()
        }

    @cached_property
    def content(self) -> frozenset[tuple[str, str]]:
        return frozenset(self.said.items())

    @property
    def name(self) -> str:
        """Such as ``game 2 of v1``, or ``a note on Imp in game 2 of v1``."""
        cell = {name: printable(cell, 40) for name, cell in self.cells.items()}
        where = f"game {cell['game']} of " if "game" in cell else ""
        if self.kind == "game":
            return f"{where or 'a game of '}{cell['printing']}"
        if self.kind == "form":
            what = f"the form of {cell['player']}" if "player" in cell else "a form"
        else:
            what = f"a note on {cell['card']}" if "card" in cell else "a note"
        return f"{what} in {where}{cell['printing']}"


def tables_in(home: Path) -> list[Path]:
    """Not the files that a spreadsheet leaves while it is open, nor any that start with _."""
    names = (name for name in names_in(home) if not name.startswith((".", "~", "_")))
    return [home / name for name in names if name.lower().endswith(TABLES)]


def rows_in(path: Path, problems: Problems) -> list[Row]:
    """An empty ``printing`` is the same as the one above it."""
    rows, printing = [], ""
    with problems.catching():
        for cells, place in read_results(path, problems).entries:
            known = known_in(cells)
            if "printing" in known:
                printing = known["printing"]
            elif printing and "printing" not in cells:
                known["printing"] = printing
            if (row := Row(known, place, place.file)).kind:
                rows.append(row)
    return rows


def known_in(cells: dict[str, str]) -> dict[str, str]:
    """The cells that say something. A row that a spreadsheet works out from the others has none."""
    plain = {name: unicodedata.normalize("NFKC", cells[name]) for name in _FIGURES if name in cells}
    known = {
        name: _whole(cell) if name == "game" else cell
        for name, cell in (cells | plain).items()
        if not (_MARKS.fullmatch(cell) if name in ("card", "player", *_TEXTS) else is_unknown(cell))
    }
    labels = (known.get(name, "") for name in ("printing", "game", "date", "players", "winner"))
    first = next((cell for name, cell in known.items() if name not in ("card", *_TEXTS)), "")
    if any(_SUMS.fullmatch(label.casefold()) for label in labels) or (
        re.fullmatch("totals?:?|average:?", known.get("player", first).casefold())
    ):
        return {}
    played = known.keys() & {"game", "date"} and any(cells.get(name) == "?" for name in RESULTS)
    if played and not Row(known, Place("")).kind:
        known["winner"] = "?"  # a game of which nothing is known is still a game
    return known


def is_unknown(cell: str) -> bool:
    return bool(_MARKS.fullmatch(cell)) or cell.casefold() in _UNKNOWN


def _whole(cell: str) -> str:
    """``7`` for ``07`` and ``7.0``. ``7.000`` may be thousands."""
    return re.sub(r"^0*(\d+)(?:[.,]00?)?$", r"\1", cell)
