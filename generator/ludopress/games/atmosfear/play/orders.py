"""Carries out effects: the Gatekeeper's orders, Fate cards and Occupation punishments."""

from collections.abc import Callable

from ludopress.games.atmosfear.board.assembled import assemble, home_of, link
from ludopress.games.atmosfear.effects import FOR_THE_TABLE, Order, Step, Steps, Verb
from ludopress.games.atmosfear.play import pieces
from ludopress.games.atmosfear.play.state import DIE, NO_CURFEW, State, World, has, spelt_out
from ludopress.games.atmosfear.spec import COLOURS
from ludopress.kit import Table


def next_in_order(world: World, seat: int) -> int | None:
    """That seat, or the first after it, that is not in a Black Hole."""
    count = len(world.players)
    seats = ((seat + n) % count for n in range(count))
    return next((n for n in seats if not world.players[n].holed), None)


def obey(state: State, table: Table, you: int | None, order: Order) -> None:
    if order.either and you is not None:
        # An option that costs a Keystone is open only to a player who has one.
        numbers = range(len(order.either))
        possible = [n for n in numbers if any(state.hands[you]) or not _costs(order.either[n])]
        chosen = table.choose(you, "option", possible or numbers, either=order.either)
        carry_out(state, table, you, order.either[chosen])
    if order.then:
        carry_out(state, table, you, order.then)


def _costs(steps: Steps) -> bool:
    return any(step.do == "return" and step.who == "you" for step in steps)


def carry_out(
    state: State, table: Table, you: int | None, steps: Steps, rival: int | None = None
) -> None:
    world = state.world
    everyone = list(range(len(world.players)))
    people = {"everyone": everyone, "released": [n for n in everyone if world.players[n].holed]}
    if you is not None:
        if rival is None and any(step.who == "rival" for step in steps):
            rival = table.choose(you, "rival", world.rivals(you), steps=steps)
        if any(step.who == "leader" for step in steps):
            people["leader"] = [table.choose(you, "leader", pieces.leaders(state))]
        second = next_in_order(world, you + 1)
        third = None if second is None else next_in_order(world, second + 1)
        named = {"you": you, "rival": rival, "second": second, "third": third}
        people |= {who: [seat] for who, seat in named.items() if seat is not None}
        people["everyone"] = everyone[you:] + everyone[:you]
        people["rivals"] = people["everyone"][1:]
    for step in steps:
        if step.do in FOR_THE_TABLE:
            _FOR_THE_TABLE[step.do](state, table, step)
        else:
            for seat in people.get(step.who, ()):
                if step.only in (None, world.players[seat].role):
                    _suffer(state, table, step, seat, seat if you is None else you)


def _suffer(state: State, table: Table, step: Step, seat: int, you: int) -> None:
    """One step, for one player."""
    world = state.world
    player = world.players[seat]
    count = table.chance("die", DIE) if step.by == "die" else player.number if step.by else step.n
    count = count or 1
    table.note(step.do.replace("_", " "), player=seat)
    match step.do:
        case "home":
            pieces.put(player, home_of(player.number))
        case "headstone":
            pieces.to_headstone(state, table, seat)
        case "fly":
            if not player.holed and (free := pieces.empty(world, world.board.squares("compass"))):
                pieces.put(player, table.choose(seat, "fly", free))
        case "banish":
            pieces.banish(state, table, seat)
        case "miss":
            player.misses += count
        case "free_turns":
            player.free_turns += count
        case "roll_number":
            player.must_roll = player.number
        case "roll_six":
            player.must_roll = 6
        case "return" | "keep":
            for _ in range(count if step.do == "return" else sum(state.hands[seat]) - count):
                pieces.put_back(state, table, seat)
        case "claim":
            pieces.claim(state, table, seat, count)
        case "surrender":
            pieces.take_unseen(state, table, seat, you)
        case "offer":
            _offer(state, table, seat, you)
        case "showdown":
            winner = pieces.roll_off(table, (you, seat), dice=2)
            loser = seat if winner == you else you
            for colour in spelt_out(state.hands[loser]):
                pieces.hand_over(state, loser, winner, colour)
        case "show":
            player.shown = True
        case "discard":
            del player.cards[-1:]
        case "gate":
            pieces.place_gate(state, table, seat, world.board.links)
        case "gate_behind":
            near = world.board.routes().neighbours[player.square]
            behind = near if player.came_from is None else [player.came_from]
            pieces.place_gate(state, table, seat, [link(player.square, n) for n in behind])
        case "thank":
            player.misses += not table.choose(seat, "say thank you", (True, False))
        case "fate":
            name = table.draw("fate", world.fate)
            obey(state, table, seat, next(c for c in world.box.spec.fate if c.name == name))


def _offer(state: State, table: Table, seat: int, you: int) -> None:
    """The hand is open while you look at it."""
    player = state.world.players[seat]
    if colours := pieces.colours_held(state, seat):
        was_shown, player.shown = player.shown, True
        pieces.hand_over(state, seat, you, table.choose(you, "take", colours))
        player.shown = was_shown


def _release(state: State, table: Table, step: Step) -> None:
    for player in state.world.players:
        player.holed = False


def _unleash(state: State, table: Table, step: Step) -> None:
    state.world.unleashed, state.world.curfew_ends = True, NO_CURFEW


def _curfew(state: State, table: Table, step: Step) -> None:
    world = state.world
    world.curfew_ends = min(world.curfew_ends, world.left - 60 * step.n if step.n else -1)
    for seat, player in enumerate(world.players):
        if player.role == "ranger" and not has(player, state.hands[seat], "freedom"):
            pieces.to_sewers(state, table, seat)


def _clear_gates(state: State, table: Table, step: Step) -> None:
    state.world.gates = ()


def _draft_rangers(state: State, table: Table, step: Step) -> None:
    world = state.world
    late = [seat for seat, player in enumerate(world.players) if player.role == "numb skull"]
    if late:
        _turn_over_unclaimed(world)
    for seat in late:
        player = world.players[seat]
        card = world.box.data.rangers[table.draw("ranger card", world.ranger_cards)]
        player.role, player.keys = "ranger", {"freedom": card.freedom, "dice": card.dice}
        pieces.to_sewers(state, table, seat)


def _turn_over_unclaimed(world: World) -> None:
    before, claimed = world.board, [player.colour for player in world.players]
    turned = [colour for colour in range(len(COLOURS)) if colour not in claimed]
    board = world.board = assemble(before.atlas, before.order, turned)
    for colour in turned:
        lying = (world.stones & before.face(colour).bits).bit_count()
        for square in board.face(colour).of_kind("keystone")[:lying]:
            world.stones |= 1 << square
    world.stones &= board.in_play
    world.gates = tuple(gate for gate in world.gates if all(board.in_play >> n & 1 for n in gate))
    for player in world.players:
        if player.role == "numb skull":
            player.holed = False
            pieces.put(player, home_of(player.number))
        elif not board.in_play >> player.square & 1:
            player.holed = False
            pieces.put(player, world.headstone(player))
        elif player.came_from is not None and not board.in_play >> player.came_from & 1:
            player.came_from = None


_FOR_THE_TABLE: dict[Verb, Callable[[State, Table, Step], None]] = {
    "release": _release,
    "unleash": _unleash,
    "curfew": _curfew,
    "clear_gates": _clear_gates,
    "deadline": _draft_rangers,
}
