"""Takes the placed elements of one side; says which of them cannot be seen, and why."""

from collections.abc import Iterator, Sequence

from fontTools.pens.pointInsidePen import PointInsidePen

from ludopress.base.problems import quoted
from ludopress.printing.layout.geometry import Box, Point
from ludopress.printing.layout.outlines import Outline, joined, rect
from ludopress.printing.layout.scene import Picture, Shape, Text, walk
from ludopress.printing.layout.templates.boxes import Placed
from ludopress.printing.layout.templates.containers import Layers
from ludopress.printing.layout.templates.contents import TextFrame
from ludopress.printing.layout.templates.frames import NO_BLEED, outline_of, turning
from ludopress.printing.layout.templates.pictures import PictureFrame

OFF, OVER = "lies off the card", "runs over the card's edge"

_SLACK = 0.05
_STEPS = [n / 6 for n in range(7)]
"""Where a box is tried, on each axis."""


def sightings(side: Sequence[Placed]) -> Iterator[tuple[Placed, str]]:
    """Each element that paints and holds no others, with what keeps it from sight, if anything."""
    card = Box(0, 0, *side[0].fit.card)
    solids = [(n, each) for n, each in enumerate(side) if _may_hide(each)]
    for n, each in enumerate(side):
        holds = n + 1 < len(side) and len(side[n + 1].path) > len(each.path)
        if holds or not (ink := _ink(each)):
            continue
        if not ink.overlaps(card):
            yield each, OFF
        elif isinstance(each.frame, TextFrame) and not _holds(card.grown(_SLACK), ink):
            yield each, OVER
        else:
            seen = ink.within(card)
            over = next((top for m, top in solids if m > n and _hides(top, seen)), None)
            yield each, f"lies wholly under {quoted(over.name)}" if over else ""


def is_decoration(element: Placed) -> bool:
    return isinstance(element.frame, Layers)


def _ink(element: Placed) -> Box | None:
    """The box on the card around what it paints."""
    if isinstance(element.frame, PictureFrame):
        return element.box
    items, _ = element.frame.draw(*element.own[2:], element.fit, NO_BLEED)
    look, (width, height) = element.frame.look, element.own[2:]
    if look.pattern:  # it is drawn larger, and clipped
        return element.box
    # What it draws has been turned already.
    back = turning(look, width, height, backwards=True).then(element.matrix)
    marks = joined(_mark(item).transformed(matrix) for item, matrix in walk(items, back))
    return marks.bounds() if marks.verbs else None


def _mark(item: Shape | Text | Picture) -> Outline:
    if isinstance(item, Picture):
        return rect(*item.box)
    if isinstance(item, Text):
        width = item.size * sum(glyph.advance for word in item.words for glyph in word.glyphs)
        return rect(item.x, item.y - 0.65 * item.size, width, 0.65 * item.size)
    return rect(*item.outline.bounds().grown(item.width / 2 if item.stroke else 0))


def _may_hide(element: Placed) -> bool:
    frame, look = element.frame, element.frame.look
    if element.opacity < 1 or min(element.own[2:]) <= 0:
        return False
    if look.fill and not frame.fills_its_parts:
        return True
    if not isinstance(frame, PictureFrame) or look.fit != "cover" or any(look.padding):
        return False
    items, _ = frame.draw(*element.own[2:], element.fit, NO_BLEED)
    art = [item for item, _ in walk(items)]
    return len(art) == 1 and isinstance(art[0], Picture) and art[0].raster.mode != "RGBA"


def _hides(top: Placed, box: Box) -> bool:
    if not _holds(top.box.grown(_SLACK), box):
        return False
    outline = outline_of(top.frame.look, *top.own[2:], NO_BLEED)
    x, y, width, height = box.grown(-min(_SLACK, box.width / 2, box.height / 2))
    points = ((x + width * across, y + height * down) for across in _STEPS for down in _STEPS)
    return all(_is_inside(top.local(point), outline) for point in points)


def _is_inside(point: Point, outline: Outline) -> bool:
    pen = PointInsidePen(None, point)
    for verb, numbers in outline.segments():
        step = {"M": pen.moveTo, "L": pen.lineTo, "C": pen.curveTo, "Z": pen.closePath}[verb]
        step(*zip(numbers[::2], numbers[1::2], strict=True))
    return bool(pen.getResult())


def _holds(outer: Box, inner: Box) -> bool:
    across = outer.x <= inner.x and inner.right <= outer.right
    return across and outer.y <= inner.y and inner.bottom <= outer.bottom
