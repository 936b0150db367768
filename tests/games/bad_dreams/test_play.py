from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product
from math import sqrt

import pytest

from ludopress.games.bad_dreams.game import RULES
from ludopress.games.bad_dreams.play.bots import chases_of, night_1_survival
from ludopress.kit import SearchBot
from ludopress.simulation.match import new_match
from ludopress.simulation.playtest import playtest
from ludopress.simulation.runner import run
from tests.games.bad_dreams.bedrooms import edition_on, real_edition, ring, walked, with_options
from tests.support.matrices import quick

OPTIONS = [
    {"loose_finish": True},
    {"more_dice": True},
    {"apparitions_choose": True},
    {"kikimora_cap": 0},
]


def brute_force(board, spec, dice):
    """The whole tree of a night, die by die and walk by walk, with none of the game's code."""

    @cache
    def stops(spot, steps, child):
        return walked(board, spot, steps, child=child, loose=spec.loose_finish)

    @cache
    def offers(count, choosing, spot, child):
        rolls = product(range(1, 7), repeat=count)
        numbers = ([sum(roll), *roll] if choosing else [sum(roll)] for roll in rolls)
        return Counter(frozenset().union(*(stops(spot, n, child) for n in ns)) for ns in numbers)

    def mean_of_best(count, choosing, spot, child, best, worth):
        ways = offers(count, choosing, spot, child)
        return sum(times * best(map(worth, ends)) for ends, times in ways.items()) / 6**count

    @cache
    def runs(child, hunter, hours):
        if child == hunter or hours == 0:
            return int(child != hunter)
        return mean_of_best(2, True, child, True, max, lambda end: hunts(end, hunter, hours))

    @cache
    def hunts(child, hunter, hours):
        if child in (hunter, board.goal):
            return int(child == board.goal)
        choosing = spec.apparitions_choose
        return mean_of_best(dice, choosing, hunter, False, min, lambda e: runs(child, e, hours - 1))

    return runs


@pytest.mark.parametrize("options", quick([{}, OPTIONS[0], OPTIONS[2]]), ids=str)
def test_the_solver_agrees_with_brute_force(options):
    board = ring(17, door=9, gateways=(4, 13))
    edition = edition_on(board, hours=4, **options)
    firsts = []
    for kind, dice in (("imp", 1), ("frog", 2), ("kikimora", 3)):
        runs, chase = brute_force(board, edition.spec, dice), chases_of(edition)[2][kind]
        for child, hunter, hour in product(range(17), range(17), (1, 3)):
            exact = runs(child, hunter, 4 - hour)
            assert chase.before_child[hour, hunter, child] == pytest.approx(exact, abs=1e-12)
        firsts += [runs(0, gateway, 4) for gateway in board.gateways]
    assert 0 < min(firsts) < 1
    assert night_1_survival(edition) == pytest.approx(min(firsts))


def assert_agrees(edition, games):
    tally = run(new_match(RULES, edition), range(games), None, None)
    played, exact = tally.metrics()["night_1_survival"], night_1_survival(edition)
    assert tally.unfinished == 0
    assert abs(played.mean().value - exact) <= 4 * sqrt(exact * (1 - exact) / played.n)


@pytest.mark.parametrize("options", quick([{}, *OPTIONS]), ids=str)
def test_bots_that_follow_the_solution_agree_with_its_value(options):
    """On a board where night 1 is in doubt, so that a slip by either side would show."""
    assert_agrees(edition_on(ring(30, door=14, gateways=(9, 20)), **options), 400)


def test_the_real_edition_meets_its_aims_and_its_exact_value():
    result = playtest(new_match(RULES, real_edition()), range(100), thorough=False)
    assert [aim.status for aim in result.aims] == ["met"] * 3
    assert [value.status for value in result.exact] == ["met"]


def wins(edition, bots, games, rules=RULES):
    """The share of matches that the first bot wins, over both seats."""
    shares = []
    for seat, lineup in enumerate((bots, bots[::-1])):
        metrics = run(new_match(rules, edition, 2, lineup), range(games), None, None).metrics()
        shares.append(metrics[f"wins_by_seat[{RULES.seats[seat]}]"].mean().value)
    return sum(shares) / 2


def test_the_good_bot_beats_the_random_bot():
    assert wins(real_edition(), ["wary", "random"], 25) > 0.85


@pytest.mark.slow
def test_the_search_bot_beats_the_random_bot():
    rules = replace(RULES, bots={"search": SearchBot(rollouts=16)})
    edition = edition_on(ring(24, door=12, gateways=(7, 17)), hours=4, figures=1)
    assert wins(edition, ["search", "random"], 12, rules) > 0.7


@pytest.mark.slow
def test_ten_thousand_games_all_end_and_agree_with_the_solution():
    assert_agrees(real_edition(), 10_000)


@pytest.mark.slow
@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_every_option_agrees_with_its_solution_on_the_real_board(options):
    assert_agrees(with_options(**options), 500)
