"""Seeks the smallest change to one of a card's numbers that brings it into line with its peers."""

from __future__ import annotations

import math
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from ludopress.rules.balance.lab import Numbers
from ludopress.rules.balance.worth import Standing
from ludopress.rules.playing.engine import Playable
from ludopress.simulation.balance import Change

MOST_NUMBERS, _REFINEMENTS = 3, 3
MOST_TRIES = MOST_NUMBERS + _REFINEMENTS
_COMFORT, _AIM = 0.6, 0.3
"""A mended card lies well inside the tolerance, so that chance does not put it out again."""
_SMALL = math.log(2)


@dataclass(frozen=True)
class Number:
    """One in a cell of a card list."""

    deck: str
    row: int
    column: str
    cell: str
    value: int
    written: tuple[str, str, str]
    """What comes before it; and after it, where it is 1 and where it is not."""
    low: int
    high: int
    is_cost: bool
    """More of it makes the card worse."""
    price: str = ""
    """Its column as the rules name it, if it is a whole cell."""

    def changed(self, value: int) -> Change:
        cell = f"{self.written[0]}{value}{self.written[1 if value == 1 else 2]}"
        return Change(self.deck, self.row, self.column, self.cell, cell)

    def within(self, value: float) -> int:
        return min(max(round(value), self.low), self.high)

    def size(self, value: int) -> float:
        return abs(math.log((abs(value) + 1) / (abs(self.value) + 1)))


class Workshop(Protocol):
    """The designer's files, and the game that they would be with other numbers."""

    def numbers(self, face: int) -> Sequence[Number]: ...

    def remade(self, changes: Sequence[Change]) -> Playable | None:
        """None if the rules would be at fault."""


def index_in_deck(game: Playable, face: int) -> int:
    """Among the rows that have copies."""
    faces = game.code.material.faces
    return sum(faces[other].deck == faces[face].deck for other in range(1, face))


Search = Generator[Change, Standing | None, Change | None]
"""Gives changes to try, is sent how the card then stands, and returns the best."""


def is_mended(standing: Standing) -> bool:
    if standing.idle and standing.excess < 0:
        return False
    wanted = standing.priced and standing.excess < 0 < standing.worth.high
    return abs(standing.misfit) <= _COMFORT or wanted


def search(first: Standing, numbers: Sequence[Number], prices: dict[str, float]) -> Search:
    """Each number is tried once, boldly; and then the most promising, between its known values."""
    tried: dict[Number, dict[int, float]] = {}
    mends: list[tuple[float, Change]] = []

    def attempt(number: Number, value: int) -> Search:
        standing = yield number.changed(value)
        tried.setdefault(number, {number.value: _gap(first, first)})[value] = _gap(first, standing)
        if standing and is_mended(standing):
            mends.append((number.size(value), number.changed(value)))
        return None

    ranked = sorted(numbers, key=lambda n: (not (n.is_cost and n.price), -abs(n.value)))
    bold = [(number, _bold(first, number, prices)) for number in ranked]
    for number, value in [pair for pair in bold if pair[1] != pair[0].value][:MOST_NUMBERS]:
        yield from attempt(number, value)
        if mends and min(size for size, _ in mends) <= _SMALL:
            break
    for _ in range(_REFINEMENTS):
        guesses = [(n, v) for n, points in tried.items() if (v := _between(n, points)) is not None]
        least = min((size for size, _ in mends), default=math.inf)
        if not (guesses := [guess for guess in guesses if guess[0].size(guess[1]) < least]):
            break
        yield from attempt(*min(guesses, key=lambda guess: guess[0].size(guess[1])))
    return min(mends, key=lambda mend: mend[0])[1] if mends else None


def _gap(first: Standing, standing: Standing | None) -> float:
    """How much of the fault is left: above 0 if some is, and below if it has become the opposite.
    It is in the first tolerance, as the price moves that too."""
    if standing is None:
        return math.nan
    side = math.copysign(1, first.excess)
    gap = side * standing.excess / min(first.tolerance, abs(first.excess)) - _AIM
    if is_mended(standing):
        return min(gap, 0.0)
    return gap if side * standing.excess < 0 else max(gap, _AIM)


def _bold(first: Standing, number: Number, prices: dict[str, float]) -> int:
    more = (first.excess > 0) == number.is_cost
    if number.price in prices and first.line.slope:
        return _fair_price(first, number, prices)
    return number.within(2 * abs(number.value) + 3 if more else number.value // 4)


def _fair_price(first: Standing, number: Number, prices: dict[str, float]) -> int:
    """The nearest at which its peers are worth about as much as it is."""
    step = 1 if first.excess > 0 else -1
    end = number.within(3 * number.value + 12 if step > 0 else 0)
    value = number.value
    while (end - value) * step > 0:
        value += step * max(1, value // 20)
        own: Numbers = np.array([*(prices | {number.price: value}).values()])
        usual = float(first.line.at(own))
        if step * (first.worth.value - usual) <= _AIM * min(first.tolerance, abs(first.excess)):
            break
    return number.within(value)


def _between(number: Number, points: dict[int, float]) -> int | None:
    """Where the fault should just be gone, if that is a value not yet tried."""
    known = sorted(points.items(), key=lambda point: abs(point[0] - number.value))
    known = [point for point in known if not math.isnan(point[1])]
    if len(known) < 2:
        return None
    place = next((n for n, (_, gap) in enumerate(known) if gap <= 0), len(known) - 1)
    (near, left), (far, beyond) = known[max(place, 1) - 1], known[max(place, 1)]
    if left - beyond < _AIM / 2:
        return None
    step, share = (1 if far > near else -1), min(left / (left - beyond), 3.0)
    distance = max(math.ceil(share * abs(far - near)), 1)
    if beyond <= 0:
        distance = min(distance, abs(far - near) - 1)
    value = number.within(near + step * distance)
    return None if value in points else value
