"""What an edition holds: the board, in millimetres from its top left, and the rules text."""

from collections.abc import Iterable
from typing import Literal

from ludopress.games.bad_dreams.spec import BadDreamsSpec
from ludopress.kit import Box, Edition, Model, Point, steps_from

WIDTH, HEIGHT = 358.0, 254.0
"""Two upright sheets of A4 or Letter hold this with their overlap, and so does one of A3."""
WALL = 44.0
"""Where the back wall meets the floor."""
SPOT = 16.0
"""The width of a spot, and of a standee's base."""
BIG_SPOT = 22.0
"""The width of a gateway, the start and the goal."""

ToyKind = Literal["bear", "cat", "train", "book", "blocks", "ball", "slippers", "top", "boat"]
Link = tuple[int, int]


class Toy(Model):
    """Something left on the floor between the paths. It has no part in play."""

    kind: ToyKind
    at: Point
    radius: float
    angle: float


class Board(Model):
    spots: tuple[Point, ...]
    """A spot is known by its place in this list."""
    paths: tuple[Link, ...]
    start: int
    goal: int
    gateways: tuple[int, ...]
    toys: tuple[Toy, ...] = ()

    def exits(self) -> list[list[int]]:
        return exits_of(len(self.spots), self.paths)

    def roads(self) -> list[Link]:
        """The paths that every figure may use: all but those into the goal."""
        return [path for path in self.paths if self.goal not in path]

    def radius(self, spot: int) -> float:
        big = spot in self.gateways or spot in (self.start, self.goal)
        return (BIG_SPOT if big else SPOT) / 2

    def steps_from(self, *spots: int) -> dict[int, int]:
        """On foot, from the nearest of them."""
        return steps_from(spots, self.exits().__getitem__)

    def steps_to_goal(self) -> int | None:
        """By the shortest way. A jump is free, so each gateway has the exits of them all."""
        exits = self.exits()
        shared = [spot for gateway in self.gateways for spot in exits[gateway]]
        steps = steps_from([self.start], lambda at: shared if at in self.gateways else exits[at])
        return steps.get(self.goal)

    def quilt(self) -> Box:
        """The bed below the pillow, which no path crosses."""
        x, y = self.spots[self.start]
        return Box(x - 31, y + 14, 62, 62)


class Dream(Model):
    board: Board
    rules: str
    """The rulebook, in Markdown."""


DreamEdition = Edition[BadDreamsSpec, Dream]


def exits_of(count: int, links: Iterable[Link]) -> list[list[int]]:
    exits: list[list[int]] = [[] for _ in range(count)]
    for one, other in links:
        exits[one].append(other)
        exits[other].append(one)
    return exits
