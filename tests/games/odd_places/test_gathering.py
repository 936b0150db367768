"""The Fate Bag, padlocks, the backpack and PopCorn, against the rulebook."""

import pytest

from ludopress.games.odd_places.play import site
from ludopress.games.odd_places.play.backpack import UNKNOWN
from ludopress.games.odd_places.play.fate import refill_if_due
from ludopress.games.odd_places.play.turns import explorer_turn
from tests.support.ranch import Ranch
from tests.support.scripted import ScriptedTable

SHOWS = {
    "Look": {"kind": "investigate", "followers": 3, "cost": 2, "need": 2, "fate": ["scare 1"]},
    "Rummage": {"kind": "search", "followers": 1, "cost": 4, "reward": ["find 1"], "at": "Nook"},
    "Sit": {"kind": "wait", "followers": 2},
    "Duck": {"kind": "evade", "followers": 4, "lingering": ["hurt 1"]},
    "Mould": {"kind": "permanent", "modifiers": {"actions": -2}, "lingering": ["tire 1"]},
}


def take_turn(ranch, *script):
    return ranch.play(lambda state, table: explorer_turn(state, ranch.me, table), *script)


def test_drawing_is_free_and_only_on_an_empty_indoor_fate_square():
    ranch = Ranch()
    ranch.do("draw", "Item", "Axe", "floor")
    assert (ranch.me.actions, ranch.hall.token, ranch.hall.items) == (6, "Item", ["Axe"])
    assert "draw" not in ranch.can()
    ranch.me.area = ranch.wood
    assert "draw" not in ranch.can()


def test_a_padlock_takes_one_success_at_an_action_a_try():
    ranch = Ranch()
    ranch.do("draw", "Padlock")
    ranch.do("lockpick", 4)
    assert ranch.hall.token == "Padlock"
    ranch.do("lockpick", 5, "Axe", "hand")
    assert (ranch.me.active, ranch.me.actions, ranch.hall.token) == ("Axe", 4, "open Padlock")
    assert "lockpick" not in ranch.can()


def test_a_locked_door_is_picked_from_its_square():
    ranch = Ranch(traits={"lockpick": 1})
    site.lock(ranch.state, ranch.entrance, "N", ScriptedTable())
    assert "lockpick" not in ranch.can()
    assert "S" not in ranch.do("walk", "c5").asked[0][2]
    ranch.do("lockpick", 1, 6)
    ranch.do("walk", "S")
    assert ranch.me.area is ranch.entrance


def test_three_diary_pages_leave_one_class_and_reveal_one_of_it():
    ranch = Ranch()
    for page in ("Human", "Demonic"):
        take_turn(ranch, "draw", "Fate", page, "end")
        assert ranch.state.haunt is None
    table = take_turn(ranch, "draw", "Fate", "Cryptid", "The Twins", "end")
    haunt = ranch.state.haunt
    assert (haunt.card.kind, haunt.dice, haunt.place) == ("Spectral", haunt.card.dice, None)
    assert ranch.state.prey is ranch.me
    assert table.notes[-1][0] == "refill the Fate Bag"


def test_the_bag_is_refilled_only_after_fate_or_when_no_square_is_left():
    ranch = Ranch()
    ranch.do("draw", "Padlock")
    ranch.play(refill_if_due)
    assert (len(ranch.state.bag), ranch.hall.token) == (3, "Padlock")
    ranch.state.indoor_stack = []
    ranch.play(refill_if_due)
    assert (len(ranch.state.bag), ranch.hall.token) == (4, "")


@pytest.mark.parametrize(("face", "sanity"), [("N", 4), ("Turn", 3), ("Fate", 3)])
def test_a_popcorn_token_may_trigger_the_cards_fate(face, sanity):
    ranch = Ranch(popcorn=SHOWS)
    ranch.do("draw", "PopCorn", "Look", face)
    assert (ranch.me.sanity, ranch.hall.token) == (sanity, "PopCorn")
    assert ranch.hall.shows[0].fated == (sanity == 3)


@pytest.mark.parametrize(("card", "sanity", "token"), [("Look", 3, ""), ("Sit", 4, "Fate")])
def test_after_the_revelation_fate_draws_popcorn_and_plays_it(card, sanity, token):
    ranch = Ranch(popcorn=SHOWS)
    ranch.haunt()
    ranch.do("draw", "Fate", card)
    assert (ranch.me.sanity, ranch.hall.token, len(ranch.state.diary)) == (sanity, token, 4)


def test_a_search_card_waits_for_its_room_and_pays_on_its_fate_square():
    ranch = Ranch(popcorn=SHOWS)
    ranch.do("draw", "PopCorn", "Rummage")
    assert "search" not in ranch.can()
    ranch.do("walk", "E", "Nook")
    ranch.me.actions = 6
    assert "search" not in ranch.can()
    ranch.do("walk", "c3")
    ranch.do("search", "Key", "backpack")
    assert (ranch.me.followers, ranch.me.backpack, ranch.me.actions) == (1, ["Key"], 0)


def test_investigating_needs_the_successes():
    ranch = Ranch(popcorn=SHOWS)
    ranch.show("Look")
    ranch.do("investigate", 5)
    assert ranch.me.followers == 0
    ranch.do("investigate", 6)
    assert (ranch.me.followers, ranch.me.actions, ranch.hall.shows) == (3, 2, [])


def test_waiting_takes_a_whole_turn():
    ranch = Ranch(popcorn=SHOWS)
    ranch.show("Sit")
    assert "wait" not in take_turn(ranch, "run", "c2", "end").asked[-1][2]
    take_turn(ranch, "wait")
    assert ranch.me.followers == 2


@pytest.mark.parametrize(
    ("script", "health", "followers"),
    [(["end"], 3, 0), (["hide", "Found"], 3, 0), (["hide", "Not Found"], 4, 4)],
)
def test_evading(script, health, followers):
    ranch = Ranch(popcorn=SHOWS)
    ranch.show("Duck")
    ranch.me.square = "a1"
    take_turn(ranch, *script)
    assert (ranch.me.health, ranch.me.followers) == (health, followers)


def test_a_permanent_card_stays_and_acts_only_on_its_tile():
    ranch = Ranch(popcorn=SHOWS)
    ranch.show("Mould")
    ranch.me.square = "a1"
    take_turn(ranch, "walk", "e5", "end")
    assert (len(ranch.hall.plan.routes["a1"][ranch.me.square]), ranch.me.run) == (4, 2)
    ranch.me.area = ranch.wood
    take_turn(ranch, "end")
    assert (ranch.me.run, len(ranch.hall.shows)) == (2, 1)


def test_taking_and_discarding_are_free_and_swapping_is_not():
    ranch = Ranch()
    me = ranch.me
    ranch.hall.items = ["Axe", "Key"]
    ranch.do("collect", "Axe", "hand")
    ranch.do("collect", "hand")
    assert (me.active, me.backpack, me.actions) == ("Key", ["Axe"], 6)
    ranch.do("swap")
    ranch.do("discard")
    assert (me.active, me.backpack, me.actions, ranch.hall.items) == ("", ["Key"], 5, ["Axe"])


def test_a_shuffled_backpack_is_learnt_a_card_at_a_time_or_organised():
    ranch = Ranch()
    me = ranch.me
    me.muddled = ["Axe", "Key", "Camera"]
    ranch.do("swap", "Key", "backpack")
    assert ranch.do("swap", "Key").asked[0][2] == ["Key", UNKNOWN]
    ranch.do("organise")
    assert (me.active, me.backpack, me.muddled, me.actions) == ("Key", ["Axe", "Camera"], [], 1)
    assert "organise" not in ranch.can()


@pytest.mark.parametrize("agrees", [True, False])
def test_neighbours_exchange_items_and_footage_for_free(agrees):
    ranch = Ranch(2)
    me, friend = ranch.me, ranch.friend
    me.active, me.footage, friend.active = "Axe", True, "Key"
    me.square, friend.area, friend.square = "c5", ranch.entrance, "c1"
    ranch.do("exchange", "Active Items", agrees)
    ranch.do("exchange", "Footage", agrees)
    assert (me.active == "Key", friend.footage, me.footage) == (agrees, agrees, not agrees)
    assert me.actions == 6


def test_used_items_come_back_when_the_deck_runs_out():
    ranch = Ranch()
    ranch.state.items, ranch.state.used_items = [], ["Key"]
    ranch.do("draw", "Item", "Key", "hand")
    assert (ranch.me.active, ranch.state.used_items) == ("Key", [])
