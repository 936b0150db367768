"""Takes the value of a ``grid``; gives each cell the frame that the grid's ``each`` makes of it."""

from collections.abc import Callable, Collection, Hashable, Iterator
from math import isqrt
from typing import Any

from ludopress.printing.layout.templates.cells import (
    Cells,
    Sign,
    Signed,
    empty_cells,
    in_rows,
    refuse_too_many,
)
from ludopress.printing.layout.templates.expressions import Scope, as_text
from ludopress.printing.layout.templates.files import Files
from ludopress.printing.layout.templates.frames import Frame

PLACE_NAMES = ("item.number", "item.row", "item.column")
CELL_NAMES = ("item", "item.label", "item.value", "item.icon", "item.colour", "item.shape")
CELL_NAMES_ALL = (*CELL_NAMES, *PLACE_NAMES)
LINES = "#8a8a8a"
_REMEMBERED = 4096
_NO_SIGN = Sign()
PLAIN_CELL = {
    "cell_ground": {
        "if": "item.colour and not card.low_ink",
        "fill": "{{ item.colour | lighten(0.68) }}",
        "shape": "{{ item.shape }}",
    },
    "cell_icon": {
        "icon": "{{ item.icon }}",
        "colour": "{{ item.colour | deepen if item.colour else '' }}",
        "width": "58%",
        "height": "58%",
    },
    "cell_text": {
        "if": "not item.icon",
        "text": "{{ item }}",
        "padding": "0.6mm",
        "leading": "1",
        "valign": "middle",
    },
}
"""What a grid with no ``each`` shows."""


def cells_of(value: Any, columns: int | None) -> Cells:
    """A flat list is set in ``columns``, or else as near to a square as may be."""
    if isinstance(value, Cells):
        return value
    if not isinstance(value, tuple):
        return empty_cells(as_text(value))
    if not columns and value and all(isinstance(row, tuple) for row in value):
        width = max(1, *map(len, value))
        refuse_too_many(width * len(value))
        return Cells(tuple(map(as_text, row)) + ("",) * (width - len(row)) for row in value)
    refuse_too_many(len(value))
    values = tuple(map(as_text, value))
    rows = in_rows(values, columns or isqrt(max(0, len(values) - 1)) + 1)
    return Cells(rows, signs=value.signs if isinstance(value, Signed) else None)


def cell_scopes(cells: Cells, scope: Scope) -> Iterator[Scope]:
    """For finding the files that the cells name."""
    for number, value in enumerate(value for row in cells for value in row):
        yield _scope(cells, scope, value, number, cells.signs.get(value, _NO_SIGN))


def _scope(cells: Cells, scope: Scope, value: str, number: int, sign: Sign) -> Scope:
    row, column = divmod(number, len(cells[0]))
    shape = "hexagon" if cells.shape == "hex" else "rect"
    given = value, "", value, *sign, shape, number + 1, row + 1, column + 1
    return {**scope, **dict(zip(CELL_NAMES_ALL, given, strict=True))}


class Filler:
    """Remembers a frame for each value, so that a cell costs little more than looking it up."""

    def __init__(self, names: Collection[str]) -> None:
        """``names`` are those that a cell reads."""
        self._outer = sorted(set(names) - set(CELL_NAMES_ALL))
        self._placed = not set(names).isdisjoint(PLACE_NAMES)
        self._frames: dict[Hashable, dict[Hashable, Frame | None]] = {}

    def frames(
        self,
        cells: Cells,
        scope: Scope,
        look: Hashable,
        files: Files,
        make: Callable[[Scope], Frame | None],
    ) -> list[Frame | None]:
        if sum(map(len, self._frames.values())) > _REMEMBERED:
            self._frames.clear()
        signs = tuple(cells.signs.items())
        kind = look, cells.shape, len(cells[0]), signs, *map(scope.__getitem__, self._outer)
        known = self._frames.setdefault(kind, {})
        values = [value for row in cells for value in row]
        keys: list[Any] = list(enumerate(values)) if self._placed else values
        for number, key in enumerate(keys):
            if key not in known:
                value = values[number]
                sign = files.sign(value, cells.signs.get(value, _NO_SIGN))
                frame = known[key] = make(_scope(cells, scope, value, number, sign))
                if frame:
                    frame.keep()
        return list(map(known.__getitem__, keys))
