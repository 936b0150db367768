"""Takes paragraphs of pieces, a size and a width; fills lines with them, and draws those."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ludopress.printing.layout.scene import Item, Text, record
from ludopress.printing.layout.text.direction import visual_order
from ludopress.printing.layout.text.lines import drawn_runs, runs_of
from ludopress.printing.layout.text.pieces import Paragraph, Piece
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
    indent: float | None
    """The part of its width that is empty, at its start. None unless it is in a list."""
    full: bool
    """Its paragraph goes on."""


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
        justified, items = style.align == "justify", list[Item]()
        for pieces, line_width, top, level, indent, full in self.lines:
            share = (1.0 if level else 0.0) if aligned is None else aligned
            spare = width - (line_width - style.tracking) * em
            left, down = x + spare * share, first + top * em
            spread = justified and full
            if level is None and indent is None and not spread and (words := _in_one_font(pieces)):
                items.append(record(Text, (left, down, em, colour, words, halo, rim)))
                continue
            runs = runs_of(pieces, spare / em if spread else 0.0)
            if spread and level:
                left -= (sum(run.width for run in runs) + (indent or 0.0) - line_width) * em
            if indent is not None:
                # A list is aligned as a whole, so that its signs stand under each other.
                short = self._list_width() - line_width
                left += (short * (1 - share) if level else indent - short * share) * em
            runs = runs if level is None else visual_order(runs)
            items += drawn_runs(runs, left, down, em, style, self.cap_height)
        return items

    def _list_width(self) -> float:
        return max(line.width for line in self.lines if line.indent is not None)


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


def line_widths(paragraphs: Sequence[Paragraph], room: float) -> list[float]:
    """What `set_block` would find of even text, in less time."""
    widths = []
    for pieces, _ in paragraphs:
        start, count = 0, len(pieces)
        while start < count:
            start, width = line_end(pieces, start, room + _SLACK)
            widths.append(width)
    return widths


def _hyphenated(pieces: list[Piece], end: int, room: float) -> list[Piece]:
    """The pieces, with the one that does not fit the line parted at a soft hyphen if that helps."""
    last = end - 1 if pieces[end - 1].soft and pieces[end - 1].width > room else end
    if last == len(pieces) or not (soft := pieces[last].soft):
        return pieces
    left = room - sum(piece.advance for piece in pieces[:last])
    fitting = [pair for pair in soft() if pair[0].width <= left] or soft()[: last < end]
    return [*pieces[:last], *fitting[-1], *pieces[last + 1 :]] if fitting else pieces


def next_line(pieces: list[Piece], room: float) -> tuple[list[Piece], list[Piece]]:
    """A paragraph's first line, and the rest of it."""
    if pieces[0].hangs:  # a sign is never left alone on its line
        line, rest = next_line(pieces[1:], room - pieces[0].advance)
        return [pieces[0], *line], rest
    end, _ = line_end(pieces, 0, room)
    parted = _hyphenated(pieces, end, room)
    if parted is not pieces:
        end = next(n for n, piece in enumerate(pieces) if piece is not parted[n]) + 1
    return parted[:end], parted[end:]


def _uneven_lines(pieces: list[Piece], room: float) -> Iterator[tuple[list[Piece], float | None]]:
    """The lines of a list's item, or of a paragraph with soft hyphens, each with its indent."""
    hang = pieces[0].advance if pieces[0].hangs else None
    indent = None if hang is None else 0.0
    while pieces:
        line, pieces = next_line(pieces, room - (indent or 0.0))
        yield line, indent
        indent = hang


def set_block(
    paragraphs: Sequence[Paragraph],
    style: Style,
    cap_height: float,
    size: float,
    width: float,
    uneven: bool = False,
) -> Block:
    """``uneven`` says that there may be lists or soft hyphens, which take longer to set."""
    em, leading = size * POINT, style.leading
    room = width / em + _SLACK
    lines: list[Line] = []
    top = bottom = widest = 0.0
    for pieces, level in paragraphs:
        if lines:
            top += style.paragraph_gap if pieces else leading * _BLANK_LINE
        start, count = 0, len(pieces)
        if uneven and pieces:
            for line, indent in _uneven_lines(pieces, room):
                reach = sum(p.advance for p in line[:-1]) + line[-1].width + (indent or 0.0)
                lines.append(Line(line, reach, top, level, indent, True))
                top = bottom = top + leading
                widest = max(widest, reach)
            lines[-1] = lines[-1]._replace(full=False)
            continue
        while start < count:
            end, reach = line_end(pieces, start, room)
            lines.append(record(Line, (pieces[start:end], reach, top, level, None, end < count)))
            start = end
            top = bottom = top + leading
            if reach > widest:
                widest = reach
    return record(Block, (lines, style, cap_height, size, widest * em, bottom * em, False, ""))
