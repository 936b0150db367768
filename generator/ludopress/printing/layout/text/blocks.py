"""Takes paragraphs of pieces, a size and a width; fills lines with them, and draws those."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ludopress.printing.layout.geometry import Matrix
from ludopress.printing.layout.scene import Group, Item, Text, record
from ludopress.printing.layout.text.direction import visual_order
from ludopress.printing.layout.text.pieces import Paragraph, Piece, Run
from ludopress.printing.layout.text.shaping import Word
from ludopress.printing.layout.text.style import Style
from ludopress.spec.measures import POINT

ALIGNMENT = {"left": 0.0, "centre": 0.5, "right": 1.0}
"""The share of the spare width that goes on the left."""
_BLANK_LINE = 0.5
"""An empty line's height, as a share of a full one. Room on a card is dear."""
_SLACK = 1e-8


class Line(NamedTuple):
    pieces: list[Piece]
    width: float
    top: float
    level: int | None


class Block(NamedTuple):
    """Text broken into lines at one size. Lengths are millimetres; the lines' own are ems."""

    lines: list[Line]
    style: Style
    cap_height: float
    size: float
    """In points."""
    width: float
    """Of the longest line."""
    height: float
    overflows: bool = False
    broken: str = ""
    """The first word that no line could hold, and so is broken between its letters."""

    @property
    def baseline(self) -> float:
        """From the top to the first baseline. Capitals sit in the middle of their line."""
        return (self.style.leading + self.cap_height) / 2 * self.size * POINT

    def drawn(self, x: float, y: float, width: float) -> list[Item]:
        """The lines, aligned within ``width``, with their top left at x, y."""
        em, style = self.size * POINT, self.style
        first, rim = y + self.baseline, 2 * style.halo_width * em
        colour, halo, aligned = style.colour, style.halo, ALIGNMENT.get(style.align)
        items: list[Item] = []
        for pieces, line_width, top, level in self.lines:
            share = (1.0 if level else 0.0) if aligned is None else aligned
            left, down = x + (width - (line_width - style.tracking) * em) * share, first + top * em
            if level is None and (words := _in_one_font(pieces)):
                items.append(record(Text, (left, down, em, colour, words, halo, rim)))
            else:
                runs = [run for piece in pieces[:-1] for run in piece.runs + piece.spaces]
                runs += pieces[-1].runs
                items += self._mixed(runs if level is None else visual_order(runs), left, down)
        return items

    def _mixed(self, runs: list[Run], x: float, y: float) -> Iterator[Item]:
        em, style = self.size * POINT, self.style
        words: list[Word] = []
        start, rim = x, 2 * style.halo_width * em
        for run in runs:
            if words and run.font is not words[0].font:
                yield Text(start, y, em, style.colour, tuple(words), style.halo, rim)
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
            yield Text(start, y, em, style.colour, tuple(words), style.halo, rim)


def _in_one_font(pieces: list[Piece]) -> tuple[Word, ...]:
    """The words and spaces of a line that has one font and no icon, as most have. Or else none."""
    font = pieces[0].font
    words: list[Word] = []
    for piece in pieces:
        if piece.font is not font:
            return ()
        words += piece.spaced
    if piece.spaces:
        del words[-len(piece.spaces) :]
    return tuple(words)


def line_end(pieces: Sequence[Piece], start: int, room: float) -> tuple[int, float]:
    """Where the line that opens with piece ``start`` ends, and its width. It holds at least one."""
    x = width = 0.0
    for end in range(start, len(pieces)):
        piece = pieces[end]
        reach = x + piece.width
        if reach > room and end > start:
            return _before_ties(pieces, start, end) if piece.tied else (end, width)
        width = reach
        x += piece.advance
    return len(pieces), width


def _before_ties(pieces: Sequence[Piece], start: int, end: int) -> tuple[int, float]:
    """Tied pieces go to the next line together, unless they fill this one by themselves."""
    end = next((n for n in range(end, start, -1) if not pieces[n].tied), end)
    return end, sum(piece.advance for piece in pieces[start : end - 1]) + pieces[end - 1].width


def set_block(
    paragraphs: Sequence[Paragraph], style: Style, cap_height: float, size: float, width: float
) -> Block:
    em, leading = size * POINT, style.leading
    room = width / em + _SLACK
    lines: list[Line] = []
    top = bottom = widest = 0.0
    for pieces, level in paragraphs:
        if lines:
            top += style.paragraph_gap if pieces else leading * _BLANK_LINE
        start, count = 0, len(pieces)
        while start < count:
            end, reach = line_end(pieces, start, room)
            lines.append(record(Line, (pieces[start:end], reach, top, level)))
            start = end
            top = bottom = top + leading
            if reach > widest:
                widest = reach
    return record(Block, (lines, style, cap_height, size, widest * em, bottom * em, False, ""))
