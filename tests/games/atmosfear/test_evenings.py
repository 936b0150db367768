"""Whole games. Run the slow ones with -s to see the figures that the manual quotes."""

from dataclasses import replace

import pytest

import ludopress
from ludopress.games.atmosfear.play.rules import RULES
from ludopress.games.atmosfear.play.state import invariant
from ludopress.simulation.match import new_match
from ludopress.simulation.playtest import playtest
from tests.support.atmosfear import edition

SHOWN = ("gatekeeper_wins", "forfeits", "ranger_wins", "fear_draw_wins", "longest_wait_minutes")


def audited_turn(state, table):
    outcome = RULES.turn(state, table)
    invariant(state)
    return outcome


def audited(edition, players, games, bots=()):
    match = new_match(replace(RULES, turn=audited_turn), edition, players, bots)
    return playtest(match, range(games), thorough=False)


def test_planners_beat_the_gatekeeper_and_random_play_does_not():
    planned, aimless = (audited(edition(), 4, 30, [bot]) for bot in ("planner", "random"))
    assert planned.tally.unfinished == aimless.tally.unfinished == 0
    assert planned.metrics["gatekeeper_wins"].mean().value < 0.7
    assert aimless.metrics["gatekeeper_wins"].mean().value > 0.9
    for event in ("landed", "fate"):
        assert planned.tally.times[event]


def test_a_new_evening_is_played_to_its_end():
    result = audited(ludopress.generate("atmosfear", set={"evening": 7}), 6, 10)
    assert result.tally.unfinished == 0
    assert result.metrics["minutes"].mean().value > 30


@pytest.mark.slow
@pytest.mark.parametrize("players", [3, 4, 5, 6])
@pytest.mark.parametrize("pace", ["usual", "slow", "fast"])
def test_two_thousand_games(pace, players):
    result = audited(ludopress.generate("atmosfear", set={"pace": pace}), players, 2000)
    means = {name: round(result.metrics[name].mean().value, 3) for name in SHOWN}
    aims = {aim.metric: (round(aim.as_json()["value"], 3), aim.status) for aim in result.aims}
    print(pace, players, means, aims, [finding.message for finding in result.findings])

    assert (result.tally.games, result.tally.unfinished) == (2000, 0)
    assert [value.status for value in result.exact] == ["met"]
    if pace == "usual":
        assert [aim.status for aim in result.aims] == ["met"] * 4
