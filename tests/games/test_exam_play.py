"""The playing half of the exam that each registered game with rules sits, at every player count."""

import os
import pickle
import subprocess
import sys
from functools import cache

import pytest

import ludopress
from ludopress.games import find_game, game_names
from ludopress.simulation.bots import SearchBot
from ludopress.simulation.exam import examine
from ludopress.simulation.log import replay
from ludopress.simulation.match import bots_of, new_match
from ludopress.simulation.playtest import playtest, reasons_not_to_print

pytestmark = pytest.mark.parametrize("name", [n for n in game_names() if find_game(n).rules])

edition_of = cache(ludopress.generate)


def matches(name, bots=()):
    rules, edition = find_game(name).rules, edition_of(name)
    return [new_match(rules, edition, players, bots) for players in rules.player_counts(edition)]


def test_every_game_ends(name):
    assert reasons_not_to_print(find_game(name).rules, edition_of(name)) == []


def test_the_state_is_plain_and_bots_neither_cheat_nor_peek(name):
    for bot, plays in bots_of(find_game(name).rules).items():
        if not isinstance(plays, SearchBot):
            every = matches(name, [bot])
            for match in every if every[0].is_usual else every[-1:]:
                assert examine(match, range(2 if match.is_usual else 1)) == []


def test_a_replay_is_the_same_in_any_process(name):
    """Python orders sets of text differently in each, which must not reach the dice."""
    match = matches(name)[-1]
    log = replay(match, 0)
    assert log.finished
    result = subprocess.run(
        [sys.executable, "-m", "ludopress", "playtest", name, "--replay", log.seed],
        env=os.environ | {"PYTHONHASHSEED": "1", "PYTHONIOENCODING": "utf-8"},
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert result.stdout.splitlines() == list(log.lines)


def test_workers_can_be_sent_the_game(name):
    match = matches(name)[0]
    assert match.checklist == pickle.loads(pickle.dumps(match)).checklist


def test_the_report_maps_every_counted_space(name):
    board_map = find_game(name).board_map
    for count in matches(name)[-1].checklist.counts:
        if count.of == "spaces":
            assert board_map(edition_of(name)).spaces.keys() >= set(count.among)
    assert b"Metrics" in ludopress.playtest(name, games=2).html()


@pytest.mark.slow
def test_many_games_end_and_agree_with_the_exact_answers(name):
    for match in matches(name):
        result = playtest(match, range(10 * match.rules.build_games), thorough=False)
        assert result.verdict == "playable"
        assert [value for value in result.exact if value.status == "missed"] == []
