"""Takes a stream, a number of spaces and two ends; returns a road that winds between them.

The road swings from side to side as it climbs or falls. Lengths are millimetres. Only arithmetic
and square roots are used, which every platform rounds alike, so a seed always gives the same road.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, combinations, pairwise
from math import sqrt

from ludopress.generators.streams import Stream
from ludopress.problems import InputError

Point = tuple[float, float]

DETAIL = 8
"""Points of the road to each step."""
TRIES = 120
_LEAST_RADIUS = 0.52
"""In steps. A road as wide as one step would fold over itself in a bend of half that."""
_CLEARANCE = 1.15
"""In steps, between stretches of road that are not neighbours."""


@dataclass(frozen=True)
class Track:
    road: tuple[Point, ...]
    """The middle of the road, in evenly spaced points from the first space to the last."""

    @property
    def centres(self) -> tuple[Point, ...]:
        """Of the spaces, in order."""
        return self.road[::DETAIL]

    def cell(self, space: int, width: float) -> tuple[Point, ...]:
        """The stretch of road that belongs to a space: forward along one kerb, back along the
        other. Neighbours share an edge, and no cells overlap if ``width`` is at most the step."""
        stretch = range(space * DETAIL - DETAIL // 2, space * DETAIL + DETAIL // 2 + 1)
        out = [self._beside(index, width / 2) for index in stretch]
        return (*out, *(self._beside(index, -width / 2) for index in reversed(stretch)))

    def _beside(self, index: int, offset: float) -> Point:
        before, after = self._at(index - 1), self._at(index + 1)
        share = offset / _distance(before, after)
        x, y = self._at(index)
        return _rounded((x + (after[1] - before[1]) * share, y - (after[0] - before[0]) * share))

    def _at(self, index: int) -> Point:
        """The road runs straight on beyond its ends."""
        inside = min(max(index, 0), len(self.road) - 2)
        return _between(self.road[inside], self.road[inside + 1], index - inside)


def winding_track(
    stream: Stream,
    spaces: int,
    *,
    start: Point,
    end: Point,
    sides: tuple[float, float],
    step: float,
) -> Track:
    """``spaces`` spaces, ``step`` apart along the road, from ``start`` up or down to ``end``.

    The middle of the road turns between the x of the two ``sides``, first towards the one that is
    further from the start. Raises InputError if the spaces cannot be made to fit.
    """
    length = (spaces - 1) * step
    if spaces < 2 or length < _distance(start, end):
        message = f"{spaces} spaces, {step:g}mm apart, do not reach from the start to the end"
        raise InputError(message, "use more spaces, or larger ones")
    most_bends = int(abs(end[1] - start[1]) / (step * _CLEARANCE))
    # A serpentine is about as long as its crossings, so fewer bends than this fall short.
    fewest = max(1, int((length - abs(end[1] - start[1])) / max(abs(sides[1] - sides[0]), step)))
    for attempt in range(TRIES if fewest <= most_bends else 0):
        draft = stream.fork("draft", attempt)
        bends = draft.between(fewest, min(most_bends, fewest + 2 + fewest // 3))
        # A crowded board has room only for a regular road, so later drafts stray less.
        corners = _corners(draft, bends, start, end, sides, max(0.0, 1 - 1.2 * attempt / TRIES))
        if road := _of_length(corners, length):
            track = Track(_resampled(road, (spaces - 1) * DETAIL))
            if not any(track_faults(track, step)):
                return track
    message = f"{spaces} spaces, {step:g}mm apart, cannot wind across the board without touching"
    raise InputError(message, "use fewer or smaller spaces, or a larger board")


def track_faults(track: Track, step: float) -> Iterator[str]:
    """The ways in which a road one step wide would run into itself."""
    road = track.road
    for before, here, after in zip(road, road[1:], road[2:], strict=False):
        # On a circle, a point lies chord² / 2r from the middle of its two neighbours.
        bulge = _distance(here, _between(before, after, 0.5))
        if bulge * 2 * _LEAST_RADIUS * step > (step / DETAIL) * (step / DETAIL):
            yield "a bend is too tight"
            break
    marks = enumerate(road[:: DETAIL // 2])
    for (first, here), (second, there) in combinations(marks, 2):
        if second - first > 3 and _distance(here, there) < _CLEARANCE * step:
            yield f"spaces {first // 2} and {second // 2} are too close"
            break


def _corners(
    stream: Stream, bends: int, start: Point, end: Point, sides: tuple[float, float], stray: float
) -> list[Point]:
    """Two corners to each bend, at full swing, and a kink in each crossing between them."""
    near, far = sorted(sides, key=lambda side: abs(side - start[0]))
    shares = list(accumulate(1 + stray * stream.uniform(-0.35, 0.35) for _ in range(bends)))
    levels = [start[1] + (end[1] - start[1]) * share / shares[-1] for share in (0, *shares)]
    corners = [start]
    for bend, (first, last) in enumerate(pairwise(levels)):
        side, other = (near, far) if bend % 2 else (far, near)
        for level, toward in ((first, last), (last, first)):
            x = side + (other - side) * stray * max(0.0, stream.uniform(-0.15, 0.3))
            corners.append((x, level + (toward - level) * stray * stream.uniform(0.0, 0.3)))
        if bend < bends - 1:
            kink = (last - first) * stray * stream.uniform(-0.2, 0.2)
            corners.append(((near + far) / 2, last + kink))
    return [*corners, end]


def _of_length(corners: Sequence[Point], length: float) -> list[Point] | None:
    """The corners rounded into a road, its swing narrowed until it is just long enough."""
    full = _rounded_off(corners)
    (first_x, first_y), (last_x, last_y) = full[0], full[-1]
    axis = [first_x + (last_x - first_x) * (y - first_y) / (last_y - first_y) for _, y in full]

    def swung(swing: float) -> list[Point]:
        return [(mid + (x - mid) * swing, y) for (x, y), mid in zip(full, axis, strict=True)]

    if _milestones(full)[-1] < length:
        return None
    low, high = 0.0, 1.0
    for _ in range(14):
        swing = (low + high) / 2
        low, high = (swing, high) if _milestones(swung(swing))[-1] < length else (low, swing)
    return swung(high)


def _rounded_off(corners: Sequence[Point]) -> list[Point]:
    """Chaikin's corner cutting, which never leaves the corners' hull."""
    points = list(corners)
    for _ in range(4):
        cuts = [_between(a, b, share) for a, b in pairwise(points) for share in (0.25, 0.75)]
        points = [points[0], *cuts[1:-1], points[-1]]
    return points


def _resampled(points: Sequence[Point], pieces: int) -> tuple[Point, ...]:
    milestones = _milestones(points)
    road = [points[0]]
    for piece in range(1, pieces):
        along = milestones[-1] * piece / pieces
        after = bisect_left(milestones, along)
        share = (along - milestones[after - 1]) / (milestones[after] - milestones[after - 1])
        road.append(_between(points[after - 1], points[after], share))
    return tuple(map(_rounded, [*road, points[-1]]))


def _milestones(points: Sequence[Point]) -> list[float]:
    return list(accumulate((_distance(a, b) for a, b in pairwise(points)), initial=0.0))


def _distance(a: Point, b: Point) -> float:
    across, down = b[0] - a[0], b[1] - a[1]
    return sqrt(across * across + down * down)


def _between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def _rounded(point: Point) -> Point:
    return round(point[0], 2), round(point[1], 2)
