"""What a sheet carries beside its parts: cutting guides, its label and a ruler."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from ludopress.printing.components.component import Component
from ludopress.printing.layout.geometry import Box, Matrix
from ludopress.printing.layout.outlines import Outline, joined, line, rect
from ludopress.printing.layout.scene import Item, Shape, Shared, place
from ludopress.printing.layout.text import Paragraphs, Style, text

LABEL_HEIGHT = 3.2
LABEL_ROOM = 6.0
"""A label's strip, and room for ticks between it and the parts."""
RULER_LENGTH, _SHORT_RULER = 50, 20
ROOM_FOR_RULER = 130.0
"""A shorter strip gets the short one."""

_GAP, _SHORTEST_TICK, _LONGEST_TICK = 0.6, 1.5, 5.0
_SWAP = Matrix(0, 1, 1, 0)
_INK = "#333333"
_ON_ANY_GROUND = "#8c8c8c"
_LABEL = Style(size=6.5, colour=_INK, leading=1.0)


class Face(NamedTuple):
    """A part on a sheet, as far as cutting guides care."""

    trim: Box
    bleed: float
    shaped: bool
    """It brings its own lines to cut along."""
    corner: float

    def transposed(self) -> "Face":
        return self._replace(trim=_transposed(self.trim))


@lru_cache(maxsize=32)
def cut_guides(faces: tuple[Face, ...], room: Box, *, all_lines: bool) -> Shared:
    """Guides for cutting out the faces. No tick touches a face or its bleed, or leaves ``room``.

    A cut that runs right across the sheet gets a tick at each end. Any other edge, and one whose
    ticks have no room, gets a hairline, which the blade then takes away.
    """
    upright = _upright_guides(faces, room, all_lines)
    level = _upright_guides([face.transposed() for face in faces], _transposed(room), all_lines)
    ticks, hairlines = (a + b.transformed(_SWAP) for a, b in zip(upright, level, strict=True))
    if all_lines:
        hairlines += joined(rect(*face.trim, face.corner) for face in faces if face.corner)
    return Shared([Shape(ticks, stroke=_INK, width=0.15, cap="butt"), _hairline(hairlines)])


def _transposed(box: Box) -> Box:
    return Box(box.y, box.x, box.height, box.width)


def _upright_guides(faces: Sequence[Face], room: Box, all_lines: bool) -> tuple[Outline, Outline]:
    top = min(face.trim.y - face.bleed for face in faces) - _GAP
    bottom = max(face.trim.bottom + face.bleed for face in faces) + _GAP
    above, below = max(top - _LONGEST_TICK, room.y), min(bottom + _LONGEST_TICK, room.bottom)
    has_room = min(top - above, below - bottom) >= _SHORTEST_TICK

    edges = sorted(
        {
            (round(x, 3), box.y, box.bottom, bool(all_lines and corner))
            for box, _, shaped, corner in faces
            if not shaped
            for x in (box.x, box.right)
        }
    )
    through = [
        x
        for x in dict.fromkeys(x for x, *_ in edges)
        if has_room and not any(face.trim.x + 0.01 < x < face.trim.right - 0.01 for face in faces)
    ]
    ticks = (line((x, above), (x, top)) + line((x, bottom), (x, below)) for x in through)
    lines = (
        line((x, y), (x, end))
        for x, y, end, rounded in edges
        if (all_lines or x not in through) and not rounded
    )
    return joined(ticks), joined(lines)


def own_lines(part: Component) -> list[Item]:
    """A shaped part's outline, and any part's folds."""
    lines: list[Item] = []
    if part.outline:
        lines.append(_hairline(part.outline)._replace(width=0.18))
    if part.folds:
        lines.append(_hairline(part.folds)._replace(width=0.22, dash=(1.6, 1.2)))
    return lines


def _hairline(outline: Outline) -> Shape:
    return Shape(outline, stroke=_ON_ANY_GROUND, width=0.12, cap="butt")


def sheet_detail(edition: str, number: int, total: int, *, back: bool = False) -> str:
    return f"edition {edition}  ·  {'back of ' * back}sheet {number} of {total}"


def caption(title: str, detail: str, room: float) -> list[Item]:
    """A line of small print from (0, 0). The title is cut short if it must be."""
    while True:
        block = Paragraphs(f"{title}  ·  {detail}", _LABEL).fit()
        if block.width <= room:
            return block.drawn(0, 0, block.width)
        if len(title) < 5:
            block = Paragraphs(detail, _LABEL).fit()
            return [place(block.drawn(0, 0, block.width), scale=min(1, max(room, 1) / block.width))]
        title = title[: len(title) * 3 // 4] + "…"


def label(title: str, detail: str, strip: Box) -> Item:
    """The label along a strip, with a ruler at its end. An upright strip reads from the bottom."""
    length = max(strip.width, strip.height)
    rule, beside = (RULER_LENGTH, 24) if length >= ROOM_FOR_RULER else (_SHORT_RULER, 19)
    words = caption(title, detail, length - rule - beside)
    items = [place(words, 0.2, 0.4), place([ruler(rule)], length - rule - 0.2)]
    if strip.height > strip.width:
        return place(items, strip.x, strip.bottom, angle=-90)
    return place(items, strip.x, strip.y)


@cache
def ruler(length: int = RULER_LENGTH) -> Shared:
    """Shows at once whether the print dialog has scaled the page."""
    base = LABEL_HEIGHT - 0.6
    notches = (
        line((n, base), (n, base - (0.8 if n % 5 else 1.3 if n % 10 else 2.1)))
        for n in range(length + 1)
    )
    scale = joined([line((0, base), (length, base)), *notches])
    words = text(f"must be {length} mm", -1.5, base - 0.2, _LABEL.but(align="right"))
    return Shared([Shape(scale, stroke=_INK, width=0.12, cap="butt"), words])
