"""Whole games. Run the slow ones with -s to see the figures that the manual quotes."""

import gzip
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

import ludopress
from ludopress.games.atmosfear import wording
from ludopress.games.atmosfear.play import hour
from ludopress.games.atmosfear.play.rules import RULES
from ludopress.games.atmosfear.play.state import box_of, invariant
from ludopress.simulation.match import new_match
from ludopress.simulation.playtest import playtest
from ludopress.simulation.table import LiveTable
from tests.support.atmosfear import BLUE, RED, edition, give, midgame, played, squares
from tests.support.matrices import quick

SHOWN = ("gatekeeper_wins", "forfeits", "ranger_wins", "fear_draw_wins", "longest_wait_minutes")
TAKING = {"theft", "duel", "surrender", "offer", "showdown"}
"""Landing on an opponent, a duel, and the three orders to take from an opponent."""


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


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    """Its Fate cards offer Keystones from the board to anyone, and its events name no leader."""
    packed = Path(__file__).parents[2] / "stored/editions/atmosfear.json.gz"
    path = tmp_path_factory.mktemp("released") / "edition.json"
    path.write_bytes(gzip.decompress(packed.read_bytes()))
    return ludopress.generate(path)


class Watched(LiveTable):
    """Keeps the notes of the current turn."""

    def note(self, event, subject=None, /, **facts):
        self.heard.append((event, facts.get("player")))
        super().note(event, subject, **facts)


def watch_the_rangers(game, players, games):
    """Returns what gave Keystones to a Ranger. Fails if one came from the board, or unexplained."""
    causes = Counter()

    def turn(state, table):
        rangers = [n for n, player in enumerate(state.world.players) if player.role == "ranger"]
        before, table.heard = [hand[:] for hand in state.hands], []
        outcome = RULES.turn(state, table)
        for seat in rangers:
            assert ("picked up", seat) not in table.heard
            for colour in range(6):
                gains = [
                    now[colour] - then[colour]
                    for now, then in zip(state.hands, before, strict=True)
                ]
                if gains[seat] > 0:
                    assert sum(min(gain, 0) for gain in gains) <= -gains[seat]
                    heard = {event for event, _ in table.heard} & TAKING
                    assert heard
                    causes.update(heard)
        return outcome

    with new_match(replace(RULES, turn=turn), game, players).sitting() as play:
        assert [fault for n in range(games) if (fault := play(n, Watched).fault)] == []
    return causes


@pytest.mark.parametrize("saved", quick([False, True]))
def test_rangers_gain_keystones_only_from_opponents(saved, released):
    game = released if saved else edition()
    assert watch_the_rangers(game, 6, 30).keys() >= {"theft", "duel", "surrender"}


@pytest.mark.slow
@pytest.mark.parametrize("players", [4, 5, 6])
def test_rangers_gain_keystones_only_from_opponents_in_many_games(players):
    game = ludopress.generate("atmosfear", set={"pace": "slow", "adjusted": True, "evening": 7})
    assert watch_the_rangers(game, players, 500).keys() >= {"theft", "surrender"}


def test_a_released_edition_is_played_as_its_cards_read(released):
    events = {event.at: event for event in released.data.events}
    cards = {card.name: wording.order_lines(card) for card in released.spec.fate}
    assert cards["The Reckoning"] == ["Everyone must put back all but one Keystone."]
    assert cards["Open Coffin"] == ["Take one Keystone of your choice from the board."]
    assert wording.order_lines(events["44:59"])[1] == (
        "Or point at an opponent, who must put one Keystone back."
    )
    state = midgame()
    state.world.box, state.world.event = box_of(released), list(events).index("44:59")
    give(state, 1, RED)
    give(state, 2, RED, BLUE)
    played(hour.interrupt, state, answers=[1, 1, squares(state, RED, "keystone")[-1]])
    assert list(map(sum, state.hands)) == [0, 0, 2, 0]

    state.world.event, state.world.fate = list(events).index("48:48"), ["The Reckoning"]
    played(hour.interrupt, state, answers=["The Reckoning", squares(state, BLUE, "keystone")[-1]])
    assert list(map(sum, state.hands)) == [0, 0, 1, 0]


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
        assert [aim.status for aim in result.aims] == ["met"] * (3 if players == 3 else 4)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pace", "players"), [("slow", 5), ("slow", 6), ("usual", 4), ("fast", 4), ("fast", 6)]
)
def test_an_adjustment_makes_a_close_game(pace, players):
    game = ludopress.generate("atmosfear", set={"pace": pace, "adjusted": True})
    assert 0.25 < audited(game, players, 500).metrics["gatekeeper_wins"].mean().value < 0.6
