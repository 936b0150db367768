"""Whole games: they end, they agree with the closed forms, and better play earns more Life."""

from dataclasses import replace
from random import Random
from statistics import fmean, stdev
from types import SimpleNamespace

import pytest

from ludopress.games.tomorrowz_end.game import GAME
from ludopress.games.tomorrowz_end.play.bots import pilgrim
from ludopress.games.tomorrowz_end.play.prospects import prospects
from ludopress.simulation.match import new_match
from ludopress.simulation.playtest import playtest

CLOSED_FORMS = (0.1667, 0.3056, 0.4213, 0.5177, 0.5981, 0.7209)


def played(edition, players, games):
    return playtest(new_match(GAME.rules, edition, players), range(games), thorough=False)


def tables(edition, bot, games):
    """Games in which X is played by the bot, and the other hero at random."""
    match = replace(new_match(GAME.rules, edition, 2), bots=(bot, "random"))
    with match.sitting() as play:
        yield from map(play, range(games))


def test_life_agrees_with_the_closed_forms(edition):
    result = played(edition, 4, 1000)
    assert result.tally.unfinished == 0
    for pieces, exact in enumerate(CLOSED_FORMS):
        metric = result.metrics[f"life_with_{pieces}"]
        assert abs(metric.mean().value - exact) < 4 * (exact * (1 - exact) / metric.n) ** 0.5
        assert edition.spec.judgement.chance_with(pieces) == pytest.approx(exact, abs=1e-4)
    assert prospects(edition)(4).start(0) == pytest.approx(
        result.metrics["life"].mean().value, abs=0.03
    )


def test_gentle_games_end_and_give_more_life(scene):
    gentle = played(scene(gentle_death=True).edition, 4, 100)
    assert gentle.tally.unfinished == 0
    assert gentle.metrics["life"].mean().low > 0.55


def asked(game, question, options, **facts):
    decision = SimpleNamespace(
        player=0,
        question=question,
        options=options,
        facts=facts,
        view=game.race,
        edition=game.edition,
        rng=Random(1),
    )
    return pilgrim(decision)


@pytest.mark.parametrize(("death", "side"), [(1, "right"), (2, "left")])
def test_the_pilgrim_does_not_walk_into_death(game, death, side):
    game.race.death = death
    assert asked(game, "path", ("left", "right"), word="Repent") == side


def test_the_pilgrim_seeks_armour(game):
    words = ("Repent", "Transgress")
    game.put(0, 4, trickster=13)
    assert asked(game, "turn the dial", words, spun="Transgress") == "Repent"
    game.put(0, 31, trickster=31)
    assert asked(game, "call the coin", ("flip", "Trick", "Truth")) == "Trick"
    game.put(0, 23, room="Laboratory")
    assert asked(game, "hatch", (5, 13, 23, 29)) == 5
    assert asked(game, "piece", ("Feet of Eirini", "Helm of Elpida")) == "Helm of Elpida"
    assert asked(game, "Death's square", (23, 7)) == 7


@pytest.mark.slow
@pytest.mark.parametrize("players", range(2, 7))
def test_ten_thousand_games_end_and_meet_the_aims(edition, players):
    result = played(edition, players, 10_000)
    assert result.tally.unfinished == 0
    assert {target.status for target in (*result.aims, *result.exact)} == {"met"}
    # A full table has the slight edge that the manual states.
    known = {"long-wait", "edge-unclear"} if players == 6 else {"long-wait"}
    assert {finding.kind for finding in result.findings} <= known


@pytest.mark.slow
def test_the_pilgrim_beats_the_random_bot(edition):
    better, aimless = (
        [table.outcome.scores[0] for table in tables(edition, bot, games)]
        for bot, games in (("pilgrim", 3000), ("random", 12_000))
    )
    error = (stdev(better) ** 2 / len(better) + stdev(aimless) ** 2 / len(aimless)) ** 0.5
    assert fmean(better) - fmean(aimless) > 2 * error


@pytest.mark.slow
def test_the_search_bot_beats_the_random_bot(edition):
    def chances_of_life(bot, games):
        with new_match(GAME.rules, edition, 4, [bot]).sitting() as play:
            return [fmean(play(number).outcome.scores) for number in range(games)]

    better, aimless = chances_of_life("search", 600), chances_of_life("random", 3000)
    error = (stdev(better) ** 2 / len(better) + stdev(aimless) ** 2 / len(aimless)) ** 0.5
    assert fmean(better) - fmean(aimless) > 4 * error
