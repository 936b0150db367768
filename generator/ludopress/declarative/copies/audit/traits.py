"""Takes a run's rules; says what can be counted on a copy, and how often chance would give it."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from hashlib import blake2b
from itertools import islice, product
from math import comb, factorial, prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ludopress.base.problems import printable
from ludopress.declarative.copies.referee.bingo import Cards, Strips
from ludopress.declarative.copies.referee.rules import FoulError, Plain, Rules
from ludopress.declarative.copies.referee.sheets import Sheets
from ludopress.declarative.copies.referee.tickets import Tickets

WINS = "it wins"
_MOST = 300
"""Traits in all, as each is counted against every other."""
_PRINT = 8


class Trait(NamedTuple):
    words: str
    chance: float | None = None
    """If it is known. For a ticket, that of a loser."""


@dataclass(frozen=True)
class Counting:
    """A run's only board. A copy's values are a byte for each trait, and then its fingerprint."""

    rules: Rules = field(compare=False)
    traits: dict[str, list[Trait]] = field(compare=False)
    names: list[str] = field(compare=False)
    number = None

    @staticmethod
    def of(rules: Rules) -> "Counting":
        groups = _groups(rules)
        traits = {name: list(islice(found, _MOST // len(groups))) for name, found in groups.items()}
        return Counting(rules, traits, [t.words for group in traits.values() for t in group])

    @property
    def groups(self) -> dict[str, list[str]]:
        return {
            printable(name, 100): [printable(trait.words, 200) for trait in group]
            for name, group in self.traits.items()
        }

    def read(self, line: str) -> tuple["Counting", Any, bytes]:
        record = json.loads(line)
        try:
            self.rules.judge(values := record["values"])
        except FoulError:
            raise ValueError from None
        has = set(_traits_of(self.rules, values))
        plays = repr(self.rules.plays(record["serial"], values)).encode()
        found = bytes(map(has.__contains__, self.names))
        return self, record, found + blake2b(plays, digest_size=_PRINT).digest()

    def hidden(self, values: NDArray[np.uint8]) -> NDArray[np.bool_]:
        return values[:, :-_PRINT].astype(np.bool_)

    counted = hidden

    def prints(self, values: NDArray[np.uint8]) -> bytes:
        return values[:, -_PRINT:].tobytes()


def _groups(rules: Rules) -> dict[str, Iterable[Trait]]:
    """Packs have none: an even spread makes each depend on those before it, as it is meant to."""
    if isinstance(rules, Tickets):
        prizes = [Trait(WINS), *(Trait(f"{WINS} {name}") for name in rules.prizes)]
        if rules.game == "reveal":
            return {"prizes": prizes}
        return {"prizes": prizes, "near misses": _near_misses(rules), "panels": _panels(rules)}
    if isinstance(rules, Strips):
        return {"numbers": (Trait(f"{n} is on the first ticket", 1 / 6) for n in range(1, 91))}
    if isinstance(rules, Cards):
        words = rules.data["words"]
        if rules.run["bingo"]["balls"]:
            chances = [(4 if 30 <= n < 45 else 5) / 15 for n in range(75)]
        else:
            chances = [(rules.columns * rules.rows - rules.free) / len(words)] * len(words)
        squares = (Trait(f"it has {w}", chance) for w, chance in zip(words, chances, strict=True))
        first = words[:15] if rules.run["bingo"]["balls"] else words
        corner = (Trait(f"it begins with {word}", 1 / len(first)) for word in first)
        return {"squares": squares, "first square": corner}
    if isinstance(rules, Sheets):
        values = rules.run["values"].items()
        return {name: _of_value(name, asked, rules.data) for name, asked in values}
    return {}


def _traits_of(rules: Rules, values: Plain) -> Iterator[str]:
    if isinstance(rules, Tickets):
        yield from _of_ticket(rules, values)
    elif isinstance(rules, Strips):
        yield from (f"{n} is on the first ticket" for row in values["grid"][:3] for n in row)
    elif isinstance(rules, Cards):
        yield from (f"it has {square}" for row in values["grid"] for square in row if square)
        yield f"it begins with {values['grid'][0][0]}"
    elif isinstance(rules, Sheets):
        for name, asked in rules.run["values"].items():
            yield from _on_sheet(name, asked, rules.data, values[name])


def _near_misses(rules: Tickets) -> Iterator[Trait]:
    """Chance is what a loser would show if all losing faces were as likely."""
    if rules.game == "lucky":
        # The numbers at either end have one neighbour, and the rest have two.
        far = (2 * comb(38, 6) + 38 * comb(37, 6)) / (40 * comb(39, 6))
        yield Trait("a loser has a number next to the lucky one", 1 - far)
        symbols = rules.data["symbols"]
        yield from (Trait(f"a loser is next to {name}", _next_to(len(symbols))) for name in symbols)
        return
    symbols, short = len(rules.data["symbols"]), rules.match - 1
    anyhow, well_short, just_short = range(short + 1), range(short), [short]

    def ways(*own: Iterable[int]) -> float:
        """The share of fillings in which each symbol comes so many times, by its series."""
        series = np.ones(1)
        for times in [*own, *[anyhow] * (symbols - len(own))]:
            series = np.convolve(series, [(n in times) / factorial(n) for n in anyhow])
        return float(series[rules.panels]) if rules.panels < len(series) else 0.0

    if losers := ways():
        none = ways(*[well_short] * len(rules.prizes))
        yield Trait("a loser is one short of a prize", 1 - none / losers)
        for name in rules.prizes:
            yield Trait(f"a loser is one short of {name}", ways(just_short) / losers)


def _next_to(prizes: int) -> float:
    """That a loser has a neighbour of its lucky number over one given prize."""
    one, both = 6 / 39 / prizes, 6 / 39 * 5 / 38 / prizes**2
    return (2 * one + 38 * (2 * one - both)) / 40


def _panels(rules: Tickets) -> Iterator[Trait]:
    symbols = rules.data["symbols"]
    for symbol, panel in product(symbols, range(1, rules.panels + 1)):
        yield Trait(f"a loser's panel {panel} is {symbol}", 1 / len(symbols))


def _of_ticket(rules: Tickets, values: Plain) -> Iterator[str]:
    if prize := values["prize"]:
        yield from (WINS, f"{WINS} {prize}")
        return
    panels = values["panels"]
    yield from (f"a loser's panel {n} is {symbol}" for n, symbol in enumerate(panels, 1))
    if rules.game == "lucky":
        for number, name in zip(values["numbers"], panels, strict=True):
            if abs(number - values["lucky"]) == 1:
                yield "a loser has a number next to the lucky one"
                yield f"a loser is next to {name}"
    else:
        for name in rules.prizes:
            if panels.count(name) == rules.match - 1:
                yield from ("a loser is one short of a prize", f"a loser is one short of {name}")


def _of_value(name: str, asked: Plain, data: Plain) -> Iterator[Trait]:
    if asked["pick"]:
        rows = len(data["lists"][name])
        yield from (Trait(f"{name} has entry {n + 1}", asked["pick"] / rows) for n in range(rows))
    elif asked["number"]:
        low, high = asked["number"]
        size = high - low + 1
        yield Trait(f"{name} is in the lower half", size // 2 / size)
        yield from (Trait(f"{name} is {n}", 1 / size) for n in range(low, high + 1))
    elif asked["grid"]:
        squares = prod(asked["grid"])
        for square, (thing, held) in product(range(squares), asked["holds"].items()):
            yield Trait(f"square {square + 1} of {name} has {thing}", held["count"] / squares)
    elif asked["map"]:
        for square, terrain in product(range(prod(asked["map"]["grid"])), asked["map"]["terrain"]):
            yield Trait(f"square {square + 1} of {name} has {terrain}")
    else:
        columns, rows = asked["maze"]["grid"]
        for row, column in product(range(rows), range(columns - 1)):
            yield Trait(f"{name} has the wall {[column, row, column + 1, row]}")


def _on_sheet(name: str, asked: Plain, data: Plain, value: Any) -> Iterator[str]:
    if asked["pick"]:
        yield from (f"{name} has entry {data['lists'][name].index(row) + 1}" for row in value)
    elif asked["number"]:
        yield f"{name} is {value}"
        yield from [f"{name} is in the lower half"] * (2 * value < sum(asked["number"]))
    elif asked["maze"]:
        yield from (f"{name} has the wall {wall}" for wall in value["walls"])
    else:
        squares = (square for row in value for square in row)
        yield from (f"square {n} of {name} has {thing}" for n, thing in enumerate(squares, 1))
