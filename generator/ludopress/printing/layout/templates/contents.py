"""Frames that hold one thing: text, a picture or an icon."""

import math
from collections.abc import Callable

from ludopress.base.problems import Problem, quoted
from ludopress.printing.layout.geometry import Box, Matrix
from ludopress.printing.layout.icons import icon_hint
from ludopress.printing.layout.scene import Group
from ludopress.printing.layout.templates.files import Files
from ludopress.printing.layout.templates.frames import (
    NOTHING,
    Bleed,
    Drawing,
    Fit,
    Frame,
    Room,
    overflow,
)
from ludopress.printing.layout.templates.look import Look
from ludopress.printing.layout.templates.paths import PathFrame
from ludopress.printing.layout.templates.pictures import PictureFrame
from ludopress.printing.layout.templates.texts import Verbatim
from ludopress.printing.layout.text import Block, Paragraphs
from ludopress.spec.measures import POINT

_MOST_UNKNOWN = 3
_BALANCED_LINES = 4
"""A few centred lines look wrong with one word left over; more of them do not."""


class TextFrame(Frame):
    __slots__ = ("_blocks", "_text")

    def __init__(self, name: str, look: Look, text: str, files: Files) -> None:
        super().__init__(name, look)
        style = look.style.but(markup="none") if type(text) is Verbatim else look.style
        self._text = Paragraphs(text, style)
        self._blocks: dict[tuple[float, float, float], Block] = {}

    def _least_size(self, fit: Fit) -> float:
        """It holds on paper, whatever the scale."""
        return min(self.look.min_size, self.look.style.size) / min(fit.scale, 1.0)

    def _block(self, width: float, fit: Fit) -> Block:
        look, size = self.look, self.look.style.size
        if fit.shrink < 1:
            loss, step = size * (1 - fit.shrink), look.style.size_step
            size = size - math.ceil(loss / step - 1e-9) * step if step else size * fit.shrink
        if (block := self._blocks.get(key := (width, size, fit.scale))) is None:
            least, lines = self._least_size(fit), look.max_lines
            block = self._text.fit(
                width, min_size=least, max_size=max(least, size), max_lines=lines
            )
            self._blocks[key] = block
        return block

    def inner_width(self, limit: float, fit: Fit) -> float:
        return self._block(limit, fit).width + 1e-4

    def inner_height(self, width: float, fit: Fit) -> float:
        return self._block(width, fit).height

    def draw_inner(self, room: Room, size: tuple[float, float], fit: Fit, bleed: Bleed) -> Drawing:
        x, y, width, height = room
        look, text, block = self.look, self._text, self._block(width, fit)
        if block.height > height + 1e-6:
            least, lines = self._least_size(fit), look.max_lines
            block = text.fit(width, height, min_size=least, max_size=block.size, max_lines=lines)
        warnings: tuple[Problem, ...] = ()
        for name in text.unknown_icons[:_MOST_UNKNOWN]:
            warnings += (_unknown_icon(name),)
        if block.overflows:
            block = text.cut_short(block, width, height, look.max_lines)
            how = f", even at {block.size * fit.scale:.3g} pt, and is cut short"
            warnings += (overflow(self.name, how),)
        elif block.broken:
            warnings += (_broken_word(self.name, block.broken),)
        elif look.style.align == "centre" and 1 < len(block.lines) <= _BALANCED_LINES:
            block = text.balanced(block)
        return block.drawn(x, y + (height - block.height) * (look.valign or 0.0), width), warnings


def _broken_word(element: str, word: str) -> Problem:
    message = f"{quoted(word, 40)} is too long for a line of {quoted(element)}, and is broken"
    hint = "shorten it, or put a space, a hyphen or a soft hyphen where it may break"
    return Problem(message, hint, level="warning")


def _unknown_icon(name: str) -> Problem:
    message = f"there is no icon called {quoted(name)}, so {{{name}}} is printed as typed"
    return Problem(message, icon_hint(name), level="warning")


class IconFrame(Frame):
    """As large as its box allows; or, given no size, as large as the text around it."""

    def __init__(self, name: str, look: Look, icon: str, files: Files) -> None:
        super().__init__(name, look)
        self._art = files.icon(icon.strip(), look.style.colour)

    def _side(self) -> float:
        look = self.look
        if look.height and not look.height.share:
            return look.height.millimetres - look.padding[0] - look.padding[2]
        return look.style.size * POINT

    def inner_width(self, limit: float, fit: Fit) -> float:
        return self._side()

    def inner_height(self, width: float, fit: Fit) -> float:
        return width if self.look.width else self._side()

    def draw_inner(self, room: Room, size: tuple[float, float], fit: Fit, bleed: Bleed) -> Drawing:
        side, (x, y) = min(room[2:]), Box(*room).centre
        if self._art is None or side <= 0:
            return NOTHING
        return [Group([self._art], Matrix(side, 0, 0, side, x - side / 2, y - side / 2))], ()


CONTENT_FRAMES: dict[str, Callable[[str, Look, str, Files], Frame]] = {
    "text": TextFrame,
    "picture": PictureFrame,
    "icon": IconFrame,
    "path": PathFrame,
}
