"""The heuristic bot, `pilgrim`: takes a decision; returns the option most likely to bring Life."""

from typing import Any

from ludopress.games.tomorrowz_end.data import SIDES, START
from ludopress.games.tomorrowz_end.play.prospects import prospects
from ludopress.games.tomorrowz_end.play.state import Race, Route
from ludopress.games.tomorrowz_end.spec import PIECES
from ludopress.kit import Decision

CARD_WORTH = 0.02
"""A kept card is spent only for a gain of this much, as a better moment may come."""


def pilgrim(decision: Decision) -> Any:
    worths = list(map(_Outlook(decision).worth, decision.options))
    best = max(worths)
    return decision.rng.choice(
        [option for option, worth in zip(decision.options, worths, strict=True) if worth == best]
    )


class _Outlook:
    """The game as one hero weighs it."""

    def __init__(self, decision: Decision) -> None:
        self.race: Race = decision.view
        self.question, self.facts = decision.question, decision.facts
        self.hero = self.race.heroes[decision.player]
        self.pieces = len(self.hero.armour)
        self.odds = prospects(decision.edition)(sum(hero.playing for hero in self.race.heroes))

    def worth(self, option: Any) -> float:
        race, hero = self.race, self.hero
        match self.question:
            case "path":
                return self._move(race.routes[SIDES.index(option)], self.facts["word"])
            case "turn the dial":
                open_to = race.routes if hero.square == START else (hero.route,)
                cost = 0.0 if option == self.facts["spun"] else CARD_WORTH
                return max(self._move(route, option) for route in open_to) - cost
            case "call the coin":
                trick = self.odds.start(self.pieces)
                truth = self.odds.landed(hero.square, START, self.pieces)
                called = {"Trick": trick - CARD_WORTH / 2, "Truth": truth - CARD_WORTH / 2}
                return called.get(option, (trick + truth) / 2)
            case "piece":
                # The key will come anyway, and every roll until then may bring another piece.
                return not (hero.lair and hero.lair.piece == option)
            case "hatch":
                return self.odds.landed(option, hero.trickster, min(self.pieces + 1, PIECES))
            case "gift":
                # Heroes in rooms draw no Death cards, so give to one who is out already.
                return race.heroes[option].lair is None
            case _:
                # Each hero whom Death takes is one fewer to draw his cards.
                victims = sum(h.in_the_open and h.square == option for h in race.heroes)
                return -1 if option == hero.square else victims

    def _move(self, route: Route, word: str) -> float:
        square = route.moves[self.hero.square, word]
        if square == self.race.death and not self.race.card_with(self.hero, "ward"):
            return self.odds.taken(self.pieces)
        return self.odds.landing(route, square, self.hero.trickster, self.pieces)
