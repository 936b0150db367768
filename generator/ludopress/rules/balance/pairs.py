"""Finds cards that are much stronger together: suspects from a survey, then games of their own."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from ludopress.rules.balance.lab import Lab, Player, Trial
from ludopress.rules.balance.worth import LEAST_GAP, Survey
from ludopress.rules.runtime.codes import MOST_SWAPS
from ludopress.simulation.statistics import Z95, Estimate, z_for

SUSPECTS = 3
_RISK = 0.01
_FEW = 30


def strong_pairs(
    lab: Lab, player: Player, found: Survey, games: int
) -> Iterator[tuple[int, int, Estimate]]:
    game, pool, pairs = found.game, found.pool, _suspects(found)
    lots = [(*pool.faces, *pair * len(pool.faces)) for pair in pairs]
    trials = [
        Trial(game, games // SUSPECTS, player, swapping=pool.swapping(own, often=3)) for own in lots
    ]
    for pair, own, results in zip(pairs, lots, lab.run(trials), strict=True):
        if bonus := _bonus(Survey(game, pool, own, results), *pair):
            yield *pair, bonus


def _suspects(found: Survey) -> list[tuple[int, int]]:
    """Those whose holders won the most beyond what each card alone accounts for."""
    faces, (means, _) = found.faces, found.means
    size, alone = len(means), np.where(faces >= 0, means[faces], 0).sum(axis=2)
    rest = found.wins - found.wins.mean(axis=0) - alone
    totals, counts = np.zeros(size * size), np.zeros(size * size)
    for one, other in combinations(range(MOST_SWAPS), 2):
        both = np.sort(faces[:, :, [one, other]])
        low, high = both[..., 0], both[..., 1]
        held = np.isin(both, found.pool.faces).all(axis=2) & (low < high)
        keys = (low * size + high)[held]
        if held.any():
            totals += np.bincount(keys, rest[held] - rest[held].mean(), size * size)
            counts += np.bincount(keys, minlength=size * size)
    signs = np.where(counts >= _FEW, totals / np.sqrt(counts + 1), 0)
    best = np.argsort(-signs, kind="stable")[:SUSPECTS]
    return [divmod(int(key), size) for key in best if signs[key] > 0]


def _bonus(found: Survey, one: int, other: int) -> Estimate | None:
    """By each player's first two swaps. It must show in the odds too: two good cards always seem to
    help each other where most players lose."""
    first = found.faces[:, :, :2]
    ones, others = (first == one).sum(axis=2), (first == other).sum(axis=2)
    two = (first >= 0).all(axis=2)
    cells = [found.wins[two & (ones == a) & (others == b)] for a in (0, 1) for b in (0, 1)]
    if min(map(len, cells)) < _FEW:
        return None
    means = np.array([cell.mean() for cell in cells]).clip(0.001, 0.999)
    errors = np.array([cell.std() / len(cell) ** 0.5 for cell in cells])
    signs, z = np.array([1, -1, -1, 1]), z_for(2 * _RISK, SUSPECTS)
    bonus, error = float((signs * means).sum()), float(np.sqrt((errors**2).sum()))
    odds = (signs * np.log(means / (1 - means))).sum()
    odds_error = np.sqrt(((errors / (means * (1 - means))) ** 2).sum())
    if bonus < max(LEAST_GAP, z * error) or odds < z * odds_error:
        return None
    return Estimate(bonus, bonus - Z95 * error, bonus + Z95 * error)
