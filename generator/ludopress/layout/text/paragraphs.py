"""Fills lines with pieces, shrinks text to fit its room, and draws it."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple, cast

from ludopress.layout.geometry import Matrix
from ludopress.layout.scene import Group, Item, Text
from ludopress.layout.text.direction import visual_order
from ludopress.layout.text.families import find_family
from ludopress.layout.text.markup import marked
from ludopress.layout.text.pieces import Piece, Run, cutter_for
from ludopress.layout.text.shaping import Word
from ludopress.layout.text.style import Style
from ludopress.spec.values import POINT

_FONT = attrgetter("font")
_SLACK = 1e-6
_SIZE_STEP = 0.25
# Arabic, Indic, Thai and East Asian letters fill more of the em than Latin, so lines need room.
_TALL_SCRIPTS = "[\u0600-\u109f\u2e80-\ud7ff]"  # slow to compile, so left until it is needed
_TALL_LEADING = 1.25
_BLANK_LINE = 0.5
"""An empty line's height, as a share of a full one. Room on a card is dear."""
ALIGNMENT = {"left": 0.0, "centre": 0.5, "right": 1.0}
"""The share of the spare width that goes on the left."""


class _Line(NamedTuple):
    pieces: list[Piece]
    width: float
    top: float
    level: int | None


class Block(NamedTuple):
    """Text broken into lines at one size. Lengths are millimetres; the lines' own are ems."""

    lines: list[_Line]
    style: Style
    cap_height: float
    size: float
    """In points."""
    width: float
    """Of the longest line."""
    height: float
    overflows: bool

    @property
    def baseline(self) -> float:
        """From the top to the first baseline. Capitals sit in the middle of their line."""
        return (self.style.leading + self.cap_height) / 2 * self.size * POINT

    def drawn(self, x: float, y: float, width: float) -> list[Item]:
        """The lines, aligned within ``width``, with their top left at x, y."""
        em, style = self.size * POINT, self.style
        first = y + self.baseline
        items: list[Item] = []
        for pieces, line_width, top, level in self.lines:
            share = ALIGNMENT.get(style.align, 1.0 if level else 0.0)
            runs: list[Run] = []
            for piece in pieces[:-1]:
                runs += piece.runs
                runs += piece.spaces
            runs += pieces[-1].runs
            left = x + (width - (line_width - style.tracking) * em) * share
            ordered = runs if level is None else visual_order(runs)
            if len(fonts := set(map(_FONT, runs))) == 1 and None not in fonts:
                items.append(self._text(left, first + top * em, em, cast("list[Word]", ordered)))
            else:
                items += self._line(ordered, left, first + top * em, em)
        return items

    def _line(self, runs: list[Run], x: float, y: float, em: float) -> Iterator[Item]:
        style = self.style
        words: list[Word] = []
        start = x
        for run in runs:
            if words and run.font is not words[0].font:
                yield self._text(start, y, em, words)
                words = []
            if isinstance(run, Word):
                if not words:
                    start = x
                words.append(run)
            elif art := style.icons(run.name, style.colour):
                left, top = x + (run.width - 1) / 2 * em, y - (self.cap_height + 1) / 2 * em
                yield Group((art,), Matrix(em, 0, 0, em, left, top))
            x += run.width * em
        if words:
            yield self._text(start, y, em, words)

    def _text(self, x: float, y: float, em: float, words: list[Word]) -> Text:
        style = self.style
        return Text(x, y, em, style.colour, tuple(words), style.halo, 2 * style.halo_width * em)


class Paragraphs:
    """Shaped text, ready to be fitted to any room."""

    def __init__(self, text: str, style: Style) -> None:
        family = find_family(style.font) if isinstance(style.font, str) else style.font
        if not text.isascii() and style.leading < _TALL_LEADING and re.search(_TALL_SCRIPTS, text):
            style = style.but(leading=_TALL_LEADING)
        self._style = style
        self._cutter = cutter_for(family, style.weight, style.italic, style.tracking)
        self.unknown_icons: list[str] = []
        """Names in braces that are no icon's, and so are printed as typed."""
        self._paragraphs = self._cutter.paragraphs(marked(text, style.markup, self._is_icon))

    def _is_icon(self, name: str) -> bool:
        known = self._style.icons(name, self._style.colour) is not None
        if not known:
            self.unknown_icons.append(name)
        return known

    def fit(
        self,
        width: float = math.inf,
        height: float = math.inf,
        *,
        min_size: float | None = None,
        max_lines: int | None = None,
        max_size: float | None = None,
    ) -> Block:
        """The text at the largest size that fits, from ``max_size`` or the style's to ``min_size``.

        Where none fits, the block is at the smallest size and ``overflows`` says so.
        """

        def fits(block: Block) -> bool:
            return (
                block.height <= height + _SLACK
                and block.width <= width + _SLACK
                and (max_lines is None or len(block.lines) <= max_lines)
            )

        largest = max_size or self._style.size
        best = self._set(largest, width, split=False)
        if fits(best):
            return best
        smallest = min(min_size or largest, largest)
        # A word is broken only if no allowed size would hold it whole.
        split = best.width * smallest / largest > width
        best = self._set(smallest, width, split=split)
        if not fits(best):
            return best._replace(overflows=True)
        fitting, too_large = 0, math.ceil((largest - smallest) / _SIZE_STEP) + 1
        while too_large - fitting > 1:
            steps = (fitting + too_large) // 2
            block = self._set(min(largest, smallest + steps * _SIZE_STEP), width, split=split)
            if fits(block):
                best, fitting = block, steps
            else:
                too_large = steps
        return best

    def balanced(self, block: Block) -> Block:
        """The same number of lines, as alike in length as they can be."""
        enough, too_narrow = block.width, block.width / 2
        for _ in range(4):
            width = (enough + too_narrow) / 2
            trial = self._set(block.size, width, split=False)
            if len(trial.lines) == len(block.lines) and trial.width <= width:
                block, enough = trial, trial.width
            else:
                too_narrow = width
        return block

    def cut_short(self, block: Block, width: float, height: float, max_lines: int | None) -> Block:
        """The lines of an overflowing block that do fit, ending in an ellipsis."""
        em, leading = block.size * POINT, self._style.leading
        lines = [line for line in block.lines if (line.top + leading) * em <= height + _SLACK]
        *kept, last = lines[:max_lines] or block.lines[:1]
        pieces = [*last.pieces, *self._cutter.paragraphs("…")[0].pieces]
        while len(pieces) > 1 and sum(piece.advance for piece in pieces) * em > width:
            del pieces[-2]
        ending = last._replace(pieces=pieces, width=sum(piece.advance for piece in pieces))
        return block._replace(lines=[*kept, ending], height=(last.top + leading) * em)

    def _set(self, size: float, width: float, *, split: bool) -> Block:
        style, em = self._style, size * POINT
        room = width / em + _SLACK / 100
        lines: list[_Line] = []
        top = widest = 0.0
        for pieces, level in self._paragraphs:
            if not pieces:
                top += style.leading * _BLANK_LINE if lines else 0.0
                continue
            if lines:
                top += style.paragraph_gap
            if split:
                pieces = [part for piece in pieces for part in self._within(piece, room)]
            start, x, reach = 0, 0.0, 0.0
            for index, piece in enumerate(pieces):
                if x + piece.width > room and index > start:
                    lines.append(_Line(pieces[start:index], reach, top, level))
                    start, x, top, widest = index, 0.0, top + style.leading, max(widest, reach)
                reach = x + piece.width
                x += piece.advance
            lines.append(_Line(pieces[start:], reach, top, level))
            top, widest = top + style.leading, max(widest, reach)
        height = (lines[-1].top + style.leading) * em if lines else 0.0
        return Block(lines, style, self._cutter.cap_height, size, widest * em, height, False)

    def _within(self, piece: Piece, room: float) -> list[Piece]:
        # Letters measured one by one lack their kerning, so leave them a little room for it.
        return [piece] if piece.width <= room else self._cutter.split(piece, room * 0.97)
