"""The bots that know no game, against scripts and against figures from other programs."""

from statistics import fmean

import pytest

import ludopress
from tests.support import estates
from tests.support.compiled import match_of
from tests.support.decks import write
from tests.support.matrices import quick

pytestmark = pytest.mark.usefixtures("here")

HEARTS = estates.FOLDER.with_name("hearts-deal")
PYMINION = {"won": 0.17, "lost": 0.56, "tied": 0.27}
"""Its BigMoney against its BigMoneySmithy, in 2,000 games. `benchmarks/rules.py` has them too."""

NIM = """
title: Nim
rules:
  players: 2
  practice: %d
  shared: {sticks: 5}
  turn:
    - choose a number from 1 to 2, subtract that number from sticks
    - if sticks is at most 0: win
"""


@pytest.mark.parametrize("games", quick([100, 3000]))
def test_scripted_deck_builders_fare_as_they_do_in_pyminion(games):
    results = estates.duel(estates.money, estates.money_with_forges, games)
    for name, share in PYMINION.items():
        error = (share * (1 - share) * (1 / games + 1 / 2000)) ** 0.5
        assert results[name] / games == pytest.approx(share, abs=3 * error)


@pytest.mark.slow
def test_learned_beats_a_tuned_money_script_in_seven_games_of_ten():
    assert estates.duel("learned", estates.tuned_money, 2000)["won"] >= 1400


def first_seats_wins(practice, bots):
    found = ludopress.playtest(write("game.yaml", NIM % practice), bots=bots, games=100)
    return found.as_json()["metrics"]["wins_by_seat[seat 1]"]["mean"]


def test_learned_finds_the_winning_line_of_nim():
    assert first_seats_wins(8000, "learned,random") > 0.97 > 0.7 > first_seats_wins(8000, "random")


def test_search_finds_it_with_next_to_no_practice():
    assert first_seats_wins(32, "search,random") == 1
    assert first_seats_wins(32, "learned,random") < 0.8


@pytest.mark.slow
def test_search_takes_fewer_hearts_than_openspiels_ismcts_does():
    engine = match_of(ludopress.generate(HEARTS), 4, ["search", *["random"] * 3]).engine
    # It takes 2.99 with 100 simulations, which need about as long as this bot does.
    assert fmean(engine.play(deal).outcome.scores[0] for deal in range(1500)) < 2.99


def test_random_bots_give_a_verdict_with_no_learning_and_say_so(monkeypatch):
    monkeypatch.setattr("ludopress.rules.playing.engine.weights_of", None)
    spec = write("game.yaml", (NIM % 32).replace("players: 2", "players: 2-3"))
    found = ludopress.playtest(spec, bots="random", games=100).as_json()
    assert [count["bots"] for count in found["player_counts"]] == ["random", "random"]
    assert "skilful play" in [item["check"] for item in found["unchecked"]]


def test_random_bots_see_that_a_seat_never_plays():
    spec = write("game.yaml", (NIM % 32).replace("sticks: 5", "sticks: 1"))
    found = ludopress.playtest(spec, bots="random", games=100).as_json()
    assert (found["verdict"], found["findings"][0]["kind"]) == ("unplayable", "seat-never-plays")
