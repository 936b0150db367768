"""Draws docs/images/themes.jpg: one card of examples/first-deck in each theme. Run `make docs`."""

import tempfile
from pathlib import Path

from PIL import Image

import ludopress
from ludopress.exporters.png import page_images

ROOT = Path(__file__).parents[1]
CARDS = {
    "classic": "Old Copperback",
    "modern": "Emberfall",
    "starship": "Lantern Bearer",
    "storybook": "Pedlar's Purse",
    "plain": "Marsh Imp",
}
PIXELS_PER_MM = 5


def card(theme: str, name: str) -> Image.Image:
    with tempfile.TemporaryDirectory() as out:
        source = ROOT / "examples/first-deck/cards.csv"
        built = ludopress.build(source, layout=theme, where={"name": name}, marks="none", out=out)
        sheet = next(page_images(built.files[0].read_bytes(), dpi=25.4 * PIXELS_PER_MM * 2))
    first_card = (9.9, 15.3, 73.1, 103.9)
    return sheet.crop([round(mm * PIXELS_PER_MM * 2) for mm in first_card]).reduce(2)


if __name__ == "__main__":
    cards = [card(theme, name) for theme, name in CARDS.items()]
    width, height, gap = *cards[0].size, 14
    strip = Image.new("RGB", (len(cards) * (width + gap) + gap, height + 2 * gap), "#d8d5cf")
    for number, image in enumerate(cards):
        strip.paste(image, (gap + number * (width + gap), gap))
    strip.save(ROOT / "docs/images/themes.jpg", quality=88)
