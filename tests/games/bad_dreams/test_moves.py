from itertools import product

import pytest

from ludopress.games.bad_dreams.play.moves import find_moves, numbers_of
from tests.games.bad_dreams.bedrooms import real_edition, ring, walked

BOARD = ring(40, door=20, gateways=(10, 30))
MOVES = find_moves(BOARD, loose_finish=False)


def test_a_move_is_exact_goes_either_way_and_never_turns_back():
    assert MOVES.child[4][0] == MOVES.apparition[4][0] == (4, 36)


def test_a_move_may_go_round_a_loop_to_where_it_began():
    assert find_moves(ring(6, door=3, gateways=()), loose_finish=False).child[6][0] == (0,)


def test_a_jump_costs_no_step_and_may_be_passed_up():
    assert MOVES.child[3][8] == (5, 11, 29, 31)


def test_a_move_that_starts_on_a_gateway_may_jump_at_once():
    assert MOVES.apparition[2][10] == (8, 12, 28, 32)


def test_a_move_cannot_jump_there_and_back_to_turn_round():
    assert 9 not in MOVES.child[2][9]


def test_a_move_cannot_end_with_a_jump():
    assert MOVES.child[1][9] == (8, 10)


def test_the_goal_needs_an_exact_number():
    assert [number for number in range(1, 9) if 40 in MOVES.child[number][18]] == [3]


def test_a_loose_finish_may_have_steps_to_spare():
    loose = find_moves(BOARD, loose_finish=True)
    assert [number for number in range(1, 7) if 40 in loose.child[number][18]] == [3, 4, 5, 6]
    assert loose.apparition == MOVES.apparition


def test_no_move_passes_through_the_goal():
    two_doors = ring(40, door=20, gateways=(), chords=[(5, 40)])
    assert find_moves(two_doors, loose_finish=False).child[2][5] == (3, 7)


def test_apparitions_never_enter_the_goal():
    assert not any(40 in stops for by_spot in MOVES.apparition for stops in by_spot)


def test_a_figure_that_chooses_takes_one_die_or_all_but_never_some():
    assert numbers_of([1, 2, 6], choosing=True) == (1, 2, 6, 9)
    assert numbers_of([1, 2, 6], choosing=False) == (9,)


@pytest.mark.parametrize("loose", [False, True])
def test_the_real_boards_moves_are_those_found_by_walking(loose):
    board = real_edition().data.board
    moves = find_moves(board, loose_finish=loose)
    spots = [spot for spot in range(len(board.spots)) if spot != board.goal]
    for spot, steps in product(spots[::3], (1, 2, 7, 11)):
        assert set(moves.child[steps][spot]) == walked(board, spot, steps, child=True, loose=loose)
        assert set(moves.apparition[steps][spot]) == walked(board, spot, steps, child=False)
    assert all(by_spot[spot] for by_spot in moves.apparition for spot in spots)
