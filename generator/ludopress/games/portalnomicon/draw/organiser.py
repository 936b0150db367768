"""Takes an organiser's logo and line; draws them for the two sides of a card."""

import re
from typing import NamedTuple

from ludopress.games.portalnomicon.draw import palette as c
from ludopress.kit import (
    Box,
    InputError,
    Item,
    Paragraphs,
    Shape,
    Style,
    line,
    picture,
    rect,
    text_box,
    text_width,
)

BAND = 15.0
"""The height that they take on the back."""
_PLAQUE = Box(3.6, 3.8, 25.6, 15.4)
_ROOM = _PLAQUE.grown(-1.1)
LOGO_SIZE = _ROOM.width, _ROOM.height
_SMALLEST = 6
_JOINTS = re.compile(r"(?<=[.@_])(?=\w)")


class Organiser(NamedTuple):
    logo: bytes = b""
    line: str = ""

    def on_front(self) -> list[Item]:
        """In the moon's place. There is room for one of the two, and the logo comes first."""
        if not any(self):
            return []
        style = c.PLAIN.but(size=11, weight=700, leading=1.05)
        return [
            Shape(rect(*_PLAQUE, 1.2), c.WHITE, c.GOLD, 0.45),
            picture(self.logo, _ROOM) if self.logo else self._fitted(_ROOM, style),
        ]

    def on_back(self, band: Box) -> list[Item]:
        room = Box(band.x, band.y + 2, band.width, band.height - 3)
        items: list[Item] = [Shape(line(band[:2], (band.right, band.y)), None, c.DARK_GOLD, 0.15)]
        if self.logo:
            logo = room._replace(width=24) if self.line else room
            items.append(picture(self.logo, logo))
            room = room._replace(x=room.x + 27, width=room.width - 27)
        if self.line:
            style = c.PLAIN.but(size=10.5, align="start" if self.logo else "centre", leading=1.1)
            items.append(self._fitted(room, style))
        return items

    def _fitted(self, room: Box, style: Style) -> Item:
        """It shrinks before it breaks a word, and breaks a web address at its dots."""

        def largest(word: str) -> float:
            return 0.98 * style.size * room.width / max(0.1, text_width(word, style))

        def jointed(word: str) -> str:
            return _JOINTS.sub("\u200b", word) if largest(word) < _SMALLEST else word

        words = " ".join(map(jointed, self.line.split(" ")))
        size = min(style.size, *map(largest, re.split("[ \u200b]", words)))
        style = style.but(size=max(_SMALLEST, size))
        if Paragraphs(words, style).fit(room.width, room.height, min_size=_SMALLEST).overflows:
            raise InputError("--line does not fit on the card, even at 6 pt", "shorten it")
        return text_box(words, room, style, valign="middle", min_size=_SMALLEST)
