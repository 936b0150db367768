"""Takes placed text; returns the box that its letters cover."""

from functools import lru_cache

from ludopress.printing.layout.geometry import Box, Matrix, placement
from ludopress.printing.layout.outlines import Outline, rect
from ludopress.printing.layout.scene import Text
from ludopress.printing.layout.text.fonts import Font


def inked_box(text: Text, matrix: Matrix) -> Box | None:
    """None for text that is all spaces."""
    font = text.words[0].font
    corners: list[float] = []
    for glyph, x, y in text.glyphs():
        if box := _glyph_box(font, glyph):
            corners += (x + box.x, y + box.y, x + box.right, y + box.bottom)
    if not corners:
        return None
    in_ems = Outline(numbers=tuple(corners)).bounds()
    to_page = placement(text.x, text.y, scale=text.size).then(matrix)
    return rect(*in_ems).transformed(to_page).bounds()


@lru_cache(maxsize=8192)
def _glyph_box(font: Font, glyph: int) -> Box | None:
    outline = font.outline(glyph)
    return outline.bounds() if outline.verbs else None
