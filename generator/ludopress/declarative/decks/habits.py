"""Takes a deck; returns what most of its cards are like, so that a theme can set them all alike.

It is read from the cells, and nothing is laid out for it. It is coarse, so an edit seldom moves it.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from operator import itemgetter

from ludopress.declarative.decks.emblems import is_emblem
from ludopress.declarative.model import Deck, Habit
from ludopress.printing.layout.text.direction import RIGHT_TO_LEFT, reads_from_right

_SHORT, _MEDIUM = 90, 200
"""Letters, in three cards of four."""
_MANY_LINES = 5
_WIDE = "[\u2e80-\ud7ff\uff00-\uff60]"
_NO_WORDS = r"\{[\w-]+\}|<[^<>]*>"


def habit_of(deck: Deck) -> Habit:
    if deck.habit:
        return deck.habit
    texts = list(filter(None, *_columns(deck, "text") or [[]]))
    lengths = sorted(map(len if all(map(str.isascii, texts)) else _length, texts)) or [0]
    usual = lengths[(len(lengths) * 3 - 1) // 4]

    arts = Counter(zip(*_columns(deck, "image", "icon"), strict=True))
    pictured = sum(
        count for names, count in arts.items() if any(n and is_emblem(deck, n) for n in names)
    )
    lines = _columns(deck, "line")
    rows = zip(*lines, strict=True) if len(lines) >= _MANY_LINES else ()
    listing = sum(len(cells) - cells.count("") >= _MANY_LINES for cells in rows)
    return Habit(
        "short" if usual <= _SHORT else "medium" if usual <= _MEDIUM else "long",
        2 * max(pictured, listing) >= len(deck.rows),
    )


def directions(deck: Deck) -> Sequence[str]:
    """For each row, ``rtl`` or ``auto``. A card goes by its text, or else by its other words."""
    columns = _columns(deck, "text") + _columns(deck, "name", "type", "flavour", "line")
    wholes = ("".join(cells) for cells in columns)
    if all(whole.isascii() or not re.search(RIGHT_TO_LEFT, whole) for whole in wholes):
        return ["auto"] * len(deck.rows)
    return list(map(_direction, zip(*columns, strict=True)))


def _direction(cells: Iterable[str]) -> str:
    words = (re.sub(_NO_WORDS, " ", cell) for cell in cells)
    # A lone term, such as "+2 HP", says nothing of the card's language.
    telling = (
        text
        for text in words
        if re.search(RIGHT_TO_LEFT, text) or len(re.findall(r"[^\W\d_]+", text)) > 1
    )
    return "rtl" if reads_from_right(next(telling, "")) else "auto"


def _length(text: str) -> int:
    return len(text) + len(re.findall(_WIDE, text))


def _columns(deck: Deck, *roles: str) -> list[list[str]]:
    """The cells that print, of each column that has one of the roles."""
    printed = deck.printed_columns().items()
    return [list(map(itemgetter(n), deck.rows)) for c, n in printed if deck.roles[c] in roles]
