"""Takes a look; returns the border and the plates of a kit's first page."""

from ludopress.games.portalnomicon.draw import palette as c
from ludopress.games.portalnomicon.draw import symbols
from ludopress.games.portalnomicon.draw.palette import Look
from ludopress.games.portalnomicon.draw.panels import MEANDER_PITCH, meander
from ludopress.kit import Box, Item, Shape, Trim, place, rect

_BAND = 5.2


def trim(look: Look) -> Trim:
    gold = c.DARK_GOLD if look.low_ink else c.GOLD

    def frieze(length: float) -> list[Item]:
        """Along the x axis, with its middle at 0."""
        repeats = int((length - 2 * _BAND) / MEANDER_PITCH)
        keys = Shape(meander(repeats), stroke=gold, width=0.35, join="miter")
        return [place([keys], 0.5 - repeats * MEANDER_PITCH / 2)]

    def border(box: Box) -> list[Item]:
        path, (x, y) = box.grown(-_BAND / 2), box.centre
        across, down = frieze(path.width), frieze(path.height)
        corners = ((x, y) for x in (path.x, path.right) for y in (path.y, path.bottom))
        return [
            Shape(rect(*path), stroke=look.area(c.NIGHT), width=_BAND, join="miter"),
            Shape(rect(*box.grown(-_BAND)), stroke=gold, width=0.4),
            place(across, x, path.y),
            place(across, x, path.bottom, angle=180),
            place(down, path.x, y, angle=-90),
            place(down, path.right, y, angle=90),
            *(place([symbols.coin()], *corner, scale=0.7) for corner in corners),
        ]

    def plate(box: Box) -> list[Item]:
        ends = box.x + 4.5, box.right - 4.5
        return [
            Shape(rect(*box, 1), look.area(c.DARK_BLOOD), gold, 0.4),
            *(place([symbols.coin()], x, box.centre[1], scale=0.6) for x in ends),
        ]

    return Trim(border=border, plate=plate, lettering=look.lettering)
