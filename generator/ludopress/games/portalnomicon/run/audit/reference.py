"""Takes a board; returns what to hold its cards against: fair shuffles, and its grade anew."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ludopress.games.portalnomicon.play.solver.grader import BestPlay
from ludopress.games.portalnomicon.play.solver.prover import prover_for
from ludopress.games.portalnomicon.run.audit.reading import Setup
from ludopress.games.portalnomicon.spec import Rank, Spec

_AT_ONCE = 10_000
_MOST_IN_ALL = 1_000_000


class Sample(NamedTuple):
    winnable: int
    counts: NDArray[np.int64]
    """Of ``Setup.of_shuffles``, over the winnable ones."""


def samples_wanted(cards: int, boards: int) -> int:
    """Twice as many shuffles as cards: with more, the run's own luck is most of the error."""
    return -(-min(2 * cards, _MOST_IN_ALL // boards) // _AT_ONCE)


def sample(task: tuple[Setup, list[int]]) -> Sample:
    """From a board and a seed. The shuffler is numpy's, which shares nothing with the dealer's."""
    setup, seed = task
    ordered = np.tile(np.array(setup.tablet.numbers, np.uint8), (_AT_ONCE, 1))
    numbers = np.random.default_rng(seed).permuted(ordered, axis=1)
    prover = prover_for(setup.board, setup.highest, setup.talismans, setup.goal)
    kept = numbers[prover.winnable(numbers.reshape(_AT_ONCE, -1, setup.block))]
    return Sample(len(kept), setup.of_shuffles(kept).sum(axis=0))


def grade(task: tuple[Setup, str]) -> float:
    """From a board and the chance of spikes. It is worked out afresh, never read from the cache."""
    setup, spike_chance = task
    top = Rank.model_construct(name="", medallions=setup.goal)
    rules = Spec.model_construct(  # type: ignore[call-arg]
        tablet=setup.tablet, talismans=setup.talismans, spike_chance=spike_chance, ranks=(top,)
    )
    return BestPlay(setup.board, rules).grade
