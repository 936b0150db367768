"""Takes an SVG shape or path; returns its outline. Also measures and flattens outlines."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from fontTools.misc.bezierTools import calcCubicBounds, cubicPointAtT

from ludopress.printing.layout import outlines
from ludopress.printing.layout.geometry import Box, Matrix, Point
from ludopress.printing.layout.outlines import Outline
from ludopress.printing.layout.pictures.svg.values import LARGEST, Context, numbers, unreadable
from ludopress.printing.layout.scene import Picture, Scene, Shape, walk

SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
DRAWN = {*SHAPES, "g", "a", "switch", "svg", "use", "image", "text"}
_STEPS_A_CURVE = 16


def outline_of(element: Element, context: Context) -> Outline:
    def get(name: str) -> float:
        return context.get(element, name)

    match element.tag:
        case "path":
            return _path(element.get("d", ""))
        case "rect":
            return _rect(context.box(element), *_radii(element, context))
        case "circle" | "ellipse":
            rx, ry = (get("r"), get("r")) if element.tag == "circle" else _radii(element, context)
            return outlines.ellipse(get("cx"), get("cy"), rx, ry) if min(rx, ry) > 0 else Outline()
        case "line":
            return outlines.line((get("x1"), get("y1")), (get("x2"), get("y2")))
    values = numbers(element.get("points", ""))
    points = list(zip(values[::2], values[1::2], strict=False))
    if len(points) < 2:
        return Outline()
    return outlines.polygon(*points) if element.tag == "polygon" else outlines.line(*points)


def _path(data: str) -> Outline:
    if data.strip() in ("", "none"):
        return Outline()
    # SVG lets a path go on after it closes, from the same point; our outlines need the move.
    explicit = re.sub(r"[zZ](?:[\s,]*[zZ])*", "z", data)
    explicit = re.sub(r"z(?=[\s,]*[LHVCSQTAlhvcsqta])", "zm0 0", explicit)
    try:
        outline = outlines.path(explicit)
    except ValueError:
        raise unreadable(data) from None
    if outline.verbs[:1] != "M" or not all(abs(value) <= LARGEST for value in outline.numbers):
        raise unreadable(data)
    return outline


def _radii(element: Element, context: Context) -> Point:
    rx, ry = context.get(element, "rx", "-1"), context.get(element, "ry", "-1")
    return (rx if rx >= 0 else ry), (ry if ry >= 0 else rx)


def _rect(box: Box, rx: float, ry: float) -> Outline:
    if box.width <= 0 or box.height <= 0:
        return Outline()
    rx, ry = min(rx, box.width / 2), min(ry, box.height / 2)
    if min(rx, ry) <= 0:
        return outlines.rect(*box)
    round_cornered = outlines.rect(0, 0, box.width / rx, box.height / ry, 1)
    return round_cornered.transformed(Matrix(rx, 0, 0, ry, box.x, box.y))


def runs(outline: Outline) -> Iterator[tuple[list[list[Point]], bool]]:
    """Each subpath's segments, and whether it is closed. A segment is its 2 or 4 points."""
    segments: list[list[Point]] = []
    start = here = (0.0, 0.0)
    for verb, values in outline.segments():
        points = list(zip(values[::2], values[1::2], strict=True))
        if verb in "LC":
            segments.append([here, *points])
            here = points[-1]
            continue
        if verb == "Z" and here != start:
            segments.append([here, start])
        if segments:
            yield segments, verb == "Z"
        segments = []
        start = here = points[0] if points else start
    if segments:
        yield segments, False


def flattened(segments: list[list[Point]]) -> list[Point]:
    points = [segments[0][0]]
    for segment in segments:
        if len(segment) == 4:
            steps = range(1, _STEPS_A_CURVE)
            points += (cubicPointAtT(*segment, step / _STEPS_A_CURVE) for step in steps)
        points.append(segment[-1])
    return points


def exact_bounds(outline: Outline) -> Box:
    """The box around the curves themselves, which is what SVG's fractions refer to."""
    corners: list[float] = []
    for segments, _ in runs(outline):
        for one in segments:
            corners += calcCubicBounds(*one) if len(one) == 4 else (*one[0], *one[1])
    return Outline("", tuple(corners)).bounds()


def scene_bounds(scene: Scene) -> Box:
    parts = (
        (outlines.rect(*item.box) if isinstance(item, Picture) else item.outline).transformed(at)
        for item, at in walk(scene)
        if isinstance(item, Shape | Picture)
    )
    return exact_bounds(outlines.joined(parts))
