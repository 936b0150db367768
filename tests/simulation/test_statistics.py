import statistics
from random import Random

import pytest

from ludopress.simulation.statistics import Z95, Metric, figure, student, wilson


def metric_of(games):
    metric = Metric()
    for number, samples in enumerate(games):
        metric.add(samples, number)
    return metric


@pytest.mark.parametrize(
    ("hits", "count", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611)],
)
def test_a_share_has_the_wilson_interval(hits, count, low, high):
    found = metric_of([n < hits] for n in range(count)).mean()
    assert found == pytest.approx((hits / count, low, high), abs=1e-4)


@pytest.mark.parametrize(("freedom", "t"), [(1, 12.706), (2, 4.303), (4, 2.776), (30, 2.042)])
def test_students_t_matches_the_tables(freedom, t):
    assert student(Z95, freedom) == pytest.approx(t, abs=2e-3)


def test_a_mean_and_median_match_the_standard_library():
    values = [3, 1, 4, 1, 5, 9, 2, 6, 5, 3]
    metric = metric_of([value] for value in values)
    reach = 2.262 * statistics.stdev(values) / 10**0.5
    assert metric.mean() == pytest.approx((3.9, 3.9 - reach, 3.9 + reach), abs=1e-3)
    assert metric.median().value == statistics.median(values)


def test_samples_that_always_agree_count_as_one():
    assert metric_of([n % 4 == 0] * 50 for n in range(100)).mean() == pytest.approx(
        wilson(0.25, 100)
    )
    assert metric_of([True] * 50 for _ in range(100)).mean() == wilson(1, 100)


def test_intervals_cover_the_truth_when_a_games_samples_are_alike():
    rng, covered = Random(1), {"share": 0, "mean": 0, "median": 0}
    for _ in range(300):
        moods = [(rng.gauss(0, 1), rng.randint(1, 6)) for _ in range(80)]
        games = [[mood + rng.gauss(0, 0.3) for _ in range(count)] for mood, count in moods]
        numbers, shares = metric_of(games), metric_of([x > 0 for x in game] for game in games)
        covered["share"] += shares.mean().low <= 0.5 <= shares.mean().high
        covered["mean"] += numbers.mean().low <= 0 <= numbers.mean().high
        covered["median"] += numbers.median().low <= 0 <= numbers.median().high
    assert 273 <= covered["share"] <= 296
    assert 273 <= covered["mean"] <= 296
    assert covered["median"] >= 273


def test_one_game_gives_a_number_no_interval():
    assert metric_of([[3, 4]]).as_json()["ci95"] is None


def test_what_is_rare_is_not_rounded_away():
    shown = [figure(share, True) for share in (0, 0.00002, 0.25, 0.99996, 1)]
    assert shown == ["0%", "0.002%", "25.0%", "99.996%", "100%"]
