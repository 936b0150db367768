"""Takes a font and some of its glyphs; returns a small TrueType font that holds only those.

Copying outlines treats every source alike: TrueType, CFF, variable, or slanted by HarfBuzz.
"""

import io
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables._g_l_y_f import Glyph

from ludopress.printing.layout.text.fonts import Font

_EPOCH = 3029529600
"""A fixed date for the font's header (1 January 2000), so that equal input gives equal bytes."""


class _Compiled(NamedTuple):
    data: bytes = b""
    advance: int = 0
    left: int = 0
    bottom: int = 0
    right: int = 0
    top: int = 0
    points: int = 0
    contours: int = 0


def font_program(font: Font, glyphs: Iterable[int]) -> bytes:
    """The glyphs are numbered from 1, in the order given."""
    copies = [_Compiled(), *(_compiled(font, glyph) for glyph in glyphs)]
    named = {f"g{number}" if number else ".notdef": copy for number, copy in enumerate(copies)}
    _, advances, lefts, bottoms, rights, tops, points, contours = zip(*copies, strict=True)

    builder = FontBuilder(font.units, isTTF=True)
    # Or fontTools would take each glyph apart again, to find the extremes that are given here.
    builder.font.recalcBBoxes = False
    builder.updateHead(created=_EPOCH, modified=_EPOCH)
    builder.updateHead(xMin=min(lefts), yMin=min(bottoms), xMax=max(rights), yMax=max(tops))
    builder.setupGlyphOrder(list(named))
    builder.setupCharacterMap({})
    builder.font["loca"] = newTable("loca")
    builder.font["glyf"] = outlines = newTable("glyf")
    outlines.glyphs = {name: Glyph(copy.data) for name, copy in named.items()}
    outlines.glyphOrder = list(named)
    limits = builder.font["maxp"]
    limits.maxPoints, limits.maxContours = max(points), max(contours)
    builder.setupHorizontalMetrics({name: (c.advance, c.left) for name, c in named.items()})
    builder.setupHorizontalHeader(
        ascent=font.units * 4 // 5,
        descent=-font.units // 5,
        advanceWidthMax=max(advances),
        minLeftSideBearing=min(lefts),
        minRightSideBearing=min(copy.advance - copy.right for copy in copies),
        xMaxExtent=max(rights),
    )
    builder.setupPost(keepGlyphNames=False)
    program = io.BytesIO()
    builder.save(program)
    return program.getvalue()


@lru_cache(maxsize=8192)
def _compiled(font: Font, number: int) -> _Compiled:
    """Remembered, as each part of a long file embeds much the same glyphs."""
    pen = TTGlyphPen(None)
    font.shaper.draw_glyph_with_pen(number, Cu2QuPen(pen, font.units / 2000))
    glyph = pen.glyph()
    glyph.recalcBounds(None)
    return _Compiled(
        # Not made as small as it could be, since the stream is compressed anyway.
        glyph.compile(None, recalcBBoxes=False, optimizeSize=False),
        max(0, font.shaper.get_glyph_h_advance(number)),
        *(glyph.xMin, glyph.yMin, glyph.xMax, glyph.yMax),
        *(len(glyph.coordinates), len(glyph.endPtsOfContours)),
    )
