"""Takes a match's tally; returns what a designer should know, in plain words, with replay seeds.

An error makes an edition unplayable. A warning is a flaw that chance does not explain. A note is
something that more games would settle.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from statistics import median
from typing import Any, Literal

from ludopress.base.problems import counted, did_you_mean, listed, printable, quoted
from ludopress.simulation.choices import LEAST_TRIALS, IdleChoice
from ludopress.simulation.faults import FaultKind
from ludopress.simulation.match import Match
from ludopress.simulation.rules import Count
from ludopress.simulation.statistics import FEW_GAMES, Metric, binomial_tail, figure, wilson
from ludopress.simulation.tally import Tally, split_name
from ludopress.simulation.targets import Target

Level = Literal["error", "warning", "note"]

LONG_WAITS = 0.1
"""The share of games that may have a long wait."""
STAND_OFFS = 0.05
"""A game is unplayable if clearly more than this share of its games end in a stand-off."""
TYPICAL_SIGHTINGS = 20
"""A card is missed only if the typical card of its deck came up in this many games."""
MANY_GAMES = 200
"""In fewer, a part of the rules may well go unused by chance."""
_CLEARLY = 0.025
_NAMES_SHOWN = 12


@dataclass(frozen=True)
class Finding:
    level: Level
    kind: str
    message: str
    hint: str
    seed: str
    """For ``--replay``: a game that shows it."""

    @property
    def players(self) -> int:
        return int(self.seed.partition("p")[0])

    def with_its_count(self) -> Finding:
        """For where it stands among findings about other numbers of players."""
        return replace(self, message=f"With {counted(self.players, 'player')}: {self.message}")

    def as_json(self) -> dict[str, Any]:
        return asdict(self) | {"players": self.players}


@dataclass(frozen=True)
class Unchecked:
    """A check that was not made, or had too few games to clear anything."""

    check: str
    reason: str


_BREAKDOWNS: dict[FaultKind, tuple[str, str, str]] = {
    "stuck-turn": ("endless-turn", "A turn never ends", "Look for effects that chain for ever."),
    "hang": ("endless-turn", "A turn never ends", "Look for a loop in the rules or the bots."),
    "empty-pile": ("deck-runs-dry", "A deck runs dry", "Add cards, or reshuffle the discards."),
    "no-move": ("no-move", "A player cannot move", "Say what a player does who has no move."),
    "illegal": ("illegal-move", "A bot breaks the rules", "A bot must return one of its options."),
    "limit": ("over-limit", "The rules pass a limit", "The replay shows what led to it."),
    "crash": ("crash", "The game's code fails", "The replay shows what led to it."),
}


def breakdowns(match: Match, tally: Tally) -> Iterator[Finding]:
    share = {
        kind: f"{found.games:,} of {tally.games:,} games, "
        + wilson(found.games / tally.games, tally.games).show(True)
        for kind, found in tally.breakdowns.items()
    }
    for kind, found in tally.breakdowns.items():
        if kind == "turn-limit":
            yield _endless(match, tally, share[kind])
        else:
            name, lead, hint = _BREAKDOWNS[kind]
            message = f"{lead}: {found.cause}. That stopped {share[kind]}."
            yield Finding("error", name, message, hint, match.seed(found.first))


def _endless(match: Match, tally: Tally, share: str) -> Finding:
    found, limit = tally.breakdowns["turn-limit"], match.rules.turn_limit
    seed = match.seed(found.first)
    if not match.is_usual:
        # Aimless bots may well never finish a sound game.
        message = f"With {match.lineup} bots, play outlasted {limit:,} turns in {share}."
        return Finding("note", "aimless-bots", message, "The game's own bots decide.", seed)
    if match.is_stand_off(found.first):
        usual = wilson(found.games / tally.games, tally.games).low > STAND_OFFS
        message = (
            f"Play can reach a stand-off: it outlasted {limit:,} turns in {share}. "
            "The game to replay would end if all but one player stopped trying."
        )
        hint = "Make time press: add `rounds`, or something that runs out."
        return Finding("error" if usual else "warning", "stand-off", message, hint, seed)
    where = _circling(match, found.first)
    if found.games == tally.games:
        message = f"The finish seems out of reach: play outlasted {limit:,} turns in {share}."
        hint = "Check that there is a way to the finish, and that a player can take it."
        return Finding("error", "unreachable-finish", message + where, hint, seed)
    message = f"Play gets into a loop with no way out: it outlasted {limit:,} turns in {share}."
    hint = "Give the loop an exit. If games are meant to be this long, raise the turn limit."
    return Finding("error", "endless-loop", message + where, hint, seed)


def _circling(match: Match, number: int) -> str:
    """Where the second half of an endless game was spent."""
    counts = [count for count in match.checklist.counts if count.of == "spaces"]
    if not counts:
        fault = match.engine.play(number).fault if match.engine else None
        return f" In the game to replay, {fault.cause}." if fault else ""
    with match.sitting() as play:
        noted = play(number).noted
    busiest = max(counts, key=lambda count: len(noted[count.event]))
    visits = noted[busiest.event]
    late = set(visits[len(visits) // 2 :])
    spaces = [space for space in busiest.among if space in late]
    return f" In the game to replay, it keeps to {_some('space', spaces)}." if spaces else ""


def never_seen(match: Match, tally: Tally, baseline: Tally | None, first: int) -> Iterator[Finding]:
    """What the random bots came upon is there to be found, even if better bots avoid it."""
    for count in match.checklist.counts:
        seen = tally.games_with[count.event]
        by_chance = baseline.games_with[count.event] if baseline else Counter()
        missed = [item for item in count.among if not seen[item] and not by_chance[item]]
        if missed and count.every:
            typical = median([seen[item] for item in count.among if seen[item]] or [tally.games])
            yield _never(count, missed, tally.games, typical, match.seed(first))


def unused_rules(
    match: Match, tally: Tally, baseline: Tally | None, first: int
) -> Iterator[Finding | Unchecked]:
    """Of compiled rules: steps that never ran, and cards that were never played."""
    tallies = [tally, *[baseline] * bool(baseline)]
    games = sum(one.games for one in tallies if one)
    for flaw in match.engine.flaws([one for one in tallies if one]) if match.engine else ():
        if games < MANY_GAMES or (baseline is None and match.lineup != "random"):
            reason = f"it takes {MANY_GAMES} games, some of them by random bots, to tell"
            yield Unchecked("unused rules", reason)
            return
        message = f"{flaw.message} That held in all {games:,} games."
        yield Finding("warning", flaw.kind, message, flaw.hint, match.seed(first))


def _never(count: Count, missed: list[Hashable], games: int, typical: float, seed: str) -> Finding:
    spaces = count.of == "spaces"
    what = f"No game {'reached' if spaces else 'had'} {_some(count.of[:-1], missed)}"
    bound = figure(wilson(0, games).high, True)
    message = (
        f"{what} ({quoted(count.event)}). After {games:,} games, the chance for "
        f"{'each' if len(missed) > 1 else 'it'} is under {bound} a game."
    )
    if typical < TYPICAL_SIGHTINGS:
        return Finding("note", "too-few-games", message, "Play more games to tell.", seed)
    if spaces:
        hint = "That is rare or impossible: check that a move can lead there."
        return Finding("warning", "space-never-reached", message, hint, seed)
    hint = "That is rare or impossible: check that the rules bring it into play."
    return Finding("warning", "card-never-drawn", message, hint, seed)


def _some(noun: str, items: Sequence[Hashable]) -> str:
    names = [printable(str(item), 40) for item in items[:_NAMES_SHOWN]]
    if len(items) > len(names):
        names.append(f"{len(items) - len(names):,} more")
    return f"{noun}{'s' * (len(items) > 1)} {listed(names)}"


def long_waits(match: Match, metrics: dict[str, Metric]) -> Iterator[Finding | Unchecked]:
    if (waits := metrics.get("longest_wait")) is None:
        if match.players > 1:
            yield Unchecked(
                "turns and waits", "the rules do not say whose turn it is, with turn_of"
            )
        return
    patience = match.checklist.patience
    long = sum(games for wait, games in waits.histogram.items() if wait > patience) / waits.n
    if binomial_tail(round(long * waits.games), waits.games, LONG_WAITS) < _CLEARLY:
        message = (
            f"A player sits out more than {patience} turns in a row in "
            f"{wilson(long, waits.games).show(True)} of games. In the game to replay, one waits "
            f"{waits.highest[0]:,.0f}."
        )
        hint = "Bring players back in sooner, or give them something to do."
        yield Finding("warning", "long-wait", message, hint, match.seed(waits.highest[1]))
    elif waits.games < FEW_GAMES:
        yield Unchecked("waits", f"it takes {FEW_GAMES} games to rule out long ones")


def _named(choice: IdleChoice) -> str:
    """A question of compiled rules comes quoted, with its line."""
    return choice.question if choice.question.startswith('"') else quoted(choice.question)


def idle(match: Match, choices: Sequence[IdleChoice]) -> Iterator[Finding | Unchecked]:
    if rare := [_named(choice) for choice in choices if choice.trials < LEAST_TRIALS]:
        reason = f"{listed(rare)} came up too seldom in the games that were played again"
        yield Unchecked("choices", reason)
    for choice in choices:
        if choice.trials < LEAST_TRIALS:
            continue
        bound = figure(wilson(0, choice.trials).high, True)
        message = (
            f"The choice {_named(choice)} seems not to matter: in {choice.trials} games "
            f"played again with another answer, the result was the same. One answer changes "
            f"under {bound} of games."
        )
        hint = "Make its options differ, or take the choice out."
        yield Finding("warning", "idle-choice", message, hint, match.seed(choice.first))


def missed_aims(
    match: Match, aims: Sequence[Target], metrics: dict[str, Metric], first: int
) -> Iterator[Finding | Unchecked]:
    met = [aim.metric for aim in aims if aim.status == "met"]
    if thin := [name for name in met if name in metrics and metrics[name].games < FEW_GAMES]:
        yield Unchecked("aims", f"under {FEW_GAMES} games measured {_some('metric', thin)}")
    for aim in aims:
        if aim.estimate is None:
            message = f"There is an aim for {quoted(aim.metric)}, which no game measured."
            hint = did_you_mean(aim.metric, (split_name(name)[0] for name in metrics))
            yield Finding("warning", "aim-unmeasured", message, hint, match.seed(first))
        elif aim.status != "met":
            seed = match.seed(aim.example)
            told = f"{aim.subject} is {aim.estimate.show(aim.share)}, and should be {aim.wanted}."
            if aim.status == "missed":
                hint = "Try other values with --set, or other seeds with --search."
                yield Finding("warning", "aim-missed", f"An aim is missed: {told}", hint, seed)
            else:
                hint = "Play more games to tell."
                yield Finding("note", "aim-unclear", f"An aim may be missed: {told}", hint, seed)


def disagreements(match: Match, exact: Sequence[Target]) -> Iterator[Finding | Unchecked]:
    if thin := [value.metric for value in exact if value.status in ("unclear", "unmeasured")]:
        yield Unchecked("exact answers", f"too few games measured {_some('metric', thin)}")
    for value in exact:
        if value.status == "missed" and value.estimate:
            message = (
                f"The simulation disagrees with an exact answer: {value.metric} is "
                f"{value.estimate.show(value.share)}, and should be {value.wanted}."
            )
            hint = "The rules, the bots or the exact answer has a mistake."
            yield Finding("warning", "disagrees", message, hint, match.seed(value.example))
