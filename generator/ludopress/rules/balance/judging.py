"""Takes a game and a budget of games; runs every experiment, and returns the judgement."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from ludopress.rules.balance import duels
from ludopress.rules.balance.arrivals import Pool, Watched, watch
from ludopress.rules.balance.cards import CardJudge, Draft, Outcome
from ludopress.rules.balance.lab import Lab, Lesson, Numbers, Player, Results, Trial
from ludopress.rules.balance.mending import Workshop, index_in_deck
from ludopress.rules.balance.pairs import strong_pairs
from ludopress.rules.balance.worth import prices_of
from ludopress.rules.playing.engine import CompiledEngine
from ludopress.simulation.balance import (
    Duel,
    JudgedCard,
    Judgement,
    Lead,
    Pair,
    Strategies,
    Verdict,
    Way,
)
from ludopress.simulation.findings import Unchecked
from ludopress.simulation.statistics import Estimate, wilson

_SHARES = {"skill": 0.06, "strategies": 0.05, "pairs": 0.07, "bars": 0.14, "cards": 0.66}
"""Of the budget. The rest is for watching play. What is not needed is not spent."""
_SURVEY, _LESSON = 0.075, 0.012
"""Of the share for cards, most of which is kept for mending them."""
_MOST_LESSON = 8000
_WATCHED = 200
_LEAST_A_KIND = 200
_STAPLE = 0.3
"""Of a fair share of the wins: a player who loses this much without a card needs it."""


def judge(lab: Lab, engine: CompiledEngine, workshop: Workshop | None, games: int) -> Judgement:
    return _Judging(lab, engine, workshop, games).judgement()


@dataclass
class _Judging:
    lab: Lab
    engine: CompiledEngine
    workshop: Workshop | None
    games: int
    cards: dict[int, JudgedCard] = field(default_factory=dict)
    pairs: list[Pair] = field(default_factory=list)
    unchecked: list[Unchecked] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.game, self.material = self.engine.game, self.engine.game.code.material
        self.player = Player(self.engine.bots[0], self.engine.weights)
        self.learned = Player("learned", self.engine.weights)
        self.names = ["", *self.material.face_names()]

    def judgement(self) -> Judgement:
        watched = watch(self.engine, count := min(_WATCHED, self.games // 200 + 1))
        self.lab.spend(count)
        lead, plain = self._lead(watched)
        if self.lab.sides == 1 and plain.wins.all():
            self.unchecked.append(Unchecked("cards", "nobody ever loses this game"))
            watched.pools = []
        kinds = sum(len(pool.faces) for pool in watched.pools)
        unmet: Way = "never"
        if self.games < _LEAST_A_KIND * kinds:
            self.unchecked.append(Unchecked("cards", "they are too many for so few --games"))
            watched.pools, unmet = [], "unknown"
        for pool in watched.pools:
            self._judge_pool(pool, watched, self.games * len(pool.faces) / kinds)
        printed = self.material.board.cards if self.material.board else 0
        if printed:
            reason = "they cannot be swapped as cards are; `playtest` counts how each is used"
            self.unchecked.append(Unchecked("the worth of each space", reason))
        for face, about in self.material.faces.items():
            if face not in self.cards and not about.sides and face > printed:
                self.cards[face] = self._card(face, way=unmet, verdict="unclear")
        cards = sorted(self.cards.values(), key=lambda card: -card.edge.value if card.edge else 2)
        skill = tuple(self._skill(watched))
        strategies = self._strategies(watched.pools, plain.offered)
        return Judgement(
            sides=self.lab.sides,
            cards=tuple(cards),
            pairs=tuple(self.pairs),
            skill=skill,
            lead=lead,
            strategies=strategies,
            unchecked=tuple(self.unchecked),
        )

    def _card(self, face: int, **found: object) -> JudgedCard:
        deck, index = self.material.faces[face].deck, index_in_deck(self.game, face)
        return JudgedCard(deck=deck, index=index, name=self.names[face], **found)  # type: ignore[arg-type]

    def _judge_pool(self, pool: Pool, watched: Watched, games: float) -> None:
        own = round(games * _SHARES["cards"])
        lesson = min(round(own * _LESSON), _MOST_LESSON)
        judge = CardJudge(self.lab, pool, self.workshop, round(own * _SURVEY), lesson)
        draft = judge.familiar(self.game, self.player, {})
        outcome = judge.judge(draft, own - lesson)
        edges, weighed = {}, outcome.first.survey
        if not weighed.is_sound:
            reason = "the game seldom ends once a card has been swapped for another"
            self.unchecked.append(Unchecked("cards", reason))
            self.cards |= {f: self._card(f, way=pool.way, verdict="unclear") for f in pool.faces}
            return
        if pool.way == "chosen":
            bars = round(games * _SHARES["bars"])
            edges = duels.barred_edges(self.lab, self.game, draft.player, pool, bars)
        for face in pool.faces:
            self.cards[face] = self._judged(face, pool, outcome, edges.get(face), watched)
        for face in pool.starters:
            edge, worth = weighed.worth(face, pool.faces), weighed.worth(face)
            self.cards[face] = self._card(
                face, way="starting", verdict="staple", edge=edge, worth=worth
            )
        self._pair(draft, outcome, watched, round(games * _SHARES["pairs"]))

    def _judged(
        self, face: int, pool: Pool, outcome: Outcome, barred: Estimate | None, watched: Watched
    ) -> JudgedCard:
        standing, leaning = outcome.first.standings[face], outcome.leanings.get(face)
        verdict: Verdict = "fair" if standing.is_plain else "unclear"
        if leaning == "weak":
            verdict = "weak"
        elif leaning:
            verdict = "unclear" if barred and barred.high < 0 else "strong"
        elif standing.basic or (barred and barred.low > _STAPLE / self.lab.sides):
            verdict = "staple" if standing.is_plain else "unclear"
        costs = pool.prices or sorted({n for site in self.game.code.sites for n in site.prices})
        moved = leaning != outcome.first.leanings.get(face)
        return self._card(
            face,
            way=pool.way,
            verdict=verdict,
            edge=barred or outcome.first.survey.worth(face, pool.faces),
            worth=standing.worth,
            usual=standing.usual,
            misfit=abs(standing.misfit),
            price=int(prices_of(self.game, costs, [face]).sum()) if costs else None,
            priced=standing.priced,
            taken=outcome.first.taken.get(face, watched.share_with(face)),
            idle=standing.idle,
            suggestion=outcome.mends.get(face) if verdict in ("strong", "weak") else None,
            sought=face in outcome.sought,
            after=tuple(self.names[other] for other in outcome.mended_first if moved),
            game=watched.example([face], winning=verdict != "weak") if leaning else None,
        )

    def _pair(self, draft: Draft, outcome: Outcome, watched: Watched, games: int) -> None:
        for one, other, bonus in strong_pairs(self.lab, draft.player, outcome.first.survey, games):
            names = self.names[one], self.names[other]
            self.pairs.append(Pair(names, bonus, watched.example([one, other], winning=True)))

    def _lead(self, watched: Watched) -> tuple[Lead | None, Results]:
        trial = Trial(self.game, self.games // 100, self.player, early_turn=watched.turns // 3 + 1)
        (plain,) = self.lab.run([trial])
        if (plain.wins == plain.wins[:, :1]).all():
            self.lab.sides = 1  # all win or lose together
            plain = replace(plain, sides=1)
        if not (self.game.code.measures and self.lab.sides > 1 and plain.ended.any()):
            self.unchecked.append(
                Unchecked("the lead", "`win` names no score that rivals can be ahead in")
            )
            return None, plain
        led = plain.early_leaders.any(axis=1) & plain.ended
        wins = (plain.wins * plain.early_leaders).sum(axis=1)[led]
        early = wilson(float(wins.mean()), len(wins)) if led.any() else None
        story = self.lab.story(trial, lambda one: bool((one.wins * one.early_leaders).any()))
        return Lead(duels.mean_of(plain.lead_changes[plain.ended]), early, story), plain

    def _skill(self, watched: Watched) -> Iterator[Duel]:
        if not (watched.decisions and self.lab.sides > 1):
            self.unchecked.append(Unchecked("skill", "there is no choice to make, or no rival"))
            return
        if not self.learned.weights:  # a race's own bot has nothing to learn
            lesson = Lesson(self.game, min(self.games // 50, _MOST_LESSON), b"")
            self.learned = Player("learned", *self.lab.teach([lesson]))
        names = dict.fromkeys(("random", self.player.bot, "learned", "search"))
        bots = [Player(name, self.learned.weights) for name in names]
        games = round(self.games * _SHARES["skill"])
        found = list(duels.skill(self.lab, self.game, bots, games, watched.decisions))
        if all(duel.player != "search" for duel in found):
            self.unchecked.append(Unchecked("the search bot", "it is too slow for so few --games"))
        yield from found

    def _strategies(self, pools: Sequence[Pool], offered: Numbers) -> Strategies | None:
        staples = [face for face, card in self.cards.items() if card.verdict == "staple"]
        chosen = (duels.families(self.game, pool, staples) for pool in pools if pool.sites)
        free = self.learned
        if self.player.bot != "learned" and self.game.code.sites:
            offered = self.lab.run([Trial(self.game, self.games // 500, free)])[0].offered
        bars = next(filter(None, chosen), None) or duels.habits(self.game, offered)
        if not bars or self.lab.sides == 1:
            reason = "no families of cards are chosen, and no choice is between two deeds"
            self.unchecked.append(Unchecked("strategies", reason))
            return None
        games = round(self.games * _SHARES["strategies"])
        return duels.strategies(self.lab, self.game, free, bars, games)
