"""Whole games: the bot uses the whole rulebook, and the manual is right about the aims."""

import gzip
import json
from collections import Counter
from itertools import product
from pathlib import Path
from statistics import fmean, stdev

import pytest

import ludopress
from ludopress.games.odd_places.draw.kit import draw
from ludopress.games.odd_places.play.actions import ACTIONS
from ludopress.games.odd_places.play.resolving import resolve
from ludopress.games.odd_places.play.revealing import free_doors
from ludopress.games.odd_places.play.rules import RULES
from ludopress.games.odd_places.play.state import Haunt
from ludopress.kit import Printing, Problems
from ludopress.simulation.match import new_match
from ludopress.simulation.table import LiveTable
from tests.support.ranch import Ranch, edition, words_on
from tests.support.scripted import ScriptedTable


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


class Stalking(LiveTable):
    """Keeps each move of the inhabitant, with whether it was to a tile other than Start/Goal."""

    def __init__(self, *args, moves):
        super().__init__(*args)
        self.moves = moves

    def note(self, event, *args, **facts):
        if event == "the inhabitant is at":
            place, card = facts["place"], self.state.haunt.card
            inside = place in self.state.areas and self.state.areas[place].name != "Start/Goal"
            self.moves[card.through, card.virtual, inside] += 1
        super().note(event, *args, **facts)


@pytest.mark.parametrize("games", [25, pytest.param(200, marks=pytest.mark.slow)])
def test_only_those_with_the_power_ever_go_out_of_bounds(games):
    """Every spawn, seek and chase is seen, whichever profile or card causes it."""
    moves = Counter()
    for players in range(1, 5):
        with new_match(RULES, edition(), players).sitting() as play:
            assert [n for n in range(games) if play(n, Stalking, moves=moves).fault] == []
    assert set(moves) == {
        ("doors", False, True),
        ("walls", False, True),
        ("walls", True, True),
        ("walls", True, False),
    }


def test_no_action_kills_an_unhurt_explorer_however_large_the_crew():
    spec = edition().spec
    for name, card in spec.inhabitants.items():
        for explorer, action in product(spec.explorers.values(), card.actions):
            ranch = Ranch(health=explorer.health, traits=explorer.traits)
            ranch.state.haunt = Haunt(name, card, 1, savage=max(card.savage))
            ranch.state.haunt.place, ranch.state.prey = ranch.hall.place, ranch.me
            resolve(ranch.state, action.does, None, ScriptedTable())
            assert ranch.me.health > 0, f"{name}: {action.name}"


@pytest.mark.parametrize("players", range(1, 5))
@pytest.mark.slow
def test_the_playing_time_rests_on_the_turns_that_games_take(players):
    with new_match(RULES, edition(), players).sitting() as play:
        turns = [play(n).turns for n in range(200)]
    assert abs(fmean(turns) - edition().spec.pace.turns[players - 1]) < 4 * stdev(turns) / 200**0.5


def test_an_edition_saved_before_keeps_its_parts_and_is_played_as_its_cards_read(tmp_path):
    stored, path = Path(__file__).parents[2] / "stored/editions", tmp_path / "edition.json"
    path.write_bytes(gzip.decompress((stored / "odd-places.json.gz").read_bytes()))
    saved = ludopress.generate(path)
    parts = [part for doc in draw(saved, Printing(), Problems()) for part in doc.components]
    printed = json.loads((stored / "parts.json").read_bytes())["odd-places"]
    besides = {part.name for part in parts if f"{part.kind} {part.name}" not in printed}
    assert besides == {"compass-stickers", "rulebook"}
    said = " ".join(words_on(part.front) for part in parts if part.kind == "card")
    assert "Put the Human standees away." in said
    assert "Wounds – +1 +2 +2" in said
    assert "No device or weapon" not in said

    with new_match(RULES, saved, 4).sitting() as play:
        state = play(0).state
    assert state.haunt.savage == saved.spec.inhabitants[state.haunt.name].savage[3] > 0
    assert not state.box.truce_at_start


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
            games = range(30 * players)  # a friend to free is rare, and needs a crew
            assert [n for n in games if play(n, Watching, chosen=chosen).fault] == []
    # Its backpack has no limit, and laying a new search cancels the old.
    assert set(ACTIONS) - chosen == {"discard", "cancel"}


@pytest.mark.slow
@pytest.mark.parametrize("players", range(1, 5))
def test_games_end_use_everything_and_miss_only_the_aims_that_the_manual_says(players):
    report = ludopress.playtest("odd-places", games=2000, players=players).as_json()
    assert (report["games"], report["unfinished"], report["verdict"]) == (2000, 0, "playable")
    for event, size in (("inhabitant", 24), ("item used", 30), ("PopCorn used", 30)):
        assert sum(count["times"] > 0 for count in report["counts"][event].values()) == size
    aims = {aim["metric"]: aim for aim in report["aims"]}
    assert [name for name, aim in aims.items() if aim["value"] < aim["min"]] == []
    # A crew gets out more often than is aimed for.
    assert aims["escape_with_footage"]["status"] == ("met" if players == 1 else "missed")
    if players == 1:
        assert [name for name, aim in aims.items() if aim["status"] == "missed"] == []
    assert report["random"]["metrics"]["escape_with_footage"]["mean"] < 0.01
