"""Takes a deck's tables; returns its cards: every combination, or a sample that keeps its
constraints. They are then read as if the designer had listed them in the spec."""

import math
import re
from collections.abc import Mapping
from itertools import product
from typing import Any, NamedTuple

from ludopress.base.problems import InputError, Key, did_you_mean, listed, quoted
from ludopress.declarative.parts.deck_spec import Constraint, OwnDeckSpec
from ludopress.generators.decks import Limit, weighted_deck
from ludopress.generators.streams import Stream
from ludopress.printing.layout.templates.expressions import as_number

MAX_COMBINATIONS = 10_000

_RANGE = re.compile(r"(-?[0-9]{1,6}) *\.\. *(-?[0-9]{1,6})")
_SLOT = re.compile(r"\{\{ *([^{}]*?) *\}\}")

Cells = dict[str, str]
_Filter = Mapping[str, str | tuple[str, ...]]


class _Card(NamedTuple):
    cells: Cells
    weight: float


def generated_cards(spec: OwnDeckSpec, stream: Stream) -> list[Cells]:
    """An InputError's key starts from the deck's own."""
    cards = _combinations(spec)
    for number, unwanted in enumerate(spec.without):
        matched = matches(unwanted, [card.cells for card in cards], ("without", number))
        cards = [card for card, match in zip(cards, matched, strict=True) if not match]
    if not cards:
        raise InputError("no combination is left", "leave fewer out", key=("without",))
    rows = [_filled(card.cells, spec.each) for card in cards]
    if spec.sample is None:
        copies = [card.weight for card in cards]
        if any(weight % 1 for weight in copies):
            hint = "give whole numbers, or draw by weight with `sample`"
            raise InputError(
                "with no sample, a weight is a number of copies", hint, key=("combine",)
            )
    else:
        limits = [_limit(c, cards, ("constraints", n)) for n, c in enumerate(spec.constraints)]
        weights = [card.weight for card in cards]
        copies = [
            *weighted_deck(stream, weights, spec.sample, limits=limits, most_alike=spec.most_alike)
        ]
    if set(copies) == {1}:
        return rows
    if any("count" in map(str.casefold, row) for row in rows):
        hint = "rename it: the weights decide how many copies there are"
        raise InputError(
            "a weighted deck cannot have a column called count", hint, key=("combine",)
        )
    return [row | {"count": f"{n:.0f}"} for row, n in zip(rows, copies, strict=True) if n]


def _combinations(spec: OwnDeckSpec) -> list[_Card]:
    tables = [_table(column, given) for column, given in spec.combine.items()]
    if (count := math.prod(map(len, tables))) > MAX_COMBINATIONS:
        message = f"the tables make {count:,} combinations; the limit is {MAX_COMBINATIONS:,}"
        raise InputError(message, "shorten them, or make several decks", key=("combine",))
    return [
        _Card(
            {column: cell for entry in entries for column, cell in entry.cells.items()},
            math.prod(entry.weight for entry in entries),
        )
        for entries in product(*tables)
    ]


def _table(column: str, given: Any) -> list[_Card]:
    key = ("combine", column)
    if isinstance(given, dict):
        given = [{column: value, "weight": weight} for value, weight in given.items()]
    entries: list[_Card] = []
    for item in [given] if isinstance(given, str) else given:
        cells = dict(item) if isinstance(item, dict) else {column: item}
        weight = as_number(written := cells.pop("weight", "1") if column != "weight" else "1")
        if not (weight == 0 or 0.001 <= weight <= 1000):
            raise InputError(f"{quoted(written)} is not a weight", "give 0 to 1,000", key=key)
        if span := _RANGE.fullmatch(cells.get(column, "")):
            numbers = range(int(span[1]), int(span[2]) + 1)
            if not 0 < len(numbers) <= MAX_COMBINATIONS - len(entries):
                hint = f"put the lower number first, and span at most {MAX_COMBINATIONS:,}"
                raise InputError(f"{quoted(span[0])} is empty or too long", hint, key=key)
            entries += (_Card(cells | {column: str(number)}, weight) for number in numbers)
        else:
            entries.append(_Card(cells, weight))
    if not any(entry.weight for entry in entries):
        raise InputError(f"the table {quoted(column)} has no values", "give it some", key=key)
    return [entry for entry in entries if entry.weight]


def _filled(cells: Cells, each: Mapping[str, str]) -> Cells:
    def fill(column: str) -> str:
        for name in _SLOT.findall(each[column]):
            if name not in cells:
                message = f"a card has no column {quoted(name)} to fill in"
                raise InputError(message, did_you_mean(name, cells), key=("each", column))
        return _SLOT.sub(lambda slot: cells[slot[1]], each[column])

    filled = {column: fill(column) for column in each}
    return filled | cells | filled


def _column(name: str, cards: list[Cells], key: Key) -> list[str]:
    if not any(name in card for card in cards):
        hint = did_you_mean(name, cards[0] if cards else ())
        raise InputError(f"there is no column {quoted(name)}", hint, key=key)
    return [card.get(name, "") for card in cards]


def matches(where: _Filter, cards: list[Cells], key: Key) -> list[bool]:
    matched = [True] * len(cards)
    for name, given in where.items():
        cells, wanted = _column(name, cards, key), (given,) if isinstance(given, str) else given
        for value in wanted:
            if value not in cells:
                hint = did_you_mean(value, dict.fromkeys(cells))
                raise InputError(f"no card's {name} is {quoted(value)}", hint, key=key)
        matched = [match and cell in wanted for match, cell in zip(matched, cells, strict=True)]
    return matched


def _limit(constraint: Constraint, cards: list[_Card], key: Key) -> Limit:
    rows = [card.cells for card in cards]
    amounts = list(map(float, matches(constraint.where, rows, key)))
    subject = "the number of cards"
    if constraint.total:
        subject = f"the total {constraint.total} of cards"
        for number, cell in enumerate(_column(constraint.total, rows, key)):
            if amounts[number]:
                amounts[number] = as_number(cell or "0")
            if not math.isfinite(amounts[number]):
                hint = "a total needs a column of numbers"
                raise InputError(f"{quoted(cell)} cannot be added up", hint, key=key)
    terms = (
        f"{name} {value if isinstance(value, str) else listed(value, 'or')}"
        for name, value in constraint.where.items()
    )
    return Limit(
        f"{subject} with {listed(terms)}"
        if constraint.where
        else subject.removesuffix(" of cards"),
        amounts,
        -math.inf if constraint.min is None else constraint.min,
        math.inf if constraint.max is None else constraint.max,
        key,
    )
