"""The metrics, counts and faults of any number of games, in bounded space. Tallies add up."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ludopress.simulation.faults import FaultKind
from ludopress.simulation.statistics import Metric

MAX_UNFINISHED = 50
"""Play stops at about this many: such games are slow, and more would show nothing new."""

MetricKey = tuple[str, str | None]
"""A metric's name and, for a member of a family, which member."""
ENDING: MetricKey = ("ending", None)
"""Every finished game gives a sample, even if its ending has no name."""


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
    leads: dict[str, Counter[tuple[str, str]]] = field(default_factory=dict)
    """For each family that should be level: the games that one member won and another did not."""
    _numbers: dict[MetricKey, Metric] = field(default_factory=dict)
    _words: dict[MetricKey, dict[str, Metric]] = field(default_factory=dict)
    """For each word, the games that gave it. `_numbers` has all that gave the metric."""

    @property
    def unfinished(self) -> int:
        return sum(breakdown.games for breakdown in self.breakdowns.values())

    @property
    def hopeless(self) -> bool:
        return bool(self.breakdowns) and (
            self.unfinished >= MAX_UNFINISHED or "hang" in self.breakdowns
        )

    def add_samples(self, key: MetricKey, samples: Sequence[Any], first: int, times: int) -> None:
        """Count ``times`` games with just these samples, the first of which has that number."""
        if key not in self._numbers:
            self._numbers[key] = Metric()
        if not isinstance(samples[0], str):
            self._numbers[key].add(samples, first, times)
            return
        self._numbers[key].add([False] * len(samples), first, times)
        words = self._words.setdefault(key, {})
        for word in dict.fromkeys(samples):
            said = [sample == word for sample in samples]
            words.setdefault(word, Metric()).add(said, first, times)

    def add_metric(self, key: MetricKey, metric: Metric) -> None:
        self._numbers.setdefault(key, Metric()).merge(metric)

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
        for family, leads in later.leads.items():
            self.leads.setdefault(family, Counter()).update(leads)
        for key, metric in later._numbers.items():
            self.add_metric(key, metric)
        for key, words in later._words.items():
            for word, metric in words.items():
                self._words.setdefault(key, {}).setdefault(word, Metric()).merge(metric)

    def metrics(self, wanted: Iterable[str] = ()) -> dict[str, Metric]:
        """By name, as in ``rounds`` and ``wins_by_seat[seat 1]``, in natural order.

        A ``wanted`` word that no game gave, such as an ending, has a share of nought.
        """
        found = {
            name: self._numbers[family, member]
            for name in wanted
            for family, member in self._words
            if name.startswith(f"{family}[" if member is None else f"{family}[{member}: ")
        }
        for key, metric in self._numbers.items():
            name, member = key
            for word, said in self._words.get(key, {}).items():
                if key == ENDING and not word:
                    continue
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
