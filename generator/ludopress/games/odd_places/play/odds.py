"""Exact chances of the dice, for the proofs and the bots."""

from functools import cache
from itertools import product

from ludopress.games.odd_places.spec import SUCCESSES, Action, Inhabitant, ItemCard


@cache
def chance_of(dice: int, successes: int) -> float:
    """Of rolling that many successes or more."""
    rolls = [sum(roll) for roll in product(SUCCESSES.values(), repeat=dice)]
    return sum(roll >= successes for roll in rolls) / len(rolls)


def capture_chance(item: ItemCard, action: Action, wary: int) -> float:
    """Of one try, in range and with no modifier."""
    gone = any(effect.do == "vanish" and not effect.when for effect in action.does)
    if action.signal not in item.signals or (gone and not item.area):
        return 0.0
    return chance_of(item.power, action.power + wary)


def weakening_chance(item: ItemCard, inhabitant: Inhabitant) -> float:
    hurts = item.damage == inhabitant.weakness
    return chance_of(item.power, inhabitant.resistance) if hurts else 0.0


def stays(inhabitant: Inhabitant) -> bool:
    """Whether it can ever be on the map during an explorer's turn."""
    endings = ((*action.does, *inhabitant.traits) for action in inhabitant.actions)
    return any(all(e.do != "vanish" or e.when for e in effects) for effects in endings)
