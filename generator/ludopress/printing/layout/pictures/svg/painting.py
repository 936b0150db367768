"""Takes an outline and the style that it inherits; returns the shapes that fill and stroke it."""

from xml.etree.ElementTree import Element

from ludopress.printing.layout.outlines import Outline
from ludopress.printing.layout.pictures.svg.gradients import (
    NO_PAINT,
    Paint,
    gradient_paint,
    with_templates,
)
from ludopress.printing.layout.pictures.svg.strokes import (
    miter_limit,
    stroke_of,
    stroked_area,
    with_miters,
)
from ludopress.printing.layout.pictures.svg.values import Context, NeedsPixels, fraction, referred
from ludopress.printing.layout.scene import Item, Shape


def painted(outline: Outline, context: Context, ids: dict[str, Element]) -> list[Item]:
    fills, strokes = _fill(outline, context, ids), _stroke(outline, context, ids)
    order = [*context.style.get("paint-order", "").split(), "fill", "stroke"]
    if order.index("stroke") < order.index("fill"):
        return strokes + fills
    match fills, strokes:
        case [Shape(opacity=1) as fill], [Shape(opacity=1, fill=None) as stroke] if (
            stroke.outline is outline
        ):
            return [stroke._replace(fill=fill.fill, even_odd=fill.even_odd)]
    return fills + strokes


def _fill(outline: Outline, context: Context, ids: dict[str, Element]) -> list[Item]:
    paint, opacity = _paint("fill", outline, context, ids, 0)
    # A PDF reader draws a hairline where it is asked to fill a line.
    if not opacity or outline.verbs == "ML":
        return []
    even_odd = context.style.get("fill-rule") == "evenodd"
    return [Shape(outline, paint, opacity=opacity, even_odd=even_odd)]


def _stroke(outline: Outline, context: Context, ids: dict[str, Element]) -> list[Item]:
    if context.style.get("stroke", "none") == "none":
        return []
    stroke, limit = stroke_of(outline, context), miter_limit(context)
    paint, opacity = _paint("stroke", outline, context, ids, stroke.width * 2)
    if not opacity or stroke.width <= 0:
        return []
    if isinstance(paint, str):
        return [with_miters(stroke._replace(stroke=paint, opacity=opacity), limit)]
    return [Shape(stroked_area(stroke, limit), paint, opacity=opacity)]


def _paint(
    name: str, outline: Outline, context: Context, ids: dict[str, Element], reach: float
) -> Paint:
    text = context.style.get(name, "black")
    target, fallback = referred(context.style.get(text, text) if "context-" in text else text)
    server = ids.get(target) if target else None
    paint = NO_PAINT
    if server is not None and server.tag == "pattern":
        raise NeedsPixels("a pattern")
    if server is not None and server.tag.endswith("Gradient"):
        paint = gradient_paint(with_templates(server, ids), outline, context, reach)
    elif fallback.lower() not in ("", "none"):
        paint = context.colour(fallback)
    return paint[0], paint[1] * fraction(context.style.get(f"{name}-opacity"))
