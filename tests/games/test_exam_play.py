"""The playing half of the exam that each registered game with rules sits."""

from dataclasses import replace

import pytest

import ludopress
from ludopress.app.exam import map_faults, matches, replay_faults
from ludopress.games import find_game, game_names
from ludopress.simulation.bots import SearchBot
from ludopress.simulation.exam import examine
from ludopress.simulation.match import bots_of
from ludopress.simulation.playtest import playtest
from tests.support.built_in import opened
from tests.support.matrices import quick

NAMES = [name for name in game_names() if find_game(name).rules]
every_game = pytest.mark.parametrize("name", NAMES)
one_game_quickly = pytest.mark.parametrize("name", quick(NAMES, NAMES.index("atmosfear")))


@one_game_quickly
def test_the_state_is_plain_and_bots_neither_cheat_nor_peek(name):
    """A sample. The whole exam, among the slow tests, has every bot at every player count."""
    for bot, plays in bots_of(find_game(name).rules).items():
        if not isinstance(plays, SearchBot):
            match = matches(opened(name), bot)[-1]
            if not match.is_usual:
                match = replace(match, rules=replace(match.rules, turn_limit=40))
            assert examine(match, range(1)) == []


@one_game_quickly
def test_a_replay_is_the_same_in_any_process(name, monkeypatch):
    """Python orders sets of text differently in each, which must not reach the dice."""
    monkeypatch.setenv("PYTHONHASHSEED", "271")
    assert list(replay_faults(opened(name))) == []


@one_game_quickly
def test_the_report_maps_every_counted_space(name):
    assert list(map_faults(opened(name))) == []
    assert b"Metrics" in ludopress.playtest(opened(name).edition, games=2).html()


@pytest.mark.slow
@every_game
def test_many_games_end_and_agree_with_the_exact_answers(name):
    for match in matches(opened(name)):
        result = playtest(match, range(10 * match.rules.build_games), thorough=False)
        assert result.verdict == "playable"
        assert [value for value in result.exact if value.status == "missed"] == []
