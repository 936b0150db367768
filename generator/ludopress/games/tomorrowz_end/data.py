"""What an edition holds beyond its spec: the board and the rules text. Also how pieces step."""

from collections.abc import Sequence
from typing import Literal

from ludopress.games.tomorrowz_end.spec import TomorrowzSpec
from ludopress.kit import Box, Edition, Model, Point

SQUARES = 34
START = 0
"""Stands for the start wherever a square's number is expected."""

Side = Literal["left", "right"]
SIDES: tuple[Side, Side] = ("left", "right")
PropKind = Literal["tree", "cypress", "dead-tree", "chapel", "rocks", "flowers", "pond"]

# The plan of the board, in millimetres. It fits four sheets of A4 or Letter.
WIDTH, HEIGHT = 370.0, 480.0
LAND = Box(11, 138, WIDTH - 22, HEIGHT - 149)
TOWER = Box(142, 160, 86, 255)
COURT = Box(129, 419, 112, 48)
"""The start."""


class Square(Model):
    number: int
    black: bool
    jester: bool = False
    centre: Point = (0, 0)
    outline: tuple[Point, ...] = ()


class Prop(Model):
    """A piece of scenery, which stands on its point."""

    kind: PropKind
    at: Point
    scale: float


class Board(Model):
    left: tuple[Square, ...]
    right: tuple[Square, ...]
    lanes: tuple[tuple[Point, ...], ...] = ()
    """The outlines of the road from the start to each path's first square."""
    hills: tuple[tuple[Point, ...], ...] = ()
    """Ridges, from the furthest to the nearest."""
    props: tuple[Prop, ...] = ()

    def path(self, side: Side) -> tuple[Square, ...]:
        return self.left if side == "left" else self.right

    @property
    def squares(self) -> list[Square]:
        return sorted((*self.left, *self.right), key=lambda square: square.number)


class TomorrowzData(Model):
    board: Board
    rulebook: str


TomorrowzEdition = Edition[TomorrowzSpec, TomorrowzData]


def next_square(path: Sequence[Square], number: int, *, black: bool) -> int:
    """The next square of that colour after a square or the start; with none left, the last."""
    ahead = (s.number for s in path if s.number > number and s.black == black)
    return next(ahead, path[-1].number)


def trickster_squares(path: Sequence[Square]) -> tuple[int, ...]:
    """Where a trickster can stand: the start, and each black square before the path's end."""
    return (START, *(square.number for square in path[:-1] if square.black))
