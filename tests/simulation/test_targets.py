import pytest

from ludopress.base.problems import InputError
from ludopress.simulation.comparison import search_seeds
from ludopress.simulation.playtest import playtest
from ludopress.simulation.rules import Outcome
from ludopress.spec.aims import Aim
from ludopress.spec.models import validate_data
from tests.support.toys import kinds, toy


def turn(state, table):
    table.measure("nights", table.chance("nights", (1, 2, 30)))
    for path, chance in (("left", 2), ("middle", 5), ("right", 5)):
        table.measure("life", table.chance("die", range(10)) < chance, by=path)
    return Outcome()


@pytest.mark.parametrize(
    ("metric", "aim", "statuses", "findings"),
    [
        ("nights", {"max": 7}, ["missed"], ["aim-missed"]),
        ("nights", {"max": 7, "of": "median"}, ["met"], []),
        ("nights", {"max": 7, "players": [4]}, [], []),
        ("life", {"min": "35%"}, ["missed", "met", "met"], ["aim-missed"]),
        ("life[left]", {"max": "30%"}, ["met"], []),
        ("life", {"max": "24%", "of": "gap"}, ["unclear"], ["aim-unclear"]),
        ("life", {"max": "3%", "of": "gap"}, ["missed"], ["aim-missed"]),
        ("life", {"min": "15%", "max": "25%", "of": "deviation"}, ["met"], []),
        ("nihgts", {"max": 7}, ["unmeasured"], ["aim-unmeasured"]),
    ],
)
def test_aims_are_judged(metric, aim, statuses, findings):
    result = playtest(toy(turn, aims={metric: aim}), range(400))
    assert [aim.status for aim in result.aims] == statuses
    assert (result.verdict, kinds(result)) == ("playable", findings)


@pytest.mark.parametrize(
    ("aim", "said"),
    [({}, "needs a min"), ({"min": 2, "max": 1}, "above"), ({"min": "x%"}, "not a percentage")],
)
def test_an_aim_must_be_a_range(aim, said):
    with pytest.raises(InputError, match=said):
        validate_data(Aim, aim)


def test_a_seed_that_passes_by_luck_is_not_found():
    screened = []

    def screen(match):
        screened.append(playtest(match, range(2)))
        return screened[-1]

    matches = (toy(turn, aims={"life[left]": {"min": 0.5}}, seed=seed) for seed in range(10))
    search = search_seeds(matches, screen, lambda match: playtest(match, range(2, 200)))
    assert any(result.meets_aims for result in screened)
    assert (search.found, len(search.tried)) == (None, 10)
