"""Takes the outline of a flat part; returns a model of it, as an OBJ file in inches.

The simulator guesses a token's size from its picture. A model is exactly as large as it says, so
shaped parts that must meet still do.
"""

from collections.abc import Iterator, Sequence
from math import dist

from ludopress.layout.geometry import Point
from ludopress.layout.outlines import Outline
from ludopress.spec.values import INCH
from ludopress.targets.cut.paths import segments

_CLOSEST = 0.3
"""Millimetres between corners. A finer curve would not show, and would be slow to fill."""


def slab(outline: Outline, size: tuple[float, float], thickness: float) -> bytes:
    """``outline`` is one closed line. The texture has the front on its left, the back beside it."""
    width, height = size
    ring = _ring(outline)
    n = len(ring)
    lines = [
        f"v {(x - width / 2) / INCH:.4f} {up * thickness / 2:.4f} {(y - height / 2) / INCH:.4f}"
        for up in (1, -1)
        for x, y in ring
    ]
    lines += (f"vt {x / width / 2:.5f} {1 - y / height:.5f}" for x, y in ring)
    lines += (f"vt {1 - x / width / 2:.5f} {1 - y / height:.5f}" for x, y in ring)
    lines += ("vn 0 1 0", "vn 0 -1 0")

    def face(normal: int, *corners: int, textures: Sequence[int] = ()) -> str:
        pairs = zip(corners, textures or corners, strict=True)
        return "f " + " ".join(f"{corner + 1}/{uv + 1}/{normal}" for corner, uv in pairs)

    for a, b, c in _triangles(ring):
        lines += (face(1, a, c, b), face(2, a + n, b + n, c + n))
    for a in range(n):
        b = (a + 1) % n
        (ax, ay), (bx, by), length = ring[a], ring[b], dist(ring[a], ring[b])
        lines.append(f"vn {(by - ay) / length:.4f} 0 {(ax - bx) / length:.4f}")
        lines.append(face(a + 3, a, b, b + n, textures=(a, b, b)))
        lines.append(face(a + 3, a, b + n, a + n, textures=(a, b, a)))
    return "\n".join([*lines, ""]).encode()


def _ring(outline: Outline) -> list[Point]:
    """Its corners, clockwise as they are seen."""
    ring: list[Point] = []
    for point in (end for ends in segments(outline) for end in ends):
        if not ring or min(dist(point, ring[-1]), dist(point, ring[0])) >= _CLOSEST:
            ring.append(point)
    area = sum(_turn(ring[0], ring[n - 1], ring[n]) for n in range(2, len(ring)))
    return ring if area > 0 else ring[::-1]


def _triangles(ring: Sequence[Point]) -> Iterator[tuple[int, int, int]]:
    """Clips off one ear after another."""
    left = list(range(len(ring)))

    def is_ear(at: int) -> bool:
        a, b, c = (ring[left[at - k]] for k in (2, 1, 0))
        others = (ring[n] for n in left if ring[n] not in (a, b, c))
        return _turn(a, b, c) > 0 and not any(
            min(_turn(a, b, p), _turn(b, c, p), _turn(c, a, p)) >= 0 for p in others
        )

    while len(left) > 2:
        # A line that crosses itself may have no ear. It is filled as well as it can be.
        at = next(filter(is_ear, range(len(left))), 0)
        yield left[at - 2], left[at - 1], left[at]
        del left[at - 1]


def _turn(a: Point, b: Point, c: Point) -> float:
    """Above zero for a turn to the right."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
