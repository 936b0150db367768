"""Takes an SVG gradient and the outline that it paints; returns the scene's paint."""

import math
from xml.etree.ElementTree import Element

from ludopress.printing.layout.geometry import Box, Matrix, Point
from ludopress.printing.layout.outlines import Outline
from ludopress.printing.layout.pictures.svg.shapes import exact_bounds
from ludopress.printing.layout.pictures.svg.values import (
    UNIT_SQUARE,
    Context,
    NeedsPixels,
    fraction,
    onto,
    plain_transform,
)
from ludopress.printing.layout.scene import Gradient, Stop

Paint = tuple[str | Gradient | None, float]
"""A colour, a gradient or nothing, and its opacity."""

NO_PAINT: Paint = (None, 0.0)
_MOST_REPEATS = 100


def with_templates(gradient: Element, ids: dict[str, Element]) -> Element:
    """The gradient with the attributes and stops that it takes from others by ``href``."""
    template = ids.get(gradient.get("href", "#")[1:])
    if template is None or not template.tag.endswith("Gradient"):
        return gradient
    template = with_templates(template, ids)
    merged = Element(gradient.tag, template.attrib | gradient.attrib)
    merged.extend(gradient.findall("stop") or template)
    return merged


def gradient_paint(element: Element, outline: Outline, context: Context, reach: float) -> Paint:
    """``reach`` is how far beyond the outline the paint goes."""
    stops = _stops(element, context.within(element))
    if not stops:
        return NO_PAINT
    matrix = plain_transform(element, "gradientTransform")
    if element.get("gradientUnits") != "userSpaceOnUse":
        matrix, context = matrix.then(onto(exact_bounds(outline))), UNIT_SQUARE
    if not matrix.a * matrix.d - matrix.b * matrix.c:
        return NO_PAINT
    if element.tag == "linearGradient":
        start = context.get(element, "x1"), context.get(element, "y1")
        end = context.get(element, "x2", "100%"), context.get(element, "y2")
        gradient = Gradient(start, end, stops, None, matrix)
        flat = start == end
    else:
        gradient = _radial(element, context, stops)._replace(transform=matrix)
        flat = (gradient.radius or 0) <= 0
    if flat or len({stop[1:] for stop in stops}) == 1:
        return stops[-1].colour, stops[-1].opacity
    if (spread := element.get("spreadMethod")) in ("repeat", "reflect"):
        gradient = _repeated(gradient, outline.bounds().grown(reach), spread == "reflect")
    elif _jumps_at_an_end(gradient, outline.bounds().grown(reach)):
        raise NeedsPixels("a gradient with two colours at one end")
    return gradient, 1.0


def _stops(element: Element, context: Context) -> tuple[Stop, ...]:
    """In order, from 0 to 1."""
    stops: list[Stop] = []
    for stop in element.findall("stop"):
        colour, alpha = context.within(stop).colour(stop.get("stop-color", "black"))
        offset = max(fraction(stop.get("offset"), 0), stops[-1].offset if stops else 0)
        stops.append(Stop(offset, colour, alpha * fraction(stop.get("stop-opacity"))))
    if stops and stops[0].offset > 0:
        stops.insert(0, stops[0]._replace(offset=0.0))
    if stops and stops[-1].offset < 1:
        stops.append(stops[-1]._replace(offset=1.0))
    return tuple(stops)


def _radial(element: Element, context: Context, stops: tuple[Stop, ...]) -> Gradient:
    centre = context.get(element, "cx", "50%"), context.get(element, "cy", "50%")
    focus = context.get(element, "fx", str(centre[0])), context.get(element, "fy", str(centre[1]))
    radius, inner = context.get(element, "r", "50%"), context.get(element, "fr")
    if inner > 0:
        if focus != centre or inner >= radius or element.get("spreadMethod", "pad") != "pad":
            raise NeedsPixels("a gradient between two circles")
        share = inner / radius
        moved = (stop._replace(offset=share + stop.offset * (1 - share)) for stop in stops)
        stops = (stops[0], *moved)
    return Gradient(focus, centre, stops, radius)


def _repeated(gradient: Gradient, box: Box, reflect: bool) -> Gradient:
    """A longer gradient, with its stops written out as often as it takes to cover the box."""
    positions = _positions(gradient, box)
    first = 0 if gradient.radius else math.floor(min(positions))
    last = max(first + 1, math.ceil(max(positions)))
    if last - first > _MOST_REPEATS:
        raise NeedsPixels(f"a gradient that repeats over {_MOST_REPEATS} times")
    mirrored = [stop._replace(offset=1 - stop.offset) for stop in gradient.stops[::-1]]
    stops = tuple(
        stop._replace(offset=(turn - first + stop.offset) / (last - first))
        for turn in range(first, last)
        for stop in (mirrored if reflect and turn % 2 else gradient.stops)
    )
    (x, y), (end_x, end_y) = gradient.start, gradient.end
    start, end = ((x + (end_x - x) * n, y + (end_y - y) * n) for n in (first, last))
    radius = gradient.radius * last if gradient.radius else None
    return Gradient(start, end, stops, radius, gradient.transform)


def _jumps_at_an_end(gradient: Gradient, box: Box) -> bool:
    """Whether the box shows a stop that has no room before an end, which a PDF would lose."""
    stops = gradient.stops
    inner_first = [stop for stop in stops if stop.offset == 0][-1]
    inner_last = next(stop for stop in stops if stop.offset == 1)
    return (inner_first != stops[0] and min(_positions(gradient, box)) < -1e-6) or (
        inner_last != stops[-1] and max(_positions(gradient, box)) > 1 + 1e-6
    )


def _positions(gradient: Gradient, box: Box) -> list[float]:
    corners = [(x, y) for x in (box.x, box.right) for y in (box.y, box.bottom)]
    return [_position(gradient, _undone(gradient.transform, *point)) for point in corners]


def _position(gradient: Gradient, point: Point) -> float:
    """How far along the gradient a point lies; for a radial one, no less than that."""
    (x, y), (end_x, end_y) = gradient.start, gradient.end
    length = math.dist(gradient.start, gradient.end)
    if gradient.radius:
        return math.dist(point, gradient.start) / max(gradient.radius - length, 1e-9)
    return ((point[0] - x) * (end_x - x) + (point[1] - y) * (end_y - y)) / length**2


def _undone(matrix: Matrix, x: float, y: float) -> Point:
    a, b, c, d, e, f = matrix
    area = a * d - b * c
    return (d * (x - e) - c * (y - f)) / area, (a * (y - f) - b * (x - e)) / area
