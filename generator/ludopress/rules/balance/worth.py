"""Finds what one copy of each card is worth, and how that stands against its peers.

Now and then, a card that comes to a player is swapped for one drawn by lot, or for nothing. So who
gets which card has nothing to do with who is winning, or with what the bots think of it.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import median

import numpy as np

from ludopress.rules.balance.arrivals import Pool
from ludopress.rules.balance.lab import Lab, Numbers, Player, Results, Trial
from ludopress.rules.balance.prices import PriceLine, price_line
from ludopress.rules.playing.engine import Playable
from ludopress.rules.runtime.codes import MOST_LOTS
from ludopress.simulation.statistics import Z95, Estimate

LEAST_GAP = 0.06
"""A card is never strong for less than this share of wins. Bots that learned from other games
differ by about half as much."""
_SPREADS = 2.5
_SHARE, _LOOSE_SHARE = 0.4, 0.75
"""Of its peers' worth. The second is for where they are few, or all cheaper."""
_ENOUGH_PEERS = 7
_ENDED = 0.8
_COMMON = 2.5
"""A card that is bought is a basic one, if it has this many times the usual copies."""
_SELDOM, _UNPOPULAR = 0.1, 0.3
"""Of the use that a popular card gets. Bots buy anything on a last turn, so none has no use."""


@dataclass(frozen=True)
class Standing:
    worth: Estimate
    usual: float
    """The worth of its peers, at its price."""
    error: float
    """The standard error of the difference."""
    tolerance: float
    use: float
    """Against a popular card's."""
    basic: bool
    priced: bool
    line: PriceLine

    @property
    def idle(self) -> bool:
        return self.use < (_UNPOPULAR if self.misfit < -2 else _SELDOM)

    @property
    def excess(self) -> float:
        return self.worth.value - self.usual

    @property
    def misfit(self) -> float:
        """Beyond 1 or -1, it stands out."""
        return self.excess / self.tolerance

    def leaning(self, z: float) -> str:
        """``strong``, ``weak`` or nothing. A difference must be ``z`` standard errors."""
        if abs(self.excess) <= z * self.error:
            return ""
        if self.excess > 0:
            return "strong" * (self.misfit > 1)
        # What the bots are glad to buy has a use that a copy at a random time does not show.
        far = self.misfit < -1 and not self.priced
        return "weak" * (far or (self.idle and not self.basic))

    @property
    def is_plain(self) -> bool:
        """Whether the games were enough to say that it does not stand out. Mere noise scatters its
        peers too, and so widens the tolerance."""
        return self.error * Z95 < max(self.tolerance / 2, LEAST_GAP)


@dataclass(frozen=True)
class Survey:
    game: Playable
    pool: Pool
    lots: tuple[int, ...]
    results: Results

    @property
    def is_sound(self) -> bool:
        """Some games cannot end with a card too many or too few."""
        return bool(self.results.ended.mean() >= _ENDED)

    @cached_property
    def faces(self) -> Numbers:
        """For each game, seat and swap: the face that was got, 0 for nothing, or -1."""
        found: Numbers = np.array([-1, *self.lots])[self.results.lots]
        return found

    @cached_property
    def wins(self) -> Numbers:
        """For each game and seat."""
        seats = np.arange(self.faces.shape[1]) % self.results.sides
        shares: Numbers = self.results.wins[:, seats]
        return shares

    @cached_property
    def means(self) -> tuple[Numbers, Numbers]:
        """By face, the wins of those who got it, and their error. A game counts as one cluster."""
        size, swapped = len(self.game.code.material.faces) + 1, self.faces >= 0
        games, seats, _ = np.nonzero(swapped)
        faces, wins = self.faces[swapped], (self.wins - self.wins.mean(axis=0))[games, seats]
        counts = np.bincount(faces, minlength=size)
        means = np.bincount(faces, wins, size) / np.maximum(counts, 1)
        clusters, places = np.unique(games * size + faces, return_inverse=True)
        squares = np.bincount(clusters % size, np.bincount(places, wins - means[faces]) ** 2, size)
        return means, np.where(counts >= 30, np.sqrt(squares + 1) / np.maximum(counts, 1), 1.0)

    def worth(self, face: int, over: Sequence[int] = (0,)) -> Estimate:
        """Over nothing, or over the middle of those cards."""
        means, errors = self.means
        value = float(means[face] - np.median(means[list(over)]))
        reach = Z95 * float(np.hypot(errors[face], _middle_error(errors[list(over)])))
        return Estimate(value, max(value - reach, -1.0), min(value + reach, 1.0))

    def standings(self, uses: Numbers) -> dict[int, Standing]:
        """``uses`` is how often each face is bought or played, in any unit; or is empty."""
        material, faces = self.game.code.material, np.array(self.pool.faces)
        (means, errors), prices = (
            self.means,
            prices_of(self.game, self.pool.prices, self.pool.faces),
        )
        worths, priced = means[faces] - means[0], bool(self.pool.prices)
        copies = median(material.faces[face].copies for face in self.pool.faces)
        popular = float(np.quantile(uses[faces], 0.75)) if len(uses) else 0.0
        luck = self.pool.way == "turned up"
        whole, found = price_line(prices, worths), {}
        for place, face in enumerate(self.pool.faces):
            peers = np.arange(len(faces)) != place
            line = whole.refitted(prices[peers], worths[peers])
            usual = float(line.at(prices[place]))
            dearest = priced and prices[place].sum() > prices[peers].sum(axis=1).max()
            share = _LOOSE_SHARE if dearest or peers.sum() < _ENOUGH_PEERS else _SHARE
            if self.pool.way != "chosen" and peers.sum() >= _ENOUGH_PEERS:
                share = 0  # bots make too little sense of a deal that is a card short
            spread = _SPREADS * line.spread(prices[peers], worths[peers], uneven=luck)
            basic = priced and material.faces[face].copies >= _COMMON * copies
            found[face] = Standing(
                self.worth(face),
                usual,
                float(np.hypot(errors[face], _middle_error(errors[faces[peers]]) * (1 + priced))),
                max(spread, share * abs(usual), LEAST_GAP) * (3 if basic else 1),
                use=float(uses[face] / popular) if popular else 1.0,
                basic=basic,
                priced=priced,
                line=line,
            )
        return found


def _middle_error(errors: Numbers) -> float:
    return float(np.median(errors)) * min(1.0, 1.25 / len(errors) ** 0.5)


def prices_of(game: Playable, names: Sequence[str], faces: Sequence[int]) -> Numbers:
    columns = [game.code.material.columns[name].cells for name in names]
    prices = [[cells[face] or 0 for cells in columns] for face in faces]
    return np.array(prices, float).reshape(len(faces), len(columns))


def survey(
    lab: Lab, game: Playable, player: Player, pool: Pool, games: int, closely: Collection[int] = ()
) -> Survey:
    """The cards to be looked at ``closely`` get up to a third of the lots between them."""
    kinds = len(pool.faces)
    extra = min(max(kinds // (2 * len(closely)), 1), 4) if closely else 0
    lots = (*pool.lots, *sorted(closely) * extra)[:MOST_LOTS]
    trial = Trial(game, games, player, swapping=pool.swapping(lots))
    return Survey(game, pool, lots, *lab.run([trial]))
