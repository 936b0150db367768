"""Takes a metric's samples, game by game; returns estimates with their confidence intervals.

Games are independent, but the samples of one game are not, so every interval treats a game as a
cluster: a hundred samples that always agree count as one.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import NormalDist
from typing import Any, NamedTuple

Z95 = NormalDist().inv_cdf(0.975)
FEW_GAMES = 30
"""With fewer, standard errors mean little."""


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    """Both ends are infinite where one game is all that there is to go on."""

    def interval(self) -> list[float] | None:
        return [self.low, self.high] if math.isfinite(self.high - self.low) else None

    def show(self, share: bool) -> str:
        """Such as ``41.2% (38.2% to 44.3%)``."""
        return f"{figure(self.value, share)} ({self.show_interval(share)})"

    def show_interval(self, share: bool) -> str:
        if self.interval() is None:
            return "one game only"
        return f"{figure(self.low, share)} to {figure(self.high, share)}"


def figure(value: float, share: bool) -> str:
    if share:
        # What is merely rare must not be rounded to never, nor to always.
        places = next((n for n in range(1, 7) if 0 < round(100 * value, n) < 100), 1)
        return f"{100 * value:.{places if 0 < value < 1 else 0}f}%"
    return f"{value:,.0f}" if abs(value) >= 1000 else f"{float(f'{value:.4g}'):g}"


def z_for(risk: float, comparisons: int = 1) -> float:
    """Standard errors for intervals that all hold at once, except with chance ``risk``."""
    return NormalDist().inv_cdf(1 - risk / 2 / comparisons)


def wilson(share: float, count: float, z: float = Z95) -> Estimate:
    pull = z * z / count
    centre = (share + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)
    return Estimate(share, centre - reach if share else 0.0, centre + reach if share < 1 else 1.0)


def binomial_tail(least: int, trials: int, chance: float) -> float:
    """The exact chance of ``least`` successes or more."""
    if least <= 0 or least > trials:
        return float(least <= 0)
    if least < trials * chance:
        return 1 - binomial_tail(trials - least + 1, trials, 1 - chance)
    ways = math.lgamma(trials + 1) - math.lgamma(least + 1) - math.lgamma(trials - least + 1)
    term = math.exp(ways + least * math.log(chance) + (trials - least) * math.log1p(-chance))
    total = 0.0
    # Beyond the mean each term is smaller than the last, and soon too small to add anything.
    while total + term > total:
        total += term
        term *= (trials - least) / (least + 1) * chance / (1 - chance)
        least += 1
    return total


def student(z: float, freedom: int) -> float:
    """Student's t with the same tails as ``z``: exact up to 2 degrees, then Fisher's series."""
    inside = math.erf(z / math.sqrt(2))
    if freedom == 1:
        return math.tan(math.pi * inside / 2)
    if freedom == 2:
        return inside * math.sqrt(2 / (1 - inside**2))
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return z + sum(term / freedom**power for power, term in enumerate(terms, 1))


@dataclass
class Metric:
    """Running sums, which add up across chunks. A game gives ``c`` samples whose total is ``s``."""

    share: bool = True
    games: int = 0
    n: int = 0
    total: float = 0.0
    ss: float = 0.0
    sc: float = 0.0
    cc: float = 0.0
    histogram: Counter[float] = field(default_factory=Counter)
    """Of the samples, to four figures if they are not whole, which bounds its size."""
    highest: tuple[float, int] = (-math.inf, 0)
    lowest: tuple[float, int] = (math.inf, 0)
    """The extreme means of one game, each with the number of the first game to have it."""

    def add(self, samples: Sequence[Any], game: int, times: int = 1) -> None:
        """Count ``times`` games with just these samples, the first of which was ``game``."""
        s, c = math.fsum(samples), len(samples)
        # By name, so that numpy's truth values count without importing it.
        self.share = self.share and all(type(sample).__name__ == "bool" for sample in samples)
        self.games += times
        self.n += c * times
        self.total += s * times
        self.ss += s * s * times
        self.sc += s * c * times
        self.cc += c * c * times
        for sample in map(float, samples):
            self.histogram[sample if sample.is_integer() else float(f"{sample:.4g}")] += times
        self._stretch((s / c, game), (s / c, game))

    def merge(self, later: Metric) -> None:
        self.share &= later.share
        for name in ("games", "n", "total", "ss", "sc", "cc"):
            setattr(self, name, getattr(self, name) + getattr(later, name))
        self.histogram.update(later.histogram)
        self._stretch(later.lowest, later.highest)

    def _stretch(self, lowest: tuple[float, int], highest: tuple[float, int]) -> None:
        self.lowest = lowest if lowest[0] < self.lowest[0] else self.lowest
        self.highest = highest if highest[0] > self.highest[0] else self.highest

    def mean(self, z: float = Z95) -> Estimate:
        mean = self.total / self.n
        variance = max(0.0, self.ss - 2 * mean * self.sc + mean * mean * self.cc) / self.n**2
        if self.share:
            if not 0 < mean < 1:
                return wilson(mean, self._least_worth(), z)
            worth = mean * (1 - mean) / variance if variance else self.n
            return wilson(
                mean, min(worth, self.n) if self.games >= FEW_GAMES else self._least_worth(), z
            )
        if self.games < 2:
            return Estimate(mean, -math.inf, math.inf)
        reach = student(z, self.games - 1) * math.sqrt(variance * self.games / (self.games - 1))
        return Estimate(mean, mean - reach, mean + reach)

    def median(self, z: float = Z95) -> Estimate:
        middle = (self.ranked((self.n + 1) // 2) + self.ranked(self.n // 2 + 1)) / 2
        if self.games < 2:
            return Estimate(middle, -math.inf, math.inf)
        reach = self.n * z / 2 / math.sqrt(self._least_worth())
        low, high = math.floor(self.n / 2 - reach), math.ceil(self.n / 2 + 1 + reach)
        return Estimate(middle, self.ranked(low), self.ranked(high))

    def _least_worth(self) -> float:
        """How many independent samples these are worth if those of one game always agree."""
        return self.n**2 / self.cc

    def ranked(self, rank: int) -> float:
        for value in sorted(self.histogram):
            rank -= self.histogram[value]
            if rank <= 0:
                return value
        return max(self.histogram)

    def as_json(self) -> dict[str, Any]:
        mean, median = self.mean(), self.median()
        found = {"mean": mean.value, "ci95": mean.interval(), "n": self.n, "games": self.games}
        if self.share:
            return found | {"kind": "share"}
        return found | {"kind": "number", "median": median.value, "median_ci95": median.interval()}
