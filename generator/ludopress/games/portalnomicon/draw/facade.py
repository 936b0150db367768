"""The top of the card: the temple's front against an evening sky, and the portal beside it."""

from ludopress.games.portalnomicon.board.track import PORTAL
from ludopress.games.portalnomicon.draw import palette as c
from ludopress.games.portalnomicon.draw.measures import MAZE, WIDTH, centre
from ludopress.games.portalnomicon.draw.ornaments import flame, glow
from ludopress.games.portalnomicon.draw.palette import Look
from ludopress.games.portalnomicon.draw.symbols import eye, skull, spiral
from ludopress.kit import (
    FULL_BLEED,
    Box,
    Group,
    Item,
    Matrix,
    Shape,
    Stream,
    circle,
    joined,
    line,
    linear,
    mix,
    path,
    place,
    polar,
    polygon,
    radial,
    rect,
    star,
    text_box,
)

_GROUND = MAZE.y
_AXIS = 65.0
_EDGE = "#1c1226"
_SANDSTONE, _SHADE = "#c9ab84", "#7b5f5a"


def facade(title: str, subtitle: str, look: Look) -> list[Item]:
    sky = [] if look.low_ink else _sky()
    temple = place([*_colonnade(look), *_roof(title, look), *_steps(subtitle, look)], _AXIS)
    return [*sky, *_night_life(look), temple, place(gate(look), centre(PORTAL)[0], 18.2)]


def _sky() -> list[Item]:
    stream, left, width = Stream("sky"), -FULL_BLEED, WIDTH + 2 * FULL_BLEED
    dusk = linear((0, 0), (0, _GROUND), c.NIGHT, "#35195a", "#8c2a58", "#f07a35")
    stars = [(stream.uniform(0, WIDTH), stream.uniform(0, 16)) for _ in range(70)]
    items: list[Item] = [
        Shape(rect(left, left, width, _GROUND - left), dusk),
        Shape(joined(circle(x, y, stream.uniform(0.06, 0.17)) for x, y in stars[8:]), c.PAPER),
        Shape(joined(star(x, y, 0.7, 0.14, 4) for x, y in stars[:8]), c.PALE_GOLD),
    ]
    for top, colour in ((21, "#58204f"), (26, "#2d153a")):
        ridge = [(left + n * width / 30, top + stream.uniform(0, 3) + n % 2 * 2) for n in range(31)]
        items.append(Shape(polygon((left, _GROUND), *ridge, (left + width, _GROUND)), colour))
    return items


def _night_life(look: Look) -> list[Item]:
    craters = joined(circle(*spot) for spot in ((-2, -1.6, 1.2), (2, 1.5, 1.5), (-1, 3, 0.7)))
    halo = [] if look.low_ink else glow(12, c.PALE_GOLD, 0.06)
    moon = [*halo, Shape(circle(0, 0, 5.6), "#fbeec2", "#ecd9a0"), Shape(craters, "#ecd9a0")]
    wings = path(
        "M0-.3L.3-.8L.5-.2Q1.6-1.5 3-.9Q2.2-.6 2.2 .2Q1.6-.2 1.2 .6Q.6 .2 0 1"
        "Q-.6 .2-1.2 .6Q-1.6-.2-2.2 .2Q-2.2-.6-3-.9Q-1.6-1.5-.5-.2L-.3-.8Z"
    )
    flights = ((17.5, 11.5, 1.15, -14), (24.5, 7.6, 0.75, 12), (10.6, 15.4, 0.65, -25))
    bats = [place([Shape(wings, _EDGE)], x, y, scale=s, angle=a) for x, y, s, a in flights]
    return [place(moon, 15, 12), *bats]


def _colonnade(look: Look) -> list[Item]:
    fire = radial((0, 31), 30, *map(look.tone, (c.PALE_GOLD, c.FLAME, c.DARK_BLOOD, _EDGE)))
    round_stone = linear((-1.7, 0), (1.7, 0), *map(look.tone, ("#ecd6ac", _SANDSTONE, _SHADE)))
    column = [
        Shape(polygon((-1.4, 22), (1.4, 22), (1.7, 30), (-1.7, 30)), round_stone, _EDGE, 0.15),
        Shape(joined(line((x, 23), (x * 1.15, 29.2)) for x in (-0.7, 0, 0.7)), None, _SHADE, 0.14),
        Shape(path("M-2.4 21.4H2.4V22.1L1.5 22.9H-1.5L-2.4 22.1Z"), round_stone, _EDGE, 0.15),
        Shape(rect(-2.2, 29.1, 4.4, 0.9, 0.3), round_stone, _EDGE, 0.15),
    ]
    cultist = [
        Shape(
            path("M0-5.6C1.2-4.8 1.2-3.8 1-3.3L1.8 0H-1.8L-1-3.3C-1.2-3.8-1.2-4.8 0-5.6Z"), _EDGE
        ),
        Shape(circle(-0.35, -4.1, 0.16) + circle(0.35, -4.1, 0.16), c.PALE_GOLD),
    ]
    return [
        Shape(rect(-29, 21, 58, 9), fire),
        *(place(column, side * x) for side in (-1, 1) for x in (5.6, 13.2, 20.8, 28.4)),
        *(place(cultist, x, 30, scale=s) for x, s in ((0, 1.2), (-9.4, 0.9), (9.4, 0.9))),
        *(place(flame(), x, 30, scale=0.9) for x in (-17, 17)),
    ]


def _roof(title: str, look: Look) -> list[Item]:
    stone = look.tone(_SANDSTONE)
    rays = joined(line(polar(0, 9, 4.6, a), polar(0, 9, 26, a)) for a in range(172, 369, 7))
    inside = polygon((-26, 11.5), (0, 5), (26, 11.5))
    horn = Shape(path("M-1.2 0C-1.6-2 0-3.6 2-4.4C1-3 1-1.6 1.4 0Z"), c.GOLD, _EDGE, 0.15)
    name = c.CARVED.but(size=19, weight=800, colour=look.lettering, leading=1.0)
    return [
        place([horn], 31.4, 12.2),
        Group([horn], Matrix(a=-1, e=-31.4, f=12.2)),
        Shape(polygon((-33, 12.2), (0, 3.4), (33, 12.2)), stone, _EDGE, 0.2),
        Shape(inside, look.tone(c.DARK_BLOOD), _EDGE, 0.15),
        Group([Shape(rays, stroke=c.GOLD, width=0.18)], clip=inside),
        place(eye(8, c.PAPER, c.GOLD, _EDGE), 0, 8.7),
        Shape(rect(-31.6, 13, 63.2, 8), look.area(_EDGE), _EDGE, 0.2),
        Shape(joined(rect(x * 1.5 - 0.45, 13, 0.9, 0.7) for x in range(-20, 21)), stone),
        Shape(rect(-33.4, 12, 66.8, 1.1) + rect(-32.2, 20.6, 64.4, 0.9), stone, _EDGE, 0.15),
        text_box(title, Box(-30.8, 13.7, 61.6, 6.9), name, valign="middle", min_size=6),
    ]


def _steps(subtitle: str, look: Look) -> list[Item]:
    treads = [
        Shape(
            rect(-31.5 - n, 30 + n * 1.3, 63 + 2 * n, 1.3),
            look.tone(mix(_SANDSTONE, _SHADE, n / 3)),
            _EDGE,
            0.15,
        )
        for n in range(3)
    ]
    if not subtitle:
        return list(treads)
    plaque, style = Box(-21, 30.2, 42, 3.5), c.CARVED.but(size=7.5, leading=1.0, tracking=0.05)
    return [
        *treads,
        Shape(rect(*plaque, 0.6), c.FLOOR, _EDGE, 0.15),
        text_box(subtitle, plaque, style, valign="middle", min_size=6),
    ]


def gate(look: Look) -> list[Item]:
    """A ring of carved stones about the origin, with the vortex inside."""
    stream = Stream("runes")
    items: list[Item] = [] if look.low_ink else glow(17, c.AETHER, 0.07)
    plinth = polygon((-7, 7), (7, 7), (10.5, _GROUND - 18.2), (-10.5, _GROUND - 18.2))
    courses = joined(line((-8 - n * 0.8, 10 + n * 2), (8 + n * 0.8, 10 + n * 2)) for n in range(3))
    vortex = radial((0, 0), 8.6, *map(look.tone, (c.WHITE, c.AETHER, "#4a6be8", c.VIOLET, _EDGE)))
    items += [
        Shape(plinth, look.tone("#5d5470"), _EDGE, 0.2),
        Shape(courses, stroke=_EDGE, width=0.15),
        Shape(star(0, 0, 13, 10, 12), c.GOLD, _EDGE, 0.2),
        Shape(circle(0, 0, 11), look.tone("#5d5470"), _EDGE, 0.25),
        Shape(circle(0, 0, 8.2), vortex, _EDGE, 0.3),
    ]
    for colour, width, turn in ((c.VIOLET, 0.6, 0), (c.WHITE, 0.25, 30)):
        arms = joined(spiral(7.9, 0.75, angle + turn) for angle in range(0, 360, 60))
        items.append(Shape(arms, stroke=colour, width=width, opacity=0.6))
    items += glow(3.4, c.WHITE, 0.4)
    for angle in range(0, 360, 24):
        rune = line(*((stream.uniform(8.9, 10.3), stream.uniform(-0.8, 0.8)) for _ in range(4)))
        joint = line(polar(0, 0, 8.2, 12), polar(0, 0, 11, 12))
        carved = c.VIOLET if look.low_ink else c.AETHER
        items.append(
            place([Shape(rune, None, carved, 0.2), Shape(joint, None, _EDGE)], angle=angle)
        )
    return [*items, place(skull(c.FLOOR, _EDGE), 0, -10.2, scale=1.15)]
