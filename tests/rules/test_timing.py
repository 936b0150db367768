"""What the rules mean: together, triggers, lasting effects, turns, ties and endings."""

import pytest

from ludopress import InputError
from tests.support.sketches import Played, first, note, sketch

DESTROY = {"destroy it": "move it to discards"}
FIELDED = "everyone moves the Ant in hand to field, everyone moves the Bat in hand to field"


# Together.


def test_players_who_act_together_all_start_from_the_same_table():
    texts = {"When another is played": {"Ant": "gain 1 point"}}
    game = Played(
        [{"together": "play a card in hand"}],
        *("Ant", "Bat"),
        actions={"play it": "move it to field"},
        texts=texts,
    )
    assert (game.pile("field", 1), game.pile("field", 2)) == (["Ant"], ["Bat"])
    assert game["points"] == [0, 0]  # the Ant was not yet in play


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("add 1 to pot", "change"),
        ("move a card in market to hand", "change"),
        ("a rival gains 1 coin", "change"),
        ("gain coins equal to the next player's coins", "read another's"),
        ("choose the top card in deck", "refill from the shared pile"),
    ],
)
def test_together_refuses_whatever_would_make_the_order_of_seats_matter(body, cause):
    with pytest.raises(InputError, match=f"a player cannot {cause}"):
        sketch(play=[{"together": body}])


def test_text_that_is_run_together_may_use_the_action_that_ran_it():
    game = Played(
        [{"together": "play a card in hand"}],
        *("Ant", "Cat", "Bat"),
        actions={"play it": "move it to field, do its effect"},
        texts={"Effect": {"Ant": "play a card in hand"}},
    )
    assert (game.pile("field", 1), game.pile("field", 2)) == (["Ant", "Cat"], ["Bat"])


# Triggers.


def test_its_own_text_runs_first_then_the_current_players_oldest_first_after_the_line():
    texts = {
        "When destroyed": {"Urn": note(1)},
        "When another is destroyed": {
            "Ant": f"if you is lead, {note(2)}, otherwise {note(4)}",
            "Bat": f"if you is lead, {note(3)}, otherwise {note(5)}",
        },
    }
    turn = [f"set lead to you, destroy the Urn, {note(9)}", note(8), "stop"]
    play = [FIELDED, {"take turns from the next player after the first player": turn}]
    assert Played(play, actions=DESTROY, texts=texts)["log"] == 9123458


def test_queued_text_runs_even_if_its_card_has_left_and_it_is_the_destroyed_card():
    texts = {"When another is destroyed": {"Ant": "add its cost to pot"}}
    play = [FIELDED, "destroy the Urn, move every field to box"]
    assert Played(play, actions=DESTROY, texts=texts)["pot"] == 10


def test_drawing_sets_off_text_and_so_does_an_action_that_stops_a_loop():
    texts = {"When drawn": {"Yew": "gain 1 point"}, "When destroyed": {"Urn": "gain 10 points"}}
    actions = {"destroy it": "move it to box, stop"}
    play = first("draw 3 cards", {"repeat": "destroy the Urn"})
    assert Played(play, actions=actions, texts=texts)["points"] == [11, 0]


def test_always_runs_after_the_queue_until_nothing_changes_and_never_within_text():
    always = f"if pot is more than 0, subtract 1 from pot, {note(2)}"
    texts = {"When destroyed": {"Urn": f"add 2 to pot. {note(1)}"}}
    game = Played(["destroy the Urn", note(3)], actions=DESTROY, texts=texts, always=always)
    assert game["log"] == 1223


def test_always_sees_a_shuffle_and_a_change_of_direction():
    always = ["set pot to the cost of the top card in market",
              "set lead to the next player after the first player"]  # fmt: skip
    for seed in range(3):
        game = Played(["shuffle market"], always=always, seed=seed)
        assert game["pot"] == {"Gem": 2, "Urn": 5}[game.pile("market", in_order=True)[-1]]
    assert Played(["reverse"], always=always, players=3)["lead"] == 3


# Lasting effects and marks.


def test_a_lasting_effect_counts_while_its_card_is_in_play():
    texts = {"Lasting": {"Bat": "your other pets have +2 power"}}
    read = "add the total power of every field to pot"
    play = [FIELDED, read, "move the Bat in the first player's field to box", read]
    assert Played(play, texts=texts)["pot"] == (3 + 3) + (1 + 3)


def test_a_lasting_effect_cannot_read_a_column_that_one_changes():
    texts = {"Lasting": {"Bat": "pets whose power is 1 have +1 power"}}
    with pytest.raises(InputError, match="cannot read"):
        sketch(texts, play="nothing")


def test_marks_reset_when_their_card_moves():
    read = "add the total damage of market to pot"
    play = ["each card in market gains 1 damage", read, "move the Urn to market", read]
    assert Played(play)["pot"] == 3 + 2


# Turns.


def test_turns_obey_miss_play_again_and_reverse():
    turn = [
        "add 1 to pot, set log to shifted plus points",
        "if pot is 1, play again",
        "if pot is 2, the next player misses 1 turn",
        "if pot is 3, reverse",
    ]
    seats = {"each player": "add 1 to pot, gain points equal to pot"}
    play = [seats, "set pot to 0", {"take turns until pot is 6": turn}]
    assert Played(play, players=3)["log"] == 113213


def test_those_who_are_out_leave_every_set_but_can_be_named():
    play = [
        "set lead to the first player, lead drops out",
        "everyone gains 1 point, lead gains 5 points",
        "move the top card in deck to the first player's field",
        "pass each field left",
    ]
    game = Played(play, players=3)
    assert (game["points"], game.winners) == ([5, 1, 1], [2, 3])
    assert [len(game.pile("field", player)) for player in (1, 2, 3)] == [0, 0, 1]


# Ties and endings.


def test_each_keeps_all_who_tie_the_takes_the_first_from_you_and_a_asks():
    lines = [
        "each rival with the most coins gains 1 point",
        "the rival with the most coins gains 10 points",
        "a rival with the most coins gains 100 points",
    ]
    game = Played([{"the next player after the first player": lines}], 1, players=3)
    assert (game["points"], game.asked) == ([101, 0, 11], [(2, [1, 3])])


def test_tied_winners_share_unless_a_later_measure_parts_them():
    play = "the first player loses 1 coin"
    assert Played(play).winners == [1, 2]
    assert Played(play, win="most points, then fewest coins").winners == [1]


def test_last_left_ends_the_game_after_the_line_and_the_last_to_go_share():
    keys = {"win": "last left", "players": 3}
    game = Played(
        ["the first player drops out", f"the first player drops out, {note(1)}", note(2)], **keys
    )
    assert (game.winners, game["log"]) == ([3], 1)
    assert Played(["the first player drops out", "everyone drops out"], **keys).winners == [2, 3]


def test_teams_alternate_and_their_scores_add():
    play = first("gain 2 points, your partner gains 2 points, the next player gains 3 points")
    game = Played(play, players=4, teams=2)
    assert (game["points"], game.winners) == ([2, 3, 2, 0], [1, 3])


def test_first_to_ends_at_once_or_when_the_round_is_over():
    keys = {"turn": "gain 1 point", "win": "first to 2 points"}
    assert Played(**keys).winners == [1]
    assert Played(**keys, equal_turns=True).winners == [1, 2]
    assert Played(**keys, rounds=1).ending == "out of rounds"


def test_a_step_crowns_all_of_its_subjects():
    game = Played(
        ["the first player gains 9 points", "each player whose points are 0 wins"], players=3
    )
    assert (game.ending, game.winners) == ("won outright", [2, 3])
