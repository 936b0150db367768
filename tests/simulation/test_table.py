from collections import Counter, deque
from dataclasses import dataclass

import numpy as np
import pytest

from ludopress.base.problems import InputError
from ludopress.simulation.log import replay
from ludopress.simulation.match import find_game, new_match
from ludopress.simulation.playtest import playtest
from ludopress.simulation.rules import Outcome
from ludopress.simulation.runner import run
from ludopress.simulation.states import copy_state, per_edition
from tests.support import snakes, tricks
from tests.support.toys import played, toy


@pytest.mark.parametrize("players", [1, 3])
def test_snakes_and_ladders_agrees_with_its_markov_chain(players):
    result = played(snakes, 4000, players=players)
    assert [value.status for value in result.exact] == ["met"] * (players + 1)


def test_the_markov_chain_gives_the_known_length():
    assert snakes.exact(snakes.edition(), 1)["turns"] == pytest.approx(39.2251, abs=1e-4)


def test_weighted_faces_come_up_in_proportion():
    def turn(state, table):
        table.measure("face", table.chance("spinner", "abc", weights=[1, 0, 3]))
        return Outcome()

    metrics = run(toy(turn), range(2000)).metrics()
    assert "face[b]" not in metrics
    assert metrics["face[c]"].mean().value == pytest.approx(0.75, abs=0.04)


def test_metrics_may_be_many_missing_or_in_families():
    def turn(state, table):
        for night in (10, 2):
            table.measure("survived", np.True_, by=f"night {night}")
        for kind in ("imp", "imp", "imp", "frog"):
            table.measure("caught_by", kind)
        if table.chance("coin", (True, False)):
            table.measure("minutes", 12.5)
        return Outcome([0, 1], scores=[3, 1])

    metrics = run(toy(turn, seats=("child", "hunter")), range(200)).metrics()
    assert [name for name in metrics if "night" in name] == [
        "survived[night 2]",
        "survived[night 10]",
    ]
    assert metrics["survived[night 2]"].share
    assert (metrics["caught_by[imp]"].mean().value, metrics["caught_by[imp]"].n) == (0.75, 800)
    assert 70 < metrics["minutes"].n < 130
    assert metrics["minutes"].median().value == 12.5
    assert metrics["wins_by_seat[hunter]"].mean().value == 1
    assert metrics["score_by_seat[child]"].mean().value == 3


@pytest.mark.parametrize(("order", "wait"), [("012012", 2), ("0121212", 6), ("1111", 4)])
def test_a_wait_runs_to_the_players_next_turn_or_the_end(order, wait):
    def turn(state, table):
        for player in order:
            table.turn_of(int(player))
        return Outcome()

    assert run(toy(turn, players=3), range(1)).metrics()["longest_wait"].total == wait


def test_a_view_is_built_only_when_a_bot_asks():
    built = []

    def turn(state, table):
        table.choose(0, "way", "ab")
        return Outcome()

    secrets = {"view": lambda state, player: built.append(player) or 1, "redeal": print}
    run(toy(turn, **secrets), range(5))
    assert not built
    run(toy(turn, bots={"keen": lambda d: d.view and d.view and "a"}, **secrets), range(5))
    assert built == [0] * 5


def test_a_replay_is_the_game_that_was_counted_and_reads_as_a_log():
    edition = tricks.edition()
    match, number = find_game(tricks.RULES, edition, "2p-search,thrifty-7")
    lines = replay(match, number).lines
    winner = run(match, range(7, 8)).metrics()["wins_by_seat[seat 2]"].total + 1
    assert lines[0] == f"Tricks, edition {edition.hash}, game 2p-search,thrifty-7"
    assert lines[1] == "Setup"
    assert sum(line.endswith("takes the trick") for line in lines) == 5
    assert sum(": chooses reply" in line and "(lead " in line for line in lines) == 5
    assert lines[-1].endswith(f"won by seat {winner:.0f}.")


def test_another_seed_plays_other_games():
    turns = {played(snakes, 20, seed=seed).metrics["turns"].total for seed in "aab"}
    assert len(turns) == 2


@pytest.mark.parametrize(
    ("players", "bots", "said"),
    [(3, [], "must be 2"), (2, ["trifty"], 'mean "thrifty"'), (2, ["random"] * 3, "3 bots")],
)
def test_a_match_that_cannot_be_seated_is_refused(players, bots, said):
    with pytest.raises(InputError, match=said):
        new_match(tricks.RULES, tricks.edition(), players, bots)


def test_a_copy_shares_what_is_fixed_and_keeps_what_is_joined():
    @dataclass(slots=True)
    class Hero:
        bag: Counter

    hero, board = Hero(Counter(key=1)), ((1, 2), (3,))
    state = {"heroes": [hero], "prey": hero, "board": board, "queue": deque([[1]]), "seen": {1}}
    twin = copy_state(state)
    assert twin == state
    assert twin["prey"] is twin["heroes"][0]
    assert twin["board"] is board
    twin["prey"].bag["key"] += 1
    twin["queue"][0].append(2)
    twin["seen"].add(2)
    assert (hero.bag["key"], state["queue"], state["seen"]) == (1, deque([[1]]), {1})


def test_work_for_an_edition_is_done_once():
    calls = []
    solved = per_edition(lambda edition: calls.append(edition.hash))
    for seed in "aba":
        playtest(toy(lambda *_: Outcome(), setup=lambda e, _: solved(e), seed=seed), range(3))
    assert len(calls) == 2
