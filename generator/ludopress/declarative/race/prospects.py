"""What each space and option of a race costs the bot `racer`, in turns to go.

It knows the board and the odds, puts a rough price on counters, and hinders the leader.
"""

from collections.abc import Sequence

import numpy as np

from ludopress.declarative.race.model import MOVES, Course, Option, Race, Step
from ludopress.declarative.race.outlook import Costs, Outlook

_SPARE_COUNTER, _WINNING_COUNTER = 0.12, 1.5
"""What one is worth, in turns."""
_RIVALRY = 0.4
"""What a turn that others lose is worth, in one's own."""
_HELP = ("forward", "next", "gain")
_MOST_STEPS, _MOST_SWEEPS = 150_000, 400
_PARTS, _DEAREST = 100_000, 5000
"""The module counts in whole parts of a turn, and in 32 bits."""


def _whole(costs: Costs) -> list[int]:
    return [round(cost * _PARTS) for cost in np.clip(costs, -_DEAREST, _DEAREST).tolist()]


class Prospects(Outlook):
    """Its lists are by space. A pair of them is for before and after the turn's space has acted."""

    def __init__(self, race: Race, course: Course, finish: str) -> None:
        super().__init__(race, course, finish)
        self._steps = 0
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

    def space_costs(self) -> list[list[int]]:
        return [_whole(self._on_arrival), _whole(self.to_go)]

    def option_costs(self, option: Option) -> list[list[int]]:
        return [_whole(self.option(option, after)) for after in (self._on_arrival, self.to_go)]

    def swap_costs(self) -> list[int]:
        """What the player gains by a swap, a rival loses."""
        return _whole(self.to_go * (1 + _RIVALRY))

    def standings(self) -> list[int]:
        """How many spaces are better than each."""
        return [int((self.to_go < cost).sum()) for cost in self.to_go]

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
