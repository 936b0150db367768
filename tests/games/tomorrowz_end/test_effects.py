"""Each kind of effect: what it does, and the sentence that is printed for it."""

import pytest

from ludopress.games.tomorrowz_end.data import START

FEET, SWORD, HELM = "Feet of Eirini", "Sword of Alitheia", "Helm of Elpida"
DRAW = ("logo", "Card")


@pytest.fixture
def holding(scene):
    def game_with(*effects, players=3, **changes):
        """X is in the Belfry, from square 13, and the deck is one card."""
        game = scene(players=players, events={"Card": {"effects": effects}}, **changes)
        game.put(0, 13, room="Belfry", trickster=17)
        game.sentence = game.race.spec.events["Card"].text
        return game

    return game_with


def test_gain_a_choice_among_the_pieces_not_owned(holding):
    game = holding({"do": "gain"})
    game.x.armour = [FEET]
    game.play(*DRAW, SWORD)
    assert game.x.armour == [FEET, SWORD]
    assert FEET not in game.table.asked[0][2]
    assert game.sentence == "Take one piece of armour of your choice."


def test_gain_the_key_and_leave_in_the_same_turn(holding):
    game = holding({"do": "gain", "piece": "key"})
    game.play(*DRAW, 1, 30)
    assert (game.x.armour, game.x.lair, game.race.death) == ([HELM], None, 30)


def test_every_hero_in_a_room_gains_its_key(holding):
    game = holding({"do": "gain", "piece": "key", "who": "everyone"})
    game.put(1, 8, room="Laboratory"), game.put(2, 3)
    game.play(*DRAW, 1, 30)
    assert [hero.armour for hero in game.race.heroes] == [[HELM], [FEET], []]
    assert game.i.lair.room == "Laboratory"


def test_a_named_piece_goes_to_all_who_are_playing(holding):
    game = holding({"do": "gain", "piece": FEET, "who": "everyone"})
    game.race.heroes[2].life = False
    game.play(*DRAW)
    assert [hero.armour for hero in game.race.heroes] == [[FEET], [FEET], []]
    assert game.sentence == "Every hero takes the Feet of Eirini."


def test_a_gift_goes_to_another_who_picks_the_piece(holding):
    game = holding({"do": "gain", "who": "another"})
    game.play(*DRAW, 2, SWORD)
    assert [(player, question) for player, question, _ in game.table.asked] == [
        (0, "gift"),
        (2, "piece"),
    ]
    assert [hero.armour for hero in game.race.heroes] == [[], [], [SWORD]]


def test_a_gift_with_nobody_to_take_it_is_skipped(holding):
    game = holding({"do": "gain", "who": "another", "piece": FEET}, {"do": "roll"}, players=2)
    game.i.armour = [FEET]
    game.play(*DRAW, SWORD)
    assert (game.x.armour, game.i.armour) == ([SWORD], [FEET])


def test_more_rolls_draw_no_more_cards(holding):
    game = holding({"do": "roll", "times": 3})
    game.play(*DRAW, SWORD, "logo", FEET)
    assert game.x.armour == [SWORD, FEET]
    assert game.sentence == "Roll the Armory die 3 more times. The hourglass gives nothing."


@pytest.mark.parametrize(
    ("steps", "square", "words"),
    [
        (1, 21, "forward 1 black square."),
        (9, 31, "forward 9"),
        (-1, 13, "back 1"),
        (-5, START, "back 5"),
    ],
)
def test_lure(holding, steps, square, words):
    game = holding({"do": "lure", "steps": steps})
    game.play(*DRAW)
    assert game.x.trickster == square
    assert words in game.sentence


@pytest.mark.parametrize(
    ("who", "after", "words"),
    [
        ("trickster", (START, 9, 20), "your trickster"),
        ("tricksters", (START, START, 20), "every trickster"),
        ("death", (17, 9, START), "Death"),
    ],
)
def test_banish(holding, who, after, words):
    game = holding({"do": "banish", "who": who})
    game.put(1, 2, trickster=9)
    game.race.death = 20
    game.play(*DRAW)
    assert (game.x.trickster, game.i.trickster, game.race.death) == after
    assert game.sentence == f"Send {words} to the start."


def test_reap_visits_each_square(holding):
    game = holding({"do": "reap", "cards": 3})
    game.put(1, 2)
    game.play(*DRAW, 13, 2, "Life", 7)
    assert (game.x.playing, game.i.life, game.race.death) == (True, True, 7)


def test_reap_with_a_pick_visits_only_that_square(holding):
    game = holding({"do": "reap", "cards": 2, "pick": True})
    game.put(1, 2)
    game.play(*DRAW, 2, 7, 7)
    assert (game.i.playing, game.race.death, game.race.deaths.discards) == (True, 7, [2, 7])
    assert game.sentence == "Draw 2 Death cards. Death goes to the square that you pick."


def test_herd_forward_skips_the_jester_and_can_end_a_walk(holding):
    game = holding({"do": "herd", "way": "forward"}, players=4)
    game.put(1, 6), game.put(2, 30)
    game.play(*DRAW, "Life")
    assert [hero.square for hero in game.race.heroes] == [13, 8, 34, START]
    assert (game.i.lair, game.race.heroes[2].life) == (None, True)


def test_herd_back_meets_death_and_stops_at_the_first_square(holding):
    game = holding({"do": "herd", "way": "back"})
    game.put(1, 12), game.put(2, 1)
    game.race.death = 8
    game.play(*DRAW, "Death")
    assert [hero.square for hero in game.race.heroes] == [13, 8, 1]
    assert game.i.life is False


@pytest.mark.parametrize(
    ("to", "answers", "square"), [("first", (), 5), ("last", (), 29), ("any", (23,), 23)]
)
def test_hatch(holding, to, answers, square):
    game = holding({"do": "hatch", "to": to})
    game.play(*DRAW, *answers)
    assert (game.x.square, game.x.lair.room) == (square, "Belfry")
    assert f"{to} Jester square" in game.sentence


def test_a_kept_card_leaves_the_deck_which_may_then_have_none(holding):
    game = holding({"do": "keep", "power": "dial"}, players=2)
    game.put(1, 8, room="Library")
    game.play(*DRAW)
    game.play("logo")
    assert (game.x.kept, game.i.kept) == (["Card"], [])


@pytest.mark.parametrize(
    ("word", "square", "kept"), [("Repent", 19, ["Card"]), ("Transgress", 17, [])]
)
def test_turning_the_dial_costs_the_card(holding, word, square, kept):
    game = holding({"do": "keep", "power": "dial"})
    game.put(0, 15, trickster=21, kept=["Card"])
    game.play("Repent", word, 1, 30)
    assert (game.x.square, game.x.kept) == (square, kept)


@pytest.mark.parametrize(
    ("answers", "square", "kept"),
    [(("Trick",), START, []), (("Truth", 1, 30), 17, []), (("flip", "Trick"), START, ["Card"])],
)
def test_calling_the_coin_costs_the_card(holding, answers, square, kept):
    game = holding({"do": "keep", "power": "coin"})
    game.put(0, 15, kept=["Card"])
    game.play("Transgress", *answers)
    assert (game.x.square, game.x.kept) == (square, kept)


def test_a_ward_spares_its_keeper_once(holding):
    game = holding({"do": "keep", "power": "ward"})
    game.put(0, 10, kept=["Card"])
    game.race.death = 11
    game.play("Repent", 1, 11, "Death")
    assert (game.x.life, game.race.events.discards) == (False, ["Card"])


def test_a_judged_hero_gives_kept_cards_back(holding):
    game = holding({"do": "keep", "power": "coin"})
    game.put(0, 31, kept=["Card"])
    game.play("Repent", "Life")
    assert (game.x.kept, game.race.events.discards) == ([], ["Card"])
