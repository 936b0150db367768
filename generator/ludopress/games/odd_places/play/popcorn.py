"""PopCorn cards: placing them, playing their Fate, and meeting their objectives."""

from ludopress.games.odd_places.play.movement import is_found
from ludopress.games.odd_places.play.resolving import resolve
from ludopress.games.odd_places.play.state import Player, Show, State
from ludopress.games.odd_places.play.traits import roll_for
from ludopress.games.odd_places.spec import COMPASS
from ludopress.kit import Table

_ON_FATE = ("investigate", "search")


def draw_popcorn(state: State, player: Player, table: Table, *, by_fate: bool) -> bool:
    """Returns whether the card's Fate played."""
    if not state.popcorn:
        return False
    name = table.draw("PopCorn card", state.popcorn)
    show = Show(name, card := state.box.spec.popcorn[name])
    home = next((area for area in state.areas.values() if area.name == card.at), None)
    if card.at and not home:
        state.waiting.append(show)
    else:
        (home or player.area).shows.append(show)
    if card.fate and (by_fate or table.chance("Compass die", COMPASS) in ("Turn", "Fate")):
        show.fated = True
        table.note("PopCorn used", name, by="Fate")
        resolve(state, card.fate, player, table)
    return show.fated


def objectives(player: Player) -> list[Show]:
    """The cards that the player may attempt now, each by the action that is named for its kind."""
    area = player.area
    on_fate = player.square == area.plan.fate
    return [
        show
        for show in area.shows
        if (show.card.kind == "wait" and not player.acted)
        or (on_fate and show.card.kind in _ON_FATE and show.card.cost <= player.actions)
    ]


def _pick(player: Player, kind: str, table: Table) -> Show:
    shows = {show.name: show for show in objectives(player) if show.card.kind == kind}
    return shows[table.choose(player.seat, "card", list(shows))]


def investigate(state: State, player: Player, table: Table) -> None:
    show = _pick(player, "investigate", table)
    player.actions -= show.card.cost
    if roll_for(state, player, "investigate", 1, table) >= show.card.need:
        _claim(state, player, show, table)


def search(state: State, player: Player, table: Table) -> None:
    show = _pick(player, "search", table)
    player.actions -= show.card.cost
    _claim(state, player, show, table)


def wait(state: State, player: Player, table: Table) -> None:
    _claim(state, player, _pick(player, "wait", table), table)


def linger(state: State, player: Player, table: Table) -> None:
    """As a turn ends: a hider may evade a card, and the others act on anyone in the open."""
    evading = [show for show in player.area.shows if show.card.kind == "evade"]
    if evading and player.hiding and not is_found(player, table):
        for show in evading:
            _claim(state, player, show, table)
    for show in player.area.shows[:]:
        if show.card.lingering and not player.hiding and player.status == "exploring":
            table.note("PopCorn used", show.name, player=player.seat, by="ending a turn there")
            resolve(state, show.card.lingering, player, table)


def _claim(state: State, player: Player, show: Show, table: Table) -> None:
    player.area.shows.remove(show)
    player.followers += show.card.followers
    table.note("PopCorn used", show.name, player=player.seat, claimed_for=show.card.followers)
    resolve(state, show.card.reward, player, table)
