"""Deals packs. Each slot takes the cards that it has given least often, so a run is even."""

from collections import Counter
from collections.abc import Iterator
from heapq import nsmallest
from itertools import count
from math import comb, prod

from ludopress.declarative.copies.dealers.dealer import Dealer, spelt
from ludopress.declarative.copies.model import Copy, RunData
from ludopress.declarative.copies.spec import RunSpec
from ludopress.generators.streams import Stream

_PATIENCE = 20
"""After so many tries at a pack that is unlike the rest, evenness begins to give way."""


class Packs(Dealer):
    noun, more, exact = "pack", "add cards to the deck", False

    def __init__(self, run: RunSpec, data: RunData) -> None:
        super().__init__(run, data)
        assert run.pack
        self._pack = pack = run.pack
        wanted: Counter[tuple[int, ...]] = Counter()
        for pool, slot in zip(data.pools, pack.slots, strict=True):
            wanted[pool] += slot.count
        self.most = prod(comb(len(pool) + (n - 1) * pack.repeats, n) for pool, n in wanted.items())

    def looks_back(self, serial: int) -> bool:
        return True

    def likenesses(self, copy: Copy) -> list[bytes]:
        return [spelt(sorted(card["row"] for card in copy.values["cards"]))]

    def walk(self, stream: Stream) -> Iterator[Copy]:
        seen: set[int] = set()
        given = {pool: Counter[int]() for pool in self.data.pools}
        for serial in count(1):
            for attempt in range(self.tries(serial)):
                slack = 1 + (attempt // _PATIENCE) ** 2
                slots = self._slots(stream.fork("pack", serial, attempt), given, slack)
                cards = [{"row": n, "name": self.data.names[n - 1]} for s in slots for n in s]
                copy = Copy(serial, {"cards": cards})
                if len(cards) == self._pack.cards and seen.isdisjoint(marks := self.marks(copy)):
                    seen.update(marks)
                    for pool, rows in zip(self.data.pools, slots, strict=True):
                        given[pool].update(rows)
                    yield copy
                    break
            else:
                raise self.too_many(serial - 1, serial)

    def _slots(
        self, stream: Stream, given: dict[tuple[int, ...], Counter[int]], slack: int
    ) -> list[list[int]]:
        """The slots with the fewest cards to choose from go first. One may be left short."""
        pools, repeats = self.data.pools, self._pack.repeats
        slots: list[list[int]] = [[] for _ in pools]
        taken: Counter[int] = Counter()
        for index in sorted(range(len(pools)), key=lambda n: len(pools[n])):
            pool, wanted = pools[index], self._pack.slots[index].count
            offers = [
                (row, given[pool][row] + taken[row] + again)
                for row in pool
                for again in range(wanted if repeats else not taken[row])
            ]
            luck = memoryview(stream.take(2 * len(offers)))
            turns = (
                (times + slack * int.from_bytes(luck[2 * n : 2 * n + 2]) / 65536, row)
                for n, (row, times) in enumerate(offers)
            )
            slots[index] = sorted(row for _, row in nsmallest(wanted, turns))
            taken.update(slots[index])
        return slots
