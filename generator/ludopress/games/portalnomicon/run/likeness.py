"""When two cards play alike, and how likely that is."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement

import numpy as np

from ludopress.games.portalnomicon.data import Card, Temple
from ludopress.games.portalnomicon.spec import Tablet


def likeness(edition: Temple, cards: Iterable[Card]) -> Iterator[bytes]:
    """Each card's board and tablet, with every block sorted."""
    keys = [board.key.encode() for board in edition.data.boards]
    for card in cards:
        yield keys[card.board] + bytes([n for block in card.tablet for n in sorted(block)])


def chance_alike(edition: Temple) -> float:
    alike, boards = shuffles_alike(edition.spec.tablet), edition.spec.boards
    return sum(alike / odds.accepted**2 for odds in edition.data.odds) / boards**2


def shuffles_alike(tablet: Tablet) -> float:
    """The chance that two fair shuffles hold the same numbers in every block, in any order."""
    # Pairs of shuffles that agree so far, by the tally of the numbers that they have used.
    pairs = np.zeros((tablet.copies + 1,) * tablet.highest)
    pairs[(0,) * tablet.highest] = 1
    for _ in range(tablet.blocks):
        before, pairs = pairs, np.zeros_like(pairs)
        for hand in combinations_with_replacement(range(tablet.highest), tablet.block):
            counts = Counter(hand)
            orders = math.factorial(tablet.block) / math.prod(map(math.factorial, counts.values()))
            into = pairs[tuple(slice(counts[n], None) for n in range(tablet.highest))]
            into += orders**2 * before[tuple(map(slice, into.shape))]
    shuffles = math.factorial(len(tablet.numbers)) / math.factorial(tablet.copies) ** tablet.highest
    return float(pairs.flat[-1] / shuffles**2)
