"""Takes counts; returns the chance that luck alone would make them as uneven.

The tails are exact. With many thousands of tests, a bell curve's error in the far tail would be
larger than the rate of false alarms that is promised.
"""

import math

import numpy as np
from numpy.typing import NDArray

Counts = NDArray[np.int64]
_REACH = 10
"""Standard deviations past the count, beyond which a tail adds nothing."""


def binomial(hits: int, tries: int, chance: float) -> float:
    """Twice the nearer tail."""
    if hits < tries * chance:
        hits, chance = tries - hits, 1 - chance
    first = _log_choose(tries, hits) + hits * math.log(chance)
    first += (tries - hits) * math.log1p(-chance)
    k = _onwards(hits, tries)
    return _doubled(first, (tries - k) / (k + 1) * chance / (1 - chance))


def fisher(both: int, row: int, column: int, total: int) -> float:
    """That of ``total`` cards, ``row`` with one trait and ``column`` with another, so many or so
    few have both. Twice the nearer tail."""
    if both * total < row * column:
        both, column = row - both, total - column
    first = _log_choose(column, both) + _log_choose(total - column, row - both)
    k = _onwards(both, min(row, column))
    ratios = (row - k) * (column - k) / ((k + 1) * (total - row - column + k + 1))
    return _doubled(first - _log_choose(total, row), ratios)


def normal(deviations: float) -> float:
    return math.erfc(abs(deviations) / math.sqrt(2))


def among(least: float, tests: int) -> float:
    """That the least of so many chances is this small (Šidák)."""
    return -math.expm1(tests * math.log1p(-least)) if least < 1 else 1.0


def surprise(both: Counts, rows: Counts, columns: Counts, total: int) -> NDArray[np.float64]:
    """Half of each pair's G statistic, to find the pair that is worth an exact test."""
    row, column = rows[:, None], columns[None, :]
    cells = both, row - both, column - both, total - row - column + both
    margins = _x_log_x(row) + _x_log_x(total - row) + _x_log_x(column) + _x_log_x(total - column)
    return np.asarray(sum(map(_x_log_x, cells)) - margins + total * math.log(total))


def _x_log_x(counts: Counts) -> NDArray[np.float64]:
    return np.asarray(counts * np.log(np.maximum(counts, 1)))


def _onwards(count: int, most: int) -> NDArray[np.float64]:
    return np.arange(count, min(most, count + _REACH * (math.isqrt(most) + 5)), dtype=np.float64)


def _doubled(log_first: float, ratios: NDArray[np.float64]) -> float:
    return min(1.0, 2 * math.exp(log_first) * (1 + float(np.cumprod(ratios).sum())))


def _log_choose(n: int, k: int) -> float:
    return math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)
