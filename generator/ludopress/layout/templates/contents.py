"""Frames that hold one thing: text, a picture or an icon."""

from collections.abc import Callable

from ludopress.layout.geometry import Box, Matrix
from ludopress.layout.icons import icon_hint
from ludopress.layout.pictures import Art, fitted
from ludopress.layout.scene import Group
from ludopress.layout.templates.files import Files
from ludopress.layout.templates.frames import Bleed, Drawing, Fit, Frame, outline_of
from ludopress.layout.templates.look import Look
from ludopress.layout.text import Block, Paragraphs
from ludopress.problems import Problem, quoted
from ludopress.spec.values import INCH, POINT

LOWEST_DPI = 150
_MOST_UNKNOWN = 3
_BALANCED_LINES = 4
"""A few centred lines look wrong with one word left over; more of them do not."""


class TextFrame(Frame):
    def __init__(self, name: str, look: Look, text: str, files: Files) -> None:
        super().__init__(name, look)
        self._text = Paragraphs(text, look.style)
        self._blocks: dict[tuple[float, float], Block] = {}

    def _sizes(self, fit: Fit) -> tuple[float, float]:
        """The size to try first, and the least. The least holds on paper, whatever the scale."""
        look = self.look
        least = min(look.min_size, look.style.size) / min(fit.scale, 1.0)
        return max(least, look.style.size * fit.shrink), least

    def _block(self, width: float, fit: Fit) -> Block:
        size, least = self._sizes(fit)
        block = self._blocks.get((width, size))
        if block is None:
            block = self._text.fit(
                width, min_size=least, max_size=size, max_lines=self.look.max_lines
            )
            self._blocks[width, size] = block
        return block

    def inner_width(self, limit: float, fit: Fit) -> float:
        return self._block(limit, fit).width + 1e-4

    def inner_height(self, width: float, fit: Fit) -> float:
        return self._block(width, fit).height

    def draw_inner(self, room: Box, size: tuple[float, float], fit: Fit, bleed: Bleed) -> Drawing:
        look, block = self.look, self._block(room.width, fit)
        if block.height > room.height + 1e-6:
            least = self._sizes(fit)[1]
            block = self._text.fit(
                room.width,
                room.height,
                min_size=least,
                max_size=block.size,
                max_lines=look.max_lines,
            )
        warnings = tuple(map(_unknown_icon, self._text.unknown_icons[:_MOST_UNKNOWN]))
        if block.overflows:
            block = self._text.cut_short(block, room.width, room.height, look.max_lines)
            cause = f"does not fit, even at {block.size * fit.scale:.3g} pt, and is cut short"
            hint = (
                "shorten the text, hide a column with --column NAME=hidden, or use a larger --size"
            )
            warnings += (Problem(f"{quoted(self.name)} {cause}", hint, level="warning"),)
        elif look.style.align == "centre" and 1 < len(block.lines) <= _BALANCED_LINES:
            block = self._text.balanced(block)
        top = room.y + (room.height - block.height) * (look.valign or 0.0)
        return Drawing(block.drawn(room.x, top, room.width), warnings)


def _unknown_icon(name: str) -> Problem:
    message = f"there is no icon called {quoted(name)}, so {{{name}}} is printed as typed"
    return Problem(message, icon_hint(name), level="warning")


class PictureFrame(Frame):
    def __init__(self, name: str, look: Look, file: str, files: Files) -> None:
        super().__init__(name, look)
        self._file = file.strip()
        self._art = files.picture(self._file)

    def inner_width(self, limit: float, fit: Fit) -> float:
        if self._art and self.look.height and not self.look.height.share:
            return self.look.height.millimetres * self._art.width / self._art.height
        return limit

    def inner_height(self, width: float, fit: Fit) -> float:
        if self._art is None or self.look.grow:
            return 0.0
        return width * self._art.height / self._art.width

    def draw_inner(self, room: Box, size: tuple[float, float], fit: Fit, bleed: Bleed) -> Drawing:
        look, art = self.look, self._art
        if art is None or min(room.width, room.height) <= 0:
            return Drawing(())
        mask = outline_of(look, *size, bleed)
        if any(bleed) and look.fit == "cover" and not any(look.padding):
            room = mask.bounds()
        picture = Group([fitted(art, room, fit=look.fit, focus=look.focus)], clip=mask)
        return Drawing([picture], _coarseness(self._file, art, room, look, fit))


def _coarseness(file: str, art: Art, room: Box, look: Look, fit: Fit) -> tuple[Problem, ...]:
    pitches = room.width / art.width, room.height / art.height
    dpi = INCH / fit.scale / (max(pitches) if look.fit == "cover" else min(pitches))
    if not art.pixels or dpi >= LOWEST_DPI - 0.5:
        return ()
    pixels = art.width * 300 / dpi, art.height * 300 / dpi
    message = f"picture {quoted(file)} prints at {dpi:.0f} dpi, and will look coarse"
    hint = f"{pixels[0]:.0f} × {pixels[1]:.0f} pixels would give 300 dpi"
    return (Problem(message, hint, level="warning"),)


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

    def draw_inner(self, room: Box, size: tuple[float, float], fit: Fit, bleed: Bleed) -> Drawing:
        side, (x, y) = min(room.width, room.height), room.centre
        if self._art is None or side <= 0:
            return Drawing(())
        return Drawing([Group([self._art], Matrix(side, 0, 0, side, x - side / 2, y - side / 2))])


CONTENT_FRAMES: dict[str, Callable[[str, Look, str, Files], Frame]] = {
    "text": TextFrame,
    "picture": PictureFrame,
    "icon": IconFrame,
}
