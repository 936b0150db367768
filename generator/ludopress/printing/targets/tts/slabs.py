"""Takes the outline of a flat part; returns a model of it and its collider, as OBJ files in inches.

The simulator guesses a token's size from its picture, fills its holes and gives it no back. A model
is exactly as it says, so shaped parts that must meet still do.
"""

import cmath
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist, tau

from ludopress.printing.layout.geometry import Point
from ludopress.printing.layout.outlines import Outline
from ludopress.printing.targets.cut.paths import Segment, segments
from ludopress.spec.measures import INCH

Ring = list[Point]
Triangle = tuple[Point, Point, Point]

_CLOSEST = 0.3
"""Millimetres between corners. A finer curve would not show."""
_MOST_VERTICES = 24_000
"""The simulator fails to load a model of 25,000."""
_COLLIDER_CORNERS = 64
"""They make 252 triangles, and a collider fails at 256."""
_SLIVER = 1e-3


def slab(outline: Outline, size: tuple[float, float], thickness: float) -> bytes:
    """A line inside another is a hole. The texture is the front, and then the back."""
    closest = _CLOSEST
    while True:
        rings = _rings(outline, closest)
        triangles = list(_triangles(rings))
        # The simulator counts a corner again for each face's side and each wall that it is in.
        corners = {corner for triangle in triangles for corner in triangle}
        if 2 * len(corners) + 4 * sum(map(len, rings)) <= _MOST_VERTICES:
            return _solid(rings, triangles, size, thickness)
        closest *= 1.5


def collider(outline: Outline, size: tuple[float, float], thickness: float) -> bytes:
    """The convex shape round the part, which is all that the simulator uses of a loose one."""
    points = sorted({point for ends in segments(outline) for point in ends})

    def furthest(way: complex) -> Point:
        return max(points, key=lambda p: p[0] / size[0] * way.real + p[1] / size[1] * way.imag)

    ways = (cmath.rect(1, tau * (n + 0.01) / _COLLIDER_CORNERS) for n in range(_COLLIDER_CORNERS))
    hull = list(dict.fromkeys(map(furthest, ways)))
    return _solid([hull], [(hull[0], a, b) for a, b in pairwise(hull[1:])], size, thickness)


def _solid(
    rings: Sequence[Ring], triangles: Sequence[Triangle], size: tuple[float, float], height: float
) -> bytes:
    """Triangles and outer rings run clockwise as they are seen, and holes the other way."""
    width, depth = size
    points = list(dict.fromkeys(point for shape in (*rings, *triangles) for point in shape))
    number, n = {point: index for index, point in enumerate(points)}, len(points)
    lines = [
        f"v {(x - width / 2) / INCH:.6f} {up * height / 2:.4f} {(y - depth / 2) / INCH:.6f}"
        for up in (1, -1)
        for x, y in points
    ]
    lines += (f"vt {x / width / 2:.5f} {1 - y / depth:.5f}" for x, y in points)
    lines += (f"vt {1 - x / width / 2:.5f} {1 - y / depth:.5f}" for x, y in points)
    lines += ("vn 0 1 0", "vn 0 -1 0")

    def face(normal: int, *corners: int, textures: Sequence[int] = ()) -> str:
        pairs = zip(corners, textures or corners, strict=True)
        return "f " + " ".join(f"{corner + 1}/{uv + 1}/{normal}" for corner, uv in pairs)

    for a, b, c in ([number[corner] for corner in triangle] for triangle in triangles):
        lines += (face(1, a, c, b), face(2, a + n, b + n, c + n))
    for normal, (start, end) in enumerate((edge for ring in rings for edge in _edges(ring)), 3):
        (ax, ay), (bx, by), length = start, end, dist(start, end)
        a, b = number[start], number[end]
        lines.append(f"vn {(by - ay) / length:.4f} 0 {(ax - bx) / length:.4f}")
        lines.append(face(normal, a, b, b + n, textures=(a, b, b)))
        lines.append(face(normal, a, b + n, a + n, textures=(a, b, a)))
    return "\n".join([*lines, ""]).encode()


def _rings(outline: Outline, closest: float) -> list[Ring]:
    rings: list[Ring] = []
    steps = iter(outline.segments())
    for verbs in re.findall("M[^M]*", outline.verbs):
        line = Outline(verbs, tuple(number for _ in verbs for number in next(steps)[1]))
        points = [(round(x, 3), round(y, 3)) for ends in segments(line) for x, y in ends]
        # A line that is left open within a part is a slit, which takes nothing away.
        if rings and points and dist(points[0], points[-1]) > _CLOSEST:
            continue
        ring: Ring = []
        for point in points:
            if not ring or min(dist(point, ring[-1]), dist(point, ring[0])) >= closest:
                ring.append(point)
        if len(ring) > 2:
            rings.append(ring)
    edges = [(ring, edge) for ring in rings for edge in _edges(ring)]

    def is_backwards(ring: Ring) -> bool:
        x, y = ring[0]
        across = (e for other, e in edges if other is not ring and (e[0][1] <= y) != (e[1][1] <= y))
        is_hole = sum(_x_at(edge, y) < x for edge in across) % 2 == 1
        return (sum(_turn(ring[0], a, b) for a, b in pairwise(ring)) > 0) == is_hole

    return [ring[::-1] if is_backwards(ring) else ring for ring in rings]


def _triangles(rings: Sequence[Ring]) -> Iterator[Triangle]:
    """Sweeps down the part. Each pair of edges with card between them bounds a trapezium."""
    starting: dict[float, list[Segment]] = defaultdict(list)
    for a, b in (edge for ring in rings for edge in _edges(ring)):
        starting[min(a[1], b[1])].append((a, b) if a[1] < b[1] else (b, a))
    crossed: list[Segment] = []
    levels = sorted({y for ring in rings for _, y in ring}, reverse=True)
    tops: dict[tuple[Segment, Segment], float] = {}
    while levels:
        y = levels.pop()
        crossed = [edge for edge in (*crossed, *starting[y]) if y < edge[1][1]]
        while crossed:
            crossed.sort(key=lambda edge: _x_at(edge, (y + levels[-1]) / 2))
            # Where lines cross, they change places, so that is a level too.
            meetings = (_meeting(*pair, y, levels[-1]) for pair in pairwise(crossed))
            if (level := next((one for one in meetings if one is not None), None)) is None:
                break
            levels.append(level)
        pairs = list(zip(crossed[::2], crossed[1::2], strict=True))
        for sides, top in tops.items():
            if sides not in pairs:
                a, b, d, c = ((_x_at(side, at), at) for at in (top, y) for side in sides)
                if b[0] - a[0] > _SLIVER:
                    yield a, b, c
                if c[0] - d[0] > _SLIVER:
                    yield a, c, d
        tops = {sides: tops.get(sides, y) for sides in pairs}


def _meeting(one: Segment, other: Segment, top: float, bottom: float) -> float | None:
    """The level between the two at which the edges cross, if they do."""
    above, below = (_x_at(other, y) - _x_at(one, y) for y in (top, bottom))
    if above * below >= 0:
        return None
    level = top + (bottom - top) * above / (above - below)
    return level if top + _SLIVER < level < bottom - _SLIVER else None


def _edges(ring: Ring) -> Iterator[Segment]:
    return pairwise([*ring, *ring[:1]])


def _x_at(edge: Segment, y: float) -> float:
    (ax, ay), (bx, by) = edge
    return round(ax + (bx - ax) * (y - ay) / (by - ay), 6)


def _turn(a: Point, b: Point, c: Point) -> float:
    """Above zero for a turn to the right."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
