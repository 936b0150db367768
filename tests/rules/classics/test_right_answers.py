"""Figures that OpenSpiel gives for the same games, when all play at random."""

from collections import Counter
from fractions import Fraction
from itertools import count, permutations

import pytest

import ludopress
from tests.support.compiled import Sitting, match_of
from tests.support.refereed import GAMES, example


def winnings(game, seed, answers=()):
    """The first player's, over every way that the betting can go."""
    game.machine.call("begin", 2, seed)
    game.answer(*answers)
    if not game.asking:
        return Fraction(game.counter("chips")[0] - 13)
    options = game.machine["Q", "count"][0]
    return sum(winnings(game, seed, (*answers, option)) for option in range(options)) / options


def test_leduc_is_worth_exactly_minus_five_sixty_fourths():
    game, deals = Sitting(example("leduc"), 2), Counter(permutations("JJQQKK", 3))
    values = {}
    for seed in count():
        game.machine.call("begin", 2, seed)
        cards = *game.pile("hand", 1), *game.pile("hand", 2), game.pile("deck")[-1]
        if (deal := tuple(name[0] for name in cards)) not in values:
            values[deal] = winnings(game, seed)
        if values.keys() == deals.keys():
            break
    assert len(set(values.values())) > 2
    assert sum(values[deal] * ways for deal, ways in deals.items()) / 120 == Fraction(-5, 64)


@pytest.mark.parametrize("deals", [10_000, pytest.param(400_000, marks=pytest.mark.slow)])
def test_hearts_moons_and_options(deals):
    """Within three standard errors, counting those of OpenSpiel's own figures."""
    engine = match_of(example("hearts-deal"), 4, ["random"]).engine
    metrics = engine.tally(range(deals), lambda _: False).metrics()
    points, options = metrics["held_at_the_end[points]"], metrics["options"]
    assert set(points.histogram) == {26 / 4, 78 / 4}
    moons = points.histogram[78 / 4] / deals
    assert moons == pytest.approx(0.0106, abs=3 * (0.0106 / deals + 0.0002**2) ** 0.5)
    # The 2 of Clubs is led unasked, so 51 questions are counted.
    each = (51 * options.total / deals + 1) / 52
    assert each == pytest.approx(3.474, abs=3 * (0.32**2 / deals + 0.002**2) ** 0.5)


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["go-fish", "euchre", "cribbage", "hearts-deal", "lost-property", "high-water"]
)
def test_each_builds_with_no_warning_and_passes_the_exam(name, run, one_core):
    assert not ludopress.check(GAMES / name, set={"rules.practice": 2000}).problems
    for command in ("build", "exam"):
        result = run(command, GAMES / name, "--set", "rules.practice=2000")
        assert result.exit_code == 0, result.output
