"""Takes an order; returns what the shop would print badly: text near a cut, coarse pictures."""

from collections.abc import Iterator
from math import hypot
from typing import NamedTuple

from ludopress.base.problems import Problem, counted, quoted
from ludopress.printing.formats.inked import inked_box
from ludopress.printing.layout.geometry import IDENTITY, Box, Matrix
from ludopress.printing.layout.outlines import rect
from ludopress.printing.layout.scene import Group, Page, Picture, Scene, Shared, Text
from ludopress.printing.targets.shops.catalogue import DPI, Product, Shop
from ludopress.printing.targets.shops.orders import Card, Order
from ludopress.spec.measures import INCH

_SLACK = 0.05


class Finding(NamedTuple):
    card: Card
    side: str
    fault: str
    hint: str
    others: int = 0
    """How many more cards have this very back."""

    def problem(self) -> Problem:
        card = self.card
        name = quoted(card.title, 40) if card.title else f"number {card.number}"
        more = f" and {counted(self.others, 'other')}" if self.others else ""
        message = f"the {self.side} of {name}{more} in {quoted(card.part.name)}: {self.fault}"
        return Problem(message, self.hint, card.part.place, "warning")


def preflight(order: Order, shop: Shop) -> Iterator[Finding]:
    for card in order.cards:
        for fault in _faults(order.page(card.part.front), order.product, shop):
            yield Finding(card, "face", *fault)
    for card, *others in order.distinct_backs().values():
        for fault in _faults(order.page(card.back, back=True), order.product, shop):
            yield Finding(card, "back", *fault, len(others))


def _faults(page: Page, product: Product, shop: Shop) -> Iterator[tuple[str, str]]:
    """The worst of each kind."""
    margins, resolutions = [], []
    for item, matrix, box in _visible(page.scene, IDENTITY, product.trim_box.grown(1)):
        if isinstance(item, Text):
            margins.append((_margin(box, product), "".join(word.text for word in item.words)))
        else:
            resolutions.append((_dpi(item, matrix), item.raster.width, item.raster.height))
    if margins and min(margins)[0] < shop.safe - _SLACK:
        margin, words = min(margins)
        where = f"is {margin:.1f} mm from the cut" if margin > 0 else "runs over the cut"
        hint = f"{shop.name} wants text {shop.safe:.1f} mm inside the cut, which may drift"
        yield f"the text {quoted(words, 40)} {where}, outside the safe zone", hint
    if resolutions and min(resolutions)[0] < DPI - 1:
        dpi, width, height = min(resolutions)
        hint = f"{shop.name} wants {DPI} dpi: use a larger picture"
        yield f"a picture of {width} × {height} pixels has a low resolution, {dpi:.0f} dpi", hint


def _visible(
    scene: Scene, outer: Matrix, clip: Box
) -> Iterator[tuple[Text | Picture, Matrix, Box]]:
    """Text and pictures, each with as much of its box as clips leave."""
    for item in scene:
        if isinstance(item, Shared):
            yield from _visible(item.items, outer, clip)
        elif isinstance(item, Group):
            matrix = item.transform.then(outer)
            inner = _common(clip, item.clip.transformed(matrix).bounds()) if item.clip else clip
            if inner and item.opacity:
                yield from _visible(item.items, matrix, inner)
        elif isinstance(item, Text):
            if (box := inked_box(item, outer)) and (seen := _common(clip, box)):
                yield item, outer, seen
        elif isinstance(item, Picture) and (
            seen := _common(clip, rect(*item.box).transformed(outer).bounds())
        ):
            yield item, outer, seen


def _common(one: Box, other: Box) -> Box | None:
    return one.within(other) if one.overlaps(other) else None


def _margin(box: Box, product: Product) -> float:
    trim = product.trim_box
    x = max(abs(edge - trim.centre[0]) for edge in (box.x, box.right))
    y = max(abs(edge - trim.centre[1]) for edge in (box.y, box.bottom))
    if product.form == "round":
        return trim.width / 2 - hypot(x, y)
    if product.form == "hex":
        return trim.height / 2 - max(y, y / 2 + x * 3**0.5 / 2)
    return min(box.x - trim.x, box.y - trim.y, trim.right - box.right, trim.bottom - box.bottom)


def _dpi(picture: Picture, matrix: Matrix) -> float:
    raster, box = picture
    width, height = box.width * hypot(matrix.a, matrix.b), box.height * hypot(matrix.c, matrix.d)
    return INCH * min(raster.width / abs(width), raster.height / abs(height))
