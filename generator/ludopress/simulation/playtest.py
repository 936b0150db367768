"""Takes a match; plays it, and returns the verdict with its findings and metrics."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

from ludopress.base.problems import listed
from ludopress.base.workers import Workers
from ludopress.generators.edition import Edition
from ludopress.simulation import findings
from ludopress.simulation.choices import idle_choices
from ludopress.simulation.edges import edges
from ludopress.simulation.engine import Progress
from ludopress.simulation.findings import Finding, Unchecked
from ludopress.simulation.lifeless import lifeless
from ludopress.simulation.match import Match, new_match
from ludopress.simulation.rules import Rules
from ludopress.simulation.runner import play_chunk, run
from ludopress.simulation.statistics import Metric, wilson
from ludopress.simulation.tally import Tally
from ludopress.simulation.targets import Target, judge_aims, judge_exact

BASELINE_GAMES = 1000
"""The most games that the random bots play, for comparison."""
FURTHER_GAMES = 200
"""The fewest games at each further player count, unless fewer were asked for."""
BUILD_STEPS = 100_000
"""The most turns and decisions that `build` plays, over all player counts."""
_BUILD_FAILURES = 10
_LEVELS = ("error", "warning", "note")
_NEED_RANDOM_BOTS = ("space-never-reached", "card-never-drawn", "too-few-games")
_UNSOUGHT = Unchecked("spaces and cards", "the random bots play only at the first player count")
_UNTAUGHT = Unchecked("skilful play", "only random bots played; leave out --bots to try it")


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
    own_findings: tuple[Finding, ...]
    unchecked: tuple[Unchecked, ...]
    others: tuple[Playtest, ...] = ()
    """Shorter ones, at the other player counts, on which the verdict also rests."""
    command: tuple[str, ...] = ()
    """The words that open this edition for a replay, if there are any."""

    @property
    def findings(self) -> tuple[Finding, ...]:
        """Its own; every error at another count; and each further kind of warning, once."""
        found = list(self.own_findings)
        for other in self.others:
            told = {finding.kind for finding in found}
            found += (
                finding
                for finding in other.own_findings
                if finding.level == "error"
                or (finding.level == "warning" and self.match.is_usual and finding.kind not in told)
            )
        if any(finding.players != self.match.players for finding in found):
            found = [f.with_its_count() for f in sorted(found, key=lambda f: f.players)]
        return _worst_first(found)

    @property
    def by_count(self) -> list[Playtest]:
        """It and the others, each with its own verdict alone."""
        return sorted([replace(self, others=()), *self.others], key=lambda one: one.match.players)

    @property
    def baseline_metrics(self) -> dict[str, Metric]:
        return self.baseline.metrics(self.metrics) if self.baseline else {}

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
            **_tally_json(self.tally, self.metrics),
            **self._verdict_json(),
            "aims": [aim.as_json() for aim in self.aims],
            "exact": [value.as_json() for value in self.exact],
            "counts": dict(self._counts_json()),
            "random": self.baseline and _tally_json(self.baseline, self.baseline_metrics),
            "player_counts": [
                {"players": one.match.players, "bots": one.match.lineup}
                | {"games": one.tally.games, "unfinished": one.tally.unfinished}
                | one._verdict_json()
                for one in self.by_count
            ],
        }

    def _verdict_json(self) -> dict[str, Any]:
        return {
            "verdict": self.verdict,
            "findings": [finding.as_json() for finding in self.findings],
            "unchecked": list(map(asdict, self.unchecked)),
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


def _tally_json(tally: Tally, metrics: dict[str, Metric]) -> dict[str, Any]:
    figures = {name: metric.as_json() for name, metric in metrics.items()}
    return {"games": tally.games, "unfinished": tally.unfinished, "metrics": figures}


def playtest(
    match: Match,
    games: range,
    *,
    thorough: bool = True,
    workers: Workers | None = None,
    progress: Progress | None = None,
) -> Playtest:
    """Unless ``thorough``, the random bots and the trials of each choice are left out."""
    tally, spec = run(match, games, workers, progress), match.edition.spec
    broken = list(findings.breakdowns(match, tally))
    found: list[Finding | Unchecked] = [*broken]
    if (match.is_usual or match.stands_in) and all(finding.level != "error" for finding in broken):
        found += lifeless(match)

    baseline = None
    if thorough and match.lineup != "random" and not tally.hopeless:
        at_random = replace(match, bots=("random",) * match.players)
        baseline = run(at_random, games[:BASELINE_GAMES], workers, progress)
        told = {finding.kind for finding in broken}
        found += (f for f in findings.breakdowns(at_random, baseline) if f.kind not in told)
    named = [*spec.aims, *match.checklist.exact]
    metrics = tally.metrics([*named, *(baseline.metrics() if baseline else ())])
    # What the random bots alone came upon is no member of a family that has an aim.
    aims = tuple(judge_aims(spec.aims, tally.metrics(named), match.players))
    exact = tuple(judge_exact(match.checklist.exact, metrics))

    if thorough and not tally.unfinished and not match.searches:
        found += findings.idle(match, idle_choices(match, tally, games))
    elif tally.questions:
        reason = "they are tried only in a full playtest whose games all end, with no search bot"
        found.append(Unchecked("choices", reason))
    # A game that broke off early says nothing of what lies further on.
    if tally.unfinished < tally.games or "turn-limit" in tally.breakdowns:
        found += findings.never_seen(match, tally, baseline, games.start)
        found += findings.unused_rules(match, tally, baseline, games.start)
    if metrics:
        found += edges(match, tally, metrics)
        found += findings.long_waits(match, metrics)
        found += findings.missed_aims(match, aims, metrics, games.start)
        found += findings.disagreements(match, exact)
    else:
        found.append(Unchecked("balance", "no game ended"))
    flaws = _worst_first(item for item in found if isinstance(item, Finding))
    unchecked = tuple(item for item in found if isinstance(item, Unchecked))
    return Playtest(match, len(games), tally, metrics, baseline, aims, exact, flaws, unchecked)


def _worst_first(found: Iterable[Finding]) -> tuple[Finding, ...]:
    return tuple(sorted(found, key=lambda finding: _LEVELS.index(finding.level)))


def at_counts(
    first: Playtest,
    counts: Sequence[int],
    *,
    workers: Workers | None = None,
    progress: Progress | None = None,
) -> Playtest:
    """The playtest, with a verdict that rests on the game's own bots at each of these counts.

    Between them, the further counts play about as many games as the first did. Random bots that
    stand in for them do so for as long as every game ends.
    """
    match = first.match
    stands_in = match.stands_in and not first.tally.unfinished
    settled = match.is_usual or stands_in or first.verdict == "unplayable"
    further = [count for count in counts if not (settled and count == match.players)]
    each = first.asked // len(further) if further and match.is_usual else 0
    games = range(min(first.asked, max(each, FURTHER_GAMES)))
    others = []
    for count in further:
        for bots in [["random"]] * stands_in + [[]]:
            own = new_match(match.rules, match.edition, count, bots)
            other = playtest(own, games, thorough=False, workers=workers, progress=progress)
            if not other.tally.unfinished:
                break
        kept = tuple(f for f in other.own_findings if f.kind not in _NEED_RANDOM_BOTS)
        unchecked = other.unchecked + (_UNSOUGHT,) * bool(own.checklist.counts)
        others.append(replace(other, own_findings=kept, unchecked=unchecked))
    unchecked = first.unchecked + (_UNTAUGHT,) * stands_in
    if left := [str(n) for n in match.rules.player_counts(match.edition) if n not in counts]:
        unchecked += (Unchecked("players", f"no game was played by {listed(left, 'or')}"),)
    return replace(first, others=tuple(others), unchecked=unchecked)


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
        at_random = new_match(rules, edition, players, ["random"])
        if at_random.stands_in and not (
            play_chunk(at_random, games, enough).breakdowns or lifeless(at_random)
        ):
            continue
        match = new_match(rules, edition, players)
        tally = play_chunk(match, games, enough)
        broken = [found for found in findings.breakdowns(match, tally) if found.level == "error"]
        if errors := broken or lifeless(match):
            return [error.with_its_count() for error in errors] if len(counts) > 1 else errors
    return []
