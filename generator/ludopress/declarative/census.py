"""Takes a deck and a hand's size; returns its counts, cost curve, draw odds and sample hands."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from ludopress.declarative.decks.identity import id_column
from ludopress.declarative.model import Deck
from ludopress.generators.streams import Stream
from ludopress.printing.layout.templates.expressions import as_number
from ludopress.simulation.draws import at_least, exactly
from ludopress.spec.cardlists.languages import translation_of

MOST_VALUES = 30
"""A column with more is a card's own words, not a way to group cards."""
FURTHER_DRAWS = 5
_COUNTED = ("type", "colour", "cost", "line", "hidden")
_LONGEST_VALUE = 40
_COMMA = re.compile(r"(?<!\d),|,(?!\d{3}(?!\d))")


class Group(NamedTuple):
    """The cards that have one value, and how they fall into a hand."""

    value: str
    cards: int
    deck: int
    hand: int

    @property
    def share(self) -> float:
        return self.cards / self.deck

    @property
    def expected(self) -> float:
        return self.hand * self.share

    def at_least(self, held: int = 1, draws: int = 0) -> float:
        return at_least(self.deck, self.cards, min(self.hand + draws, self.deck), held)

    def as_json(self) -> dict[str, Any]:
        return {
            "value": self.value,
            "cards": self.cards,
            "share": self.share,
            "expected": self.expected,
            "at_least_one": self.at_least(),
            "exactly": list(map(float, exactly(self.deck, self.cards, self.hand))),
            "after_draws": [self.at_least(1, n + 1) for n in range(FURTHER_DRAWS)],
        }


class Column(NamedTuple):
    name: str
    groups: list[Group]
    mean: float | None
    """Of the cells that are numbers, where most are."""

    def as_json(self) -> dict[str, Any]:
        return {"name": self.name, "mean": self.mean, "values": [g.as_json() for g in self.groups]}


class Held(NamedTuple):
    name: str
    type: str
    cost: str


@dataclass(frozen=True)
class Census:
    name: str
    cards: int
    hand: int
    columns: list[Column]
    curve: Column | None
    """The costs from the least to the most, then any that are not numbers."""
    names: list[Group]
    hands: list[list[Held]]

    @property
    def by_copies(self) -> list[tuple[Group, list[str]]]:
        """Cards with as many copies have the same odds: one group for each, with their names."""
        alike: dict[int, tuple[Group, list[str]]] = {}
        for group in self.names:
            alike.setdefault(group.cards, (group, []))[1].append(group.value)
        return list(alike.values())

    def as_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "cards": self.cards,
            "hand": self.hand,
            "columns": [column.as_json() for column in self.columns],
            "cost_curve": self.curve and self.curve.as_json(),
            "names": [group.as_json() for group in self.names],
            "hands": [[card.name for card in hand] for hand in self.hands],
        }


def census(deck: Deck, hand: int, samples: int, stream: Stream) -> Census:
    """A deck smaller than the hand is dealt whole. The order of its rows changes nothing."""
    size = sum(deck.copies)
    hand = min(hand, size)
    columns, curve = [], None
    for index, column in enumerate(deck.columns):
        role = deck.roles[column]
        if role not in _COUNTED or translation_of(column) or column == id_column(deck):
            continue
        counts = _counts((row[index] for row in deck.rows), deck.copies)
        if role == "cost" and (numbers := _numbers(counts)):
            curve = Column(column, _groups(_curve(counts, numbers), size, hand), _mean(numbers))
        elif column in deck.own_columns() and (found := _column(column, counts, size, hand)):
            columns.append(found)

    held = list(_held(deck))
    names = _counts((card.name for card in held), deck.copies)
    pile = sorted(
        card for card, copies in zip(held, deck.copies, strict=True) for _ in range(copies)
    )
    hands = [stream.fork(deck.name, n).sample(pile, hand) for n in range(samples)]
    return Census(
        deck.name, size, hand, columns, curve, _groups(_commonest(names), size, hand), hands
    )


def _held(deck: Deck) -> Iterator[Held]:
    index = {deck.roles[column]: n for n, column in enumerate(deck.columns)}
    printed = [n for n, c in enumerate(deck.columns) if deck.roles[c] not in ("hidden", "count")]
    for row in deck.rows:
        name, text, kind, cost = (
            row[index[role]] if role in index else "" for role in ("name", "text", "type", "cost")
        )
        words = name or text or ", ".join(row[n] for n in printed if row[n])
        yield Held(" ".join(words.split()), kind, cost)


def _counts(cells: Iterable[str], copies: Iterable[int]) -> Counter[str]:
    """Spellings that differ only in case are one value, under the commonest of them."""
    spelt: Counter[str] = Counter()
    for cell, count in zip(cells, copies, strict=True):
        if count:
            spelt[cell] += count
    usual: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for cell, count in _commonest(spelt):
        counts[usual.setdefault(cell.casefold(), cell)] += count
    return counts


def _column(name: str, counts: Counter[str], size: int, hand: int) -> Column | None:
    numbers = _numbers(counts)
    if 2 * numbers.total() > size - counts[""]:
        values = _curve(counts, numbers, fill=False)
        return Column(
            name, _groups(values, size, hand) * (len(values) <= MOST_VALUES), _mean(numbers)
        )
    counts = _keywords(counts)
    short = max(map(len, counts)) <= _LONGEST_VALUE
    if any(counts.keys()) and short and len(counts) <= MOST_VALUES:
        return Column(name, _groups(_commonest(counts), size, hand), None)
    return None


def _keywords(counts: Counter[str]) -> Counter[str]:
    """A card counts once for each word of a list such as "small, quick", however it is spelt."""
    words: list[tuple[str, int]] = []
    for cell, count in counts.items():
        spelt = {word.casefold(): word for word in reversed(_listed(cell))}
        words += ((word, count) for word in spelt.values())
    return _counts((word for word, _ in words), (count for _, count in words))


def _listed(cell: str) -> list[str]:
    """The comma in 1,000 parts nothing, and neither do those of a sentence."""
    words = [word.strip() for word in _COMMA.split(cell) if word.strip()]
    return [cell] if not words or cell.rstrip().endswith((".", "!", "?")) else words


def _numbers(counts: Counter[str]) -> Counter[float]:
    numbers: Counter[float] = Counter()
    for cell, count in counts.items():
        if cell and not math.isnan(number := as_number(cell)):
            numbers[number] += count
    return numbers


def _mean(numbers: Counter[float]) -> float:
    return math.fsum(number * (count / numbers.total()) for number, count in numbers.items())


def _curve(
    counts: Counter[str], numbers: Counter[float], *, fill: bool = True
) -> list[tuple[str, int]]:
    """With ``fill``, a cost that no card has is listed too: a gap is what a curve should show."""
    steps = set(numbers)
    if fill and all(n.is_integer() for n in steps) and max(steps) - min(steps) < MOST_VALUES:
        steps |= set(map(float, range(int(min(steps)), int(max(steps)))))
    others = Counter({c: n for c, n in counts.items() if not c or math.isnan(as_number(c))})
    return [(f"{step:.12g}", numbers[step]) for step in sorted(steps)] + _commonest(others)


def _commonest(counts: Counter[str]) -> list[tuple[str, int]]:
    return sorted(counts.items(), key=lambda pair: (not pair[0], -pair[1], pair[0]))


def _groups(counts: list[tuple[str, int]], size: int, hand: int) -> list[Group]:
    return [Group(value, cards, size, hand) for value, cards in counts]
