"""An auction and a co-operative game, in the words that came first to mind."""

import random

import pytest

import ludopress
from tests.support.compiled import Sitting
from tests.support.kits import GAMES


@pytest.fixture(scope="module")
def auction():
    return ludopress.generate(GAMES / "lost-property")


def test_the_high_bidder_pays_unasked_and_the_next_player_sells(auction):
    game = Sitting(auction, 3)
    (lot,) = game.pile("block")
    game.answer(4, "pass", "pass")  # the fifth option is a bid of 5
    assert (game.pile("shelf", 1), game["asker"], len(game.pile("block"))) == ([lot], 2, 1)
    bonus = {"Fur Coat": 2, "Suitcase": 4, "Parrot": 2}.get(lot, 0)
    assert game.counter("coins")[0] == 12 - 5 + bonus + 1


def test_the_track_has_room_for_a_bid_of_all_a_players_coins(auction):
    (track,) = (supply for supply in auction.data.outfit.supplies if supply.name == "high bid")
    assert track.spaces > 12 + 16


def test_all_win_or_all_lose():
    edition, luck = (
        ludopress.generate(GAMES / "high-water", set={"rules.shared.wall": 20}),
        random.Random(1),
    )
    winners = set()
    for seed in range(20):
        game = Sitting(edition, 3, seed)
        while game.asking:
            game.answer(luck.randrange(len(game.options())))
        flooded = game.shared("water") > game.shared("wall") + 5
        winners.add((flooded, len(game.outcome().winners)))
    assert winners == {(True, 0), (False, 3)}
