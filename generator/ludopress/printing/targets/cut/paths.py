"""Takes outlines; returns the paths for a blade: no stretch twice, and few lifts."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from ludopress.printing.layout.geometry import Box, Point
from ludopress.printing.layout.outlines import Outline

Segment = tuple[Point, Point]

_FLATNESS = 0.01
"""The most, in millimetres, by which a chord strays from its curve."""
_SAME = 0.005


def segments(outline: Outline) -> Iterator[Segment]:
    """Curves become chords."""
    start = here = (0.0, 0.0)
    for verb, numbers in outline.segments():
        points = list(zip(numbers[::2], numbers[1::2], strict=True)) or [start]
        if verb == "M":
            start = points[0]
        else:
            yield from pairwise(_curve(here, *points) if verb == "C" else [here, *points])
        here = points[-1]


def _curve(*controls: Point) -> list[Point]:
    a, b, c, d = (complex(*point) for point in controls)
    bend = max(abs(a - 2 * b + c), abs(b - 2 * c + d))
    steps = max(1, math.ceil(math.sqrt(0.75 * bend / _FLATNESS)))
    shares = ((n / steps, 1 - n / steps) for n in range(steps + 1))
    along = (u**3 * a + 3 * u * u * t * b + 3 * u * t * t * c + t**3 * d for t, u in shares)
    return [(point.real, point.imag) for point in along]


def within(lines: Iterable[Segment], box: Box) -> Iterator[Segment]:
    """As much of each as lies in the box, or on its edge."""
    box = box.grown(1e-6)
    for (x, y), (end_x, end_y) in lines:
        dx, dy, first, last = end_x - x, end_y - y, 0.0, 1.0
        for start, step, low, high in ((x, dx, box.x, box.right), (y, dy, box.y, box.bottom)):
            if step:
                enters, leaves = sorted(((low - start) / step, (high - start) / step))
                first, last = max(first, enters), min(last, leaves)
            elif not low <= start <= high:
                last = -1.0
        if first < last:
            yield (x + first * dx, y + first * dy), (x + last * dx, y + last * dy)


@dataclass
class _Line:
    """A straight line without end, and stretches of it as distances from ``origin``."""

    origin: complex
    heading: complex
    wanted: list[list[float]] = field(default_factory=list)
    spared: list[list[float]] = field(default_factory=list)

    def stretch(self, *ends: complex) -> list[float] | None:
        """None if they lie off the line."""
        seen = [(end - self.origin) / self.heading for end in ends]
        return sorted(p.real for p in seen) if all(abs(p.imag) < _SAME for p in seen) else None

    def segments(self) -> Iterator[Segment]:
        for start, end in _united(self.wanted):
            stops = [n for low, high in _united(self.spared) for n in (low, high)]
            bounds = [start, *(min(max(stop, start), end) for stop in stops), end]
            for low, high in zip(bounds[::2], bounds[1::2], strict=True):
                if high - low > _SAME:
                    a, b = (self.origin + self.heading * distance for distance in (low, high))
                    yield (a.real, a.imag), (b.real, b.imag)


def _united(stretches: Iterable[list[float]]) -> list[list[float]]:
    united: list[list[float]] = []
    for start, end in sorted(stretches):
        if united and start <= united[-1][1] + _SAME:
            united[-1][1] = max(united[-1][1], end)
        else:
            united.append([start, end])
    return united


def once(wanted: Iterable[Segment], *, sparing: Iterable[Segment] = ()) -> Iterator[Segment]:
    """Segments that overlap or run on become one. Whatever lies along ``sparing`` is dropped."""
    # Filed by slope and by distance from the corner, so that few lines need be tried for each.
    lines: dict[tuple[int, int], list[_Line]] = defaultdict(list)
    for spare, group in ((False, wanted), (True, sparing)):
        for a, b in (sorted((complex(*p) for p in ends), key=_rightwards) for ends in group):
            if abs(b - a) < _SAME:
                continue
            heading = (b - a) / abs(b - a)
            near = lines[round(heading.imag * 997), round((a / heading).imag * 0.997 + 0.123)]
            line = next((known for known in near if known.stretch(a, b)), None)
            if line is None:
                near.append(line := _Line(a, heading))
            (line.spared if spare else line.wanted).append(line.stretch(a, b) or [])
    return (segment for near in lines.values() for line in near for segment in line.segments())


def _rightwards(point: complex) -> tuple[float, float]:
    return round(point.real + 1.7e-6, 3), point.imag


def chained(lines: Iterable[Segment]) -> list[Sequence[Point]]:
    """Segments joined end to end. Paths round less area come first, so that nothing is cut loose
    before what lies inside it."""
    neighbours: dict[Point, list[Point]] = defaultdict(list)
    for a, b in (map(_snapped, ends) for ends in lines):
        neighbours[a].append(b)
        neighbours[b].append(a)
    paths: list[Sequence[Point]] = []
    for start in sorted(neighbours, key=lambda point: len(neighbours[point]) % 2 == 0):
        while neighbours[start]:
            path = [start]
            while neighbours[path[-1]]:
                path.append(neighbours[path[-1]].pop(0))
                neighbours[path[-1]].remove(path[-2])
            paths.append(path)
    return sorted(paths, key=_area)


def _snapped(point: Point) -> Point:
    # The odd offset keeps lengths that people type, and their halves, clear of a rounding tie.
    return round(point[0] + 1.7e-5, 3), round(point[1] + 1.7e-5, 3)


def _area(path: Sequence[Point]) -> float:
    xs, ys = zip(*path, strict=True)
    return round(float((max(xs) - min(xs)) * (max(ys) - min(ys))), 1)
