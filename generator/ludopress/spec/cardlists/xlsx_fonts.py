"""Takes an XLSX workbook's fonts; says of each what a card should keep, such as `bold #cc0000`."""

import colorsys
from functools import cached_property
from xml.etree.ElementTree import Element

from ludopress.spec.cardlists.archive import Archive, local
from ludopress.spec.cardlists.emphasis import colour_word

_WORDS = {"b": "bold", "i": "italic", "u": "underline", "strike": "strike"}
_HEIGHTS = {"superscript": "raised", "subscript": "lowered"}
_OFF = ("0", "false", "none")
_FIRST_ACCENT = 4
# Of the old palette of 56, those that its colour picker showed for text.
_INDEXED = dict(
    zip(
        map(str, (*range(10, 16), *range(16, 22), 48, 50, 51, 52, 53, 57, 60, 61)),
        (
            *("ff0000", "00ff00", "0000ff", "ffff00", "ff00ff", "00ffff"),
            *("800000", "008000", "000080", "808000", "800080", "008080"),
            *("3366ff", "99cc00", "ffcc00", "ff9900", "ff6600", "339966", "993300", "993366"),
        ),
        strict=True,
    )
)


class Fonts:
    def __init__(self, archive: Archive, theme: str) -> None:
        self._archive, self._theme = archive, theme

    def style(self, font: Element) -> str:
        """``font`` is a cell's, or a run's properties."""
        words = []
        for child in font:
            name, value = local(child.tag), child.get("val", "")
            if name in _WORDS and value not in _OFF:
                words.append(_WORDS[name])
            elif name == "vertAlign":
                words.append(_HEIGHTS.get(value, ""))
            elif name == "color":
                words.append(self._colour(child))
        return " ".join(sorted(filter(None, words)))

    def _colour(self, colour: Element) -> str:
        given = colour.get("rgb") or _INDEXED.get(colour.get("indexed", ""), "")
        if not given and colour.get("theme", "0") not in ("0", "1"):  # those are paper and ink
            given = self._scheme.get(colour.get("theme", ""), "")
        try:
            tint = max(-1.0, min(1.0, float(colour.get("tint", 0))))
        except ValueError:
            tint = 0.0
        if not (word := colour_word(given)) or not tint:
            return word
        hue, light, saturation = colorsys.rgb_to_hls(*(n / 255 for n in bytes.fromhex(word[1:])))
        light += tint * (light if tint < 0 else 1 - light)
        return (
            "#" + bytes(round(255 * n) for n in colorsys.hls_to_rgb(hue, light, saturation)).hex()
        )

    @cached_property
    def _scheme(self) -> dict[str, str]:
        """The theme's accents and its colours for links, by number."""
        for scheme in self._archive.find(self._theme, "clrScheme"):
            slots = list(enumerate(scheme))[_FIRST_ACCENT:]
            return {str(n): one.get("val", "") for n, slot in slots for one in slot}
        return {}
