"""The two Kings, Death and the Jester. Each is drawn about x = 0, downwards from y = 0."""

from functools import cache

from ludopress.games.tomorrowz_end.draw.look import (
    BRONZE,
    CRIMSON,
    GOLD,
    INK,
    IVORY,
    NIGHT,
    OLIVE,
    PALE_GOLD,
    SKIN,
    SLATE,
    STEEL,
    TAN,
    VERMILION,
    WHITE,
    Paint,
    both,
    dots,
    flipped,
    gilt,
    inked,
    limb,
    pen,
    wash,
)
from ludopress.kit import Item, Scene, Shared, circle, ellipse, linear, place, rect, star

KING_HEIGHT = 130
_ASHEN = "#cfc8bd"


@cache
def white_king() -> Shared:
    robe = linear((-30, 0), (30, 0), "#e6dcc6", WHITE, WHITE, "#ddd1b6")
    petal = inked("M0 0C-3 -1 -7 -4 -8 -9C-4 -9 -1 -6 0 0Z", WHITE, 0.6)
    lily: Scene = [petal, flipped(petal), inked(both("M0 1C-4 -4 -3 -9 0 -14"), WHITE, 0.6)]
    return Shared(
        [
            *_throne(
                VERMILION, gilt(40, 120), "M-38 48C-42 42 -36 40 -34 33C-32 40 -26 42 -30 48Z"
            ),
            inked(star(0, 29, 29, 21, 20), VERMILION, 0.5),
            inked(circle(0, 29, 21.5), IVORY, 0.6),
            pen(circle(0, 29, 19), 0.9, GOLD),
            *_robed(robe, "#a89a7c", VERMILION, IVORY, INK),
            limb("M-23 100L-28 40", OLIVE, 1.4),
            inked("M-26.5 58C-33 56 -35 51 -35 47C-30 49 -27 53 -26.5 58Z", OLIVE, 0.5),
            place(lily, -28, 41, angle=-5),
            inked(circle(22, 70, 6.5), gilt(62, 78)),
            pen("M15.5 70Q22 73 28.5 70M22 71.5V63.5"),
            limb("M22 63V56M19 59H25", GOLD, 1.2),
            *_hands(SKIN),
            inked(
                both("M0 18C-12 17 -13 28 -13 35C-13 40 -17 43 -15 47C-10 50 -5 46 0 46"), "#e9e4da"
            ),
            inked(ellipse(0, 31, 8.6, 11), SKIN, 0.6),
            wash(both(circle(-5.2, 34, 2)), VERMILION, 0.3),
            inked(
                both("M0 39C-4 39 -7 38 -8.6 34C-11 44 -8 50 -5 55C-3 58 -2 61 0 65"), WHITE, 0.6
            ),
            pen(both("M-5.5 43C-6 48 -3 51 -2.5 55") + both("M0 45V58"), 0.35, SLATE),
            inked(ellipse(0, 39.8, 2, 1), VERMILION, 0.3),
            inked(both("M0 36.2C-3 35.5 -5 38 -8 41.5C-4 41.5 -1.5 39.5 0 38.3"), WHITE, 0.5),
            inked(both("M-6.3 29.6Q-4 27.6 -1.9 29.6Q-4 31 -6.3 29.6Z"), WHITE, 0.4),
            wash(both(circle(-4, 29.4, 0.95)), INK),
            pen(both("M-7 27Q-4 25 -1.5 26.8"), 0.6),
            pen("M-1 28L-1.7 34.3Q0 35.6 1.7 34.3", 0.45),
            inked(both("M0 23H-10L-13.5 9L-8.5 15L-6.5 7L-3.2 14L0 4"), gilt(4, 24), 0.7),
            pen("M-10.7 19.5H10.7", 0.5),
            inked(both(dots([(-13.5, 8.5), (-6.5, 6.5)], 1.5)) + circle(0, 3.5, 1.8), IVORY, 0.5),
            inked(dots([(-6, 21.2), (0, 21.2), (6, 21.2)], 1.1), VERMILION, 0.3),
        ]
    )


@cache
def black_king() -> Shared:
    robe = linear((-30, 0), (30, 0), "#100d13", "#38323f", "#26212d", "#100d13")
    wing = (
        "M-14 56C-20 36 -28 24 -44 18C-41 26 -43 32 -48 38C-42 40 -41 46 -45 54"
        "C-39 54 -37 60 -38 68Z"
    )
    return Shared(
        [
            inked(both(wing), NIGHT),
            pen(both("M-42 20C-32 32 -28 44 -24 56M-46 38L-31 37M-43 53L-27 47"), 0.5, GOLD),
            *_throne(CRIMSON, SLATE, "M-37 48L-34 30L-31 48Z"),
            inked(star(0, 29, 27, 20, 13), gilt(0, 56), 0.5),
            inked(circle(0, 29, 20.5), CRIMSON, 0.6),
            *_robed(robe, "#7d7588", CRIMSON, NIGHT, GOLD),
            inked("M-26.8 72H-22.2V108L-24.5 116L-26.8 108Z", STEEL, 0.6),
            pen("M-24.5 73V108", 0.3),
            limb("M-24.5 62V80M-32 82Q-24.5 78 -17 82", GOLD, 1.8),
            inked(circle(-24.5, 62, 2.6), VERMILION, 0.6),
            place([hourglass()], 22, 66, scale=0.2),
            *_hands(_ASHEN),
            inked(both("M0 18C-12 17 -12 28 -12 35L-16 50L-7 46H0"), INK),
            inked(both("M0 20H-8.5C-9.5 30 -8 37 -4 42H0"), _ASHEN, 0.6),
            wash(both("M-8.5 31L-4 34L-6 39Z"), SLATE, 0.45),
            inked(both("M0 41.5L-4.5 41L-8 36C-9 46 -6 55 -4 65L0 55"), INK, 0.6),
            pen(both("M-5.5 44C-5 50 -4.5 53 -4 58"), 0.35, STEEL),
            pen("M-2.8 39.6Q0 38 2.8 39.6", 0.7, CRIMSON),
            wash(both("M0 36C-4 34.5 -7 38 -9 45C-6 40 -3 37.5 0 37.4"), INK),
            inked(both("M-7 28L-1.7 30.2Q-5.5 32 -7 28Z"), VERMILION, 0.45),
            wash(both(circle(-4.4, 29.9, 0.65)), PALE_GOLD),
            pen(both("M-7.8 25.6L-1.2 28.8"), 1.1),
            pen("M-0.8 29L-1.4 34L0 35.3L1.4 34", 0.45),
            inked(
                both("M0 23H-10C-16 18 -18 10 -15 1C-14 9 -11 13 -8 15L-6 5L-3 14L0 0"), NIGHT, 0.7
            ),
            pen("M-11.5 19.5H11.5M-9.5 22.5H9.5", 0.7, GOLD),
            inked(both("M0 13L-2 17L0 21"), VERMILION, 0.4),
        ]
    )


def _throne(cloth: str, frame: Paint, finial: str) -> list[Item]:
    quilting = "".join(f"M{x} 52l-8 8l8 8l-8 8l8 8" for x in (-22, -14))
    return [
        inked(rect(-32, 50, 64, 66), cloth),
        pen(both(quilting), 0.4, GOLD),
        inked(both(finial), frame, 0.6),
        inked(both(rect(-37.5, 47, 7, 70)), frame),
        inked(rect(-41, 84, 82, 9, 4.5), cloth),
        inked(both(rect(-39, 92, 12, 25)), frame),
        inked(both("M-36 113V102Q-33 94 -30 102V113Z"), INK, 0.3),
        inked(rect(-42, 116, 84, 7), frame),
        inked(rect(-46, 123, 92, 7), TAN),
        wash(dots([(x, 126.5) for x in range(-40, 41, 8)], 1.1), cloth),
    ]


def _robed(robe: Paint, fold: str, tunic: str, fur: str, spot: str) -> list[Item]:
    """A seated body from the shoulders down, less its hands."""
    mantle = "M-6 46C-14 46 -21 48 -23 56C-26 68 -25 80 -25 88C-28 98 -28 110 -32 120"
    tufts = [(-18, 54), (-13, 51), (-13.5, 57.5), (-8.5, 60)]
    return [
        inked(both("M-11 118L-15 126Q-6 126 -3 122V118Z"), GOLD, 0.6),
        inked(both("M0 46H-12L-16 119Q-8 122 0 120"), tunic),
        pen(both("M-4 90C-5 100 -4 110 -6 119"), 0.5),
        inked(rect(-12, 76, 24, 4), GOLD, 0.5),
        inked("M-1.8 80H1.8V104L0 108L-1.8 104Z", GOLD, 0.5),
        inked(
            both(f"{mantle}C-24 124 -18 118 -11 122C-9 110 -10 98 -7 88C-12 78 -10 60 -6 46Z"), robe
        ),
        pen(both("M-12.5 120C-10.5 110 -11.5 98 -8.8 88C-13.5 78 -11.5 66 -10 60"), 1.8, GOLD),
        pen(
            both(
                "M-24 90Q-17 85 -11 90M-23 95C-24 104 -24 112 -27 119M-18 94"
                "C-17 104 -19 110 -18 118"
            ),
            0.5,
            fold,
        ),
        inked(
            both("M-23 57C-28 64 -31 72 -30 80C-29 88 -25 93 -21 96C-18 88 -16 78 -17 66Z"), robe
        ),
        pen(both("M-26 80C-25 85 -23 88 -21.5 90"), 0.5, fold),
        inked(both("M0 44C-10 43 -21 46 -24 57C-18 63 -8 65 0 63"), fur),
        wash(both("".join(f"M{x} {y - 2}l1 3.2l-1 -0.7l-1 0.7Z" for x, y in tufts)), spot),
    ]


def _hands(skin: str) -> list[Item]:
    return [
        inked(rect(-28.5, 69, 8, 8, 3), skin, 0.6),
        pen("M-28.3 71.7h4.5M-28.3 74.2h4.5", 0.35),
        inked("M15 74Q22 79 29 74Q29 80 22 80.5Q16 80 15 74Z", skin, 0.6),
        pen("M19.5 76.5v2M22.3 76.8v2M25 76.3v2", 0.35),
    ]


@cache
def hourglass() -> Shared:
    """The game's logo: 100 high, about (0, 0), with the sand nearly run."""
    glass = both("M0 -42H-24C-26 -16 -8 -10 -4 0C-8 10 -26 16 -24 42H0")
    return Shared(
        [
            inked(glass, IVORY, 3),
            wash(both("M0 -17H-13C-8 -11 -3 -7 -1.2 0V22C-8 24 -18 30 -22 41H0"), VERMILION),
            inked(both(rect(-33, -43, 5, 86)), BRONZE, 2),
            inked(rect(-37, -50, 74, 9, 3) + rect(-37, 41, 74, 9, 3), GOLD, 2.5),
        ]
    )


@cache
def skull() -> Shared:
    """20 high, about (0, 0)."""
    bone = "M0 -10C-6 -10 -8.5 -6 -8.5 -1.5C-8.5 2 -7.5 4 -5 5L-4.3 9Q-2 10.3 0 10.3"
    return Shared(
        [
            inked(both(bone), IVORY, 0.7),
            wash(both("M-6.5 -2Q-4 -3.6 -1.4 -1.2Q-1.6 2.2 -4.2 2.2Q-6.8 1.8 -6.5 -2Z"), INK),
            wash(both("M0 1.8L-1.4 4.8H0"), INK),
            pen(
                "M-4.5 7Q0 8.2 4.5 7M-2.7 6.2V9M-0.9 6.4V9.4M0.9 6.4V9.4M2.7 6.2V9M2 -10"
                "L1 -7L3 -5.5",
                0.45,
            ),
        ]
    )


@cache
def death() -> Shared:
    """100 high and 70 wide, with his scythe."""
    cloak = (
        "M2 12C-10 14 -13 24 -12 34C-20 40 -21 54 -20 66C-20 80 -24 90 -30 99L-20 96L-15 100L-8 96"
        "L-1 100L6 96L13 100L19 96L31 99C22 86 22 72 22 60C22 48 22 40 15 34C17 22 12 16 9 9Z"
    )
    return Shared(
        [
            inked(cloak, linear((-25, 0), (25, 0), "#100d13", "#3d3746", "#100d13")),
            pen(
                "M-10 60C-10 76 -13 86 -16 95M1 66C2 78 0 88 -1 96M11 62C11 76 14 86 15 95",
                0.6,
                "#8a8296",
            ),
            wash("M2 16C-8 18 -10 30 -6 37L1.5 44L10 37C14 28 10 18 2 16Z", CRIMSON),
            place([skull()], 1.8, 28, scale=0.92),
            limb("M-22 99L-27 4", BRONZE, 2),
            inked("M-28 3C-8 -4 20 0 34 16C16 6 -8 6 -27 12Z", STEEL),
            pen("M-24 6C-8 2 10 3 22 8", 0.5, WHITE),
            inked("M-11 40C-16 42 -19 46 -23 47L-21 68C-14 64 -9 56 -7 50", "#2c2733"),
            inked(rect(-28.5, 46, 7.5, 8, 2.6), IVORY, 0.6),
            pen("M-28 48.7h4.5M-28 51.3h4.5", 0.4),
            place([hourglass()], 13, 55, scale=0.17),
            inked(rect(8.5, 62.5, 9, 3.4, 1.7), IVORY, 0.5),
        ]
    )


@cache
def jester_cap() -> Shared:
    """100 wide and 50 high. Its brim rests on (0, 0)."""
    horn = "M-22 -4C-24 -20 -34 -26 -44 -14C-46 -38 -16 -44 0 -12V-4Z"
    return Shared(
        [
            inked("M-14 -8C-14 -28 -8 -40 4 -47C2 -36 14 -28 14 -8Z", GOLD, 1.6),
            inked(both(horn), VERMILION, 1.6),
            pen(both("M-37 -27C-28 -33 -16 -26 -10 -14"), 1.2, PALE_GOLD),
            inked(rect(-25, -8, 50, 8, 3), IVORY, 1.6),
            wash(dots([(x, -4) for x in range(-18, 19, 9)], 1.7), INK),
            inked(dots([(-44, -10), (44, -10), (6, -47)], 5), PALE_GOLD, 1.5),
            pen("M-44 -10v4M44 -10v4M6 -47v4", 1.2),
        ]
    )


@cache
def jester() -> Shared:
    """His head: 100 wide and 100 high, about (0, 0)."""
    return Shared(
        [
            inked(both("M0 18H-14L-38 34L-21 35L-22 48L-8 40L0 52"), VERMILION, 1.4),
            inked(both(dots([(-38, 34), (-22, 48)], 3.4)) + circle(0, 51, 3.4), PALE_GOLD, 1.2),
            inked(both("M0 -4H-21C-23 14 -12 28 0 36"), IVORY, 1.4),
            wash(both("M-10 -1L-14 7L-10 17L-6 7Z"), GOLD),
            pen(both("M-16 8Q-10 2 -4.5 9"), 2),
            inked(both("M0 21Q-8 21 -14 16Q-9 29 0 29"), CRIMSON, 1.2),
            wash(both("M0 21.6Q-6 21.6 -10.5 19.3Q-7 24.5 0 24.5"), WHITE),
            pen("M-2.5 15L0 18L2.5 15", 1.2),
            place([jester_cap()], 0, 0),
        ]
    )


@cache
def vagabond() -> Shared:
    """A wanderer with a staff and a bundle: 100 high, about x = 0."""
    return Shared(
        [
            limb("M-3 72L-9 86L-14 97", SLATE, 5),
            limb("M4 72L12 84L11 97", SLATE, 5),
            inked("M-18 93L-10 95L-7 100H-19ZM7 94H15L22 100H7Z", BRONZE),
            limb("M-30 22L12 42", BRONZE, 1.4),
            inked("M-26 24C-38 32 -36 46 -26 46C-16 46 -15 32 -26 24Z", IVORY),
            wash(dots([(-29, 36), (-23, 35), (-26, 41), (-31, 41), (-21, 41)], 1.1), VERMILION),
            inked("M-4 26C-14 34 -14 56 -21 74C-8 80 6 78 16 74C12 60 14 40 8 27Z", VERMILION),
            pen("M-6 46C-7 58 -10 66 -11 75M3 56V76"),
            limb("M25 100L29 20", BRONZE, 1.6),
            limb("M4 36Q12 52 23 48", VERMILION, 6),
            inked(circle(27, 47, 3.4), SKIN),
            inked("M-4 14H10L13 21L10 22C10 30 -4 30 -4 22Z", SKIN),
            inked("M-5 15H0C0 23 4 25 10 24C10 34 -2 32 -6 24Z", BRONZE, 0.6),
            wash(circle(7, 18.5, 0.9), INK),
            inked("M-15 17Q-10 13 -6 12C-6 0 9 0 10 11Q16 11 20 13Q4 18 -15 17Z", NIGHT),
            pen("M-5.5 11.5Q2 12.5 9.5 10.3", 1.3, GOLD),
        ]
    )
