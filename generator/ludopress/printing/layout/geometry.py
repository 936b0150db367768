"""Boxes and transforms. Lengths are millimetres, y runs down, and angles turn clockwise."""

from __future__ import annotations

import math
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, by: float) -> Box:
        """Larger on every side; smaller if ``by`` is negative."""
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def grown_by(self, top: float, right: float, bottom: float, left: float) -> Box:
        return Box(
            self.x - left, self.y - top, self.width + left + right, self.height + top + bottom
        )

    def within(self, other: Box) -> Box:
        """Its part that lies in another, which it must overlap."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Box(x, y, min(self.right, other.right) - x, min(self.bottom, other.bottom) - y)

    def overlaps(self, other: Box, slack: float = 1e-6) -> bool:
        """Boxes that only touch do not overlap."""
        return (
            self.x < other.right - slack
            and other.x < self.right - slack
            and self.y < other.bottom - slack
            and other.y < self.bottom - slack
        )


class Matrix(NamedTuple):
    """An affine transform, in the order that PDF and SVG write it."""

    a: float = 1.0
    b: float = 0.0
    c: float = 0.0
    d: float = 1.0
    e: float = 0.0
    f: float = 0.0

    def apply(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def then(self, outer: Matrix) -> Matrix:
        """This transform followed by ``outer``."""
        a, b, c, d, _, _ = outer
        return Matrix(
            a * self.a + c * self.b,
            b * self.a + d * self.b,
            a * self.c + c * self.d,
            b * self.c + d * self.d,
            *outer.apply(self.e, self.f),
        )


IDENTITY = Matrix()


def placement(x: float = 0.0, y: float = 0.0, *, scale: float = 1.0, angle: float = 0.0) -> Matrix:
    """Scale, then turn by ``angle`` degrees about the origin, then move the origin to x, y."""
    if not angle:
        return Matrix(scale, 0.0, 0.0, scale, x, y)
    cos, sin = polar(0, 0, scale, angle)
    return Matrix(cos, sin, -sin, cos, x, y)


def polar(x: float, y: float, radius: float, angle: float) -> Point:
    """The point ``radius`` from x, y. An angle of 0 is to the right, and 90 is down."""
    # Rounded, so that right angles are exact and platforms' sines agree.
    turn = math.radians(angle)
    return x + radius * round(math.cos(turn), 12), y + radius * round(math.sin(turn), 12)
