"""Takes a deck; returns what a layout needs to draw its rows as playing cards."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle
from typing import Any

from ludopress.declarative.decks.emblems import is_emblem, own_icons
from ludopress.declarative.model import Deck
from ludopress.printing.layout.icons import is_icon

NO_SUIT: dict[str, Any] = {
    "card.index": "",
    "card.sign": "",
    "card.pips": (),
    "card.figure": "",
    "card.caption": "",
}
SUIT_COLOURS = {
    "hearts": "#b3202c", "diamonds": "#b3202c", "clubs": "#1b1b1f", "spades": "#1b1b1f",
    "suns": "#b4560b", "moons": "#27408b",
}  # fmt: skip
NUMERALS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905

_FRENCH = ("hearts", "diamonds", "clubs", "spades")
_SHAPES = ("circle", "triangle", "square", "star", "hex", "cross", "drop", "bolt")
_FIGURES = {
    "king": "chess-king", "queen": "chess-queen", "jack": "chess-knight",
    "knight": "mounted-knight", "joker": "jester-hat",
}  # fmt: skip
# For each count: the heights of the pips at the sides, and of those in the middle, in sixths.
_PIPS: dict[str, tuple[tuple[float, ...], tuple[float, ...]]] = {
    "2": ((), (0, 6)), "3": ((), (0, 3, 6)), "4": ((0, 6), ()), "5": ((0, 6), (3,)),
    "6": ((0, 3, 6), ()), "7": ((0, 3, 6), (1.5,)), "8": ((0, 3, 6), (1.5, 4.5)),
    "9": ((0, 2, 4, 6), (3,)), "10": ((0, 2, 4, 6), (1, 5)),
}  # fmt: skip


def icon_name(name: str) -> str:
    """What a name is called among a layout's icons, and between braces."""
    return re.sub(r"[\W_]+", "-", name.lower()).strip("-")


def column_called(columns: Iterable[str], *headings: str) -> str | None:
    known = {column.casefold(): column for column in columns}
    return next((known[heading] for heading in headings if heading in known), None)


def rank_column(columns: Sequence[str]) -> str | None:
    return column_called(columns, "rank", "value", "number")


def suit_column(deck: Deck) -> str | None:
    colour = next((column for column in deck.columns if deck.roles[column] == "colour"), None)
    return column_called(deck.columns, "suit") or colour


def cells_of(deck: Deck, column: str | None, *, printed: bool = False) -> list[str]:
    if column is None:
        return [""] * len(deck.rows)
    index = deck.printed_columns()[column] if printed else deck.columns.index(column)
    return [row[index] for row in deck.rows]


def signs_of(deck: Deck) -> dict[str, str]:
    """For each suit: the layout's icon of its name, the one that all its cards have, the bundled
    one of its name, or else a shape."""
    suits = cells_of(deck, suit_column(deck))
    icons = cells_of(deck, next((c for c in deck.columns if deck.roles[c] == "icon"), None))
    emblems: dict[str, set[str]] = {}
    for suit, icon in zip(suits, icons, strict=True):
        emblems.setdefault(suit, set()).add(icon)
    own = own_icons(deck)
    signs = {}
    for suit, shown in emblems.items():
        name, emblem = icon_name(suit), min(shown) if len(shown) == 1 else ""
        guesses = (f"{name}s", name) if f"{name}s" in _FRENCH else (name, name.removesuffix("s"))
        bundled = next(filter(is_icon, guesses), "")
        known = is_emblem(deck, emblem)
        signs[suit] = name if name in own else emblem if known else bundled
    spare = cycle([shape for shape in _SHAPES if shape not in signs.values()] or _SHAPES)
    return {suit: signs[suit] or next(spare) for suit in sorted(signs) if suit}


def suit_values(deck: Deck) -> Iterator[dict[str, Any]]:
    """For each row in order. One with neither a rank nor a suit is no playing card."""
    title = next((column for column in deck.columns if deck.roles[column] == "name"), None)
    columns = rank_column(deck.columns), suit_column(deck), title
    written = zip(*(cells_of(deck, column) for column in columns), strict=True)
    printed = [cells_of(deck, column, printed=True) for column in columns]
    signs, indices = signs_of(deck), _indices(set(printed[0]))
    for (rank, suit, name), *said in zip(written, *printed, strict=True):
        word = rank.casefold()
        index = str(NUMERALS.index(word)) if word in NUMERALS else indices[said[0]]
        sides, middle = _PIPS.get(index if suit else "", ((), ()))
        pips = [*((x, y / 6) for y in sides for x in (0, 1)), *((0.5, y / 6) for y in middle)]
        usual = index.isdecimal() or word in ("ace", "king", "queen", "jack") or index == rank
        obvious = f"{rank} of {suit}".casefold() == name.casefold() or not name
        caption = said[2] or " ".join(filter(None, (said[1], "" if usual else said[0])))
        if not (usual or said[0].casefold() in caption.casefold()):
            caption = f"{caption} · {said[0]}"
        if suit.casefold() not in _FRENCH and said[1].casefold() not in caption.casefold():
            caption = f"{caption} · {said[1]}"
        yield {
            "card.index": index,
            "card.sign": signs.get(suit, ""),
            "card.pips": tuple(pips),
            "card.figure": _FIGURES.get(word, ""),
            "card.caption": "" if obvious and usual and suit.casefold() in _FRENCH else caption,
        }


def _indices(ranks: set[str]) -> dict[str, str]:
    """A short rank as it is; and of a word, as many letters as tell it from the others."""
    found = {rank: rank for rank in ranks if len(rank) < 3 or not rank[0].isalpha()}
    for rank in sorted(ranks - found.keys(), key=lambda rank: (len(rank), rank)):
        starts = (rank[:letters].capitalize() for letters in range(1, len(rank)))
        found[rank] = next((start for start in starts if start not in found.values()), rank)
    return found
