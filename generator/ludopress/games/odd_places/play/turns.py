"""Setting up, the order of a round, and the end. A turn is one explorer's or the inhabitant's."""

from ludopress.games.odd_places.data import START_SQUARES, OddData, square_name
from ludopress.games.odd_places.play import revealing, site
from ludopress.games.odd_places.play.actions import ACTIONS, ENDS_TURN, possible_actions
from ludopress.games.odd_places.play.fate import refill_if_due
from ludopress.games.odd_places.play.inhabitant import inhabitant_turn
from ludopress.games.odd_places.play.plans import box_of
from ludopress.games.odd_places.play.popcorn import linger
from ludopress.games.odd_places.play.resolving import resolve
from ludopress.games.odd_places.play.state import Player, State
from ludopress.games.odd_places.play.traits import modifier
from ludopress.games.odd_places.spec import ACTIONS as FULL_ACTIONS
from ludopress.games.odd_places.spec import (
    BAG,
    CLASSES,
    ENTRANCE,
    FORESTS_BELOW,
    MAZE,
    SHED,
    START,
    OddSpec,
)
from ludopress.kit import Edition, Outcome, Table


def setup(edition: Edition[OddSpec, OddData], table: Table) -> State:
    spec, box, players = edition.spec, box_of(edition), table.players
    forests = list(spec.forests)
    below = [table.draw("Forest put below", forests) for _ in range(FORESTS_BELOW[players])]
    rooms = ([n for n, r in spec.rooms.items() if r.deep == deep] for deep in (False, True))
    state = State(
        box=box,
        areas={},
        outdoor_stack=[forests, [ENTRANCE, SHED, *[MAZE] * (players == 1), *below]],
        indoor_stack=[pile for pile in rooms if pile],
        items=spec.item_deck,
        popcorn=spec.popcorn_deck,
        diary=list(CLASSES),
        footage=players,
    )
    start = site.lay(state, box.plans[START][0], site.HOME, table)
    revealing.reveal_outdoors(state, start, "N", table)
    site.join(state, start, "N", None)

    # Players choose their explorers; bots are dealt them, so that all are tried alike.
    cards = spec.profile_cards
    for seat in range(players):
        name = table.chance("explorer", table.draw("profile card", cards))
        card, square = spec.explorers[name], square_name(START_SQUARES[seat])
        counters = card.paths[players - 1], card.run, card.health, card.sanity
        state.players.append(Player(seat, name, card, start, square, *counters))
    state.on_map = list(state.players)
    items, padlocks = BAG[players]
    popcorn = sum(player.card.popcorn for player in state.players)
    state.full_bag = (*["PopCorn"] * popcorn, *["Item"] * items, *["Padlock"] * padlocks, "Fate")
    state.bag = list(state.full_bag)
    _begin_round(state, table)
    return state


def turn(state: State, table: Table) -> Outcome | None:
    if state.to_play:
        waiting = {player.name: player for player in state.to_play}
        player = waiting[table.choose(state.to_play[0].seat, "next", list(waiting))]
        state.to_play.remove(player)
        explorer_turn(state, player, table)
        round_over = not (state.to_play or state.haunt)
    else:
        if state.haunt:
            inhabitant_turn(state, state.haunt, table)
        round_over = True
    if state.on_map and round_over:
        _begin_round(state, table)
    return None if state.on_map else _outcome(state, table)


def _begin_round(state: State, table: Table) -> None:
    state.round += 1
    table.note("round", state.round)
    for player in state.on_map:
        bonus = modifier(state, player, "recovery", table)
        resolve(state, player.card.cooldown, player, table, bonus)
    for player in state.on_map:
        player.ran, player.hiding = False, []
    state.to_play = list(state.on_map)


def explorer_turn(state: State, player: Player, table: Table) -> None:
    if player.misses_turn:
        player.misses_turn = player.held = False
        table.note("misses the turn", player=player.seat)
        return
    table.turn_of(player.seat)
    extra = modifier(state, player, "actions", table)
    player.actions = max(1, min(FULL_ACTIONS, FULL_ACTIONS + extra))
    player.acted = player.newly_held = False
    table.note("stands in", player.area.name, player=player.seat, on=player.square)
    action = ""
    while action not in ENDS_TURN and player.status == "exploring":
        can = possible_actions(state, player)
        action = table.choose(player.seat, "action", can, actions=player.actions, run=player.run)
        before = player.actions
        ACTIONS[action](state, player, table)
        player.acted |= player.actions < before or action in ("run", "use")
    player.actions = 0
    player.held = player.newly_held
    if player.area.shows and player.status == "exploring":
        linger(state, player, table)
    refill_if_due(state, table)


def _outcome(state: State, table: Table) -> Outcome:
    players = state.players
    famous = [player for player in players if player.footage]
    most = max((player.followers for player in famous), default=0)
    deaths = sum(player.status == "dead" for player in players)
    table.measure("escape_with_footage", bool(famous))
    table.measure("rounds", state.round)
    table.measure("deaths", deaths)
    if state.haunt:
        table.measure("revelation_round", state.revealed_in)
        table.measure("escape_by_inhabitant", bool(famous), by=state.haunt.name)
    for player in players:
        table.measure("escape_by_explorer", player.footage, by=player.name)
        table.measure("death_by_explorer", player.status == "dead", by=player.name)
    ending = "nobody came back" if deaths == len(players) else "out empty-handed"
    return Outcome(
        [player.seat for player in famous if player.followers == most],
        # Footage with no followers still beats none.
        scores=[(1 + player.followers) * player.footage for player in players],
        ending="out with Footage" if famous else ending,
    )
