"""Takes what some cards are worth, and their prices; returns what a card of any price should be.

The line is Theil and Sen's, so the very cards that stand out do not bend it.
"""

from dataclasses import dataclass
from itertools import product

import numpy as np

from ludopress.rules.balance.lab import Numbers

_POWERS = (1.0, 1.5, 2.0, 2.5, 3.0)
"""Twice the price often buys more than twice the worth, as it is harder to reach."""
_RATES = (1.0, 2.0, 3.0, 0.5)
"""Of each further currency, against the first."""
_FEW = 6
_MOST_PAIRED = 80
_NORMAL_SPREAD = 1.4826


@dataclass(frozen=True)
class PriceLine:
    rates: tuple[float, ...]
    power: float
    slope: float
    base: float

    def at(self, prices: Numbers) -> Numbers:
        """Each row has a card's price in each currency."""
        worth: Numbers = self.base + self.slope * _scaled(prices, self.rates, self.power)
        return np.minimum(worth, 1.0)

    def refitted(self, prices: Numbers, worths: Numbers) -> "PriceLine":
        return _line(prices, worths, self.rates, self.power)

    def spread(self, prices: Numbers, worths: Numbers, *, uneven: bool) -> float:
        """How far cards commonly lie from it. A few cannot say, unless they are meant to differ."""
        misses = np.abs(worths - self.at(prices))
        least = _FEW // 2 if uneven else _FEW
        return _NORMAL_SPREAD * float(np.median(misses)) if len(misses) >= least else 0.0


def price_line(prices: Numbers, worths: Numbers) -> PriceLine:
    cards, currencies = prices.shape
    rates = product(*[_RATES if cards >= 2 * _FEW else (1.0,)] * min(max(currencies - 1, 0), 3))
    padded = [(1.0, *some, *[1.0] * currencies)[:currencies] for some in rates]
    powers = _POWERS if currencies and cards >= _FEW else _POWERS[1:2]
    lines = (_line(prices, worths, *shape) for shape in product(padded, powers))

    def misfit(line: PriceLine) -> float:
        return float(np.sort(np.abs(worths - line.at(prices)))[: cards - cards // 6].sum())

    return min(lines, key=misfit)


def _scaled(prices: Numbers, rates: tuple[float, ...], power: float) -> Numbers:
    total: Numbers = (prices * np.array(rates)).sum(axis=-1).clip(0)
    return total**power


def _line(prices: Numbers, worths: Numbers, rates: tuple[float, ...], power: float) -> PriceLine:
    along, every = _scaled(prices, rates, power), slice(None, None, len(worths) // _MOST_PAIRED + 1)
    runs, rises = (values[every, None] - values[every] for values in (along, worths))
    slopes = rises[runs > 0] / runs[runs > 0]
    slope = max(float(np.median(slopes)), 0.0) if len(slopes) else 0.0
    return PriceLine(rates, power, slope, float(np.median(worths - slope * along)))
