"""Takes weighted candidates and limits; returns a seeded deck that keeps every limit.

A draft is drawn by weight, and then mended a card at a time, so the weights shape whatever the
limits leave free.
"""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from ludopress.base.problems import InputError, Key, Problem, counted
from ludopress.generators.streams import Stream

MENDS = 40_000


@dataclass(frozen=True)
class Limit:
    """Bounds on a sum over the deck. To count cards, give each candidate the amount 0 or 1."""

    subject: str
    """What is summed, for messages: "the number of Swords"."""
    amounts: Sequence[float]
    least: float
    most: float
    key: Key = ()

    def miss(self, total: float) -> float:
        return round(max(self.least - total, total - self.most, 0), 9)

    @property
    def wanted(self) -> str:
        if self.least == self.most:
            return f"{self.least:g}"
        bounds = (("at least", self.least), ("at most", self.most))
        return " and ".join(f"{words} {n:g}" for words, n in bounds if abs(n) != float("inf"))


def weighted_deck(
    stream: Stream,
    weights: Sequence[float],
    size: int,
    *,
    limits: Sequence[Limit] = (),
    most_alike: int | None = None,
) -> list[int]:
    """How many copies there are of each candidate. Raises InputError, naming an unmet limit."""
    cap = most_alike or size
    if cap * len(weights) < size:
        raise InputError(
            f"{counted(len(weights), 'combination')}, with at most {cap} of each, cannot make "
            f"{counted(size, 'card')}",
            "add values, allow more cards alike, or ask for fewer cards",
        )
    for limit in limits:
        _check_alone(limit, size, cap)

    deck = _draft(stream.fork("draft"), weights, size, cap)
    copies = [0] * len(weights)
    for card in deck:
        copies[card] += 1
    totals = [sum(limit.amounts[card] for card in deck) for limit in limits]
    scales = [max(limit.amounts) - min(limit.amounts) or 1 for limit in limits]

    def missed(sums: Sequence[float]) -> float:
        return sum(x.miss(n) / scale for x, n, scale in zip(limits, sums, scales, strict=True))

    mending, bounds, miss = stream.fork("mend"), list(accumulate(weights)), missed(totals)
    for mend in range(MENDS * 4 // max(4, len(limits))):
        if not miss:
            break
        # A limit may call for a card so rare that its weight would never bring it up.
        new = mending.below(len(weights)) if mend % 4 == 3 else weighted_index(mending, bounds)
        old = deck[slot := mending.below(size)]
        trial = [n + x.amounts[new] - x.amounts[old] for x, n in zip(limits, totals, strict=True)]
        if copies[new] < cap and (trial_miss := missed(trial)) <= miss:
            deck[slot], totals, miss = new, trial, trial_miss
            copies[old] -= 1
            copies[new] += 1
    if miss:
        raise InputError.of(
            Problem(
                f"no deck was found in which {limit.subject} is {limit.wanted} and the other "
                f"constraints hold; the nearest had {total:g}",
                "loosen it, or one that pulls against it",
                key=limit.key,
            )
            for limit, total in zip(limits, totals, strict=True)
            if limit.miss(total)
        )
    return copies


def weighted_index(stream: Stream, bounds: Sequence[float]) -> int:
    """``bounds`` are the running totals of the weights."""
    return min(bisect_right(bounds, stream.uniform(0, bounds[-1])), len(bounds) - 1)


def _draft(stream: Stream, weights: Sequence[float], size: int, cap: int) -> list[int]:
    deck: list[int] = []
    copies, bounds = [0] * len(weights), list(accumulate(weights))
    while len(deck) < size:
        card = weighted_index(stream, bounds)
        if copies[card] == cap:
            left = [weight * (n < cap) for weight, n in zip(weights, copies, strict=True)]
            bounds = list(accumulate(left))
            continue
        copies[card] += 1
        deck.append(card)
    return deck


def _check_alone(limit: Limit, size: int, cap: int) -> None:
    rising = sorted(limit.amounts)
    least, most = (sum(order[n // cap] for n in range(size)) for order in (rising, rising[::-1]))
    if limit.miss(least) and limit.miss(most) and not least <= limit.least <= most:
        raise InputError(
            f"{limit.subject} cannot be {limit.wanted}: in {counted(size, 'card')} it is from "
            f"{least:g} to {most:g}",
            "change the constraint, the values or the number of cards",
            key=limit.key,
        )
