"""The source's examples and each of our rulings, one turn at a time."""

import pytest

from ludopress.games.tomorrowz_end.data import START

FEET, SWORD, HELM = "Feet of Eirini", "Sword of Alitheia", "Helm of Elpida"


def test_source_trickster_example(game):
    game.play("Repent", "right", 2, 30)
    assert (game.x.square, game.x.trickster, game.race.death) == (2, 9, 30)


def test_source_scenario_1_trick_sends_both_to_the_start(game):
    game.put(0, 11, trickster=13)
    game.play("Transgress", "Trick")
    assert (game.x.square, game.x.trickster, game.x.lair) == (START, START, None)


def test_source_scenario_1_truth_goes_on_with_no_jester_card(game):
    game.put(0, 11, trickster=13)
    game.play("Transgress", "Truth", 1, 30)
    assert (game.x.square, game.x.trickster, game.x.lair, game.race.death) == (13, 4, None, 30)


def test_source_scenario_2_and_its_note(game):
    game.play("Repent", "left", 1, 34)
    game.put(1, 6)
    game.play("Repent", "Lever", FEET, 1, 33)
    assert ("enters", "Laboratory", {"player": 1}) in game.table.notes
    assert (game.i.square, game.i.lair, game.i.armour) == (8, None, [FEET])

    game.play("Transgress", "Truth", 3, 32)
    game.play("Repent", "Lever", 1, 31)
    assert ("enters", "Laboratory", {"player": 1}) in game.table.notes
    assert (game.i.square, game.i.lair, game.i.armour) == (14, None, [FEET])


@pytest.mark.parametrize(
    ("word", "side", "square"),
    [
        ("Repent", "left", 1),
        ("Repent", "right", 2),
        ("Transgress", "left", 4),
        ("Transgress", "right", 6),
    ],
)
def test_first_move(game, word, side, square):
    game.play(word, side, 3, 30)
    assert game.x.square == square


@pytest.mark.parametrize(("word", "square"), [("Repent", 10), ("Transgress", 13)])
def test_a_hero_moves_to_the_next_square_of_the_colour_and_keeps_the_path(game, word, square):
    game.put(0, 7, trickster=17, armour=[FEET])
    game.play(word, *["Lever"] * (square == 13), 1, 30)
    assert game.x.square == square
    assert game.table.asked == []


def test_with_no_black_square_left_a_hero_goes_to_the_end(game):
    game.put(0, 31)
    game.play("Transgress", "Life")
    assert (game.x.square, game.x.life) == (33, True)


def test_after_a_trick_the_other_path_is_open(game):
    game.put(0, 1, trickster=4, armour=[FEET])
    game.play("Transgress", "Trick")
    game.play("Repent", "left", 1, 30)
    game.play("Repent", "right", 1, 31)
    assert (game.x.square, game.x.trickster, game.x.armour) == (2, 6, [FEET])


@pytest.mark.parametrize(("before", "spin", "after"), [(7, 2, 17), (27, 3, 31), (31, 1, 31)])
def test_a_trickster_counts_on_and_stops_before_the_end(game, before, spin, after):
    game.put(0, 10, trickster=before)
    game.play("Repent", spin, 30)
    assert game.x.trickster == after


def test_a_trickster_who_lands_on_his_hero(scene):
    tricked, true = scene(), scene()
    tricked.play("Transgress", "left", 1, "Trick")
    assert (tricked.x.square, tricked.x.trickster, tricked.race.death) == (START, START, START)
    true.play("Transgress", "left", 1, "Truth", 30)
    assert (true.x.square, true.x.trickster, true.race.death) == (4, START, 30)


def test_a_trickster_affects_only_his_own_hero(game):
    game.put(1, 7, trickster=4)
    game.play("Transgress", "left", 2, 30)
    assert (game.x.square, game.x.trickster, game.i.square, game.i.trickster) == (4, 7, 7, 4)


def test_nothing_happens_on_the_start(game):
    assert game.race.death == game.i.square == game.i.trickster == START
    game.play("Repent", "left", 1, 2)
    assert game.i.playing


def test_death_comes_before_the_trickster_and_the_jester(game):
    game.put(0, 11, trickster=13)
    game.race.death = 13
    game.play("Transgress", "Death")
    assert game.x.life is False


def test_death_takes_everyone_on_his_square_whoever_drew_the_card(scene):
    game = scene(players=3)
    game.put(1, 18), game.put(2, 18)
    assert game.play("Repent", "left", 1, 18, "Life", "Death") is None
    assert [hero.life for hero in game.race.heroes] == [None, True, False]


def test_in_a_room_one_roll_a_turn_and_a_piece_only_once(game):
    game.put(0, 4, trickster=7)
    game.play("Repent", "Lever", SWORD)
    game.play("Repent", "right", 1, 30)
    game.play(SWORD)
    assert (game.x.lair.room, game.x.armour, game.x.trickster) == ("Laboratory", [SWORD], 7)


def test_death_cannot_reach_a_room_but_waits_at_the_hatch(game):
    game.put(1, 8, room="Belfry")
    game.play("Repent", "left", 1, 8)
    assert game.i.playing
    game.play(HELM, "Death", "Life")
    assert game.i.life is True


def test_the_hatch_meets_the_trickster(game):
    game.put(0, 13, room="Belfry", trickster=13)
    game.play(HELM, "Trick")
    assert (game.x.square, game.x.lair, game.x.armour) == (START, None, [HELM])


def test_a_hero_who_was_given_the_piece_leaves_without_rolling(game):
    game.put(0, 5, room="Belfry", armour=[HELM])
    game.play(1, 30)
    assert (game.x.square, game.x.lair) == (5, None)


def test_a_deck_is_reshuffled_only_when_it_is_empty(game):
    deck = game.race.deaths
    deck.pile, deck.discards = [30], [n for n in deck.pile if n != 30]
    game.play("Repent", "left", 1, 30)
    assert deck.pile == []
    game.play("Repent", "left", 1, 30)
    assert (len(deck.pile), deck.discards) == (33, [30])


@pytest.mark.parametrize(("pieces", "rolls"), list(enumerate([1, 2, 3, 4, 5, 7])))
@pytest.mark.parametrize("last", ["Life", "Death"])
def test_the_last_judgement(game, pieces, rolls, last):
    game.put(0, 32, armour=list(game.race.spec.pieces[:pieces]))
    game.play("Repent", *["Death"] * (rolls - 1), last)
    assert game.x.life is (last == "Life")


@pytest.mark.parametrize(
    ("first", "second", "winners"),
    [("Life", "Life", [0, 1]), ("Death", "Life", [1]), ("Death", "Death", [])],
)
def test_each_hero_wins_or_loses_alone(game, first, second, winners):
    game.put(0, 31), game.put(1, 32)
    assert game.play("Repent", first) is None
    assert list(game.play("Repent", second).winners) == winners


def test_a_judged_hero_has_no_more_turns_and_the_rounds_are_counted(game):
    game.put(0, 31), game.put(1, 28, room="Belfry", trickster=32)
    game.play("Repent", "Death")
    game.play(HELM, 1, 1)
    game.play("Repent", 1, 2)
    game.play("Repent", "Life")
    samples = game.table.samples
    assert (samples["rounds"], samples["rounds_out"]) == ([3], [2, 0])
    assert (samples["turns_in_rooms"], samples["minutes"]) == ([0, 1], [4 * 20 / 60])
    assert (samples["life_with_0"], samples["life_with_1"]) == ([False], [True])


def test_gentle_death_sends_a_hero_to_the_start_by_card_or_by_landing(scene):
    game = scene(gentle_death=True)
    game.put(0, 10, trickster=17), game.put(1, 16, trickster=24, armour=[FEET])
    game.play("Repent", 1, 16)
    assert (game.i.square, game.i.trickster, game.i.armour) == (START, START, [FEET])
    game.race.death = 2
    game.play("Repent", "right")
    assert (game.i.square, game.i.playing) == (START, True)


def test_gentle_death_comes_before_the_end_of_the_path(scene):
    game = scene(gentle_death=True)
    game.put(0, 31)
    game.race.death = 33
    game.play("Repent")
    assert (game.x.square, game.x.playing) == (START, True)
