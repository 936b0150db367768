"""Takes an edition; returns a hero's chance of Life from each position, for the heuristic bot.

It solves a simpler game: one hero and their trickster, no events, and a steady risk of Death.
Only armour wins, so a slow road past Jesters is a good one, and a Trick is often a kindness.
"""

from collections.abc import Callable
from functools import cache, partial

from ludopress.games.tomorrowz_end.data import SQUARES, START, TomorrowzEdition
from ludopress.games.tomorrowz_end.play.state import KINGS_DIAL, Route, routes
from ludopress.games.tomorrowz_end.spec import PIECES, TomorrowzSpec
from ludopress.kit import per_edition

_MOST_SWEEPS, _SETTLED = 60, 1e-4
_HASTE = 0.9998
"""What a turn's delay leaves of a prospect. It makes a hero with nothing to gain go home."""
_RIVALS_DRAWING = 0.5
"""The share of the other heroes who draw a Death card in a round: the rest are in rooms, or out."""


class Prospects:
    def __init__(self, spec: TomorrowzSpec, paths: tuple[Route, ...], heroes: int) -> None:
        self._spec, self._paths = spec, paths
        # Death has a chance with your card, with each of theirs, and when you walk into him.
        self._danger = 1 - (1 - 1 / SQUARES) ** (2 + _RIVALS_DRAWING * (heroes - 1))
        self._judged = [spec.judgement.chance_with(pieces) for pieces in range(PIECES + 1)]
        self._start = list(self._judged)
        self._landed: dict[tuple[int, int, int], float] = {}
        for pieces in range(PIECES, -1, -1):
            for _ in range(_MOST_SWEEPS):
                if self._sweep(pieces) < _SETTLED:
                    break

    def start(self, pieces: int) -> float:
        return self._start[pieces]

    def taken(self, pieces: int) -> float:
        return self._start[pieces] if self._spec.gentle_death else self._judged[pieces]

    def landed(self, square: int, trickster: int, pieces: int) -> float:
        """For a hero who has done with their square, and is about to spin the Trickster dial."""
        return self._landed.get((square, trickster, pieces), self._judged[pieces])

    def landing(self, route: Route, square: int, trickster: int, pieces: int) -> float:
        if square == route.end:
            return self._judged[pieces]
        if square == trickster:
            return (self._start[pieces] + self.landed(square, START, pieces)) / 2
        unchanged = self.landed(square, trickster, pieces)
        if square not in route.jesters:
            return unchanged
        # The key is as likely to be the first new piece rolled as the second, or the last.
        more = (self.landed(square, trickster, after) for after in range(pieces + 1, PIECES + 1))
        return (pieces * unchanged + sum(more)) / PIECES

    def _sweep(self, pieces: int) -> float:
        """Works back from the ends to the start. Returns how far the start's worth moved."""
        for route in self._paths:
            for square in sorted({s for s, _ in route.moves} - {START, route.end}, reverse=True):
                self._update(route, square, pieces)
        before = self._start[pieces]
        best = (
            max(self.landing(r, r.moves[START, word], START, pieces) for r in self._paths)
            for word in KINGS_DIAL
        )
        self._start[pieces] = _HASTE * sum(best) / 2
        return abs(self._start[pieces] - before)

    def _update(self, route: Route, square: int, pieces: int) -> None:
        haunts, dial = route.haunts, self._spec.trickster_dial
        ahead = [route.moves[square, word] for word in KINGS_DIAL]
        # What the rest of the game is worth, by where the trickster stands after his move.
        rest = [
            self._danger * self.taken(pieces)
            + (1 - self._danger)
            * _HASTE
            * sum(self.landing(route, s, t, pieces) for s in ahead)
            / 2
            for t in haunts
        ]
        if square in haunts:
            rest[haunts.index(square)] = (self._start[pieces] + rest[0]) / 2
        rest += rest[-1:] * dial
        for index, haunt in enumerate(haunts):
            self._landed[square, haunt, pieces] = sum(rest[index + 1 : index + 1 + dial]) / dial


@per_edition
def prospects(edition: TomorrowzEdition) -> Callable[[int], Prospects]:
    """By the number of heroes in play. Each is solved when it is first wanted."""
    return cache(partial(Prospects, edition.spec, routes(edition)))
