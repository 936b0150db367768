"""Embeds the glyphs that a file uses, copied into a small TrueType font of their own.

Copying outlines treats every source alike: TrueType, CFF, variable, or slanted by HarfBuzz. Each
pair of a glyph and its text gets a code, so a search finds ligatures and joined letters.
"""

import hashlib
import io
from itertools import islice

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import OPTIMIZE_FONT_SPEED

from ludopress.exporters.pdf.objects import Objects
from ludopress.layout.text.fonts import Font
from ludopress.layout.text.shaping import Glyph, Word

_EPOCH = 3029529600
"""A fixed date for the font's header (1 January 2000), so that equal input gives equal bytes."""


class EmbeddedFont(dict[Word, str]):
    """Maps each word to its part of a TJ array, encoding it on first use."""

    def __init__(self, font: Font, objects: Objects) -> None:
        self._font = font
        self._objects = objects
        self._codes: dict[tuple[int, str], int] = {}
        self._glyphs: dict[Glyph, str] = {}
        self.reference, self._entries = objects.reserved()

    def __missing__(self, word: Word) -> str:
        parts = [self._glyphs.get(glyph) or self._encoded(glyph) for glyph in word.glyphs]
        self[word] = encoded = "".join(parts).replace("> <", "")
        return encoded

    def _encoded(self, glyph: Glyph) -> str:
        code = self._codes.setdefault((glyph.id, glyph.text), len(self._codes) + 1)
        before = round(-1000 * glyph.dx)
        after = self._width(glyph.id) - round(1000 * glyph.advance) - before
        shown = f"{before or ''}<{code:04x}>{after or ''} "
        self._glyphs[glyph] = f"]TJ {-glyph.dy:.4f} Ts[{shown}]TJ 0 Ts[" if glyph.dy else shown
        return self._glyphs[glyph]

    def embed(self) -> None:
        objects, program = self._objects, self._program()
        tag = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(program).digest()[:6])
        name = f"/{tag}+{self._font.name}"
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": 4,
            "FontBBox": "[-1000 -500 2000 1200]",
            "ItalicAngle": 0,
            "Ascent": 800,
            "Descent": -200,
            "CapHeight": round(1000 * self._font.cap_height),
            "StemV": 80,
            "FontFile2": objects.stream({"Length1": len(program)}, program),
        }
        glyphs = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": name,
            "CIDSystemInfo": "<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>",
            "CIDToGIDMap": "/Identity",
            "FontDescriptor": objects.dictionary(descriptor),
            "W": f"[1[{' '.join(str(self._width(glyph)) for glyph, _ in self._codes)}]]",
        }
        self._entries.update(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=name,
            Encoding="/Identity-H",
            DescendantFonts=f"[{objects.dictionary(glyphs)}]",
            ToUnicode=objects.stream({}, self._text_map()),
        )

    def _width(self, glyph: int) -> int:
        return round(1000 * self._font.advance(glyph))

    def _program(self) -> bytes:
        font = self._font
        outlines = {".notdef": TTGlyphPen(None).glyph()}
        metrics = {".notdef": (0, 0)}
        for (glyph, _), code in self._codes.items():
            pen = TTGlyphPen(None)
            font.shaper.draw_glyph_with_pen(glyph, Cu2QuPen(pen, font.units / 2000))
            outlines[f"g{code}"] = outline = pen.glyph()
            outline.recalcBounds(None)
            metrics[f"g{code}"] = max(0, font.shaper.get_glyph_h_advance(glyph)), outline.xMin
        builder = FontBuilder(font.units, isTTF=True)
        builder.font.cfg[OPTIMIZE_FONT_SPEED] = True  # the stream is compressed anyway
        builder.updateHead(created=_EPOCH, modified=_EPOCH)
        builder.setupGlyphOrder(list(outlines))
        builder.setupCharacterMap({})
        builder.setupGlyf(outlines)
        builder.setupHorizontalMetrics(metrics)
        builder.setupHorizontalHeader(ascent=font.units * 4 // 5, descent=-font.units // 5)
        builder.setupPost(keepGlyphNames=False)
        program = io.BytesIO()
        builder.save(program)
        return program.getvalue()

    def _text_map(self) -> str:
        # A code that maps to nothing is extracted as rubbish, so it maps to a zero-width space.
        pairs = (
            f"<{code:04x}><{(text or chr(0x200B)).encode('utf-16-be').hex()}>"
            for (_, text), code in self._codes.items()
        )
        lines = [
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo <</Registry(Adobe)/Ordering(UCS)/Supplement 0>> def",
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
            "1 begincodespacerange\n<0000> <ffff>\nendcodespacerange",
        ]
        while block := list(islice(pairs, 100)):  # the format allows a hundred at a time
            lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
        lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
        return "\n".join(lines)
