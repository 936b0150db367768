"""One deck's cards as the layout editor needs them: each one's values, and the hardest to fit."""

import keyword
import re
from collections.abc import Callable
from functools import cached_property
from typing import Any

from ludopress.base.problems import Place, Problems, printable
from ludopress.declarative.decks.stamps import stamped
from ludopress.declarative.decks.values import card_name, card_values, slug, value_names
from ludopress.declarative.model import Deck
from ludopress.game.spec import Opened
from ludopress.printing.layout.templates.compiled import CompiledLayout
from ludopress.printing.layout.templates.expressions import Scope
from ludopress.spec.nodes import Node

_NOT_NAMES = ("true", "false", "none", "card", "cell", "item", "copy", "run", "theme")
_HARD: dict[str, Callable[[Scope], float]] = {
    "Longest text": lambda card: len(card["text"]) + len(card["flavour"]),
    "Longest name": lambda card: len(card["name"]),
    "Most values": lambda card: sum(20 + len(value) for _, value in card["card.lines"]),
    "No art": lambda card: not (card["card.picture"] or card["card.emblem"]),
    "With art": lambda card: 2 * bool(card["card.picture"]) + bool(card["card.emblem"]),
    "Least to say": lambda card: -len(card["name"]) - len(card["text"]) - len(card["flavour"]),
}
_MOST_HARD = 5


class Cards:
    def __init__(self, opened: Opened, deck: Deck) -> None:
        self.opened, self.deck, self.names = opened, deck, value_names(deck)
        spec = opened.edition.spec
        rows: Any = card_values(deck, title=spec.title, low_ink=False)
        if deck.layout:
            layout = CompiledLayout(Node.of(deck.layout, Place("")), self.names, Problems())
            rows = stamped(deck, layout, rows, stamp=spec.stamp)
        self.emphasis = hash(repr(deck.emphasis))
        """A workbook's bold and colour, which the values do not tell apart."""
        self.values: list[Scope] = []
        """Of the first copy of each row that is printed; or of any row, if none is."""
        serial, total = 1, sum(deck.copies)
        for values, copies in zip(rows, deck.copies, strict=True):
            if copies or not total:
                self.values.append(values | {"card.serial": serial, "card.total": total})
                serial += copies

    def name(self, number: int) -> str:
        return printable(card_name(self.values[number]), 50)

    @cached_property
    def hardest(self) -> list[tuple[int, str]]:
        """Each card's number, and what makes it so. What all have in common makes none hard."""
        found: dict[int, str] = {}
        for label, measure in _HARD.items():
            sizes = list(map(measure, self.values))
            if min(sizes) < (most := max(sizes)):
                best = [number for number, size in enumerate(sizes) if size == most]
                found.setdefault(next((n for n in best if n not in found), best[0]), label)
        return list(found.items())[:_MOST_HARD]

    def reference(self, column: str, shadowed: Any) -> str:
        """How an expression names a column. ``shadowed`` are the names that the layout takes."""
        role = self.deck.roles[column]
        for name in (slug(column), role):
            is_word = re.fullmatch("[a-z_][a-z0-9_]*", name) and not keyword.iskeyword(name)
            is_free = is_word and name in self.names and name not in (*shadowed, *_NOT_NAMES)
            if is_free and all(card[name] == card[f"cell.{column}"] for card in self.values):
                return name
        return f"cell[{literal(column)}]"


def literal(text: str) -> str:
    """Text for an expression, in which nothing that it holds can mean anything."""
    return "'" + re.sub(r"[\\'{}\x00-\x1f]", lambda odd: f"\\x{ord(odd[0]):02x}", text) + "'"
