"""Takes a stream, a number of spaces and two ends; returns a road that winds between them.

The road swings from side to side as it climbs or falls. Lengths are millimetres. Only arithmetic
and square roots are used, which every platform rounds alike, so a seed always gives the same road.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, combinations, pairwise
from math import copysign, sqrt
from typing import NamedTuple

from ludopress.base.problems import InputError
from ludopress.generators.streams import Stream

Point = tuple[float, float]

DETAIL = 8
"""Points of the road to each step."""
TRIES = 120
_LEAST_RADIUS = 0.5
"""In steps. A road as wide as one step would fold over itself in a tighter bend."""
_CLEARANCE = 1.15
"""In steps, between stretches of road that are not neighbours."""
_TURN, _MOST_TURN = 0.07, 4.6
"""In radians: from one point of a bend to the next, and round a whole bend."""
_CROSSING = 32
"""Points to a crossing."""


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
        share = offset / distance(before, after)
        x, y = self._at(index)
        return _rounded((x + (after[1] - before[1]) * share, y - (after[0] - before[0]) * share))

    def _at(self, index: int) -> Point:
        """The road runs straight on beyond its ends."""
        inside = min(max(index, 0), len(self.road) - 2)
        return between(self.road[inside], self.road[inside + 1], index - inside)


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
    if spaces < 2 or length < distance(start, end):
        message = f"{spaces} spaces, {step:g}mm apart, do not reach from the start to the end"
        raise InputError(message, "use more spaces, or larger ones")
    # Half a millimetre forgives rounding.
    left, right = min(*sides, start[0], end[0]) - 0.5, max(*sides, start[0], end[0]) + 0.5
    top, bottom = min(start[1], end[1]) - 0.5, max(start[1], end[1]) + 0.5
    most_bends = int(abs(end[1] - start[1]) / (step * _CLEARANCE))
    # A serpentine is about as long as its crossings, so fewer bends than this fall short.
    fewest = max(1, int((length - abs(end[1] - start[1])) / max(abs(sides[1] - sides[0]), step)))
    for attempt in range(TRIES if fewest <= most_bends else 0):
        draft = stream.fork("draft", attempt)
        bends = draft.between(fewest, min(most_bends, fewest + 2 + fewest // 3))
        # A crowded board has room only for a regular road, so later drafts stray less.
        stray = max(0.0, 1 - 1.2 * attempt / TRIES)
        if road := _of_length(_pulleys(draft, bends, (start, end), sides, step, stray), length):
            track = Track(_resampled(road, (spaces - 1) * DETAIL))
            on_board = all(left <= x <= right and top <= y <= bottom for x, y in track.road)
            if on_board and not any(track_faults(track, step)):
                return track
    message = f"{spaces} spaces, {step:g}mm apart, cannot wind across the board without touching"
    raise InputError(message, "use fewer or smaller spaces, or a larger board")


def track_faults(track: Track, step: float) -> Iterator[str]:
    """The ways in which a road one step wide would run into itself."""
    road = track.road
    for before, here, after in zip(road, road[1:], road[2:], strict=False):
        # On a circle, a point lies chord² / 2r from the middle of its two neighbours.
        bulge = distance(here, between(before, after, 0.5))
        if bulge * 2 * _LEAST_RADIUS * step > (step / DETAIL) * (step / DETAIL):
            yield "a bend is too tight"
            break
    marks = enumerate(road[:: DETAIL // 2])
    for (first, here), (second, there) in combinations(marks, 2):
        if second - first > 3 and distance(here, there) < _CLEARANCE * step:
            yield f"spaces {first // 2} and {second // 2} are too close"
            break


class _Pulley(NamedTuple):
    """The road is laid like a belt round these, so no bend is tighter than the smallest."""

    centre: Point
    radius: float
    """Its sign says on which side the road passes."""
    sway: float = 0.0
    """How far the crossing that leaves it strays from a straight line."""


def _pulleys(
    stream: Stream, bends: int, ends: tuple[Point, Point], sides: Point, step: float, stray: float
) -> list[_Pulley]:
    """One for each bend, at full swing, between two of no size for the ends."""
    start, end = ends
    near, far = sorted(sides, key=lambda side: abs(side - start[0]))
    shares = list(accumulate(1 + stray * stream.uniform(-0.35, 0.35) for _ in range(bends)))
    levels = [start[1] + (end[1] - start[1]) * share / shares[-1] for share in (0, *shares)]
    pulleys = [_Pulley(start, 0.0)]
    for bend, (first, last) in enumerate(pairwise(levels)):
        side, other = (near, far) if bend % 2 else (far, near)
        # An inner bend may swell past its band, into a loop. An outer one would leave the board.
        swell = 1 + stray * stream.uniform(-0.35, 0.25 if 0 < bend < bends - 1 else 0.0)
        radius = max(0.6 * step, min(abs(last - first) * swell, abs(other - side)) / 2)
        inset = radius + abs(other - side) * stray * max(0.0, stream.uniform(-0.2, 0.25))
        centre = side + copysign(inset, other - side), (first + last) / 2
        sway = stray * stream.uniform(-1, 1) * radius * (bend < bends - 1)
        pulleys.append(_Pulley(centre, copysign(radius, (side - other) * (last - first)), sway))
    return [*pulleys, _Pulley(end, 0.0)]


def _of_length(pulleys: Sequence[_Pulley], length: float) -> list[Point]:
    """The belt, its swing narrowed until it is just long enough; or nothing, if it cannot be."""
    start, *bends, end = pulleys
    middle = (start.centre[0] + end.centre[0]) / 2

    def swung(swing: float) -> list[Point]:
        centres = [between((middle, bend.centre[1]), bend.centre, swing) for bend in bends]
        moved = [bend._replace(centre=c) for bend, c in zip(bends, centres, strict=True)]
        return _belt([start, *moved, end])

    if _milestones(swung(1.0))[-1] < length:
        return []
    low, high = 0.0, 1.0
    for _ in range(12):
        swing = (low + high) / 2
        low, high = (swing, high) if _milestones(swung(swing))[-1] < length else (low, swing)
    return swung(high) if _milestones(swung(high))[-1] < length * 1.01 else []


def _belt(pulleys: Sequence[_Pulley]) -> list[Point]:
    """Round each pulley and across to the next; or nothing, if they foul each other."""
    points: list[Point] = []
    normal = (0.0, 0.0)
    for here, there in pairwise(pulleys):
        across, down = there.centre[0] - here.centre[0], there.centre[1] - here.centre[1]
        square, offset = across * across + down * down, here.radius - there.radius
        if square <= offset * offset:
            return []
        run = sqrt(square - offset * offset)
        leaving = (offset * across + run * down) / square, (offset * down - run * across) / square
        if here.radius:
            bend = list(_turning(normal, leaving, copysign(_TURN, here.radius)))
            if len(bend) * _TURN > _MOST_TURN:
                return []
            points += (_moved(here.centre, spoke, here.radius) for spoke in bend)
        normal = leaving
        first, last = (_moved(pulley.centre, normal, pulley.radius) for pulley in (here, there))
        # An S that leaves and joins the bends smoothly, and is gentle on a short crossing.
        sway = copysign(min(abs(here.sway) * 0.4, run / 20), here.sway) * 56
        for share in (piece / _CROSSING for piece in range(_CROSSING + 1)):
            hump = share * (1 - share)
            aside = sway * hump * hump * (1 - 2 * share) * min(1.0, run / abs(4 * offset or 1))
            points.append(_moved(between(first, last, share), normal, aside))
    return points


def _turning(spoke: Point, goal: Point, turn: float) -> Iterator[Point]:
    """The unit vectors between two others, about ``turn`` radians apart."""
    while distance(spoke, goal) > 1.5 * abs(turn):
        ahead = _moved(spoke, (-spoke[1], spoke[0]), turn)
        spoke = between((0, 0), ahead, 1 / distance((0, 0), ahead))
        yield spoke


def _moved(point: Point, direction: Point, by: float) -> Point:
    return point[0] + direction[0] * by, point[1] + direction[1] * by


def _resampled(points: Sequence[Point], pieces: int) -> tuple[Point, ...]:
    milestones = _milestones(points)
    road = [points[0]]
    for piece in range(1, pieces):
        along = milestones[-1] * piece / pieces
        after = bisect_left(milestones, along)
        share = (along - milestones[after - 1]) / (milestones[after] - milestones[after - 1])
        road.append(between(points[after - 1], points[after], share))
    return tuple(map(_rounded, [*road, points[-1]]))


def _milestones(points: Sequence[Point]) -> list[float]:
    return list(accumulate((distance(a, b) for a, b in pairwise(points)), initial=0.0))


def distance(a: Point, b: Point) -> float:
    """Not ``math.dist``, whose last digit may differ between platforms, and with it a board."""
    across, down = b[0] - a[0], b[1] - a[1]
    return sqrt(across * across + down * down)


def between(a: Point, b: Point, share: float) -> Point:
    """The point that lies ``share`` of the way from a to b."""
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def _rounded(point: Point) -> Point:
    return round(point[0], 2), round(point[1], 2)
