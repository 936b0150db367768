"""What a layout's ``grid`` is given: rows of values, in squares or hexagons, with any walls."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple

from ludopress.base.problems import InputError, quoted
from ludopress.generators.grids import Wall

MAX_CELLS = 1600
_COLUMNS_BY_ROWS = re.compile(r"([1-9][0-9]{0,3}) *[x×] *([1-9][0-9]{0,3})( +hex)?")


class Sign(NamedTuple):
    """How a value is shown. Either may be empty."""

    icon: str = ""
    colour: str = ""


class Cells(tuple[tuple[str, ...], ...]):
    """To an expression it is a list of rows."""

    shape: Literal["square", "hex"]
    walls: tuple[Wall, ...] | None
    """None for all but a maze."""
    signs: Mapping[str, Sign]

    def __new__(
        cls,
        rows: Iterable[tuple[str, ...]],
        shape: Literal["square", "hex"] = "square",
        walls: tuple[Wall, ...] | None = None,
        signs: Mapping[str, Sign] | None = None,
    ) -> Cells:
        cells = super().__new__(cls, rows)
        cells.shape, cells.walls, cells.signs = shape, walls, signs or {}
        return cells

    def __hash__(self) -> int:
        return hash((tuple.__hash__(self), self.walls))

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Cells)
            and tuple.__eq__(self, other)
            and (self.shape, self.walls, self.signs) == (other.shape, other.walls, other.signs)
        )

    def __ne__(self, other: object) -> bool:
        return not self == other


class Signed(tuple[str, ...]):
    """A flat list that says how its values are shown."""

    signs: Mapping[str, Sign]

    def __new__(cls, values: Iterable[str], signs: Mapping[str, Sign]) -> Signed:
        signed = super().__new__(cls, values)
        signed.signs = signs
        return signed


def in_rows(values: tuple[str, ...], columns: int) -> list[tuple[str, ...]]:
    """The last row is made up with empty cells."""
    values += ("",) * (-len(values) % columns)
    return [values[start : start + columns] for start in range(0, len(values), columns)]


def empty_cells(size: Any) -> Cells:
    """From ``5x4``, or ``5x4 hex``."""
    if not (match := _COLUMNS_BY_ROWS.fullmatch(str(size).strip().lower())):
        hint = "give columns by rows, such as 5x4 or 5x4 hex, or a list"
        raise InputError(f"{quoted(size, 40)} is not a grid", hint)
    columns, rows = int(match[1]), int(match[2])
    refuse_too_many(columns * rows)
    return Cells([("",) * columns] * rows, "hex" if match[3] else "square")


def refuse_too_many(cells: int) -> None:
    if cells > MAX_CELLS:
        cause = f"a grid of {cells:,} cells is over the limit of {MAX_CELLS:,}"
        raise InputError(cause, "make it smaller")
