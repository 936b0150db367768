"""Takes the tables of one chunk of games, as each ends; returns their tally.

A quick game costs less to play than to add to the sums. So games that gave the same samples are
only counted, and each such group is summed once, at the end.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import permutations
from typing import Any

from ludopress.base.problems import InputError, quoted
from ludopress.simulation.rules import Rules
from ludopress.simulation.table import LiveTable
from ludopress.simulation.tally import ENDING, Breakdown, MetricKey, Tally

_Result = tuple[tuple[int, ...], tuple[float, ...], str]
"""An outcome's winners, scores and ending."""


class Scorer:
    def __init__(self, rules: Rules[Any], players: int, even: Sequence[str] = ()) -> None:
        self.tally = Tally()
        self._even = even
        self._seats = [rules.seat(player) for player in range(players)]
        self._subjects: dict[str, list[Hashable]] = defaultdict(list)
        self._distinct_subjects: dict[str, list[Hashable]] = defaultdict(list)
        # Each of these holds the numbers of the games that had its key.
        self._turns: dict[int, list[int]] = defaultdict(list)
        self._decisions: dict[int, list[int]] = defaultdict(list)
        self._waits: dict[int, list[int]] = defaultdict(list)
        self._results: dict[_Result, list[int]] = defaultdict(list)
        self._samples: dict[tuple[MetricKey, tuple[Any, ...]], list[int]] = defaultdict(list)

    def add(self, number: int, table: LiveTable) -> None:
        tally, outcome = self.tally, table.outcome
        tally.games += 1
        tally.turns += table.turns
        tally.decisions += table.decisions
        for question in table.questions:
            tally.questions[question] += 1
        for event, subjects in table.noted.items():
            self._subjects[event] += subjects
            try:
                self._distinct_subjects[event] += set(subjects)
            except TypeError:
                message = f"the rules count {quoted(event)}, but its subjects can change"
                raise InputError(message, "note or draw their names instead") from None
        if fault := table.fault:
            tally.breakdowns.setdefault(fault.kind, Breakdown(fault.cause, number)).games += 1
            return
        assert outcome is not None
        self._turns[table.turns].append(number)
        self._decisions[table.decisions].append(number)
        self._results[tuple(outcome.winners), tuple(outcome.scores), outcome.ending].append(number)
        if table.actors and table.players > 1:
            self._waits[_longest_wait(table.actors, table.players)].append(number)
        for key, samples in table.samples.items():
            self._samples[key, tuple(samples)].append(number)

    def settle(self) -> Tally:
        tally = self.tally
        for event, subjects in self._subjects.items():
            tally.times[event] = Counter(subjects)
            tally.games_with[event] = Counter(self._distinct_subjects[event])
        groups = [(key, samples, games) for (key, samples), games in self._samples.items()]
        the_games_own = {name for (name, _), _ in self._samples}
        for key, sample, games in self._standard_samples():
            if key[0] not in the_games_own:
                groups.append((key, (sample,), games))
        won: dict[str, dict[str, set[int]]] = defaultdict(lambda: defaultdict(set))
        for (family, member), samples, games in groups:
            tally.add_samples((family, member), samples, games[0], len(games))
            if family in self._even and member is not None and not isinstance(samples[0], str):
                won[family][member].update(games if samples[0] else ())
        for family, wins in won.items():
            pairs = permutations(wins, 2)
            tally.leads[family] = Counter({(a, b): len(wins[a] - wins[b]) for a, b in pairs})
        return tally

    def _standard_samples(self) -> Iterator[tuple[MetricKey, float | str, list[int]]]:
        counted = {"turns": self._turns, "decisions": self._decisions, "longest_wait": self._waits}
        for name, groups in counted.items():
            for value, games in groups.items():
                yield (name, None), value, games
        for (winners, scores, ending), games in self._results.items():
            for player, seat in enumerate(self._seats):
                yield ("wins_by_seat", seat), player in winners, games
                if scores:
                    yield ("score_by_seat", seat), float(scores[player]), games
            yield ENDING, ending, games


def _longest_wait(actors: list[int], players: int) -> int:
    """The most turns in a row that one player sat through, up to the game's end."""
    last, longest = dict.fromkeys(range(players), -1), 0
    for turn, player in enumerate(actors):
        if turn - last.get(player, turn) > longest:
            longest = turn - last[player]
        last[player] = turn
    return max(longest, len(actors) - min(last[player] for player in range(players))) - 1
