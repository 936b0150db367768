"""Finds games that end and are still no game: a seat never plays, or nothing ever happens.

It plays games of its own, and stops at the first sign of life, which most rules give at once. So a
playtest of any length and the check before printing agree, and a small sample condemns nothing.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from ludopress.base.problems import counted, listed
from ludopress.simulation.findings import Finding
from ludopress.simulation.match import Match
from ludopress.simulation.rules import Outcome
from ludopress.simulation.states import copy_state
from ludopress.simulation.table import LiveTable

T = TypeVar("T")

MOST_GAMES = 1000
_LEAST_GAMES = 30
_MOST_STEPS = 100_000
"""Turns and decisions, after which long games stop short of `MOST_GAMES`."""


@dataclass
class _Signs:
    games: int = 0
    steps: int = 0
    seats: set[int] = field(default_factory=set)
    """Those who took a turn or were offered a choice."""
    has_turns: bool = False
    """Whether the rules say whose turn it is. If not, a seat may be playing unseen."""
    stirred: bool = False
    broke: bool = False

    def absent(self, players: int) -> list[int]:
        return [seat for seat in range(players) if self.has_turns and seat not in self.seats]


def lifeless(match: Match) -> list[Finding]:
    """The errors of a match among the game's own bots."""
    signs, found = _watch(match), []
    if signs.broke:
        return []  # that is a finding of its own
    games, seed = counted(signs.games, "game"), match.seed(0)
    if absent := signs.absent(match.players):
        who = listed(map(match.rules.seat, absent))
        message = f"A seat never gets a turn: in {games}, {who} did not play once."
        hint = "Check that the turn passes on, and that nobody wins before the others can play."
        found.append(Finding("error", "seat-never-plays", message, hint, seed))
    # A bot that sees no gain in any move may sit still in a game where a player would not.
    if not (signs.stirred or _watch(replace(match, bots=("random",) * match.players)).stirred):
        message = f"Nothing ever happens: in {games}, no turn changed anything."
        hint = "Give a turn something to do, such as a roll that moves the player."
        found.append(Finding("error", "nothing-happens", message, hint, seed))
    return found


def _watch(match: Match) -> _Signs:
    signs, first = _Signs(), None
    with match.sitting() as play:
        while signs.games < _LEAST_GAMES or (
            signs.games < MOST_GAMES and signs.steps < _MOST_STEPS
        ):
            table: _WatchedTable = play(signs.games, _WatchedTable)
            if table.fault:
                return replace(signs, broke=True, stirred=True)
            result = table.outcome, table.turns, table.samples
            first = first or result
            signs.games += 1
            signs.steps += table.turns + table.decisions
            signs.seats |= {*table.actors, *table.offered}
            signs.has_turns |= bool(table.actors)
            signs.stirred |= table.stirred or result != first
            if signs.stirred and not signs.absent(match.players):
                break
    return signs


class _WatchedTable(LiveTable):
    """Play has stirred if the rules' ``position`` changes; or, where they have none, at any roll,
    draw, choice or note."""

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.offered: set[int] = set()
        self._moved = self._noted = self._lucky = False
        self._dice, self.dice = self.dice, self._luck
        self.luck = self.dice

    @property
    def stirred(self) -> bool:
        if self.rules.position:
            return self._moved
        return self._lucky or self._noted or bool(self.decisions)

    def play_on(self, last_turn: int) -> Outcome | None:
        position, outcome = self.rules.position, None
        while position and not self._moved and outcome is None and self.turns < last_turn:
            before = copy_state(position(self.state))
            outcome = super().play_on(self.turns + 1)
            self._moved = position(self.state) != before
        return outcome or super().play_on(last_turn)

    def _luck(self) -> float:
        self._lucky = True
        return self._dice()

    def choose(self, player: int, question: str, options: Sequence[T], /, **facts: Any) -> T:
        self.offered.add(player)
        return super().choose(player, question, options, **facts)

    def note(self, event: str, subject: Hashable = None, /, **facts: Any) -> None:
        self._noted = True
        super().note(event, subject)
