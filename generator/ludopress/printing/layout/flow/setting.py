"""Takes blocks and a column's width; returns rows, marked with where a column may not break."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ludopress.printing.layout.colours import deepened
from ludopress.printing.layout.flow.blocks import (
    Block,
    CallOut,
    Custom,
    Divider,
    Figure,
    Heading,
    Listing,
    Paragraph,
    Table,
)
from ludopress.printing.layout.flow.columns import Row, height_of, stacked
from ludopress.printing.layout.flow.prose import Prose
from ludopress.printing.layout.flow.tables import table_rows
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.miniatures import fitted
from ludopress.printing.layout.outlines import circle, line, rect, regular
from ludopress.printing.layout.scene import Item, Page, Shape
from ludopress.printing.layout.text import Style, text, text_width
from ludopress.printing.layout.text.codes import BOLD_OFF, BOLD_ON
from ludopress.spec.measures import POINT

_HEADING_SIZES = {1: 1.8, 2: 1.45, 3: 1.12}
_BESIDE = 3.5
"""Between a floated picture and the text."""
_FLOAT_SIZE = (32.0, 42.0)
"""The most that a floated picture takes, unless it is given a width."""
_WORTH_FILLING = 12.0
"""Beside a floated picture with more than this still to come, a call-out is narrowed."""
_NARROWEST = 35.0
_CALL_OUT_PIECE = 45.0
"""A call-out is split only where it is taller than this."""


@dataclass(frozen=True, kw_only=True)
class Typography:
    body: Style
    heading: Style
    accent: str
    page: tuple[float, float]
    """The room for text on a page, which limits pictures."""
    picture_scale: float = 1.0
    """Of pictures that were given no width."""


class _Float(NamedTuple):
    left: float
    right: float
    height: float
    """How much further down it reaches."""


_CLEAR = _Float(0, 0, 0)


def set_rows(blocks: Sequence[Block], width: float, typography: Typography) -> list[Row]:
    setter = _Setter(width, typography)
    setter.blocks(blocks, 0.0, setter.em * 0.6)
    setter.clear()
    return setter.rows


def divider(ornament: Page | None, box: Box, colour: str) -> list[Item]:
    if ornament:
        return [fitted(ornament, box)]
    x, y = box.centre
    rules = line((x - 16, y), (x - 3, y)) + line((x + 3, y), (x + 16, y))
    return [Shape(rules, stroke=colour, width=0.2), Shape(regular(x, y, 1.1, 4), colour)]


def _leads_in(marked: str) -> bool:
    """It ends in a colon; or it is all bold, and so serves as a heading."""
    bold = marked.startswith(BOLD_ON) and marked.find(BOLD_OFF) == len(marked) - 1
    return bold or marked.endswith(":")


class _Setter:
    def __init__(self, width: float, typography: Typography) -> None:
        self.width, self.look = width, typography
        self.em = typography.body.size * POINT
        self.rows: list[Row] = []
        self._float = _CLEAR
        self._gap = 0.0
        """Owed above the next row."""
        self._tight = False
        """The last row is one that the next must sit close under, whatever that asks for."""
        self._marker: int | str | None = None
        """For the next line: a list's number, or any string for a bullet."""

    def blocks(self, blocks: Sequence[Block], indent: float, gap: float) -> None:
        for block in blocks:
            self._space(gap)
            if isinstance(block, Paragraph):
                self._lines(block.text, self.look.body, indent, keep=_leads_in(block.text))
            elif isinstance(block, Listing):
                self._listing(block, indent)
            elif isinstance(block, Heading):
                self._heading(block)
            elif isinstance(block, Figure):
                self._figure(block)
            else:
                if not (isinstance(block, CallOut) and self._float.height > _WORTH_FILLING):
                    self.clear()
                self._space(self.em * 0.85)
                for row in self._apart(block):
                    self._add(row)
                self._space(self.em * 0.85)

    def clear(self) -> None:
        """Move down past a floated picture."""
        if self._float.height > 0:
            last = self.rows[-1]
            self.rows[-1] = last._replace(height=last.height + self._float.height, keep=False)
            self._float, self._tight = _CLEAR, False

    def _apart(self, block: Block) -> list[Row]:
        """The rows of a block that is set off from the running text."""
        if isinstance(block, Table):
            return table_rows(block, self.width, self.look.body, self.look.heading.colour)
        if isinstance(block, CallOut):
            return self._call_out(block)
        if isinstance(block, Divider):
            return [Row(5, divider(block.ornament, Box(0, 0, self.width, 5), self.look.accent))]
        assert isinstance(block, Custom)
        return block.rows(self.width, self.look.body)

    def _space(self, gap: float) -> None:
        if not self._tight:
            self._gap = max(self._gap, gap)

    def _add(self, row: Row) -> None:
        gap = max(row.gap, self._gap)
        reach = self._float.height - gap - row.height
        self._float = self._float._replace(height=reach) if reach > 0 else _CLEAR
        self.rows.append(row._replace(gap=gap, keep=row.keep or reach > 0))
        self._gap, self._tight = 0.0, False

    def _lines(self, marked: str, style: Style, indent: float, *, keep: bool) -> None:
        prose, first = Prose(marked, style), len(self.rows)
        while True:
            left, right, _ = self._float if self._float.height > self._gap + 0.5 else _CLEAR
            x, room = left + indent, self.width - left - right - indent
            if (block := prose.take_line(room)) is None:
                break
            items = [*self._mark(x, block.baseline), *block.drawn(x, 0, room)]
            self._add(Row(block.height, items))
        # Neither the first line nor the last is ever alone in a column.
        last = len(self.rows) - 1
        for number in range(first, last + 1):
            if keep if number == last else number in (first, last - 1):
                self.rows[number] = self.rows[number]._replace(keep=True)

    def _mark(self, x: float, baseline: float) -> list[Item]:
        marker, self._marker = self._marker, None
        if isinstance(marker, int):
            style = self.look.body.but(weight=700, colour=deepened(self.look.accent), align="right")
            return [text(f"{marker}.", x - self.em * 0.4, baseline, style)]
        dot = circle(x - self.em * 0.75, baseline - self.em * 0.27, self.em * 0.16)
        return [Shape(dot, deepened(self.look.accent, 3))] if marker else []

    def _listing(self, listing: Listing, indent: float) -> None:
        step = self.em * 1.2
        if listing.start is not None:
            widest = "0" * len(str(listing.start + len(listing.entries) - 1)) + "."
            step = text_width(widest, self.look.body.but(weight=700)) + self.em * 0.55
        if self.width - indent > _NARROWEST:
            indent += step
        self._gap = min(self._gap, self.em * 0.4)
        for number, entry in enumerate(listing.entries):
            self._marker = "•" if listing.start is None else listing.start + number
            self.blocks(entry, indent, self.em * 0.28)
        self._marker = None

    def _heading(self, heading: Heading) -> None:
        self.clear()
        style = self.look.heading.but(
            size=self.look.body.size * _HEADING_SIZES.get(heading.level, 1.0), leading=1.15
        )
        major, first = heading.level <= 2, len(self.rows)
        self._space(self.em * (1.6 if major else 1.1))
        self._lines(heading.text, style, 0.0, keep=True)
        if major:
            rule = line((0, 0.6), (self.width, 0.6))
            self._add(Row(1.0, [Shape(rule, stroke=self.look.accent, width=0.35, cap="butt")]))
        self.rows[first:] = [row._replace(keep=True) for row in self.rows[first:]]
        self._gap, self._tight = self.em * (0.5 if major else 0.25), True

    def _call_out(self, call_out: CallOut) -> list[Row]:
        accent, pad = self.look.accent, 2.0
        pieces: list[list[Row]] = [[]]
        x, width = self._float.left, self.width - self._float.left - self._float.right
        rows = set_rows(call_out.blocks, max(width - 6.5, min(width, 20)), self.look)
        for row in rows:
            piece = pieces[-1]
            if piece and not piece[-1].keep and height_of(piece) > _CALL_OUT_PIECE:
                pieces.append([])
            pieces[-1].append(row)
        boxes = []
        for piece in pieces:
            scene, bottom, _ = stacked(piece, x + 4, pad)
            ground = Shape(rect(x, 0, width, bottom + pad, 1), accent, opacity=0.14)
            bar = Shape(rect(x, 0, 1.2, bottom + pad), accent)
            boxes.append(Row(bottom + pad, [ground, bar, *scene]))
        return boxes

    def _picture_size(self, figure: Figure, room: float, floated: bool) -> tuple[float, float]:
        width, height, _ = figure.picture
        scale = min(room / width, self.look.page[1] * 0.55 / height)
        if figure.width:
            scale = min(scale, figure.width / width)
        else:
            most = min(_FLOAT_SIZE[0] / width, _FLOAT_SIZE[1] / height) if floated else 1
            # A picture that is small enough to print at its true size stays so.
            scale = min(scale, most) * self.look.picture_scale if min(scale, most) < 1 else 1
        return width * scale, height * scale

    def _figure(self, figure: Figure) -> None:
        self.clear()
        floated = figure.position in ("left", "right")
        wide = figure.position == "wide" and self.look.page[0] > self.width + 1
        room = self.look.page[0] if wide else self.width
        width, height = self._picture_size(figure, room / 2 if floated else room, floated)
        if floated:
            room = max(width, min(20, room / 2)) if figure.caption else width
        x = self.width - room if figure.position == "right" else 0.0

        body = self.look.body
        style = body.but(size=max(8, body.size - 1.5), italic=True, align="centre", leading=1.15)
        caption = Prose(figure.caption, style).fit(room)
        items = [
            fitted(figure.picture, Box(x, 0.8, room, height)),
            *caption.drawn(x, height + 2.2, room),
        ]
        height += 0.8 + (caption.height + 1.4 if figure.caption else 0)
        if wide:
            # It leaves the column, so it must not part a heading from the text that follows.
            self.rows.append(Row(height, items, wide=True))
        elif floated:
            self._add(Row(0.0, items, keep=True))
            taken = room + _BESIDE
            self._float = _Float(0 if x else taken, taken if x else 0, height + 1.2)
            self._tight = True
        else:
            self._space(self.em * 0.85)
            # Only a caption lets a picture be understood away from its place. Wherever it lands,
            # it brings its own space below.
            self._add(Row(height + self.em * 0.6, items, movable=bool(figure.caption)))
