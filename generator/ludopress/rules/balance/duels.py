"""One side against the rest: a bot against another, a player barred from a card, a strategy."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import permutations

import numpy as np

from ludopress.rules.balance.arrivals import Pool
from ludopress.rules.balance.lab import ROLLOUTS, Lab, Lesson, Numbers, Player, Results, Trial
from ludopress.rules.balance.policies import barred, rows_of
from ludopress.rules.playing.engine import Playable
from ludopress.simulation.balance import FREE_PLAY, Duel, Strategies
from ludopress.simulation.statistics import Z95, Estimate, student, wilson

_MOST_STRATEGIES = 4
_IDLE = ("stop", "pass", "nothing")
"""To beat a player who never does anything is no strategy."""
_LEAST_SEARCHES = 12
_CLEARLY, _NEARLY = 1.15, 0.92
"""Of a fair share of the wins."""


def mean_of(samples: Numbers) -> Estimate:
    mean, count = float(samples.mean()), len(samples)
    if count < 2:
        return Estimate(mean, -np.inf, np.inf)
    reach = student(Z95, count - 1) * float(samples.std(ddof=1)) / count**0.5
    return Estimate(mean, mean - reach, mean + reach)


def _duel(player: str, rivals: str, results: Results) -> Duel:
    return Duel(player, rivals, wilson(float(results.own_wins.mean()), len(results)), len(results))


def barred_edges(
    lab: Lab, game: Playable, free: Player, pool: Pool, games: int
) -> dict[int, Estimate]:
    """What a player loses who may not choose a card. Those who lose most learn to do without it,
    and so does a player who is barred from nothing, against whom they are then measured."""
    bars = [barred(game, free.weights, rows_of(game, pool.sites, [face])) for face in pool.faces]

    def losses(bots: Sequence[bytes], each: int) -> list[Estimate]:
        trials = [Trial(game, each, Player(free.bot, weights), free) for weights in bots]
        control, *others = lab.run(trials, paired=True)
        return [mean_of(control.own_wins - other.own_wins) for other in others]

    edges = losses([free.weights, *bars], games * 3 // 5 // (len(bars) + 1))
    worst = sorted(range(len(bars)), key=lambda place: -edges[place].low)[: len(bars) // 4 + 1]
    if worst := [place for place in worst if edges[place].low > 0.1 / lab.sides]:
        pupils, each = [free.weights, *(bars[p] for p in worst)], games // 5 // (len(worst) + 1)
        taught = lab.teach([Lesson(game, each, w, free.weights) for w in pupils])
        for place, edge in zip(worst, losses(taught, each), strict=True):
            edges[place] = edge
    return dict(zip(pool.faces, edges, strict=True))


def skill(
    lab: Lab, game: Playable, bots: Sequence[Player], games: int, decisions: float
) -> Iterator[Duel]:
    """Each bot against each weaker one. A game that the search bot imagines counts as half."""
    pairs = [(bot, weaker) for place, bot in enumerate(bots) for weaker in bots[:place]]
    cost = 1 + round(ROLLOUTS * decisions / lab.sides / 2)
    searches = games * 9 // 10 // (len(bots) - 1) // cost
    pairs = [pair for pair in pairs if pair[0].bot != "search" or searches >= _LEAST_SEARCHES]
    trials = [
        Trial(game, min(searches, 2000) if bot.bot == "search" else games // 30, bot, rivals)
        for bot, rivals in pairs
    ]
    for (bot, rivals), results in zip(pairs, lab.run(trials), strict=True):
        lab.spend(len(results) * (cost - 1) * (bot.bot == "search"))
        yield _duel(bot.bot, rivals.bot, results)


def strategies(
    lab: Lab, game: Playable, free: Player, bars: dict[str, Numbers], games: int
) -> Strategies:
    """One is dominant if it clearly beats each other, and free play adds next to nothing to it."""
    each = games // 2 // len(bars)
    lessons = [
        Lesson(game, each, barred(game, free.weights, rows), free.weights) for rows in bars.values()
    ]
    taught = lab.teach(lessons)
    players = {name: Player(free.bot, w) for name, w in zip(bars, taught, strict=True)}
    pairs = [*permutations(bars, 2), *((name, FREE_PLAY) for name in bars)]
    trials = [
        Trial(game, games // 2 // len(pairs), players[name], players.get(rivals, free))
        for name, rivals in pairs
    ]
    results = lab.run(trials)
    duels = tuple(_duel(*pair, own) for pair, own in zip(pairs, results, strict=True))
    beaten = {
        duel.player
        for duel in duels
        if (
            duel.wins.value < _NEARLY / lab.sides
            if duel.rivals == FREE_PLAY
            else duel.wins.low < _CLEARLY / lab.sides
        )
    }
    if not (best := next((name for name in bars if name not in beaten), None)):
        return Strategies(duels, None)
    rivals = players[next(name for name in bars if name != best)]
    shown = lab.story(Trial(game, 1, players[best], rivals), lambda one: one.wins[0, 0] == 1)
    return Strategies(duels, best, shown)


def families(game: Playable, pool: Pool, staples: Collection[int]) -> dict[str, Numbers]:
    """For each suit, guild or type: what a player who keeps to it, and the staples, passes over."""
    material, faces = game.code.material, [face for face in pool.faces if face not in staples]
    columns = [facts for name, facts in material.columns.items() if facts.order and name != "name"]
    for facts in columns:
        words = Counter(word for face in faces if (word := facts.cells[face]))
        common = [word for word, count in words.most_common(_MOST_STRATEGIES) if count > 1]
        if len(common) > 1:
            return {
                f"only {material.words[word]} cards": rows_of(
                    game, pool.sites, [f for f in faces if facts.cells[f] not in (word, None, 0)]
                )
                for word in common
            }
    return {}


def habits(game: Playable, offered: Numbers) -> dict[str, Numbers]:
    """For each option of the commonest choice: what a player who always takes it passes over."""
    questions = defaultdict(list)
    for number, site in enumerate(game.code.sites):
        if offered[rows_of(game, [number])].any():
            questions[site.question].append(number)
    choices = [sites for sites in questions.values() if len(sites) > 1]
    sites = max(choices, key=lambda own: int(offered[rows_of(game, own)].sum()), default=[])
    deeds = [site for site in sites if game.code.sites[site].words.casefold() not in _IDLE]
    return {
        f"always “{game.code.sites[site].words}”": rows_of(game, set(sites) - {site})
        for site in deeds[:_MOST_STRATEGIES]
        if len(deeds) > 1
    }
