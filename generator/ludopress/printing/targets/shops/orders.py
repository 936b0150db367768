"""Takes a set of parts and a product; returns each side on the product's page, with its bleed."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np
from PIL import Image

from ludopress.printing.components.component import Component
from ludopress.printing.layout.geometry import placement
from ludopress.printing.layout.scene import Group, Page, Scene
from ludopress.printing.targets.shops.catalogue import Product


class Card(NamedTuple):
    """One design, whether it is made as a card or as a chit."""

    number: int
    title: str
    part: Component
    back: Scene
    """The same object on every card that has the same back."""

    @property
    def copies(self) -> int:
        """A pad is sold whole, with many sheets."""
        return 1 if self.part.kind == "pad" else self.part.count


@dataclass(frozen=True)
class Order:
    """What the shop makes in one go, such as a deck."""

    stem: str
    product: Product
    cards: Sequence[Card]
    scale: float = 1.0
    bordered: bool = False
    """The parts are smaller than the product, and the rest takes the colour of their edge."""

    @property
    def first(self) -> Component:
        return self.cards[0].part

    def distinct_backs(self) -> dict[int, list[Card]]:
        """The cards that have each back, by its ``id``."""
        sharing: dict[int, list[Card]] = {}
        for card in self.cards:
            sharing.setdefault(id(card.back), []).append(card)
        return sharing

    def page(self, scene: Scene, *, back: bool = False) -> Page:
        """It is turned to lie as the product does. Seen from behind, the turn is the other way."""
        (width, height), part = self.product.page, self.first
        angle = (-90 if back else 90) if self._is_turned else 0
        to_middle = placement(width / 2, height / 2, angle=angle, scale=self.scale)
        matrix = placement(-part.width / 2, -part.height / 2).then(to_middle)
        return Page(width, height, [Group(scene, matrix)])

    @property
    def _is_turned(self) -> bool:
        (across, down), part = self.product.trim, self.first
        return (part.width - part.height) * (across - down) < 0

    @property
    def bled(self) -> Callable[[Image.Image], Image.Image]:
        """Carries the edge of a picture's art on to wherever the art does not reach."""
        scale = self.product.pixels[0] / self.product.page[0] * self.scale
        bleed = min(card.part.bleed for card in self.cards)
        if self.bordered:
            bleed = min(bleed, 0.0)
        size = self.first.size[::-1] if self._is_turned else self.first.size
        across, down = ((side / 2 + bleed) * scale for side in size)
        if self.product.form == "round":
            return partial(_from_middle, radius=across - 1.5, is_hex=False)
        if self.product.form == "hex":  # whose bleed is measured at its points
            return partial(_from_middle, radius=down - 0.2 * bleed * scale - 1.5, is_hex=True)
        return partial(_with_border if self.bordered else _from_rectangle, reach=(across, down))


def _with_border(image: Image.Image, reach: tuple[float, float]) -> Image.Image:
    x, y = (
        max(0, math.floor(whole / 2 - half) + 1)
        for whole, half in zip(image.size, reach, strict=True)
    )
    inner = image.crop((x, y, image.width - x, image.height - y))
    pixels = np.asarray(inner)
    edge = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    whole = Image.new("RGB", image.size, tuple(map(int, np.median(edge, axis=0))))
    whole.paste(inner, (x, y))
    return whole


def _from_rectangle(image: Image.Image, reach: tuple[float, float]) -> Image.Image:
    # The pixel that the art's edge crosses is part paper, so the next one in is used.
    x, y = (
        math.floor(spare) + 1 if (spare := whole / 2 - half) > 0.01 else 0
        for whole, half in zip(image.size, reach, strict=True)
    )
    if not (x or y):
        return image
    inner = np.asarray(image.crop((x, y, image.width - x, image.height - y)))
    return Image.fromarray(np.pad(inner, ((y, y), (x, x), (0, 0)), mode="edge"))


def _from_middle(image: Image.Image, radius: float, *, is_hex: bool) -> Image.Image:
    """``radius`` is that of a circle, or reaches the flat on which a hex lies."""
    middle = (image.height - 1) / 2, (image.width - 1) / 2
    y, x = (
        places - centre for places, centre in zip(np.indices(image.size[::-1]), middle, strict=True)
    )
    far = np.maximum(abs(y), abs(y) / 2 + abs(x) * math.sqrt(3) / 2) if is_hex else np.hypot(x, y)
    inward = np.minimum(1, radius / np.maximum(far, 1))
    rows, columns = (
        np.rint(centre + offset * inward).astype(int)
        for offset, centre in zip((y, x), middle, strict=True)
    )
    return Image.fromarray(np.asarray(image)[rows, columns])
