"""Ladders, snakes and arrows. Each is drawn along the x axis, and then turned into place."""

import math

from ludopress.declarative.race.model import JumpKind
from ludopress.printing.layout.colours import BLACK, WHITE, mix
from ludopress.printing.layout.geometry import Point
from ludopress.printing.layout.outlines import (
    Outline,
    circle,
    ellipse,
    joined,
    line,
    path,
    polygon,
    smooth,
)
from ludopress.printing.layout.scene import Group, Item, Shape, place

COLOURS = {"ladder": "#2e8550", "snake": "#c8402f", "arrow": "#2468ad"}
"""Of the space on which each starts."""

_SKINS = (
    ("#d9482f", "#ffd84a"),
    ("#7a4aa8", "#f5b8e0"),
    ("#e58a1f", "#5a2c10"),
    ("#13858c", "#c9f2c0"),
)
_STEP = 24.0
"""The width of space for which the sizes below are given."""


def jump(kind: JumpKind, start: Point, end: Point, step: float, number: int = 0) -> Group:
    """It stops short of both centres, to leave their numbers clear."""
    scale = max(step / _STEP, 0.7)
    angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    short = step * 0.24 / scale
    length = math.dist(start, end) / scale - 2 * short
    art = {"ladder": _ladder, "snake": _snake, "arrow": _arrow}[kind](length, number)
    return place([place(art, short)], *start, scale=scale, angle=angle)


def _shadow(outline: Outline, width: float) -> Item:
    return Shape(outline, stroke=BLACK, width=width, opacity=0.14)


def _ladder(length: float, _: int) -> list[Item]:
    rails = joined(line((0, y), (length, y)) for y in (-3.2, 3.2))
    count = max(2, round(length / 4.6))
    rungs = joined(
        line((x, -3.2), (x, 3.2)) for x in (length * (n + 0.5) / count for n in range(count))
    )
    return [
        _shadow(rails + rungs, 3),
        *(
            Shape(part, stroke=colour, width=width + extra)
            for part, width in ((rungs, 0.9), (rails, 1.2))
            for colour, extra in (("#4a2c14", 0.7), ("#dca55c", 0))
        ),
    ]


def _snake(length: float, number: int) -> list[Item]:
    skin, spots = _SKINS[number % len(_SKINS)]
    edge, waves, count = (
        mix(skin, BLACK, 0.6),
        max(2, round(length / 17)),
        max(16, int(length / 1.6)),
    )
    spine, girths = [], []
    for share in (n / count for n in range(count + 1)):
        sway = math.sin(share * waves * math.pi) * min(1, share * 6) * min(4, length / 8)
        spine.append((4 + (length - 4) * share, sway * (-1) ** number))
        girths.append(min(1.7 + share * 3, 2.3, 0.15 + (1 - share) * 5.5))
    sides: tuple[list[Point], list[Point]] = ([], [])
    for n, ((x, y), girth) in enumerate(zip(spine, girths, strict=True)):
        (ax, ay), (bx, by) = spine[max(n - 1, 0)], spine[min(n + 1, count)]
        reach = girth / math.hypot(bx - ax, by - ay)
        sides[0].append((x + (by - ay) * reach, y - (bx - ax) * reach))
        sides[1].append((x - (by - ay) * reach, y + (bx - ax) * reach))
    body = smooth([*sides[0], *reversed(sides[1])], closed=True)
    marks = (circle(*spine[n], girths[n] * 0.48) for n in range(3, count - 1, 2))
    return [
        _shadow(body, 1.8),
        Shape(body, skin, edge, 0.4),
        Shape(joined(marks), spots),
        Shape(path("M1 0H-1L-2-0.8M-1 0L-2 0.8"), stroke="#b3122a", width=0.45),
        Shape(path("M0.2 0C0.2-2.4 4-3.8 6-3S8 3 6 3S0.2 2.4 0.2 0Z"), skin, edge, 0.4),
        Shape(joined(ellipse(4.2, y, 1.2, 1) for y in (-1.6, 1.6)), WHITE, edge, 0.25),
        Shape(joined(circle(3.9, y, 0.55) for y in (-1.55, 1.55)), BLACK),
    ]


def _arrow(length: float, _: int) -> list[Item]:
    neck = length - 6.5
    shaft = polygon(
        *((0, -2), (neck, -1.5), (neck - 0.8, -4.2), (length, 0)),
        *((neck - 0.8, 4.2), (neck, 1.5), (0, 2), (1.8, 0)),
    )
    return [
        _shadow(shaft, 2.2),
        Shape(shaft, stroke=WHITE, width=1),
        Shape(shaft, COLOURS["arrow"]),
        Shape(line((3.5, 0), (max(neck, 3.5), 0)), stroke=WHITE, width=0.5, dash=(1.2, 1.6)),
    ]
