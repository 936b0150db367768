"""Finds the emoji in text, and draws each in colour from the flat layers of a bundled font."""

import re
import struct
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from ludopress.printing.layout.colours import WHITE, contrast, mix
from ludopress.printing.layout.geometry import placement
from ludopress.printing.layout.outlines import joined, rect
from ludopress.printing.layout.scene import Group, Item, Shape, Shared, Text
from ludopress.printing.layout.text.families import EMOJI_FAMILY, find_family
from ludopress.printing.layout.text.fonts import Font
from ludopress.printing.layout.text.shaping import Glyph, Word, shape

_AS_TEXT, _AS_EMOJI, _JOINER, _KEYCAP = "\ufe0e\ufe0f\u200d\u20e3"
_TONE = "[\U0001f3fb-\U0001f3ff]"
_SIGN = "[©®\u203c-\u2b55\u3030\u303d\u3297\u3299\U0001f000-\U0001faff]"
_ONE = f"{_SIGN}[{_AS_TEXT}{_AS_EMOJI}]?{_TONE}?[\U000e0020-\U000e007f]*"
_SEQUENCE = re.compile(
    f"[0-9#*]{_AS_EMOJI}?{_KEYCAP}|[\U0001f1e6-\U0001f1ff]{{2}}|{_ONE}(?:{_JOINER}{_ONE})*"
)
_MARGIN = 0.05
"""On either side, in ems. The font's own pictures would touch."""
_BLACK = "#1c1c20"
_INK = "#31373d"
"""What the font draws signs such as ➕ in. They take the text's colour, to show on any ground."""


class _Token(NamedTuple):
    colour: str
    hatching: tuple[float, ...] = ()
    """The angles of its lines in low ink."""


# These are told apart by colour alone. So their tones differ, which the font's own do not in grey.
_TOKENS = {
    sign: token
    for signs, token in {
        "🟡🟨💛": _Token("#fdd23f"),
        "🟠🟧🧡": _Token("#f7941d", (0, 90)),
        "🟢🟩💚": _Token("#53b856", (45,)),
        "🔴🟥❤": _Token("#e0303c", (90,)),
        "🔵🟦💙": _Token("#1559c7", (0,)),
        "🟣🟪💜": _Token("#8a5fd3", (135,)),
        "🟤🟫🤎": _Token("#5e361c", (45, 135)),
        "⚫⬛🖤": _Token(_BLACK),
        "⚪⬜🤍": _Token(WHITE),
    }.items()
    for sign in signs
}


def _font() -> Font:
    return find_family(EMOJI_FAMILY).font()


def parted(text: str, own: Font, plain: Font) -> Iterator[tuple[str, bool]]:
    """The text in stretches, each with whether it is one emoji.

    A lone sign stays a letter if the text's ``own`` font has it; or if, like ♥, it is a letter
    unless asked to be an emoji, and the ``plain`` font has it.
    """
    done = 0
    for match in _SEQUENCE.finditer(text):
        found, first = match[0], match[0][0]
        if len(found) == 1 or found[1:] == _AS_TEXT:
            # Those that Unicode shows as emoji unasked are the wide ones.
            wide = unicodedata.east_asian_width(first) == "W" and len(found) == 1
            if own.has(first) or (not wide and plain.has(first)):
                continue
        for sequence, start in _known(found):
            if match.start() + start > done:
                yield text[done : match.start() + start], False
            yield sequence, True
            done = match.start() + start + len(sequence)
    if done < len(text):
        yield text[done:], False


def _known(sequence: str) -> Iterator[tuple[str, int]]:
    """It, if the font has it; or else those of its parts that it has, each with its place."""
    if _glyph(sequence):
        yield sequence, 0
    else:
        yield from (
            (m[0], m.start()) for m in re.finditer(f"{_SIGN}{_AS_EMOJI}?", sequence) if _glyph(m[0])
        )


@lru_cache(maxsize=4096)
def _glyph(sequence: str) -> int:
    """The one glyph that shows it, or 0. Keyboards differ in where they ask for an emoji."""
    bare = re.sub(f"[{_AS_TEXT}{_AS_EMOJI}]", "", sequence)
    parts = bare.split(_JOINER)
    narrow = (len(part) == 1 and unicodedata.east_asian_width(part) != "W" for part in parts)
    full = _JOINER.join(part + _AS_EMOJI * ask for part, ask in zip(parts, narrow, strict=True))
    for spelling in (full.replace(_KEYCAP, _AS_EMOJI + _KEYCAP), sequence, bare):
        glyphs = shape(_font(), spelling).glyphs
        if len(glyphs) == 1 and _layers(glyphs[0].id):
            return glyphs[0].id
    return 0


@cache
def _layers(glyph: int) -> list[tuple[int, str, float]]:
    """From the bottom up: a glyph, its colour and its opacity."""
    face = _font().shaper.face
    # uharfbuzz's own `get_color_palette` does not return from a palette as long as this font's.
    palette = face.reference_table("CPAL").data
    [first] = struct.unpack_from(">I", palette, 8)
    layers = []
    for layer in face.get_glyph_color_layers(glyph):
        blue, green, red, alpha = struct.unpack_from("4B", palette, first + 4 * layer.color_index)
        layers.append((layer.glyph, f"#{red:02x}{green:02x}{blue:02x}", alpha / 255))
    return layers


@lru_cache(maxsize=4096)
def emoji_word(sequence: str, level: int) -> Word:
    """Its bottom layer, as a letter: that is what a search of the file finds."""
    font, glyph = _font(), _glyph(sequence)
    width = font.advance(glyph) + 2 * _MARGIN
    letter = Glyph(_layers(glyph)[0][0], sequence, width, _MARGIN, 0.0)
    return Word(font, sequence, (letter,), width, level)


def drawn_emoji(text: Text, *, hatched: bool) -> Iterator[Item]:
    """``text`` holds an `emoji_word`, in the colour of the words around it."""
    colour, art = _art(text.words[0].text, text.colour, hatched)
    place = placement(text.x + _MARGIN * text.size, text.y, scale=text.size)
    if text.stroke:
        whole = joined(_font().outline(n) for n, _, _ in _layers(_glyph(text.words[0].text)))
        yield Shape(whole.transformed(place), stroke=text.stroke, width=text.width)
    yield text._replace(colour=colour, stroke=None, width=0.0)
    if art:
        yield Group((art,), place)


@lru_cache(maxsize=1024)
def _art(sequence: str, ink: str, hatched: bool) -> tuple[str, Shared | None]:
    """The colour of the bottom layer, and all that goes over that."""
    font, layers = _font(), _layers(_glyph(sequence))
    items: list[Item] = []
    if token := _TOKENS.get(sequence.rstrip(_AS_EMOJI)):
        colour, outline = token.colour, font.outline(layers[0][0])
        if hatched and token.hatching:
            bars = joined(rect(-1, n / 4 - 0.04, 2, 0.08) for n in range(-3, 4))
            turns = (placement(0.5, -0.375, angle=angle) for angle in token.hatching)
            items.append(Group([Shape(bars.transformed(t), WHITE) for t in turns], clip=outline))
        # Black on a dark card, or white on a light one, would be lost without a rim.
        if colour in (_BLACK, WHITE) and contrast(colour, ink) > 7:
            items.append(Shape(outline, stroke=ink, width=0.04))
    elif all(colour == _INK for _, colour, _ in layers):
        colour = ink
        items += (Shape(font.outline(n), ink) for n, _, _ in layers[1:])
    else:
        colour = mix(WHITE, *layers[0][1:])
        items += (Shape(font.outline(n), fill, opacity=alpha) for n, fill, alpha in layers[1:])
    return colour, Shared(items) if items else None
