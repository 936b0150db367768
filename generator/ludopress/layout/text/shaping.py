"""Turns a run of letters in one font into placed glyphs, with kerning and ligatures."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from ludopress.layout.text.fonts import Font


class Glyph(NamedTuple):
    """Measures are in ems; ``dy`` runs down."""

    id: int
    text: str
    """What a search or a copy finds."""
    advance: float
    dx: float
    dy: float


@dataclass(frozen=True, slots=True, eq=False)
class Word:
    """Glyphs from left to right. It is compared by identity, so exporters cache by it cheaply."""

    font: Font
    text: str
    glyphs: tuple[Glyph, ...]
    width: float
    level: int
    """Its Unicode embedding level: odd for right to left."""


def shape(font: Font, text: str, *, level: int = 0, tracking: float = 0.0) -> Word:
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(char) for char in text])
    buffer.direction = "rtl" if level % 2 else "ltr"
    buffer.language = "und"  # or the machine's locale would choose letter forms
    buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    if buffer.script == "Arab":
        tracking = 0.0  # joined letters must stay joined
    # On a card a figure is a value, so it should stand as tall as a capital.
    hb.shape(font.shaper, buffer, {"lnum": True, "liga": not tracking})

    infos, positions = buffer.glyph_infos, buffer.glyph_positions or []
    starts = sorted({info.cluster for info in infos})
    ends = dict(zip(starts, [*starts[1:], len(text)], strict=False))
    glyphs = []
    for start, cluster in groupby(zip(infos, positions, strict=True), lambda pair: pair[0].cluster):
        shaped, letters = list(cluster), text[start : ends[start]]
        # Where there is a glyph for each letter they pair off; otherwise the first takes them all.
        shares = letters if len(letters) == len(shaped) else [letters, *[""] * (len(shaped) - 1)]
        for (info, position), share in zip(shaped, shares, strict=True):
            advance = position.x_advance / font.units
            glyphs.append(
                Glyph(
                    info.codepoint,
                    share,
                    advance + tracking if advance else 0.0,
                    position.x_offset / font.units,
                    -position.y_offset / font.units,
                )
            )
    return Word(font, text, tuple(glyphs), sum(glyph.advance for glyph in glyphs), level)
