"""Embeds the glyphs that a file uses, copied into a small TrueType font of their own.

Each pair of a glyph and its text gets a code, so a search finds ligatures and joined letters.
"""

import hashlib
from functools import cache
from itertools import islice

from ludopress.printing.formats.pdf.objects import Objects
from ludopress.printing.formats.pdf.truetype import font_program
from ludopress.printing.layout.text.fonts import Font
from ludopress.printing.layout.text.shaping import Glyph, Word

SEAM = ") ("
"""Between two strings with no kerning, which can then be one."""
_BYTES = [f"\\{n:03o}" if n in b"()\\\r\n" else chr(n) for n in range(256)]
"""As a string holds them. In hexadecimal there would be twice as much to compress."""


class EmbeddedFont(dict[Word, str]):
    """Maps each word to its part of a TJ array, encoding it on first use."""

    def __init__(self, font: Font, objects: Objects) -> None:
        self._font = font
        self._objects = objects
        self._codes: dict[tuple[int, str], int] = {}
        self._glyph = cache(self._encoded)
        self.reference, self._entries = objects.reserved()

    def __missing__(self, word: Word) -> str:
        self[word] = encoded = "".join(map(self._glyph, word.glyphs)).replace(SEAM, "")
        return encoded

    def _encoded(self, glyph: Glyph) -> str:
        code = self._codes.setdefault((glyph.id, glyph.text), len(self._codes) + 1)
        before = round(-1000 * glyph.dx)
        after = self._width(glyph.id) - round(1000 * glyph.advance) - before
        shown = f"{before or ''}({_BYTES[code >> 8]}{_BYTES[code & 255]}){after or ''} "
        return f"]TJ {-glyph.dy:.4f} Ts[{shown}]TJ 0 Ts[" if glyph.dy else shown

    def embed(self) -> None:
        objects = self._objects
        program = font_program(self._font, [glyph for glyph, _ in self._codes])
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
