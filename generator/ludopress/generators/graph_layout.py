"""Takes places and the links between them; returns points that are evenly spread, at which the
links seldom cross or pass close by a place. `networks.py` checks what comes of it.

Only sums, products and roots are used, and costs are added as whole numbers, so that every
computer finds the same points.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations
from math import sqrt
from typing import Any

import numpy as np

from ludopress.generators.routes import neighbours, steps_from
from ludopress.generators.streams import Stream

Pair = tuple[int, int]
Array = Any

_TURNS = (1, 4 + 1j, 2 + 1j, 1 + 1j, 1 + 2j, 1 + 4j)
_STARTS, _SWEEPS, _PLAIN_SWEEPS, _TRIED = 6, 22, 3, 28
_LEAPS = 6
"""Of the steps that are tried, these are always long enough to clear a link or two."""
_CROSSING, _GRAZING, _STRETCH = 60.0, 90.0, 1.2
"""What these cost, where two places at the usual spacing cost 1."""


def spacing_of(count: int, size: complex) -> float:
    """Between neighbours, where places fill a rectangle up to its edges."""
    across, down = size.real, size.imag
    rim, more = across + down, max(count - 1, 1)
    return (rim + sqrt(rim * rim + 4 * more * across * down)) / (2 * more)


def spread(
    stream: Stream,
    count: int,
    links: Mapping[Pair, int],
    size: complex,
    clearance: float,
    pinned: Mapping[int, complex],
) -> list[complex]:
    """Within a rectangle from 0 to ``size``. ``links`` gives each one's length in the rules."""
    if links:
        starts = [_unfolded(stream.fork("start", n), count, links, size) for n in range(_STARTS)]
        points = min(starts, key=lambda start: _crossings(start, list(links)))
    else:
        points = _scattered(stream.fork("start"), count, size, pinned)
    points = [pinned.get(place, point) for place, point in enumerate(points)]
    field = _Field(points, links, size, clearance)
    sweeps, free = _SWEEPS if links else _PLAIN_SWEEPS, sorted({*range(count)} - {*pinned})
    for sweep in range(sweeps):
        left = 1 - sweep / sweeps
        reach = field.spacing * (0.06 + 1.5 * left * left if links else 0.2)
        for place in free:
            steps = np.frombuffer(stream.take(2 * _TRIED), np.int8).reshape(2, -1) / 128 * reach
            steps[:, : _LEAPS * bool(links)] *= 2.5 * field.spacing / reach
            field.improve(place, steps)
    return [complex(x, y) for x, y in zip(field.x, field.y, strict=True)]


def _scattered(
    stream: Stream, count: int, size: complex, pinned: Mapping[int, complex]
) -> list[complex]:
    """Each is the farthest from the others of a few random points."""
    points = dict(pinned)
    for place in stream.shuffled(sorted({*range(count)} - {*pinned})):
        tried = [
            complex(stream.uniform(0, size.real), stream.uniform(0, size.imag)) for _ in range(20)
        ]
        points[place] = max(
            tried, key=lambda p: min((_square(p - q) for q in points.values()), default=0)
        )
    return [points[place] for place in range(count)]


def _square(way: complex) -> float:
    return way.real * way.real + way.imag * way.imag


def _unfolded(
    stream: Stream, count: int, links: Mapping[Pair, int], size: complex
) -> list[complex]:
    """Distances on paper follow those along the links: Zheng, Pawar and Goodman's descent."""
    ways = neighbours(count, links)
    # Uneven links make each start fold the map in another way.
    spans = {frozenset(link): stream.between(2, 4) for link in links}
    steps = [
        steps_from([place], ways.__getitem__, length=lambda *link: spans[frozenset(link)])
        for place in range(count)
    ]
    far = max(max(row.values()) for row in steps) + 1
    pairs = stream.shuffled(
        [(a, b, steps[a].get(b, far)) for a, b in combinations(range(count), 2)]
    )
    xs, ys = ([stream.uniform() for _ in range(count)] for _ in "xy")
    rate = float(far * far)
    while rate > 1:
        for a, b, wanted in pairs:
            across, down = xs[a] - xs[b], ys[a] - ys[b]
            length = sqrt(across * across + down * down) or 1e-9
            share = min(rate / (wanted * wanted), 1) * (length - wanted) / (2 * length)
            xs[a], xs[b] = xs[a] - share * across, xs[b] + share * across
            ys[a], ys[b] = ys[a] - share * down, ys[b] + share * down
        pairs.reverse()
        rate *= 0.68
    turned = [
        [(x * t.real - y * t.imag, x * t.imag + y * t.real) for x, y in zip(xs, ys, strict=True)]
        for turn in _TURNS
        for t in (complex(turn), turn * 1j)
    ]
    return max((_stretched(points, size) for points in turned), key=_closest)


def _stretched(points: Sequence[tuple[float, float]], size: complex) -> list[complex]:
    xs, ys = zip(*points, strict=True)
    left, top, across, down = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    return [
        complex((x - left) / (across or 1) * size.real, (y - top) / (down or 1) * size.imag)
        for x, y in points
    ]


def _closest(points: Sequence[complex]) -> float:
    return -sum(1 / (_square(a - b) + 1) for a, b in combinations(points, 2))


def _crossings(points: Sequence[complex], links: Sequence[Pair]) -> int:
    x, y = np.array([p.real for p in points]), np.array([p.imag for p in points])
    a, b = np.array(links).T
    ends = x[a], y[a], x[b], y[b]
    return int(_cross(*(end[:, None] for end in ends), *ends).sum())


def _side(ax: Array, ay: Array, bx: Array, by: Array, x: Array, y: Array) -> Array:
    return (bx - ax) * (y - ay) - (by - ay) * (x - ax)


def _cross(ax: Array, ay: Array, bx: Array, by: Array, *other: Array) -> Array:
    """Links that share an end do not."""
    cx, cy, dx, dy = other
    apart = _side(ax, ay, bx, by, cx, cy) * _side(ax, ay, bx, by, dx, dy) < 0
    return apart & (_side(cx, cy, dx, dy, ax, ay) * _side(cx, cy, dx, dy, bx, by) < 0)


def _gap(ax: Array, ay: Array, bx: Array, by: Array, x: Array, y: Array) -> Array:
    """From a point to a link."""
    across, down = bx - ax, by - ay
    along = ((x - ax) * across + (y - ay) * down) / (across * across + down * down + 1e-9)
    along = np.clip(along, 0, 1)
    across, down = ax + along * across - x, ay + along * down - y
    return np.sqrt(across * across + down * down)


class _Field:
    def __init__(
        self, points: Sequence[complex], links: Mapping[Pair, int], size: complex, clearance: float
    ) -> None:
        self.x, self.y = np.array([p.real for p in points]), np.array([p.imag for p in points])
        self.spacing, self._size, self._clearance = spacing_of(len(points), size), size, clearance
        self._a, self._b = np.array([*links], int).reshape(-1, 2).T
        usual = sum(links.values()) / max(len(links), 1)
        shares = [min(0.7 + 0.3 * length / usual, 1.8) for length in links.values()]
        self._wanted = self.spacing * np.array(shares)

    def improve(self, place: int, steps: Array) -> None:
        """Moves it by the best of the steps, if any is better than none."""
        x = np.clip(self.x[place] + np.append(0, steps[0]), 0, self._size.real)
        y = np.clip(self.y[place] + np.append(0, steps[1]), 0, self._size.imag)
        costs = self._costs(place, x[:, None], y[:, None])
        whole = (np.minimum(cost, 1e6).reshape(len(x), -1) * 4096 for cost in costs if cost.size)
        best = sum(cost.astype(np.int64).sum(axis=1) for cost in whole).argmin()  # type: ignore[union-attr]
        self.x[place], self.y[place] = x[best], y[best]

    def _costs(self, place: int, x: Array, y: Array) -> list[Array]:
        others, spacing = np.arange(len(self.x)) != place, self.spacing
        across, down = x - self.x[others], y - self.y[others]
        # Each edge pushes as a place would that lay as far beyond it, and a little more.
        edges = 2 * np.hstack([x, y, self._size.real - x, self._size.imag - y]) + 0.9 * spacing
        squares = np.hstack([across * across + down * down, edges * edges])
        crowding = spacing * spacing / (squares + 1)
        costs = [crowding * crowding * crowding]
        if not len(self._a):
            return costs
        own = (self._a == place) | (self._b == place)
        ends, a, b = (self._a + self._b - place)[own], self._a[~own], self._b[~own]
        rest = self.x[a], self.y[a], self.x[b], self.y[b]
        across, down = x - self.x[ends], y - self.y[ends]
        stretch = (np.sqrt(across * across + down * down) - self._wanted[own]) / spacing
        mine = x[:, :, None], y[:, :, None], self.x[ends, None], self.y[ends, None]
        passed = others & (np.arange(len(self.x)) != ends[:, None])
        return [
            *costs,
            _STRETCH * stretch * stretch,
            _CROSSING * _cross(*mine, *rest),
            self._grazing(_gap(*rest, x, y)),
            self._grazing(_gap(*mine, self.x, self.y)) * passed,
        ]

    def _grazing(self, gap: Array) -> Array:
        short = np.maximum(1 - gap / self._clearance, 0)
        return _GRAZING / 3 * short * (0.5 + short)
