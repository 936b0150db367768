"""Takes an organiser's logo and line; draws them for the two sides of a card."""

from typing import NamedTuple

from ludopress.games.portalnomicon.art import palette as c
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
)

BAND = 15.0
"""The height that they take on the back."""
_PLAQUE = Box(3.6, 3.8, 25.6, 15.4)


class Organiser(NamedTuple):
    logo: bytes = b""
    line: str = ""

    def on_front(self) -> list[Item]:
        """In the moon's place. There is room for one of the two, and the logo comes first."""
        if not any(self):
            return []
        room, style = _PLAQUE.grown(-1.1), c.PLAIN.but(size=11, weight=700, leading=1.05)
        return [
            Shape(rect(*_PLAQUE, 1.2), c.WHITE, c.GOLD, 0.45),
            picture(self.logo, room) if self.logo else self._fitted(room, style),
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
        if Paragraphs(self.line, style).fit(room.width, room.height, min_size=6).overflows:
            raise InputError("--line does not fit on the card, even at 6 pt", "shorten it")
        return text_box(self.line, room, style, valign="middle", min_size=6)
