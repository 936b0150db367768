"""A game inside the module is the game at a table, and a seed with the answers replays it."""

import pytest

import ludopress
from ludopress.rules.runtime import codes
from ludopress.simulation.table import LiveTable
from tests.support.card_games import CARD_GAMES, ROOT, edition_of
from tests.support.compiled import match_of
from tests.support.made_up import MadeUp

RACES = ("examples/snakes-and-ladders", "templates/starters/race", "tests/stored/tide-pools")


class Noting(LiveTable):
    answers = ()

    def choose(self, *question, **facts):
        self.answers += (super().choose(*question, **facts),)
        return self.answers[-1]


def table_of(machine):
    """All that the rules can tell of a game."""
    fields = ("face", "pile", "above", "holder", "out", "luck")
    return [bytes(machine.span("G")), *(bytes(machine["S", name]) for name in fields)]


def assert_the_same_game(edition, bots, number):
    players = match_of(edition).players
    match = match_of(edition, players, (bots * players)[:players])
    played, game = match.engine.play(number), match.engine.game
    inside = table_of(game.machine(thinks=bool({"learned", "search"} & set(match.bots))))
    with match.sitting() as play:
        table = play(number, Noting)
    assert (table.outcome, table.turns) == (played.outcome, played.turns)
    assert str(table.fault) == str(played.fault)
    if played.outcome:
        assert table_of(table.state.loaded()) == inside
        machine = game.machine(thinks=False)
        machine.call("begin", players, match.first_seed + number)
        for answer in table.answers:
            assert machine["G", "status"][0] == codes.ASKING
            machine.call("resume", answer)
        assert table_of(machine) == inside


def test_with_random_bots():
    assert_the_same_game(edition_of("crazy-eights"), ["random"], 3)


@pytest.mark.slow
@pytest.mark.parametrize("name", CARD_GAMES)
def test_with_every_bot_in_every_example_and_starter(name):
    edition = ludopress.generate(CARD_GAMES[name], set={"rules.practice": 320})
    assert_the_same_game(edition, ["learned", "random"], 0)
    assert_the_same_game(edition, ["search", "learned", "random", "random"], 1)


@pytest.mark.slow
@pytest.mark.parametrize("race", RACES)
@pytest.mark.parametrize("bots", [["racer", "random"], ["search", "racer"]], ids="-".join)
def test_in_races(race, bots):
    edition = ludopress.generate(ROOT / race / "game.yaml", set={"rules.practice": 320})
    for number in range(3):
        assert_the_same_game(edition, bots, number)


@pytest.mark.slow
def test_in_made_up_games(tmp_path):
    for seed in range(300, 320):
        edition = ludopress.generate(MadeUp(seed).write(tmp_path))
        assert_the_same_game(edition, ["learned", "random"], seed)
