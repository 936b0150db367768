"""Luck has a stream of its own, so a seed and the answers are the whole record of a game."""

from dataclasses import replace

import pytest

from ludopress.app.load import LOADER
from ludopress.base.problems import reporting
from ludopress.simulation.bots import SearchBot
from ludopress.simulation.match import new_match
from ludopress.simulation.rules import Outcome
from ludopress.simulation.runner import run
from ludopress.simulation.table import LiveTable
from ludopress.spec.options import LoadOptions
from tests.support.built_in import opened
from tests.support.toys import toy

RACE = """
board: {spaces: 20, special: {Bog: back 3}}
rules: {players: 2-4, turn: "roll d6 or forward 2"}
"""


class Recording(LiveTable):
    """Takes the ``script``'s answers, if there is one, and asks no bot."""

    def __init__(self, *args, script=None):
        super().__init__(*args)
        self.script, self.given = script, []

    def decide(self, asking):
        self.given.append(next(self.script) if self.script else super().decide(asking))
        return self.given[-1]


def replayed(game, edition, bot, games):
    rules = replace(
        game.rules, bots={**game.rules.bots, "search": SearchBot(rollouts=2, horizon=2)}
    )
    same = 0
    with new_match(rules, edition, bots=[bot]).sitting() as play:
        for number in range(games):
            real = play(number, Recording)
            assert real.given
            again = play(number, Recording, script=iter(real.given))
            ends = [(t.outcome, t.turns, t.given, t.noted, t.samples) for t in (real, again)]
            same += ends[0] == ends[1]
    return same


@pytest.mark.parametrize("bot", ["random", "search"])
def test_a_seed_and_the_answers_replay_a_race(tmp_path, bot):
    (tmp_path / "game.yaml").write_text(RACE)
    with reporting() as problems:
        game, edition, _ = LOADER.open(tmp_path, LoadOptions(), problems)
    assert replayed(game, edition, bot, 20) == 20


@pytest.mark.parametrize("name", ["tomorrowz-end", "bad-dreams"])
def test_a_seed_and_the_answers_replay_a_built_in_game(name):
    game, edition, _ = opened(name)
    assert replayed(game, edition, "random", 20) == 20


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["tomorrowz-end", "bad-dreams", "atmosfear", "odd-places", "portalnomicon"]
)
def test_so_do_those_of_every_games_own_and_search_bots(name):
    game, edition, _ = opened(name)
    assert replayed(game, edition, next(iter(game.rules.bots)), 20) == 20
    assert replayed(game, edition, "search", 2) == 2


def test_a_bot_cannot_foresee_the_dice_from_its_own_stream():
    def turn(state, table):
        call = table.choose(0, "call", "ht")
        table.measure("right", call == table.chance("coin", "ht"))
        return Outcome()

    right = run(toy(turn), range(1000)).metrics()["right"].mean().value
    assert right == pytest.approx(0.5, abs=0.06)
