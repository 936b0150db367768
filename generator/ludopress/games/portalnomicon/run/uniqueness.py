"""Keeps any two cards of a run from playing alike: by the odds beforehand, and by a check after.

A duplicate is never dealt again, as one range of serials would then depend on another.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from itertools import combinations_with_replacement
from pathlib import Path

import numpy as np

from ludopress.games.portalnomicon.data import Board, Card, Temple
from ludopress.games.portalnomicon.spec import Tablet
from ludopress.kit import InputError

MAX_RISK = 1 / 1000
_PRINT = np.dtype([("head", "<u8"), ("tail", "<u4")])
_AT_ONCE = 1_000_000
"""A longer run is checked in several passes, so that memory stays flat."""


def chance_alike(tablet: Tablet) -> float:
    """That two fair shuffles hold the same numbers in every block, in whatever order."""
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


def most_cards(edition: Temple) -> int:
    """The last serial up to which the birthday bound on a duplicate stays within MAX_RISK."""
    alike, boards = chance_alike(edition.spec.tablet), edition.spec.boards
    risk = sum(alike / odds.accepted**2 for odds in edition.data.odds) / boards**2
    return max(1, int(math.sqrt(2 * MAX_RISK / risk)))


def fingerprints(boards: Sequence[Board], cards: Iterable[Card]) -> bytes:
    """Each card's board and tablet, with every block sorted, hashed and joined."""
    keys = [board.key.encode() for board in boards]
    return b"".join(
        blake2b(
            keys[card.board] + bytes([n for block in card.tablet for n in sorted(block)]),
            digest_size=_PRINT.itemsize,
        ).digest()
        for card in cards
    )


def refuse_duplicates(files: Sequence[Path], serials: range) -> None:
    """The files hold the fingerprints of these serials, in order."""
    passes = -(-len(serials) // _AT_ONCE)
    for share in range(passes):
        prints, indexes, seen = [], [], 0
        for file in files:
            found = np.frombuffer(file.read_bytes(), _PRINT)
            indexes.append(np.flatnonzero(found["head"] % passes == share) + seen)
            prints.append(found[indexes[-1] - seen])
            seen += len(found)
        if twins := _twins(np.concatenate(prints)):
            first, second = (serials[np.concatenate(indexes)[n]] for n in twins)
            raise InputError(
                f"by a rare chance, cards {first} and {second} play alike",
                "deal the run again with another seed, into another folder",
            )


def _twins(prints: np.typing.NDArray[np.void]) -> list[int]:
    order = np.lexsort((prints["tail"], prints["head"]))
    alike = np.flatnonzero(prints[order[1:]] == prints[order[:-1]])
    return order[alike[0] : alike[0] + 2].tolist() if len(alike) else []
