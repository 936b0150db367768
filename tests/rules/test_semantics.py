"""What the rules mean, with the right answers worked out by hand: you, it, options and piles."""

import pytest

from ludopress import InputError
from tests.support.sketches import Played, first, note, sketch

BUY = {"buy it": "pay coins equal to its cost, move it to hand"}
PLAY = {"play it": "move it to field, do its effect"}


# You and it.


def test_a_subject_picks_and_owns_but_you_stays_you():
    game = Played(
        first("a rival moves a card in hand to your field", "a rival gives"),
        "Cat",
        actions={"give": "gain 2 points"},
    )
    assert game.asked == [(2, ["Ant", "Bat", "Cat"])]
    assert (game.pile("field", 1), game.pile("hand", 2)) == (["Cat"], ["Ant", "Bat"])
    assert game["points"] == [0, 2]


def test_in_card_text_you_are_its_piles_player_or_else_whoever_set_it_off():
    texts = {"Effect": {"Ant": "gain 1 point", "Urn": "gain 10 points"}}
    lines = "do the effect of each Ant in the next player's hand", "do the effect of the Urn"
    assert Played(first(*lines), texts=texts)["points"] == [10, 1]


def test_you_is_an_error_where_nobody_acts():
    with pytest.raises(InputError, match="nobody acts here"):
        sketch(play="gain 1 point")


def test_an_action_may_use_another_or_card_text_where_nobody_acts():
    actions = {"scrap it": "do its effect, bin it", "bin it": "move it to box"}
    game = Played("scrap the Urn", actions=actions, texts={"Effect": {"Urn": "add 1 to pot"}})
    assert (game["pot"], game.pile("box")) == (1, ["Urn"])


def test_it_is_not_changed_by_a_call_a_whose_or_a_pick_of_several():
    game = Played(
        first(
            "choose a card in hand, fetch, move each card in market whose cost is its cost to box",
            "move it to field",
        ),
        "Bat",
        actions={"fetch": "draw 1 card"},
    )
    assert (game.pile("field", 1), game.pile("box")) == (["Bat"], ["Gem", "Gem"])


def test_a_cards_text_can_hand_it_to_an_action():
    game = Played(
        first("play a card in hand"),
        "Ant",
        actions=PLAY | {"sell it": "move it to market"},
        texts={"Effect": {"Ant": "sell this card"}},
    )
    assert "Ant" in game.pile("market")


def test_a_holder_is_the_last_player_in_whose_pile_it_lay():
    game = Played(["the next player after the first player moves the Cat in hand to discards",
                   "set lead to the holder of the top card in discards"])  # fmt: skip
    assert game["lead"] == 2


# Legal options.


def test_buying_offers_what_can_be_paid_for_once_each_and_nothing():
    game = Played(first("buy a card in market"), "Gem", actions=BUY)
    assert game.asked == [(1, ["Gem", "nothing"])]
    assert (game["coins"], game.pile("market")) == ([1, 3], ["Gem", "Urn"])


def test_each_pick_leaves_the_rest_possible():
    line = "choose a card in hand, move a card in market whose cost is more than its cost to box"
    game = Played(["move the Urn to box", *first(line)])
    assert (game.asked, game.pile("market")) == ([], ["Gem"])  # only the Ant, then only a Gem


def test_payments_add_up_and_a_choice_that_only_pays_offers_nothing():
    choice = "pay 2 coins, pay 2 coins, gain 9 points or pay 3 coins, gain 1 point"
    assert Played(first(choice)).asked == [(1, ["nothing", "pay 3 coins"])]


def test_payments_add_up_into_a_choice_that_follows():
    upgrade = "pay 2 coins, gain 5 points or only if pot is 1, gain 1 point"
    game = Played(first("pay 2 coins, upgrade"), actions={"upgrade": upgrade})
    assert (game.asked, game["coins"]) == ([], [3, 3])


def test_payments_add_up_from_one_card_that_has_two_names():
    pair = "choose a card in field as left, choose a card in field as right"
    game = Played(
        first("move the Ant in hand to field, it gains 1 damage",
              f"{pair}, left pays 1 damage, right pays 1 damage, gain 1 point"),
    )  # fmt: skip
    assert (game.asked, game["points"]) == ([], [0, 0])


def test_what_another_player_can_do_is_no_demand_and_they_pay_only_for_themselves():
    game = Played(
        first("a rival pays 1 coin, pay 2 coins, gain 1 point"), "a rival pays 1 coin", "nothing"
    )
    assert [player for player, _ in game.asked] == [2, 1]
    assert (game["coins"], game["points"]) == ([3, 2], [0, 0])


def test_each_all_and_up_to_are_no_demands():
    options = ["move all cards in box to field", "move up to 2 cards in field to box",
               "move 4 cards in hand to box", "move the top card in field to box"]  # fmt: skip
    assert Played(first({"choose": options})).asked == [(1, options[:2])]


def test_an_option_that_is_one_if_demands_its_test():
    options = [{"if pot is 1": "gain 5 points"}, "gain 1 point"]
    assert Played(first({"choose": options}))["points"] == [1, 0]


def test_a_demand_on_a_hidden_card_is_an_error_with_its_line():
    with pytest.raises(InputError) as error:
        sketch(play=first("gain 1 coin", "move a card in deck whose cost is 1 to hand"))
    (problem,) = error.value.problems
    assert "cannot see" in problem.message
    assert str(problem.place) == "game.yaml:4"


def test_a_group_is_taken_from_the_cards_that_were_offered_before_paying():
    line = "pay 2 coins, move a group of 2 cards in hand whose cost is at most coins to field"
    assert len(Played(first(line)).pile("field", 1)) == 2


# Too little.


def test_steps_do_what_they_can():
    game = Played(first("lose 5 coins, steal 9 coins, move 5 cards in hand to box, draw 9 cards"))
    assert (game["coins"], game.asked) == ([3, 0], [])
    assert (game.pile("box"), game.pile("hand", 1)) == (
        ["Ant", "Bat", "Cat"],
        ["Oak", "Oak", "Yew"],
    )


def test_a_failed_demand_skips_the_rest_of_its_sentence_only():
    game = Played(
        first(
            f"{note(1)}, move a card in field to box, {note(2)}. {note(3)}",
            f"move the top card in field to box, {note(4)}",
            f"choose the top card in field, {note(5)}",
            f"lead pays 1 coin, {note(6)}",
        )
    )
    assert game["log"] == 134


def test_a_payment_that_is_declined_has_picked_nothing():
    line = "pay 1 coin, choose the top card in market, choose a card in hand as mine"
    game = Played(first(f"{line}. move mine to box", "pay 1 coin, choose the top card in market, "
                        "choose a rival. move it to box"), "nothing", "nothing")  # fmt: skip
    assert game.pile("box") == []


def test_sets_are_picked_a_card_at_a_time_and_then_acted_on():
    game = Played(first("move up to 3 cards in hand to field"), "Cat", "Ant", "done")
    assert [options for _, options in game.asked] == [
        ["Ant", "Bat", "Cat", "done"], ["Ant", "Bat", "done"], ["Bat", "done"]
    ]  # fmt: skip
    assert game.pile("field", 1, in_order=True) == ["Cat", "Ant"]


def test_an_unseen_card_is_taken_at_random_whoever_once_held_it():
    lines = "move the Cat in hand to box, move deck to box", "move a card in box to field"
    games = [Played(first(*lines), seed=seed) for seed in range(6)]
    assert not any(game.asked for game in games)
    assert len({game.pile("field", 1)[0] for game in games}) > 1


def test_each_fixes_its_set_and_skips_cards_that_have_moved():
    body = ["add 1 to pot", "move all cards in hand to box", "draw 1 card"]
    assert Played(first({"for each card in hand": body}))["pot"] == 1


def test_the_top_of_several_piles_is_the_same_for_one_card_as_for_two():
    game = Played(
        ["move the top card in every hand to box", "move the top 2 cards in every hand to box"]
    )
    assert (len(game.pile("hand", 1)), game.pile("hand", 2)) == (3, [])


# Empty piles, missing things and blanks.


def test_a_pile_refills_only_when_a_card_is_needed():
    emptied = "move market to discards", "draw 3 cards"
    assert len(Played(first(*emptied)).pile("discards")) == 3
    game = Played(first(*emptied, "draw 1 card"))
    assert (len(game.pile("deck")), game.pile("discards")) == (2, [])


def test_a_refill_goes_under_the_pile_and_may_leave_the_top_card():
    deck = "face down, holds trees, refills from discards but the top card"
    game = Played(
        ["move each Gem in market to discards, move the Urn to discards",
         "move the top 4 cards in deck to box"],
        piles={"deck": deck},
    )  # fmt: skip
    assert (game.pile("box"), game.pile("discards")) == (["Gem", "Oak", "Oak", "Yew"], ["Urn"])


def test_comparisons_with_what_is_missing_fail_and_is_not_negates_is():
    none = "the top card in field"
    tests = [
        f"the cost of {none} is 0", f"the cost of {none} is not 0",
        f"the cost of {none} plus 1 is at least 0", f"the cost of {none} is less than 9",
        f"the holder of {none} is nobody", f"the holder of {none} has no card in hand",
        "lead is nobody", "lead's hand is empty", "7 divided by pot is 0",
    ]  # fmt: skip
    lines = [f"if {test}, {note(n)}" for n, test in enumerate(tests, 1)]
    assert Played(first(*lines))["log"] == 279


def test_a_blank_adds_0_and_matches_no_other_blank():
    game = Played(
        first(
            "set pot to the total power of hand",
            "choose the Bat in hand, move each card in hand whose power is its power to box",
            "move each card in market whose power is its power to discards",
        )
    )
    assert (game["pot"], game.pile("box"), game.pile("discards")) == (1, [], ["Gem", "Gem"])


def test_division_rounds_down():
    assert Played(["set pot to 0 minus 7", "set pot to pot divided by 2"])["pot"] == -4


def test_a_number_that_is_not_picked_is_missing():
    lines = ["choose a random number from 1 to pot", f"if that number is 0, {note(1)}"]
    assert Played(lines)["log"] == 0


def test_groups_are_counted_by_what_a_term_says_of_them():
    terms = {"sum": "the total cost of the group"}
    line = "set pot to the number of different sum in groups of cards in hand"
    assert Played(first(line), terms=terms)["pot"] == 6  # 1 to 6, with 3 in two ways
