"""A grid of squares with walls between them: who neighbours whom, how far, and by which way.

A square is (column, row), from (0, 0) at the top left. Moves are never diagonal.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from ludopress.generators.routes import routes_from, steps_from

Square = tuple[int, int]
Wall = tuple[Square, Square]
"""The two squares that it parts, the lesser first."""

_STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))


def wall_between(one: Square, other: Square) -> Wall:
    return (one, other) if one < other else (other, one)


@dataclass(frozen=True)
class Grid:
    columns: int
    rows: int
    walls: frozenset[Wall] = field(default=frozenset(), kw_only=True)

    @property
    def squares(self) -> list[Square]:
        """In reading order."""
        return [(column, row) for row in range(self.rows) for column in range(self.columns)]

    def with_walls(self, walls: Iterable[tuple[Square, Square]]) -> Grid:
        """This grid with a wall between each further pair of squares, given in either order."""
        added = {wall_between(*pair) for pair in walls}
        return Grid(self.columns, self.rows, walls=self.walls | added)

    def neighbours(self, square: Square) -> list[Square]:
        """The squares one move away, clockwise from the one above."""
        around = ((square[0] + across, square[1] + down) for across, down in _STEPS)
        return [
            other
            for other in around
            if 0 <= other[0] < self.columns
            and 0 <= other[1] < self.rows
            and wall_between(square, other) not in self.walls
        ]

    def routes(self, start: Square) -> dict[Square, tuple[Square, ...]]:
        """A shortest way to each square that can be reached, nearest first, without ``start``."""
        return {route[-1]: route[1:] for route in routes_from(start, self.neighbours)}

    def distances(self, start: Square) -> dict[Square, int]:
        """The fewest moves to each square that can be reached, nearest first."""
        return steps_from([start], self.neighbours)

    def unreachable(self, start: Square) -> list[Square]:
        reached = self.distances(start)
        return [square for square in self.squares if square not in reached]
