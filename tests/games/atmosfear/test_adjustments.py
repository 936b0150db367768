"""The rulebook's changes for a slow or fast table, as the simulator plays them."""

from functools import cache

import pytest

import ludopress
from ludopress.games.atmosfear.play import hour, turns
from tests.support.atmosfear import BLUE, RED, played, squares
from tests.support.scripted import ScriptedTable

SEATING = (*range(6), 1, 2, 3, 4, 5, 6)


@cache
def edition(pace, adjusted):
    return ludopress.generate("atmosfear", set={"pace": pace, "adjusted": adjusted})


class Table(ScriptedTable):
    def draw(self, name, pile, /):
        return pile.pop() if name == "bare square" else super().draw(name, pile)


def start(pace, adjusted=True):
    return hour.setup(edition(pace, adjusted), Table(*SEATING, players=6))


def test_a_fast_table_sets_out_fewer_keystones():
    world = start("fast").world
    assert [(world.stones & world.board.face(n).bits).bit_count() for n in range(6)] == [3] * 6


@pytest.mark.parametrize(("adjusted", "left"), [(True, 59 * 60 + 1), (False, 58 * 60 + 46)])
def test_a_slow_table_loses_no_time_to_an_order(adjusted, left):
    state = start("slow", adjusted)
    played(hour.interrupt, state)
    assert state.world.left == left


def test_a_slow_table_gives_a_new_harbinger_a_head_start():
    state = start("slow")
    [state.world.players[0].square] = squares(state, RED, "headstone")
    picks = [squares(state, colour, "keystone")[0] for colour in (RED, BLUE)]
    played(turns.land, state, 0, answers=picks)
    assert state.hands[0] == [0, 0, 0, 1, 1, 0]
    assert state.world.players[0].cards_in_hand
