"""Takes an SVG element's items; returns them inside its clip and its mask."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from ludopress.printing.layout.colours import WHITE
from ludopress.printing.layout.geometry import IDENTITY, Matrix
from ludopress.printing.layout.outlines import Outline, rect
from ludopress.printing.layout.pictures.svg.regions import union
from ludopress.printing.layout.pictures.svg.shapes import SHAPES, outline_of, scene_bounds
from ludopress.printing.layout.pictures.svg.values import (
    UNIT_SQUARE,
    Context,
    NeedsPixels,
    onto,
    plain_transform,
    referred,
)
from ludopress.printing.layout.scene import Group, Item, Scene, Shape


def target(element: Element, name: str, ids: dict[str, Element]) -> Element | None:
    """The element that an attribute names. As in browsers, a name that leads nowhere is ignored."""
    found, rest = referred(element.get(name, "none"))
    if found is None and rest.strip() not in ("none", "inherit", ""):
        raise NeedsPixels(f"a CSS {name}")
    return ids.get(found) if found else None


def cut(items: list[Item], outline: Outline) -> list[Item]:
    return [Group(tuple(items), clip=outline)] if items and outline.verbs else []


def clipped(
    items: list[Item], element: Element, context: Context, ids: dict[str, Element]
) -> list[Item]:
    clip = target(element, "clip-path", ids)
    if clip is None or clip.tag != "clipPath":
        return items
    matrix = plain_transform(clip)
    if clip.get("clipPathUnits") == "objectBoundingBox":
        matrix = onto(scene_bounds(items)).then(matrix)
    inner = context._replace(style={}).within(clip)
    shapes = [shape for child in clip for shape in _clip_shapes(child, inner, matrix, ids)]
    return clipped(cut(items, union(shapes)), clip, context, ids) if shapes else []


def _clip_shapes(
    element: Element, context: Context, outer: Matrix, ids: dict[str, Element]
) -> Iterator[tuple[Outline, bool]]:
    context = context.within(element)
    if element.get("display") == "none" or context.style.get("visibility") == "hidden":
        return
    if element.tag == "text" or target(element, "clip-path", ids) is not None:
        raise NeedsPixels("a clip made of text or of clipped shapes")
    matrix = plain_transform(element).then(outer)
    if element.tag in SHAPES:
        outline = outline_of(element, context).transformed(matrix)
        yield outline, context.style.get("clip-rule") == "evenodd"
    elif element.tag == "use" and (used := ids.get(element.get("href", "#")[1:])) is not None:
        moved = Matrix(e=context.get(element, "x"), f=context.get(element, "y"))
        yield from _clip_shapes(used, context, moved.then(matrix), ids)


def masked(items: list[Item], mask: Element, content: Scene, context: Context) -> list[Item]:
    """A mask of solid white shapes, which design tools often write, is no more than a clip."""
    bounds = onto(scene_bounds(items))
    in_fractions = mask.get("maskUnits") != "userSpaceOnUse"
    margins = {"x": "-10%", "y": "-10%", "width": "120%", "height": "120%"}
    measure = UNIT_SQUARE if in_fractions else context
    region = rect(*(measure.get(mask, *pair) for pair in margins.items()))
    matrix = bounds if mask.get("maskContentUnits") == "objectBoundingBox" else IDENTITY
    if "mask" in mask.attrib:
        raise NeedsPixels("a mask")
    shapes = list(_solid_shapes(content, matrix, any_colour=mask.get("mask-type") == "alpha"))
    return cut(cut(items, union(shapes)), region.transformed(bounds) if in_fractions else region)


def _solid_shapes(scene: Scene, at: Matrix, *, any_colour: bool) -> Iterator[tuple[Outline, bool]]:
    for item in scene:
        if isinstance(item, Group) and item.clip is None and item.opacity == 1:
            yield from _solid_shapes(item.items, item.transform.then(at), any_colour=any_colour)
        elif (
            isinstance(item, Shape)
            and (item.opacity, item.stroke) == (1, None)
            and (isinstance(item.fill, str) if any_colour else item.fill == WHITE)
        ):
            yield item.outline.transformed(at), item.even_odd
        else:
            raise NeedsPixels("a mask")
