"""A board that is spelt out, so that tests of the rules do not depend on the generator."""

import pytest

from ludopress.games.tomorrowz_end.data import Board, Square, TomorrowzData
from ludopress.games.tomorrowz_end.game import GAME
from ludopress.games.tomorrowz_end.play.rules import invariant
from ludopress.games.tomorrowz_end.play.state import setup
from ludopress.games.tomorrowz_end.play.turns import turn
from ludopress.games.tomorrowz_end.spec import TomorrowzSpec
from ludopress.generators.edition import new_edition
from tests.support.built_in import opened
from tests.support.scripted import ScriptedTable

LEFT = "1w 4b 5wJ 7b 10w 11w 13bJ 15w 17b 19w 21b 23wJ 25w 27b 29wJ 31b 33w"
RIGHT = "2w 3w 6b 8wJ 9b 12b 14wJ 16b 18w 20bJ 22w 24b 26w 28bJ 30w 32b 34w"


def spelt(words):
    return tuple(
        Square(number=int(word.rstrip("wbJ")), black="b" in word, jester="J" in word)
        for word in words.split()
    )


def default_edition():
    return opened("tomorrowz-end").edition


class Scene:
    """A game that a test arranges, and then plays a turn at a time. X moves first."""

    def __init__(self, players=2, **changes):
        spec = TomorrowzSpec.model_validate(default_edition().spec.model_dump() | changes)
        data = TomorrowzData(board=Board(left=spelt(LEFT), right=spelt(RIGHT)), rulebook="")
        self.edition = new_edition(GAME.name, spec, data)
        self.race = setup(self.edition, ScriptedTable(players=players))
        self.x, self.i = self.race.heroes[:2]

    def put(self, seat, square, *, room=None, **fields):
        hero = self.race.heroes[seat]
        hero.square = square
        hero.route = next(r for r in self.race.routes if (square, "Repent") in r.moves)
        hero.lair = next((lair for lair in self.race.spec.lairs if lair.room == room), None)
        for name, value in fields.items():
            setattr(hero, name, value)
        for card in fields.get("kept", ()):
            self.race.events.pile.remove(card)
        return hero

    def play(self, *answers):
        """The turn must use up exactly these spins, rolls, cards and choices."""
        self.table = ScriptedTable(*answers, players=len(self.race.heroes))
        outcome = turn(self.race, self.table)
        assert not self.table.answers
        invariant(self.race)
        return outcome


@pytest.fixture
def edition():
    return default_edition()


@pytest.fixture
def scene():
    return Scene


@pytest.fixture
def game():
    return Scene()


@pytest.fixture
def spell():
    def board(*changes):
        """The spelt board, with some words changed."""
        paths = [f" {LEFT} ", f" {RIGHT} "]
        for old, new in changes:
            assert any(f" {old} " in path for path in paths)
            paths = [path.replace(f" {old} ", f" {new} ") for path in paths]
        return Board(left=spelt(paths[0]), right=spelt(paths[1]))

    return board
