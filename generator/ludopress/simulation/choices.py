"""Finds choices that never matter, by playing a game again with one answer changed."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

from ludopress.simulation.engine import Played
from ludopress.simulation.match import Match
from ludopress.simulation.table import Asking, LiveTable
from ludopress.simulation.tally import Tally

MOST_TRIALS = 300
LEAST_TRIALS = 100
_TRIALS_OF_RARE = 30


@dataclass
class IdleChoice:
    question: str
    first: int
    trials: int = 0


def idle_choices(match: Match, tally: Tally, games: range) -> list[IdleChoice]:
    """The questions whose answer changed nothing in any trial. Most are cleared in a few.

    One that is seldom asked may have had too few trials to be called idle, or none.
    """
    trials = games[:MOST_TRIALS]
    idle = {question: IdleChoice(question, games.start) for question in tally.questions}
    common = {
        question
        for question, asked_in in tally.questions.items()
        if asked_in / tally.games * len(trials) >= LEAST_TRIALS
    }
    with match.sitting() as at_table:
        play: Any = match.engine.play if match.engine else partial(at_table, kind=_SwervingTable)
        for tried, number in enumerate(trials):
            if not idle or (tried >= _TRIALS_OF_RARE and common.isdisjoint(idle)):
                break
            real = play(number)
            rng = Random(number)
            for question in [question for question in idle if question in real.asked]:
                decision, options = rng.choice(real.asked[question])
                other = play(number, at=decision, by=rng.randrange(1, options))
                if _result(other) != _result(real):
                    del idle[question]
                    continue
                if not idle[question].trials:
                    idle[question].first = number
                idle[question].trials += 1
    return list(idle.values())


def _result(table: LiveTable | Played) -> object:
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
