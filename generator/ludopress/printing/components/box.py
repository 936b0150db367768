"""Takes the art of a box's walls; returns a net: a tuck box for a deck, or an open tray."""

import math
from collections.abc import Sequence
from dataclasses import replace

from ludopress.base.problems import InputError, quoted
from ludopress.printing.components.card import POKER
from ludopress.printing.components.component import Component
from ludopress.printing.components.nets import face, flap, net, wall
from ludopress.printing.layout.colours import WHITE, readable_on
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.scene import Scene, place
from ludopress.printing.layout.text import Paragraphs, Style

_TUCKING = (
    "**Tuck boxes:** cut out, score the dashed lines and fold them back. Glue the long tab inside "
    "the far side. At each end, fold in the two small flaps and tuck in the lid."
)
_RAISING = (
    "**Open boxes:** cut out, score the dashed lines, and fold the walls up with the print "
    "outside. Glue each tab inside the wall next to it."
)
_PLAY = 1.5
"""Room beyond the deck in each direction, for the card's own thickness and for uneven cutting."""
_THINNEST = 6.0
_USUAL_THICKNESS = 0.32


def tuck_box(
    name: str,
    front: Scene,
    back: Scene | None = None,
    *,
    cards: int,
    size: tuple[float, float] = POKER,
    thickness: float = _USUAL_THICKNESS,
    label: str = "",
    style: Style | None = None,
    count: int = 1,
    ground: str | None = None,
) -> Component:
    """A box for ``cards`` cards of ``size``. Its front and back are drawn just as a card's are.

    ``label`` is printed on the narrow sides that have room for it.
    """
    width, height = size[0] + _PLAY, size[1] + _PLAY
    depth = max(cards * thickness + _PLAY, _THINNEST)
    style = style or Style(size=14, weight=700, colour=readable_on(ground or WHITE))
    front, back = ([place(art, _PLAY / 2, _PLAY / 2)] for art in (front, back or front))
    spine, end = (_lettered(label, length, depth, style) for length in (height, width))

    rear = wall(Box(0, 0, width, height), back)
    left = wall(Box(width, 0, depth, height), spine, angle=270)
    fore = wall(Box(width + depth, 0, width, height), front)
    right = wall(Box(2 * width + depth, 0, depth, height), spine, angle=90)
    lid = wall(Box(0, -depth, width, depth), end, angle=180)
    floor = wall(Box(0, height, width, depth), end, angle=180)
    tongue, dust = min(15, height / 3), min(15, width / 3)
    panels = [
        *(rear, left, fore, right, lid, floor),
        flap(rear.edge(3), min(depth - 1, 12), 3),
        flap(lid.edge(0), tongue, 3, glued=False),
        flap(floor.edge(2), tongue, 3, glued=False),
        *(flap(side.edge(n), dust, 2, glued=False) for side in (left, right) for n in (0, 2)),
    ]
    faces = [face(art, width, height, ground) for art in (front, back)]
    faces += (face(spine, height, depth, ground), face(end, width, depth, ground))
    box = net(name, "box", panels, faces=faces, ground=ground, count=count, assembly=_TUCKING)
    # A shop draws it again on a net of its own, chosen by the number of usual cards that it holds.
    holds = math.ceil(round(cards * thickness / _USUAL_THICKNESS, 3))
    return replace(box, fields={"holds": str(holds), "ground": ground or WHITE})


def open_box(
    name: str,
    walls: Sequence[Scene],
    *,
    size: tuple[float, float, float],
    count: int = 1,
    ground: str | None = None,
) -> Component:
    """``size`` is width, depth and height. ``walls`` go front, right, back, left, and repeat."""
    if len(walls) not in (1, 2, 4):
        raise InputError(f"box {quoted(name)} has {len(walls)} walls", "give one, two or four")
    width, depth, height = size
    arts = [walls[n % len(walls)] for n in range(4)]
    right = wall(Box(width, 0, height, depth), arts[1], angle=90)
    left = wall(Box(-height, 0, height, depth), arts[3], angle=270)
    tab = min(12, width / 2, height * 0.6)
    panels = [
        wall(Box(0, 0, width, depth)),
        wall(Box(0, -height, width, height), arts[0]),
        wall(Box(0, depth, width, height), arts[2], angle=180),
        *(right, left),
        *(flap(side.edge(n), tab, 3) for side in (left, right) for n in (0, 2)),
    ]
    faces = [face(art, size[n % 2], height, ground) for n, art in enumerate(arts)]
    return net(name, "box", panels, faces=faces, ground=ground, count=count, assembly=_RAISING)


def _lettered(label: str, length: float, depth: float, style: Style) -> Scene:
    block = Paragraphs(label, style.but(align="centre")).fit(length - 6, depth - 1.5, min_size=6)
    return [] if block.overflows else block.drawn(3, (depth - block.height) / 2, length - 6)
