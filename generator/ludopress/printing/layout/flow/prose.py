"""Takes marked text; gives it up a line at a time, each to a width of its own."""

import math

from ludopress.printing.layout.text import Block, Paragraphs
from ludopress.printing.layout.text.blocks import next_line, set_block
from ludopress.printing.layout.text.pieces import Paragraph
from ludopress.spec.measures import POINT


class Prose(Paragraphs):
    """Its text is marked already, so a star or a brace in it is only that."""

    def marked(self, text: str) -> str:
        return text

    def longest_word(self) -> float:
        widths = (piece.width for pieces, _ in self.paragraphs for piece in pieces)
        return max(widths, default=0.0) * self.style.size * POINT

    def take_line(self, width: float) -> Block | None:
        """Remove the first line and return it, or None at the end of the text."""
        waiting = [paragraph for paragraph in self.paragraphs if paragraph.pieces]
        if not waiting:
            return None
        (pieces, level), style = waiting[0], self.style
        room = width / (style.size * POINT)
        pieces = [*self.cutter.split(pieces[0], room), *pieces[1:]]
        taken, rest = next_line(pieces, room)
        pieces, count = taken + rest, len(taken)
        # A short word alone on the last line looks lost, so it takes another with it.
        lost = count == len(pieces) - 1 > 4 and pieces[-1].width + pieces[-2].advance < room / 3
        if lost and not (pieces[-2].tied or self.uneven):
            count -= 1
        self.paragraphs = [Paragraph(pieces[count:], level), *waiting[1:]]
        line = [Paragraph(pieces[:count], level)]
        return set_block(line, style, self.cutter.cap_height, style.size, math.inf)
