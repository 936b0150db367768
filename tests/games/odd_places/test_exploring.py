"""Setting up, moving, pathfinding, the maze and revealing rooms, against the rulebook."""

from collections import Counter

import pytest

from ludopress.games.odd_places.play import revealing
from ludopress.games.odd_places.play.rules import RULES
from ludopress.games.odd_places.play.turns import explorer_turn, setup, turn
from ludopress.simulation.match import new_match
from tests.support.ranch import Ranch, edition
from tests.support.scripted import ScriptedTable


class FirstTable(ScriptedTable):
    def _next(self, name, options):
        return options[0]


@pytest.mark.parametrize(
    ("players", "items", "padlocks", "below"),
    [(1, 1, 1, 5), (2, 1, 2, 4), (3, 2, 2, 3), (4, 3, 2, 2)],
)
def test_the_bag_and_the_stacks_follow_the_source(players, items, padlocks, below):
    state = setup(edition(), FirstTable(players=players))
    popcorn = sum(player.card.popcorn for player in state.players)
    assert Counter(state.bag) == {"Item": items, "Padlock": padlocks, "PopCorn": popcorn, "Fate": 1}
    top, bottom = state.outdoor_stack
    assert len(bottom) == below
    assert {"Main Entrance", "Shed"} <= set(bottom)
    assert ("Hedge Maze" in bottom) == (players == 1)
    assert state.areas[0, -1].kind == "forest"
    assert len(top) + 1 + len(bottom) == 8 + (players == 1)
    assert state.indoor_stack[1] == ["Bedroom", "Studio", "Bathroom"]
    assert state.footage == players


def test_two_players_never_share_a_profile_card():
    with new_match(RULES, edition(), 4).sitting() as play:
        for number in range(4):
            names = {player.name for player in play(number).state.players}
            assert all(len(names & set(card)) <= 1 for card in edition().spec.profile_cards)


def test_walking_costs_an_action_a_square_and_goes_round_walls():
    ranch = Ranch()
    ranch.do("walk", "a1")
    assert (ranch.me.square, ranch.me.actions) == ("a1", 2)
    ranch.me.area, ranch.me.square, ranch.me.actions = ranch.lay("Split", 0, -4), "c3", 6
    ranch.do("walk", "d3")
    assert ranch.me.actions == 3


def test_running_spends_run_and_not_actions():
    ranch = Ranch()
    ranch.do("run", "S")
    me = ranch.me
    assert (me.area.name, me.square, me.run, me.actions) == ("Main Entrance", "c1", 0, 6)
    assert "run" not in ranch.can()


def test_the_first_edge_is_open_and_others_need_a_path():
    ranch = Ranch(built=False)
    ranch.lay("Copse", 1, -1)
    ranch.me.square = "e5"
    table = ranch.do("walk", "S")
    assert "E" not in table.asked[0][2]
    assert (ranch.me.area, ranch.me.square, ranch.me.actions) == (ranch.start, "e1", 5)


def test_a_search_holds_the_edges_chances_and_ends_at_the_first_path():
    ranch = Ranch(2, built=False)
    me, friend = ranch.me, ranch.friend
    assert "pathfind" not in ranch.can()
    me.square, friend.square = "b1", "d1"
    ranch.do("pathfind")
    assert (Counter(me.search.tokens), me.paths, me.actions) == ({"Path": 2, "Foliage": 3}, 1, 6)
    ranch.do("flip", "Foliage")
    assert me.actions == 5
    assert "flip" not in ranch.can()
    ranch.do("flip", "Path", "Copse", by=friend)
    assert (me.search, me.paths, friend.paths) == (None, 1, 2)
    ranch.do("walk", "N")
    assert (me.area.name, me.square, me.actions) == ("Copse", "d5", 2)


def test_a_search_is_cancelled_by_choice_or_by_laying_another():
    ranch = Ranch(built=False)
    ranch.me.square = "a1"
    ranch.do("pathfind", "N")
    ranch.do("pathfind")
    assert (ranch.me.search.side, ranch.me.paths) == ("W", 1)
    ranch.do("cancel")
    assert (ranch.me.search, ranch.me.paths) == (None, 2)


def test_with_no_token_left_a_path_is_forgotten():
    ranch = Ranch()
    ranch.lay("Copse", 1, -1)
    ranch.me.area, ranch.me.square, ranch.me.paths = ranch.wood, "e3", 0
    ranch.do("pathfind")
    assert "N" not in ranch.wood.ways
    assert "S" not in ranch.entrance.ways


def reveal(name, square="e3"):
    ranch = Ranch(built=False)
    ranch.me.square = square
    ranch.do("pathfind")
    ranch.do("flip", "Path", name)
    return ranch


def test_the_entrance_has_its_door_on_the_far_edge_and_ends_the_outdoor_stack():
    ranch = reveal("Main Entrance")
    assert ranch.state.areas[1, -1].doors == ["E"]
    ranch.me.square = "a3"
    assert "pathfind" not in ranch.can()


def test_the_entrance_turns_clockwise_from_a_blocked_far_edge():
    ranch = Ranch(built=False)
    ranch.lay("Copse", 2, -1)
    ranch.play(
        lambda state, t: revealing.reveal_outdoors(state, ranch.wood, "E", t), "Main Entrance"
    )
    assert ranch.state.areas[1, -1].doors == ["S"]


def test_nobody_searches_towards_a_hollow():
    ranch = Ranch(built=False)
    for place in ((1, 0), (2, -1), (1, -2)):
        ranch.lay("Copse", *place)
    ranch.me.square = "e3"
    assert "pathfind" not in ranch.can()


def test_the_shed_holds_one_item():
    ranch = reveal("Shed")
    ranch.do("walk", "E", "Axe")
    ranch.do("collect", "hand")
    ranch.do("walk", "W")
    ranch.do("walk", "E")
    assert (ranch.me.active, ranch.me.area.items) == ("Axe", [])


def test_the_sheds_item_comes_from_the_used_pile_when_the_deck_has_run_out():
    ranch = reveal("Shed")
    ranch.state.items, ranch.state.used_items = [], ["Key"]
    ranch.do("walk", "E", "Key")
    assert (ranch.me.area.items, ranch.state.used_items) == (["Key"], [])


def in_the_maze():
    ranch = reveal("Hedge Maze")
    assert (ranch.me.area.kind, ranch.me.square, ranch.me.area.ways) == ("maze", "a3", {})
    return ranch


def test_the_maze_is_left_on_a_cardinal_point_at_an_action_a_try():
    ranch = in_the_maze()
    assert "compass" not in ranch.can()
    ranch.me.square, ranch.me.actions = "c4", 3
    ranch.do("compass", "Turn")
    ranch.do("compass", "Fate")
    assert ranch.me.area.kind == "maze"
    ranch.do("compass", "N", "Copse")
    assert (ranch.me.area.place, ranch.me.square, ranch.me.actions) == ((1, -2), "c5", 0)


def test_squeezing_out_of_the_maze_loses_a_turn():
    ranch = in_the_maze()
    ranch.me.square = "d4"

    def my_turn(state, table):
        explorer_turn(state, ranch.me, table)

    ranch.play(my_turn, "squeeze out", "W")
    assert (ranch.me.area, ranch.me.square) == (ranch.wood, "e3")
    assert ranch.play(my_turn).asked == []
    ranch.play(my_turn, "end")


def test_a_room_is_revealed_for_free_with_a_door_to_match():
    ranch = Ranch()
    ranch.do("walk", "E", "Nook")
    nook = ranch.me.area
    assert (nook.place, nook.doors, ranch.me.square, ranch.me.actions) == ((1, -3), ["W"], "a3", 3)


def test_a_door_to_a_wall_is_a_wall_and_a_door_to_outdoors_is_open():
    ranch = Ranch()
    ranch.lay("Passage", 1, -3)
    assert "E" not in ranch.hall.ways
    beside_the_entrance = ranch.lay("Passage", 1, -2, turns=1)
    assert beside_the_entrance.ways == {"W": 2}
    assert ranch.entrance.ways["E"] == 2


def test_doors_are_blocked_once_the_rooms_run_out():
    ranch = Ranch()
    ranch.state.indoor_stack = []
    assert set(ranch.do("walk", "c2").asked[0][2]) & set("NESW") == {"S"}


def last_door():
    ranch = Ranch()
    ranch.hall.doors = ["N", "S"]
    return ranch


def test_a_room_that_would_seal_the_ranch_is_passed_over():
    ranch = last_door()
    ranch.do("walk", "N", "Nook", "Passage", 0)
    assert ranch.me.area.name == "Passage"
    assert sorted(ranch.state.indoor_stack[0]) == ["Closet", "Nook"]


def test_if_no_room_fits_the_first_gets_a_secret_door():
    ranch = last_door()
    ranch.state.indoor_stack = [["Nook", "Closet"]]
    ranch.do("walk", "N", "Closet", "Nook", "E of Closet")
    ranch.me.actions = 6
    ranch.do("walk", "E", "Nook")
    assert ranch.me.area.place == (1, -4)


def test_assisting_moves_both_and_frees_the_companion():
    ranch = Ranch(2)
    me, friend = ranch.me, ranch.friend
    friend.square = "d4"
    assert "assist" not in ranch.can()
    friend.square, friend.held = "d3", True
    ranch.do("assist", "b3")
    assert (me.square, me.actions, friend.square, friend.held) == ("b3", 4, "c3", False)


def test_hiding_needs_a_free_spot_and_ends_the_turn():
    ranch = Ranch(2)
    assert "hide" not in ranch.can()
    ranch.haunt(keen=1)
    ranch.me.square = ranch.friend.square = "a1"
    ranch.play(lambda state, table: explorer_turn(state, ranch.me, table), "hide")
    assert sorted(ranch.me.hiding) == ["Found", "Not Found"]
    assert "hide" not in ranch.can(ranch.friend)


def test_explorers_go_in_any_order_then_the_inhabitant_then_cooldown():
    ranch = Ranch(2, cooldown=["rest 1", "calm 1 if rested"])
    state = ranch.state
    state.to_play = list(state.players)
    ranch.me.sanity = ranch.friend.sanity = 2
    ranch.haunt()
    ranch.play(turn, "B", "run", "S", "end")
    ranch.play(turn, "end")
    assert state.round == 0
    ranch.play(turn, "Turn")
    assert (state.round, ranch.friend.run, ranch.friend.sanity, ranch.me.sanity) == (1, 1, 2, 3)


@pytest.mark.parametrize(
    ("footage", "followers", "winners"),
    [
        ((True, True, False), (2, 5, 9), [1]),
        ((True, True, True), (4, 4, 1), [0, 1]),
        ((False, False, False), (3, 2, 1), []),
    ],
)
def test_of_those_who_leave_with_footage_most_followers_wins(footage, followers, winners):
    ranch = Ranch(3)
    state = ranch.state
    assert "leave" not in ranch.can()
    for player, has, fans in zip(state.players, footage, followers, strict=True):
        player.area, player.footage, player.followers = ranch.start, has, fans
    state.to_play = list(state.players)
    assert turn(state, ScriptedTable("A", "leave")) is None
    assert state.players[1].paths == 4
    assert turn(state, ScriptedTable("B", "leave")) is None
    assert turn(state, ScriptedTable("leave")).winners == winners
