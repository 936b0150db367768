"""Takes the board's hills and props; returns the country through which the paths wind."""

from collections.abc import Callable
from functools import cache

from ludopress.games.tomorrowz_end.data import HEIGHT, WIDTH, Board, PropKind
from ludopress.games.tomorrowz_end.draw.look import (
    BRONZE,
    GOLD,
    INK,
    IVORY,
    MOSS,
    OLIVE,
    PALE_GOLD,
    SAGE,
    SLATE,
    TAN,
    VERMILION,
    WHITE,
    both,
    dots,
    inked,
    pen,
    wash,
)
from ludopress.kit import (
    Item,
    Matrix,
    Outline,
    Shared,
    circle,
    ellipse,
    joined,
    linear,
    mix,
    path,
    place,
    polar,
    rect,
    smooth,
)

_FIELDS = ("#c9a95a", SAGE, "#d6b45c", "#a3a55e")


def landscape(board: Board, low_ink: bool) -> list[Item]:
    items: list[Item] = []
    for number, ridge in enumerate(board.hills):
        crest, top = smooth(ridge), min(y for _, y in ridge)
        slope = crest + Outline("LLZ", (WIDTH, HEIGHT, 0, HEIGHT))
        field = _FIELDS[number % len(_FIELDS)]
        paint = linear(
            (0, top), (0, top + 62), mix(field, IVORY, 0.55), field, mix(field, MOSS, 0.4)
        )
        furrows = joined(crest.transformed(Matrix(f=2.2 * n)) for n in range(1, 4))
        items += [
            wash(slope, WHITE if low_ink else paint),
            pen(furrows, 0.22, BRONZE)._replace(dash=(7, 2, 2, 3), opacity=0.6),
            pen(crest, 0.45),
        ]
    return items + [place([prop(p.kind)], *p.at, scale=p.scale) for p in board.props]


@cache
def prop(kind: PropKind) -> Shared:
    return Shared(_PROPS[kind]())


def _shadow(width: float) -> Item:
    return wash(ellipse(1, 0, width, 1.3), MOSS, 0.35)


def _tree() -> list[Item]:
    crown = dots([polar(0, -11.5, 5, angle) for angle in range(10, 370, 45)], 3)
    leaf = path("M0 0Q-1.3 -1.6 0 -3.2Q1.3 -1.6 0 0Z")
    leaves = [
        place([wash(leaf, SAGE)], *polar(0, -11.5, reach, angle), angle=angle + 90)
        for reach, step in ((4, 36), (0.6, 72))
        for angle in range(0, 360, step)
    ]
    return [
        _shadow(6),
        inked("M-2.2 0Q-0.6 -2 -0.9 -7H0.9Q0.6 -2 2.2 0Z", BRONZE, 0.3),
        pen(crown, 0.7),
        wash(crown + circle(0, -11.5, 5), MOSS),
        *leaves,
        inked(dots([polar(0, -11.5, 4.4, a) for a in range(18, 360, 72)], 0.95), VERMILION, 0.2),
    ]


def _cypress() -> list[Item]:
    return [
        _shadow(3.5),
        inked(rect(-0.6, -3, 1.2, 3), BRONZE, 0.25),
        inked(both("M0 -16C-2 -12 -4.6 -6 -3 -3.4Q-2 -2 0 -2"), OLIVE, 0.35),
        wash("M0 -15.6C2 -12 4.4 -6 2.9 -3.5Q2 -2.2 0 -2.2Q1.6 -8 0 -15.6Z", MOSS),
        pen("M-1.8 -5l0.6 -1.6M-1.4 -8.4l0.6 -1.6M-0.3 -4l0.2 -1.6", 0.3, PALE_GOLD),
    ]


def _dead_tree() -> list[Item]:
    return [
        _shadow(5),
        wash("M-3 0Q-0.5 -3 -1.6 -9L0.6 -10Q1 -3 3 0Z", INK),
        pen("M-0.5 -8Q-3 -11 -6.5 -12M-0.4 -9Q1 -13 -1 -17M0.3 -6.5Q4 -8 7.5 -11", 0.95),
        pen("M-4 -11l-0.6 -4M-6.5 -12l-2 0.8M0 -13l3 -3.4M-0.5 -15.5l-2.5 -1M7.5 -11l1.6 0.2", 0.5),
        wash(
            "M2.4 -10L4.4 -12.4Q4.6 -14.6 6.2 -14.2L7.8 -13.6L6.6 -13.1Q6.8 -10.6 4.8 -10.4Z", INK
        ),
        inked("M-7.5 0.6V-2.6Q-6 -5 -4.5 -2.6V0.6Z", IVORY, 0.3),
    ]


def _chapel() -> list[Item]:
    return [
        _shadow(12),
        inked(rect(-3, -8, 13, 8), IVORY, 0.35),
        inked("M-3 -13H8L11.2 -8H-3Z", VERMILION, 0.35),
        pen("M0 -13l2 5M3 -13l2 5M6 -13l2 5", 0.2),
        inked(rect(-10, -15, 7.5, 15), IVORY, 0.35),
        wash(rect(-4.6, -14.8, 2, 14.6), TAN),
        inked("M-11 -15L-6.2 -23L-1.5 -15Z", SLATE, 0.35),
        inked(circle(-6.2, -23.4, 0.9), GOLD, 0.25),
        wash("M-8 0V-3.6Q-6.3 -6.6 -4.6 -3.6V0ZM-7.2 -9.5V-12Q-6.3 -13.6 -5.4 -12V-9.5Z", INK),
        wash("".join(f"M{x} -2.6V-5q0.8 -1.6 1.6 0V-2.6Z" for x in (-0.4, 3, 6.4)), INK),
    ]


def _pond() -> list[Item]:
    shore = smooth([(-11, -8), (-5, -13), (4, -12.5), (11, -9), (7, -4), (-4, -3.5)], closed=True)
    swan = (
        "M-3 -9.6Q-1 -8.4 1.4 -9.2C0 -11 0.6 -13.4 2.4 -13L3.6 -12L2.2 -11.9"
        "C2 -10.6 4 -9 2.6 -7.4H-1Q-2.6 -8 -3 -9.6Z"
    )
    return [
        inked(shore, "#8fa9a3", 0.4),
        pen("M-8 -8q1 1 2 0q1 1 2 0M1 -5.6q1 1 2 0q1 1 2 0M5 -9q1 1 2 0q1 1 2 0", 0.3, IVORY),
        inked(swan, WHITE, 0.25),
        pen("M-9 -5l-1 -6M-8 -4.6v-7M-7 -4.4l1 -5", 0.35, MOSS),
        pen("M-10 -11l-0.25 -1.4M-8 -11.6v-1.4", 0.9, BRONZE),
    ]


def _rocks() -> list[Item]:
    return [
        _shadow(5.5),
        inked("M-5 0L-4 -4L-2 -4.6L-1 -8L2 -7.4L3 -3.6L4.6 -3L5.4 0Z", "#e6dabc", 0.35),
        wash("M0.6 -7.5L1.9 -7.2L2.9 -3.5L4.5 -2.9L5.1 -0.2H1.4Z", SLATE, 0.35),
        pen("M-2 -4.6L-1.4 -1M3 -3.6L2.6 -1", 0.25),
    ]


def _flowers() -> list[Item]:
    return [
        pen(
            "M0 0V-4M0 0Q-0.6 -2 -2.2 -3M0 0Q0.8 -1.6 2.3 -2.4M-0.6 0L-2.4 -0.9M0.6 0L2.4 -0.6",
            0.3,
            MOSS,
        ),
        inked(circle(0, -4.4, 0.9), VERMILION, 0.2),
        inked(dots([(-2.4, -3.3), (2.5, -2.7)], 0.75), IVORY, 0.2),
    ]


_PROPS: dict[PropKind, Callable[[], list[Item]]] = {
    "tree": _tree,
    "cypress": _cypress,
    "dead-tree": _dead_tree,
    "chapel": _chapel,
    "pond": _pond,
    "rocks": _rocks,
    "flowers": _flowers,
}
