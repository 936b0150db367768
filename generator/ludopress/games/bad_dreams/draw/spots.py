"""The spots and the paths between them. Each spot is drawn about (0, 0)."""

from collections.abc import Sequence
from functools import cache

from ludopress.games.bad_dreams.board.checks import PATH_WIDTH
from ludopress.games.bad_dreams.data import BIG_SPOT, SPOT
from ludopress.games.bad_dreams.draw.figures import head
from ludopress.games.bad_dreams.draw.look import (
    CREAM,
    GOLD,
    HAZE,
    LABEL,
    NIGHT,
    PLUM,
    VIOLET,
    WHITE,
    crescent,
    inked,
    pale,
    pen,
    twinkle,
    wash,
)
from ludopress.kit import (
    Group,
    Item,
    Point,
    Shape,
    Shared,
    circle,
    joined,
    line,
    place,
    polar,
    radial,
    smooth,
    star,
    text,
)

_SMALL, _BIG = SPOT / 2, BIG_SPOT / 2


def trail(links: Sequence[tuple[Point, Point]], colour: str) -> list[Item]:
    lines = joined(line(*link) for link in links)
    return [pen(lines, PATH_WIDTH), pen(lines, PATH_WIDTH - 1, colour)]


@cache
def plain_spot(pattern: int, *, low_ink: bool) -> Shared:
    """The three patterns are only ornament."""
    face = WHITE if low_ink else radial((-2, -2.5), 11, "#fffbea", CREAM, "#dfcfae")
    motifs = (
        star(0, 0.2, 2.8, 1.25),
        crescent(0, 0, 2.5),
        joined([star(-1.2, -0.8, 2.2, 0.7, 4), star(1.8, 1.6, 1.4, 0.45, 4)]),
    )
    return Shared(
        [
            inked(circle(0, 0, _SMALL), face, 0.45),
            Shape(circle(0, 0, _SMALL - 1.4), None, HAZE, 0.25, dash=(0.9, 0.9)),
            wash(motifs[pattern], HAZE, 0.35),
        ]
    )


@cache
def gateway() -> Shared:
    """Dark, spiked and whirling, so that it stands out in greyscale too."""
    arms = joined(
        smooth([polar(0, 0, 0.6 + step * 1.0, arm + step * 36) for step in range(9)])
        for arm in range(0, 360, 90)
    )
    return Shared(
        [
            inked(star(0, 0, _BIG + 0.1, _BIG - 1.2, 18), pale(VIOLET, 0.55), 0.4),
            inked(circle(0, 0, _BIG - 1.7), radial((0, 0), _BIG, VIOLET, PLUM, NIGHT), 0.4),
            pen(arms, 1.5, VIOLET, 0.6),
            pen(arms, 0.45, CREAM),
            twinkle(0, 0, 2.6, WHITE),
        ]
    )


def start_spot() -> Group:
    face = place(head(asleep=True), -0.9, 2.4, scale=0.275)
    return Group(
        (inked(circle(0, 0, _BIG), GOLD, 0.45), wash(circle(0, 0, _BIG - 1.2), WHITE), face)
    )


def goal_spot() -> Group:
    return Group(
        (
            inked(circle(0, 0, _BIG), radial((0, 0), _BIG, "#fffbea", pale(GOLD), GOLD), 0.45),
            pen(circle(0, 0, _BIG - 1.2), 0.25),
            text("SAFE", 0, 5, LABEL.but(size=11, weight=900)),
        )
    )
