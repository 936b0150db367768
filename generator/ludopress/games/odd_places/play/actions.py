"""What an explorer may do at this moment, and the function that does each thing."""

from collections.abc import Callable

from ludopress.games.odd_places.play import (
    backpack,
    fate,
    locks,
    movement,
    pathfinding,
    popcorn,
    using,
)
from ludopress.games.odd_places.play.resolving import take_off_map
from ludopress.games.odd_places.play.state import Player, State
from ludopress.games.odd_places.spec import ASSIST_COST, ORGANISE_COST
from ludopress.kit import Table

ACTIONS: dict[str, Callable[[State, Player, Table], None]] = {
    "end": lambda state, player, table: None,
    "walk": movement.walk,
    "run": movement.run,
    "assist": movement.assist,
    "hide": movement.hide,
    "pathfind": pathfinding.lay_search,
    "flip": pathfinding.flip,
    "cancel": pathfinding.cancel_search,
    "compass": pathfinding.try_compass,
    "squeeze out": pathfinding.squeeze_out,
    "draw": fate.draw_token,
    "lockpick": locks.pick_lock,
    "investigate": popcorn.investigate,
    "search": popcorn.search,
    "wait": popcorn.wait,
    "use": using.use,
    "collect": backpack.collect,
    "discard": backpack.discard,
    "swap": backpack.swap,
    "organise": backpack.organise,
    "exchange": backpack.exchange,
    "leave": lambda state, player, table: take_off_map(state, player, "escaped", table),
}
ENDS_TURN = frozenset({"end", "hide", "wait", "squeeze out", "leave"})


def possible_actions(state: State, player: Player) -> list[str]:
    can = ["end"]
    if not player.held:
        if player.actions:
            can.append("walk")
        if player.run:
            can.append("run")
    if player.square in player.area.plan.hides and movement.spot_is_free(
        state, player, player.square
    ):
        can.append("hide")
    if len(state.on_map) > 1 and movement.companions(state, player):
        can.append("exchange")
        if player.actions >= ASSIST_COST and not player.held:
            can.append("assist")
    _on_this_tile(state, player, can)
    _with_items(state, player, can)
    return can


def _on_this_tile(state: State, player: Player, can: list[str]) -> None:
    area, square = player.area, player.square
    if area.kind == "room":
        if square == area.plan.fate and not area.token and state.bag:
            can.append("draw")
    elif area.kind == "start":
        can.append("leave")
    elif area.kind == "maze":
        if square == area.plan.compass and player.actions and not player.held:
            can.append("compass")
        if square == area.plan.gap and not player.held:
            can.append("squeeze out")
    else:
        if pathfinding.edges_to_search(state, player):
            can.append("pathfind")
        if player.actions and pathfinding.searches_at(state, player):
            can.append("flip")
    if player.search:
        can.append("cancel")
    if player.actions and (area.locked or area.token) and locks.padlock_at_hand(player):
        can.append("lockpick")
    if area.shows:
        can += dict.fromkeys(show.card.kind for show in popcorn.objectives(player))


def _with_items(state: State, player: Player, can: list[str]) -> None:
    area = player.area
    if (area.items or area.devices or area.footage) and backpack.within_reach(player):
        can.append("collect")
    if player.active:
        can.append("discard")
        if using.can_use(state, player, state.box.spec.items[player.active]):
            can.append("use")
    if player.actions and (player.backpack or player.muddled):
        can.append("swap")
        if player.actions >= ORGANISE_COST:
            can.append("organise")
