"""Takes the shapes of an SVG clip; returns one outline that covers them by the non-zero rule.

Subpaths are turned so that overlaps add up and holes cancel. That fails where outlines cross in
some ways, so the result is compared with the shapes along a comb of lines.
"""

from collections.abc import Sequence
from itertools import chain, pairwise

from ludopress.printing.layout.geometry import Point
from ludopress.printing.layout.outlines import Outline, joined
from ludopress.printing.layout.pictures.svg.shapes import flattened, runs
from ludopress.printing.layout.pictures.svg.values import NeedsPixels

_TEETH = 61
_MOST_RINGS = 500
_UNSEEN_SHARE = 0.002
_TANGLED = "a clip whose outlines cross"

_Ring = list[Point]


def union(shapes: Sequence[tuple[Outline, bool]]) -> Outline:
    """Each shape is its outline, and whether it is filled by the even-odd rule."""
    if len(shapes) == 1 and not shapes[0][1]:
        return shapes[0][0]
    if sum(outline.verbs.count("M") for outline, _ in shapes) > _MOST_RINGS:
        raise NeedsPixels(f"a clip of over {_MOST_RINGS} outlines")
    whole = joined(chain.from_iterable(_turned(*shape) for shape in shapes))
    if not _covers_the_same(whole, shapes):
        raise NeedsPixels(_TANGLED)
    return whole


def area(ring: _Ring) -> float:
    """Positive if the ring runs clockwise on the page."""
    return sum(ax * by - bx * ay for (ax, ay), (bx, by) in pairwise([*ring, ring[0]])) / 2


def _turned(outline: Outline, even_odd: bool) -> list[Outline]:
    subpaths = [segments for segments, _ in runs(outline)]
    rings = [flattened(segments) for segments in subpaths]
    areas = [area(ring) for ring in rings]
    if even_odd:
        holes = (sum(_inside(ring[0], o) for o in rings if o is not ring) % 2 for ring in rings)
        wrong = [(size < 0) != hole for size, hole in zip(areas, holes, strict=True)]
    else:
        wrong = [sum(areas) < 0] * len(rings)
    return [
        _closed([segment[::-1] for segment in segments[::-1]] if reverse else segments)
        for segments, reverse in zip(subpaths, wrong, strict=True)
    ]


def _closed(segments: list[list[Point]]) -> Outline:
    verbs = "".join("C" if len(segment) == 4 else "L" for segment in segments)
    points = [segments[0][0], *(point for segment in segments for point in segment[1:])]
    return Outline(f"M{verbs}Z", tuple(chain.from_iterable(points)))


def _crossings(ring: _Ring, y: float) -> list[tuple[float, int]]:
    return [
        (ax + (bx - ax) * (y - ay) / (by - ay), 1 if by > ay else -1)
        for (ax, ay), (bx, by) in pairwise([*ring, ring[0]])
        if (ay <= y) != (by <= y)
    ]


def _inside(point: Point, ring: _Ring) -> bool:
    return sum(x < point[0] for x, _ in _crossings(ring, point[1])) % 2 == 1


def _covers_the_same(whole: Outline, shapes: Sequence[tuple[Outline, bool]]) -> bool:
    box = whole.bounds()
    rings = [
        (index, flattened(segments))
        for index, (outline, _) in enumerate([*shapes, (whole, False)])
        for segments, _ in runs(outline)
    ]
    different = 0.0
    for tooth in range(_TEETH):
        y = box.y + box.height * (tooth + 0.5) / _TEETH
        found = sorted((x, n, way) for n, ring in rings for x, way in _crossings(ring, y))
        windings = [0] * (len(shapes) + 1)
        for (x, index, way), (next_x, _, _) in pairwise(found):
            windings[index] += way
            pairs = zip(windings, shapes, strict=False)
            wanted = any(turns % 2 if even_odd else turns for turns, (_, even_odd) in pairs)
            different += (next_x - x) * (wanted != bool(windings[-1]))
    return different <= _UNSEEN_SHARE * box.width * _TEETH
