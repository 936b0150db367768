"""Moving, the six powers, duels, Rangers, the clock and the Well, one rule at a time."""

from itertools import product

import pytest

from ludopress.games.atmosfear.board.assembled import home_of, link
from ludopress.games.atmosfear.play import hour
from ludopress.games.atmosfear.play.duels import beats
from ludopress.games.atmosfear.play.state import invariant, view
from ludopress.games.atmosfear.play.turns import become_harbinger, land, take_turn
from tests.support.atmosfear import (
    BLUE,
    GREEN,
    ORANGE,
    PURPLE,
    RED,
    YELLOW,
    edition,
    give,
    midgame,
    played,
    race,
    sewer_skull,
    squares,
)
from tests.support.scripted import ScriptedTable


def empower(state, seat, power):
    give(state, seat, state.world.players[seat].keys[power])


def beside(state, square):
    return state.world.board.routes("provinces").neighbours[square][0]


def offered(state, seat, *answers):
    """The squares to which a turn may go. The piece then stays where it is."""

    class Staying(ScriptedTable):
        moves = frozenset()

        def choose(self, player, question, options, /, **facts):
            if question != "move":
                return super().choose(player, question, options, **facts)
            self.moves = set(options[1:])
            return options[0]

    table = Staying(*answers, players=4)
    take_turn(state, table, seat)
    assert not table.answers
    return table.moves


def landed(state, seat, square, *answers):
    state.world.players[seat].square = square
    return played(land, state, seat, answers=answers)[1]


def test_a_move_is_exact_and_never_doubles_back():
    state = race()
    state.world.players[0].square = 0
    purple, green = (state.world.board.face(colour).first for colour in (PURPLE, GREEN))
    assert offered(state, 0, 1) == {1, 23}
    assert offered(state, 0, 3) == {3, 21, purple, green}


def test_a_piece_is_passed_but_not_landed_on():
    state = race()
    state.world.players[0].square, state.world.players[1].square = 0, 1
    assert offered(state, 0, 1) == {23}
    assert offered(state, 0, 2) == {2, 22}


def test_a_numb_skull_ignores_symbols_and_the_first_on_a_headstone_keeps_it():
    state = race()
    for kind in ("keystone", "hole", "lightning", "compass"):
        landed(state, 0, squares(state, RED, kind)[0])
    first, second = state.world.players[:2]
    assert (sum(state.hands[0]), first.holed) == (0, False)
    for seat in (0, 1):
        landed(state, seat, squares(state, RED, "headstone")[0])
    assert (first.role, first.colour, second.role) == ("harbinger", RED, "numb skull")


def test_the_ring_road_opens_to_a_harbinger_with_six_colours():
    state = midgame()
    state.world.players[0].square = state.world.board.face(PURPLE).first
    assert 2 not in offered(state, 0, 1)
    give(state, 0, *range(6))
    assert 2 in offered(state, 0, 1, 1)


def test_its_own_colour_brings_a_harbinger_its_cards():
    state = midgame()
    landed(state, 0, squares(state, RED, "keystone")[0])
    assert not state.world.players[0].cards_in_hand
    for _ in range(2):
        landed(state, 0, squares(state, PURPLE, "keystone")[0])
    assert state.world.players[0].cards_in_hand
    assert state.hands[0] == [1, 0, 0, 0, 1, 0]


def test_an_ace_beats_a_seven_and_nothing_else():
    wins = {pair for pair in product(range(1, 8), repeat=2) if beats(*pair)}
    assert wins == {(a, b) for a in range(2, 8) for b in range(1, a)} - {(7, 1)} | {(1, 7)}


def duellists():
    state = midgame()
    give(state, 0, PURPLE)
    give(state, 1, YELLOW)
    for player in state.world.players[:2]:
        player.cards_in_hand = True
    return state, squares(state, RED, "lightning")[0]


@pytest.mark.parametrize(
    ("card", "answer", "taken", "counts"),
    [
        (5, 4, [YELLOW], [2, 0]),
        (7, 1, [PURPLE], [0, 2]),
        (1, 2, [PURPLE], [0, 2]),
        (3, 3, [], [1, 1]),
    ],
)
def test_a_card_duel(card, answer, taken, counts):
    state, lightning = duellists()
    landed(state, 0, lightning, 1, card, answer, *taken)
    attacker, defender = state.world.players[:2]
    assert list(map(sum, state.hands[:2])) == counts
    assert {*range(1, 8)} - {*attacker.cards} == {card}
    assert {*range(1, 8)} - {*defender.cards} == {answer}


def test_a_defender_without_a_hand_uses_its_pile_and_then_loses():
    state, lightning = duellists()
    defender = state.world.players[1]
    defender.cards_in_hand, defender.cards = False, [2, 6]
    table = landed(state, 0, lightning, 1, 6, 6)
    assert {asked[0] for asked in table.asked} == {0}
    assert defender.cards == [2]
    defender.cards = []
    landed(state, 0, lightning, 1, 1, YELLOW)
    assert sum(state.hands[1]) == 0


def test_a_dice_duel_is_with_a_ranger_and_ties_are_rolled_again():
    state, _ = duellists()
    give(state, 3, BLUE)
    table = landed(state, 0, sewer_skull(state, RED), 3, 4, 4, 5, 2, BLUE)
    assert table.asked == [(0, "challenge", [None, 3])]
    assert state.hands[0][BLUE] == 1
    landed(state, 0, sewer_skull(state, RED), 3, 1, 2, PURPLE)
    assert state.hands[3][PURPLE] == 1


@pytest.mark.parametrize("kind", ["lightning", "skull", "compass"])
def test_a_symbol_does_nothing_without_its_power(kind):
    state = midgame()
    assert landed(state, 0, squares(state, RED, kind)[0]).asked == []


@pytest.mark.parametrize("seat", [0, 3])
def test_double_dice(seat):
    state = midgame()
    state.world.players[seat].square = 0
    empower(state, seat, "dice")
    assert 11 in offered(state, seat, 2, 5, 6)
    assert offered(state, seat, 1, 1) == {1, 23}


def test_flight():
    state = midgame()
    empower(state, 0, "flight")
    here, there, taken = (squares(state, colour, "compass")[0] for colour in (RED, BLUE, GREEN))
    state.world.players[1].square = taken
    [(_, _, options)] = landed(state, 0, here, there).asked
    assert state.world.players[0].square == there
    assert len(options) == 5 and taken not in options


def test_a_gate_stops_a_piece_until_it_rolls_its_number():
    state = midgame()
    state.world.gates, player = ((3, 4),), state.world.players[0]
    player.square = 1
    assert 3 in (moves := offered(state, 0, 4)) and 5 not in moves
    player.square = 3
    assert offered(state, 0, None, 1) == {2}
    assert offered(state, 0, 4, 5) == set()
    assert offered(state, 0, 4, player.number, 1) == {2, 4}


def test_halting_at_a_gate_is_not_a_landing():
    state = midgame()
    near = state.world.board.routes("provinces").neighbours
    stone = next(n for n in squares(state, GREEN, "keystone") if len(near[n]) == 2)
    state.world.players[0].square, state.world.gates = (
        near[stone][0],
        (link(stone, near[stone][1]),),
    )
    played(take_turn, state, 0, answers=[2, stone])
    assert sum(state.hands[0]) == 0


def test_the_gates_power_passes_a_gate_and_moves_it():
    state = midgame()
    empower(state, 0, "gates")
    state.world.gates, state.world.players[0].square = ((3, 4),), 3
    played(take_turn, state, 0, answers=[2, 5, (10, 11)])
    assert state.world.gates == ((10, 11),)


def next_turns(state, count, *answers):
    """The seats that get to move, when each rolls a 1 and stays."""

    class Idle(ScriptedTable):
        def chance(self, name, faces, /):
            return super().chance(name, faces) if self.answers and name == "die" else faces[0]

        def choose(self, player, question, options, /, **facts):
            return options[0]

    table = Idle(*answers, players=4)
    for _ in range(count):
        hour.turn(state, table)
    return [seat for event, seat, _ in table.notes if event == "turn of"]


def test_a_black_hole_holds_a_harbinger_without_the_release():
    state = midgame()
    landed(state, 0, squares(state, RED, "hole")[0])
    landed(state, 3, squares(state, RED, "hole")[0])
    assert next_turns(state, 6) == [1, 2, 3, 1, 2, 3]
    empower(state, 0, "release")
    assert next_turns(state, 1) == [0]
    assert not state.world.players[0].holed


def test_occupation_lands_on_an_opponent_and_punishes_it():
    state = midgame()
    victim = state.world.players[0]
    state.world.players[1].square = beside(state, victim.square)
    assert victim.square not in offered(state, 1, 1)
    empower(state, 1, "occupation")
    played(take_turn, state, 1, answers=[1, victim.square])
    assert victim.must_roll == 6


def test_missed_free_and_held_turns():
    state = midgame()
    players = state.world.players
    players[0].free_turns, players[1].misses, players[2].must_roll = 2, 1, 3
    assert next_turns(state, 8, 1, 1, 1, 4, 1, 1, 1, 3) == [0, 0, 0, 3, 0, 1, 2]


def test_an_event_voids_the_turn_in_progress_and_falls_on_the_next_player():
    state = midgame()
    world = state.world
    world.event, world.left, world.players[0].free_turns = 2, 56 * 60 + 33, 3
    assert next_turns(state, 3) == [2, 3]
    assert world.players[0].free_turns == 0
    assert world.left == 56 * 60 + 30 - 15 - 2 * 5


def test_the_clock_runs_on_when_everyone_is_in_a_black_hole():
    state = race()
    for seat in range(4):
        become_harbinger(state, seat, seat)
        landed(state, seat, squares(state, seat, "hole")[0])
    assert next_turns(state, 5) == []
    assert state.world.left == 54 * 60 - 15
    assert next_turns(state, 1) == [0]


def test_a_ranger_steals_but_picks_nothing_up():
    state = midgame()
    give(state, 1, BLUE)
    landed(state, 3, squares(state, RED, "keystone")[0])
    assert sum(state.hands[3]) == 0
    victim = state.world.players[1].square
    state.world.players[3].square = beside(state, victim)
    played(take_turn, state, 3, answers=[1, victim, BLUE])
    assert (state.hands[1][BLUE], state.hands[3][BLUE]) == (0, 1)


@pytest.mark.parametrize(
    ("colours", "unleashed", "curfew", "roams"),
    [
        ([], False, False, False),
        ([], True, False, True),
        ([], True, True, False),
        ([PURPLE, PURPLE, BLUE], False, False, False),
        ([PURPLE, ORANGE, BLUE], False, False, True),
        ([PURPLE, ORANGE, BLUE], True, True, False),
        ([GREEN], False, True, True),
    ],
)
def test_what_lets_a_ranger_out_of_the_sewers(colours, unleashed, curfew, roams):
    state = midgame()
    world = state.world
    give(state, 3, *colours)
    world.unleashed, world.curfew_ends = unleashed, world.left + (-1 if curfew else 0)
    world.players[3].square = world.board.face(RED).first
    reached = set().union(*(offered(state, 3, roll) for roll in range(1, 7)))
    assert any(not world.board.atlas.zones["sewers"] >> n & 1 for n in reached) == roams
    assert 18 in reached  # the Ring Road is always open


def test_a_ranger_that_loses_its_freedom_goes_back_down():
    state = midgame()
    state.world.unleashed = False
    offered(state, 3, sewer_skull(state, GREEN), 1)
    assert state.world.players[3].square == sewer_skull(state, GREEN)


def at_the_deadline(harbingers):
    state = race()
    for seat in range(harbingers):
        become_harbinger(state, seat, seat)
    state.world.event = 7
    return state


def test_more_than_half_late_is_a_forfeit():
    outcome, table = played(hour.interrupt, at_the_deadline(1))
    assert (outcome.ending, outcome.winners) == ("forfeit", ())
    assert table.samples["gatekeeper_wins"] == table.samples["forfeits"] == [True]


def test_rangers_turn_the_unclaimed_provinces_over():
    state = at_the_deadline(2)
    world = state.world
    give(state, 0, RED)
    world.players[0].square = squares(state, RED, "plain")[0]
    world.gates = ((0, 1), link(world.players[0].square, beside(state, world.players[0].square)))
    skulls = world.board.atlas.faces[RED][1].of_kind("skull")
    outcome, _ = played(hour.interrupt, state, answers=[4, skulls[0], 1, skulls[1]])
    assert outcome is None
    assert (world.board.turned, world.gates) == ((ORANGE, BLUE, RED, GREEN), ((0, 1),))
    assert world.players[0].square == squares(state, PURPLE, "headstone")[0]
    assert (world.stones & world.board.face(RED).bits).bit_count() == 5
    assert world.players[2].keys == edition().data.rangers[4].model_dump()


def test_with_no_ranger_nothing_is_turned_over():
    state = at_the_deadline(4)
    played(hour.interrupt, state)
    assert state.world.board.turned == ()


def test_home_takes_six_colours_and_an_exact_roll():
    state = midgame()
    state.world.players[0].square = 3
    assert home_of(2) not in offered(state, 0, 2)
    give(state, 0, *range(6))
    assert home_of(2) in offered(state, 0, 1, 2)
    assert not any(n >= 24 and n < 30 for roll in (1, 3, 4, 6) for n in offered(state, 0, 1, roll))


@pytest.mark.parametrize(
    ("seat", "answers", "wins", "ends_on"),
    [
        (0, [5], False, "home"),
        (0, [6, 2], True, "home"),
        (3, [6, 0], True, "home"),
        (0, [6, 0], False, "headstone"),
    ],
)
def test_the_well_of_fears(seat, answers, wins, ends_on):
    state = midgame()
    player = state.world.players[seat]
    give(state, seat, *range(6))
    player.square = home_of(player.number)
    assert played(take_turn, state, seat, answers=answers)[0] == wins
    assert state.world.board.atlas.kinds[player.square] == ends_on


def test_a_view_counts_keystones_but_shows_only_open_hands():
    state = midgame()
    give(state, 1, RED, RED)
    give(state, 2, BLUE)
    state.world.players[2].shown = True
    _, hands, counts = view(state, 0)
    assert (hands[1], hands[2][BLUE], counts) == (None, 1, [0, 2, 1, 0])


def test_a_keystone_too_many_or_too_few_is_noticed():
    gained, lost = midgame(), midgame()
    gained.hands[0][RED] += 1
    lost.world.stones ^= 1 << squares(lost, BLUE, "keystone")[0]
    for state in (gained, lost):
        with pytest.raises(AssertionError, match="not conserved"):
            invariant(state)
