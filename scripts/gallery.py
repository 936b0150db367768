"""Draws the games, the themes and the starters in docs/images/. Run `make docs`.

Each shows the very parts that `ludopress build` prints, cut out and laid on a table. Name any of
the pictures to draw only those.
"""

import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PIL import Image

import ludopress
from ludopress.app.load import LOADER
from ludopress.base.problems import reporting
from ludopress.declarative.copies.printer import Printer, covers_of
from ludopress.declarative.copies.samples import samples
from ludopress.declarative.decks.drawing import draw as draw_decks
from ludopress.game.drawing import draw
from ludopress.games import find_game
from ludopress.games.atmosfear.draw.board import whole_board
from ludopress.kit import (
    Component,
    Item,
    Page,
    Printing,
    Problems,
    Shape,
    place,
    placement,
    radial,
    rect,
)
from ludopress.printing.components.gallery import picture_of
from ludopress.printing.documents.document import parts_of
from ludopress.printing.formats.pdf import pdf_bytes
from ludopress.printing.formats.pixels import page_images
from ludopress.spec.options import LoadOptions

ROOT = Path(__file__).parents[1]
PIXELS, QUALITY = 1080, 72
THEMES = {
    "classic": "Old Copperback",
    "modern": "Emberfall",
    "starship": "Lantern Bearer",
    "storybook": "Pedlar's Purse",
    "plain": "Marsh Imp",
}
STARTERS = {
    "deck-builder": ("Ringmaster", 38.5, 72.5),
    "trick-taker": ("Kite", 104, 72.5),
    "drafting": ("Library", 182, 38.5),
    "dice": ("Fish Pie", 182, 106.5),
    "battler": ("Robot", 266, 72.5),
    "shedding": ("Diva", 336, 72.5),
}


class Kit:
    """A built-in game's parts, by the name of their set."""

    def __init__(self, game: str) -> None:
        self.edition = ludopress.generate(game)
        documents = find_game(game).draw(self.edition, Printing(), Problems())
        self._parts = [part for document in documents for part in document.components]

    def __call__(self, name: str, number: int = 0, *, back: bool = False) -> Component:
        part = [part for part in self._parts if part.name == name][number]
        return replace(part, front=part.back, faces=(), cover=None) if back and part.back else part


class Table(NamedTuple):
    width: float
    """In millimetres. The height follows from it."""
    cloth: tuple[str, str]
    lay: Callable[[Kit], Iterator[Item]]


def laid(part: Component | Page, x: float, y: float, angle: float = 0, scale: float = 1) -> Item:
    """With its centre at x, y, over a soft shadow."""
    width, height, scene = picture = part if isinstance(part, Page) else picture_of(part)
    items: list[Item] = []
    if part is not picture:
        edge = scene[0].items[0].outline  # type: ignore[union-attr]
        below = edge.transformed(placement(0.8 / scale, 1.4 / scale))
        items += [Shape(below, stroke="#000000", width=n / scale, opacity=0.1) for n in range(1, 6)]
    return place([place([*items, *scene], -width / 2, -height / 2)], x, y, scale=scale, angle=angle)


def portalnomicon(kit: Kit) -> Iterator[Item]:
    card = kit("paint-cards")
    yield laid(kit("paint-cards", back=True), 272, 103, 5, 0.86)
    yield laid(card, 194, 105, 1.5, 0.96)
    yield laid(replace(card, cover=None), 70, 105, -1.5, 0.96)


def bad_dreams(kit: Kit) -> Iterator[Item]:
    yield laid(kit("rulebook"), 402, 98, 7, 0.56)
    yield laid(kit("board"), 190, 146, -1)
    yield laid(kit("clock"), 416, 176, -5, 0.9)
    yield laid(kit("hour-marker"), 440, 164, 0, 0.9)
    for n, name in enumerate(("Kikimora", "Vampire Frog", "Limping Imp", "child")):
        yield laid(kit(name), 384 + 23 * n, 252, (-5, 3, -2, 6)[n], 1.45)


def tomorrowz_end(kit: Kit) -> Iterator[Item]:
    yield laid(kit("board"), 204, 260, -1)
    yield laid(kit("King’s-dial"), 490, 96, 0, 1.35)
    yield laid(kit("Trickster-dial"), 628, 80, 12, 1.2)
    yield laid(kit("coin"), 596, 158, -10, 1.3)
    yield laid(kit("rulebook"), 744, 126, 5, 0.64)
    hand = (
        kit("Jester-cards", back=True),
        kit("Jester-cards", 2),
        kit("Tomorrowz-End-cards", 10),
        kit("Tomorrowz-End-cards", 12),
    )
    for n, card in enumerate(hand):
        yield laid(card, 466 + 96 * n, 276 + (8, 0, 0, 8)[n], 4 * n - 6, 1.62)
    small = ("Death-cards", "Vagabond-cards")
    for n, (name, back) in enumerate((name, back) for name in small for back in (True, False)):
        yield laid(kit(name, 3, back=back), 462 + 100 * n, 438, (-4, 3)[n % 2], 1.9)


def atmosfear(kit: Kit) -> Iterator[Item]:
    yield laid(whole_board(kit.edition, [3]), 258, 252)
    cards = (
        *(kit("character-cards", 4), kit("character-cards", 3), kit("fate-cards", 7)),
        *(kit("cue-cards", 11), kit("soul-ranger-cards", back=True), kit("duel-cards", 13)),
    )
    for n, card in enumerate(cards):
        scale = 1.75 * 63 / card.width
        yield laid(card, 586 + 126 * (n % 2), 90 + 160 * (n // 2), (-4, 3, 2, -3, -2, 5)[n], scale)


def odd_places(kit: Kit) -> Iterator[Item]:
    tiles = [kit("indoor-tiles", n) for n in (0, 3, 4)]
    tiles += [kit("outdoor-tiles", n) for n in (1, 5, -1)]
    for n, tile in enumerate(tiles):
        yield laid(tile, 54 + 90 * (n % 3), 54 + 90 * (n // 3))
    yield laid(kit("inhabitant-profiles", 3), 412, 92, 5, 0.86)
    yield laid(kit("inhabitant-profiles", 6), 336, 112, -3, 0.86)
    yield laid(kit("explorer-profiles", 0), 92, 246, -3, 0.82)
    for n, card in enumerate((kit("item-cards"), kit("popcorn-cards", 7), kit("diary-cards"))):
        yield laid(card, 212 + 64 * n, 246, 4 * n - 4)
    for n, number in enumerate((1, 9, 14, 19)):
        yield laid(kit("inhabitant-standees", number), 390 + 24 * n, 224, (-4, 3)[n % 2], 1.25)
    for n, name in enumerate(("fate", "popcorn", "footage", "path")):
        yield laid(kit(f"{name}-tokens"), 390 + 24 * n, 272, 0, 1.2)
    yield laid(kit("explorer-standees", 0), 144, 150, 0, 1.25)


GAMES = {
    "portalnomicon": Table(336, ("#4a3560", "#1a1226"), portalnomicon),
    "bad-dreams": Table(470, ("#b89a78", "#6e543e"), bad_dreams),
    "tomorrowz-end": Table(832, ("#5c4636", "#2a1e17"), tomorrowz_end),
    "atmosfear": Table(800, ("#66746a", "#28302c"), atmosfear),
    "odd-places": Table(484, ("#5a4c3c", "#201a14"), odd_places),
}
OTHERS = "ferry", "themes", "starters", "runs", "look", "parts", "boards"


def themes() -> Iterator[Item]:
    for n, (theme, name) in enumerate(THEMES.items()):
        edition = ludopress.generate(ROOT / "examples/first-deck/cards.csv", layout=theme)
        (deck,) = draw_decks(edition, Printing(), Problems())
        card = next(card for card in deck.components if name in card.fields.values())
        yield laid(card, 38.5 + 68.5 * n, 50.5)


def starters() -> Iterator[Item]:
    for name, (title, x, y) in STARTERS.items():
        edition = ludopress.generate(ROOT / "templates/starters" / name)
        (deck,) = draw_decks(edition, Printing(), Problems())
        yield laid(next(card for card in deck.components if title in card.fields.values()), x, y)


def runs() -> Iterator[Item]:
    def copy(starter: str) -> tuple[Printer, Component]:
        edition = ludopress.generate(ROOT / "templates/starters" / starter)
        printer = Printer(edition, covers_of(edition)[0], low_ink=False)
        return printer, printer.cards([samples(edition, 1)[0][0]], ["7K3M-9QXD"])[0]

    printer, ticket = copy("raffle")
    silvered = [*ticket.front, Shape(printer.mask(0), "#b9bdc4"), *printer.overprint(0)]
    yield laid(replace(ticket, front=silvered, cover=None), 71, 38, -1)
    yield laid(replace(ticket, cover=None), 71, 108, 0.5)
    yield laid(copy("bingo")[1], 190, 73, -1)
    yield laid(copy("roll-and-write")[1], 344, 73, 0.7)


def look() -> Iterator[Item]:
    with reporting() as problems:
        opened = LOADER.open(ROOT / "examples/salt-and-plunder", LoadOptions(), problems)
        parts = parts_of(draw(opened, Printing(), problems))

    def named(name: str) -> list[Component]:
        return [part for part in parts if part.name == name]

    cards = named("crew")
    yield laid(named("board")[0], 112, 84, -1, 0.8)
    yield laid(named("rulebook")[0], 284, 96, 2, 0.58)
    yield laid(named("crew-box")[0], 392, 50, 4, 0.9)
    yield laid(replace(cards[0], front=cards[0].back or ()), 462, 52, -3, 0.9)
    for n, card in enumerate(cards[:2]):
        yield laid(card, 392 + 68 * n, 140, (-3, 4)[n], 0.95)
    for n in range(5):
        yield laid(named("loot")[0], 60 + 26 * n, 174 + 2 * (n % 2), 10 * n)


def ferry() -> Iterator[Item]:
    with reporting() as problems:
        opened = LOADER.open(ROOT / "examples/ferry", LoadOptions(), problems)
        kit = parts_of(draw(opened, Printing(), problems))
    cards = [part for part in kit if part.name == "harbour"]
    for n, card in enumerate([replace(cards[0], front=cards[0].back or ()), *cards]):
        yield laid(card, 38.5 + 68.5 * n, 51)


def parts() -> Iterator[Item]:
    options = LoadOptions(set={"decks.spot": {"symbols": 57, "sample": 2}})
    with reporting() as problems:
        opened = LOADER.open(ROOT / "templates/starters/tiles", options, problems)
        kit = parts_of(draw(opened, Printing(), problems))
    land = [part for part in kit if part.kind == "tile"]
    for n, number in enumerate((0, 4, 11, 7, 9, 5, 13)):
        row, column = divmod(n, 4)
        yield laid(land[number], 36 + 56.4 * (column + row / 2), 44 + 48.9 * row)
    yield laid(next(part for part in kit if part.kind == "pad"), 294, 69, 2, 0.95)
    for n, card in enumerate(part for part in kit if part.kind == "card"):
        yield laid(card, 388 + 68 * n, 46 + 46 * n)


def boards() -> Iterator[Item]:
    for n, name in enumerate(("ring", "routes")):
        with reporting() as problems:
            opened = LOADER.open(ROOT / "templates/starters" / name, LoadOptions(), problems)
            kit = parts_of(draw(opened, Printing(), problems))
        yield laid(next(part for part in kit if part.name == "board"), 190 + 370 * n, 135)


def save(name: str, size: tuple[float, float], cloth: tuple[str, str], items: list[Item]) -> None:
    width, height = size
    table = Shape(rect(0, 0, *size), radial((width / 2, height / 2), width * 0.62, *cloth))
    # Drawn large and reduced, as a renderer thickens lines that are thinner than a pixel.
    data = pdf_bytes([Page(width, height, [table, *items])])
    image = next(page_images(data, dpi=3 * PIXELS * 25.4 / width))
    image = image.resize((PIXELS, round(PIXELS * height / width)), Image.Resampling.LANCZOS)
    file = ROOT / f"docs/images/{name}.jpg"
    image.save(file, quality=QUALITY if name in GAMES else 88, optimize=True, progressive=True)
    print(f"{file.relative_to(ROOT)}: {file.stat().st_size // 1000} kB")


if __name__ == "__main__":
    for name in sys.argv[1:] or [*GAMES, *OTHERS]:
        if name == "themes":
            save(name, (351, 102), ("#dedbd4", "#c4c0b8"), list(themes()))
        elif name == "ferry":
            save(name, (351, 102), ("#dedbd4", "#c4c0b8"), list(ferry()))
        elif name == "starters":
            save(name, (376, 145), ("#dedbd4", "#c4c0b8"), list(starters()))
        elif name == "runs":
            save(name, (450, 146), ("#dedbd4", "#c4c0b8"), list(runs()))
        elif name == "look":
            save(name, (504, 194), ("#dedbd4", "#c4c0b8"), list(look()))
        elif name == "parts":
            save(name, (502, 138), ("#dedbd4", "#c4c0b8"), list(parts()))
        elif name == "boards":
            save(name, (750, 270), ("#dedbd4", "#c4c0b8"), list(boards()))
        elif name in GAMES:
            width, cloth, lay = GAMES[name]
            save(name, (width, width * 5 / 8), cloth, list(lay(Kit(name))))
        else:
            names = ", ".join([*GAMES, *OTHERS])
            sys.exit(f"there is no picture called {name}: choose from {names}")
