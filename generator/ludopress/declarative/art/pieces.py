"""Draws spinners; and gives the outlines and colours of pieces, wherever they are pictured."""

from collections.abc import Iterator

from ludopress.declarative.art.easel import Easel
from ludopress.declarative.parts.spec import Piece, SpinnerSpec
from ludopress.printing.components.component import Component
from ludopress.printing.components.flats import HEX_HEIGHT
from ludopress.printing.components.spinner import Sector, spinner
from ludopress.printing.layout.colours import BLACK, WHITE, deepened, mix, readable_on
from ludopress.printing.layout.geometry import Box, Point
from ludopress.printing.layout.outlines import Outline, circle, rect, regular
from ludopress.printing.layout.scene import Group, place


def outline_of(shape: str, centre: Point, width: float) -> Outline:
    if shape == "hex":
        return regular(*centre, width / 2 * HEX_HEIGHT, 6)
    box = Box(*centre, 0, 0).grown(width / 2)
    return circle(*centre, width / 2) if shape == "round" else rect(*box)


def colours_of(easel: Easel, piece: Piece) -> tuple[str, str]:
    """Of its ground, and of what is drawn on that."""
    colour = piece.colour or easel.theme.deep
    if easel.low_ink:
        return WHITE, deepened(colour)
    return colour, readable_on(mix(colour, BLACK, 0.15))


def dial(easel: Easel, name: str, spec: SpinnerSpec) -> Iterator[Component]:
    own, side = easel.own_faces("spinners", name), spec.art_size
    sectors = []
    for number, piece in enumerate(spec.sectors):
        fill = colours_of(easel, piece)[0]
        art = easel.mark(piece.picture or piece.icon, 0, 0, side, readable_on(fill))
        if own:
            art = [
                place([Group(own[number].front, clip=rect(0, 0, side, side))], -side / 2, -side / 2)
            ]
        if piece.count:
            label = "" if own else piece.name
            sectors.append(Sector(label, weight=piece.count, colour=fill, art=art))
    style = easel.display.but(size=26)
    yield spinner(name, sectors, size=spec.size, style=style, rim=easel.theme.deep)
