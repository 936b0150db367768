"""Games that were played on screen: their place in the log, and the codes that replay them."""

import json
import shutil
from pathlib import Path

import pytest

from ludopress.app.load import LOADER
from ludopress.app.log.screen import log_on_screen
from ludopress.app.screen import replay_of
from ludopress.base.problems import InputError, Problems
from ludopress.base.workers import workers_for
from ludopress.declarative.playing import playable_of
from ludopress.generators.streams import Stream
from ludopress.rules.balance.lab import Lab, Player, Trial
from ludopress.rules.playing.moves import Moves
from ludopress.spec.options import LoadOptions

SPEC = Path(__file__).parents[2] / "stored" / "on-screen" / "game.yaml"
SEATS, TAKING = ["person", "learned"], [1, 0, 1, 0, 1, 0]


@pytest.fixture
def game(here):
    shutil.copy(SPEC, here)
    return opened()


def opened(**changes):
    return LOADER.open(".", LoadOptions(set=changes), Problems())


def test_they_are_kept_apart_from_those_on_paper_and_count_once(game, run):
    table = log_on_screen(game, SEATS, 5, TAKING)
    assert log_on_screen(game, SEATS, 5, TAKING) == table
    Path("playtests/games.csv").write_text(f"printing,players,winner\n{game.edition.hash},2,1\n")
    (printing,) = json.loads(run("log", ".", "--games", 0, "--json").stdout)["printings"]
    found = [
        (s["on_screen"], s["games"], s["metrics"]["wins_by_seat[seat 1]"]["mean"])
        for s in printing["by_players"]
    ]
    assert found == [(False, 1, 1), (True, 1, 0)]
    assert "1 game on paper, and 1 on screen" in run("log", ".", "--games", 0).stdout


def test_a_table_that_was_saved_in_another_form_is_left_alone(game):
    first = log_on_screen(game, SEATS, 5, TAKING)
    first.write_bytes(resaved := first.read_bytes().replace(b'"', b""))
    assert log_on_screen(game, SEATS, 6, TAKING).name == "on-screen-2.csv"
    assert first.read_bytes() == resaved


@pytest.mark.parametrize(
    ("seats", "answers", "words"),
    [
        (SEATS, TAKING[:-1], "other rules"),
        (SEATS, [*TAKING, 0], "other rules"),
        (SEATS, [2] * 6, "other rules"),
        (SEATS * 2, TAKING, "not for 4 players"),
        (["random"] * 2, TAKING, "only bots"),
    ],
)
def test_what_is_no_whole_game_of_a_person_is_not_logged(game, seats, answers, words):
    with pytest.raises(InputError, match=words):
        log_on_screen(game, seats, 5, answers)
    assert not Path("playtests").exists()


def test_a_code_is_refused_if_it_is_cut_short_or_the_game_would_go_otherwise(game):
    code = Moves(2, 5, TAKING).code(playable_of(game.edition))
    assert replay_of(opened(title="Another"), code)["answers"] == TAKING
    with pytest.raises(InputError, match="cut short"):
        replay_of(game, code[:-3])
    with pytest.raises(InputError, match="other rules"):
        replay_of(opened(**{"rules.counters.points": 1}), code)


def test_a_game_of_an_experiment_has_a_code_that_plays_it_again(game):
    playable = playable_of(game.edition)
    with workers_for(1, jobs=1, scheduler=None) as workers:
        trial = Trial(playable, 1, Player("random"), Player("random"))
        code, *lines = Lab(2, 2, Stream("1"), workers).story(trial, lambda one: one.wins[0, 1] == 1)
    found = replay_of(game, code)
    chosen = [int("Subtract" in line) for line in lines if "chooses" in line]
    assert found["answers"] == chosen and 0 < sum(chosen) < 6
    assert Moves(2, int(found["seed"]), chosen).played(playable).outcome().winners == [1]
