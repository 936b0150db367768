"""What the bot thinks its items are worth, and when it thinks it time to go."""

from ludopress.games.odd_places.effects import Effect
from ludopress.games.odd_places.play import distances
from ludopress.games.odd_places.play.odds import capture_chance, chance_of
from ludopress.games.odd_places.play.state import Player, State
from ludopress.games.odd_places.spec import ACTIONS, ItemCard

PATIENCE = 30
"""Rounds after the Revelation at which it gives up."""
WORTH_WAITING = 0.08
"""A device that films less often than this in a round is not relied on."""
_USUAL_DICE = 2


def fit(state: State, name: str) -> float:
    """The chance that an item films this game's inhabitant in a round spent near it."""
    if not state.haunt:
        return 0.0
    card, wary, known = state.haunt.card, state.haunt.wary, state.box.memo
    if (key := (state.haunt.name, wary, name)) not in known:
        item = state.box.spec.items[name]
        tries = 1 if item.area else max(1, (ACTIONS - 2) // max(1, item.cost))
        known[key] = sum(
            (chance_of(_USUAL_DICE, n) - chance_of(_USUAL_DICE, n + 1))
            * (1 - (1 - capture_chance(item, action, wary)) ** tries)
            for n, action in enumerate(card.actions)
        )
    return known[key]


def danger(state: State, me: Player) -> bool:
    """Whether the inhabitant could strike at this tile in its next turn."""
    haunt = state.haunt
    if not haunt:
        return False
    if not haunt.place:
        return state.prey is me
    return distances.wall_distance(haunt.place, me.area.place) <= haunt.card.speed + 1


def should_flee(state: State, me: Player) -> bool:
    if me.footage:
        return True
    if not state.haunt:
        return False
    return me.health < min(2, me.card.health) or state.round - state.revealed_in > PATIENCE


def is_needed(state: State, me: Player, item: ItemCard, fleeing: bool) -> bool:
    """Whether an aid's first effect is worth its actions now."""
    effect: Effect = item.does[0]
    if any(e.do == "hurt" and e.amount >= me.health for e in item.does):
        return False
    if effect.do == "heal":
        return me.health < me.card.health and (
            me.health <= 2 or me.health + effect.amount <= me.card.health
        )
    if effect.do == "calm":
        return me.sanity <= 1 and (item.once or not fleeing) and me.sanity < me.card.sanity
    if effect.do == "rest":
        return fleeing and not me.run
    if effect.do == "hurry":
        return fleeing and me.actions + effect.amount <= ACTIONS + 1
    if effect.do in ("vanish", "weaken"):
        return fleeing and bool(state.haunt and state.haunt.place) and danger(state, me)
    return effect.do == "find" and not fleeing
