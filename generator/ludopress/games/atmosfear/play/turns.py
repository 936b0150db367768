"""One player's turn: getting free, rolling, moving, and what the square does."""

from itertools import pairwise

from ludopress.games.atmosfear.board.assembled import Routes, home_of, link
from ludopress.games.atmosfear.board.walking import Way
from ludopress.games.atmosfear.play import pieces
from ludopress.games.atmosfear.play.duels import card_duel, dice_duel
from ludopress.games.atmosfear.play.orders import carry_out
from ludopress.games.atmosfear.play.state import DIE, State, has
from ludopress.games.atmosfear.spec import ACE, HIGHEST
from ludopress.kit import Table


def take_turn(state: State, table: Table, seat: int) -> bool:
    """Returns whether the player has beaten the Gatekeeper."""
    world = state.world
    player, hand = world.players[seat], state.hands[seat]

    # 1. Get free. Only a player who holds the Release is given a turn in a Black Hole.
    player.holed = False
    if player.must_roll:
        if table.chance("die", DIE) != player.must_roll:
            return False
        player.must_roll = None
    table.turn_of(seat)
    world.longest_wait = max(world.longest_wait, player.last_played - world.left)
    player.last_played = world.left
    if player.role == "ranger":
        allowed = world.board.atlas.zones[world.zone(player, hand)]
        if not allowed >> player.square & 1:
            pieces.to_sewers(state, table, seat)

    # 2. At home with all six colours, roll for the Well of Fears.
    if player.square == home_of(player.number) and all(hand):
        return table.chance("die", DIE) == 6 and _face_a_fear(state, table, seat)

    # 3. Beside a gate that is shut to you, you may try to roll your number.
    routes = world.routes(player, hand)
    if beyond := routes.beyond.get(player.square):
        far = table.choose(seat, "try gate", [None, *beyond])
        if far is not None:
            if table.chance("die", DIE) != player.number:
                return False
            shut = tuple(gate for gate in world.gates if gate != link(player.square, far))
            routes = world.board.routes(world.zone(player, hand), shut)

    # 4. Roll, and move or stay.
    roll = table.chance("die", DIE) if _dice(state, table, seat) == 1 else _two_dice(table)
    landings, halts = _moves(state, seat, routes, roll)
    options = [player.square, *landings, *halts]
    square = table.choose(seat, "move", options, landings=landings.keys())
    if square != player.square:
        way = landings.get(square) or halts[square]
        player.square, player.came_from = square, way[-2]
        if world.gates and has(player, hand, "gates"):
            _move_gates_passed(state, table, seat, way)

        # 5. Only an exact roll is a landing.
        if square in landings:
            land(state, table, seat)
    return False


def _dice(state: State, table: Table, seat: int) -> int:
    if has(state.world.players[seat], state.hands[seat], "dice"):
        return table.choose(seat, "dice", (1, 2))
    return 1


def _two_dice(table: Table) -> int:
    return table.chance("die", DIE) + table.chance("die", DIE)


def _moves(
    state: State, seat: int, routes: Routes, roll: int
) -> tuple[dict[int, Way], dict[int, Way]]:
    """The way to each square where the piece may land, and to each where a gate may halt it."""
    world = state.world
    player, hand = world.players[seat], state.hands[seat]
    kinds = world.board.atlas.kinds
    exact, short = routes.ways(player.square, roll)
    taken = [other.square for other in world.players if kinds[other.square] != "hole"]
    barred = () if player.role == "ranger" or has(player, hand, "occupation") else taken
    home = home_of(player.number) if all(hand) else None
    landings = {
        end: way
        for way in exact
        if (end := way[-1]) not in barred and (kinds[end] != "home" or end == home)
    }
    halts = {way[-1]: way for way in short if way[-1] not in taken and way[-1] not in landings}
    return landings, halts


def _move_gates_passed(state: State, table: Table, seat: int, way: Way) -> None:
    world = state.world
    for gate in [link(*step) for step in pairwise(way) if link(*step) in world.gates]:
        table.note("power", "gates", player=seat)
        pieces.lift_gate(world, gate)
        pieces.place_gate(state, table, seat, world.board.links)


def land(state: State, table: Table, seat: int) -> None:
    world = state.world
    player, atlas = world.players[seat], world.board.atlas
    square, colour = player.square, atlas.colours[player.square]
    table.note("landed", atlas.names[square], player=seat)
    here = [
        n
        for n, other in enumerate(world.players)
        if other.square == square and n != seat and not other.holed
    ]
    if player.role == "harbinger":
        _land_as_harbinger(state, table, seat, here)
    elif player.role == "ranger":
        if here:
            table.note("theft", player=seat)
            pieces.take_unseen(state, table, table.choose(seat, "rival", here, steps=()), seat)
    elif atlas.kinds[square] == "headstone" and all(p.colour != colour for p in world.players):
        become_harbinger(state, seat, colour)
        table.note("became", world.box.spec.harbinger(colour).name, player=seat)
        pieces.claim(state, table, seat, world.adjustment.head_start)


def become_harbinger(state: State, seat: int, colour: int) -> None:
    player, powers = state.world.players[seat], state.world.box.data.provinces[colour].powers
    player.role, player.colour = "harbinger", colour
    player.keys = {power: key for key, power in enumerate(powers)}
    player.cards = list(range(ACE, HIGHEST + 1))
    player.cards_in_hand = state.hands[seat][colour] > 0


def _land_as_harbinger(state: State, table: Table, seat: int, here: list[int]) -> None:
    world = state.world
    player, hand = world.players[seat], state.hands[seat]
    square = player.square
    if here and has(player, hand, "occupation"):
        table.note("power", "occupation", player=seat)
        steps = world.box.spec.harbinger(player.colour).punishment
        carry_out(state, table, seat, steps, table.choose(seat, "rival", here, steps=steps))
        if player.square != square:
            return
    match world.board.atlas.kinds[square]:
        case "keystone" if world.stones >> square & 1:
            pieces.pick_up(state, table, seat, square)
        case "lightning" if has(player, hand, "duel"):
            card_duel(state, table, seat)
        case "skull" if has(player, hand, "duel"):
            dice_duel(state, table, seat)
        case "compass" if has(player, hand, "flight"):
            compasses = pieces.empty(world, world.board.squares("compass"))
            if (there := table.choose(seat, "fly", [square, *compasses])) != square:
                table.note("power", "flight", player=seat)
                pieces.put(player, there)
        case "hole":
            player.holed = True


def _face_a_fear(state: State, table: Table, seat: int) -> bool:
    won = table.chance("fear", range(table.players)) != seat
    table.measure("fear_draw_wins", won)
    if not won:
        pieces.to_headstone(state, table, seat)
    return won
