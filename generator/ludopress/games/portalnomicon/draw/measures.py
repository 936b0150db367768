"""Where everything lies on a card, in millimetres. The art, the covers and the referee share it.

The referee finds marks on printed cards by these figures, so they must stay as they are.
"""

from typing import Literal, NamedTuple

from ludopress.games.portalnomicon.board.track import CELLS, PORTAL
from ludopress.games.portalnomicon.data import Cell
from ludopress.kit import Box, Point

Cover = Literal["paint", "fold", "labels", "press"]

WIDTH, HEIGHT = 127.0, 178.0
CARD = Box(0, 0, WIDTH, HEIGHT)
FRAME = CARD.grown(-1.8)
"""The line round a card's front, drawn clockwise from the top left. Nothing else has its size."""

PITCH = 8.4
SPACE = 7.0
MAZE = Box(31.4, 34.0, 92.4, 126.0)
LATTICE = (*CELLS, PORTAL)
"""Every cell in which a space may lie."""

MARK = 3.0
"""The side of the square that holds a trap's hidden mark."""
OVERLAP = 1.6
"""How far a cover reaches beyond the mark that it hides."""
NUMBER = (2.6, 3.2)
"""The box that holds one of the tablet's numbers."""
CREASE = 15.0
"""On a fold card, all to the left of this folds over onto the strip beside it."""

FIGURE_PITCH = 1.8
SERIAL_AT = (90.0, 164.8)
SERIAL_FIGURES = 8
GOAL_AT = (112.6, 170.8)


class Finish(NamedTuple):
    """What a cover asks of the card beneath it."""

    scale: float = 1.0
    """Of the whole card. Every other measure is of the card before it is scaled."""
    marks: float = 1.0
    """The scale of the hidden marks."""
    overlap: float = OVERLAP
    tinted: bool = False
    """Hidden marks are grey, which shows through a cover less than black does."""


PLAIN = Finish()
LABELS = Finish(scale=1.45, marks=0.58, overlap=3.2 / 1.45)
"""The largest card that A4 and Letter hold. A sticker is placed by hand, so it needs 3.2 mm around
its mark, and as much again before the next sticker."""
PRESS = Finish(tinted=True)
FINISHES: dict[Cover, Finish] = {"paint": PLAIN, "fold": PLAIN, "labels": LABELS, "press": PRESS}


def centre(cell: Cell) -> Point:
    return MAZE.x + (cell[0] + 0.5) * PITCH, MAZE.y + (cell[1] - 0.5) * PITCH


def talisman_at(index: int) -> Point:
    return 35.8 + 8.0 * index, 164.8


def figure_at(first: Point, index: int) -> Point:
    return first[0] + index * FIGURE_PITCH, first[1]


class TabletLayout(NamedTuple):
    blocks: int
    size: int
    folds: bool

    @property
    def pitch(self) -> float:
        return min(43, 665 // (self.blocks - 1)) / 5

    def row(self, block: int) -> float:
        return 37.2 + block * self.pitch

    def at(self, block: int, place: int) -> Point:
        middle, steps = (8.4, (5.2, 4.0, 2.8)) if self.folds else (18.4, (7.2, 5.6, 4.4))
        return middle + (place - (self.size - 1) / 2) * steps[self.size - 2], self.row(block)

    def numbers_box(self, block: int, scale: float = 1.0) -> Box:
        (left, y), (right, _) = self.at(block, 0), self.at(block, self.size - 1)
        width, height = (side * scale for side in NUMBER)
        return Box(left - width / 2, y - height / 2, right - left + width, height)


def square(at: Point, side: float) -> Box:
    return Box(at[0] - side / 2, at[1] - side / 2, side, side)
