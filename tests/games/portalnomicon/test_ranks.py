"""The ranks that a run is expected to give, against its real cards played by the game's rules."""

import json
from collections import Counter
from types import SimpleNamespace

import pytest

import ludopress
from ludopress.games.portalnomicon.board import odds
from ludopress.games.portalnomicon.play import bots, turns
from ludopress.games.portalnomicon.run import ranks
from ludopress.games.portalnomicon.run.dealer import deal
from ludopress.kit import Stream
from tests.support.scratch import records, saved_edition, scratch


class RealCard:
    """A table whose luck is what one record hides."""

    def __init__(self, edition, record, bot):
        self.edition, self.bot, self.measures = edition, bot, {}
        self.numbers = (number for block in record["tablet"] for number in block)
        self.spaces = record["spaces"]
        self.raid = turns.setup(edition, self)

    def draw(self, _, pile):
        pile.remove(number := next(self.numbers))
        return number

    def choose(self, _player, _name, options):
        move = self.bot(SimpleNamespace(view=self.raid, edition=self.edition))
        assert move in options
        return move

    def chance(self, _, faces):
        return faces[0] if self.spaces[self.raid.space]["spikes"] else faces[-1]

    def note(self, *_):
        pass

    def measure(self, name, value):
        self.measures[name] = value

    def rank(self):
        while not turns.turn(self.raid, self):
            pass
        return self.measures.get("rank")


@pytest.mark.parametrize("count", [400, pytest.param(2000, marks=pytest.mark.slow)])
def test_a_real_run_ends_as_expected(count, tmp_path):
    edition = saved_edition()
    cards = records(scratch(tmp_path, "--count", count, "--format", "jsonl"))
    endings = ranks.expected_ranks(edition, range(1, count + 1))["endings"]
    for name, bot in (("casual", bots.casual), ("best", bots.best)):
        played = Counter(RealCard(edition, card, bot).rank() for card in cards)
        assert sum(played[ending["rank"]] for ending in endings) == count
        for ending in endings:
            estimate = ending[name]
            # Twelve figures are compared, so each is given three standard errors, not two.
            assert abs(played[ending["rank"]] - estimate["cards"]) <= 1.5 * estimate["margin"]
            assert estimate["margin"] <= 0.06 * count


def test_the_sample_is_played_just_as_the_rules_would_play_it():
    edition = saved_edition()
    board, spec = edition.data.boards[0], edition.spec
    player = bots.casual_player(board, spec)
    for card in deal([board], spec, Stream("any"), range(1, 101)):
        spikes = zip(board.ids("trap"), card.spikes, strict=True)
        record = {"tablet": card.tablet, "spaces": {n: {"spikes": has} for n, has in spikes}}
        table = RealCard(edition, record, bots.casual)
        table.rank()
        assert odds.carried_out(player, board, spec, card) == table.measures.get("medallions")


@pytest.mark.parametrize("count", [1, 7, 1_000_000])
def test_every_card_is_counted_once(count):
    expected = ranks.expected_ranks(saved_edition(), range(5, 5 + count))
    for play in ("casual", "best"):
        assert sum(ending[play]["cards"] for ending in expected["endings"]) == count
    top = expected["endings"][0]["best"]
    assert top["cards"] == pytest.approx(count * saved_edition().data.odds[0].dealt, abs=1)
    heading, first, *_, lost, _, _ = ranks.table(json.loads(json.dumps(expected)))
    assert f"{count:,} card" in heading
    assert first.startswith("  Dominus Liminis") and lost.startswith("  (lost)")
    assert first.endswith(f" {top['cards']:,} ± {top['margin']:,}")


def test_no_card_is_played_a_second_time(monkeypatch):
    first = ranks.expected_ranks(saved_edition(), range(1, 501))
    monkeypatch.setattr(odds, "deal", None)
    assert json.dumps(ranks.expected_ranks(saved_edition(), range(1, 501))) == json.dumps(first)


@pytest.mark.slow
def test_each_board_counts_for_the_cards_that_are_on_it(tmp_path, monkeypatch):
    edition = ludopress.generate("portalnomicon", set={"boards": 2, "difficulty": "hard"})
    one, two = (figures.dealt for figures in edition.data.odds)
    both = ranks.expected_ranks(edition, range(2, 2003))
    assert both["endings"][0]["best"]["cards"] == pytest.approx(1000 * one + 1001 * two, abs=1)
    monkeypatch.setenv("LUDOPRESS_CACHE", str(tmp_path))
    assert ranks.expected_ranks(edition, range(2, 2003)) == both
