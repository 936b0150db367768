"""Modifiers and dice: what an explorer's profile, Active Item and tile add to a roll."""

from ludopress.games.odd_places.effects import Trait
from ludopress.games.odd_places.play.state import Player, State
from ludopress.games.odd_places.spec import MOST_DICE, SUCCESSES
from ludopress.kit import Table

DIE = tuple(SUCCESSES)


def modifier(state: State, player: Player, trait: Trait, table: Table | None = None) -> int:
    """Give the table when the modifier is applied, so that its cards count as used."""
    total = player.card.traits.get(trait, 0)
    if not player.sanity:
        total += player.card.panic.modifiers.get(trait, 0)
    if player.active and (change := state.box.spec.items[player.active].modifiers.get(trait)):
        total += change
        if table:
            table.note("item used", player.active, player=player.seat, changing=trait)
    for show in player.area.shows:
        if change := show.card.modifiers.get(trait):
            total += change
            if table:
                table.note("PopCorn used", show.name, player=player.seat, changing=trait)
    return total


def roll(table: Table, dice: int) -> int:
    """The successes on white dice."""
    return sum(SUCCESSES[table.chance("white die", DIE)] for _ in range(dice))


def roll_for(state: State, player: Player, trait: Trait, dice: int, table: Table) -> int:
    return roll(table, max(1, min(MOST_DICE, dice + modifier(state, player, trait, table))))
