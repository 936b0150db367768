"""Takes a game; has bots play one edition, compare several or seek a seed; returns the result."""

import json
import math
import os
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count, islice, product
from pathlib import Path
from typing import Any, Self

from pydantic import Field, model_validator

from ludopress.app.load import LOADER
from ludopress.base.problems import InputError, Problem, Problems, counted, quoted, reporting
from ludopress.base.workers import MAX_JOBS, Workers, workers_for
from ludopress.declarative.model import Deck, decks_as_listed
from ludopress.game.loading import Source, refuse_changes
from ludopress.game.spec import Opened
from ludopress.generators.edition import Edition
from ludopress.generators.streams import Stream
from ludopress.printing.documents.output import Output, game_folder
from ludopress.reports import text
from ludopress.simulation import playtest as engine
from ludopress.simulation.comparison import Comparison, Variant, compared, search_seeds
from ludopress.simulation.engine import Progress
from ludopress.simulation.log import replay
from ludopress.simulation.match import Match, find_game, new_match
from ludopress.simulation.rules import Rules
from ludopress.spec.models import flag_of
from ludopress.spec.options import Jobs, LoadOptions, Scheduler, options_for

GAMES = 1000
HAND = 5
SEARCH_BOT_GAMES = 20
MAX_GAMES = 100_000_000
MAX_VARIANTS = 24
REPORT = "playtest/report.html"


class PlaytestOptions(LoadOptions):
    set: dict[str, Any] = Field(
        default_factory=dict,
        description="Change one value of the spec. Several, with commas, are compared: "
        "board.spaces=30,40,50.",
    )
    games: int | None = Field(
        None,
        ge=1,
        le=MAX_GAMES,
        description=f"How many to play. Default {GAMES:,}, or {SEARCH_BOT_GAMES} with search bots.",
    )
    players: int | None = Field(
        None,
        ge=1,
        description="Play only with this many. Unless given, the verdict covers every count, and "
        "the figures are for the nearest to four.",
    )
    bots: str | None = Field(
        None,
        description="Who plays: random, search or one of the game's own. Give one name, or one for "
        "each seat with commas. Default the game's own.",
    )
    jobs: Jobs = None
    scheduler: Scheduler = None
    replay: str | None = Field(None, description="Show one game, by the seed in a finding.")
    search: bool = Field(False, description="Try seeds until an edition meets the spec's aims.")
    tries: int = Field(20, ge=1, le=10_000, description="The most seeds that `--search` tries.")
    hand: int | None = Field(
        None,
        ge=1,
        le=200,
        description=f"The cards in a hand, for the odds of decks. Default {HAND}. In a game with "
        "rules, it asks for those odds in place of bots' games.",
    )
    samples: int = Field(5, ge=0, le=100, description="How many sample hands each deck deals.")

    @model_validator(mode="after")
    def _one_task(self) -> Self:
        if self.replay is not None and self.search:
            hint = "in place of --search, give the seed that it found with --seed"
            raise InputError("--replay shows a game of one edition", hint)
        return self


@dataclass(frozen=True, kw_only=True)
class Playtested:
    ok: bool
    """Every edition is playable; a search found a seed; a replayed game ended."""
    text: str
    """What ``ludopress playtest`` prints."""
    problems: tuple[Problem, ...]
    """Warnings about the spec."""
    _edition: Edition[Any, Any] = field(repr=False)
    _json: dict[str, Any] = field(repr=False)
    _html: Callable[[], bytes] | None = field(repr=False)

    def as_json(self) -> dict[str, Any]:
        """What ``ludopress playtest --json`` prints."""
        return self._json

    def html(self) -> bytes | None:
        """The report, as one file. A replay has none."""
        return self._html() if self._html else None


def playtest(source: Source, **options: Any) -> Playtested:
    """The options are the flags of ``ludopress playtest``, but for ``out`` and ``json``."""
    return playtest_with(source, options_for(PlaytestOptions, {"jobs": 1} | options))


def playtest_with(
    source: Source, options: PlaytestOptions, progress: Progress | None = None
) -> Playtested:
    values = {key: _alternatives(value) for key, value in options.set.items()}
    editions = math.prod(map(len, values.values()))
    if editions > MAX_VARIANTS:
        message = f"--set asks for {editions:,} editions, and {MAX_VARIANTS} can be compared"
        raise InputError(message, "give fewer values")
    if editions > 1 and (options.search or options.replay is not None):
        flag = "--search" if options.search else "--replay"
        raise InputError(f"{flag} needs one value for each --set", "keep the one that you want")
    variants = [dict(zip(values, chosen, strict=True)) for chosen in product(*values.values())]

    with workers_for(MAX_JOBS, jobs=options.jobs, scheduler=options.scheduler) as workers:
        job = _Job(source, options.model_copy(update={"set": variants[0]}), workers, progress)
        if editions > 1:
            return job.compare(variants, [key for key in values if len(values[key]) > 1])
        if options.replay is not None:
            return job.replay(options.replay)
        return job.search() if options.search else job.single()


def write_report(result: Playtested, out: str | None) -> Path | None:
    """In a folder of its own: beside a build, it would take the kit for outdated, and remove it."""
    if not (report := result.html()):
        return None
    edition = result._edition
    path = game_folder(out, edition.game) / REPORT
    with Output(path.parent, game=edition.game, edition=edition.hash) as output:
        output.write(path.name, report, role="report")
    return path


def _alternatives(value: object) -> list[Any]:
    """Commas part them, unless inside brackets or after a backslash."""
    if not isinstance(value, str):
        return [value]
    parts, depth = [""], 0
    for piece in re.split(r"(\\,|[][{},])", value):
        depth += (piece in ("[", "{")) - (piece in ("]", "}"))
        if piece == "," and depth <= 0:
            parts.append("")
        else:
            parts[-1] += "," if piece == "\\," else piece
    return list(dict.fromkeys(map(str.strip, parts))) if len(parts) > 1 else parts


@dataclass(frozen=True)
class _Job:
    source: Source
    options: PlaytestOptions
    workers: Workers
    progress: Progress | None
    problems: Problems = field(default_factory=Problems)

    def single(self) -> Playtested:
        opened = self._open()
        decks = [deck for deck in decks_as_listed(opened.edition) if any(deck.copies)]
        if self.options.hand or (decks and opened.game.rules is None):
            return self._census(opened, decks)
        result = self._judged(self._play(self._match(opened)))
        report = partial(_report, opened, result)
        told = text.playtest_text(result)
        return self._done(opened, result.verdict == "playable", told, result.as_json(), report)

    def _census(self, opened: Opened, decks: list[Deck]) -> Playtested:
        from ludopress.declarative.census import census
        from ludopress.declarative.census_report import census_html, census_text

        edition, options = opened.edition, self.options
        if not decks:
            raise InputError("--hand is for your own card lists", "leave it out")
        if options.hand and options.hand > (most := max(sum(deck.copies) for deck in decks)):
            message = f"a hand of {options.hand} cannot be dealt from {counted(most, 'card')}"
            raise InputError(message, "give a smaller --hand")
        for flag in ("games", "players", "bots"):
            if getattr(options, flag) is not None:
                self.problems.warn(f"--{flag} does nothing here, as no bots play", "leave it out")
        stream = Stream(edition.spec.seed).fork("hands")
        found = [census(deck, options.hand or HAND, options.samples, stream) for deck in decks]
        fields = {"game": edition.game, "edition": edition.hash, "seed": edition.spec.seed}
        unplayed = {"players": None, "games": 0, "unfinished": 0, "verdict": "not played"}
        counts = {"findings": [], "metrics": {}, "decks": [deck.as_json() for deck in found]}
        told, report = census_text(edition, found), partial(census_html, edition, found)
        return self._done(opened, True, told, fields | unplayed | counts, report)

    def replay(self, seed: str) -> Playtested:
        opened = self._open()
        log = replay(*find_game(_rules(opened), opened.edition, seed))
        record = {"game": opened.edition.game, "edition": opened.edition.hash, "replay": log.seed}
        fields = record | {"finished": log.finished, "log": list(log.lines)}
        return self._done(opened, log.finished, str(log), fields, None)

    def compare(self, variants: list[dict[str, Any]], varied: list[str]) -> Playtested:
        # All are opened first, so that a mistake in the last value does not waste the wait.
        opened = [self._open(set=settings) for settings in variants]
        matches = list(map(self._match, opened))
        played = []
        for settings, match in zip(variants, matches, strict=True):
            result = self._judged(self._play(match, thorough=False), set=settings)
            played.append(Variant({key: settings[key] for key in varied}, result))
        comparison = compared(played)
        ok, told = comparison.verdict == "playable", text.comparison_text(comparison)
        report = partial(_comparison_report, comparison)
        return self._done(opened[0], ok, told, comparison.as_json(), report)

    def search(self) -> Playtested:
        opened = self._open()
        refuse_changes(opened.spec is None)
        match = self._match(opened)
        aims = opened.edition.spec.aims.values()
        if not any(aim.holds_for(match.players) for aim in aims):
            message = f"the spec has no aims for {counted(match.players, 'player')} to search for"
            raise InputError(message, "add some, like aims: {turns: {min: 40, max: 80}}")

        def judged(result: engine.Playtest) -> engine.Playtest:
            return self._judged(result, seed=result.match.edition.spec.seed)

        search = search_seeds(
            self._candidates(match),
            screen=partial(self._play, thorough=False),
            confirm=lambda match: judged(self._play(match, afresh=True)),
            judge=judged,
        )
        ok, report = search.found is not None, partial(_report, opened, search.playtest)
        opened = opened._replace(edition=search.playtest.match.edition)
        return self._done(opened, ok, text.search_text(search), search.as_json(), report)

    def _candidates(self, first: Match) -> Iterator[Match]:
        yield first
        others = (seed for seed in map(str, count(1)) if seed != first.edition.spec.seed)
        for seed in islice(others, self.options.tries - 1):
            # The spec is sound, so this is only a seed for which its constraints cannot be met.
            with suppress(InputError):
                with reporting() as problems:
                    opened = LOADER.open(self.source, self._with(seed=seed), problems)
                yield self._match(opened)

    def _with(self, **changes: Any) -> PlaytestOptions:
        return self.options.model_copy(update=changes)

    def _open(self, **changes: Any) -> Opened:
        with reporting(self.problems):
            return LOADER.open(self.source, self._with(**changes), self.problems)

    def _match(self, opened: Opened) -> Match:
        bots = [name.strip() for name in self.options.bots.split(",")] if self.options.bots else []
        return new_match(_rules(opened), opened.edition, self.options.players, bots)

    def _play(
        self, match: Match, *, thorough: bool = True, afresh: bool = False
    ) -> engine.Playtest:
        games = self.options.games or (SEARCH_BOT_GAMES if match.searches else GAMES)
        numbers = range(games, 2 * games) if afresh else range(games)
        return engine.playtest(
            match, numbers, thorough=thorough, workers=self.workers, progress=self.progress
        )

    def _judged(self, result: engine.Playtest, **changes: Any) -> engine.Playtest:
        """At every player count that was not ruled out. ``changes`` made its edition."""
        match, players = result.match, self.options.players
        counts = (players,) if players else match.rules.player_counts(match.edition)
        result = engine.at_counts(result, counts, workers=self.workers, progress=self.progress)
        return replace(result, command=tuple(command_for(self.source, self._with(**changes))))

    def _done(
        self,
        opened: Opened,
        ok: bool,
        told: str,
        fields: Mapping[str, Any],
        report: Callable[[], bytes] | None,
    ) -> Playtested:
        return Playtested(
            ok=ok,
            text=told,
            problems=tuple(self.problems),
            _edition=opened.edition,
            _json=dict(fields),
            _html=report,
        )


def command_for(source: Source, options: LoadOptions) -> Iterator[str]:
    """The words of a playtest that opens just this edition; or none, if it has no path or name."""
    if not isinstance(source, str | os.PathLike):
        return
    yield from ("ludopress", "playtest", os.fspath(source))
    for key, about in LoadOptions.model_fields.items():
        flag, value = flag_of(key, about), getattr(options, key)
        if value == about.get_default(call_default_factory=True):
            continue
        if value is True:
            yield flag
            continue
        if isinstance(value, dict):
            value = [f"{name}={_as_one(given)}" for name, given in value.items()]
        elif key == "size":
            value = "{:g}x{:g}mm".format(*value)
        for word in value if isinstance(value, list | tuple) else [value]:
            yield from (flag, str(word))


def _as_one(value: object) -> str:
    """A value as ``--set`` takes it, with no comma that would ask for a comparison."""
    written = value if isinstance(value, str) else json.dumps(value, default=str)
    return written if _alternatives(written) == [written] else written.replace(",", "\\,")


def _rules(opened: Opened) -> Rules[Any]:
    if opened.game.rules is None:
        message = f"{quoted(opened.edition.title)} has no rules for bots to play"
        raise InputError(
            message, "for the odds of its decks, leave out --search, --replay and lists in --set"
        )
    return opened.game.rules


def _report(opened: Opened, result: engine.Playtest) -> bytes:
    from ludopress.reports.html import playtest_html

    board_map = opened.game.board_map
    return playtest_html(result, board_map(result.match.edition) if board_map else None)


def _comparison_report(comparison: Comparison) -> bytes:
    from ludopress.reports.html import comparison_html

    return comparison_html(comparison)
