"""Frames for a player's pencil: boxes to tick, and lines to write on."""

from collections.abc import Sequence

from ludopress.base.problems import Problem, quoted
from ludopress.printing.layout.outlines import joined, line
from ludopress.printing.layout.scene import Item, Shape, Shared, place
from ludopress.printing.layout.templates.frames import NOTHING, Bleed, Drawing, Fit, Frame, Room
from ludopress.printing.layout.templates.look import Look
from ludopress.printing.layout.text import Paragraphs
from ludopress.printing.layout.text.blocks import ALIGNMENT
from ludopress.spec.measures import POINT

_BOX = 1.7
"""A box's side, in ems of the text."""
_GAP, _LINE_PITCH = 1.0, 8.0
_SMALLEST_BOX, _CLOSEST_LINES = 2.5, 4.0


def _too_many(name: str, what: str) -> Problem:
    message = f"{quoted(name)} has too little room for its {what}"
    return Problem(message, "give it more room, or fewer of them", level="warning")


class BoxesFrame(Frame):
    """In rows, each box with any label inside it. They shrink, if they must, to fit the room."""

    __slots__ = ("_gap", "_labels", "_side")
    strokes_its_parts = fills_its_parts = True

    def __init__(self, name: str, look: Look, labels: Sequence[str]) -> None:
        Frame.__init__(self, name, look)
        self._labels, self._gap = labels, look.gap or _GAP
        self._side = look.style.size * POINT * _BOX

    def _span(self, count: int) -> float:
        return count * (self._side + self._gap) - self._gap

    def _shape(self, width: float) -> tuple[int, int]:
        """Columns and rows."""
        fitting = max(1, int((width + self._gap + 1e-3) / (self._side + self._gap)))
        columns = min(len(self._labels), self.look.columns or fitting)
        return columns, -(-len(self._labels) // columns)

    def inner_width(self, limit: float, fit: Fit) -> float:
        return self._span(self._shape(limit)[0])

    def inner_height(self, width: float, fit: Fit) -> float:
        columns, rows = self._shape(width)
        return self._span(rows) * min(1, width / self._span(columns))

    def draw_inner(self, room: Room, size: tuple[float, float], fit: Fit, bleed: Bleed) -> Drawing:
        (x, y, width, height), look, side = room, self.look, self._side
        columns, rows = self._shape(width)
        scale = min(1, width / self._span(columns), height / self._span(rows))
        warnings = () if side * scale * fit.scale >= _SMALLEST_BOX else (self._warning(),)
        if scale <= 0:
            return (), warnings
        fill, stroke = look.fill[0] if look.fill else None, look.stroke or look.style.colour
        box = Shared([Shape(look.shape(side, side, look.radius), fill, stroke, look.stroke_width)])
        items: list[Item] = []
        for n, label in enumerate(self._labels):
            row, column = divmod(n, columns)
            at = column * (side + self._gap), row * (side + self._gap)
            items.append(place([box, *self._label(label)], *at))
        x += (width - self._span(columns) * scale) * ALIGNMENT.get(look.style.align, 0.0)
        y += (height - self._span(rows) * scale) * (look.valign or 0.0)
        return [place(items, x, y, scale=scale)], warnings

    def _warning(self) -> Problem:
        return _too_many(self.name, "boxes")

    def _label(self, label: str) -> list[Item]:
        if not label:
            return []
        side, words = self._side, Paragraphs(label, self.look.style.but(align="centre", leading=1))
        block = words.fit(side * 0.9, side, min_size=self.look.min_size)
        if block.overflows:
            block = words.cut_short(block, side * 0.9, side, None)
        return block.drawn(0, (side - block.height) / 2, side)


class LinesFrame(Frame):
    """They share its height, with the last at its foot."""

    __slots__ = ("_lines",)
    strokes_its_parts = True

    def __init__(self, name: str, look: Look, labels: Sequence[str]) -> None:
        Frame.__init__(self, name, look)
        self._lines = labels

    def inner_width(self, limit: float, fit: Fit) -> float:
        return limit

    def inner_height(self, width: float, fit: Fit) -> float:
        return len(self._lines) * (self.look.gap or _LINE_PITCH)

    def draw_inner(self, room: Room, size: tuple[float, float], fit: Fit, bleed: Bleed) -> Drawing:
        (x, top, width, height), look = room, self.look
        if width <= 0:
            return NOTHING
        pitch, style = height / len(self._lines), look.style.but(align="left", leading=1)
        items: list[Item] = []
        rules = []
        for n, label in enumerate(self._lines, 1):
            y, start = top + n * pitch, x
            if label:
                words = Paragraphs(label, style)
                block = words.fit(width * 0.7, min_size=look.min_size, max_lines=1)
                if block.overflows:
                    block = words.cut_short(block, width * 0.7, pitch, 1)
                items += block.drawn(x, y - block.baseline - 0.3, width)
                start += block.width + 1.2
            rules.append(line((start, y), (x + width, y)))
        items.append(Shape(joined(rules), None, look.stroke or style.colour, look.stroke_width))
        crowded = pitch * fit.scale < _CLOSEST_LINES
        return items, (_too_many(self.name, "lines"),) if crowded else ()


BLANK_FRAMES = {"boxes": BoxesFrame, "lines": LinesFrame}
