"""Outlines made of lines and cubic curves, and the usual ways to make them."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

from ludopress.printing.layout.geometry import Box, Matrix, Point, polar

ARITY = {"M": 2, "L": 2, "C": 6, "Z": 0}


@dataclass(frozen=True, slots=True)
class Outline:
    """``verbs`` holds SVG's M, L, C and Z; ``numbers`` holds their coordinates in order."""

    verbs: str = ""
    numbers: tuple[float, ...] = ()

    def __add__(self, other: Outline) -> Outline:
        return Outline(self.verbs + other.verbs, self.numbers + other.numbers)

    def segments(self) -> Iterator[tuple[str, tuple[float, ...]]]:
        start = 0
        for verb in self.verbs:
            yield verb, self.numbers[start : (start := start + ARITY[verb])]

    def transformed(self, matrix: Matrix) -> Outline:
        points = map(matrix.apply, self.numbers[::2], self.numbers[1::2])
        return Outline(self.verbs, tuple(chain.from_iterable(points)))

    def bounds(self) -> Box:
        """The box around every point, control points included."""
        xs, ys = self.numbers[::2] or (0.0,), self.numbers[1::2] or (0.0,)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def joined(outlines: Iterable[Outline]) -> Outline:
    parts = list(outlines)
    numbers = chain.from_iterable(part.numbers for part in parts)
    return Outline("".join(part.verbs for part in parts), tuple(numbers))


def line(*points: Point) -> Outline:
    """Straight lines through the points, left open."""
    return Outline("M" + "L" * (len(points) - 1), tuple(chain.from_iterable(points)))


def polygon(*points: Point) -> Outline:
    return line(*points) + Outline("Z")


def rect(x: float, y: float, width: float, height: float, radius: float = 0.0) -> Outline:
    right, bottom = x + width, y + height
    r = min(radius, width / 2, height / 2)
    if r <= 0:
        return Outline("MLLLZ", (x, y, right, y, right, bottom, x, bottom))
    k = r * (1 - _KAPPA)
    return Outline(
        "MLCLCLCLCZ",
        (
            *(x + r, y, right - r, y, right - k, y, right, y + k, right, y + r),
            *(right, bottom - r, right, bottom - k, right - k, bottom, right - r, bottom),
            *(x + r, bottom, x + k, bottom, x, bottom - k, x, bottom - r),
            *(x, y + r, x, y + k, x + k, y, x + r, y),
        ),
    )


def ellipse(x: float, y: float, rx: float, ry: float) -> Outline:
    kx, ky = rx * _KAPPA, ry * _KAPPA
    return Outline(
        "MCCCCZ",
        (
            *(x + rx, y),
            *(x + rx, y + ky, x + kx, y + ry, x, y + ry),
            *(x - kx, y + ry, x - rx, y + ky, x - rx, y),
            *(x - rx, y - ky, x - kx, y - ry, x, y - ry),
            *(x + kx, y - ry, x + rx, y - ky, x + rx, y),
        ),
    )


def circle(x: float, y: float, radius: float) -> Outline:
    return ellipse(x, y, radius, radius)


def arc(x: float, y: float, radius: float, start: float, end: float) -> Outline:
    """An open arc about x, y between two angles."""
    steps = max(1, math.ceil(abs(end - start) / 90))
    sweep = (end - start) / steps
    reach = radius * 4 / 3 * math.tan(math.radians(sweep) / 4)
    numbers = list(polar(x, y, radius, start))
    for step in range(steps):
        first, last = start + step * sweep, start + (step + 1) * sweep
        target = polar(x, y, radius, last)
        numbers += polar(*polar(x, y, radius, first), reach, first + 90)
        numbers += (*polar(*target, reach, last - 90), *target)
    return Outline("M" + "C" * steps, tuple(numbers))


def wedge(x: float, y: float, radius: float, start: float, end: float) -> Outline:
    rim = arc(x, y, radius, start, end)
    return rim + Outline("LZ", (x, y))


def regular(x: float, y: float, radius: float, sides: int, angle: float = -90) -> Outline:
    """A regular polygon with a corner at ``angle``, which is straight up unless given."""
    return polygon(*(polar(x, y, radius, angle + 360 * n / sides) for n in range(sides)))


def star(x: float, y: float, outer: float, inner: float, points: int = 5) -> Outline:
    radii = enumerate((outer, inner) * points)
    return polygon(*(polar(x, y, radius, 180 * n / points - 90) for n, radius in radii))


def smooth(points: Sequence[Point], *, closed: bool = False) -> Outline:
    """A Catmull-Rom curve through the points."""
    ring = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    numbers = list(points[0])
    for (ax, ay), (bx, by), (cx, cy), (dx, dy) in zip(
        ring, ring[1:], ring[2:], ring[3:], strict=False
    ):
        numbers += (bx + (cx - ax) / 6, by + (cy - ay) / 6)
        numbers += (cx - (dx - bx) / 6, cy - (dy - by) / 6, cx, cy)
    return Outline("M" + "C" * (len(ring) - 3) + "Z" * closed, tuple(numbers))


def path(data: str) -> Outline:
    """An outline from SVG path data. Raises ValueError if that is malformed."""
    from fontTools.svgLib.path.parser import parse_path

    pen = Pen()
    try:
        parse_path(data, pen)
    except (IndexError, TypeError, ArithmeticError, AttributeError) as error:
        raise ValueError(f"malformed path data: {error}") from None
    return pen.outline()


class Pen:
    """Records what a fontTools or HarfBuzz source draws."""

    def __init__(self) -> None:
        self._verbs: list[str] = []
        self._numbers: list[float] = []

    def outline(self) -> Outline:
        return Outline("".join(self._verbs), tuple(self._numbers))

    def _add(self, verb: str, *points: Any) -> None:
        self._verbs.append(verb)
        self._numbers.extend(chain.from_iterable(points))

    def moveTo(self, point: Point) -> None:
        self._add("M", point)

    def lineTo(self, point: Point) -> None:
        self._add("L", point)

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        self._add("C", first, second, end)

    def qCurveTo(self, control: Point, end: Point) -> None:
        (x, y), (cx, cy), (ex, ey) = self._numbers[-2:], control, end
        self.curveTo(
            ((x + 2 * cx) / 3, (y + 2 * cy) / 3), ((ex + 2 * cx) / 3, (ey + 2 * cy) / 3), end
        )

    def closePath(self) -> None:
        self._add("Z")

    def endPath(self) -> None:
        """An open outline needs no verb to end it."""


_KAPPA = 0.5522847498
"""How far a cubic's control points reach, in radii, to draw a quarter of a circle."""
