"""Takes an outline and an SVG style; returns the stroke, in the terms that a scene has."""

import math
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Literal

from ludopress.printing.layout.geometry import Point
from ludopress.printing.layout.outlines import Outline, circle, joined, polygon
from ludopress.printing.layout.pictures.svg.dashes import dash_pattern, dashed
from ludopress.printing.layout.pictures.svg.regions import area
from ludopress.printing.layout.pictures.svg.shapes import flattened, runs
from ludopress.printing.layout.pictures.svg.values import Context, NeedsPixels
from ludopress.printing.layout.scene import Group, Item, Shape

_CAPS: dict[str, Literal["round", "square"]] = {"round": "round", "square": "square"}
_JOINS: dict[str, Literal["round", "bevel"]] = {"round": "round", "bevel": "bevel"}
_MOST_NUMBERS = 12_000
_SCENE_MITER_LIMIT = 4


def stroke_of(outline: Outline, context: Context) -> Shape:
    """The stroke's geometry, with no colour yet."""
    style, dash = context.style, dash_pattern(context)
    # A scene's dashes always begin at the beginning.
    if dash and (offset := context.length(style.get("stroke-dashoffset", "0")) % sum(dash)):
        outline, dash = dashed(outline, dash, offset), ()
    return Shape(
        outline,
        width=context.length(style.get("stroke-width", "1")),
        dash=dash,
        cap=_CAPS.get(style.get("stroke-linecap", ""), "butt"),
        join=_JOINS.get(style.get("stroke-linejoin", ""), "miter"),
    )


def miter_limit(context: Context) -> float:
    return context.length(context.style.get("stroke-miterlimit", "4"))


def with_miters(stroke: Shape, limit: float) -> Item:
    """A scene's miter limit is fixed, so corners that another limit would change are drawn."""
    if stroke.join != "miter" or limit == _SCENE_MITER_LIMIT or stroke.dash:
        return stroke
    corners = [(corner, _sharpness(*corner)) for corner in _corners(stroke.outline)]
    if all((sharp <= limit) == (sharp <= _SCENE_MITER_LIMIT) for _, sharp in corners):
        return stroke
    tips = joined(_joint(*corner, stroke.width / 2, "miter", limit) for corner, _ in corners)
    parts = stroke._replace(join="bevel", opacity=1.0), Shape(tips, stroke.stroke)
    return Group(parts, opacity=stroke.opacity)


def _corners(outline: Outline) -> Iterator[tuple[Point, Point, Point]]:
    """Where segments meet, with a point on each side that gives its direction."""
    for segments, closed in runs(outline):
        distinct = [[point for point, _ in groupby(segment)] for segment in segments]
        moving = [points for points in distinct if len(points) > 1]
        for first, second in pairwise([*moving, *moving[:1]] if closed else moving):
            yield first[-2], first[-1], second[1]


def _sharpness(before: Point, at: Point, after: Point) -> float:
    """The length of the corner's miter, in stroke widths."""
    (ax, ay), (bx, by) = _towards(before, at, 1), _towards(at, after, 1)
    return math.sqrt(2 / max(1 + ax * bx + ay * by, 1e-12))


def stroked_area(stroke: Shape, limit: float) -> Outline:
    """An outline that covers the stroke, for paint that a scene can only fill with."""
    outline = dashed(stroke.outline, stroke.dash, 0) if stroke.dash else stroke.outline
    if len(outline.numbers) > _MOST_NUMBERS:
        raise NeedsPixels("a gradient on a very long line")
    pieces: list[Outline] = []
    for segments, closed in runs(outline):
        points = [point for point, _ in groupby(flattened(segments))]
        corners = {segment[0] for segment in segments}
        pieces += _along(points, stroke.width / 2)
        around = [*points, *points[1:2]] if closed else points
        for before, at, after in zip(around, around[1:], around[2:], strict=False):
            join = stroke.join if at in corners else "miter"
            pieces.append(_joint(before, at, after, stroke.width / 2, join, limit))
        if len(points) == 1:
            # A line of no length is just its two caps.
            (x, y) = points[0]
            pieces += (_cap((x + side, y), (x, y), stroke) for side in (-1, 1))
        elif not closed:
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
    if join == "miter" and (sharpness := _sharpness(before, at, after)) <= limit:
        reach = outer * sharpness**2 / 2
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
