"""Holds a pack to its slots, and a run of packs to an even spread of the deck."""

from collections import Counter
from collections.abc import Iterator
from math import comb, prod

from ludopress.declarative.copies.referee.rules import (
    Plain,
    Rules,
    Totals,
    demand,
    has_keys,
    is_list,
)

_LEEWAY = 3
"""Evenness gives way so far, where the evenest pack would be just like an earlier one."""


class Packs(Rules):
    promise = "with every slot filled as it should be"

    def __init__(self, run: Plain, data: Plain) -> None:
        super().__init__(run, data)
        self._pack = pack = run["pack"]
        deck = next(deck for deck in data["decks"] if deck["name"] == pack["from"])
        self._pools = [frozenset(_suited(deck, slot["where"])) for slot in pack["slots"]]
        self._places = [n for n, slot in enumerate(pack["slots"]) for _ in range(slot["count"])]
        """The slot of each card in a pack."""

    def judge(self, values: Plain) -> None:
        has_keys(values, ["cards"])
        cards, names = values["cards"], self.data["names"]
        demand(is_list(cards, len(self._places)), f"it should have {len(self._places)} cards")
        for number, (slot, card) in enumerate(zip(self._places, cards, strict=True), 1):
            demand(card["row"] in self._pools[slot], f"its card {number} does not suit its slot")
            demand(card["name"] == names[card["row"] - 1], f"its card {number} is misnamed")
        row, times = Counter(card["row"] for card in cards).most_common(1)[0]
        demand(times == 1 or self._pack["repeats"], f"it has {names[row - 1]} twice")

    def plays(self, serial: int, values: Plain) -> list[object]:
        return [sorted(card["row"] for card in values["cards"])]

    def counted(self, values: Plain) -> Iterator[str]:
        return (str(card["row"]) for card in values["cards"])

    def totals(self, counts: Counter[str], serials: range | None, copies: int) -> Totals:
        if serials is None or copies != len(serials):
            return Totals([], "the spread was not checked: that takes a run's records", False)
        takes = Counter(self._pools[slot] for slot in self._places)
        most = prod(comb(len(p) + (n - 1) * self._pack["repeats"], n) for p, n in takes.items())
        crowded = 2 * serials[-1] > most
        faults, widest, shared = [], 0, False
        for pool in takes:
            if any(pool & other for other in takes if other != pool):
                shared = True
                continue
            (least, rare), *_, (times, common) = sorted((counts[str(n)], n) for n in [*pool] * 2)
            widest = max(widest, times - least)
            # A later range may begin uneven one way, and end uneven the other.
            if times - least > _LEEWAY * (1 + (serials.start > 1)) and not crowded:
                one, other = (self.data["names"][row - 1] for row in (common, rare))
                faults.append(f"the packs hold {times:,} of {one}, and only {least:,} of {other}")
        if shared:
            return Totals(faults, "the spread was not checked where slots share cards", False)
        note = f"the counts of a slot's cards differ by at most {widest:,}"
        unbound = ", with no bound, as over half of the packs that can differ are dealt"
        return Totals(faults, note + unbound * crowded, not crowded)


def _suited(deck: Plain, where: Plain) -> Iterator[int]:
    """Rows, from 1. A column goes by its name in any case, or by its number."""
    columns = {str(n + 1): n for n in range(len(deck["columns"]))}
    columns |= {c.casefold().removeprefix("column "): n for n, c in enumerate(deck["columns"])}
    wanted = {
        columns[" ".join(name.casefold().split()).removeprefix("column ")]: cells
        for name, cells in where.items()
    }
    for number, (row, copies) in enumerate(zip(deck["rows"], deck["copies"], strict=True), 1):
        if copies and all(
            row[n] in ([cells] if isinstance(cells, str) else cells) for n, cells in wanted.items()
        ):
            yield number
