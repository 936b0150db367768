"""The test for a seat's edge is exact, and what could not be checked is never called clear."""

from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from math import comb

import pytest

from ludopress.reports.html import playtest_html
from ludopress.reports.text import playtest_text
from ludopress.simulation.edges import chance_of_edge
from ludopress.simulation.playtest import playtest
from ludopress.simulation.rules import Checklist, Outcome
from ludopress.simulation.statistics import binomial_tail
from tests.support import tricks
from tests.support.toys import kinds, played, toy


def won_by(games, players):
    """A playtest in which each game has the next of these lists of winners."""
    left = iter(games * 2)

    def turn(state, table):
        table.chance("die", range(6))
        for player in range(players):
            table.turn_of(player)
        return Outcome(next(left))

    return playtest(toy(turn, players=players), range(len(games)))


def chance(games, players):
    pairs = permutations(range(players), 2)
    leads = {(str(a), str(b)): sum(a in g and b not in g for g in games) for a, b in pairs}
    return chance_of_edge(map(str, range(players)), Counter(leads))


def unchecked(result):
    return [item.check for item in result.unchecked]


@pytest.mark.parametrize(("trials", "one_in"), [(1, 2), (25, 2), (40, 3), (300, 8)])
def test_the_tail_equals_the_sum_of_its_terms(trials, one_in):
    terms = [comb(trials, k) * (one_in - 1) ** (trials - k) for k in range(trials + 1)]
    for least in range(trials + 2):
        exact = float(Fraction(sum(terms[least:]), one_in**trials))
        assert binomial_tail(least, trials, 1 / one_in) == pytest.approx(exact, rel=1e-9, abs=0)


def test_the_tail_of_a_hundred_million_games_nears_the_normal_one():
    assert binomial_tail(50_010_000, 100_000_000, 0.5) == pytest.approx(0.022755, rel=1e-3)


def test_23_wins_of_25_is_an_edge():
    games = [[0]] * 23 + [[1]] * 2
    assert chance(games, 2) == pytest.approx(2 * (1 + 25 + 300) / 2**25)
    assert kinds(won_by(games, 2)) == ["edge"]


@pytest.mark.parametrize(
    ("games", "players", "found"),
    [
        ([[2]] * 8, 4, ["edge-unclear"]),  # 12 / 2**8
        ([[2]] * 14, 4, ["edge"]),
        ([[0]] * 23 + [[1], [2]], 4, ["edge"]),
        ([[0]] * 10, 2, ["edge-unclear"]),  # 2 / 2**10
        ([[0]] * 11, 2, ["edge"]),
        ([[0]] * 11 + [[0, 1]] * 40 + [[]] * 40, 2, ["edge"]),  # only 11 games part the two
        ([[0], [1]] * 13, 3, ["edge"]),  # one seat is behind, and none is ahead
        ([[0, 1, 2]] * 25, 3, []),
        ([[0]] * 16 + [[1, 2, 3]] * 9, 4, []),  # three seats that win together are one toss
    ],
)
def test_an_edge_is_judged_at_any_number_of_games(games, players, found):
    assert kinds(won_by(games, players)) == found


@pytest.mark.parametrize("results", [[[0], [1], [2]], [[0], [1, 2]], [[0, 1], [1, 2], [0, 2]]])
def test_over_every_run_of_a_level_game_alarms_are_as_rare_as_is_claimed(results):
    chances = [chance(games, 3) for games in product(results, repeat=7)]
    assert min(chances) < 0.1
    for claimed in set(chances):
        assert sum(found <= claimed for found in chances) / len(chances) <= claimed + 1e-12


def test_a_small_sample_is_not_called_clear():
    few, many = (won_by([[0], [1]] * pairs, 2) for pairs in (5, 200))
    assert (few.findings, unchecked(few)) == ((), ["edge", "waits"])
    assert "not checked: edge: 10 games could hide an edge of up to" in playtest_text(few)
    assert "No findings." not in playtest_text(few)
    assert b">clear<" not in playtest_html(few) and b"Not checked" in playtest_html(few)
    assert playtest_text(many).endswith("No findings.")
    assert b">clear<" in playtest_html(many)


def test_every_check_that_is_left_out_is_named():
    assert "choices" in unchecked(played(tricks, 40, hats=True))
    assert "edge" in unchecked(played(tricks, 40, bots=["thrifty", "random"]))

    def turn(state, table):
        table.measure("heads", table.chance("coin", (True, False)))
        return Outcome()

    checklist = Checklist(exact={"heads": 0.5}, even=())
    match = toy(turn, aims={"heads": {"max": 1}}, checklist=lambda *_: checklist)
    result = playtest(match, range(5))
    assert unchecked(result) == ["turns and waits", "aims", "exact answers"]
    assert result.exact[0].status == "unclear"


def test_a_long_wait_is_found_in_a_few_games():
    def turn(state, table):
        for player in [0] + [1] * table.chance("turns", (40, 41)):
            table.turn_of(player)
        return Outcome()

    assert kinds(playtest(toy(turn), range(3))) == ["long-wait"]
