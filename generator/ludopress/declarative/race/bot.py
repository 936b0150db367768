"""The bot that plays any race in YAML: it takes whatever leaves it the fewest turns to go.

It knows the board and the odds, puts a rough price on counters, and hinders the leader.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ludopress.declarative.parts.model import OwnEdition
from ludopress.declarative.race.model import MOVES, Step
from ludopress.declarative.race.outlook import Costs, Outlook
from ludopress.declarative.race.state import Offer, Play, parts_of
from ludopress.simulation.rules import Decision
from ludopress.simulation.states import per_edition

_SPARE_COUNTER, _WINNING_COUNTER = 0.12, 1.5
"""What one is worth, in turns."""
_RIVALRY = 0.4
"""What a turn that others lose is worth, in one's own."""
_HELP = ("forward", "next", "gain")
_MOST_STEPS, _MOST_SWEEPS = 150_000, 400


class _Reckoning(Outlook):
    def __init__(self, edition: OwnEdition) -> None:
        race, course, rules = parts_of(edition)
        super().__init__(race, course, rules.finish)
        self._steps = 0
        self._known: dict[tuple[Offer, bool], Costs] = {}
        # Prices would swamp the distances, as a player could earn for ever. So they come last.
        self._priced = False
        to_go = np.linspace(course.home / 3.5, 0, course.home + 1)
        for _ in range(_MOST_SWEEPS):
            before, to_go = to_go, np.maximum(1 + self.effect(race.turn, self.landed(to_go)), 0)
            to_go[-1] = 0
            if abs(to_go - before).max() < 0.005 or self._steps > _MOST_STEPS:
                break
        self._priced = True
        # Where only counters win, it hardly matters how far along a player is.
        self.to_go = to_go * (0.1 if race.goal.kind in ("most", "collect") else 1)
        self._on_arrival = self.landed(self.to_go)

    def after(self, on_space: bool) -> Costs:
        return self.to_go if on_space else self._on_arrival

    def cost(self, offer: Offer, on_space: bool) -> Costs:
        if (offer, on_space) not in self._known:
            self._known[offer, on_space] = self.option(offer.steps, self.after(on_space))
        return self._known[offer, on_space]

    def blend(self, costs: Sequence[Costs], chances: Sequence[float]) -> Costs:
        return np.asarray(np.dot(chances, costs))

    def step(self, step: Step, after: Costs) -> Costs:
        self._steps += 1
        return super().step(step, after) + self._toll(step)

    def _toll(self, step: Step) -> float:
        """What a step costs in turns, beyond where it takes the player."""
        toll = {"miss": step.amount, "again": -0.9}.get(step.verb, 0.0)
        if not self._priced:
            return toll if step.who == "you" else 0.0
        if step.verb in ("gain", "steal", "lose", "pay"):
            worth = _WINNING_COUNTER if step.names[0] == self.race.goal.counter else _SPARE_COUNTER
            toll = step.amount * worth * {"gain": -1, "steal": -1 - _RIVALRY}.get(step.verb, 1)
        elif step.verb in MOVES and step.who not in ("you", "everyone"):
            spaces = step.amount if step.verb in ("forward", "back") else 6
            toll = spaces / 3.5 * (-1 if step.verb in _HELP else 1)
        elif step.verb == "win":
            toll = -100
        return toll * {"you": 1, "everyone": 0}.get(step.who, -_RIVALRY)


_reckoning = per_edition(_Reckoning)


def racer(decision: Decision) -> Any:
    play: Play = decision.view
    reckoning, moves = _reckoning(decision.edition), play.book.moves
    place, to_go = play.places[play.player], reckoning.to_go

    if decision.question == "result":
        after = reckoning.after(play.on_space)
        return min(decision.options, key=lambda n: after[moves.stops[moves.ahead(place, n)]])

    if decision.question == "seat":
        verb, _, name = decision.facts["to"].partition(" ")
        purse = play.purses[name] if verb in ("steal", "lose") else [0] * len(play.places)
        pick = max if verb in _HELP else min
        return pick(decision.options, key=lambda n: (-purse[n - 1], to_go[play.places[n - 1]]))

    def cost(offer: Offer) -> float:
        cost = float(reckoning.cost(offer, play.on_space)[place])
        if any(step.verb == "swap" for step in offer.steps):
            others = [p for one, p in enumerate(play.places) if one != play.player]
            best = min((to_go[p] for p in others if p != moves.home), default=to_go[place])
            cost += (best - to_go[place]) * (1 + _RIVALRY)
        return cost

    return min(decision.options, key=cost)
