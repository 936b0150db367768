"""Pictures of whole cards, and what is printed of them."""

from pathlib import Path

from PIL import Image, ImageDraw

import ludopress
from ludopress.app.load import LOADER
from ludopress.base.problems import reporting
from ludopress.printing.formats.pdf import pdf_bytes
from ludopress.printing.layout.scene import Page
from ludopress.spec.options import CheckOptions, options_for
from tests.support.pages import Rendered

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 128, 0), (0, 0, 255), (255, 255, 255)


def saved(image, name):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    image.save(name)
    return name


def face(name, colour=WHITE, size=(375, 525)):
    """With a red border, and a green patch in its top left corner."""
    image = Image.new("RGB", size, colour)
    pen, unit = ImageDraw.Draw(image), min(size) // 25
    pen.rectangle((0, 0, 6 * unit, 6 * unit), GREEN)
    pen.rectangle((0, 0, size[0] - 1, size[1] - 1), outline=RED, width=unit)
    return saved(image, name)


def cards(source, **given):
    """The components, in order."""
    options = options_for(CheckOptions, given)
    with reporting() as problems:
        game, edition, _ = LOADER.open(source, options, problems)
        return game.draw(edition, options, problems)[0].components


def seen(card, side="front", dpi=100):
    return Rendered(pdf_bytes([Page(*card.size, getattr(card, side))]), dpi=dpi)


def edges(card, side="front"):
    """The colours just inside the middle of each edge."""
    (width, height), page = card.size, seen(card, side)
    points = (width / 2, 1), (width - 1, height / 2), (width / 2, height - 1), (1, height / 2)
    return {page.at(*point) for point in points}


def middle(card, side="front"):
    return seen(card, side).at(card.width / 2, card.height / 2)


def listed(source, **options):
    """Each card's picture, back and copies."""
    (deck,) = ludopress.generate(source, **options).data.decks
    rows = deck.as_json()["rows"]
    return [(row["image"], row["back"], n) for row, n in zip(rows, deck.copies, strict=True)]
