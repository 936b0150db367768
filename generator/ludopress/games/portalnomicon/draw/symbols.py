"""The marks that carry the game: spaces, links, numbers and talismans, each about the origin."""

import math
from functools import cache
from typing import Any

from ludopress.games.portalnomicon.data import Cell
from ludopress.games.portalnomicon.draw import palette as c
from ludopress.games.portalnomicon.draw.lettering import Lettering
from ludopress.games.portalnomicon.draw.measures import FIGURE_PITCH, PLAIN, SPACE, Finish
from ludopress.kit import (
    Item,
    Outline,
    Point,
    Shape,
    Shared,
    Style,
    circle,
    joined,
    line,
    mix,
    path,
    place,
    polar,
    polygon,
    rect,
    regular,
    smooth,
    star,
    text,
    text_width,
)

_NUMBER = Style(size=13, weight=700, colour=c.INK, align="centre")
_FIGURE = _NUMBER.but(size=8.5)
_JOINT = mix(c.MORTAR, c.RUST, 0.45)


def number(value: int, at: Point, finish: Finish = PLAIN) -> Item:
    """One of the tablet's."""
    style = _NUMBER.but(size=_NUMBER.size * finish.marks, colour=c.TINT if finish.tinted else c.INK)
    return text(str(value), *at, style, middle=True).items[0]


def figure(value: int, at: Point) -> Item:
    """A digit of the serial, or of the top rank's medallions."""
    return text(str(value), *at, _FIGURE, middle=True).items[0]


def figures(first: Point) -> Lettering:
    """Writes a serial so that each digit lies where ``figure`` would put it."""
    width = text_width("0", _FIGURE)
    spare = (FIGURE_PITCH - width) / (_FIGURE.size * 25.4 / 72)
    return Lettering(first[0] - width / 2, first[1], _FIGURE.but(tracking=spare))


def _lettering(words: str, x: float, y: float, style: Style) -> Outline:
    """A word as part of a drawing, which scales with it and which no search finds."""
    runs: Any = text(words, x, y, style, middle=True).items
    return joined(run.outline() for run in runs)


def _slab(side: float = SPACE, radius: float = 1.3) -> Outline:
    return rect(-side / 2, -side / 2, side, side, radius)


def _angle(step: Cell) -> float:
    return math.degrees(math.atan2(step[1], step[0]))


@cache
def flagstone() -> Shared:
    return Shared(
        [
            Shape(circle(0, 0, SPACE / 2), mix(c.FLOOR, c.MORTAR, 0.45), _JOINT, 0.15),
            Shape(circle(-0.1, -0.2, 3.15), c.FLOOR),
        ]
    )


def eye(width: float, white: str, iris: str, ink: str) -> list[Item]:
    lids = path("M-1 0C-.5-.72 .5-.72 1 0C.5 .72-.5 .72-1 0Z")
    pupil = path("M0-.42Q.26 0 0 .42Q-.26 0 0-.42Z")
    parts = [Shape(lids, white, ink, 0.13), Shape(circle(0, 0, 0.47), iris), Shape(pupil, ink)]
    return [place(parts, scale=width / 2)]


@cache
def coin() -> Shared:
    return Shared(
        [
            Shape(star(0, 0, 3.25, 2.7, 14), mix(c.GOLD, c.DARK_GOLD, 0.35), c.INK, 0.18),
            Shape(circle(0, 0, 2.5), c.GOLD, c.DARK_GOLD, 0.2),
            Shape(path("M-1.8-.9A2 2 0 0 1 .6-1.9"), stroke=c.PALE_GOLD, width=0.35),
            *eye(3.9, c.WHITE, c.JADE, c.INK),
        ]
    )


@cache
def medallion() -> Shared:
    return Shared([flagstone(), coin()])


@cache
def trap(finish: Finish = PLAIN) -> Shared:
    """Its rim still shows round a cover."""
    rim = Shape(_slab(7.1, 0.5), c.BLOOD, c.DARK_BLOOD, 0.15)
    if finish.marks < 1:  # a sticker's mark needs clear ground around it
        return Shared([rim, Shape(_slab(6.0, 0.3), c.PAPER)])
    teeth = joined(polygon((x - 0.6, -2.6), (x + 0.6, -2.6), (x, -1.9)) for x in (-1.4, 0, 1.4))
    jaws = [place([Shape(teeth, c.BLOOD)], angle=angle) for angle in (0, 90, 180, 270)]
    return Shared([rim, Shape(_slab(5.0, 0.4), c.PAPER), *jaws])


@cache
def trap_mark(spikes: bool, finish: Finish = PLAIN) -> Shared:
    safe, steel, blood = [c.TINT] * 3 if finish.tinted else [c.DARK_JADE, c.INK, c.BLOOD]
    mark = [Shape(circle(0, 0, 1.1), stroke=safe, width=0.5)]
    if spikes:
        blades = path("M-1.5 1.5L-1.15-.9L-.5 .8L0-1.5L.5 .8L1.15-.9L1.5 1.5Z")
        # Renderers snap a plain rectangle to whole pixels, which would mislead the referee.
        mark = [Shape(blades, steel), Shape(rect(-1.5, 1.1, 3, 0.4, 0.15), blood)]
    return Shared([place(mark, scale=finish.marks)])


def skull(bone: str, hollow: str) -> list[Item]:
    """About 4 mm across."""
    head = path(
        "M0-2.1C1.4-2.1 2-1.2 2-.3C2 .4 1.7 .9 1.1 1.1L1 2.1H-1L-1.1 1.1C-1.7 .9-2 .4-2-.3"
        "C-2-1.2-1.4-2.1 0-2.1Z"
    )
    holes = path(
        "M-1.45-.6L-.3-.2C-.3 .6-1.5 .7-1.45-.6ZM1.45-.6L.3-.2C.3 .6 1.5 .7 1.45-.6Z"
        "M0 .4L.3 1.05H-.3Z"
    )
    teeth = joined(line((x, 1.5), (x, 2.1)) for x in (-0.5, 0, 0.5))
    return [Shape(head, bone), Shape(holes, hollow), Shape(teeth, stroke=hollow, width=0.16)]


@cache
def pit() -> Shared:
    """The trap of a fold card, which hides nothing."""
    rim = Shape(_slab(7.1, 0.5), c.BLOOD, c.DARK_BLOOD, 0.15)
    teeth = Shape(star(0, 0, 3.3, 2.5, 12), c.DARK_BLOOD)
    return Shared([rim, teeth, place(skull(c.PAPER, c.DARK_BLOOD), scale=0.95)])


def _arrow(step: Cell, tail: float, colour: str) -> Item:
    shaft = Shape(line((tail, 0), (1.8, 0)), stroke=colour, width=0.7)
    head = Shape(polygon((1.55, -1.1), (3.2, 0), (1.55, 1.1)), colour)
    return place([shaft, head], angle=_angle(step))


@cache
def fork(ways: frozenset[Cell]) -> Shared:
    """With an arrow along each of the steps that lead on."""
    arrows = [_arrow(step, 0, c.WHITE) for step in sorted(ways)]
    slab = Shape(circle(0, 0, SPACE / 2), mix(c.DARK_JADE, c.JADE, 0.4), c.DARK_JADE, 0.15)
    return Shared([slab, *arrows])


@cache
def rejoin(way: Cell) -> Shared:
    """An empty space, with one arrow so that it cannot be taken for a fork."""
    slab = Shape(circle(0, 0, SPACE / 2), mix(c.JADE, c.WHITE, 0.72), c.JADE, 0.15)
    return Shared([slab, place([_arrow(way, -2.6, c.DARK_JADE)], scale=0.85)])


@cache
def start() -> Shared:
    treads = joined(rect(-1.1 - 0.7 * n, -2.9 + 1.05 * n, 2.2 + 1.4 * n, 0.75) for n in range(3))
    word = Style(font="Oswald", size=6.5, weight=600, colour=c.WHITE, align="centre")
    slab = Shape(_slab(), "#1a62b0", "#0d3566", 0.15)
    return Shared([slab, Shape(treads, c.WHITE), Shape(_lettering("START", 0, 1.7, word), c.WHITE)])


def spiral(radius: float, turns: float, angle: float) -> Outline:
    steps = round(turns * 8)
    return smooth([polar(0, 0, radius * n / steps, angle + 45 * n) for n in range(steps + 1)])


@cache
def portal() -> Shared:
    arms = joined(spiral(2.9, 0.875, angle) for angle in (0, 120, 240))
    return Shared(
        [
            Shape(_slab(), c.VIOLET, c.AETHER, 0.2),
            Shape(arms, stroke=c.AETHER, width=0.5),
            Shape(circle(0, 0, 0.7), c.WHITE),
        ]
    )


@cache
def link(step: Cell) -> Shared:
    """The arrowhead between two spaces."""
    head = Shape(polygon((-0.6, -1.2), (0.9, 0), (-0.6, 1.2)), c.RUST)
    return Shared([place([head], angle=_angle(step))])


@cache
def talisman() -> Shared:
    facets = joined(line(polar(0, 0, 1.15, a), polar(0, 0, 2.2, a)) for a in range(-90, 270, 60))
    return Shared(
        [
            Shape(star(0, 0, 3.7, 2.9, 6), c.PALE_GOLD, c.DARK_GOLD, 0.2),
            Shape(circle(0, 0, 2.85), c.GOLD, c.DARK_GOLD, 0.2),
            Shape(regular(0, 0, 2.2, 6), mix(c.JADE, c.WHITE, 0.25), c.DARK_JADE, 0.2),
            Shape(regular(0, 0, 1.15, 6), mix(c.JADE, c.WHITE, 0.7), c.DARK_JADE, 0.12),
            Shape(facets, stroke=c.DARK_JADE, width=0.12),
        ]
    )


def inline(name: str, _colour: str) -> Item | None:
    """For ``Style.icons``: the symbol that ``{name}`` stands for in the rules."""
    symbols: dict[str, list[Item]] = {
        "start": [start()],
        "medallion": [coin()],
        "trap": [trap()],
        "pit": [pit()],
        "fork": [fork(frozenset({(0, -1), (1, 0)}))],
        "rejoin": [rejoin((1, 0))],
        "portal": [portal()],
        "talisman": [talisman()],
        "spikes": [place([trap_mark(True)], scale=1.9)],
        "safe": [place([trap_mark(False)], scale=1.9)],
    }
    return place(symbols[name], 0.5, 0.5, scale=1.12 / SPACE) if name in symbols else None
