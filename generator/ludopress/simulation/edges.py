"""Takes a tally; says whether one seat, or one member of another family, does better than the rest.

Where each game gives each member a win or a loss, the test is exact for any number of games.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import permutations

from ludopress.base.problems import counted
from ludopress.simulation.findings import Finding, Unchecked
from ludopress.simulation.match import Match
from ludopress.simulation.statistics import FEW_GAMES, Metric, binomial_tail, z_for
from ludopress.simulation.tally import Tally, members_of, split_name
from ludopress.simulation.targets import gap

FALSE_ALARM = 0.001
"""The most often that a level family is said to have an edge."""
DOUBT = 0.05
"""The same for a note that it may have one."""
SMALLEST_EDGE = 0.02
"""Enough games show an edge in almost any game. Under two points, no table would notice it."""
LARGE_EDGE = 0.25
"""A family is not called level while its intervals leave room for a gap of this size."""


def edges(match: Match, tally: Tally, metrics: dict[str, Metric]) -> Iterator[Finding | Unchecked]:
    for family in match.checklist.even:
        members = members_of(family, metrics)
        if len(members) < 2:
            if match.players > 1:
                yield Unchecked("edge", f"no game measured two members of {family}")
        elif len(set(match.bots)) > 1:
            yield Unchecked("edge", f"the bots differ, so an edge in {family} may be a bot's")
        else:
            yield from _edge(match, tally, family, members)


def _edge(
    match: Match, tally: Tally, family: str, members: dict[str, Metric]
) -> Iterator[Finding | Unchecked]:
    finished = tally.games - tally.unfinished
    if family in tally.leads and all(
        m.share and m.games == m.n == finished for m in members.values()
    ):
        chance = chance_of_edge((split_name(name)[1] for name in members), tally.leads[family])
        sure, likely = chance <= FALSE_ALARM, chance <= DOUBT
    else:
        if few := [name for name, metric in members.items() if metric.games < FEW_GAMES]:
            which = family if len(few) > 1 else few[0]
            yield Unchecked("edge", f"a test of {which} needs {FEW_GAMES} games of each member")
        members = {name: metric for name, metric in members.items() if name not in few}
        if len(members) < 2:
            return
        # Intervals that hold all at once are cautious: they err about half as often as they may.
        sure, likely = (_gap(members, risk)[0] > 0 for risk in (FALSE_ALARM, 2 * DOUBT))

    means = {name: metric.mean() for name, metric in members.items()}
    best, worst = max(means, key=means.__getitem__), min(means, key=means.__getitem__)
    share = members[best].share
    if not likely or (share and means[best].value - means[worst].value < SMALLEST_EDGE):
        if share and (room := _gap(members, DOUBT)[1]) >= LARGE_EDGE:
            hidden = f"an edge of up to {100 * room:.0f} points in {family}"
            yield Unchecked("edge", f"{counted(finished, 'game')} could hide {hidden}")
        return
    message = (
        f"In {family}, {split_name(best)[1]} {'has' if sure else 'may have'} an edge: "
        f"{means[best].show(share)}, against {means[worst].show(share)} for "
        f"{split_name(worst)[1]}."
    )
    seed = match.seed(members[best].highest[1])
    if sure:
        hint = "Give those behind something to make up for it."
        yield Finding("warning", "edge", message, hint, seed)
    else:
        yield Finding("note", "edge-unclear", message, "Play more games to tell.", seed)


def _gap(members: dict[str, Metric], risk: float) -> tuple[float, float]:
    return gap([metric.mean(z_for(risk, len(members))) for metric in members.values()])[1:]


def chance_of_edge(members: Iterable[str], leads: Counter[tuple[str, str]]) -> float:
    """At most how often level members would look this uneven, allowing for every pair compared.

    ``leads[a, b]`` counts the games that a won and b did not. If the two are level, such games are
    tosses of a coin, however wins are shared or lost by all: McNemar's exact test.
    """
    pairs = list(permutations(members, 2))
    least = min(binomial_tail(leads[a, b], leads[a, b] + leads[b, a], 0.5) for a, b in pairs)
    return min(1.0, least * len(pairs))
