"""Takes estimates; returns where a plot's marks go, from 0 to 100. The templates draw them."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ludopress.simulation.statistics import Estimate, Metric, figure

_MOST_BARS = 36
_TAIL = 0.995
"""The last bar takes in what lies beyond this share of the samples."""


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    step: float
    share: bool

    def at(self, value: float) -> float:
        return round(100 * min(1.0, max(0.0, (value - self.low) / (self.high - self.low))), 2)

    def ticks(self) -> list[tuple[float, str]]:
        count = round((self.high - self.low) / self.step)
        values = (round(self.low + n * self.step, 10) for n in range(count + 1))
        return [(self.at(v), f"{100 * v:g}%" if self.share else figure(v, False)) for v in values]


def scale_for(estimates: Iterable[Estimate], share: bool, *also: float) -> Scale:
    """Round ends that hold every estimate with its interval, and ``also``."""
    values = [value for estimate in estimates for value in estimate if math.isfinite(value)]
    low, high = min([*values, *also]), max([*values, *also])
    step = _round_step((high - low or abs(high) or 1) / 4)
    first = math.floor(low / step + 1e-9)
    last = max(first + 1, math.ceil(high / step - 1e-9))
    return Scale(first * step, last * step, step, share)


def _round_step(least: float) -> float:
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * n for n in (1, 2, 5, 10) if power * n >= least * (1 - 1e-9))


class Bar(NamedTuple):
    label: str
    heights: tuple[float, ...]
    """One for each metric drawn."""


def histogram(metrics: Sequence[Metric]) -> list[Bar]:
    """The same bins for each metric. No bars if there is only one value to show."""
    low = min(min(metric.histogram) for metric in metrics)
    high = max(metric.ranked(math.ceil(_TAIL * metric.n)) for metric in metrics)
    if low == high:
        return []
    whole = all(value.is_integer() for metric in metrics for value in metric.histogram)
    width = _round_step((high - low) / _MOST_BARS)
    width = max(width, 1.0) if whole else width

    def bin_of(value: float) -> int:
        return math.floor(min(value, high) / width + 1e-9)

    shares: Counter[tuple[int, int]] = Counter()
    for index, metric in enumerate(metrics):
        for value, count in metric.histogram.items():
            shares[bin_of(value), index] += count
    tallest = max(count / metrics[index].n for (_, index), count in shares.items())
    return [
        Bar(
            figure(round(place * width, 10), False),
            tuple(round(100 * shares[place, n] / m.n / tallest, 1) for n, m in enumerate(metrics)),
        )
        for place in range(bin_of(low), bin_of(high) + 1)
    ]
