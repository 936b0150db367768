"""The five monsters and the five pieces of armour. Each fills about 100 by 100, around (0, 0)."""

from collections.abc import Callable
from functools import cache

from ludopress.games.tomorrowz_end.draw.look import (
    BRONZE,
    CRIMSON,
    GOLD,
    INK,
    IVORY,
    MOSS,
    NIGHT,
    OLIVE,
    PALE_GOLD,
    SAGE,
    SLATE,
    STEEL,
    TAN,
    VERMILION,
    WHITE,
    both,
    dots,
    flipped,
    gilt,
    inked,
    limb,
    pen,
    wash,
)
from ludopress.games.tomorrowz_end.spec import Emblem, Portrait
from ludopress.kit import (
    Group,
    Item,
    Scene,
    Shared,
    circle,
    ellipse,
    linear,
    place,
    polar,
    rect,
    star,
)

_POLISH = linear((-30, 0), (30, 0), "#9c9ea0", WHITE, STEEL, "#85878c")


@cache
def monster(portrait: Portrait) -> Shared:
    return Shared(_MONSTERS[portrait]())


@cache
def armour(emblem: Emblem) -> Shared:
    return Shared(_ARMOUR[emblem]())


def _lever() -> list[Item]:
    claw = inked(
        "M-42 -6C-52 -12 -50 -24 -44 -28C-45 -20 -42 -17 -40 -16"
        "C-36 -18 -35 -22 -35 -27C-29 -20 -32 -9 -42 -6Z",
        STEEL,
        1.1,
    )
    side: Scene = [
        limb("M-12 30L-20 38L-16 46", SLATE, 5),
        inked("M-29 50C-28 42 -10 41 -9 50Z", BRONZE, 1.1),
        limb("M-22 8L-38 14L-42 -6", SLATE, 4),
        inked(circle(-38, 14, 4), GOLD, 1),
        claw,
    ]
    return [
        *side,
        flipped(*side),
        inked(star(0, -22, 16, 12, 12), GOLD, 1),
        limb("M0 -22L20 -43", STEEL, 3.4),
        inked(circle(22, -44, 6.5), VERMILION, 1.1),
        wash(circle(20, -46, 1.8), WHITE, 0.8),
        inked(
            both("M0 -22C-18 -22 -26 -12 -26 2V24Q-26 34 0 35"),
            linear((-26, 0), (26, 0), BRONZE, PALE_GOLD, GOLD, BRONZE),
            1.3,
        ),
        pen("M-26 7Q0 11 26 7", 0.9),
        wash(dots([(x, 5.5 - x * x / 300) for x in (-22, -16, 16, 22)], 1), INK),
        inked(circle(0, -5, 11.5), SLATE, 1),
        inked(circle(0, -5, 8.5), IVORY, 0.8),
        inked(circle(0, -4, 4.6), VERMILION, 0.6),
        wash(circle(0, -4, 2), INK),
        inked("M-13 -17L13 -12L12 -8L-13 -12Z", NIGHT),
        inked(rect(-18, 14, 36, 14, 4), CRIMSON, 1.1),
        inked(
            "M-16 14" + "l3.2 7l3.2 -7" * 5 + "ZM-12.8 28" + "l3.2 -6l3.2 6" * 4 + "Z", IVORY, 0.6
        ),
    ]


def _flatterer() -> list[Item]:
    feather = [
        inked("M0 0C-5 -20 -14 -42 0 -54C14 -42 5 -20 0 0Z", OLIVE, 0.9),
        inked(ellipse(0, -42, 4.6, 6), PALE_GOLD, 0.6),
        wash(ellipse(0, -41, 2.6, 3.4), VERMILION),
        wash(circle(0, -40.6, 1.3), INK),
    ]
    coils = "M36 36C30 50 -30 50 -26 36C-22 26 20 36 18 22C16 12 -8 16 -4 -4"
    return [
        *(
            place(feather, 0, 6, angle=a, scale=0.98)
            for a in (-88, 88, -66, 66, -44, 44, -22, 22, 0)
        ),
        limb("M36 36Q40 28 46 30", NIGHT, 3),
        limb(coils, NIGHT, 10),
        pen(coils, 2.4, GOLD)._replace(dash=(0.2, 5)),
        inked(both("M0 -30C-18 -30 -20 -14 -14 -2Q-8 8 0 10"), NIGHT),
        pen("M0 2C2 10 -6 12 -8 18M-8 18l-5 2M-8 18l1 5", 1.5, VERMILION),
        inked(both("M0 -26Q-8 -30 -14 -25C-16 -10 -9 2 0 6"), IVORY, 1),
        wash(both("M-11.5 -15Q-7 -21 -2.5 -14.5Q-7 -17 -11.5 -15Z"), INK),
        pen(both("M-12 -20.5Q-7 -25 -2.5 -20") + both("M0 -8L-1.6 -9"), 0.7),
        wash(both(circle(-8.5, -9.5, 2.6)), VERMILION, 0.45),
        inked(both("M0 -4Q-5 -4 -8.5 -7Q-5 1.5 0 1.5"), VERMILION, 0.7),
    ]


def _hoarder() -> list[Item]:
    heap = [(x + row * 5, 46 - row * 5) for row in (2, 1, 0) for x in range(-42, 43 - row * 10, 12)]
    eye = [
        inked(circle(-17, -27, 10), OLIVE, 1.1),
        inked(circle(-17, -27, 6.6), PALE_GOLD),
        wash(rect(-21.5, -27.5, 9, 3, 1.5), INK),
        inked("M-24.5 -29A7.6 7.6 0 0 1 -10 -28Z", MOSS),
    ]
    warts = [(-29, -4), (-33, 6), (-26, 3), (-6, -21), (-38, 22), (-42, 28)]
    return [
        inked(both(ellipse(-35, 25, 13, 15)), MOSS, 1.1),
        inked(both("M0 -28C-22 -28 -34 -18 -34 -6C-42 12 -36 38 0 40"), OLIVE, 1.3),
        inked(both("M0 -2C-14 -2 -24 -4 -26 4C-30 24 -20 38 0 38"), TAN),
        wash(both(dots(warts, 1.7)), SAGE),
        *eye,
        flipped(*eye),
        inked(both("M0 -11Q-18 -13 -29 -7Q-16 -3 0 -4"), CRIMSON, 1.1),
        inked(circle(10, -5, 4.6), GOLD),
        wash(both(circle(-3.5, -17, 1)), INK),
        *(inked(ellipse(x, y, 7, 3.8), PALE_GOLD if x % 3 else GOLD) for x, y in heap),
        inked(both("M0 5H-8L-4 12C-20 20 -20 37 0 37"), VERMILION, 1.1),
        limb("M-5 12H5", GOLD, 1.4),
        wash(both("M0 19A3 3 0 0 0 -1.4 24.6L-2.6 31H0"), INK),
        limb(both("M-31 8Q-28 22 -16 23M-16 23l5 -4M-16 23l7 1M-16 23l5 5"), OLIVE, 3.6),
    ]


def _gloom() -> list[Item]:
    shroud = (
        "M0 -42C-10 -42 -14 -44 -20 -50C-24 -42 -23 -34 -21 -28C-42 -24 -50 0 -49 30"
        "Q-43 22 -39 40Q-33 28 -27 48Q-22 30 -14 22H0"
    )
    return [
        inked(both(shroud), linear((0, -45), (0, 45), SLATE, NIGHT, SLATE), 1.2),
        pen(both("M-22 -22C-36 -10 -40 10 -39 34M-20 -14C-28 0 -29 20 -27 40"), 0.8, "#958da1"),
        inked(both("M0 0C-12 0 -14 10 -15 22C-16 32 -20 36 -24 41H0"), gilt(0, 42), 1.1),
        inked(circle(0, 45, 4.4), BRONZE),
        inked(rect(-25, 38, 50, 4.5, 2), GOLD),
        pen("M4 38L1 30L6 25L3 18", 0.9),
        inked(
            both("M-24 -12C-14 -8 -4 0 -2 14L-7 10L-8 19L-13 13L-16 21C-22 12 -26 0 -24 -12Z"),
            SLATE,
            1,
        ),
        inked(both(circle(-9.5, -25, 8.5)), PALE_GOLD),
        wash(both(circle(-8.5, -22, 3.4)), INK),
        inked(both("M-19 -21C-20 -34 -6 -38 -1 -29Z"), SLATE),
        inked(both("M0 -21L-3 -17L0 -9"), VERMILION),
        inked("M13 -16C9 -9 11 -6 13 -6C15 -6 17 -9 13 -16Z", WHITE, 0.6),
    ]


def _gnaw() -> list[Item]:
    spine = [(14, 30), (20, 22), (25, 13), (27, 3), (25, -7), (19, -15), (10, -20)]
    teeth = "".join(
        "M{} {}L{} {}L{} {}Z".format(
            *polar(-12, -13, 11, a - 18), *polar(-12, -13, 4.5, a), *polar(-12, -13, 11, a + 18)
        )
        for a in range(0, 360, 40)
    )
    return [
        inked(both("M0 50L-48 46L-42 26H0"), CRIMSON, 1.1),
        inked(both("M0 46Q-20 38 -44 42L-38 20Q-16 16 0 25Z"), IVORY, 1),
        pen(
            "M-35 25Q-20 22 -6 28M-36 30Q-22 27 -6 33M-37 35Q-28 33 -20 34.5M28 36L38 36",
            0.9,
            SLATE,
        ),
        inked(ellipse(14, 32, 13, 6), INK),
        limb("M-30 22C-34 10 -44 14 -42 3", VERMILION, 4),
        *(
            item
            for n, (x, y) in enumerate(spine)
            for item in (
                inked(star(x, y, 14.5, 8, 5), NIGHT, 0.4),
                inked(circle(x, y, 9.5 + n * 0.4), GOLD if n % 2 else VERMILION, 1),
            )
        ),
        pen("M-16 -38Q-20 -48 -28 -47M-2 -39Q2 -49 10 -48", 1.3),
        inked(ellipse(-10, -20, 21, 21), VERMILION, 1.2),
        inked(circle(-12, -13, 11), INK),
        inked(teeth, IVORY, 0.4),
        place(
            [inked(rect(-6, 0, 12, 15), IVORY), pen("M-3 5h6M-3 8h6M-3 11h4")], -14, -10, angle=24
        ),
        limb(dots([(-20, -30), (-3, -31)], 6), GOLD, 1),
        wash(dots([(-20, -30), (-3, -31)], 5), IVORY),
        wash(dots([(-19, -29), (-4.5, -30)], 2), INK),
    ]


def _boots() -> list[Item]:
    boot = [
        inked("M-16 -38H12L9 8C16 20 32 24 42 38H-18C-22 24 -13 12 -14 0Z", _POLISH, 1.8),
        pen("M9 8Q0 14 -2 26M17 18Q10 24 9 37M26 24Q21 29 20 37M-14 6Q-2 10 9 4", 1.3),
        inked(rect(-19, -42, 34, 9, 3) + rect(-20, 36, 64, 6, 3), GOLD, 1.6),
    ]
    wing = "M-6 12C-14 -10 -30 -22 -46 -24Q-46 -14 -36 -10L-44 -8Q-40 0 -30 1L-36 5Q-24 16 -6 12Z"
    return [
        place(boot, 12, -8, scale=0.86),
        place(boot, -2, 4),
        inked(wing, IVORY, 1.6),
        pen("M-36 -10L-20 -1M-30 1L-18 5", 1.1),
        inked(circle(-7, 11, 5), VERMILION, 1.4),
    ]


def _sword() -> list[Item]:
    sword = [
        inked("M-7 24V-50L0 -66L7 -50V24Z", IVORY, 1.8),
        wash("M0 -63L6.2 -50V24H0Z", "#a3a5a8"),
        inked(rect(-4, 28, 8, 24), VERMILION, 1.6),
        pen("M-4 35l8 3M-4 41l8 3M-4 47l8 3", 1),
        inked(both("M0 22Q-14 24 -24 16Q-30 22 -24 28Q-12 32 0 32"), GOLD, 1.8),
        inked(circle(0, 56, 6.5), GOLD, 1.8),
        inked(circle(0, 27, 3.2), VERMILION, 1),
    ]
    return [place(sword, angle=40)]


def _gauntlet() -> list[Item]:
    fingers = (
        "M-13 -8L-19 -35",
        "M-3 -10L-5 -44",
        "M7 -10L9 -42",
        "M15 -6L22 -30",
        "M-14 12L-27 3L-34 -9",
    )
    return [
        *(Group([pen(finger, 12), pen(finger, 8.6, STEEL)]) for finger in fingers),
        pen("M-21 -24l9 -2M-9 -31h9M4 -30h9M15 -21l9 2M-8 -20h9M3 -19h9M-30 6l6 -6", 1.2),
        inked("M-19 -10Q0 -17 20 -8C22 6 18 16 14 24H-14C-20 14 -20 2 -19 -10Z", _POLISH, 1.8),
        inked(both("M0 22H-14L-24 46Q-12 50 0 50"), _POLISH, 1.8),
        limb("M-15 24H15M-23 45Q0 51 23 45", GOLD, 4),
        inked(both("M0 -1C-6 -10 -18 0 0 14"), VERMILION, 1.3),
    ]


def _helm() -> list[Item]:
    return [
        inked(
            "M-3 -26C-14 -52 26 -58 42 -34C48 -24 46 -12 42 -4C40 -18 34 -20 33 -20"
            "L30 -12C26 -28 12 -34 4 -26Z",
            VERMILION,
            1.6,
        ),
        pen("M4 -36C14 -46 30 -40 37 -27", 1.1, PALE_GOLD),
        inked(both("M0 -30C-20 -28 -28 -14 -28 2V36L0 48"), _POLISH, 1.8),
        inked(both("M0 -29H-4V-6H-28V10H-4V46L0 48"), GOLD, 1.4),
        wash(both("M-24 -1H-5V5H-22Z"), INK),
        wash(both(dots([(-12, 20), (-19, 18), (-12, 28), (-19, 26), (-12, 36)], 1.6)), INK),
    ]


def _shield() -> list[Item]:
    face = both("M0 -46Q-18 -36 -38 -40C-42 0 -30 32 0 49")
    return [
        inked(face, gilt(-46, 49), 1.8),
        place([inked(face, VERMILION, 1.6)], scale=0.82),
        inked(star(0, -3, 26, 9, 8), IVORY, 1.3),
        inked(circle(0, -3, 7), GOLD, 1.3),
    ]


_MONSTERS: dict[Portrait, Callable[[], list[Item]]] = {
    "lever": _lever,
    "flatterer": _flatterer,
    "hoarder": _hoarder,
    "gloom": _gloom,
    "gnaw": _gnaw,
}
_ARMOUR: dict[Emblem, Callable[[], list[Item]]] = {
    "boots": _boots,
    "sword": _sword,
    "gauntlet": _gauntlet,
    "helm": _helm,
    "shield": _shield,
}
