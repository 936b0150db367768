"""What each shop makes, and at what size it wants the art."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from ludopress.printing.components.component import Component, Kind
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
    kind: Kind = "card"
    """What it is sold as. A chit counts as a tile."""
    confirmed: bool = True
    has_back: bool = True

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

    @property
    def area(self) -> float:
        return self.trim[0] * self.trim[1]

    def misfit(self, part: Component) -> float:
        return max(map(abs, self._spare(part)))

    def holds(self, part: Component) -> bool:
        return min(self._spare(part)) >= -SAME_SIZE

    def _spare(self, part: Component) -> list[float]:
        return [a - b for a, b in zip(sorted(self.trim), sorted(part.size), strict=True)]


class TuckBox(NamedTuple):
    """Its lengths are in 300ths of an inch."""

    product: Product
    cards: int
    corner: tuple[float, float]
    """The top left of its front."""
    walls: tuple[float, float, float]
    """Its width, height and depth."""


class Shop(NamedTuple):
    name: str
    safe: float
    """How far inside the trim text must stay, in millimetres."""
    products: Sequence[Product]
    tuck_boxes: Sequence[TuckBox] = ()
    """The smallest first."""

    def made_for(self, kind: Kind) -> list[Product]:
        return [product for product in self.products if product.kind == kind]

    def suited(self, part: Component) -> list[Product]:
        """The products of the part's form, with the nearest in size first."""
        if part.faces or (part.folds and part.kind != "board"):
            return []
        kinds = ("card", *(_FLAT if is_oversize(part) else _MADE_AS.get(part.kind, _FLAT)))
        alike = [
            product
            for product in self.products
            if product.form == form_of(part) and product.kind in kinds
        ]
        own = "tile" if part.kind == "token" else part.kind
        return sorted(alike, key=lambda one: (round(one.misfit(part), 1), one.kind != own))


def is_oversize(part: Component) -> bool:
    """A card that is too large to shuffle, such as a character's sheet, is as good as a mat."""
    return part.kind == "card" and max(part.size) > _LONGEST_CARD and not part.cover


_LONGEST_CARD = 145.0
_FLAT: tuple[Kind, ...] = ("tile", "mat", "board")
_MADE_AS: dict[Kind, tuple[Kind, ...]] = {"card": (), "pad": ("pad",)}


def _plain(name: str, width: float, height: float, kind: Kind, form: Form = "rectangle") -> Product:
    """One with an eighth of an inch of bleed all round."""
    dots = (width + 0.25) * DPI, (height + 0.25) * DPI
    return Product(name, (width, height), dots, form, kind)


def _hex(name: str, points: float, dots: tuple[int, int], kind: Kind) -> Product:
    """It lies on a flat, and is ``points`` inches across."""
    return Product(name, (points, points * math.sqrt(3) / 2), dots, "hex", kind)


def _box(cards: str, count: int, dots: tuple[int, int], x: float, y: float, depth: int) -> TuckBox:
    name, inches = f"{cards} Tuck Box ({count} cards)", (dots[0] / DPI, dots[1] / DPI)
    product = Product(name, inches, dots, kind="box", has_back=False)
    return TuckBox(product, count, (x, y), (*_BOX_FRONTS[cards], depth))


_BOX_FRONTS = {
    "Poker": (758.3, 1058.3),
    "Bridge": (683.3, 1058.3),
    "Tarot": (833.3, 1433.3),
    "Square": (1058.3, 1133.3),
    "Jumbo": (1058.3, 1658.3),
}
_TUCK_BOXES = (
    _box("Poker", 36, (2100, 1800), 202.5, 351.1, 165),
    _box("Poker", 54, (2325, 1950), 279.5, 429.5, 243),
    _box("Poker", 72, (2550, 1950), 361.5, 512.5, 324),
    _box("Poker", 90, (2775, 2100), 441.7, 595.8, 405),
    _box("Poker", 108, (3075, 2250), 555, 670.8, 480),
    _box("Bridge", 54, (2175, 1800), 297.7, 447.9, 243),
    _box("Bridge", 108, (2925, 2250), 551.2, 670.8, 486),
    _box("Tarot", 40, (2325, 2025), 254.2, 372.9, 180),
    _box("Tarot", 90, (3000, 2475), 479.2, 595.8, 405),
    _box("Square", 48, (2850, 1800), 273.7, 409, 216),
    _box("Square", 96, (3525, 2250), 503.2, 633.8, 432),
    _box("Jumbo", 90, (3450, 2700), 479.2, 598.2, 405),
)
_SLABS = {
    "Sliver": (2, 8),
    "Strip": (2, 10),
    "Small Square": (4, 4),
    "Domino": (4, 8),
    "Skinny": (4, 10),
    "Quarter": (5, 5),
    "Half": (5, 10),
    "Square": (8, 8),
    "Large Square": (10, 10),
}
"""Each is sold as a board and as a mat."""
_FOLDING_BOARDS = {
    "Bi-Fold": (9, 18),
    "Medium Six-Fold": (16, 16),
    "Quad-Fold": (18, 18),
    "Large Quad-Fold": (20, 20),
    "Six-Fold": (27, 18),
}
_SQUARE_TILES = {"Mini": 1.25, "Small": 2, "Medium": 2.5, "Large": 3.5}
_PADS = {"Small": (3.5, 5.5), "Medium": (4.5, 8), "Large": (8, 10)}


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
                Product(f"{size} {shape} Chit", (side, side), (pixels, pixels), form, "tile")
                for shape, form in _CHIT_FORMS.items()
                for size, side, pixels in _CHITS
            ),
            _plain("Circle Deck", 3.5, 3.5, "card", "round"),
            _hex("Hex Deck", 3.75, (1200, 1050), "card"),
            _plain("Mini Circle Tile", 1.25, 1.25, "tile", "round"),
            *(_plain(f"{name} Square Tile", n, n, "tile") for name, n in _SQUARE_TILES.items()),
            _hex("Hex Shard", 0.75, (300, 300), "tile"),
            _hex("Mini Hex Tile", 1.25, (450, 450), "tile"),
            _hex("Small Hex Tile", 2, (675, 600), "tile"),
            _hex("Medium Hex Tile", 2.54, (825, 750), "tile"),
            _hex("Large Hex Tile", 3.75, (1200, 1050), "tile"),
            *(_plain(f"{name} Board", *size, "board") for name, size in _SLABS.items()),
            _plain("Accordion Board", 8, 16, "board"),
            *(
                _plain(f"{name} Board", *size, "board")._replace(has_back=False)
                for name, size in _FOLDING_BOARDS.items()
            ),
            *(_plain(f"{name} Mat", *size, "mat") for name, size in _SLABS.items()),
            _plain("Postcard Mat", 6, 4, "mat"),
            _plain("Big Mat", 10, 16, "mat"),
            _plain("Quad-Fold Mat", 11, 17, "mat"),
            *(_plain(f"{name} Color Score Pad", *size, "pad") for name, size in _PADS.items()),
            _plain("Large Booklet", 5, 8, "rulebook")._replace(has_back=False),
        ),
        _TUCK_BOXES,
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
