"""Takes sets of things; returns a place for each: boards on the left, and the rest beside them."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL.Image import Image

from ludopress.printing.formats.pixels import rendered
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.outlines import rect
from ludopress.printing.layout.scene import Group, Item, Page, Shape, place
from ludopress.printing.targets.tts.objects import State, Thing
from ludopress.spec.measures import INCH

_NEAR, _APART = 6.0, 18.0
"""Millimetres between things of one set, and between sets."""
_SURFACE, _LAYER = 1.1, 0.15
_THUMBNAIL = 256


class Spot(NamedTuple):
    thing: Thing
    box: Box
    """In millimetres, with y running towards the player."""

    def states(self) -> Iterator[State]:
        x, y = self.box.centre
        for level, each in enumerate(self.thing.stack):
            # What is loose falls into place, so it must start clear of the table.
            drop = 0 if self.thing.stack[0]["Locked"] else 0.5
            height = _SURFACE + drop + level * _LAYER + len(each.get("DeckIDs", ())) * 0.005
            position = {"posX": x / INCH, "posY": height, "posZ": -y / INCH}
            rounded = {axis: round(value, 4) for axis, value in position.items()}
            yield each | {"Transform": each["Transform"] | rounded}


class _Block(NamedTuple):
    width: float
    height: float
    spots: Sequence[Spot]

    def at(self, x: float, y: float) -> list[Spot]:
        return [Spot(t, box._replace(x=box.x + x, y=box.y + y)) for t, box in self.spots]


def laid_out(sets: Sequence[Sequence[Thing]]) -> list[Spot]:
    """About the middle of the table."""
    boards = [_alone(thing) for things in sets for thing in things if thing.is_board]
    others = [_rows(list(map(_alone, things)), _NEAR) for things in sets if not things[0].is_board]
    others.sort(key=lambda block: -block.height)
    sides = [_rows(blocks, _APART) for blocks in (boards, others) if blocks]
    spots, x = [], -(sum(side.width + _APART for side in sides) - _APART) / 2
    for side in sides:
        spots += side.at(x, -side.height / 2)
        x += side.width + _APART
    return spots


def _alone(thing: Thing) -> _Block:
    width, height, _ = thing.picture
    return _Block(width, height, [Spot(thing, Box(0, 0, width, height))])


def _rows(blocks: Sequence[_Block], gap: float) -> _Block:
    """In reading order, making a block a little wider than it is tall."""
    room = math.sqrt(1.6 * sum((block.width + gap) * (block.height + gap) for block in blocks))
    spots: list[Spot] = []
    x = y = width = bottom = 0.0
    for block in blocks:
        if x and x + block.width / 2 > room:
            x, y = 0.0, bottom + gap
        spots += block.at(x, y)
        width, bottom = max(width, x + block.width), max(bottom, y + block.height)
        x += block.width + gap
    return _Block(width, bottom, spots)


def thumbnail(spots: Sequence[Spot]) -> Image:
    """The table from above, which the simulator shows in its list of saved objects."""
    half = 1.05 * max(max(box.right, box.bottom) for _, box in spots)
    scene: list[Item] = [Shape(rect(0, 0, 2 * half, 2 * half), "#2f5d46")]
    for thing, box in spots:
        seen = Group(thing.picture.scene, clip=rect(0, 0, box.width, box.height))
        scene.append(place([seen], half + box.x, half + box.y))
    return next(rendered([Page(2 * half, 2 * half, scene)], (_THUMBNAIL, _THUMBNAIL)))
