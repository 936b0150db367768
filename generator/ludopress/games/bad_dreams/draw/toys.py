"""What lies about on the floor. Each toy fits a circle of radius 47 about (0, 0)."""

from collections.abc import Callable

from ludopress.games.bad_dreams.data import Toy, ToyKind
from ludopress.games.bad_dreams.draw.look import (
    CREAM,
    GOLD,
    INK,
    ROSE,
    RUST,
    TEAL,
    WOOD,
    body,
    both_sides,
    crescent,
    dark,
    inked,
    limb,
    pale,
    pen,
    wash,
)
from ludopress.kit import Group, Item, circle, ellipse, joined, line, place, rect, star


def toy(left: Toy) -> Group:
    shadow = wash(ellipse(2, 33, 36, 8), INK, 0.3)
    return place([shadow, *TOYS[left.kind]()], *left.at, scale=left.radius / 47, angle=left.angle)


def _bear() -> list[Item]:
    fur, pad = pale(WOOD, 0.15), pale(WOOD, 0.65)
    half: list[Item] = [body(circle(17, -36, 8), fur), wash(circle(17, -36, 4), pad)]
    paw: list[Item] = [body(circle(22, 28, 11), fur), wash(ellipse(22, 29, 6, 7), pad)]
    return [
        both_sides([*half, limb("M14 0L29 11", fur, 11)]),
        body(ellipse(0, 14, 20, 22), fur, wash(ellipse(0, 17, 12, 14), pad)),
        both_sides(paw),
        body(ellipse(0, -20, 21, 19), fur, wash(ellipse(0, -13, 10, 8), pad)),
        both_sides([wash(circle(9, -24, 2.3), INK), inked("M0 0L12-5V7Z", RUST)]),
        wash(ellipse(0, -17, 3.6, 2.6), INK),
        pen("M0-16V-11M-5-11Q-2-8 0-11Q2-8 5-11"),
    ]


def _cat() -> list[Item]:
    fur = "#e79a4b"
    stripes = pen("M0-24Q6-14 2-6M14-24Q20-12 14-4M28-18Q32-8 26 0M42-4L32 6", 3.5, dark(fur))
    return [
        body(ellipse(0, 20, 46, 17), TEAL, pen(ellipse(0, 17, 40, 12), 1, CREAM)),
        body("M-26 20Q-30-22 10-22Q44-20 40 14Q30 28-26 20Z", fur, stripes),
        limb("M36 12Q30 30-2 25", fur, 8),
        body("M-39-2L-39-22L-27-13Q-21-15-15-13L-3-22L-3-2Q0 20-21 20Q-42 20-39-2Z", fur),
        both_sides([pen("M-34 2Q-30 6-26 2"), pen("M-31 10L-45 8M-31 13L-44 15", 0.8, CREAM)], -21),
        inked("M-24 8H-18L-21 12Z", ROSE, 1),
    ]


def _train() -> list[Item]:
    wheels = [(-26, 24, 8), (-7, 24, 8), (20, 19, 13)]
    return [
        *(wash(circle(x, y, r), CREAM, 0.5) for x, y, r in [(-20, -32, 5), (-10, -39, 6.5)]),
        body("M-28-4L-31-24H-15L-18-4Z", GOLD),
        body(rect(-38, -7, 48, 24, 9), TEAL, pen("M-12-8V18M-2-8V18", 2.5, GOLD)),
        body(rect(6, -22, 29, 40, 2), RUST, inked(rect(13, -15, 15, 14, 2), CREAM)),
        inked(rect(2, -27, 37, 6, 3), GOLD),
        inked(rect(-41, 14, 80, 6, 2), WOOD),
        *(body(circle(*w), RUST, inked(circle(*w[:2], 3), GOLD, 1)) for w in wheels),
    ]


def _book() -> list[Item]:
    lines = joined(line((8, y), (33, y - 2)) for y in range(-12, 18, 6))
    return [
        inked("M-43-18H43V28H6Q0 33-6 28H-43Z", RUST),
        both_sides([inked("M0-18Q16-29 39-23V22Q16 17 0 27Z", CREAM)]),
        pen(lines, 1.2, dark(CREAM, 0.5)),
        inked(rect(-33, -15, 26, 27, 2), dark(TEAL, 0.55), 1),
        wash(crescent(-20, -2, 8), GOLD),
        inked("M-2 26L-3 40L1 37L5 40L3 26Z", GOLD, 1),
    ]


def _blocks() -> list[Item]:
    def block(colour: str, mark: str) -> list[Item]:
        frame = pen(rect(-11, -11, 22, 22, 2), 1, CREAM)
        return [body(rect(-15, -15, 30, 30, 3), colour, frame, pen(mark, 3, CREAM))]

    return [
        place(block(TEAL, "M-4-7V7Q9 7 4 1L-2 0Q9-6-4-7"), -17, 17),
        place(block(dark(GOLD, 0.12), "M5-5Q-6-11-6 0Q-6 11 5 5"), 18, 17),
        place(block(RUST, "M-6 7L0-7L6 7M-3 3H3"), -1, -14, angle=-4),
    ]


def _ball() -> list[Item]:
    band = pen("M-40 14Q0 14 30-30", 26, TEAL), pen("M-40 14Q0 14 30-30", 17, CREAM)
    return [body(circle(0, 2, 33), RUST, *band, inked(star(-2, 1, 8.5, 3.8), GOLD, 1))]


def _slippers() -> list[Item]:
    ear = [inked(ellipse(6, -7, 4.5, 14), CREAM), wash(ellipse(6, -7, 2, 9), ROSE)]
    one: list[Item] = [
        body(ellipse(0, -4, 13, 29), ROSE),
        both_sides(ear),
        body(ellipse(0, 16, 16, 17), CREAM),
        both_sides([wash(circle(6, 14, 1.8), INK)]),
        inked(ellipse(0, 22, 3, 2.2), ROSE, 1),
    ]
    return [place(one, -18, 0, angle=10), place(one, 19, -1, angle=-14)]


def _top() -> list[Item]:
    bands = pen("M-40-8Q0 12 40-8", 7, GOLD), pen("M-40 4Q0 26 40 4", 7, TEAL)
    spinning: list[Item] = [
        limb("M0-36V36", WOOD, 4),
        inked(circle(0, -36, 6), GOLD),
        body("M0-22Q26-20 35-4Q24 16 0 30Q-24 16-35-4Q-26-20 0-22Z", RUST, *bands),
    ]
    return [place(spinning, angle=14)]


def _boat() -> list[Item]:
    return [
        limb("M0-42V18", WOOD, 2),
        inked("M2-44L18-39L2-34Z", GOLD, 1.2),
        body("M4-31Q28-14 33 11H4Z", CREAM, pen("M0-8H40M0 3H40", 4, RUST)),
        body("M-4-26L-30 11H-4Z", CREAM),
        body("M-39 16H39Q33 34 20 34H-20Q-33 34-39 16Z", TEAL, pen("M-40 22H40", 2.5, GOLD)),
    ]


TOYS: dict[ToyKind, Callable[[], list[Item]]] = {
    "bear": _bear,
    "cat": _cat,
    "train": _train,
    "book": _book,
    "blocks": _blocks,
    "ball": _ball,
    "slippers": _slippers,
    "top": _top,
    "boat": _boat,
}
