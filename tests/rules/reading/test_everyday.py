"""What a designer would write unprompted. `everyday.txt` has each phrase, then its plain form."""

from pathlib import Path

import pytest

from tests.support.compiled import Sitting
from tests.support.decks import write
from tests.support.designer import CARDS, GAME, meaning, sampled
from tests.support.own_games import edition

LINES = Path(__file__).with_name("everyday.txt").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("pair", sampled(zip(LINES[::2], LINES[1::2], strict=True), 3), ids=max)
def test_an_everyday_phrase_means_what_its_plain_form_does(pair):
    written, plain = pair
    assert meaning(written) == meaning(plain)


def test_phrases_that_differ_have_different_meanings():
    assert meaning("discard the card in fleet") != meaning("discard the cards in fleet")
    assert meaning("a rival draws a card, draw 1") != meaning("a rival draws a card, draws 1")


def test_a_second_verb_keeps_the_subject_of_the_first(here):
    write("cards.csv", CARDS)
    steps = """
    - each opponent loses 2 life and discards a random card
    - others lose 1 life and gain 3 coins
    - each opponent loses 1 life, gain 5 coins
    - each opponent may gain 1 point
    """
    game = Sitting(edition(GAME.replace("  turn:\n    ", f"  turn:{steps}")), 3)
    assert (game["asker"], game.options()) == (2, ["gain 1 point", "nothing"])
    game.answer("point", "nothing")
    assert list(game.counter("life")) == [9, 5, 5]
    assert list(game.counter("coins")) == [5, 3, 3]
    assert list(game.counter("points")) == [0, 1, 0]
    assert [len(game.pile("discards", player)) for player in (1, 2, 3)] == [0, 1, 1]


def test_a_designers_own_verb_comes_before_an_everyday_one(here):
    write("cards.csv", CARDS)
    own = GAME.replace("  actions:\n", "  actions:\n    discard it: move it to trash\n")
    game = Sitting(
        edition(own.replace("  turn:\n", "  turn:\n    - +1 card, discard hand, win\n")), 2
    )
    assert (len(game.pile("trash")), game.pile("discards", 1)) == (4, [])


def test_of_those_who_reach_the_goal_in_the_last_round_the_highest_wins(here):
    rules = "{players: 2, counters: {points: 0}, shared: {pot: 5}, equal_turns: true, "
    rules += "turn: [add 1 to pot, gain points equal to pot], win: first to 5 points}"
    outcome = Sitting(edition(f"rules: {rules}"), 2).outcome()
    assert (list(outcome.winners), list(outcome.scores)) == ([1], [6, 7])


def test_cells_as_a_spreadsheet_may_save_them(here):
    write("cards.csv", CARDS.replace("Ship,2,", "Ship.,2.0,").replace("Fort,4", "SHIP,4"))
    material = edition(GAME).data.script.program.material
    assert material.columns["cost"].cells[1:] == (1, 2, 4)
    assert [material.words[n] for n in material.columns["type"].cells[1:]] == [
        "Crew",
        *["Ship"] * 2,
    ]


def test_a_pile_is_refilled_only_as_far_as_it_falls_short(here):
    write("cards.csv", CARDS)
    steps = "  turn:\n    - refill market to 5 cards, refill the market to 3, win\n"
    assert len(Sitting(edition(GAME.replace("  turn:\n", steps)), 2).pile("market")) == 5
