"""Exact odds of a hand dealt from a shuffled deck."""

from fractions import Fraction
from functools import lru_cache
from math import comb


@lru_cache(maxsize=4096)
def exactly(deck: int, wanted: int, hand: int) -> tuple[Fraction, ...]:
    """The chance of holding none, one, two … of ``wanted`` cards: the hypergeometric law."""
    hands = comb(deck, hand)
    return tuple(
        Fraction(comb(wanted, held) * comb(deck - wanted, hand - held), hands)
        for held in range(min(wanted, hand) + 1)
    )


@lru_cache(maxsize=4096)
def at_least(deck: int, wanted: int, hand: int, held: int = 1) -> float:
    return float(sum(exactly(deck, wanted, hand)[held:]))
