"""Font files, and the fonts at a given weight and slant that HarfBuzz makes of them."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

import uharfbuzz as hb

from ludopress.printing.layout.geometry import Matrix
from ludopress.printing.layout.outlines import Outline, Pen

_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}


class FontFile:
    """One face of a font file, which may be variable."""

    def __init__(self, blob: hb.Blob, index: int = 0) -> None:
        self.face = hb.Face(blob, index)
        probe = hb.Font(self.face)
        self.has_outlines = bool(_OUTLINE_TABLES & set(self.face.table_tags))
        self.family: str = self.face.get_name(16) or self.face.get_name(1) or "Font"
        self.italic = bool(
            probe.get_style_value(hb.StyleTag.ITALIC)
            or probe.get_style_value(hb.StyleTag.SLANT_ANGLE)
        )
        self.squeeze: float = abs(100 - probe.get_style_value(hb.StyleTag.WIDTH))
        weight = probe.get_style_value(hb.StyleTag.WEIGHT)
        ranges = [(a.min_value, a.max_value) for a in self.face.axis_infos if a.tag == "wght"]
        self._lightest, self._heaviest = ranges[0] if ranges else (weight, weight)

    def nearest_weight(self, weight: int) -> int:
        return int(min(max(weight, self._lightest), self._heaviest))


def faces_in(blob: hb.Blob) -> list[FontFile]:
    """The faces that can be printed: those with outlines. None, if this is not a font."""
    files = (FontFile(blob, index) for index in range(min(hb.Face(blob).count, 64)))
    return [file for file in files if file.has_outlines]


class Font:
    """A face at one weight and slant. Its measures are in ems."""

    def __init__(self, family: Family, file: FontFile, weight: int, italic: bool) -> None:
        self._request = family, weight, italic
        self.shaper = hb.Font(file.face)
        self.units: int = file.face.upem
        real_weight = file.nearest_weight(weight)
        self.shaper.set_variations({"wght": real_weight})
        # A family with no bold or no italic still shows the emphasis that was asked for.
        if weight - real_weight >= 250:
            self.shaper.synthetic_bold = (0.018, 0.018, False)
        if italic and not file.italic:
            self.shaper.synthetic_slant = 0.2
        self.name = f"{re.sub('[^A-Za-z0-9]', '', file.family)}-{weight}{'Italic' * italic}"
        self._outlines: dict[int, Outline] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Family.font, self._request

    @cached_property
    def cap_height(self) -> float:
        capital = self.shaper.get_nominal_glyph(ord("H"))
        return self.shaper.get_glyph_extents(capital).y_bearing / self.units if capital else 0.7

    @cached_property
    def plain_letters(self) -> frozenset[str]:
        """The printable characters of Latin-1 that it has."""
        return frozenset(c for c in map(chr, range(32, 256)) if c.isprintable() and self.has(c))

    def has(self, char: str) -> bool:
        glyph = self.shaper.get_nominal_glyph(ord(char))
        # A colour font may list a character and yet keep no outline for it.
        return bool(glyph) and (
            char.isspace() or char < "\u2000" or bool(self.outline(glyph).verbs)
        )

    def advance(self, glyph: int) -> float:
        return float(self.shaper.get_glyph_h_advance(glyph) / self.units)

    def outline(self, glyph: int) -> Outline:
        """With the origin on the baseline, and y running down as in a scene."""
        if glyph not in self._outlines:
            pen = Pen()
            self.shaper.draw_glyph_with_pen(glyph, pen)
            to_ems = Matrix(1 / self.units, 0, 0, -1 / self.units)
            self._outlines[glyph] = pen.outline().transformed(to_ems)
        return self._outlines[glyph]


class Family:
    """Faces that belong together."""

    def __init__(self, files: Sequence[FontFile], find: Callable[[Any], Family], key: Any) -> None:
        """``find(key)`` gives the same family in another process, as HarfBuzz's cannot be sent."""
        self._files = files
        self._origin = find, (key,)
        self._fonts: dict[tuple[int, bool], Font] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return self._origin

    def font(self, weight: int = 400, italic: bool = False) -> Font:
        if (weight, italic) not in self._fonts:
            file = min(
                self._files,
                key=lambda f: (
                    f.squeeze,
                    f.italic != italic,
                    abs(f.nearest_weight(weight) - weight),
                ),
            )
            self._fonts[weight, italic] = Font(self, file, weight, italic)
        return self._fonts[weight, italic]
