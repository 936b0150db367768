"""Takes a match; returns how its rules and bots break the engine's contract, if they do.

It is slow, as it copies the state at every decision: a few games are enough.
"""

from __future__ import annotations

import copy
from collections import deque
from collections.abc import Iterable
from dataclasses import fields, is_dataclass
from functools import cache
from itertools import count
from random import Random
from typing import Any

from ludopress.base.problems import quoted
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
            endless = table.fault and table.fault.kind == "turn-limit"
            if table.fault and not (endless and (not match.is_usual or match.is_stand_off(number))):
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
        try:
            return super().play_on(last_turn)
        finally:
            # Even after another fault: a copy that shares what changes fails in misleading ways.
            if (where := _difference(shared, apart)) is not None:
                cause = f"play changes state{where}, within a frozen dataclass or a model"
                raise Fault("illegal", f"{cause}, which every copy of the state shares")

    def play_turn(self) -> Outcome | None:
        outcome = super().play_turn()
        self._check_invariant(self.state)
        echo = _EchoTable(self)
        replayed = echo.play_on(self.turns), echo.state
        _require(
            _same(replayed, (outcome, self.state)),
            "a copy of the state plays differently: keep all that changes in the state, and take "
            "luck only from the table",
        )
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
        table._rng = copy.copy(self.rng)
        table.memories = copy.deepcopy(self.memories)
        return Asking(table, asking.player, asking.question, asking.options, asking.facts)


class _EchoTable(LiveTable):
    """Plays a recorded turn again, on a copy of the state."""

    def __init__(self, real: RecordingTable) -> None:
        super().__init__(real.rules, real.edition, real.bots, real.seed)
        self.state = copy_state(real.start)
        self.turns = real.turns - 1
        lucks = iter(real.lucks)
        self.luck = lambda: next(lucks, 0.0)
        self._answers = iter(real.answers)

    def decide(self, asking: Asking) -> int:
        return next(self._answers, 0) % len(asking.options)


def _same(one: Any, other: Any) -> bool:
    """Like ``==``, but also for arrays, for cycles and for dataclasses that compare by identity."""
    return _difference(one, other) is None


def _difference(one: Any, other: Any, met: set[tuple[int, int]] | None = None) -> str | None:
    """The way to the first value that differs, such as ``.piles[0]``; or None if none does."""
    met = set() if met is None else met
    kind: type = type(one)
    steps: Iterable[tuple[object, Any, Any]]
    alike = kind is type(other)
    if alike and (names := _compared(kind)) is not None:
        if (id(one), id(other)) in met:
            return None
        met.add((id(one), id(other)))
        form, steps = ".{}", [(name, getattr(one, name), getattr(other, name)) for name in names]
    elif isinstance(one, dict) and isinstance(other, dict):
        if one.keys() != other.keys():
            return ""
        form, steps = "[{!r}]", [(key, item, other[key]) for key, item in one.items()]
    elif alike and isinstance(one, list | tuple | deque):
        if len(one) != len(other):
            return ""
        form, steps = "[{}]", zip(count(), one, other)
    else:
        equal = one == other
        return None if (equal.all() if hasattr(equal, "all") else equal) else ""
    for step, a, b in steps:
        if a is not b and (below := _difference(a, b, met)) is not None:
            return form.format(step) + below
    return None


@cache
def _compared(kind: type) -> tuple[str, ...] | None:
    return tuple(f.name for f in fields(kind) if f.compare) if is_dataclass(kind) else None
