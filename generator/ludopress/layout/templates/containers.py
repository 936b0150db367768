"""Frames that hold other frames: rows, columns and layers."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ludopress.layout.geometry import Box, Matrix
from ludopress.layout.scene import Group, Item
from ludopress.layout.templates.frames import NO_BLEED, Bleed, Drawing, Fit, Frame
from ludopress.layout.templates.look import Extent, Look
from ludopress.layout.text.paragraphs import ALIGNMENT
from ludopress.problems import Problem, quoted

_SLACK = 1e-3
_SHRINKS = (0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65, 0.6, 0.5, 0.35, 0.0)


class _Slot(NamedTuple):
    frame: Frame
    box: Box
    fit: Fit


class Layers(Frame):
    """Each element fills the room, unless it has a size or a place of its own."""

    def __init__(self, name: str, look: Look, children: list[Frame]) -> None:
        super().__init__(name, look)
        self._children = children
        self._flow = [child for child in children if not child.look.floats]
        self._across = ALIGNMENT.get(look.style.align, 0.0)
        self.count = 1 + sum([child.count for child in children])

    def inner_width(self, limit: float, fit: Fit) -> float:
        return max((child.width_within(limit, fit) for child in self._flow), default=0.0)

    def inner_height(self, width: float, fit: Fit) -> float:
        heights = (child.height_at(_full(child, width), 0.0, fit) for child in self._flow)
        return max(heights, default=0.0)

    def arrange(self, room: Box, fit: Fit) -> list[_Slot]:
        """A slot for each element in the flow, in order."""
        slots = []
        for child in self._flow:
            width = _full(child, room.width)
            height = child.look.height.of(room.height) if child.look.height else room.height
            x = room.x + (room.width - width) * self._across
            y = room.y + (room.height - height) * (self.look.valign or 0.0)
            slots.append(_Slot(child, Box(x, y, width, height), fit))
        return slots

    def draw_inner(self, room: Box, size: tuple[float, float], fit: Fit, bleed: Bleed) -> Drawing:
        slots = self.arrange(room, fit)
        if len(slots) < len(self._children):
            flowing = iter(slots)
            slots = [
                _floated(child, size, fit) if child.look.floats else next(flowing)
                for child in self._children
            ]
        items: list[Item] = []
        warnings: tuple[Problem, ...] = ()
        right, bottom = room.x + room.width + _SLACK, room.y + room.height + _SLACK
        for child, box, child_fit in slots:
            x, y, width, height = box
            if (x + width > right or y + height > bottom) and not child.look.floats:
                # What starts inside is cut to the room; what starts outside is left out.
                width, height = min(width, room.right - x), min(height, room.bottom - y)
                if min(width, height) < 1 or child.look.width or child.look.height:
                    warnings += (self._overfull(),)
                if min(width, height) < 1:
                    continue
            edges = bleed if bleed is NO_BLEED else _bleed_of(box, size, bleed)
            drawn, found = child.draw(width, height, child_fit, edges)
            items += [Group(drawn, Matrix(1, 0, 0, 1, x, y))] if x or y else drawn
            warnings += found
        return Drawing(items, warnings)

    def _overfull(self) -> Problem:
        message = f"{quoted(self.name)} does not fit all that it holds, and some is left out"
        hint = "shorten the text, hide a column with --column NAME=hidden, or use a larger --size"
        return Problem(message, hint, level="warning")


class Column(Layers):
    """Where room is short, heights give way down to their ``min_height``, and then text shrinks:
    all by one share, so that it still looks alike. If some elements grow, only theirs does."""

    def inner_height(self, width: float, fit: Fit) -> float:
        heights = [child.height_at(_full(child, width), 0.0, fit) for child in self._flow]
        return sum(heights) + self.look.gap * max(0, len(heights) - 1)

    def arrange(self, room: Box, fit: Fit) -> list[_Slot]:
        flow, gap = self._flow, self.look.gap
        widths = [_full(child, room.width) for child in flow]
        available = room.height - gap * (len(flow) - 1)
        growth = sum([child.look.grow for child in flow])
        fits = [fit] * len(flow)

        def measured() -> list[float]:
            return [
                c.height_at(w, room.height, f) for c, w, f in zip(flow, widths, fits, strict=True)
            ]

        heights = measured()
        spare = available - sum(heights)
        if spare < -_SLACK:
            gives = [_give(child.look, room.height) for child in flow]
            for shrink in _SHRINKS:
                if spare + sum(gives) >= -_SLACK:
                    break
                smaller = Fit(fit.scale, min(fit.shrink, shrink))
                fits = [smaller if child.look.grow or not growth else fit for child in flow]
                heights = measured()
                spare = available - sum(heights)
            if spare < 0 and any(gives):
                share = min(1.0, -spare / sum(gives))
                heights = [h - give * share for h, give in zip(heights, gives, strict=True)]
                spare += sum(gives) * share

        slots = []
        y = room.y + (0.0 if growth else max(0.0, spare) * (self.look.valign or 0.0))
        for child, width, height, child_fit in zip(flow, widths, heights, fits, strict=True):
            if child.look.grow:
                height = max(0.0, height + spare * child.look.grow / growth)
            x = room.x + (room.width - width) * self._across
            slots.append(_Slot(child, Box(x, y, width, height), child_fit))
            y += height + gap
        return slots


class Row(Layers):
    def inner_width(self, limit: float, fit: Fit) -> float:
        widths = [child.width_within(limit, fit) for child in self._flow]
        return sum(widths) + self.look.gap * max(0, len(widths) - 1)

    def inner_height(self, width: float, fit: Fit) -> float:
        heights = [
            max(child.height_at(across, 0.0, fit) for child, across in line)
            for line in self._lines(width, fit)
        ]
        return sum(heights) + self._line_gap * max(0, len(heights) - 1)

    @property
    def _line_gap(self) -> float:
        return self.look.gap / 2

    def arrange(self, room: Box, fit: Fit) -> list[_Slot]:
        look, slots, y = self.look, [], room.y
        for line in self._lines(room.width, fit):
            heights = [child.height_at(width, room.height, fit) for child, width in line]
            tallest = max(heights) if look.wrap else room.height
            spare = room.width - sum([width for _, width in line]) - look.gap * (len(line) - 1)
            x = room.x + max(0.0, spare) * self._across
            for (child, width), height in zip(line, heights, strict=True):
                if not child.look.height:
                    height = tallest if look.valign is None else min(height, tallest)
                top = y + (tallest - height) * (look.valign or 0.0)
                slots.append(_Slot(child, Box(x, top, width, height), fit))
                x += width + look.gap
            y += tallest + self._line_gap
        return slots

    def _lines(self, width: float, fit: Fit) -> Iterator[list[tuple[Frame, float]]]:
        line: list[tuple[Frame, float]] = []
        used = 0.0
        for child in self._flow:
            flexible = child.look.grow and not self.look.wrap and not child.look.width
            asked = 0.0 if flexible else child.width_within(width, fit)
            if self.look.wrap and line and used + asked > width + _SLACK:
                yield self._filled(line, width)
                line, used = [], 0.0
            line.append((child, asked))
            used += asked + self.look.gap
        if line:
            yield self._filled(line, width)

    def _filled(self, line: list[tuple[Frame, float]], width: float) -> list[tuple[Frame, float]]:
        """Spare room goes to those that grow. A lack of it is taken from the widest first."""
        spare = width - sum([asked for _, asked in line]) - self.look.gap * (len(line) - 1)
        if spare >= -_SLACK:
            growth = sum([child.look.grow for child, _ in line]) or 1.0
            return [(child, asked + spare * child.look.grow / growth) for child, asked in line]
        loose = sorted(asked for child, asked in line if not child.look.width)
        room = max(0.0, sum(loose) + spare)
        cap = max(
            ((room - sum(loose[:n])) / (len(loose) - n) for n in range(len(loose))), default=0
        )
        return [(child, asked if child.look.width else min(asked, cap)) for child, asked in line]


CONTAINER_FRAMES: dict[str, Callable[[str, Look, list[Frame]], Frame]] = {
    "layers": Layers,
    "column": Column,
    "row": Row,
}


def _full(child: Frame, width: float) -> float:
    return child.look.width.of(width) if child.look.width else width


def _give(look: Look, parent: float) -> float:
    if look.height and look.min_height:
        return max(0.0, look.height.of(parent) - look.min_height.of(parent))
    return 0.0


def _floated(child: Frame, size: tuple[float, float], fit: Fit) -> _Slot:
    look = child.look
    x, width = _span(
        look.left, look.right, look.width, size[0], lambda: child.width_within(size[0], fit)
    )
    y, height = _span(
        look.top, look.bottom, look.height, size[1], lambda: child.height_at(width, size[1], fit)
    )
    return _Slot(child, Box(x, y, width, height), fit)


def _span(
    start: Extent | None,
    end: Extent | None,
    length: Extent | None,
    parent: float,
    needed: Callable[[], float],
) -> tuple[float, float]:
    """Where a floating element starts on one axis, and how long it is. With no edge, centred."""
    if start and end and not length:
        return start.of(parent), max(0.0, parent - start.of(parent) - end.of(parent))
    size = (
        length.of(parent)
        if length
        else min(needed(), parent - (start or end or Extent(0)).of(parent))
    )
    size = max(0.0, size)
    if start:
        return start.of(parent), size
    return (parent - size - end.of(parent) if end else (parent - size) / 2), size


def _bleed_of(box: Box, size: tuple[float, float], bleed: Bleed) -> Bleed:
    gaps = box.y, size[0] - box.right, size[1] - box.bottom, box.x
    top, right, bottom, left = (
        b if gap < _SLACK else 0.0 for b, gap in zip(bleed, gaps, strict=True)
    )
    return (top, right, bottom, left) if top or right or bottom or left else NO_BLEED
