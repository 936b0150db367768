"""Takes a picture and a box; returns the picture scaled into the box."""

from functools import lru_cache
from math import hypot

from ludopress.printing.layout.geometry import Box, placement
from ludopress.printing.layout.outlines import rect
from ludopress.printing.layout.scene import Group, Item, Page, Scene, Shape, Shared, Text, place
from ludopress.printing.layout.text.fonts import Font
from ludopress.spec.measures import POINT

SMALLEST_TYPE = 6.0


def fitted(
    picture: Page,
    box: Box,
    *,
    crop: bool = False,
    corner: float = 0,
    type_from: float = SMALLEST_TYPE,
) -> Group:
    """Centred in the box, and whole, or with ``crop`` filling it.

    Type that ends up under ``type_from`` points is only part of the picture. It is drawn as
    shapes, so that a search of the file does not find it.
    """
    scale = (max if crop else min)(box.width / picture.width, box.height / picture.height)
    width, height = picture.width * scale, picture.height * scale
    shown = Box(box.centre[0] - width / 2, box.centre[1] - height / 2, width, height)
    scene = outlined(picture.scene, type_from * POINT / scale, {})
    art = place(scene, shown.x, shown.y, scale=scale)
    return Group([art], clip=rect(*(box if crop else shown), corner))


def outlined(scene: Scene, below: float, done: dict[tuple[Shared, float], Shared]) -> list[Item]:
    """With type under ``below`` millimetres as shapes. ``done`` keeps what was shared, shared."""
    items: list[Item] = []
    for item in scene:
        if isinstance(item, Group):
            scale = hypot(item.transform.c, item.transform.d) or 1
            items.append(item._replace(items=outlined(item.items, below / scale, done)))
        elif isinstance(item, Shared) and _has_text(item):
            key = item, round(below, 6)
            if key not in done:
                done[key] = Shared(outlined(item.items, below, done))
            items.append(done[key])
        elif isinstance(item, Text) and item.size < below - 1e-9:
            items += _letters(item)
        else:
            items.append(item)
    return items


def _has_text(item: Item) -> bool:
    if isinstance(item, Group | Shared):
        return any(map(_has_text, item.items))
    return isinstance(item, Text)


def _letters(text: Text) -> list[Item]:
    font, em = text.words[0].font, text.size
    halo = [text.halo()] if text.stroke else []
    letters = (
        Group([art], placement(text.x + x * em, text.y + y * em, scale=em))
        for glyph, x, y in text.glyphs()
        if (art := _glyph(font, glyph, text.colour))
    )
    return [*halo, *letters]


@lru_cache(maxsize=8192)
def _glyph(font: Font, glyph: int, colour: str) -> Shared | None:
    outline = font.outline(glyph)
    return Shared([Shape(outline, colour)]) if outline.verbs else None
