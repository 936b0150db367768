"""Padlocks, on Fate squares and on doors."""

from ludopress.games.odd_places.data import MIDDLE
from ludopress.games.odd_places.play import site
from ludopress.games.odd_places.play.backpack import find_item
from ludopress.games.odd_places.play.plans import EDGES
from ludopress.games.odd_places.play.state import Player, State
from ludopress.games.odd_places.play.traits import roll_for
from ludopress.kit import Table


def padlock_at_hand(player: Player) -> bool:
    """A Fate square is never a door's, so at most one padlock is in reach."""
    area = player.area
    if area.token == "Padlock" and player.square == area.plan.fate:
        return True
    return any(EDGES[side][MIDDLE] == player.square for side in area.locked)


def pick_lock(state: State, player: Player, table: Table) -> None:
    player.actions -= 1
    if roll_for(state, player, "lockpick", 1, table):
        open_padlock(state, player, table)


def open_padlock(state: State, player: Player, table: Table) -> None:
    area = player.area
    if area.token == "Padlock" and player.square == area.plan.fate:
        area.token = "open Padlock"
        table.note("open the Padlock", player=player.seat)
        find_item(state, player, table)
    for side in area.locked[:]:
        if EDGES[side][MIDDLE] == player.square:
            site.unlock(state, area, side, table)
