"""Takes tuck boxes; returns them drawn on the shop's template for a box that holds their decks."""

from collections.abc import Sequence
from dataclasses import replace

from ludopress.base.problems import InputError, quoted
from ludopress.printing.components.component import Component
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.outlines import rect
from ludopress.printing.layout.scene import Group, Item, Page, Shape, place
from ludopress.printing.targets.shops.catalogue import DPI, Product, Shop, TuckBox
from ludopress.spec.measures import INCH

_NEAR, _TALLER = 1.6, 6.5
"""Between the front of the designer's box and the shop's, which leave different room for play."""


def on_template(boxes: Sequence[Component], shop: Shop) -> tuple[Product, list[Component]]:
    """Raises InputError where the shop has no box for these cards."""
    cards = max(int(box.fields["holds"]) for box in boxes)
    width, height = boxes[0].size
    alike = [
        box
        for box in shop.tuck_boxes
        if abs(_mm(box.walls[0]) - width) <= _NEAR
        and -_NEAR <= _mm(box.walls[1]) - height <= _TALLER
    ]
    if not alike:
        raise InputError(f"ludopress knows no tuck box for cards of this size at {shop.name}")
    if not (roomy := [box for box in alike if box.cards >= cards]):
        hint = f"the largest is {quoted(alike[-1].product.name)}"
        raise InputError(f"no tuck box at {shop.name} holds {cards:,} of these cards", hint)
    return roomy[0].product, [_drawn(box, roomy[0]) for box in boxes]


def _drawn(box: Component, template: TuckBox) -> Component:
    """From the left: a side, the front with the lid above it, a side, and the back."""
    (x, y), (width, height, depth) = map(_mm, template.corner), map(_mm, template.walls)
    front, back, spine, end = box.faces
    page = template.product.page
    scene: list[Item] = [
        Shape(rect(0, 0, *page), box.fields["ground"]),
        _on(front, Box(x, y, width, height), filling=True),
        _on(back, Box(x + width + depth, y, width, height), filling=True),
        _on(spine, Box(x - depth, y, depth, height), angle=270),
        _on(spine, Box(x + width, y, depth, height), angle=90),
        _on(end, Box(x, y - depth, width, depth)),
        _on(end, Box(x, y + height, width, depth)),
    ]
    flat = replace(box, faces=(), outline=None, folds=None, bleed=0.0, fields={"name": "outside"})
    return replace(flat, width=page[0], height=page[1], front=scene)


def _on(face: Page, wall: Box, *, angle: float = 0, filling: bool = False) -> Item:
    across, down = (wall.height, wall.width) if angle else (wall.width, wall.height)
    shares = across / face.width, down / face.height
    scale = max(shares) if filling else min(1, *shares)
    centred = place(face.scene, -face.width / 2, -face.height / 2)
    return Group([place([centred], *wall.centre, scale=scale, angle=angle)], clip=rect(*wall))


def _mm(dots: float) -> float:
    return dots / DPI * INCH
