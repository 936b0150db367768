"""The rules, one at a time; and the playtest against the grade."""

import json

import pytest

from ludopress.games.portalnomicon.data import Move
from ludopress.games.portalnomicon.play.turns import END_TURN, Raid, turn
from tests.support.scratch import command, forked_board, level, saved_edition
from tests.support.scripted import ScriptedTable

# Spaces 1–3 lead to the fork at 4. Space 5 is the short way, 6–8 the long; 11 is the portal.
BOARD = forked_board("oxo", "x", "o.o", "..")
SPIKES, SAFE = 1, 2


def played(*script, hidden=(1, 2, 3, 4, 4, 4), **state):
    raid = Raid(saved_edition().spec, BOARD, list(hidden), **state)
    table = ScriptedTable(*script, players=1)
    return raid, turn(raid, table), table


def test_only_the_space_landed_on_acts_and_numbers_go_in_any_order():
    raid, outcome, _ = played(1, 2, 3, Move(3, 3), END_TURN)
    assert (raid.space, raid.medallions, raid.wounds, outcome) == (3, 1, 0, None)
    assert (raid.hand, raid.hidden) == ((), [4, 4, 4])


def test_passing_a_fork_offers_both_ways():
    *_, table = played(4, 4, 4, END_TURN, space=3)
    assert table.asked[0][2] == [Move(4, 8), Move(4, 10), END_TURN]


@pytest.mark.parametrize(("roll", "wounds"), [(SPIKES, 1), (SAFE, 0)])
def test_only_spikes_wound(roll, wounds):
    assert played(1, 2, 3, Move(2, 2), roll, END_TURN)[0].wounds == wounds


def test_the_third_wound_loses():
    _, outcome, _ = played(1, 2, 3, Move(2, 2), SPIKES, wounds=2)
    assert (outcome.winners, outcome.ending) == ([], "last talisman broken")


def test_the_portal_ends_the_game_in_passing():
    _, outcome, table = played(4, 4, 4, Move(4, 11), space=10, medallions=9)
    assert (outcome.winners, table.samples["rank"]) == ([0], ["Practicus"])


def test_a_spent_tablet_loses():
    _, outcome, _ = played(1, 2, 3, END_TURN, hidden=(1, 2, 3))
    assert (outcome.winners, outcome.ending) == ([], "out of turns")


def playtest(difficulty, games, *flags):
    flags = "--set", f"difficulty={difficulty}", "--games", games, "--jobs", 1, "--json", *flags
    return json.loads(command("playtest", "portalnomicon", *flags).stdout)


@pytest.mark.parametrize(
    ("difficulty", "games"),
    [
        ("normal", 300),
        *(
            pytest.param(name, 10_000, marks=pytest.mark.slow)
            for name in ("easy", "normal", "hard")
        ),
    ],
)
def test_the_playtest_agrees_with_the_grade(difficulty, games, tmp_path):
    result = playtest(difficulty, games, "--out", tmp_path)
    grade = level(difficulty).data.odds[0].grade
    assert (result["verdict"], result["unfinished"]) == ("playable", 0)
    error = (grade * (1 - grade) / games) ** 0.5
    assert abs(result["metrics"]["top_rank"]["mean"] - grade) < 4 * error
    assert result["random"]["metrics"]["top_rank"]["mean"] < 0.01
