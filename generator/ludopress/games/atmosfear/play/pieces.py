"""What happens to pieces, Keystones and gates, whichever rule or card asks for it."""

from collections.abc import Sequence

from ludopress.games.atmosfear.board.assembled import Link, from_bits, home_of
from ludopress.games.atmosfear.play.state import DIE, Player, State, World, spelt_out
from ludopress.games.atmosfear.spec import COLOURS, GATES
from ludopress.kit import Table


def put(player: Player, square: int) -> None:
    """Move a piece without walking, which is not a landing. Nothing moves one out of a hole."""
    if not player.holed:
        player.square, player.came_from = square, None


def empty(world: World, squares: int) -> list[int]:
    taken = [player.square for player in world.players]
    return [square for square in from_bits(squares) if square not in taken]


def to_headstone(state: State, table: Table, seat: int) -> None:
    world = state.world
    player = world.players[seat]
    if player.role == "ranger":
        to_sewers(state, table, seat)
    else:
        put(
            player,
            world.headstone(player) if player.role == "harbinger" else home_of(player.number),
        )


def to_sewers(state: State, table: Table, seat: int) -> None:
    world = state.world
    player = world.players[seat]
    skulls = world.board.squares("skull") & world.board.atlas.zones["sewers"]
    others = [other.square for other in world.players if other is not player]
    put(player, table.choose(seat, "sewer", [n for n in from_bits(skulls) if n not in others]))


def banish(state: State, table: Table, seat: int) -> None:
    world = state.world
    player = world.players[seat]
    if player.role != "ranger" and not player.holed:
        steps = world.board.routes().distances(1 << player.square)
        holes = list(from_bits(world.board.squares("hole")))
        least = min(steps[hole] for hole in holes)
        put(player, table.choose(seat, "hole", [hole for hole in holes if steps[hole] == least]))
        player.holed = True


def gain(state: State, seat: int, colour: int) -> None:
    state.hands[seat][colour] += 1
    player = state.world.players[seat]
    if colour == player.colour:
        player.cards_in_hand = True


def pick_up(state: State, table: Table, seat: int, square: int) -> None:
    colour = state.world.board.atlas.colours[square]
    state.world.stones ^= 1 << square
    gain(state, seat, colour)
    table.note("picked up", COLOURS[colour], player=seat)


def claim(state: State, table: Table, seat: int, count: int) -> None:
    """Whatever a card offers, only a Harbinger takes Keystones from the board."""
    world = state.world
    if world.players[seat].role == "harbinger":
        for _ in range(min(count, world.stones.bit_count())):
            pick_up(state, table, seat, table.choose(seat, "claim", list(from_bits(world.stones))))


def leaders(state: State) -> list[int]:
    """Those with the most Keystones. Colours are secret, so spares count."""
    counts = list(map(sum, state.hands))
    return [seat for seat, count in enumerate(counts) if count == max(counts)]


def hand_over(state: State, loser: int, winner: int, colour: int) -> None:
    state.hands[loser][colour] -= 1
    gain(state, winner, colour)


def take_unseen(state: State, table: Table, loser: int, winner: int) -> None:
    if stones := spelt_out(state.hands[loser]):
        hand_over(state, loser, winner, table.chance("keystone", stones))


def colours_held(state: State, seat: int) -> list[int]:
    return [colour for colour, count in enumerate(state.hands[seat]) if count]


def put_back(state: State, table: Table, seat: int) -> None:
    """The player picks the Keystone, and which empty square of its colour it goes to."""
    world = state.world
    bare = world.board.squares("keystone") & ~world.stones
    if held := sum(world.board.face(colour).bits for colour in colours_held(state, seat)):
        square = table.choose(seat, "put back", list(from_bits(bare & held)))
        state.hands[seat][world.board.atlas.colours[square]] -= 1
        world.stones |= 1 << square


def place_gate(state: State, table: Table, seat: int, links: Sequence[Link]) -> None:
    """Once all the gates are out, one of them is moved."""
    world = state.world
    if free := [link for link in links if link not in world.gates]:
        if len(world.gates) == GATES:
            lift_gate(world, table.choose(seat, "lift gate", world.gates))
        world.gates = tuple(sorted((*world.gates, table.choose(seat, "place gate", free))))


def lift_gate(world: World, gate: Link) -> None:
    world.gates = tuple(other for other in world.gates if other != gate)


def roll_off(table: Table, seats: Sequence[int], dice: int) -> int:
    """The seat that rolls highest. Those who tie roll again."""
    while len(seats) > 1:
        rolls = [sum(table.chance("die", DIE) for _ in range(dice)) for _ in seats]
        seats = [seat for seat, roll in zip(seats, rolls, strict=True) if roll == max(rolls)]
    return seats[0]
