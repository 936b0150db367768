"""Pawns on rings, grids and routes: against the plain interpreter, and against worked odds."""

import pytest

from ludopress.rules import board
from ludopress.rules.tree import Node, walk
from tests.support.card_games import read
from tests.support.interpreter.compared import compare

BOARD_GAMES = ("harbour-ring", "whirl", "catacomb", "couriers")


@pytest.mark.parametrize("name", BOARD_GAMES)
def test_the_module_and_the_interpreter_agree(name):
    assert compare(*read(name), range(2), most=50)["questions"] > 20


def test_those_games_have_every_form():
    met = {type(node) for name in BOARD_GAMES for node in walk(read(name)[0].parts)}
    kinds = (kind for kind in vars(board).values() if isinstance(kind, type))
    own = [k for k in kinds if issubclass(k, Node) and k.__module__ == board.__name__]
    assert {kind for kind in own if not kind.__subclasses__()} - met == set()
