"""Takes a match; plays it, and returns the verdict with its findings and metrics."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

from ludopress.generators.edition import Edition
from ludopress.generators.workers import Workers
from ludopress.simulation import findings
from ludopress.simulation.choices import idle_choices
from ludopress.simulation.findings import Finding
from ludopress.simulation.match import Match, new_match
from ludopress.simulation.rules import Rules
from ludopress.simulation.runner import Progress, play_chunk, run
from ludopress.simulation.statistics import Metric, wilson
from ludopress.simulation.tally import Tally
from ludopress.simulation.targets import Target, judge_aims, judge_exact

BASELINE_GAMES = 1000
"""The most games that the random bots play, for comparison."""
BUILD_STEPS = 100_000
"""The most turns and decisions that `build` plays, over all player counts."""
_BUILD_FAILURES = 10
_LEVELS = ("error", "warning", "note")


@dataclass(frozen=True)
class Playtest:
    match: Match
    asked: int
    """How many games were asked for. Fewer are played if many fail."""
    tally: Tally
    metrics: dict[str, Metric]
    baseline: Tally | None
    """The same edition played by random bots."""
    aims: tuple[Target, ...]
    exact: tuple[Target, ...]
    findings: tuple[Finding, ...]

    @property
    def verdict(self) -> Literal["playable", "unplayable"]:
        failed = any(finding.level == "error" for finding in self.findings)
        return "unplayable" if failed else "playable"

    @property
    def meets_aims(self) -> bool:
        return self.verdict == "playable" and all(aim.status == "met" for aim in self.aims)

    def as_json(self) -> dict[str, Any]:
        edition = self.match.edition
        return {
            "game": edition.game,
            "edition": edition.hash,
            "seed": edition.spec.seed,
            "players": self.match.players,
            "bots": self.match.lineup,
            **_tally_json(self.tally),
            "verdict": self.verdict,
            "findings": [finding.as_json() for finding in self.findings],
            "aims": [aim.as_json() for aim in self.aims],
            "exact": [value.as_json() for value in self.exact],
            "counts": dict(self._counts_json()),
            "random": _tally_json(self.baseline) if self.baseline else None,
        }

    def _counts_json(self) -> Iterator[tuple[str, Any]]:
        games = self.tally.games
        for count in self.match.checklist.counts:
            times, seen = self.tally.times[count.event], self.tally.games_with[count.event]
            shares = {item: wilson(seen[item] / games, games) for item in count.among}
            yield (
                count.event,
                {
                    str(item): {"times": times[item], "mean": s.value, "ci95": s.interval()}
                    for item, s in shares.items()
                },
            )


def _tally_json(tally: Tally) -> dict[str, Any]:
    metrics = {name: metric.as_json() for name, metric in tally.metrics().items()}
    return {"games": tally.games, "unfinished": tally.unfinished, "metrics": metrics}


def playtest(
    match: Match,
    games: range,
    *,
    thorough: bool = True,
    workers: Workers | None = None,
    progress: Progress | None = None,
) -> Playtest:
    """Unless ``thorough``, the random bots and the trials of each choice are left out."""
    tally = run(match, games, workers, progress)
    metrics = tally.metrics()
    aims = tuple(judge_aims(match.edition.spec.aims, metrics, match.players))
    exact = tuple(judge_exact(match.checklist.exact, metrics))
    found = list(findings.breakdowns(match, tally))

    baseline = None
    if thorough and match.lineup != "random" and not tally.hopeless:
        at_random = replace(match, bots=("random",) * match.players)
        baseline = run(at_random, games[:BASELINE_GAMES], workers, progress)
        told = {finding.kind for finding in found}
        found += (f for f in findings.breakdowns(at_random, baseline) if f.kind not in told)
    if thorough and not tally.unfinished and not match.searches:
        found += findings.idle(match, idle_choices(match, tally, games))
    # A game that broke off early says nothing of what lies further on.
    if tally.unfinished < tally.games or "turn-limit" in tally.breakdowns:
        found += findings.never_seen(match, tally, baseline, games.start)
    if metrics:
        found += findings.edges(match, metrics)
        found += findings.long_waits(match, metrics)
        found += findings.missed_aims(match, aims, metrics, games.start)
        found += findings.disagreements(match, exact)
    found.sort(key=lambda finding: _LEVELS.index(finding.level))
    return Playtest(match, len(games), tally, metrics, baseline, aims, exact, tuple(found))


def reasons_not_to_print(rules: Rules[Any], edition: Edition[Any, Any]) -> list[Finding]:
    """The errors of a short playtest at each player count. Its budget is work, never time."""
    counts = rules.player_counts(edition)
    games = range(max(1, rules.build_games // len(counts)))

    def enough(tally: Tally) -> bool:
        # Failed games do not use the budget up: it takes several to say what kind of fault it is.
        if tally.breakdowns:
            return tally.hopeless or tally.unfinished >= _BUILD_FAILURES
        return tally.turns + tally.decisions > BUILD_STEPS / len(counts)

    for players in counts:
        match = new_match(rules, edition, players)
        if errors := list(findings.breakdowns(match, play_chunk(match, games, enough))):
            return errors
    return []
