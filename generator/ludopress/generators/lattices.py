"""Squares or hexagons in rows: who lies across each edge, and where each is.

A cell is (column, row). Hexagons stand on a point, and odd rows lie half a cell to the right.
"""

from dataclasses import dataclass
from math import sqrt
from typing import Literal

from ludopress.generators.grids import Grid, Square

_ROW = sqrt(3) / 2
# Clockwise, so that the edge opposite to each is half-way round.
_SQUARE = ((0, -1), (1, 0), (0, 1), (-1, 0))
_HEX_EVEN = ((0, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (-1, -1))
_HEX_ODD = ((1, -1), (1, 0), (1, 1), (0, 1), (-1, 0), (0, -1))


@dataclass(frozen=True)
class Lattice:
    shape: Literal["square", "hex"]
    columns: int
    rows: int

    @property
    def cells(self) -> list[Square]:
        return Grid(self.columns, self.rows).squares

    @property
    def sides(self) -> int:
        return 6 if self.shape == "hex" else 4

    def across(self, cell: Square) -> list[Square | None]:
        """The cell beyond each edge, or None at the rim: clockwise from the top, or top right."""
        steps = _SQUARE if self.shape == "square" else _HEX_ODD if cell[1] % 2 else _HEX_EVEN
        around = ((cell[0] + right, cell[1] + down) for right, down in steps)
        return [(x, y) if 0 <= x < self.columns and 0 <= y < self.rows else None for x, y in around]

    def neighbours(self, cell: Square) -> list[Square]:
        return [other for other in self.across(cell) if other]

    def centre(self, cell: Square) -> tuple[float, float]:
        """In cell widths, from the top left."""
        if self.shape == "square":
            return cell[0] + 0.5, cell[1] + 0.5
        return cell[0] + 0.5 + cell[1] % 2 / 2, (cell[1] + 2 / 3) * _ROW

    @property
    def extent(self) -> tuple[float, float]:
        """Of the whole, in cell widths."""
        if self.shape == "square":
            return self.columns, self.rows
        return self.columns + (self.rows > 1) / 2, (self.rows + 1 / 3) * _ROW
