"""Scenery. Each prop fits a circle of radius 10 about (0, 0), and is lit from the top left."""

from ludopress.printing.layout.colours import BLACK, WHITE, mix
from ludopress.printing.layout.outlines import (
    arc,
    circle,
    ellipse,
    joined,
    path,
    polygon,
    rect,
    star,
)
from ludopress.printing.layout.scene import Group, Item, Shape, place, radial

Prop = list[Item]

_BARK = "#6d4a2d"


def _shadow(width: float, y: float = 8.3) -> Shape:
    return Shape(ellipse(1, y, width, width * 0.24), BLACK, opacity=0.17)


def oak(leaf: str) -> Prop:
    puffs = ((-4.4, -0.4, 4), (4.3, -0.2, 4.1), (-2.2, -4.8, 4.2), (2.6, -4.4, 4), (0, 0.6, 4))
    return [
        _shadow(6.5),
        Shape(path("M-2 8.5Q-1 6-1.1 1H1.1Q1 6 2.2 8.5Z"), _BARK),
        Shape(joined(circle(*puff) for puff in puffs), mix(leaf, BLACK, 0.25)),
        Shape(joined(circle(x * 0.9 - 0.5, y - 0.8, r * 0.82) for x, y, r in puffs), leaf),
        Shape(circle(-3, -5.8, 2) + circle(-5.2, -1.8, 1.4), mix(leaf, "#fff7b0", 0.3)),
    ]


def pine(leaf: str, cap: str | None = None) -> Prop:
    items: Prop = [_shadow(5.5), Shape(rect(-0.9, 4, 1.8, 4.6), _BARK)]
    for top, foot, half in ((-2.5, 5.8, 6.2), (-6, 1.6, 4.9), (-10, -2.6, 3.5)):
        bough = path(f"M0 {top}L{half} {foot}Q0 {foot + 1.6} {-half} {foot}Z")
        shade = polygon((0, top), (half, foot), (0.6, foot + 0.8))
        items += [Shape(bough, leaf), Shape(shade, BLACK, opacity=0.2)]
        if cap:
            x, y = half * 0.7, top + (foot - top) * 0.7
            items.append(
                Shape(polygon((0, top), (x, y), (x / 3, y - 0.6), (-0.3, y + 0.7), (-x, y)), cap)
            )
    return items


def bare_tree(wood: str) -> Prop:
    boughs = "M0 3Q-1-2-5-4L-7-8M-5-4L-8.5-3.5M0 1Q1-3 0-9M0.4-4Q4-4 5-8M0 4Q5 2 7-2L9-2.5"
    return [
        _shadow(5),
        Shape(path(boughs), stroke=wood, width=0.9),
        Shape(path("M-2.6 8.5Q-0.8 6-0.8-1H0.9Q0.8 6 2.6 8.5Z"), wood),
    ]


def rock(stone: str) -> Prop:
    return [
        _shadow(7, 4.6),
        Shape(path("M-7 4.5L-5.5-1L-1.5-4.5L3.5-3.5L6.5 1L7 4.5Q0 6-7 4.5Z"), stone),
        Shape(path("M3.5-3.5L6.5 1L7 4.5Q4 5.2 0.5 5.2L2 0Z"), BLACK, opacity=0.2),
        Shape(path("M-5.5-1L-1.5-4.5L3.5-3.5L2 0L-2-0.5Z"), WHITE, opacity=0.3),
    ]


def mountain(stone: str) -> Prop:
    return [
        Shape(polygon((0, 6), (5, -3), (10, 6)), mix(stone, BLACK, 0.2)),
        Shape(polygon((-10, 6), (-1.5, -9), (7.5, 6), (-1, 7)), stone),
        Shape(path("M-1.5-9L1.8-3.5L0-4.3L-1.5-2.4L-2.8-4.2L-4.7-3.3Z"), WHITE),
        Shape(path("M-1.5-9L7.5 6L-1 7L0.5 1L-1.5-2.4Z"), "#1a2a55", opacity=0.22),
    ]


def cottage(wall: str, roof: str) -> Prop:
    return [
        _shadow(8.5, 6.6),
        Shape(rect(3, -7.5, 2, 4), mix(wall, BLACK, 0.4)),
        Shape(rect(-6.5, -1, 13, 7.6), wall),
        Shape(rect(-6.5, -1, 13, 1.8), BLACK, opacity=0.18),
        Shape(polygon((-8.2, 0), (-5, -6), (5, -6), (8.2, 0)), roof),
        Shape(path("M-6-4H6M-7.1-2H7.1"), stroke=BLACK, width=0.25, opacity=0.2),
        Shape(path("M-1.4 6.6V3A1.4 1.4 0 0 1 1.4 3V6.6Z"), _BARK),
        Shape(rect(-5.2, 1.8, 2.4, 2.4) + rect(2.8, 1.8, 2.4, 2.4), "#ffd95e", _BARK, 0.35),
    ]


def pond(water: str, bank: str) -> Prop:
    shore = path("M-9 1C-10-4-4-6 0-4.5S9-6 9.3 0S3 5.5-1 5S-8.5 5-9 1Z")
    return [
        Shape(shore, radial((0, 0), 10, mix(water, WHITE, 0.35), water), bank, 1.1),
        Shape(path("M-6-1h3.5M1 2h4M2-2h3M-4 2.3h2"), stroke=WHITE, width=0.4, opacity=0.8),
    ]


def flowers(petal: str) -> Prop:
    heads = ((-5, 0), (0.5, -4), (5, 1))
    return [
        Shape(path("M0 7Q-4 5-5 0M0 7Q1 2 0.5-4M0 7Q4 6 5 1"), stroke="#3d7a35", width=0.8),
        Shape(joined(star(x, y, 2.2, 1.3) for x, y in heads), petal, petal, 1.2),
        Shape(joined(circle(x, y, 1) for x, y in heads), "#f2b01e"),
    ]


def toadstool(cap: str) -> Prop:
    return [
        _shadow(4.5, 6.6),
        Shape(path("M-1.6 0H1.6L2.4 6.5Q0 7.5-2.4 6.5Z"), "#f6ecd4"),
        Shape(path("M-7 1C-7-8 7-8 7 1Q0 2.6-7 1Z"), cap),
        Shape(circle(-3.4, -1.6, 1.2) + circle(0.6, -3.6, 1) + circle(3.6, -0.8, 1.1), WHITE),
    ]


def tuft(leaf: str) -> Prop:
    return [Shape(path("M-1 4Q-2 0-6-2M0 4Q0-1-1-5M1 4Q2 0 5-3"), stroke=leaf, width=1.3)]


def ripple(ink: str) -> Prop:
    return [Shape(path("M-9 1Q-5 2-3-2Q0 3 3-2Q5 2 9 1"), stroke=ink, width=1.1, opacity=0.75)]


def palm() -> Prop:
    fronds = (
        "M1-5Q-4-9-7-3Q-3-5.5 1-5Q-4-4.5-4 1Q-2-3 1-5Q5-3 6 0.5Q6.5-5 1-5"
        "Q5-6 8.5-4Q6-9.5 1-5Q1-9-3-9.5Q-0.5-8 1-5Z"
    )
    return [
        Shape(path("M-1 6Q-1.5 0 1-5"), stroke="#8a5f35", width=1.3),
        Shape(path(fronds), "#2f8f4a", "#23703a", 0.5),
    ]


def island() -> Prop:
    return [
        Shape(ellipse(0, 5, 10, 4.2), WHITE, opacity=0.35),
        Shape(path("M-8 5.5Q-5 1 0 1.3T8 5.5Q0 9-8 5.5Z"), "#f2d894"),
        place(palm(), 0, -1.5, scale=0.85),
    ]


def oasis() -> Prop:
    return [place(pond("#47b1cf", "#8fb552"), 0, 4, scale=0.85), place(palm(), -3, -3, scale=0.7)]


def boat(flag: str) -> Prop:
    return [
        Shape(path("M0 4V-9"), stroke=_BARK, width=0.6),
        Shape(path("M0.7-7.5Q7-3 6.5 2.5H0.7ZM-0.7-6Q-3-1-6 2.5H-0.7Z"), "#fffaf0"),
        Shape(polygon((0, -9.4), (3.2, -8.5), (0, -7.6)), flag),
        Shape(path("M-7.5 3.5H8Q6.5 7.5 4 7.5H-4Q-6.5 7-7.5 3.5Z"), "#8a4a2b"),
        place(ripple(WHITE), 0, 7.6, scale=0.7),
    ]


def whale(skin: str) -> Prop:
    body = "M-8.5 4C-9-4 1-4 3 1Q5.5 2 6-1L4.5-3.5L6.8-2.5L9.3-3.5L7.8-0.5Q7.5 4 5 4Z"
    return [
        Shape(path(body), skin),
        Shape(circle(-5.6, 1, 0.55), WHITE),
        Shape(path("M-3.5-3Q-3.5-7-6-6M-3.5-3Q-3.5-7.5-1-6.5"), stroke=WHITE, width=0.6),
        Shape(path("M-9.5 4q1.5 1.2 3 0t3 0t3 0t3 0t3 0t3 0"), stroke=WHITE, width=0.8),
    ]


def cactus(leaf: str) -> Prop:
    limbs = path("M0 7V-7M0 2.5H-2.5Q-4.5 2.5-4.5 0.5V-3M0 0H2.5Q4.5 0 4.5-2V-5")
    return [
        _shadow(4.5),
        Shape(limbs, stroke=mix(leaf, BLACK, 0.25), width=3),
        place([Shape(limbs, stroke=leaf, width=1.9)], -0.4, -0.2),
    ]


def pyramid(stone: str) -> Prop:
    return [
        Shape(polygon((2, 7), (9.5, 4), (10.5, 6.5)), BLACK, opacity=0.15),
        Shape(polygon((-9, 5), (0, -7), (2, 7)), stone),
        Shape(polygon((0, -7), (9.5, 4), (2, 7)), mix(stone, "#5a2c10", 0.4)),
        Shape(path("M-2.2-4L0.5-3.5M-4.5-1L1 0M-6.7 2L1.5 3.5"), stroke=_BARK, width=0.2),
    ]


def dune(sand: str) -> Prop:
    return [Shape(path("M-10 3Q-4 1-1-3Q4 1 10 3Q3 3.5 0.5 2.5Q1-1-1-3Q-3 2-10 3Z"), sand)]


def grave(stone: str) -> Prop:
    return [
        _shadow(5.5, 6.4),
        Shape(path("M-3.5 6.5V-2A4.2 4.2 0 0 1 4.9-2V6.5Z"), mix(stone, BLACK, 0.35)),
        Shape(path("M-4.4 6.5V-2A4.1 4.1 0 0 1 3.8-2V6.5Z"), stone),
        Shape(path("M-0.3-3.5V3M-2.3-1.3H1.7"), stroke=BLACK, width=0.8, opacity=0.4),
    ]


def pumpkin() -> Prop:
    eyes = "M-3.6 0.5L-2.4-1.6L-1.2 0.5ZM1.2 0.5L2.4-1.6L3.6 0.5Z"
    grin = "M-3.6 2.2Q0 6.5 3.6 2.2Q0 3.6-3.6 2.2Z"
    return [
        Shape(path("M0-3Q0-6 1.6-6.4"), stroke="#4d7a35", width=1.2),
        Shape(ellipse(-2.8, 1.2, 4, 4.8) + ellipse(2.8, 1.2, 4, 4.8), "#d2661a"),
        Shape(ellipse(0, 1.2, 3.8, 5), "#ee8526"),
        Shape(path(eyes + grin), "#ffe27a"),
    ]


def planet(colour: str, *, ringed: bool = False) -> Prop:
    radius = 5.4 if ringed else 7.5
    glow = radial((-2.5, -2.5), radius * 1.6, mix(colour, WHITE, 0.35), colour, "#1a1440")
    bands = Shape(
        path("M-8-3Q0-1 8-4M-8 1Q0 3 8 0M-8 4.5Q0 6.5 8 3.5"), None, WHITE, 1, opacity=0.2
    )
    ball = Group([Shape(circle(0, 0, radius), glow), bands], clip=circle(0, 0, radius))
    if not ringed:
        return [ball]
    ring = Shape(ellipse(0, 0, 9.3, 2.6), stroke="#f3dfae", width=0.9)
    return [place([ring, ball, Group([ring], clip=rect(-11, 0, 22, 5))], angle=-18)]


def moon() -> Prop:
    craters = circle(-2, -2, 1.5) + circle(2.4, 1, 1.1) + circle(-1.2, 3, 0.8)
    return [
        Shape(circle(0, 0, 6), radial((-2, -2), 10, "#d9d9e6", "#66668a")),
        Shape(craters, BLACK, opacity=0.2),
        Shape(arc(0, 0, 5.2, 190, 260), stroke=WHITE, width=0.4, opacity=0.6),
    ]


def sparkle(ink: str) -> Prop:
    return [Shape(circle(0, 0, 3.5), ink, opacity=0.15), Shape(star(0, 0, 7, 1.3, 4), ink)]
