"""Takes a tile and how far it is turned; returns its squares by name, and the ways between them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from ludopress.games.odd_places.data import (
    SIDES,
    SIZE,
    OddData,
    Side,
    Square,
    Tile,
    edge_square,
    square_name,
)
from ludopress.games.odd_places.spec import OddSpec
from ludopress.kit import Edition, Grid, per_edition

SQUARES = tuple(map(square_name, Grid(SIZE, SIZE).squares))
EDGES: dict[str, tuple[str, ...]] = {
    side: tuple(square_name(edge_square(side, lane)) for lane in range(SIZE)) for side in SIDES
}
SIDES_AT = {square: [side for side in SIDES if square in EDGES[side]] for square in SQUARES}
OPPOSITE: dict[Side, Side] = {"N": "S", "E": "W", "S": "N", "W": "E"}
OFFSETS: dict[Side, tuple[int, int]] = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


@dataclass(frozen=True)
class Plan:
    """A tile as it lies on the table."""

    tile: Tile = field(repr=False)
    turns: int
    """Quarter turns clockwise from the way that it is printed."""

    def _turned(self, square: Square) -> Square:
        for _ in range(self.turns):
            square = SIZE - 1 - square[1], square[0]
        return square

    def _name(self, square: Square | None) -> str:
        return square_name(self._turned(square)) if square else ""

    @cached_property
    def fate(self) -> str:
        return self._name(self.tile.fate)

    @cached_property
    def compass(self) -> str:
        return self._name(self.tile.compass)

    @cached_property
    def gap(self) -> str:
        return self._name(self.tile.gap)

    @cached_property
    def hides(self) -> tuple[str, ...]:
        return tuple(map(self._name, self.tile.hides))

    @cached_property
    def doors(self) -> tuple[Side, ...]:
        return tuple(
            side for n, side in enumerate(SIDES) if SIDES[n - self.turns] in self.tile.doors
        )

    @cached_property
    def chances(self) -> Mapping[Side, int]:
        return {side: self.tile.chances[n - self.turns] for n, side in enumerate(SIDES)}

    @cached_property
    def routes(self) -> Mapping[str, Mapping[str, tuple[str, ...]]]:
        """The steps from each square to each other."""
        walls = ((self._turned(one), self._turned(other)) for one, other in self.tile.walls)
        return _routes(Grid(SIZE, SIZE).with_walls(walls))


@lru_cache(maxsize=256)
def _routes(grid: Grid) -> Mapping[str, Mapping[str, tuple[str, ...]]]:
    names = dict(zip(grid.squares, SQUARES, strict=True))
    return {
        names[start]: {
            names[end]: tuple(names[step] for step in route)
            for end, route in grid.routes(start).items()
        }
        for start in grid.squares
    }


Plans = Mapping[str, tuple[Plan, ...]]
"""Each tile's four turnings, by its name."""


@dataclass(frozen=True)
class Box:
    """All that never changes during a game."""

    spec: OddSpec = field(compare=False)
    plans: Plans = field(compare=False)
    truce_at_start: bool = True
    memo: dict[tuple[str, int, str], float] = field(default_factory=dict, compare=False)
    """What the bots have worked out from the printed cards."""

    def __deepcopy__(self, memo: object) -> "Box":
        return self


@per_edition
def box_of(edition: Edition[OddSpec, OddData]) -> Box:
    plans = {tile.name: tuple(Plan(tile, n) for n in range(4)) for tile in edition.data.tiles}
    return Box(edition.spec, plans, edition.data.truce_at_start)
