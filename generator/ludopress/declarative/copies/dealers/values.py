"""Deals sheets. Each value draws from a stream of its own name."""

from math import comb, factorial, prod
from typing import Any

from ludopress.base.problems import blaming
from ludopress.declarative.copies.dealers.dealer import Dealer, Values, in_rows, spelt
from ludopress.declarative.copies.model import Copy, RunData
from ludopress.declarative.copies.spec import RunSpec, ValueSpec
from ludopress.declarative.parts.terrain import generated_map, generated_maze
from ludopress.generators.streams import Stream

_CELLS_A_BIT = 2
"""A maze has more luck in it than this. A map may have none, if its terrains leave it no choice."""


class Sheets(Dealer):
    noun, more = "sheet", "give the values more to choose from"

    def __init__(self, run: RunSpec, data: RunData) -> None:
        super().__init__(run, data)
        self._values = run.values or {}
        sizes = [self._sizes(name, value) for name, value in self._values.items()]
        self._variety, self.most = map(prod, zip(*sizes, strict=True))
        self.exact = self._variety == self.most
        self.draw(Stream("trial"), 1, 0)  # a map or a maze that cannot be made says so now

    @property
    def variety(self) -> int:
        return self._variety

    def draw(self, stream: Stream, serial: int, attempt: int) -> Values:
        return {
            name: self._value(name, value, stream.fork("values", name, serial, attempt))
            for name, value in self._values.items()
        }

    def likenesses(self, copy: Copy) -> list[bytes]:
        """The order of what was picked makes no difference."""
        values = copy.values.items()
        return [spelt([sorted(map(str, v)) if self._values[n].pick else v for n, v in values])]

    def _value(self, name: str, value: ValueSpec, stream: Stream) -> Any:
        if value.pick:
            return stream.sample(self.data.lists[name], value.pick)
        if value.number:
            return stream.between(*value.number)
        if value.grid:
            things = [thing for thing, held in value.holds.items() for _ in range(held.count)]
            empty = [None] * (prod(value.grid) - len(things))
            return in_rows(stream.shuffled([*things, *empty]), value.grid[0])
        with blaming(name, value.kind):
            if value.map:
                return in_rows(list(generated_map(value.map, stream)), value.map.grid[0])
            assert value.maze
            maze = generated_maze(value.maze, value.maze.finds, stream)
        return {
            "walls": [[*one, *other] for one, other in maze.walls],
            "finds": sorted([*square, piece.name] for square, piece in maze.finds),
        }

    def _sizes(self, name: str, value: ValueSpec) -> tuple[int, int]:
        """The fewest and the most ways that it may be taken to have."""
        if value.map:
            return 1, len(value.map.terrain) ** prod(value.map.grid)
        if value.maze:
            (columns, rows), finds = value.maze.grid, sum(p.count for p in value.maze.finds)
            choices = max(0, (columns - 1) * (rows - 1) - 2 * value.maze.loops)
            return 2 ** (choices // _CELLS_A_BIT), 4 ** (columns * rows) * (columns * rows) ** finds
        if value.pick:
            ways = comb(len(self.data.lists[name]), value.pick)
        elif value.number:
            ways = value.number[1] - value.number[0] + 1
        else:
            squares, counts = prod(value.grid or ()), [held.count for held in value.holds.values()]
            ways = factorial(squares) // prod(map(factorial, [*counts, squares - sum(counts)]))
        return ways, ways
