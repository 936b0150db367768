"""Draws standees, tokens, dice and spinners from their names, icons, colours and pictures."""

from collections.abc import Iterator
from dataclasses import replace

from ludopress.declarative.art.easel import Easel
from ludopress.declarative.art.scenery import sunburst
from ludopress.declarative.parts.spec import DieSpec, Piece, SpinnerSpec, StandeeSpec, TokenSpec
from ludopress.printing.components.component import Component
from ludopress.printing.components.die import die_net, die_stickers
from ludopress.printing.components.flats import HEX_HEIGHT, token
from ludopress.printing.components.spinner import Sector, spinner
from ludopress.printing.components.standee import standee
from ludopress.printing.layout.colours import BLACK, WHITE, deepened, mix, readable_on
from ludopress.printing.layout.geometry import Box, Point
from ludopress.printing.layout.outlines import Outline, circle, joined, rect, regular
from ludopress.printing.layout.scene import Group, Item, Scene, Shape, Shared, linear, place, radial

_PIPS = {
    "1": (4,),
    "2": (2, 6),
    "3": (2, 4, 6),
    "4": (0, 2, 6, 8),
    "5": (0, 2, 4, 6, 8),
    "6": (0, 2, 3, 5, 6, 8),
}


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


def named(part: Component, piece: Piece) -> Component:
    return replace(part, fields={"name": piece.name})


def emblem(easel: Easel, piece: Piece, box: Box, ink: str) -> list[Item]:
    """Its icon over its name; or whichever it has, larger."""
    x, y = box.centre
    if not piece.icon:
        return [easel.words(piece.name, box, box.height * 2.2, ink)]
    if not piece.name or box.height < 9:
        return easel.mark(piece.icon, x, y, box.height, ink)
    caption = Box(box.x, box.y + box.height * 0.72, box.width, box.height * 0.3)
    if len(piece.name) > box.width / 1.15:  # two lines
        caption = Box(
            box.x, box.bottom - max(4.6, caption.height), box.width, max(4.6, caption.height)
        )
    size = caption.y - box.y
    return [
        *easel.mark(piece.icon, x, box.y + size / 2, size, ink),
        easel.words(piece.name, caption, min(caption.height * 2.1, 13), ink),
    ]


def standees(easel: Easel, name: str, spec: StandeeSpec) -> Iterator[Component]:
    own = easel.own_faces("standees", name)
    for number, piece in enumerate(spec.pieces):
        front = own[number].front if own else [Shared(_figure(easel, piece, spec.size))]
        part = standee(
            name,
            front,
            own[number].back if own else None,
            size=spec.size,
            count=piece.count * spec.count,
            ground=None if easel.low_ink else piece.colour,
        )
        yield named(part, piece)


def _figure(easel: Easel, piece: Piece, size: Point) -> list[Item]:
    width, height = size
    colour, theme = piece.colour or easel.theme.deep, easel.theme
    inner = Box(0, 0, width, height).grown(-width * 0.06)
    sign = Box(inner.x, inner.bottom - height * 0.19, inner.width, height * 0.19)
    niche = inner._replace(height=inner.height - (sign.height + 0.8) * bool(piece.name))
    arch = rect(*niche._replace(height=niche.height + width), min(niche[2:]) / 2)
    glow = linear((0, 0), (0, niche.bottom), mix(colour, WHITE, 0.6), theme.paper)
    ink, (x, y) = mix(deepened(colour), BLACK, 0.25), niche.centre
    art = easel.picture(piece.picture, niche) or [
        Shape(arch, WHITE if easel.low_ink else glow),
        sunburst((x, y), height, 0.4),
        *easel.mark(piece.icon, x, y + niche.height * 0.07, min(niche[2:]) * 0.86, ink),
    ]
    if not (piece.icon or piece.picture):
        art.append(easel.words(piece.name[:1], niche, niche.height * 1.8, ink))
    rim = Shape(arch, stroke=colour if easel.low_ink else theme.gold, width=0.6)
    framed = Group([Group(art, clip=arch), rim], clip=rect(0, 0, width, niche.bottom))
    return [framed, easel.words(piece.name, sign, sign.height * 1.7, colours_of(easel, piece)[1])]


def tokens(easel: Easel, name: str, spec: TokenSpec) -> Iterator[Component]:
    own, size = easel.own_faces("tokens", name), spec.size
    centre = size / 2, size / 2 * (HEX_HEIGHT if spec.shape == "hex" else 1)
    for number, piece in enumerate(spec.pieces):
        fill, ink = colours_of(easel, piece)
        inner = outline_of(spec.shape, centre, size * 0.88)
        whole = size, 2 * centre[1]
        shine = radial((size * 0.35, size * 0.3), size * 0.8, mix(fill, WHITE, 0.18), fill)
        # A set of one kind needs no name on each, so long as it has an icon.
        shown = (
            piece.model_copy(update={"name": ""}) if piece.icon and len(spec.pieces) == 1 else piece
        )
        front: Scene = easel.filling(piece.picture, whole, spec.picture_bleed) or [
            Shape(inner, shine, ink, 0.35),
            *emblem(easel, shown, Box(*centre, 0, 0).grown(size * 0.29), ink),
        ]
        part = token(
            name,
            own[number].front if own else [Shared(front)],
            own[number].back if own else None,
            size=size,
            shape=spec.shape,
            count=piece.count * spec.count,
            ground=None if easel.low_ink else mix(fill, BLACK, 0.2),
        )
        yield named(part, piece)


def dice(easel: Easel, name: str, spec: DieSpec) -> Iterator[Component]:
    own, size = easel.own_faces("dice", name), spec.size
    pips = all(face.name in _PIPS or face.icon or face.picture for face in spec.faces)
    faces = [
        own[number].front if own else _die_face(easel, face, size, pips)
        for number, face in enumerate(spec.faces)
        for _ in range(face.count)
    ]
    ground = None if easel.low_ink else spec.colour or easel.theme.deep
    yield die_net(name, faces, size=size, count=spec.count, ground=ground)
    # Type that suits the net would be too small on a sticker, unless it is a mere digit.
    if not own and all(len(face.name) < 3 for face in spec.faces):
        yield die_stickers(f"{name}-stickers", faces, size=size, count=spec.count, ground=ground)


def _die_face(easel: Easel, face: Piece, size: float, pips: bool) -> list[Item]:
    panel = Box(0, 0, size, size).grown(-size * 0.06)
    ink = deepened(face.colour or easel.theme.deep)
    items: list[Item] = [Shape(rect(*panel, size * 0.16), easel.inked(easel.theme.paper), ink, 0.3)]
    if art := easel.picture(face.picture, panel):
        return [Group(art, clip=rect(*panel, size * 0.16))]
    if pips and face.name in _PIPS and not face.icon:
        spots = (divmod(spot, 3) for spot in _PIPS[face.name])
        dots = (
            circle(size * (0.27 + 0.23 * x), size * (0.27 + 0.23 * y), size * 0.085)
            for y, x in spots
        )
        return [*items, Shape(joined(dots), ink)]
    return items + emblem(easel, face, panel.grown(-size * 0.06), ink)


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
