"""Opens a game for `balance`, settles its budget, and has editions of it played and judged."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ludopress.app.load import LOADER
from ludopress.app.playtest import command_for
from ludopress.base.problems import InputError, Problems, quoted, reporting
from ludopress.base.workers import Workers
from ludopress.declarative.playing import RACE_RULES, SCRIPT_RULES, playable_of
from ludopress.declarative.tuning.numbers import CardNumbers, Ranges, with_changes
from ludopress.game.drawing import draw
from ludopress.game.loading import Source
from ludopress.game.spec import Opened, Spec
from ludopress.generators.streams import Stream
from ludopress.printing.documents.document import parts_of
from ludopress.printing.layout.scene import Page
from ludopress.rules.balance.judging import judge
from ludopress.rules.balance.lab import Lab
from ludopress.rules.playing.engine import CompiledEngine
from ludopress.rules.playing.teaching import practised_games, weights_of
from ludopress.simulation.balance import Balance, Change, Judgement, flaws_of, has_edge, seat_wins
from ludopress.simulation.engine import Progress
from ludopress.simulation.findings import Unchecked
from ludopress.simulation.match import new_match
from ludopress.simulation.playtest import Playtest, at_counts, playtest
from ludopress.spec.options import LoadOptions
from ludopress.spec.printing import Printing

_BASE, _A_KIND = 150_000, 25_000
"""Games in the usual budget."""
_USUAL_STEPS = 250
"""Turns and decisions in a game. Longer games get a smaller budget."""
_PLAYTEST = 10_000
_TUNING = 4
"""How many usual budgets `--tune` gets."""
_LEAST_PRACTICE = 32


def _best_seat(played: Playtest) -> str:
    seats = seat_wins(played)
    return max(seats, key=lambda seat: seats[seat].value)


class Bench:
    lab: Lab
    budget: int

    def __init__(
        self,
        source: Source,
        options: LoadOptions,
        players: int | None,
        games: int | None,
        problems: Problems,
        *,
        tuning: bool,
    ) -> None:
        self._budgets = _TUNING if tuning else 1
        self._source, self.options, self._games, self.problems = source, options, games, problems
        with reporting(problems):
            self.first = LOADER.open(source, options, problems)
        self._rules, edition = self.first.game.rules, self.first.edition
        if self._rules is not RACE_RULES and self._rules is not SCRIPT_RULES:
            hint = "compare its editions with `ludopress playtest --set`"
            hint = hint if self._rules else "add `rules` to its spec; `ludopress new` has starters"
            raise InputError(f"{quoted(edition.title)} has no rules in YAML to balance", hint)
        self.players = new_match(self._rules, edition, players).players
        self._kinds = len(playable_of(edition).code.material.faces)
        self._learning: dict[str, str] = {}
        if games and self._rules is SCRIPT_RULES and playable_of(edition).code.sites:
            self._fit_practice(games // (4 * self._budgets))

    def _fit_practice(self, most: int) -> None:
        if (practice := self.first.edition.spec.rules.practice) <= most:
            return
        if self.first.spec is None:
            cause = f"the bots of this saved edition learn from up to {practice:,} games"
            raise InputError(cause, f"give --games {4 * practice} or more, or balance its spec")
        self._learning = {"rules.practice": str(max(most, _LEAST_PRACTICE))}
        self.first = self.edition({}, ())

    def edition(self, settings: Mapping[str, Any], changes: Sequence[Change]) -> Opened:
        """With other values in its spec, and other cells in its card lists."""
        with reporting() as problems:
            spec = LOADER.load(self._source, self._with(settings), problems)
            assert isinstance(spec, Spec)
            return LOADER.generate(with_changes(spec, changes), problems)

    def _with(self, settings: Mapping[str, Any]) -> LoadOptions:
        return self.options.model_copy(
            update={"set": {**self.options.set, **self._learning, **settings}}
        )

    def start(self, workers: Workers, progress: Progress | None) -> Playtest:
        """The first playtest, which also tells how long a game is."""
        edition = self.first.edition
        sides = playable_of(edition).code.material.teams or self.players
        self.lab = Lab(self.players, sides, Stream(edition.spec.seed).fork("balance"), workers)
        self._sample = min(_PLAYTEST, (self._games or 10**9) // (30 * self._budgets))
        played = self.played(self.first, progress=progress, settling=True)
        steps = (played.tally.turns + played.tally.decisions) / played.tally.games
        usual = (_BASE + _A_KIND * self._kinds) * min(1.0, _USUAL_STEPS / max(steps, 1))
        self.budget = self._games or self.lab.played + round(usual * self._budgets)
        return replace(played, command=tuple(command_for(self._source, self._with({}))))

    def played(
        self, opened: Opened, *, settling: bool = False, progress: Progress | None = None
    ) -> Playtest:
        """If ``settling``, the games are not those of a search, and a doubt calls for more."""
        assert self._rules
        match, games = new_match(self._rules, opened.edition, self.players), max(self._sample, 1)
        for numbers in (
            (range(games), range(games, 4 * games)) if settling else [range(4 * games, 5 * games)]
        ):
            found = playtest(
                match, numbers, thorough=False, workers=self.lab.workers, progress=progress
            )
            self.lab.spend(found.tally.games)
            if not any(finding.kind.endswith("-unclear") for finding in flaws_of(found)):
                break
        assert isinstance(match.engine, CompiledEngine)
        self.lab.spend(practised_games(match.engine.weights))
        if settling and match.must_learn and has_edge(found):
            found = self._with_second_opinion(found, numbers)
        return at_counts(found, [self.players])

    def _with_second_opinion(self, first: Playtest, numbers: range) -> Playtest:
        """A bot may just have learned one seat better, so another learns from other games."""
        match = replace(first.match)
        assert isinstance(match.engine, CompiledEngine)
        game = match.engine.game
        match.engine.weights = weights_of(game.compiled, f"{game.seed} again", game.practice)
        second = playtest(match, numbers, thorough=False, workers=self.lab.workers)
        self.lab.spend(second.tally.games + practised_games(match.engine.weights))
        agrees = _best_seat(first) == _best_seat(second)
        if agrees and has_edge(second):
            return first
        reason = "one seat did better, but not with bots that learned from other games"
        kept = tuple(finding for finding in first.own_findings if finding.kind != "edge")
        unchecked = (*first.unchecked, Unchecked("a slight edge", reason))
        return replace(first, own_findings=kept, unchecked=unchecked)

    def judged(
        self, opened: Opened, played: Playtest, games: int, ranges: Ranges | None = None
    ) -> Balance:
        """``ranges`` has the only columns for which a change may be suggested."""
        engine, found = played.match.engine, Judgement(sides=self.lab.sides)
        assert isinstance(engine, CompiledEngine)
        if played.verdict == "playable":
            workshop = CardNumbers(opened.spec, opened.edition, ranges) if opened.spec else None
            found = judge(self.lab, engine, workshop, games)
        else:
            found = replace(
                found, unchecked=(Unchecked("cards", "the game must be playable first"),)
            )
        if practice := self._learning.get("rules.practice"):
            reason = f"to keep within --games, the bots learned from at most {int(practice):,}"
            found = replace(
                found, unchecked=(*found.unchecked, Unchecked("practised play", reason))
            )
        return Balance(played, found, self.lab.played)

    @staticmethod
    def pictures(opened: Opened) -> dict[str, list[Page]]:
        """The front of each kind of card, by deck."""
        found: dict[str, list[Page]] = {}
        for part in parts_of(draw(opened, Printing(), Problems())):
            if part.kind == "card":
                found.setdefault(part.name, []).append(Page(part.width, part.height, part.front))
        return found
