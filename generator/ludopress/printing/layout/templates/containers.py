"""Frames that hold other frames: rows, columns and layers."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from ludopress.base.problems import Problem
from ludopress.printing.layout.geometry import Matrix
from ludopress.printing.layout.scene import Group, Item, record
from ludopress.printing.layout.templates.frames import (
    NO_BLEED,
    Bleed,
    Drawing,
    Fit,
    Frame,
    Room,
    Slot,
    overflow,
)
from ludopress.printing.layout.templates.look import Extent, Look
from ludopress.printing.layout.text.blocks import ALIGNMENT

_SLACK = 1e-3
_SHRINKS = (0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65, 0.6, 0.5, 0.35, 0.0)

_Line = list[tuple[Frame, float]]
"""Frames side by side, each with its width."""


class Layers(Frame):
    """Each element fills the room, unless it has a size or a place of its own."""

    __slots__ = ("_across", "_children", "_flow")

    def __init__(self, name: str, look: Look, children: list[Frame]) -> None:
        Frame.__init__(self, name, look)
        self._children = children
        self._across = ALIGNMENT.get(look.style.align, float(look.style.direction == "rtl"))
        self._flow: list[Frame] = []
        for child in children:
            self.count += child.count
            if not child.look.floats:
                self._flow.append(child)

    def inner_width(self, limit: float, fit: Fit) -> float:
        return max((child.width_within(limit, fit) for child in self._flow), default=0.0)

    def inner_height(self, width: float, fit: Fit) -> float:
        heights = (child.height_at(_full(child, width), 0.0, fit) for child in self._flow)
        return max(heights, default=0.0)

    def arrange(self, room: Room, fit: Fit) -> list[Slot]:
        """A slot for each element in the flow, in order."""
        left, top, across, down = room
        slots = []
        for child in self._flow:
            width = _full(child, across)
            height = child.look.height.of(down) if child.look.height else down
            x = left + (across - width) * self._across
            y = top + (down - height) * (self.look.valign or 0.0)
            slots.append((child, x, y, width, height, fit))
        return slots

    def _slots(self, room: Room, size: tuple[float, float], fit: Fit) -> list[Slot]:
        slots = self.arrange(room, fit)
        if len(slots) < len(self._children):
            flowing = iter(slots)
            slots = []
            for child in self._children:
                slots.append(_floated(child, size, fit) if child.look.floats else next(flowing))
        return slots

    def parts(self, room: Room, size: tuple[float, float], fit: Fit) -> Iterator[Slot]:
        right, bottom = room[0] + room[2], room[1] + room[3]
        for child, x, y, width, height, child_fit in self._slots(room, size, fit):
            if child.look.floats or max(x + width - right, y + height - bottom) <= _SLACK:
                yield child, x, y, width, height, child_fit
            elif min(cut := (min(width, right - x), min(height, bottom - y))) >= 1:
                yield child, x, y, *cut, child_fit

    def draw_inner(self, room: Room, size: tuple[float, float], fit: Fit, bleed: Bleed) -> Drawing:
        items: list[Item] = []
        warnings: tuple[Problem, ...] = ()
        right, bottom = room[0] + room[2], room[1] + room[3]
        for child, x, y, width, height, child_fit in self._slots(room, size, fit):
            edges = bleed if bleed is NO_BLEED else _bleed_of((x, y, width, height), size, bleed)
            if (
                x + width > right + _SLACK or y + height > bottom + _SLACK
            ) and not child.look.floats:
                # What starts inside is cut to the room; what starts outside is left out.
                width, height = min(width, right - x), min(height, bottom - y)
                if min(width, height) < 1 or child.look.width or child.look.height:
                    warnings += (overflow(self.name, " all that it holds, and some is left out"),)
                if min(width, height) < 1:
                    continue
            if child.look.offset:
                x, y, width, height = offset(child.look, x, y, width, height)
                edges = _bleed_of((x, y, width, height), size, bleed)
            drawn, found = child.draw(width, height, child_fit, edges)
            if x or y:
                items.append(record(Group, (drawn, _moving(x, y), None, 1.0)))
            else:
                items += drawn
            if found:
                warnings += found
        return items, warnings


class Column(Layers):
    """Where room is short, heights give way down to their ``min_height``, and then text shrinks:
    all by one share, so that it still looks alike. If some elements grow, only theirs does."""

    __slots__ = ()

    def inner_height(self, width: float, fit: Fit) -> float:
        height = 0.0
        for child in self._flow:
            own = child.look.width
            height += child.height_at(own.of(width) if own else width, 0.0, fit)
        return height + self.look.gap * (len(self._flow) - 1) if self._flow else 0.0

    def arrange(self, room: Room, fit: Fit) -> list[Slot]:
        left, y, across, down = room
        flow, gap = self._flow, self.look.gap
        available = down - gap * (len(flow) - 1)
        heights, growth = [], 0.0
        for child in flow:
            own = child.look.width
            heights.append(child.height_at(own.of(across) if own else across, down, fit))
            growth += child.look.grow
        spare, smaller = available - sum(heights), fit
        if spare < -_SLACK:
            spare, smaller = self._squeeze(heights, room, available, growth, fit)

        slots = []
        if not growth and spare > 0:
            y += spare * (self.look.valign or 0.0)
        for n, child in enumerate(flow):
            own, height, grow = child.look.width, heights[n], child.look.grow
            width = own.of(across) if own else across
            if grow:
                height = max(0.0, height + spare * grow / growth)
            x = left + (across - width) * self._across
            slots.append((child, x, y, width, height, smaller if grow or not growth else fit))
            y += height + gap
        return slots

    def _squeeze(
        self, heights: list[float], room: Room, available: float, growth: float, fit: Fit
    ) -> tuple[float, Fit]:
        """Lowers the heights. Returns the height then to spare, and how far text had to shrink."""
        _, _, across, down = room
        spare, smaller = available - sum(heights), fit
        gives = [_give(child.look, down) for child in self._flow]
        for shrink in _SHRINKS:
            if spare + sum(gives) >= -_SLACK:
                break
            smaller = fit._replace(shrink=min(fit.shrink, shrink))
            for n, child in enumerate(self._flow):
                if child.look.grow or not growth:
                    heights[n] = child.height_at(_full(child, across), down, smaller)
            spare = available - sum(heights)
        if spare < 0 and any(gives):
            share = min(1.0, -spare / sum(gives))
            heights[:] = [h - give * share for h, give in zip(heights, gives, strict=True)]
            spare += sum(gives) * share
        return spare, smaller


class Row(Layers):
    __slots__ = ()

    def inner_width(self, limit: float, fit: Fit) -> float:
        widths = [child.width_within(limit, fit) for child in self._flow]
        return sum(widths) + self.look.gap * max(0, len(widths) - 1)

    def inner_height(self, width: float, fit: Fit) -> float:
        heights = [
            max([child.height_at(across, 0.0, fit) for child, across in line])
            for line in self._lines(width, fit)
        ]
        return sum(heights) + self._line_gap * max(0, len(heights) - 1)

    @property
    def _line_gap(self) -> float:
        return self.look.gap / 2

    def arrange(self, room: Room, fit: Fit) -> list[Slot]:
        left, y, across, down = room
        look, slots = self.look, []
        for line in self._lines(across, fit):
            tallest = max([c.height_at(w, down, fit) for c, w in line]) if look.wrap else down
            x = left + max(0.0, self._spare(line, across)) * self._across if self._across else left
            for child, width in line[::-1] if look.style.direction == "rtl" else line:
                height = child.height_at(width, down, fit)
                if not child.look.height:
                    height = tallest if look.valign is None else min(height, tallest)
                top = y + (tallest - height) * (look.valign or 0.0)
                slots.append((child, x, top, width, height, fit))
                x += width + look.gap
            y += tallest + self._line_gap
        return slots

    def _lines(self, width: float, fit: Fit) -> list[_Line]:
        lines: list[_Line] = []
        line: _Line = []
        used, wrap = 0.0, self.look.wrap
        for child in self._flow:
            flexible = child.look.grow and not wrap and not child.look.width
            asked = 0.0 if flexible else child.width_within(width, fit)
            if wrap and line and used + asked > width + _SLACK:
                lines.append(self._filled(line, width))
                line, used = [], 0.0
            line.append((child, asked))
            used += asked + self.look.gap
        if line:
            lines.append(self._filled(line, width))
        return lines

    def _spare(self, line: _Line, width: float) -> float:
        return width - sum([asked for _, asked in line]) - self.look.gap * (len(line) - 1)

    def _filled(self, line: _Line, width: float) -> _Line:
        """Spare room goes to those that grow. A lack of it is taken from the widest first."""
        spare = self._spare(line, width)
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


@lru_cache(maxsize=1024)
def _moving(x: float, y: float) -> Matrix:
    return Matrix(1, 0, 0, 1, x + 0.0, y + 0.0)  # so that 0 and -0, which share an entry, are alike


def offset(look: Look, x: float, y: float, width: float, height: float) -> Room:
    across, down, wider, taller = look.offset or (0.0, 0.0, 0.0, 0.0)
    return x + across, y + down, max(0.0, width + wider), max(0.0, height + taller)


def _full(child: Frame, width: float) -> float:
    return child.look.width.of(width) if child.look.width else width


def _give(look: Look, parent: float) -> float:
    if look.height and look.min_height:
        return max(0.0, look.height.of(parent) - look.min_height.of(parent))
    return 0.0


def _floated(child: Frame, size: tuple[float, float], fit: Fit) -> Slot:
    look = child.look
    x, width = _span(
        look.left, look.right, look.width, size[0], lambda: child.width_within(size[0], fit)
    )
    y, height = _span(
        look.top, look.bottom, look.height, size[1], lambda: child.height_at(width, size[1], fit)
    )
    return child, x, y, width, height, fit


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


def _bleed_of(box: Room, size: tuple[float, float], bleed: Bleed) -> Bleed:
    x, y, width, height = box
    gaps = y, size[0] - (x + width), size[1] - (y + height), x
    top, right, bottom, left = (
        b if gap < _SLACK else 0.0 for b, gap in zip(bleed, gaps, strict=True)
    )
    return (top, right, bottom, left) if top or right or bottom or left else NO_BLEED
