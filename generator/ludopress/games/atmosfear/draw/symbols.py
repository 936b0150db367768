"""The signs that squares, cards and the rulebook share. Each is drawn about (0, 0), 10 across."""

from collections.abc import Callable
from functools import cache

from ludopress.games.atmosfear.draw.look import BLOOD, BONE, INK, PALETTES, WHITE, figure
from ludopress.games.atmosfear.spec import COLOURS
from ludopress.kit import (
    Group,
    Item,
    Shape,
    Shared,
    circle,
    icon,
    joined,
    linear,
    mix,
    path,
    place,
    polar,
    polygon,
    radial,
    readable_on,
    smooth,
    star,
)

_KEYSTONE = path("M-5 -3.7 Q0 -5.6 5 -3.7 L3.2 4.6 Q0 3.8 -3.2 4.6Z")


def keystone(colour: int, x: float, y: float, size: float) -> Group:
    return place([_keystone(colour)], x, y, scale=size / 10)


def sign(name: str, x: float, y: float, size: float) -> Group:
    return place([_sign(name)], x, y, scale=size / 10)


def in_text(name: str, colour: str) -> Item | None:
    """For ``{skull}`` or ``{red}`` within a line."""
    if name in COLOURS:
        return keystone(COLOURS.index(name), 0.5, 0.5, 1.1)
    return sign(name, 0.5, 0.5, 1.1) if name in _SIGNS else None


@cache
def _keystone(colour: int) -> Shared:
    bright, _, _, emblem = PALETTES[colour]
    shine = linear((0, -5), (0, 5), mix(bright, WHITE, 0.18), bright, mix(bright, INK, 0.15))
    return Shared(
        [Shape(_KEYSTONE, shine, INK, 0.35), icon(emblem, 0, -0.4, 6, readable_on(bright))]
    )


@cache
def _sign(name: str) -> Shared:
    return Shared(_SIGNS[name]())


def _lightning() -> list[Item]:
    bolt = path("M-.6 -5 H3.2 L.9 -1.2 H3.6 L-2.4 5.2 L-.7 .6 H-3.4Z")
    return [Shape(circle(0, 0, 5), "#a8ecff", INK, 0.3), place([Shape(bolt, INK)], scale=0.86)]


def _skull() -> list[Item]:
    return [Shape(circle(0, 0, 5), INK), figure("numb-skull", 0, 4.3, 7.2)]


def _compass() -> list[Item]:
    points = [(polar(0, 0, 5.2, turn), polar(0, 0, 1.5, turn + 45)) for turn in (0, 90, 180, 270)]
    return [
        Shape(circle(0, 0, 3.7), stroke=INK, width=0.35),
        place([Shape(star(0, 0, 4.2, 1.2, 4), BLOOD)], angle=45),
        Shape(star(0, 0, 5.2, 1.5, 4), WHITE, INK, 0.3),
        Shape(joined(polygon((0, 0), tip, side) for tip, side in points), INK),
    ]


def _hole() -> list[Item]:
    arms = (
        smooth([polar(0, 0, 4.7 - 0.55 * n, start + 28 * n) for n in range(7)])
        for start in range(0, 360, 60)
    )
    return [
        Shape(circle(0, 0, 5), radial((0, 0), 5, "#000000", "#000000", "#3b2566")),
        Shape(joined(arms), stroke="#b9a1ee", width=0.25),
    ]


def _face_down() -> list[Item]:
    return [Shape(_KEYSTONE, "#6d6680", INK, 0.35), Shape(path(_KEYHOLE), BONE)]


_KEYHOLE = "M-1.3 2.5 L-.6 -.4 A1.5 1.5 0 1 1 .6 -.4 L1.3 2.5Z"
_SIGNS: dict[str, Callable[[], list[Item]]] = {
    "lightning": _lightning,
    "skull": _skull,
    "compass": _compass,
    "hole": _hole,
    "keystone": _face_down,
}
