"""Takes a stream, some boxes and a room; strews the boxes over it, turned and as large as will fit.

They start too large, and shrink as they are pushed apart. Their final size is worked out from
where they then lie, so none can overlap another or leave the room.
"""

import math
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from ludopress.generators.streams import Stream

Vector = tuple[float, float]
Wall = tuple[float, float, float]
"""The way out, and how far it is from the middle."""

_PRESSURES = [1.0 - 0.009 * n for n in range(42)]
"""The boxes' size in each round of pushing, as a share of that which would fill the room."""
_TRIES, _ENOUGH = 6, 0.76
_SIZES = 0.74, 1.36
_MOST_GROWTH = 1.3
_CLEAR = 0.96
"""Of the room that a box has. The rest keeps it apart from the others."""


class Strewn(NamedTuple):
    x: float
    """Of its middle, from that of the room."""
    y: float
    width: float
    height: float
    angle: int
    """Degrees clockwise."""


def strewn(
    stream: Stream, aspects: Sequence[float], shape: str, size: tuple[float, float]
) -> list[Strewn]:
    """``aspects`` holds each box's width over its height. A hex room stands on a point."""
    count, (small, large) = len(aspects), _SIZES
    sizes = stream.shuffled(small + (large - small) * n / (count - 1) for n in range(count))
    halves = [(s * math.sqrt(a), s / math.sqrt(a)) for s, a in zip(sizes, aspects, strict=True)]
    angles = [stream.below(360) for _ in aspects]
    heap = _Heap(halves, angles, _walls(shape, *size))
    room = size[0] * size[1] * (1 if shape == "rectangle" else 0.77)
    filling = math.sqrt(room / math.fsum(4 * s * s for s in sizes))
    filling = min(filling, *(0.6 * min(size) / math.sqrt(a * a + b * b) for a, b in halves))

    best, places = 0.0, [(0.0, 0.0)] * count
    for _ in range(_TRIES):
        heap.at = [
            (stream.uniform(-0.35, 0.35) * size[0], stream.uniform(-0.35, 0.35) * size[1])
            for _ in aspects
        ]
        for share in _PRESSURES:
            if filling * share < best:
                break
            heap.push(filling * share)
            if share < 0.84 and (reached := heap.scale()) > best:
                best, places = reached, list(heap.at)
        if best >= filling * _ENOUGH:
            break
    heap.at = places
    scales = [best] * count
    for box in sorted(range(count), key=sizes.__getitem__):
        scales[box] = min(heap.room(box, scales), best * _MOST_GROWTH)
    return [
        Strewn(x, y, 2 * across * scale * _CLEAR, 2 * down * scale * _CLEAR, angle)
        for (x, y), (across, down), scale, angle in zip(places, halves, scales, angles, strict=True)
    ]


def _walls(shape: str, width: float, height: float) -> list[Wall]:
    """A circle is taken for the polygon inside it."""
    if shape == "round":
        return [(*_way(angle), width / 2 * _way(10)[0]) for angle in range(0, 360, 20)]
    if shape == "hex":
        return [(*_way(angle), width / 2) for angle in range(0, 360, 60)]
    return [(*_way(90 * n), (width, height)[n % 2] / 2) for n in range(4)]


def _way(angle: int) -> Vector:
    """Rounded, as platforms differ in the last digits."""
    return round(math.cos(math.radians(angle)), 6), round(math.sin(math.radians(angle)), 6)


class _Heap:
    """Two boxes are apart if a gap shows along a side of either."""

    def __init__(self, halves: list[Vector], angles: list[int], walls: Sequence[Wall]) -> None:
        sides = [(_way(angle), _way(angle + 90)) for angle in angles]

        def reach(box: int, x: float, y: float) -> float:
            (a, b), (c, d) = sides[box]
            return halves[box][0] * abs(a * x + b * y) + halves[box][1] * abs(c * x + d * y)

        self.at: list[Vector] = []
        boxes = range(len(halves))
        self._walls = [[(x, y, far, reach(box, x, y)) for x, y, far in walls] for box in boxes]
        self._pairs = {
            (a, b): [(x, y, reach(a, x, y), reach(b, x, y)) for x, y in (*sides[a], *sides[b])]
            for a, b in combinations(boxes, 2)
        }

    def push(self, scale: float) -> None:
        at = self.at
        for (a, b), axes in self._pairs.items():
            (ax, ay), (bx, by) = at[a], at[b]
            depth, x, y = min(
                (scale * (one + other) - abs((bx - ax) * x + (by - ay) * y), x, y)
                for x, y, one, other in axes
            )
            if depth > 0:
                half = math.copysign(depth / 2, (bx - ax) * x + (by - ay) * y)
                at[a], at[b] = (ax - x * half, ay - y * half), (bx + x * half, by + y * half)
        for box, walls in enumerate(self._walls):
            px, py = at[box]
            for x, y, far, reach in walls:
                if (depth := px * x + py * y + scale * reach - far) > 0:
                    px, py = px - x * depth, py - y * depth
            at[box] = px, py

    def scale(self) -> float:
        """The largest that they can all have where they lie."""
        apart = (
            max(self._gap(a, b, x, y) / (one + other) for x, y, one, other in axes)
            for (a, b), axes in self._pairs.items()
        )
        return min(*apart, *map(self._within, range(len(self.at))))

    def room(self, box: int, scales: Sequence[float]) -> float:
        """The largest scale for one, while the others keep theirs."""
        most = self._within(box)
        for (a, b), axes in self._pairs.items():
            if box in (a, b):
                gaps = ((self._gap(a, b, x, y), one, other) for x, y, one, other in axes)
                fits = (
                    (gap - scales[b] * other) / one if box == a else (gap - scales[a] * one) / other
                    for gap, one, other in gaps
                )
                most = min(most, max(fits))
        return most

    def _gap(self, a: int, b: int, x: float, y: float) -> float:
        (ax, ay), (bx, by) = self.at[a], self.at[b]
        return abs((bx - ax) * x + (by - ay) * y)

    def _within(self, box: int) -> float:
        px, py = self.at[box]
        return min((far - px * x - py * y) / reach for x, y, far, reach in self._walls[box])
