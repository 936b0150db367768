"""Takes marked text; gives it up a line at a time, each to a width of its own."""

from ludopress.layout.text import Block, Paragraphs, Style
from ludopress.layout.text.pieces import Paragraph
from ludopress.spec.values import POINT


class Prose(Paragraphs):
    """Its text is marked already, so a star or a brace in it is only that."""

    def __init__(self, marked: str, style: Style) -> None:
        super().__init__("", style)
        self._paragraphs = self._cutter.paragraphs(marked)

    def longest_word(self) -> float:
        widths = (piece.width for pieces, _ in self._paragraphs for piece in pieces)
        return max(widths, default=0.0) * self._style.size * POINT

    def take_line(self, width: float) -> Block | None:
        """Remove the first line and return it, or None at the end of the text."""
        waiting = [paragraph for paragraph in self._paragraphs if paragraph.pieces]
        if not waiting:
            return None
        pieces, level = waiting[0]
        room = width / (self._style.size * POINT)
        pieces = [*self._within(pieces[0], room), *pieces[1:]]
        count, x = 1, pieces[0].advance
        while count < len(pieces) and x + pieces[count].width <= room:
            x += pieces[count].advance
            count += 1
        # A short word alone on the last line looks lost, so it takes another with it.
        if count == len(pieces) - 1 > 4 and pieces[-1].width + pieces[-2].advance < room / 3:
            count -= 1
        self._paragraphs = [Paragraph(pieces[:count], level)]
        line = self.fit()
        self._paragraphs = [Paragraph(pieces[count:], level), *waiting[1:]]
        return line
