"""Takes a side's frame; says where each of its elements is drawn. Drawing never calls it."""

from collections.abc import Iterator
from typing import NamedTuple

from ludopress.printing.layout.geometry import Box, Matrix, Point, placement
from ludopress.printing.layout.outlines import rect
from ludopress.printing.layout.templates.containers import offset
from ludopress.printing.layout.templates.frames import Fit, Frame, room_in, turning


class Placed(NamedTuple):
    """An element on one card. One that is repeated is placed once for each time."""

    path: tuple[str, ...]
    """Its name, after those of the elements around it, from the side's."""
    frame: Frame
    own: Box
    """In its parent, in the layout's lengths, before it is turned."""
    slot: Box
    """The same without its offset."""
    matrix: Matrix
    """From its own top left to the card's millimetres."""
    fit: Fit
    opacity: float

    @property
    def name(self) -> str:
        return self.path[-1]

    @property
    def box(self) -> Box:
        """On the card, upright, around all of it."""
        return rect(0, 0, *self.own[2:]).transformed(self.matrix).bounds()

    def local(self, point: Point) -> Point:
        """A point of the card, from its own top left."""
        a, b, c, d, e, f = self.matrix
        x, y, area = point[0] - e, point[1] - f, a * d - b * c
        return (d * x - c * y) / area, (a * y - b * x) / area


def placed(side: Frame, fit: Fit) -> list[Placed]:
    """In the order of painting. A grid's cells count as the grid."""
    whole = Box(0, 0, fit.card[0] / fit.scale, fit.card[1] / fit.scale)
    card = Placed((), side, whole, whole, placement(scale=fit.scale), fit, 1.0)
    return list(_within(card, side, whole, fit))


def _within(parent: Placed, frame: Frame, slot: Box, fit: Fit) -> Iterator[Placed]:
    box = Box(*offset(frame.look, *slot)) if parent.path else slot
    look, size = frame.look, (box.width, box.height)
    matrix = turning(look, *size).then(placement(box.x, box.y)).then(parent.matrix)
    path, opacity = (*parent.path, frame.name), parent.opacity * look.opacity
    own = Placed(path, frame, box, slot, matrix, fit, opacity)
    yield own
    for child, x, y, width, height, child_fit in frame.parts(room_in(look, *size), size, fit):
        yield from _within(own, child, Box(x, y, width, height), child_fit)
