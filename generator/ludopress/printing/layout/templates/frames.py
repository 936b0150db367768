"""A frame is an element with one card's values in it. It can say what room it needs, and draw."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ludopress.base.problems import Problem, quoted
from ludopress.printing.layout.geometry import IDENTITY, Box, Matrix, placement
from ludopress.printing.layout.outlines import Outline, joined, rect
from ludopress.printing.layout.scene import Group, Item, Shape, Shared, linear
from ludopress.printing.layout.templates import patches
from ludopress.printing.layout.templates.look import Look
from ludopress.printing.layout.templates.shapes import plain_rect, texture

Bleed = tuple[float, float, float, float]
"""How far to paint beyond the top, right, bottom and left. It is zero but at the card's edge."""
NO_BLEED: Bleed = (0.0, 0.0, 0.0, 0.0)
_LINE = 0.5
"""The widest stroke that only marks an edge. No cut is exact enough to keep half of it."""

Room = tuple[float, float, float, float]
"""As a Box. Plain tuples are several times quicker to make, and a card needs dozens."""


class Fit(NamedTuple):
    """What the card as a whole asks of a frame."""

    scale: float
    """From the layout's lengths to the paper's."""
    card: tuple[float, float]
    """Its size on paper."""
    picture_bleed: float | None
    """What a picture that fills it holds, if that has been stated."""
    shrink: float = 1.0
    """Text's size, as a share of what the layout gives."""
    back: bool = False


Drawing = tuple[Sequence[Item], tuple[Problem, ...]]
"""What to paint, and warnings."""
NOTHING: Drawing = ((), ())


class Overflow(Problem):
    """A warning that something is left out for want of room."""


def overflow(element: str, how: str) -> Overflow:
    hint = "shorten the text, hide a column with --column NAME=hidden, or use a larger --size"
    return Overflow(f"{quoted(element)} does not fit{how}", hint, level="warning")


Slot = tuple["Frame", float, float, float, float, Fit]
"""A frame, with its x, y, width and height."""


class Frame:
    """Subclasses deal with the room inside the padding; this deals with the box around it."""

    __slots__ = ("_drawings", "_heights", "count", "look", "name")
    strokes_its_parts = fills_its_parts = False
    """Its look's stroke, or its fill, is for what it holds, and not for the box around that."""

    def __init__(self, name: str, look: Look) -> None:
        self.name = name
        self.look = look
        self.count = 1
        """Of frames: this one and those inside it."""
        self._heights: dict[tuple[float, Fit], float] = {}
        self._drawings: dict[tuple[float, float, Fit, Bleed], Drawing] | None = None

    def keep(self) -> None:
        """It will be met again, so it should remember what it draws."""
        self._drawings = {}

    def inner_width(self, limit: float, fit: Fit) -> float:
        return 0.0

    def inner_height(self, width: float, fit: Fit) -> float:
        return 0.0

    def draw_inner(self, room: Room, size: tuple[float, float], fit: Fit, bleed: Bleed) -> Drawing:
        raise NotImplementedError

    def parts(self, room: Room, size: tuple[float, float], fit: Fit) -> Iterator[Slot]:
        """Where ``draw_inner`` puts the elements that it holds, but for their offsets."""
        return iter(())

    def width_within(self, limit: float, fit: Fit) -> float:
        """The width that it asks for, in a parent with ``limit`` to give."""
        look = self.look
        if look.width:
            return look.width.of(limit)
        if look.max_width:
            limit = min(limit, look.max_width.of(limit))
        if look.cover:
            return limit
        sides = look.padding[1] + look.padding[3]
        return min(limit, self.inner_width(max(0.0, limit - sides), fit) + sides)

    def height_at(self, width: float, parent_height: float, fit: Fit) -> float:
        look = self.look
        if fixed := look.height:
            return fixed.millimetres + fixed.share * parent_height
        height = self._heights.get((width, fit))
        if look.cover:
            height = patches.HEIGHT
        elif height is None:
            top, right, bottom, left = look.padding
            inside = width - left - right
            height = self.inner_height(inside if inside > 0 else 0.0, fit) + top + bottom
            self._heights[width, fit] = height
        return max(height, look.min_height.of(parent_height)) if look.min_height else height

    def draw(self, width: float, height: float, fit: Fit, bleed: Bleed) -> Drawing:
        """From its own top left. What is drawn again is stored once from then on."""
        if self._drawings is None:
            return self._drawn(width, height, fit, bleed)
        key = width, height, fit, bleed
        if (drawing := self._drawings.get(key)) is None:
            drawing = self._drawings[key] = self._drawn(width, height, fit, bleed)
            return drawing
        items, warnings = drawing
        if items and (len(items) > 1 or not isinstance(items[0], Shared)):
            drawing = self._drawings[key] = [Shared(items)], warnings
        return drawing

    def _drawn(self, width: float, height: float, fit: Fit, bleed: Bleed) -> Drawing:
        look = self.look
        if look.rotate:
            bleed = (
                (bleed[2], bleed[3], bleed[0], bleed[1]) if abs(look.rotate) == 180 else NO_BLEED
            )
        room = room_in(look, width, height)
        items, warnings = self.draw_inner(room, (width, height), fit, bleed)
        if look.cover:
            outline = outline_of(look, width, height, NO_BLEED)
            items = [Group(items, clip=patches.Patch(outline.verbs, outline.numbers))]
        if (look.fill or look.pattern) and not self.fills_its_parts:
            items = [_ground(look, width, height, bleed), *items]
        if look.stroke and not self.strokes_its_parts:
            items = [*items, _edge(look, width, height, bleed)]
        if look.rotate or look.opacity < 1:
            items = [Group(items, turning(look, width, height), None, look.opacity)]
        return items, warnings


def room_in(look: Look, width: float, height: float) -> Room:
    top, right, bottom, left = look.padding
    across, down = width - left - right, height - top - bottom
    return left, top, across if across > 0 else 0.0, down if down > 0 else 0.0


def turning(look: Look, width: float, height: float, *, backwards: bool = False) -> Matrix:
    if not look.rotate:
        return IDENTITY
    angle = -look.rotate if backwards else look.rotate
    return placement(-width / 2, -height / 2).then(placement(width / 2, height / 2, angle=angle))


def running(look: Look, bleed: Bleed) -> Bleed:
    """Only a rectangle runs on into the bleed where it meets the card's edge."""
    return bleed if look.shape is plain_rect and not look.radius else NO_BLEED


def around_corners(look: Look, width: float, height: float, bleed: Bleed) -> list[Item]:
    """What lies in the bleed of a card whose own corners are round: its border, or its ground."""
    if look.shape is not plain_rect:
        return []
    colours = (look.stroke,) if look.stroke and look.stroke_width > _LINE else look.fill
    if not colours:
        return []
    paint = linear((0, 0), (0, height), *colours) if colours[1:] else colours[0]
    ring = rect(*Box(0, 0, width, height).grown_by(*bleed))
    hole = rect(*Box(0, 0, width, height).grown(-0.1), look.radius)
    return [Shape(ring + hole, paint, even_odd=True)]


def outline_of(look: Look, width: float, height: float, bleed: Bleed) -> Outline:
    if look.shape is not plain_rect:
        return look.shape(width, height, look.radius)
    top, right, bottom, left = running(look, bleed)
    return rect(-left, -top, width + left + right, height + top + bottom, look.radius)


@lru_cache(maxsize=1024)
def _ground(look: Look, width: float, height: float, bleed: Bleed) -> Item:
    outline = outline_of(look, width, height, bleed)
    items: list[Item] = []
    if len(look.fill) > 1 and height > 0:
        items.append(Shape(outline, linear((0, 0), (0, height), *look.fill)))
    elif look.fill:
        items.append(Shape(outline, look.fill[0]))
    if not look.pattern:
        return Shared(items)
    pattern = texture(look.pattern, Box(0, 0, width, height).grown(max(bleed)), look.pattern_colour)
    return Shared([*items, Group([pattern], clip=outline)])


@lru_cache(maxsize=1024)
def _edge(look: Look, width: float, height: float, bleed: Bleed) -> Item:
    """A border keeps its place on the card, and fills the bleed. A mere line moves out with it."""
    if look.stroke_width <= _LINE or not any(running(look, bleed)):
        outline = outline_of(look, width, height, bleed)
        return Shared([Shape(outline, stroke=look.stroke, width=look.stroke_width)])
    box, half = Box(0, 0, width, height), look.stroke_width / 2
    border = Shape(rect(*box), stroke=look.stroke, width=look.stroke_width)
    outer = box.grown_by(*(depth or half for depth in bleed))
    bands = [
        Box(outer.x, outer.y, outer.width, bleed[0]),
        Box(width, outer.y, bleed[1], outer.height),
        Box(outer.x, height, outer.width, bleed[2]),
        Box(outer.x, outer.y, bleed[3], outer.height),
    ]
    beyond = joined(rect(*band) for band, depth in zip(bands, bleed, strict=True) if depth)
    return Shared([Shape(beyond, look.stroke), border])
