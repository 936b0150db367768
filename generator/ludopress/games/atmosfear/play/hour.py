"""The hour: takes an edition and a table; sets up, runs the clock, and ends the game.

Seat 0 is the Chosen One, who plays first. Each ``turn`` is a turn, or the event that voids it.
"""

from ludopress.games.atmosfear.board.assembled import assemble, home_of
from ludopress.games.atmosfear.data import Atmosfear
from ludopress.games.atmosfear.play.orders import next_in_order, obey
from ludopress.games.atmosfear.play.pieces import leaders, roll_off
from ludopress.games.atmosfear.play.state import DIE, Player, State, World, box_of, has
from ludopress.games.atmosfear.play.turns import take_turn
from ludopress.games.atmosfear.spec import COLOURS, HOUR, STONES, Adjustment, Event
from ludopress.kit import Outcome, Table


def setup(edition: Atmosfear, table: Table) -> State:
    box = box_of(edition)
    # The Chosen One lays the provinces before anyone has a number, so no order is better for them.
    provinces, skulls = list(range(len(COLOURS))), list(DIE)
    board = assemble(box.atlas, [table.draw("province", provinces) for _ in COLOURS])
    numbers = [table.draw("numb skull", skulls) for _ in range(table.players)]
    spec = box.spec
    adjustment = spec.adjustment(spec.pace, table.players) if spec.adjusted else Adjustment()
    stones = board.squares("keystone")
    for colour in range(len(COLOURS)):
        squares = list(board.face(colour).of_kind("keystone"))
        for _ in range(STONES - adjustment.keystones):
            stones ^= 1 << table.draw("bare square", squares)
    world = World(
        box,
        board,
        [Player(number, home_of(number)) for number in numbers],
        adjustment,
        stones=stones,
        fate=[card.name for card in spec.fate if table.players in card.players],
        ranger_cards=list(range(len(box.data.rangers))),
    )
    return State(world, [[0] * len(COLOURS) for _ in numbers])


def turn(state: State, table: Table) -> Outcome | None:
    world = state.world
    seat = _next_to_play(state)
    seconds = table.chance("seconds", world.box.turn_seconds)
    if seat is not None and world.left - seconds > world.box.times[world.event]:
        world.left -= seconds
        if take_turn(state, table, seat):
            return _ended(state, table, "a fear was faced", seat)
        _pass_on(world)
        return None

    # The Gatekeeper voids the turn in progress, and any free turns that were to follow it.
    if seat is not None:
        world.players[seat].free_turns = 0
        _pass_on(world)
    return interrupt(state, table)


def interrupt(state: State, table: Table) -> Outcome | None:
    world = state.world
    event = world.box.data.events[world.event]
    world.left = event.left
    table.note("event", event.at)
    if event.does("end"):
        return _ended(state, table, "out of time")
    if event.does("deadline"):
        late = sum(player.role == "numb skull" for player in world.players)
        table.measure("late_for_a_headstone", late / table.players)
        if 2 * late > table.players:
            return _ended(state, table, "forfeit")
    obey(state, table, _addressed(state, table, event), event)
    world.event += 1
    if not world.adjustment.pause:
        world.left -= world.box.spec.event_seconds
    return None


def _addressed(state: State, table: Table, event: Event) -> int | None:
    if event.to == "richest":
        return roll_off(table, leaders(state), dice=1)
    if event.to == "next":
        return next_in_order(state.world, state.world.up)
    return 0 if event.to == "chosen" else None


def _next_to_play(state: State) -> int | None:
    """Passes over missed turns, which take no time. None if everyone is stuck in a Black Hole."""
    world = state.world
    while True:
        player = world.players[world.up]
        if player.misses:
            player.misses -= 1
        elif not _stuck(state, world.up):
            return world.up
        elif all(_stuck(state, seat) for seat in range(len(world.players))):
            return None
        _pass_on(world)


def _stuck(state: State, seat: int) -> bool:
    player = state.world.players[seat]
    return player.holed and not has(player, state.hands[seat], "release")


def _pass_on(world: World) -> None:
    player = world.players[world.up]
    if player.free_turns:
        player.free_turns -= 1
    else:
        world.up = (world.up + 1) % len(world.players)


def _ended(state: State, table: Table, ending: str, winner: int | None = None) -> Outcome:
    world = state.world
    minutes = (HOUR - world.left) / 60
    waits = [world.longest_wait, *(player.last_played - world.left for player in world.players)]
    table.measure("minutes", minutes)
    table.measure("longest_wait_minutes", max(waits) / 60)
    table.measure("gatekeeper_wins", winner is None)
    table.measure("forfeits", ending == "forfeit")
    for seat, player in enumerate(world.players):
        if player.role != "numb skull" and ending != "forfeit":
            table.measure("wins_by_role", seat == winner, by=player.role)
    table.measure("ranger_wins", winner is not None and world.players[winner].role == "ranger")
    if winner is None:
        return Outcome(ending=ending)
    table.measure("winning_minute", minutes)
    if world.players[winner].role == "harbinger":
        for colour in range(len(COLOURS)):
            name = world.box.spec.harbinger(colour).name
            table.measure("wins_by_harbinger", colour == world.players[winner].colour, by=name)
    return Outcome([winner], ending=ending)
