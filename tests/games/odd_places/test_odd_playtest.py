"""Whole games: the bot uses the whole rulebook, and the edition meets its aims."""

import pytest

import ludopress
from ludopress.games.odd_places.play.actions import ACTIONS
from ludopress.games.odd_places.play.revealing import free_doors
from ludopress.games.odd_places.rules import RULES
from ludopress.simulation.match import new_match
from ludopress.simulation.table import LiveTable
from tests.support.ranch import edition


class Watching(LiveTable):
    """Checks the invariant at every decision, and keeps the actions that were chosen."""

    def __init__(self, *args, chosen):
        super().__init__(*args)
        self.chosen = chosen

    def decide(self, asking):
        RULES.invariant(self.state)
        index = super().decide(asking)
        if asking.question == "action":
            if self.state.indoor_stack and not self.state.outdoor_stack:
                assert any(map(free_doors, self.state.areas.values())), "the ranch is sealed"
            self.chosen.add(asking.options[index])
        return index


def test_the_invariant_notices_a_lost_card():
    with new_match(RULES, edition(), 1).sitting() as play:
        state = play(0).state
    RULES.invariant(state)
    del state.items[:2]
    with pytest.raises(AssertionError):
        RULES.invariant(state)


@pytest.mark.slow
def test_the_bot_finds_a_use_for_nearly_every_action_and_nothing_runs_short():
    chosen = set()
    for players in range(1, 5):
        with new_match(RULES, edition(), players).sitting() as play:
            assert [n for n in range(60) if play(n, Watching, chosen=chosen).fault] == []
    # Its backpack has no limit, and laying a new search cancels the old.
    assert set(ACTIONS) - chosen == {"discard", "cancel"}


@pytest.mark.slow
@pytest.mark.parametrize("players", range(1, 5))
def test_two_thousand_games_end_use_everything_and_meet_the_aims(players):
    report = ludopress.playtest("odd-places", games=2000, players=players).as_json()
    assert (report["games"], report["unfinished"], report["verdict"]) == (2000, 0, "playable")
    for event, size in (("inhabitant", 24), ("item used", 30), ("PopCorn used", 30)):
        assert sum(count["times"] > 0 for count in report["counts"][event].values()) == size
    assert [aim for aim in report["aims"] if aim["status"] != "met"] == []
    assert report["random"]["metrics"]["escape_with_footage"]["mean"] < 0.01
