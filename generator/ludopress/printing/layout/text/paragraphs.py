"""Takes text and a style; finds the largest size at which it fits its room."""

import math

from ludopress.printing.layout.text.blocks import Block, line_widths, set_block
from ludopress.printing.layout.text.codes import ITEM, SOFT_HYPHEN
from ludopress.printing.layout.text.families import find_family
from ludopress.printing.layout.text.markup import marked
from ludopress.printing.layout.text.pieces import Paragraph, cutter_for, narrowest
from ludopress.printing.layout.text.style import Style
from ludopress.spec.measures import POINT

_SLACK = 1e-6
_SIZE_STEP = 0.25
_TALL_LEADING = 1.25


class Paragraphs:
    """Shaped text, ready to be fitted to any room."""

    def __init__(self, text: str, style: Style) -> None:
        family = find_family(style.font) if isinstance(style.font, str) else style.font
        if not text.isascii() and style.leading < _TALL_LEADING and _is_tall(text):
            style = style.but(leading=_TALL_LEADING)
        self.style = style
        self.cutter = cutter_for(family, style.weight, style.italic, style.tracking)
        self.unknown_icons: list[str] = []
        """Names in braces that are no icon's, and so are printed as typed."""
        text = self.marked(text)
        self.uneven = SOFT_HYPHEN in text or ITEM in text
        self.paragraphs = self.cutter.paragraphs(text, style.direction)

    def marked(self, text: str) -> str:
        """The text with its emphasis and icons found."""
        return marked(text, self.style.markup, self._is_icon)

    def _is_icon(self, name: str) -> bool:
        known = self.style.icons(name, self.style.colour) is not None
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
        largest = max_size or self.style.size
        best = self._set(self.paragraphs, largest, width)
        if _fits(best, width, height, max_lines):
            return best
        smallest = min(min_size or largest, largest)
        # A word is broken only if no allowed size would hold it whole.
        split = best.width * smallest / largest > width

        def at(size: float) -> Block:
            return self._split(size, width) if split else self._set(self.paragraphs, size, width)

        if not _fits(best := at(smallest), width, height, max_lines):
            return best._replace(overflows=True)
        step = self.style.size_step or _SIZE_STEP
        count = math.ceil((largest - smallest) / step)
        # A layout's own steps count down from its size, so that they are the same on every card.
        lowest = largest - count * step if self.style.size_step else smallest
        fitting, too_large = 0, count + 1
        while too_large - fitting > 1:
            steps = (fitting + too_large) // 2
            block = at(min(largest, lowest + steps * step))
            if _fits(block, width, height, max_lines):
                best, fitting = block, steps
            else:
                too_large = steps
        return best

    def balanced(self, block: Block) -> Block:
        """The same number of lines, as alike in length as they can be."""
        if self.uneven:
            return block  # a narrower line would only break more words
        em, enough, too_narrow, best = block.size * POINT, block.width, block.width / 2, 0.0
        for _ in range(4):
            width = (enough + too_narrow) / 2
            widths = line_widths(self.paragraphs, width / em)
            if len(widths) == len(block.lines) and (widest := max(widths) * em) <= width:
                best, enough = width, widest
            else:
                too_narrow = width
        return self._set(self.paragraphs, block.size, best) if best else block

    def cut_short(self, block: Block, width: float, height: float, max_lines: int | None) -> Block:
        """The lines of an overflowing block that do fit, ending in an ellipsis."""
        em, leading = block.size * POINT, self.style.leading
        lines = [line for line in block.lines if (line.top + leading) * em <= height + _SLACK]
        *kept, last = lines[:max_lines] or block.lines[:1]
        room = width - (last.indent or 0.0) * em
        pieces = [*last.pieces, *self.cutter.paragraphs("…")[0].pieces]
        while len(pieces) > 1 and sum(piece.advance for piece in pieces) * em > room:
            del pieces[-2]
        reach = sum(piece.advance for piece in pieces) + (last.indent or 0.0)
        ending = last._replace(pieces=pieces, width=reach, full=False)
        return block._replace(lines=[*kept, ending], height=(last.top + leading) * em)

    def _set(self, paragraphs: list[Paragraph], size: float, width: float) -> Block:
        return set_block(paragraphs, self.style, self.cutter.cap_height, size, width, self.uneven)

    def _split(self, size: float, width: float) -> Block:
        paragraphs, too_wide = [], list[str]()
        for pieces, level in self.paragraphs:
            room = width / (size * POINT) - sum(p.advance for p in pieces[:1] if p.hangs)
            parts = [part for piece in pieces for part in self.cutter.split(piece, room)]
            paragraphs.append(Paragraph(parts, level))
            too_wide += (p.text for p in pieces if not p.hangs and narrowest(p, room) > room)
        return self._set(paragraphs, size, width)._replace(broken=next(iter(too_wide), ""))


def _is_tall(text: str) -> bool:
    """Arabic, Indic, Thai and East Asian letters fill more of the em than Latin, and need room."""
    return any("\u0600" <= char <= "\u109f" or "\u2e80" <= char <= "\ud7ff" for char in set(text))


def _fits(block: Block, width: float, height: float, max_lines: int | None) -> bool:
    return (
        block.height <= height + _SLACK
        and block.width <= width + _SLACK
        and (max_lines is None or len(block.lines) <= max_lines)
    )
