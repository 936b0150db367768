"""Works an effect backwards: takes what each space is worth after it; returns what each is worth
before it. The bot does that with turns to go, and the exact checks with "can be reached"."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, reduce
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ludopress.declarative.race.model import LUCK, MOVES, Course, Effect, Option, Race, Step
from ludopress.declarative.race.moves import Moves

Costs = NDArray[Any]
"""A row for each space. Lower is better."""


class Outlook:
    """This one hopes for the best of every die, and counts only where the player goes."""

    def __init__(self, race: Race, course: Course, finish: str) -> None:
        self.race, self.course = race, course
        self.moves = Moves.on(course, finish)
        self._leads: Callable[[Step], Costs] = cache(self._lead)
        self._outcomes: Callable[[Step], list[tuple[Effect, float]]] = cache(self._outcome)

    def effect(self, effect: Effect, after: Costs) -> Costs:
        return reduce(np.minimum, (self.option(option, after) for option in effect))

    def option(self, option: Option, after: Costs) -> Costs:
        for step in reversed(option):
            after = self.step(step, after)
        return after

    def step(self, step: Step, after: Costs) -> Costs:
        if step.verb in LUCK:
            outcomes = self._outcomes(step)
            costs = [self.effect(effect, after) for effect, _ in outcomes]
            return self.blend(costs, [chance for _, chance in outcomes])
        moves_you = step.verb in MOVES and step.who in ("you", "everyone")
        return after[self._leads(step)] if moves_you or step.verb == "win" else after

    def blend(self, costs: Sequence[Costs], chances: Sequence[float]) -> Costs:
        return reduce(np.minimum, costs)

    def landed(self, after: Costs) -> Costs:
        """What each space is worth to a player who has yet to do what it says."""
        costs = after.copy()
        for special in self.course.specials:
            spaces = list(special.spaces)
            costs[spaces] = self.effect(special.effect, after)[spaces]
        return costs

    def _lead(self, step: Step) -> Costs:
        moves, places = self.moves, range(self.moves.home + 1)
        if step.verb == "win":
            return np.full(len(places), moves.home)
        return np.array([moves.stops[moves.target(place, step)] for place in places])

    def _outcome(self, step: Step) -> list[tuple[Effect, float]]:
        """Cards are taken to be drawn from a full deck."""
        weights = Counter[Effect]()
        sources = [self.race.results(step.verb, name) for name in step.names]
        if step.verb not in ("roll", "pick"):
            for result in sources[0]:
                weights[result.effect] += result.copies
        else:
            dice = ([face.number for face in die for _ in range(face.copies)] for die in sources)
            throws = Counter(
                tuple(sorted(set(throw))) if step.verb == "pick" else (sum(throw),)
                for throw in product(*dice)
            )
            for numbers, times in throws.items():
                weights[tuple((Step(verb="forward", amount=n),) for n in numbers)] = times
        return [(effect, weight / weights.total()) for effect, weight in weights.items()]
