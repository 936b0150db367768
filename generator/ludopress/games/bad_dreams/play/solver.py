"""Solves the chase between the child and one apparition exactly, backwards from dawn.

It takes the moves and each side's dice, and returns the child's chance of seeing the morning from
every pair of spots at every hour, when both sides play as well as can be.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from ludopress.games.bad_dreams.play.moves import Moves, Stops, numbers_of
from ludopress.games.bad_dreams.spec import DIE

Chances = NDArray[np.float64]


@dataclass(frozen=True)
class Rolls:
    """Each different thing that a figure can roll."""

    numbers: NDArray[np.intp]
    """A row for each: the numbers that it offers, padded by repeating one."""
    chances: Chances


@dataclass(frozen=True)
class Chase:
    """The child's chances, indexed by hour (from 0), the apparition's spot and the child's."""

    before_child: Chances
    """When the child is about to roll."""
    after_child: Chances
    """When the child has just moved there, and the apparition is about to roll."""


@cache
def rolls_of(dice: int, *, choosing: bool) -> Rolls:
    ways = Counter(numbers_of(roll, choosing=choosing) for roll in product(DIE, repeat=dice))
    width = max(map(len, ways))
    padded = [(numbers * width)[:width] for numbers in ways]
    return Rolls(np.array(padded), np.array(list(ways.values())) / ways.total())


def solve(moves: Moves, goal: int, hours: int, child: Rolls, apparition: Rolls) -> Chase:
    count = len(moves.child[0])
    before, after = np.empty((2, hours, count, count))
    run = _Mover(moves.child, child, np.maximum)
    hunt = _Mover(moves.apparition, apparition, np.minimum)
    later = 1 - np.eye(count)
    for hour in reversed(range(hours)):
        after[hour] = hunt.expect(later)
        np.fill_diagonal(after[hour], 0)
        after[hour, :, goal] = 1
        before[hour] = run.expect(after[hour].T).T
        np.fill_diagonal(before[hour], 0)
        later = before[hour]
    return Chase(before, after)


class _Mover:
    """One side, which rolls and then takes the ``best`` stop that the roll allows."""

    def __init__(self, stops: Stops, rolls: Rolls, best: np.ufunc) -> None:
        self.rolls, self.best = rolls, best
        self.stops = []
        for by_spot in stops[: rolls.numbers.max() + 1]:
            # Only the goal can have no stops, and nobody moves on from there.
            lists = [ends or (spot,) for spot, ends in enumerate(by_spot)]
            self.stops.append((np.concatenate(lists), np.cumsum([0, *map(len, lists[:-1])])))

    def expect(self, worth: Chances) -> Chances:
        """From the worth of ending on each spot (a row each), that of starting on each."""
        best = np.array([self.best.reduceat(worth[ends], firsts) for ends, firsts in self.stops])
        by_roll = self.best.reduce(best[self.rolls.numbers], axis=1)
        expected: Chances = (by_roll * self.rolls.chances[:, None, None]).sum(axis=0)
        return expected
