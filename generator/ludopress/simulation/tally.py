"""Takes finished tables, one at a time; keeps their metrics, counts and faults in bounded space."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ludopress.problems import InputError, quoted
from ludopress.simulation.faults import FaultKind
from ludopress.simulation.statistics import Metric
from ludopress.simulation.table import LiveTable

MAX_UNFINISHED = 50
"""Play stops at about this many: such games are slow, and more would show nothing new."""

MetricKey = tuple[str, str | None]
"""A metric's name and, for a member of a family, which member."""


@dataclass
class Breakdown:
    """The games that failed in one way."""

    cause: str
    first: int
    games: int = 0


@dataclass
class Tally:
    games: int = 0
    turns: int = 0
    decisions: int = 0
    breakdowns: dict[FaultKind, Breakdown] = field(default_factory=dict)
    times: dict[str, Counter[Hashable]] = field(default_factory=dict)
    """How often each counted event had each subject, in all games, finished or not."""
    games_with: dict[str, Counter[Hashable]] = field(default_factory=dict)
    questions: Counter[str] = field(default_factory=Counter)
    """In how many games each was asked."""
    _numbers: dict[MetricKey, Metric] = field(default_factory=dict)
    _words: dict[MetricKey, dict[str, Metric]] = field(default_factory=dict)
    """For each word, the games that gave it. `_numbers` has all that gave the metric."""
    _patterns: dict[tuple[MetricKey, tuple[Any, ...]], list[int]] = field(default_factory=dict)
    """The first game with just these samples, and how many had them. Most games repeat another's,
    and counting those is far quicker than summing each."""

    @property
    def unfinished(self) -> int:
        return sum(breakdown.games for breakdown in self.breakdowns.values())

    @property
    def hopeless(self) -> bool:
        return bool(self.breakdowns) and (
            self.unfinished >= MAX_UNFINISHED or "hang" in self.breakdowns
        )

    def add(self, number: int, table: LiveTable) -> None:
        self.games += 1
        self.turns += table.turns
        self.decisions += table.decisions
        for question in table.questions:
            self.questions[question] += 1
        for event, subjects in table.noted.items():
            self._count(event, subjects)
        if fault := table.fault:
            self.breakdowns.setdefault(fault.kind, Breakdown(fault.cause, number)).games += 1
            return
        for key, samples in (_standard_samples(table) | table.samples).items():
            self._patterns.setdefault((key, tuple(samples)), [number, 0])[1] += 1

    def _count(self, event: str, subjects: list[Hashable]) -> None:
        if event not in self.times:
            self.times[event], self.games_with[event] = Counter(), Counter()
        try:
            self.times[event].update(subjects)
        except TypeError:
            message = f"the rules count {quoted(event)}, but its subjects can change"
            raise InputError(message, "note or draw their names instead") from None
        self.games_with[event].update(set(subjects))

    def settle(self) -> Tally:
        """Turn the samples of the games added into sums."""
        for (key, samples), (game, times) in self._patterns.items():
            numbers = self._numbers.setdefault(key, Metric())
            if not any(isinstance(sample, str) for sample in samples):
                numbers.add(samples, game, times)
                continue
            numbers.add([False] * len(samples), game, times)
            words = self._words.setdefault(key, {})
            for word in dict.fromkeys(map(str, samples)):
                said = [str(sample) == word for sample in samples]
                words.setdefault(word, Metric()).add(said, game, times)
        self._patterns.clear()
        return self

    def merge(self, later: Tally) -> None:
        self.games += later.games
        self.turns += later.turns
        self.decisions += later.decisions
        self.questions.update(later.questions)
        for kind, breakdown in later.breakdowns.items():
            self.breakdowns.setdefault(kind, replace(breakdown, games=0)).games += breakdown.games
        for event in later.times:
            self.times.setdefault(event, Counter()).update(later.times[event])
            self.games_with.setdefault(event, Counter()).update(later.games_with[event])
        for key, metric in later._numbers.items():
            self._numbers.setdefault(key, Metric()).merge(metric)
        for key, words in later._words.items():
            for word, metric in words.items():
                self._words.setdefault(key, {}).setdefault(word, Metric()).merge(metric)

    def metrics(self) -> dict[str, Metric]:
        """By name, as in ``rounds`` and ``wins_by_seat[seat 1]``, in natural order."""
        found = {}
        for key, metric in self._numbers.items():
            name, member = key
            for word, said in self._words.get(key, {}).items():
                label = word if member is None else f"{member}: {word}"
                found[f"{name}[{label}]"] = replace(
                    metric, total=said.total, ss=said.ss, sc=said.sc, highest=said.highest
                )
            if key not in self._words:
                found[name if member is None else f"{name}[{member}]"] = metric
        return {name: found[name] for name in sorted(found, key=_natural)}


def split_name(name: str) -> tuple[str, str]:
    """A metric's family and member. One that stands alone has an empty member."""
    family, _, member = name.partition("[")
    return family, member[:-1]


def members_of(family: str, metrics: dict[str, Metric]) -> dict[str, Metric]:
    return {name: metric for name, metric in metrics.items() if name.startswith(family + "[")}


def _natural(name: str) -> list[str]:
    """Night 2 comes before night 10."""
    return [*split_name(re.sub("[0-9]+", lambda digits: digits[0].zfill(12), name)), name]


def _standard_samples(table: LiveTable) -> dict[MetricKey, Sequence[float | str]]:
    outcome = table.outcome
    assert outcome is not None
    samples: dict[MetricKey, Sequence[float | str]] = {
        ("turns", None): (table.turns,),
        ("decisions", None): (table.decisions,),
    }
    for player in range(table.players):
        seat = table.rules.seat(player)
        samples["wins_by_seat", seat] = (player in outcome.winners,)
        if outcome.scores:
            samples["score_by_seat", seat] = (float(outcome.scores[player]),)
    if outcome.ending:
        samples["ending", None] = (outcome.ending,)
    if table.actors and table.players > 1:
        samples["longest_wait", None] = (_longest_wait(table.actors, table.players),)
    if table.samples:
        theirs = {name for name, _ in table.samples}
        return {key: values for key, values in samples.items() if key[0] not in theirs}
    return samples


def _longest_wait(actors: list[int], players: int) -> int:
    """The most turns in a row that one player sat through, up to the game's end."""
    last, longest = dict.fromkeys(range(players), -1), 0
    for turn, player in enumerate(actors):
        if turn - last.get(player, turn) > longest:
            longest = turn - last[player]
        last[player] = turn
    return max(longest, len(actors) - min(last[player] for player in range(players))) - 1
