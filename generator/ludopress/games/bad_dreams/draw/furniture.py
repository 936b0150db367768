"""The bed and what stands along the wall, in millimetres.

Each piece is drawn about x = 0. The wall's pieces use the board's y; the bed has the child's head
at (0, 0).
"""

from itertools import product

from ludopress.games.bad_dreams.data import WALL
from ludopress.games.bad_dreams.draw.look import (
    CREAM,
    DUSK,
    GOLD,
    HAZE,
    INK,
    MOSS,
    NIGHT,
    ROSE,
    RUST,
    TEAL,
    WHITE,
    WOOD,
    body,
    both_sides,
    crescent,
    dark,
    inked,
    limb,
    pale,
    pen,
    twinkle,
    wash,
)
from ludopress.games.bad_dreams.draw.toys import TOYS
from ludopress.kit import (
    Group,
    Item,
    circle,
    ellipse,
    glow,
    joined,
    line,
    linear,
    place,
    rect,
    star,
)

_EDGE = 0.4
_PATCHES = (RUST, CREAM, TEAL, GOLD, "#5f79c4", ROSE, dark(TEAL, 0.25))


def bed(leg: float) -> list[Item]:
    """Its legs stand ``leg`` to either side of the middle."""
    quilt = "M-28 17Q0 12 28 17Q33 42 31 68H-31Q-33 42-28 17Z"
    sleeper = pen("M-11 20Q-15 40-8 58M11 20Q15 40 9 58", 2.6, INK, 0.16)
    headboard = "M-28 0V-22Q-16-21-11-28Q0-37 11-28Q16-21 28-22V0Z"
    footboard = "M-30 63Q-14 64-8 60Q0 55 8 60Q14 64 30 63V74H-30Z"
    hand = inked(ellipse(9, 15.5, 2.8, 2.2), "#f8cfa6", _EDGE)
    return [
        wash(rect(-33, 20, 68, 64, 8), INK, 0.4),
        body(
            headboard,
            WOOD,
            pen("M-24-12V-18Q-13-18-8-25Q0-32 8-25Q13-18 24-18V-12", 0.5, GOLD),
            width=_EDGE,
        ),
        both_sides(_post(29, -26, 6)),
        body(rect(-28, -12, 56, 40, 3), dark(HAZE, 0.25), width=_EDGE),
        body("M-22-14Q0-17 22-14Q19 0 22 12Q0 15-22 12Q-19 0-22-14Z", "#8fb7e8", width=_EDGE),
        body(quilt, CREAM, *_patchwork(), sleeper, width=_EDGE),
        body("M-29 14Q0 9 29 14L30 22Q0 17-30 22Z", WHITE, width=_EDGE),
        pen("M-29 20Q0 15 29 20", 0.5, TEAL),
        both_sides([hand, bed_leg(leg)]),
        body(footboard, WOOD, inked(crescent(0, 66, 4), GOLD, 0.3), width=_EDGE),
        both_sides([twinkle(11, 68, 2, GOLD), twinkle(20, 68.5, 1.4, GOLD), *_post(29, 58, 75)]),
    ]


def bed_leg(x: float) -> Group:
    turned = "M-3 74H3Q4.6 78 2 81Q3.6 82.5 2 84L1.6 88Q3.6 91 0 91Q-3.6 91-1.6 88L-2 84"
    return place([body(turned + "Q-3.6 82.5-2 81Q-4.6 78-3 74Z", WOOD, width=_EDGE)], x)


def _post(x: float, top: float, bottom: float) -> list[Item]:
    return [
        body(rect(x - 2, top, 4, bottom - top, 1), WOOD, width=_EDGE),
        body(circle(x, top - 2, 2.9), GOLD, width=_EDGE),
    ]


def _patchwork() -> list[Item]:
    items: list[Item] = []
    for column, row in product(range(6), range(5)):
        x, y = -33 + 11 * column, 16 + 11 * row
        colour = _PATCHES[(column * 2 + row * 3) % len(_PATCHES)]
        thread = RUST if colour in (CREAM, GOLD, ROSE) else CREAM
        motifs = (
            star(x + 5.5, y + 5.7, 3.2, 1.4),
            joined(circle(x + dx, y + dy, 0.8) for dx, dy in product((3, 8), repeat=2)),
            crescent(x + 5.5, y + 5.5, 2.8),
        )
        items += [wash(rect(x, y, 11, 11), colour), wash(motifs[(column + row) % 3], thread, 0.85)]
        items.append(pen(rect(x + 0.8, y + 0.8, 9.4, 9.4), 0.2, thread)._replace(dash=(0.6, 0.7)))
    return items


def window() -> list[Item]:
    pane = "M-17 35V16Q-17 4 0 4Q17 4 17 16V35Z"
    stars = [(-11, 14, 1.2), (-6, 9, 0.8), (-12, 24, 0.8), (-4, 19, 0.7), (13, 25, 0.9)]
    view: list[Item] = [
        wash(pane, linear((0, 4), (0, 35), DUSK, "#6fa3cf")),
        glow(7, 14, 15, CREAM, 0.8),
        wash(circle(7, 14, 6), CREAM),
        wash(joined([circle(5, 12, 1.3), circle(9.4, 15, 1), circle(6, 17, 0.7)]), GOLD, 0.4),
        *(twinkle(*spark) for spark in stars),
        wash("M-18 36V30L-13 26L-8 30H-6V27H-4V30L2 31L7 27L12 31L18 29V36Z", NIGHT),
        wash(joined([rect(-14, 30, 1.6, 2), rect(6, 30.5, 1.6, 2)]), GOLD),
    ]
    folds = pen("M19 3Q20 16 23 25L21 40M23 3L25 25L25 40", 0.5, dark(RUST, 0.5))
    curtain = body(
        "M11 3H27V39Q22 41 18 39Q19 30 22 25Q13 17 11 3Z", dark(RUST, 0.15), folds, width=_EDGE
    )
    return [
        Group(view, clip=pen(pane).outline),
        limb(pane + "M0 4V35M-17 21H17", pale(HAZE, 0.7), 0.9, 0.3),
        inked(rect(-20, 35, 40, 2.4, 0.8), pale(HAZE, 0.7), _EDGE),
        both_sides([curtain, limb("M21.5 25L27 26", GOLD, 0.9, 0.3)]),
        limb("M-29 3.4H29", GOLD, 0.9, 0.3),
    ]


def wardrobe() -> list[Item]:
    """One door is ajar, and something is looking out."""
    wood = dark(WOOD, 0.2)
    panels = pen(joined([rect(-13.5, 14, 10, 13, 2), rect(-13.5, 30, 10, 9, 1)]), 0.3, INK, 0.6)
    return [
        both_sides([inked(rect(12, 42, 4, 4, 1), wood, _EDGE)]),
        body(rect(-18, 9, 36, 35, 1), wood, width=_EDGE),
        body("M-20 10V7Q-8 7 0 3Q8 7 20 7V10Z", WOOD, width=_EDGE),
        wash(rect(0, 11.5, 16, 30), INK),
        body(rect(-16, 11.5, 15.5, 30), WOOD, panels, width=_EDGE),
        *peeping(5.4, 21),
        body("M16 11.5L11 13.5V45L16 41.5Z", WOOD, width=_EDGE),
        limb("M9 29L12.6 28.4M9 31L13 31M9 33L12.6 33.6", MOSS, 0.9, 0.25),
        inked(circle(-2.2, 28.5, 0.9), GOLD, 0.25),
    ]


def peeping(x: float, y: float) -> list[Item]:
    slit = [
        wash("M.7 .6Q1.6-1.6 4-1.4Q3.8 1.4.7 .6Z", GOLD),
        wash(ellipse(2.3, -0.2, 0.3, 0.8), INK),
    ]
    return [glow(x, y, 6, GOLD, 0.3), place([both_sides(slit)], x, y)]


def door() -> list[Item]:
    panels = joined(rect(x, y, 6, h, 0.6) for x in (-7.5, 1.5) for y, h in ((10, 14), (28, 12)))
    return [
        inked(rect(-13, 4.5, 26, WALL - 4.5, 1), pale(HAZE, 0.3), _EDGE),
        body(rect(-10.5, 7, 21, WALL - 7), dark(TEAL), pen(panels, 0.35, INK, 0.6), width=_EDGE),
        inked(circle(8.4, 26, 1.1), GOLD, 0.3),
        pen(line((-10, WALL - 0.4), (10, WALL - 0.4)), 0.7, GOLD),
    ]


def shelf() -> list[Item]:
    books = [(-14, 10, RUST), (-11, 12, TEAL), (-8, 9, GOLD), (-5, 11, ROSE)]
    return [
        *(body(rect(x, 25 - h, 3, h, 0.4), colour, width=0.3) for x, h, colour in books),
        place(TOYS["boat"](), 7, 19.6, scale=0.16),
        both_sides([inked("M9 26H11V31Q9 29 9 26Z", WOOD, 0.3)]),
        body(rect(-16, 25, 32, 1.8, 0.6), WOOD, width=_EDGE),
    ]
