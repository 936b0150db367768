"""What each shop makes, and at what size it wants the art."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ludopress.printing.components.component import Component
from ludopress.printing.formats.pixels import Pixels
from ludopress.printing.layout.geometry import Box
from ludopress.printing.targets.sets import Form, form_of
from ludopress.spec.measures import INCH

DPI = 300
TOLERANCE = 1.0
"""Millimetres by which a part may differ from a product. It is centred, never scaled."""
SAME_SIZE = 0.3
"""A difference that is only the rounding of inches to millimetres. The user is told of any more."""
MOST_BLEED = 3.7
"""Enough for the widest bleed of any product."""


class Product(NamedTuple):
    name: str
    trim_inches: tuple[float, float]
    dots: tuple[float, float]
    """The whole picture or page, with its bleed, in 300ths of an inch."""
    form: Form = "rectangle"
    is_card: bool = True
    confirmed: bool = True

    @property
    def trim(self) -> tuple[float, float]:
        return self.trim_inches[0] * INCH, self.trim_inches[1] * INCH

    @property
    def page(self) -> tuple[float, float]:
        return self.dots[0] / DPI * INCH, self.dots[1] / DPI * INCH

    @property
    def pixels(self) -> Pixels:
        return math.ceil(self.dots[0]), math.ceil(self.dots[1])

    @property
    def trim_box(self) -> Box:
        """On the page."""
        (width, height), (across, down) = self.page, self.trim
        return Box((width - across) / 2, (height - down) / 2, across, down)

    def misfit(self, part: Component) -> float:
        return max(abs(a - b) for a, b in zip(sorted(part.size), self.trim, strict=True))


class Shop(NamedTuple):
    name: str
    safe: float
    """How far inside the trim text must stay, in millimetres."""
    products: Sequence[Product]

    def suited(self, part: Component) -> list[Product]:
        """The products of the part's form, with the nearest in size first."""
        if part.faces or part.folds:
            return []
        alike = [
            product
            for product in self.products
            if product.form == form_of(part) and (product.is_card or part.kind != "card")
        ]
        return sorted(alike, key=lambda product: product.misfit(part))


_CHITS = (("Small", 0.5, 225), ("Medium", 0.75, 300), ("Large", 1.0, 375))
_CHIT_FORMS: dict[str, Form] = {"Square": "rectangle", "Circle": "round"}

SHOPS = {
    "tgc": Shop(
        "The Game Crafter",
        INCH / 8,
        (
            Product("Poker Deck", (2.5, 3.5), (825, 1125)),
            Product("Euro Poker Deck", (63 / INCH, 88 / INCH), (825, 1125)),
            Product("Bridge Deck", (2.25, 3.5), (750, 1125)),
            Product("Tarot Deck", (2.75, 4.75), (900, 1500)),
            Product("Mini Deck", (1.75, 2.5), (600, 825)),
            Product("Micro Deck", (1.25, 1.75), (450, 600)),
            Product("Business Deck", (2, 3.5), (675, 1125)),
            Product("Domino Deck", (1.75, 3.5), (600, 1125)),
            Product("Jumbo Deck", (3.5, 5.5), (1125, 1725)),
            Product("Square Deck", (3.5, 3.5), (1125, 1125)),
            Product("Small Square Deck", (2.5, 2.5), (825, 825)),
            *(
                Product(f"{size} {shape} Chit", (side, side), (pixels, pixels), form, is_card=False)
                for shape, form in _CHIT_FORMS.items()
                for size, side, pixels in _CHITS
            ),
        ),
    ),
    "mpc": Shop(
        "MakePlayingCards",
        36 / DPI * INCH,
        (
            Product("Poker size", (2.5, 3.5), (822, 1122)),
            Product("Standard size, 63 × 88 mm", (63 / INCH, 88 / INCH), (816, 1110)),
            Product("Bridge size", (2.25, 3.5), (747, 1122)),
            Product("Tarot size", (2.75, 4.75), (897, 1497)),
            Product("Mini size", (1.75, 2.5), (597, 822)),
            Product("Large square", (3.5, 3.5), (1122, 1122), confirmed=False),
        ),
    ),
    "dtc": Shop(
        "DriveThruCards",
        INCH / 8,
        (
            Product("US Poker", (2.5, 3.5), (825, 1125)),
            Product("Euro Poker", (2.48, 3.46), (819, 1113)),
            Product("Tarot", (2.75, 4.75), (900, 1500)),
            Product("Mini", (1.625, 2.5), (562.5, 825)),
            Product("6 × 6 Tile", (6, 6), (1875, 1875)),
            Product("8 × 10 Page", (8, 10), (2475, 3075)),
            Product("8.5 × 11 Page", (8.5, 11), (2625, 3375)),
        ),
    ),
}
