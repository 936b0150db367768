"""Takes a set of parts and a shop; returns the order that makes them, or says why none can."""

from collections.abc import Sequence
from dataclasses import replace

from ludopress.base.problems import InputError, Problems, quoted
from ludopress.printing.components.component import Component
from ludopress.printing.components.rulebook.pages import LABEL_ROOM
from ludopress.printing.targets.sets import backs_of, title_of
from ludopress.printing.targets.shops.catalogue import (
    SAME_SIZE,
    TOLERANCE,
    Product,
    Shop,
    is_oversize,
)
from ludopress.printing.targets.shops.orders import Card, Order
from ludopress.printing.targets.shops.tuck_boxes import on_template
from ludopress.spec.measures import format_size

_MOST_SCALED = 1.2
_MOST_BORDER = 2.5
"""The area of a product, as a multiple of that of the board or the mat in its middle."""
_BOOK_BORDER = 2.5
_USUAL_PAGES, _MOST_PAGES = 20, 40
_INSIDE_CORNERS = -0.8
"""A bleed that leaves out the rounded corners of a rulebook's pages."""


def booklet_paper(shop: Shop) -> str | None:
    """That on which a rulebook, folded and with no margin, has the pages of the shop's booklet."""
    for product in shop.made_for("rulebook"):
        width, height = (side - 2 * _BOOK_BORDER for side in product.trim)
        return f"{height + LABEL_ROOM:g}x{2 * width:g}mm"
    return None


def order_for(parts: Sequence[Component], shop: Shop, problems: Problems) -> Order:
    """Its stem is empty. Raises InputError, with the reason, for parts that have no product."""
    first = parts[0]
    if first.kind == "box" and "holds" in first.fields and shop.tuck_boxes:
        product, boxes = on_template(parts, shop)
        return Order("", product, _cards(boxes, problems))
    if first.kind == "rulebook" and first.faces and (books := shop.made_for("rulebook")):
        return _booklet(first, books[0], problems)
    if not (suited := shop.suited(first)):
        raise InputError(f"ludopress knows no product of this kind at {shop.name}")
    if any(part.back is not None for part in parts):
        suited = [product for product in suited if product.has_back]
    nearest, order = suited[0], None
    if nearest.misfit(first) <= TOLERANCE:
        order = Order("", nearest, _cards(parts, problems))
        if nearest.misfit(first) > SAME_SIZE:
            hint = "give it that size, if its border must be even or it must match other parts"
            _tell(first, "cut as", nearest, hint, problems)
    elif first.kind in ("board", "mat", "sheet") or is_oversize(first):
        order = _bordered(parts, suited, problems)
    elif first.kind in ("tile", "token", "pad") or (first.kind == "card" and first.outline):
        order = _scaled(parts, suited, problems)
    if order is None:
        reason = f"ludopress knows no product of this size at {shop.name}"
        raise InputError(reason, f"the nearest is {quoted(nearest.name)}, {_size(nearest, first)}")
    if not order.product.confirmed:
        size = " × ".join(map(str, order.product.pixels))
        message = f"{size} pixels for {quoted(order.product.name)} is not confirmed"
        problems.warn(message, f"compare it with the template from {shop.name}")
    return order


def _cards(parts: Sequence[Component], problems: Problems) -> list[Card]:
    backs = zip(parts, backs_of(parts, problems), strict=True)
    return [Card(n, title_of(part), part, back) for n, (part, back) in enumerate(backs, 1)]


def _bordered(
    parts: Sequence[Component], suited: Sequence[Product], problems: Problems
) -> Order | None:
    """Other parts must fit on it, so it keeps its size, on the least product that holds it."""
    first = parts[0]
    kinds, own = ("board", "mat"), "board" if first.kind == "board" else "mat"
    holding = [product for product in suited if product.kind in kinds and product.holds(first)]
    product = min(holding, key=lambda one: (one.area, one.kind != own), default=None)
    if product is None or product.area > _MOST_BORDER * first.width * first.height:
        return None
    _tell(first, "given a plain border on", product, "give it that size to fill it", problems)
    return Order("", product, _cards(parts, problems), bordered=True)


def _scaled(
    parts: Sequence[Component], suited: Sequence[Product], problems: Problems
) -> Order | None:
    """The whole set is made a little larger or smaller. Only a pad may also get a border."""
    first = parts[0]
    for product in suited:
        scale = min(a / b for a, b in zip(sorted(product.trim), sorted(first.size), strict=True))
        fills = product.area - first.width * first.height * scale**2 <= TOLERANCE * max(
            product.trim
        )
        own = product.kind == ("tile" if first.kind == "token" else first.kind)
        if (fills or first.kind == "pad") and own and 1 / _MOST_SCALED <= scale <= _MOST_SCALED:
            hint = "give it that size, if it must fit other parts"
            _tell(first, f"scaled to {scale:.0%} for", product, hint, problems)
            return Order("", product, _cards(parts, problems), scale=scale, bordered=not fills)
    return None


def _booklet(book: Component, product: Product, problems: Problems) -> Order:
    count, height = len(book.faces), book.height - LABEL_ROOM
    if count % 4 or not product.holds(replace(book, height=height, faces=())):
        raise InputError(f"its pages are not those of {quoted(product.name)}")
    if count > _MOST_PAGES:
        raise InputError(f"it has {count} pages, and a booklet at most {_MOST_PAGES}")
    if count > _USUAL_PAGES:
        message = f"the rulebook has {count} pages; over {_USUAL_PAGES} take another template"
        problems.warn(message, "compare the pictures with the shop's")
    pages = (
        replace(book, front=page.scene, height=height, faces=(), bleed=_INSIDE_CORNERS)
        for page in book.faces
    )
    cards = [Card(n, "page", page, ()) for n, page in enumerate(pages, 1)]
    return Order("", product, cards, bordered=True)


def _tell(part: Component, fate: str, product: Product, hint: str, problems: Problems) -> None:
    problems.warn(
        f"{quoted(part.name)} is {format_size(*part.size)}, but will be {fate} "
        f"{quoted(product.name)}, which is {_size(product, part)}",
        hint,
    )


def _size(product: Product, part: Component) -> str:
    """Lying as the part lies."""
    return format_size(*sorted(product.trim, reverse=part.size[0] > part.size[1]))
