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


@dataclass(frozen=True)
class Order:
    """What the shop makes in one go, such as a deck."""

    stem: str
    product: Product
    cards: Sequence[Card]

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
        """A landscape card is turned to stand. Seen from behind, that turn runs the other way."""
        (width, height), part = self.product.page, self.first
        angle = (-90 if back else 90) if part.width > part.height else 0
        to_middle = placement(width / 2, height / 2, angle=angle)
        matrix = placement(-part.width / 2, -part.height / 2).then(to_middle)
        return Page(width, height, [Group(scene, matrix)])

    @property
    def bled(self) -> Callable[[Image.Image], Image.Image]:
        """Carries the edge of a picture's art on to wherever the art does not reach."""
        scale = self.product.pixels[0] / self.product.page[0]
        bleed = min(card.part.bleed for card in self.cards)
        across, down = ((side / 2 + bleed) * scale for side in sorted(self.first.size))
        if self.product.form == "round":
            return partial(_from_circle, radius=across - 1.5)
        return partial(_from_rectangle, reach=(across, down))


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


def _from_circle(image: Image.Image, radius: float) -> Image.Image:
    middle = (image.width - 1) / 2
    y, x = np.indices(image.size) - middle
    inward = np.minimum(1, radius / np.maximum(np.hypot(x, y), 1))
    rows, columns = (np.rint(middle + offset * inward).astype(int) for offset in (y, x))
    return Image.fromarray(np.asarray(image)[rows, columns])
