"""What the page is told of a game, with no browser."""

import pytest

from ludopress.rules.playing.screen import SLOT, for_screen
from tests.support.table import SMALL, playable, small_game


def told(rules):
    return for_screen(playable(small_game(rules.replace("400", "32"))))


@pytest.mark.parametrize(
    ("score", "running"),
    [
        ("points plus the total worth of stall", True),
        ("points plus the total worth of vault", False),
    ],
)
def test_a_score_is_shown_in_play_only_if_it_reads_no_hidden_card(here, score, running):
    rules = SMALL.replace("  win: most points", f"  terms: {{wealth: {score}}}\n  win: most wealth")
    assert told(rules)["score"] == {"name": "wealth", "running": running}


def test_a_pick_of_several_says_how_many(here):
    first, *_ = told(SMALL.replace("move a card in hand", "move 2 cards in hand"))["sites"]
    assert first["label"] == f"Move {SLOT} to your vault"
    assert first["whole"] == "Move 2 cards from your hand to your vault"


def test_a_payment_says_what_it_is_for(here):
    rules = SMALL.replace("sell a card in hand or gain 1 point", "pay 1 point, draw 2 cards")
    labels = [site["label"] for site in told(rules)["sites"]]
    assert labels[1:] == ["Pay 1 point to draw 2 cards", "Do nothing"]
