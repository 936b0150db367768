"""Judges the cards of one pool: weighs them all, mends the strongest, and weighs them again."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field

import numpy as np

from ludopress.rules.balance.arrivals import Pool, uses_of
from ludopress.rules.balance.lab import Lab, Lesson, Numbers, Player, Trial
from ludopress.rules.balance.mending import MOST_TRIES, Workshop, is_mended, search
from ludopress.rules.balance.policies import card_sites, carried_over, rows_of
from ludopress.rules.balance.worth import Standing, Survey, prices_of, survey
from ludopress.rules.playing.engine import Playable
from ludopress.simulation.balance import Change
from ludopress.simulation.statistics import z_for

_SUSPECT_Z = 2.0
_RISK = 0.01
"""Of a false verdict on any card, in the games that confirm it."""
_MOST_IN_TURN, _MOST_AT_ONCE = 2, 8


@dataclass(frozen=True)
class Draft:
    """The game with some changes, and a bot that knows how to play each of its cards."""

    game: Playable
    player: Player
    changes: dict[int, Change] = field(default_factory=dict)


@dataclass(frozen=True)
class Weighing:
    survey: Survey
    standings: dict[int, Standing]
    taken: dict[int, float]
    leanings: dict[int, str] = field(default_factory=dict)
    """``strong`` or ``weak``, where fresh games bore that out."""


@dataclass
class Outcome:
    first: Weighing
    leanings: dict[int, str]
    """Those that are left when the strongest cards have been mended, and theirs."""
    mends: dict[int, Change] = field(default_factory=dict)
    sought: set[int] = field(default_factory=set)
    mended_first: list[int] = field(default_factory=list)


@dataclass
class CardJudge:
    lab: Lab
    pool: Pool
    workshop: Workshop | None
    unit: int
    """The games of one survey."""
    lesson: int
    """The games in which a bot gets used to a change."""

    def familiar(self, game: Playable, player: Player, changes: dict[int, Change]) -> Draft:
        """A bot that never buys a card would not know what to do with one; nor with none."""
        if player.bot != "learned":
            return Draft(game, player, changes)
        swapping = self.pool.swapping(self.pool.lots)
        games = self.lesson if player.weights else 3 * self.lesson
        lesson = Lesson(game, games, player.weights, swapping=swapping)
        return Draft(game, Player(player.bot, *self.lab.teach([lesson])), changes)

    def weigh(self, draft: Draft, games: int, closely: Collection[int] = ()) -> Weighing:
        game, pool = draft.game, self.pool
        (plain,) = self.lab.run([Trial(game, games // 10, draft.player)])
        sites, taken = pool.sites or card_sites(game), {}
        for face in pool.faces if draft.player.bot == "learned" and sites else ():
            rows = rows_of(game, sites, [face])
            if (offers := plain.offered[rows].sum()) or pool.sites:
                taken[face] = float(plain.taken[rows].sum() / max(offers, 1))
        uses: Numbers = uses_of(game, plain.counts)
        # A card in hand is played in the end, so what tells is how long it is passed over.
        if taken and not (len(uses) and pool.sites):
            uses = np.array([taken.get(f, 1) for f in range(len(game.code.material.faces) + 1)])
        found = survey(self.lab, game, draft.player, pool, games - games // 10, closely)
        return Weighing(found, found.standings(uses), taken)

    def examine(self, draft: Draft) -> Weighing:
        """It takes up to two units of games."""
        first = self.weigh(draft, self.unit)
        suspects = {f: kind for f, s in first.standings.items() if (kind := s.leaning(_SUSPECT_Z))}
        if suspects and first.survey.is_sound:
            fresh, z = self.weigh(draft, self.unit, suspects), z_for(2 * _RISK, len(suspects))
            for face, kind in suspects.items():
                first.standings[face] = fresh.standings[face]
                if fresh.standings[face].leaning(z) == kind:
                    first.leanings[face] = kind
        return first

    def judge(self, draft: Draft, games: int) -> Outcome:
        """Until a strong card is mended, one that feeds it looks strong, and others weak."""
        limit, now = self.lab.played + games, self.examine(draft)
        outcome = Outcome(now, dict(now.leanings))
        while self.workshop and self.lab.played + self._least_mending <= limit:
            left = [face for face in now.leanings if face not in outcome.sought]
            left.sort(key=lambda face: -abs(now.standings[face].misfit))
            strong = [face for face in left if now.leanings[face] == "strong"]
            alone = bool(strong) and len(outcome.mended_first) < _MOST_IN_TURN
            if not (faces := strong[:1] if alone else left[:_MOST_AT_ONCE]):
                break
            outcome.sought.update(faces)
            mends = self._mend(draft, {face: now.standings[face] for face in faces}, limit)
            if not (mends and (mended := self._changed(draft, mends))):
                continue
            after = self.examine(mended)
            held = {face: mend for face, mend in mends.items() if face not in after.leanings}
            outcome.mends |= held
            if alone and held:
                draft, now = mended, after
                outcome.mended_first += held
                kept = {face: outcome.leanings[face] for face in outcome.sought}
                outcome.leanings = after.leanings | kept
        return outcome

    @property
    def _least_mending(self) -> int:
        """One try, and the games that confirm it."""
        return self._one_try + 3 * self.lesson + 2 * self.unit

    @property
    def _one_try(self) -> int:
        return 3 * self.lesson + self.unit // 2

    def _mend(self, draft: Draft, faults: dict[int, Standing], limit: int) -> dict[int, Change]:
        """Each edition tries a change to every one of the cards."""
        assert self.workshop
        searches, mends = {}, dict[int, Change]()
        for face, standing in faults.items():
            prices = prices_of(draft.game, self.pool.prices, [face])[0]
            named = dict(zip(self.pool.prices, prices.tolist(), strict=True))
            searches[face] = search(standing, self.workshop.numbers(face), named)
        standings: dict[int, Standing] = {}
        for _ in range(MOST_TRIES + 1):
            tries = {}
            for face, own in searches.items():
                try:
                    tries[face] = own.send(standings.get(face))
                except StopIteration as end:
                    mends |= {face: end.value} if end.value else {}
            searches = {face: searches[face] for face in tries}
            if not tries or self.lab.played + self._least_mending > limit:
                break
            tried = self._changed(draft, mends | tries)
            standings = self.weigh(tried, self.unit // 2, tries).standings if tried else {}
            mends |= {f: c for f, c in tries.items() if tried and is_mended(standings[f])}
        return mends

    def _changed(self, draft: Draft, changes: dict[int, Change]) -> Draft | None:
        assert self.workshop
        every = draft.changes | changes
        if not (game := self.workshop.remade(list(every.values()))):
            return None
        weights = draft.player.weights
        weights = weights and carried_over(draft.game, weights, game, changes)
        return self.familiar(game, Player(draft.player.bot, weights), every)
