"""Finds choices that never matter, by playing a game again with one answer changed."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random
from typing import Any

from ludopress.simulation.match import Match
from ludopress.simulation.table import Asking, LiveTable
from ludopress.simulation.tally import Tally

MOST_TRIALS = 300
LEAST_TRIALS = 100


@dataclass
class IdleChoice:
    question: str
    first: int
    trials: int = 0


def idle_choices(match: Match, tally: Tally, games: range) -> list[IdleChoice]:
    """The questions whose answer changed nothing in any trial. Most are cleared in a few."""
    trials = games[:MOST_TRIALS]
    suspects = [
        question
        for question, asked_in in tally.questions.items()
        if asked_in / tally.games * len(trials) >= LEAST_TRIALS
    ]
    idle: dict[str, IdleChoice] = {}
    with match.sitting() as play:
        for number in trials:
            if not suspects:
                break
            real: _SwervingTable = play(number, _SwervingTable)
            rng = Random(number)
            for question in [question for question in suspects if question in real.asked]:
                decision, options = rng.choice(real.asked[question])
                other = play(number, _SwervingTable, at=decision, by=rng.randrange(1, options))
                if _result(other) == _result(real):
                    idle.setdefault(question, IdleChoice(question, number)).trials += 1
                else:
                    suspects.remove(question)
                    idle.pop(question, None)
    return [choice for choice in idle.values() if choice.trials >= LEAST_TRIALS]


def _result(table: LiveTable) -> object:
    return table.outcome, table.turns, table.samples


class _SwervingTable(LiveTable):
    """At decision number ``at``, takes the option ``by`` places on from the bot's."""

    def __init__(self, *args: Any, at: int = 0, by: int = 0) -> None:
        super().__init__(*args)
        self._at, self._by = at, by
        self.asked: dict[str, list[tuple[int, int]]] = {}

    def decide(self, asking: Asking) -> int:
        # The bot is asked even so: it draws as before, and so the bots choose the same after.
        index, count = super().decide(asking), len(asking.options)
        self.asked.setdefault(asking.question, []).append((self.decisions, count))
        return (index + self._by) % count if self.decisions == self._at else index
