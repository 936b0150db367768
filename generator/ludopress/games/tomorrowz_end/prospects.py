"""Takes an edition; returns the chance of Life from each square, for the heuristic bot.

It solves a simpler game: no events, a trickster who waits on his last square, and a Death card
from a full deck for each hero in play. Only armour wins, so a slow road past Jesters is a good one.
"""

from ludopress.games.tomorrowz_end.board import SQUARES, START, TomorrowzEdition
from ludopress.games.tomorrowz_end.spec import HEROES, PIECES, TomorrowzSpec
from ludopress.games.tomorrowz_end.state import KINGS_DIAL, Route, routes
from ludopress.kit import per_edition

_SWEEPS = 40
_HASTE = 0.9998
"""What a turn's delay leaves of a prospect. It makes a hero with nothing to gain go home."""


class Prospects:
    def __init__(self, spec: TomorrowzSpec, paths: tuple[Route, ...], heroes: int) -> None:
        self._spec, self._paths = spec, paths
        # One chance for each card of the round, and one of walking into him.
        self._danger = 1 - (1 - 1 / SQUARES) ** (heroes + 1)
        self._judged = [spec.judgement.chance_with(pieces) for pieces in range(PIECES + 1)]
        self._standing = [[chance] * (SQUARES + 1) for chance in self._judged]
        for pieces in range(PIECES, -1, -1):
            for _ in range(_SWEEPS):
                self._sweep(pieces)

    def standing(self, square: int, pieces: int) -> float:
        """For a hero who has done with their square, or is on the start."""
        return self._standing[pieces][square]

    def taken(self, pieces: int) -> float:
        return self.standing(START, pieces) if self._spec.gentle_death else self._judged[pieces]

    def landing(self, route: Route, square: int, pieces: int, trickster: int) -> float:
        if square == route.end:
            return self._judged[pieces]
        if square == trickster:
            return (self.standing(START, pieces) + self.standing(square, pieces)) / 2
        if square not in route.jesters or pieces == PIECES:
            return self.standing(square, pieces)
        # The key is as likely to be the first new piece rolled as the second, or the last.
        more = [self.standing(square, after) for after in range(pieces + 1, PIECES + 1)]
        return (pieces * self.standing(square, pieces) + sum(more)) / PIECES

    def _sweep(self, pieces: int) -> None:
        def onward(route: Route, square: int, word: str) -> float:
            return _HASTE * self.landing(route, route.moves[square, word], pieces, route.haunts[-1])

        worth = self._standing[pieces]
        for route in self._paths:
            for square in sorted({square for square, _ in route.moves} - {START}, reverse=True):
                spared = sum(onward(route, square, word) for word in KINGS_DIAL) / 2
                worth[square] = self._danger * self.taken(pieces) + (1 - self._danger) * spared
        best = (max(onward(route, START, word) for route in self._paths) for word in KINGS_DIAL)
        worth[START] = sum(best) / 2


@per_edition
def prospects(edition: TomorrowzEdition) -> dict[int, Prospects]:
    """By the number of heroes in play."""
    counts = range(1, len(HEROES) + 1)
    return {heroes: Prospects(edition.spec, routes(edition), heroes) for heroes in counts}
