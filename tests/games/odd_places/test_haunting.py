"""The inhabitant's turn, both kinds of capture, and fighting back, against the rulebook."""

from typing import get_args

import pytest

from ludopress.games.odd_places.play import site
from ludopress.games.odd_places.play.distances import door_distances
from ludopress.games.odd_places.play.inhabitant import inhabitant_turn
from ludopress.games.odd_places.play.odds import chance_of
from ludopress.games.odd_places.play.pursuit import mark_prey
from ludopress.games.odd_places.spec import Criterion
from tests.support.ranch import ITEMS, Ranch
from tests.support.scripted import ScriptedTable


def its_turn(ranch, *script):
    return ranch.play(lambda state, table: inhabitant_turn(state, state.haunt, table), *script)


def test_the_odds_are_those_worked_by_hand():
    assert [chance_of(1, n) for n in range(4)] == [1, 2 / 6, 1 / 6, 0]
    assert (chance_of(2, 2), chance_of(3, 6)) == (12 / 36, 1 / 216)


@pytest.mark.parametrize(
    ("script", "virtual", "place", "dice"),
    [
        (["N", 1], False, (0, -2), 1),
        (["E"], False, None, 1),
        (["S"], False, None, 1),
        (["E", 1], True, (1, -1), 1),
        (["Turn"], True, None, 1),
        (["Fate"], True, None, 2),
    ],
)
def test_spawning_beside_the_prey(script, virtual, place, dice):
    ranch = Ranch()
    ranch.me.area = ranch.wood
    haunt = ranch.haunt(virtual=virtual, through="walls")
    its_turn(ranch, *script)
    assert (haunt.place, haunt.dice) == (place, dice)


@pytest.mark.parametrize(
    ("dice", "line", "after"),
    [([4], 0, 1), ([5], 1, 1), ([6], 2, 2), ([5, 6], 3, 3), ([6, 6], 4, 3), ([6, 6, 6], 6, 3)],
)
def test_successes_pick_the_action_and_each_six_earns_a_die(dice, line, after):
    ranch = Ranch()
    haunt = ranch.haunt(ranch.hall, dice=len(dice))
    its_turn(ranch, *dice)
    assert (haunt.action.name, haunt.dice) == (str(line), after)


MARKS = {
    "footage": {"footage": True},
    "device": {"active": "Camera"},
    "weapon": {"active": "Axe"},
    "alone": {"area": "entrance"},
    "nearest": {"area": "wood"},
    "outdoors": {"area": "wood"},
    "ran": {"ran": True},
    "weakest": {"health": 1},
    "strongest": {"health": 5},
    "shaken": {"sanity": 1},
    "calmest": {"sanity": 5},
    "laden": {"backpack": ["Key"]},
    "famous": {"followers": 1},
}


@pytest.mark.parametrize("criterion", get_args(Criterion))
def test_each_criterion_marks_its_prey(criterion):
    ranch = Ranch(3)
    haunt = ranch.haunt(ranch.start, prey=[criterion])
    for field, value in MARKS[criterion].items():
        setattr(ranch.friend, field, getattr(ranch, value) if field == "area" else value)
    mark_prey(ranch.state, haunt, ScriptedTable())
    assert ranch.state.prey is ranch.friend


def test_later_criteria_break_ties_then_the_token_stays_then_luck():
    ranch = Ranch(3)
    state, (a, b, c) = ranch.state, ranch.state.players
    haunt = ranch.haunt(prey=["footage", "famous"])
    a.followers, b.footage, c.footage = 9, True, True
    mark_prey(state, haunt, ScriptedTable("C"))
    mark_prey(state, haunt, ScriptedTable())
    assert state.prey is c
    b.followers = 1
    mark_prey(state, haunt, ScriptedTable())
    assert state.prey is b


def test_through_doors_it_needs_no_path_and_stops_to_break_a_padlock():
    ranch = Ranch()
    site.forget_path(ranch.state, ranch.me, ScriptedTable())
    site.lock(ranch.state, ranch.hall, "S", ScriptedTable())
    haunt = ranch.haunt(ranch.wood, speed=3)
    its_turn(ranch, 1)
    assert (haunt.place, ranch.hall.locked) == (ranch.entrance.place, [])
    its_turn(ranch, 1)
    assert haunt.place == ranch.hall.place


@pytest.mark.parametrize(("through", "place"), [("walls", (0, -3)), ("doors", (1, -2))])
def test_only_some_pass_through_walls(through, place):
    ranch = Ranch()
    ranch.lay("Copse", 1, -2)
    haunt = ranch.haunt(ranch.lay("Passage", 1, -3), through=through)
    its_turn(ranch, 1)
    assert haunt.place == place


@pytest.mark.parametrize(
    ("fields", "trail"),
    [
        ({"through": "doors"}, [(1, 0), (1, -1), (0, -1), (-1, -1)]),
        ({"through": "walls"}, [(1, 0), (1, -1), (0, -1), (-1, -1)]),
        ({"through": "walls", "virtual": True}, [(1, 0), (0, 0), (-1, 0)]),
    ],
)
def test_without_the_power_it_goes_round_the_start_tile(fields, trail):
    ranch = Ranch()
    *_, east, ranch.me.area = (ranch.lay("Copse", x, y) for y in (-1, 0) for x in (1, -1))
    haunt = ranch.haunt(east, speed=3, **fields)
    its_turn(ranch, 1)
    assert haunt.trail == trail


@pytest.mark.parametrize(("virtual", "step"), [(False, (0, -1)), (True, (1, -2))])
def test_without_the_power_it_goes_round_an_empty_place(virtual, step):
    ranch = Ranch()
    ranch.me.area = ranch.lay("Passage", 1, -3)
    haunt = ranch.haunt(ranch.lay("Copse", 1, -1), through="walls", virtual=virtual)
    its_turn(ranch, 1)
    assert haunt.place == step


@pytest.mark.parametrize("through", ["doors", "walls"])
def test_it_stops_beside_a_prey_on_the_start_tile(through):
    ranch = Ranch()
    ranch.me.area = ranch.start
    haunt = ranch.haunt(ranch.hall, ["chase 3", "hurt 1 here"], through=through)
    its_turn(ranch, 1)
    assert (haunt.place, ranch.me.health) == (ranch.wood.place, 4)


@pytest.mark.parametrize("item", ["Camera", "Trap", "Axe"])
def test_no_device_or_weapon_is_used_on_the_start_tile(item):
    ranch = Ranch(items={"Axe": ITEMS["Axe"] | {"range": 1}})
    ranch.haunt(ranch.wood)
    ranch.me.active, ranch.me.area = item, ranch.entrance
    assert "use" in ranch.can()
    ranch.me.area = ranch.start
    assert "use" not in ranch.can()


@pytest.mark.parametrize(
    ("tile", "turns", "doors"),
    [("Copse", 0, 1), ("Hedge Maze", 0, 1), ("Passage", 1, 1), ("Passage", 0, None)],
)
def test_an_edge_between_outdoor_tiles_is_a_door_but_a_rooms_wall_is_not(tile, turns, doors):
    ranch = Ranch(built=False)
    beside = ranch.lay(tile, 1, -1, turns)
    assert door_distances(ranch.state, ranch.wood).get(beside.place) == doors


@pytest.mark.parametrize(("token", "health", "dice"), [("Found", 3, 2), ("Not Found", 4, 1)])
def test_a_check_flips_the_token_and_the_action_strikes_the_found(token, health, dice):
    ranch = Ranch()
    haunt = ranch.haunt(ranch.hall, ["check", "hurt 1 here"], traits=["rage if found"])
    ranch.me.square = "a1"
    ranch.do("hide")
    its_turn(ranch, 1, token)
    assert (ranch.me.health, haunt.dice) == (health, dice)


def test_the_crews_size_adds_to_wounds_and_to_power():
    ranch = Ranch()
    ranch.haunt(ranch.hall, ["hurt 1 here"], wary=[1, 1, 1, 1], savage=[2, 2, 2, 2])
    its_turn(ranch, 1)
    ranch.me.active = "Camera"
    ranch.do("use", 6, 1)
    assert (ranch.me.health, ranch.me.footage) == (1, False)
    ranch.do("use", 6, 5)
    assert ranch.me.footage


def test_an_active_capture_needs_the_power_and_gives_one_footage_each():
    ranch = Ranch(2)
    ranch.haunt(ranch.entrance)
    ranch.me.active = "Camera"
    ranch.do("use", 5, 4)
    assert not ranch.me.footage
    ranch.do("use", 5, 5)
    assert (ranch.me.footage, ranch.state.footage, ranch.me.actions) == (True, 1, 2)
    assert "use" not in ranch.can()
    ranch.do("exchange", "Footage", True)
    assert "use" in ranch.can()


@pytest.mark.parametrize(
    ("device", "where", "locked", "usable"),
    [
        ({}, "entrance", False, True),
        ({}, "entrance", True, False),
        ({}, "wood", False, False),
        ({"signals": ["heat"]}, "hall", False, False),
        ({"through": "walls"}, "entrance", True, True),
        ({"range": 2}, "wood", False, True),
        ({"range": 0}, "entrance", False, False),
    ],
)
def test_a_capture_needs_the_signal_and_the_range(device, where, locked, usable):
    ranch = Ranch(items={"Camera": ITEMS["Camera"] | device})
    ranch.haunt(getattr(ranch, where))
    ranch.me.active = "Camera"
    if locked:
        site.lock(ranch.state, ranch.hall, "S", ScriptedTable())
    assert ("use" in ranch.can()) == usable


def test_a_placed_device_catches_it_in_passing_and_must_be_fetched():
    ranch = Ranch()
    me = ranch.me
    me.area, me.active = ranch.entrance, "Trap"
    ranch.do("use")
    assert (me.active, me.actions) == ("", 3)
    me.area = ranch.hall
    ranch.haunt(ranch.wood, speed=2)
    its_turn(ranch, 1, 6, 1)
    assert (ranch.entrance.devices[0].footage, me.footage) == (True, False)
    me.area = ranch.entrance
    ranch.do("collect", "backpack")
    assert (me.footage, me.backpack) == (True, ["Trap"])


@pytest.mark.parametrize(("signal", "at"), [("sight", "wood"), ("heat", "hall")])
def test_a_placed_device_does_not_roll_without_a_signal(signal, at):
    ranch = Ranch(items={"Trap": ITEMS["Trap"] | {"signals": [signal]}})
    ranch.me.active = "Trap"
    ranch.do("use")
    ranch.haunt(getattr(ranch, at), speed=0)
    its_turn(ranch, 1)
    assert not ranch.hall.devices[0].footage


def test_its_weakness_costs_it_dice_and_then_drives_it_off():
    ranch = Ranch()
    ranch.me.active = "Axe"
    ranch.haunt(ranch.hall, weakness="Esoterism")
    assert "use" not in ranch.can()
    haunt = ranch.haunt(ranch.hall, dice=2)
    ranch.do("use", 5, 1)
    assert haunt.dice == 2
    ranch.do("use", 6, 1)
    assert (haunt.dice, haunt.place) == (1, ranch.hall.place)
    ranch.do("use", 5, 5)
    assert (haunt.dice, haunt.place) == (1, None)


def test_the_dead_drop_everything_where_they_fall():
    ranch = Ranch(2)
    me, friend = ranch.me, ranch.friend
    me.health, me.active, me.backpack, me.footage = 1, "Axe", ["Key"], True
    ranch.haunt(ranch.hall, ["hurt 1 prey"])
    its_turn(ranch, 1)
    assert (me.status, ranch.state.on_map, ranch.hall.items) == ("dead", [friend], ["Axe", "Key"])
    ranch.do("collect", "(the Footage)", by=friend)
    assert (friend.footage, me.footage) == (True, False)
