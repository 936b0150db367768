"""Takes an outline and an SVG style; returns the stroke, in the terms that a scene has."""

import math
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Literal

from ludopress.layout.geometry import Point
from ludopress.layout.outlines import Outline, circle, joined, polygon
from ludopress.layout.pictures.svg.regions import area
from ludopress.layout.pictures.svg.shapes import flattened, runs
from ludopress.layout.pictures.svg.values import Context, NeedsPixels
from ludopress.layout.scene import Shape

_CAPS: dict[str, Literal["round", "square"]] = {"round": "round", "square": "square"}
_JOINS: dict[str, Literal["round", "bevel"]] = {"round": "round", "bevel": "bevel"}
_MOST_SEGMENTS = 2000


def stroke_of(outline: Outline, context: Context) -> Shape:
    """The stroke's geometry, with no colour yet."""
    style = context.style
    return Shape(
        outline,
        width=context.length(style.get("stroke-width", "1")),
        dash=_dashes(context),
        cap=_CAPS.get(style.get("stroke-linecap", ""), "butt"),
        join=_JOINS.get(style.get("stroke-linejoin", ""), "miter"),
    )


def miter_limit(context: Context) -> float:
    return context.length(context.style.get("stroke-miterlimit", "4"))


def _dashes(context: Context) -> tuple[float, ...]:
    """The dashes and gaps, turned so that they begin where the offset says."""
    text = context.style.get("stroke-dasharray", "none")
    lengths = [] if text == "none" else context.lengths(text)
    if not sum(lengths) or min(lengths) < 0:
        return ()
    lengths *= 1 + len(lengths) % 2
    offset = context.length(context.style.get("stroke-dashoffset", "0")) % sum(lengths)
    if not offset:
        return tuple(lengths)
    index = 0
    while index < len(lengths) - 1 and offset >= lengths[index]:
        offset -= lengths[index]
        index += 1
    turned = (lengths[index] - offset, *lengths[index + 1 :], *lengths[:index], offset)
    if index % 2 == 0:
        return (*turned, 0.0)
    if context.style.get("stroke-linecap") in _CAPS:
        # The empty dash that has to come first would print as a dot.
        raise NeedsPixels("capped dashes that begin in a gap")
    return (0.0, *turned)


def stroked_area(stroke: Shape, limit: float) -> Outline:
    """An outline that covers the stroke, for paint that a scene can only fill with."""
    if stroke.dash or len(stroke.outline.verbs) > _MOST_SEGMENTS:
        raise NeedsPixels("a gradient on a dashed or very long line")
    pieces: list[Outline] = []
    for segments, closed in runs(stroke.outline):
        points = [point for point, _ in groupby(flattened(segments))]
        corners = {segment[0] for segment in segments}
        pieces += _along(points, stroke.width / 2)
        around = [*points, *points[1:2]] if closed else points
        for before, at, after in zip(around, around[1:], around[2:], strict=False):
            join = stroke.join if at in corners else "miter"
            pieces.append(_joint(before, at, after, stroke.width / 2, join, limit))
        if not closed and len(points) > 1:
            pieces += (_cap(points[1], points[0], stroke), _cap(points[-2], points[-1], stroke))
    return joined(pieces)


def _along(points: list[Point], half: float) -> Iterator[Outline]:
    for start, end in pairwise(points):
        dx, dy = _towards(start, end, half)
        sides = ((start, 1), (end, 1), (end, -1), (start, -1))
        yield _clockwise(*((x + dy * side, y - dx * side) for (x, y), side in sides))


def _joint(before: Point, at: Point, after: Point, half: float, join: str, limit: float) -> Outline:
    if join == "round":
        return circle(*at, half)
    (ax, ay), (bx, by), (x, y) = _towards(before, at, 1), _towards(at, after, 1), at
    outer = math.copysign(half, ax * by - ay * bx)
    corners = [at, (x + ay * outer, y - ax * outer), (x + by * outer, y - bx * outer)]
    straightness = 1 + ax * bx + ay * by
    if join == "miter" and straightness * limit**2 >= 2:
        reach = outer / straightness
        corners.insert(2, (x + (ay + by) * reach, y - (ax + bx) * reach))
    return _clockwise(*corners)


def _cap(inner: Point, end: Point, stroke: Shape) -> Outline:
    half = stroke.width / 2
    if stroke.cap == "square":
        dx, dy = _towards(inner, end, half)
        return joined(_along([end, (end[0] + dx, end[1] + dy)], half))
    return circle(*end, half) if stroke.cap == "round" else Outline()


def _towards(start: Point, end: Point, length: float) -> Point:
    scale = length / math.dist(start, end)
    return (end[0] - start[0]) * scale, (end[1] - start[1]) * scale


def _clockwise(*corners: Point) -> Outline:
    # Pieces that all turn one way add up where they overlap.
    return polygon(*(corners if area(list(corners)) > 0 else corners[::-1]))
