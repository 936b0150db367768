"""Turns a run of letters in one font into placed glyphs, with kerning and ligatures."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from ludopress.printing.layout.text.fonts import Font


class Glyph(NamedTuple):
    """Measures are in ems; ``dy`` runs down."""

    id: int
    text: str
    """What a search or a copy finds."""
    advance: float
    dx: float
    dy: float


@dataclass(slots=True, eq=False)
class Word:
    """Glyphs from left to right. It is compared by identity, so exporters cache by it cheaply."""

    font: Font
    text: str
    glyphs: tuple[Glyph, ...]
    width: float
    level: int
    """Its Unicode embedding level: odd for right to left."""


class _PerThread(threading.local):
    """Setting a buffer up takes as long as shaping a word in it."""

    def __init__(self) -> None:
        self.buffer = hb.Buffer()
        self.buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS
        self.buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES


_KEPT = _PerThread()


def shape(font: Font, text: str, *, level: int = 0, tracking: float = 0.0) -> Word:
    buffer = _KEPT.buffer
    buffer.clear_contents()
    buffer.add_codepoints(list(map(ord, text)))
    buffer.direction = "rtl" if level % 2 else "ltr"
    buffer.language = "und"  # or the machine's locale would choose letter forms
    buffer.guess_segment_properties()
    if tracking and buffer.script == "Arab":
        tracking = 0.0  # joined letters must stay joined
    # On a card a figure is a value, so it should stand as tall as a capital.
    hb.shape(font.shaper, buffer, {"lnum": True, "liga": not tracking})

    infos = buffer.glyph_infos
    shares = _shares(text, [info.cluster for info in infos])
    glyphs, width = [], 0.0
    for info, position, share in zip(infos, buffer.glyph_positions or (), shares, strict=True):
        glyph = _glyph(info.codepoint, share, position.position, font.units, tracking)
        glyphs.append(glyph)
        width += glyph.advance
    return Word(font, text, tuple(glyphs), width, level)


@lru_cache(maxsize=8192)
def _glyph(
    number: int, text: str, position: tuple[int, int, int, int], units: int, tracking: float
) -> Glyph:
    """Words share their glyphs, of which a whole deck has only a few hundred."""
    dx, dy, advance, _ = position
    step = advance / units + tracking if advance else 0.0
    return Glyph(number, text, step, dx / units, -dy / units)


def _shares(text: str, clusters: list[int]) -> Sequence[str]:
    """The part of the text that each glyph stands for, given where each one's cluster starts."""
    if clusters == list(range(len(text))):
        return text
    starts = sorted(set(clusters))
    ends = dict(zip(starts, [*starts[1:], len(text)], strict=False))
    shares: list[str] = []
    for start, same in groupby(clusters):
        count, letters = len(list(same)), text[start : ends[start]]
        # Where there is a glyph for each letter they pair off; otherwise the first takes them all.
        shares += letters if len(letters) == count else [letters, *[""] * (count - 1)]
    return shares
