"""Takes a front and perhaps a back; returns a tile or a token: round, square or hexagonal."""

import math
from dataclasses import replace
from typing import Literal

from ludopress.base.problems import InputError, did_you_mean, quoted
from ludopress.printing.components.component import FULL_BLEED, RIM, Component, Kind
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.outlines import Outline, circle, rect, regular
from ludopress.printing.layout.scene import Group, Scene, Shape

Form = Literal["round", "square", "hex"]

HEX_HEIGHT = 2 / math.sqrt(3)
"""From point to point, for a width of 1 from flat to flat."""
_ASSEMBLY = {
    "tile": "**Tiles:** cut from the front, exactly on the guides, so that their edges meet.",
    "token": "**Tokens:** cut from the front. They are easier to pick up from thick card.",
}


def tile(
    name: str,
    front: Scene,
    back: Scene | None = None,
    *,
    size: float,
    shape: Literal["square", "hex"] = "square",
    count: int = 1,
    ground: str | None = None,
) -> Component:
    """``size`` is the width. A hex stands on a point, and is 2/√3 times as tall as it is wide."""
    return _flat(name, "tile", front, back, shape=shape, size=size, count=count, ground=ground)


def token(
    name: str,
    front: Scene,
    back: Scene | None = None,
    *,
    size: float = 20.0,
    shape: Form = "round",
    count: int = 1,
    ground: str | None = None,
) -> Component:
    """``size`` is the width. A hex stands on a point, and is 2/√3 times as tall as it is wide."""
    return _flat(name, "token", front, back, shape=shape, size=size, count=count, ground=ground)


def shaped(card: Component, shape: Form) -> Component:
    """A card that was drawn as the rectangle around its shape, cut to that."""
    outline, painted = (_outline(shape, card.width, beyond) for beyond in (0, RIM))
    back = None if card.back is None else [Group(card.back, clip=painted)]
    front = [Group(card.front, clip=painted)]
    return replace(card, front=front, back=back, outline=outline, bleed=RIM)


def _flat(
    name: str,
    kind: Kind,
    front: Scene,
    back: Scene | None,
    *,
    shape: Form,
    size: float,
    count: int,
    ground: str | None,
) -> Component:
    """Squares butt together and share their cuts. Other shapes carry an outline and a rim."""
    if shape not in ("round", "square", "hex"):
        hint = did_you_mean(shape, ("round", "square", "hex"))
        raise InputError(f"{kind} {quoted(name)} cannot have the shape {quoted(shape)}", hint)
    bleed = FULL_BLEED if shape == "square" else RIM
    painted = _outline(shape, size, bleed)

    def side(scene: Scene) -> Scene:
        under = [Shape(painted, ground)] if ground else []
        return [*under, Group(scene, clip=painted)]

    return Component(
        name=name,
        kind=kind,
        width=size,
        height=size * HEX_HEIGHT if shape == "hex" else size,
        front=side(front),
        back=None if back is None else side(back),
        count=count,
        bleed=bleed,
        outline=None if shape == "square" else _outline(shape, size, 0),
        assembly=_ASSEMBLY[kind],
    )


def _outline(shape: Form, size: float, beyond: float) -> Outline:
    half = size / 2
    if shape == "round":
        return circle(half, half, half + beyond)
    if shape == "hex":
        return regular(half, half * HEX_HEIGHT, half * HEX_HEIGHT + beyond, 6)
    return rect(*Box(0, 0, size, size).grown(beyond))
