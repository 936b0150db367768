"""The good bot. Against one apparition it plays perfectly, on either side, from the solved chase.

In a crowd, each apparition hunts as if it were alone. The child multiplies its chances against
each, and gives later hours more weight than that would: it cannot dodge them all at once.
"""

from typing import Any

import numpy as np

from ludopress.games.bad_dreams.data import DreamEdition
from ludopress.games.bad_dreams.play.moves import moves_of
from ludopress.games.bad_dreams.play.solver import Chances, Chase, rolls_of, solve
from ludopress.games.bad_dreams.play.state import Bedroom
from ludopress.games.bad_dreams.spec import KINDS, Kind
from ludopress.kit import Decision, per_edition

_TIE = 1e-9
"""Chances this close are equal, so that no platform's rounding changes a choice."""


@per_edition
def chases_of(edition: DreamEdition) -> dict[int, dict[Kind, Chase]]:
    """Every chase that can arise, by the child's dice and the kind of apparition."""
    spec, goal = edition.spec, edition.data.board.goal
    hunts = {
        kind: rolls_of(spec.apparition(kind).dice, choosing=spec.apparitions_choose)
        for kind in KINDS
        if spec.most_of(kind)
    }
    return {
        dice: {
            kind: solve(moves_of(edition), goal, spec.hours, rolls_of(dice, choosing=True), rolls)
            for kind, rolls in hunts.items()
        }
        for dice in {spec.dice_against(night + 1) for night in range(spec.last_night)}
    }


def night_1_survival(edition: DreamEdition) -> float:
    """The exact value of night 1, when the hunter picks the best kind and gateway."""
    board, chases = edition.data.board, chases_of(edition)[edition.spec.dice_against(1)]
    return min(
        float(chase.before_child[0, gateway, board.start])
        for chase in chases.values()
        for gateway in board.gateways
    )


def wary(decision: Decision) -> Any:
    room: Bedroom = decision.view
    options = decision.options
    chases = chases_of(decision.edition)[room.spec.dice_against(room.night)]
    if decision.question == "summon":
        chances = [chases[kind].before_child[0, spot, room.child] for kind, spot in options]
        return _best(decision, -np.array(chances))
    if decision.question == "run":
        if room.board.goal in options:
            return room.board.goal
        return _best(decision, _safety(room, chases)[list(options)])
    if room.child in options:
        return room.child
    if room.hour == room.spec.hours:
        return options[0]
    chase = chases[room.apparitions[decision.facts["apparition"]].kind]
    return _best(decision, -chase.before_child[room.hour, list(options), room.child])


def _safety(room: Bedroom, chases: dict[Kind, Chase]) -> Chances:
    """For each spot, what it is worth to the child to end this move there."""
    tonight, this_hour = np.ones((2, len(room.board.spots)))
    for kind, spot in room.apparitions:
        tonight *= chases[kind].after_child[room.hour - 1, spot]
        this_hour *= chases[kind].after_child[-1, spot]
    later = tonight / np.maximum(this_hour, _TIE)
    worths: Chances = this_hour * later ** ((len(room.apparitions) + 1) / 2)
    return worths


def _best(decision: Decision, worths: Chances) -> Any:
    listed = worths.tolist()
    least = max(listed) - _TIE * abs(max(listed))
    best = [
        option for option, worth in zip(decision.options, listed, strict=True) if worth >= least
    ]
    return best[int(decision.rng.random() * len(best))]
