"""Takes an outline; returns where its markers, such as arrowheads, sit and which way they face."""

import math
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from ludopress.printing.layout.geometry import IDENTITY, Box, Matrix, Point, placement
from ludopress.printing.layout.outlines import Outline
from ludopress.printing.layout.pictures.svg.shapes import runs
from ludopress.printing.layout.pictures.svg.values import Context, numbers, view_box, viewing


class Site(NamedTuple):
    kind: str
    """``marker-start``, ``marker-mid`` or ``marker-end``."""
    point: Point
    angle: float


def sites(outline: Outline) -> Iterator[Site]:
    corners: list[tuple[Point, float]] = []
    for segments, closed in runs(outline):
        leaving = [_heading(segment) for segment in segments]
        arriving = [_heading(segment[::-1]) + 180 for segment in segments]
        into = [arriving[-1] if closed else leaving[0], *arriving]
        out = [*leaving, leaving[0] if closed else arriving[-1]]
        points = [segments[0][0], *(segment[-1] for segment in segments)]
        for point, first, second in zip(points, into, out, strict=True):
            corners.append((point, first + math.remainder(second - first, 360) / 2))
    for index, corner in enumerate(corners):
        kind = "start" if index == 0 else "end" if index == len(corners) - 1 else "mid"
        yield Site(f"marker-{kind}", *corner)


def _heading(segment: list[Point]) -> float:
    x, y = segment[0]
    to_x, to_y = next((point for point in segment if point != segment[0]), segment[0])
    return math.degrees(math.atan2(to_y - y, to_x - x))


def frame(marker: Element, context: Context) -> tuple[Box, Matrix]:
    """The marker's own little page, and the transform from its content to that page."""
    size = (context.get(marker, name, "3") for name in ("markerWidth", "markerHeight"))
    page = Box(0, 0, *size)
    view = view_box(marker)
    return page, viewing(view, page, marker) if view else IDENTITY


def placing(marker: Element, site: Site, context: Context) -> Matrix:
    """The transform from the marker's page to the site."""
    orient = marker.get("orient", "0")
    if orient.startswith("auto"):
        angle = site.angle + 180 * (orient != "auto" and site.kind == "marker-start")
    else:
        angle = sum(numbers(orient))
    scale = 1.0
    if marker.get("markerUnits") != "userSpaceOnUse":
        scale = context.length(context.style.get("stroke-width", "1"))
    x, y = frame(marker, context)[1].apply(context.get(marker, "refX"), context.get(marker, "refY"))
    return placement(-x, -y).then(placement(*site.point, scale=scale, angle=angle))
