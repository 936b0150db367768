"""Takes a match; returns how its rules and bots break the engine's contract, if they do.

It is slow, as it copies the state at every decision: a few games are enough.
"""

from __future__ import annotations

import copy
from collections import deque
from dataclasses import fields, is_dataclass
from random import Random
from typing import Any

from ludopress.problems import quoted
from ludopress.simulation.bots import RecordingTable, SearchBot
from ludopress.simulation.faults import Fault
from ludopress.simulation.match import Match
from ludopress.simulation.rules import Outcome
from ludopress.simulation.states import copy_state
from ludopress.simulation.table import Asking, LiveTable

_GLANCE = SearchBot(rollouts=2, horizon=2)
_GLANCE_EVERY = 7


def examine(match: Match, games: range) -> list[str]:
    """One line for each game that fails, with its replay seed."""
    failures = []
    with match.sitting() as play:
        for number in games:
            table, again = play(number, _ExamTable), play(number)
            if table.fault and (table.fault.kind != "turn-limit" or match.is_usual):
                failures.append(f"{match.seed(number)}: {table.fault.cause}")
            elif not _same(_record(table), _record(again)):
                failures.append(f"{match.seed(number)}: the same seed plays a different game")
    return failures


def _record(table: LiveTable) -> object:
    return table.outcome, table.turns, table.state, table.noted, table.samples


def _require(holds: bool, cause: str) -> None:
    if not holds:
        raise Fault("illegal", cause)


class _ExamTable(RecordingTable):
    def play_on(self, last_turn: int) -> Outcome | None:
        shared, apart = copy_state(self.state), copy.deepcopy(self.state)
        self._check_invariant(self.state)
        outcome = super().play_on(last_turn)
        _require(_same(shared, apart), "play changes something in a tuple or a frozen dataclass")
        return outcome

    def play_turn(self) -> Outcome | None:
        outcome = super().play_turn()
        self._check_invariant(self.state)
        echo = _EchoTable(self)
        replayed = echo.play_on(self.turns), echo.state
        _require(_same(replayed, (outcome, self.state)), "a copy of the state plays differently")
        return outcome

    def _check_invariant(self, state: object) -> None:
        if self.rules.invariant:
            self.rules.invariant(state)

    def decide(self, asking: Asking) -> int:
        self._check_invariant(self.state)
        before = copy_state(self.state)
        if self.decisions % _GLANCE_EVERY == 1:
            _GLANCE(self._stand_in(asking, self.state))
        twin = self._redealt(self.state, asking.player)
        self._check_invariant(twin)
        if view := self.rules.view:
            seen = view(self.state, asking.player), view(twin, asking.player)
            _require(_same(*seen), "the view shows a secret, or redeal changes what is seen")
            again = self._redealt(twin, asking.player)
            _require(_same(twin, again), "redeal depends on the secrets: sort before shuffling")
        in_twin = self._stand_in(asking, twin)
        unpeeked = LiveTable.decide(in_twin._table, in_twin)
        index = super().decide(asking)
        question = quoted(asking.question)
        _require(index == unpeeked, f"a bot's answer to {question} rests on more than its view")
        _require(_same(before, self.state), f"a bot changes the state at {question}")
        return index

    def _redealt(self, state: Any, player: int) -> Any:
        twin = copy_state(state)
        if self.rules.redeal:
            self.rules.redeal(twin, player, Random(self.decisions))
        return twin

    def _stand_in(self, asking: Asking, state: Any) -> Asking:
        """The same question at a table of its own, with the same luck to come and that state."""
        table = copy.copy(self)
        table.state = state
        table.rng = copy.copy(self.rng)
        table.memories = copy.deepcopy(self.memories)
        return Asking(table, asking.player, asking.question, asking.options, asking.facts)


class _EchoTable(LiveTable):
    """Plays a recorded turn again, on a copy of the state."""

    def __init__(self, real: RecordingTable) -> None:
        super().__init__(real.rules, real.edition, real.bots, Random(0))
        self.state = copy_state(real.start)
        self.turns = real.turns - 1
        lucks = iter(real.lucks)
        self.luck = lambda: next(lucks, 0.0)
        self._answers = iter(real.answers)

    def decide(self, asking: Asking) -> int:
        return next(self._answers, 0) % len(asking.options)


def _same(one: Any, other: Any, met: set[tuple[int, int]] | None = None) -> bool:
    """Like ``==``, but also for arrays, for cycles and for dataclasses that compare by identity."""
    met = set() if met is None else met
    if one is other or (id(one), id(other)) in met:
        return True
    if is_dataclass(one) and type(one) is type(other):
        met.add((id(one), id(other)))
        names = (field.name for field in fields(one) if field.compare)
        return all(_same(getattr(one, name), getattr(other, name), met) for name in names)
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(_same(one[key], other[key], met) for key in one)
    if isinstance(one, list | tuple | deque) and type(one) is type(other):
        pairs = zip(one, other, strict=False)
        return len(one) == len(other) and all(_same(a, b, met) for a, b in pairs)
    equal = one == other
    return bool(equal.all() if hasattr(equal, "all") else equal)
