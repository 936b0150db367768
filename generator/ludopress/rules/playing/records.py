"""Takes the records of finished games; returns their outcomes, faults and metrics."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ludopress.rules import program
from ludopress.rules.compiler.code import ENDINGS, HIDDEN
from ludopress.rules.compiler.expanding import ROUND
from ludopress.rules.compiler.layout import TURN_LIMIT
from ludopress.rules.playing.machine import Compiled, Machine
from ludopress.rules.runtime import codes
from ludopress.rules.values import NUMBER
from ludopress.simulation.faults import Fault
from ludopress.simulation.rules import Outcome
from ludopress.simulation.statistics import Metric
from ludopress.simulation.tally import ENDING, Breakdown, MetricKey, Tally

Column = NDArray[Any]

ABOUT = {
    "rounds": "How many rounds a game lasts, counting one that is cut short.",
    "shared_win": "Games that several players, or teams, win together.",
    "held_at_the_end": "How many of each counter a player has when the game ends.",
    "shared_at_the_end": "Each shared number when the game ends.",
    "cards_at_the_end": "How many cards lie in one such pile when the game ends.",
    "refills": "How often in a game one such pile is refilled.",
    "ran_dry": "Games in which a card was needed from such a pile, and it had none.",
    "options": "How many options a question has, counting those that have only one.",
}
CAUSES = {
    codes.TOO_LONG: f"it was still going after {TURN_LIMIT:,} turns",
    codes.STUCK: f"one turn took over {codes.MOST_STEPS:,} steps",
    codes.OVERWORKED: f"one game looked at over {codes.MOST_WORK:,} cards",
    codes.OVERFLOW: f"a number grew beyond {program.MAX_NUMBER:,}",
    codes.QUEUE_FULL: f"over {program.MAX_QUEUE} card texts were waiting to run",
    codes.TOO_DEEP: f"card text ran more card text, over {program.MAX_DO_DEPTH} deep",
    codes.GROUP_TOO_LARGE: f"groups were sought among over {program.MAX_GROUP} cards",
    codes.TOO_MANY: "there were too many things to list or to choose from",
}
_KINDS: dict[int, Any] = {codes.TOO_LONG: "turn-limit"} | dict.fromkeys(
    (codes.STUCK, codes.OVERWORKED), "stuck-turn"
)


class Records:
    """A row for each game."""

    def __init__(self, game: Compiled, machine: Machine, players: int, rows: Column) -> None:
        self._game, self._machine, self._players, self.rows = game, machine, players, rows

    @classmethod
    def read(
        cls, game: Compiled, machine: Machine, players: int, region: str, games: int
    ) -> "Records":
        width = machine.column("values") + game.layout.first_mark
        rows = np.frombuffer(machine.span(region), np.int32, games * width).reshape(games, width)
        return cls(game, machine, players, rows.copy())

    def field(self, name: str, index: int = 0) -> Column:
        return self.rows[:, self._machine.column(name) + index]

    @property
    def turns(self) -> Column:
        return np.clip(self.field("turns"), 1, TURN_LIMIT)

    def fault(self, row: int = 0) -> Fault | None:
        if self.field("status")[row] != codes.FAILED:
            return None
        code, line = int(self.field("fault")[row]), int(self.field("line")[row])
        where = f", at {list(self._game.code.origins)[line - 1]}" if line else ""
        return Fault(_KINDS.get(code, "limit"), CAUSES[code] + where)

    def outcome(self) -> Outcome | None:
        if self.fault():
            return None
        seats, winners = range(self._players), int(self.field("winners")[0])
        return Outcome(
            [seat for seat in seats if winners >> seat + 1 & 1],
            scores=[int(self.field("scores", seat + 1)[0]) for seat in seats if self._is_scored],
            ending=ENDINGS[self.field("ending")[0]],
        )

    @property
    def _is_scored(self) -> bool:
        return bool(self._game.code.measures) and not self._game.code.is_race

    def _won(self, seat: int) -> Column:
        return (self.field("winners") >> seat + 1 & 1).astype(bool)

    def counters(self) -> list[int]:
        return list(self.rows[0, self._machine.column("values") :])

    def samples(self) -> Iterator[tuple[MetricKey, Column]]:
        """Those of the game's own metrics, one a game."""
        code, layout, players = self._game.code, self._game.layout, self._players
        sides = code.material.teams or players
        yield ("shared_win", None), sum(map(self._won, range(sides)), np.int64(0)) > 1  # type: ignore[misc]
        for name, store in code.material.stores.items():
            slot = layout.slots[name]
            if name == ROUND:
                yield ("rounds", None), self.field("values", slot)
            elif name.startswith(HIDDEN) or store.start.sort != NUMBER:
                continue
            elif store.kind == "counter":
                yield (
                    ("held_at_the_end", name),
                    self._mean("values", range(slot + 1, slot + players + 1)),
                )
            elif store.kind == "shared":
                yield ("shared_at_the_end", name), self.field("values", slot)
        if code.is_race:
            return
        if code.sites:
            yield ("options", None), self.field("offered") / np.maximum(self.field("asked"), 1)
        for name, kind in code.material.piles.items():
            if kind.fixed:
                continue
            piles = [
                number
                for number, (other, owner, _) in enumerate(layout.piles, 1)
                if other is kind and owner <= players
            ]
            yield ("cards_at_the_end", name), self._mean("size", piles)
            if kind.refills:
                yield ("refills", name), self._mean("refills", piles)
            if kind.refills or kind.facing == "face down":
                yield ("ran_dry", name), self._mean("ran_dry", piles) > 0

    def _mean(self, name: str, indices: Sequence[int]) -> Column:
        first = self._machine.column(name) + indices[0]
        return self.rows[:, first : first + len(indices)].sum(axis=1) / len(indices)  # type: ignore[no-any-return]

    def add_to(self, tally: Tally, first: int, seats: Sequence[str]) -> None:
        """Just as the scorer adds games that were played at a table."""
        failed = self.field("status") == codes.FAILED
        tally.games += len(self.rows)
        tally.turns += int(self.turns.sum())
        tally.decisions += int(self.field("decisions").sum())
        for row in map(int, np.flatnonzero(failed)):
            if fault := self.fault(row):
                breakdown = Breakdown(fault.cause, first + row)
                tally.breakdowns.setdefault(fault.kind, breakdown).games += 1
        if not failed.all():
            rows = self.rows[~failed] if failed.any() else self.rows
            ended = Records(self._game, self._machine, self._players, np.asfortranarray(rows))
            ended._add_samples(tally, first + np.flatnonzero(~failed), seats)

    def _add_samples(self, tally: Tally, numbers: Column, seats: Sequence[str]) -> None:
        wins = {name: self._won(seat) for seat, name in enumerate(seats)}
        samples = dict(self.samples())
        samples |= {("turns", None): self.turns, ("decisions", None): self.field("decisions")}
        for seat, name in enumerate(seats):
            samples["wins_by_seat", name] = wins[name]
            if self._is_scored:
                samples["score_by_seat", name] = self.field("scores", seat + 1)
        for key, column in samples.items():
            tally.add_metric(key, _metric(column, numbers))
        waited = self.field("longest_wait") >= 0
        if waited.any() and len(seats) > 1:
            waits = _metric(self.field("longest_wait")[waited], numbers[waited])
            tally.add_metric(("longest_wait", None), waits)
        endings = zip(*np.unique(self.field("ending"), True, return_counts=True), strict=True)
        for ending, row, times in endings:
            tally.add_samples(ENDING, [ENDINGS[ending]], int(numbers[row]), int(times))
        leads = {(a, b): int((wins[a] & ~wins[b]).sum()) for a, b in permutations(seats, 2)}
        tally.leads.setdefault("wins_by_seat", Counter()).update(leads)


def _metric(column: Column, numbers: Column) -> Metric:
    values, games = column.astype(float), len(column)
    histogram = Counter[float]()
    for value, times in zip(
        *(a.tolist() for a in np.unique(values, return_counts=True)), strict=True
    ):
        histogram[value if value.is_integer() else float(f"{value:.4g}")] += times
    total, low, high = float(values.sum()), values.argmin(), values.argmax()
    return Metric(
        share=column.dtype == bool,
        games=games,
        n=games,
        total=total,
        ss=float(np.square(values).sum()),
        sc=total,
        cc=games,
        histogram=histogram,
        highest=(float(values[high]), int(numbers[high])),
        lowest=(float(values[low]), int(numbers[low])),
    )
