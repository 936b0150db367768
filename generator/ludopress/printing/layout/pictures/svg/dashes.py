"""Reads a stroke's dashes, and cuts an outline into them where a scene's own will not do."""

import math
from collections.abc import Iterator
from itertools import cycle, pairwise

from ludopress.printing.layout.geometry import Point
from ludopress.printing.layout.outlines import Outline, joined, line
from ludopress.printing.layout.pictures.svg.shapes import flattened, runs
from ludopress.printing.layout.pictures.svg.values import Context, NeedsPixels

_MOST_DASHES = 2000


def dash_pattern(context: Context) -> tuple[float, ...]:
    """The lengths of dashes and gaps, in pairs."""
    text = context.style.get("stroke-dasharray", "none")
    lengths = [] if text == "none" else context.lengths(text)
    if not sum(lengths) or min(lengths) < 0:
        return ()
    return tuple(lengths * (1 + len(lengths) % 2))


def dashed(outline: Outline, pattern: tuple[float, ...], offset: float) -> Outline:
    """Each dash as a line of its own."""
    lines = [flattened(segments) for segments, _ in runs(outline)]
    length = sum(math.dist(*step) for points in lines for step in pairwise(points))
    if length / sum(pattern) * len(pattern) / 2 > _MOST_DASHES:
        raise NeedsPixels(f"a line of over {_MOST_DASHES:,} dashes")
    return joined(line(*dash) for points in lines for dash in _dashes(points, pattern, offset))


def _dashes(
    points: list[Point], pattern: tuple[float, ...], offset: float
) -> Iterator[list[Point]]:
    parts = cycle(enumerate(pattern))
    index, left = next(parts)
    left -= offset % sum(pattern)
    while left < 0:
        index, length = next(parts)
        left += length
    dash = [points[0]]
    for (x, y), end in pairwise(points):
        step, gone = math.dist((x, y), end), 0.0
        while left < step - gone:
            gone += left
            cut = x + (end[0] - x) * gone / step, y + (end[1] - y) * gone / step
            if index % 2 == 0:
                yield [*dash, cut]
            dash = [cut]
            index, left = next(parts)
        left -= step - gone
        dash.append(end)
    if index % 2 == 0:
        yield dash
