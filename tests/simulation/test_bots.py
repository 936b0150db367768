from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

import pytest

from ludopress.simulation.bots import SearchBot
from ludopress.simulation.exam import examine
from ludopress.simulation.match import new_match
from ludopress.simulation.playtest import playtest
from ludopress.simulation.rules import Outcome
from ludopress.simulation.runner import run
from ludopress.simulation.states import copy_state
from tests.support import snakes, tricks
from tests.support.matrices import quick
from tests.support.toys import toy

QUICK = SearchBot(rollouts=16)


@pytest.mark.parametrize("seat", quick([0, 1]))
def test_search_beats_random_with_hidden_hands(seat):
    rules = replace(tricks.RULES, bots={"search": QUICK})
    bots = ["search", "random"] if seat == 0 else ["random", "search"]
    tally = run(new_match(rules, tricks.edition(), 2, bots), range(150))
    assert tally.metrics()[f"wins_by_seat[seat {seat + 1}]"].mean().low > 0.5


def test_search_plays_for_its_score_and_remembers_the_turns_luck():
    def turn(state, table):
        roll = table.chance("die", range(6))
        first = table.choose(0, "call", range(6))
        second = table.choose(0, "call", range(6))
        return Outcome(scores=[10 * (first == roll) + (second == roll)])

    tally = run(toy(turn, players=1, bots={"wrapped": lambda d: QUICK(d)}), range(20))
    assert tally.metrics()["score_by_seat[seat 1]"].histogram == {11: 20}


def test_changing_a_secret_does_not_change_the_search_bots_choice():
    def guesses(secret, hidden):
        def turn(state, table):
            guess = table.choose(0, "guess", range(4))
            table.measure("guess", str(guess))
            return Outcome([0] if guess == state["secret"] else [])

        def redeal(state, player, rng):
            state["secret"] = rng.randrange(4)

        secrets = {"view": lambda *_: (), "redeal": redeal} if hidden else {}
        match = toy(turn, setup=lambda *_: {"secret": secret}, bots={"s": QUICK}, **secrets)
        with match.sitting() as play:
            return [play(number).samples["guess", None][0] for number in range(30)]

    assert guesses(0, hidden=True) == guesses(3, hidden=True)
    assert guesses(3, hidden=False) == ["3"] * 30


def test_an_imagined_game_that_never_ends_is_worse_than_any_score():
    def turn(state, table):
        state.setdefault("way", None)
        state["way"] = state["way"] or table.choose(0, "way", ["home", "maze"])
        return Outcome(scores=[-5]) if state["way"] == "home" else None

    match = toy(turn, players=1, bots={"s": SearchBot(rollouts=4, horizon=5)}, turn_limit=9)
    assert playtest(match, range(10), thorough=False).tally.unfinished == 0


def test_sound_games_pass_the_exam():
    assert examine(new_match(tricks.RULES, tricks.edition()), range(5)) == []
    assert examine(new_match(snakes.RULES, snakes.edition()), range(2)) == []


def peeks(decision):
    theirs = decision._table.state.hands[1 - decision.player]
    return decision.options[sum(theirs) % len(decision.options)]


def meddles(decision):
    decision.view[1].reverse()
    return decision.options[0]


def unsorted_redeal(deal, player, rng):
    rng.shuffle(deal.deck)


def loses_a_card(deal, table):
    deal.played.clear()
    return tricks.turn(deal, table)


def own_luck(deal, table, rng=Random(1)):  # noqa: B008
    deal.leader = rng.randrange(2)
    return tricks.turn(deal, table)


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ({"bots": {"peeks": peeks}}, "rests on more than its view"),
        ({"bots": {"meddles": meddles}}, "changes the state"),
        ({"view": lambda deal, player: deal}, "the view shows a secret"),
        ({"redeal": unsorted_redeal}, "sort before shuffling"),
        ({"turn": loses_a_card}, "a card is lost"),
        ({"turn": own_luck}, "plays differently"),
        ({"setup": lambda *_: [Random()]}, "a Random is not"),
    ],
)
def test_the_exam_fails_a_game_that_breaks_the_contract(fault, said):
    failures = examine(new_match(replace(tricks.RULES, **fault), tricks.edition()), range(4))
    assert any(said in failure for failure in failures), failures


@dataclass(frozen=True)
class Shelf:
    piles: tuple[list[int], ...]


def test_the_exam_names_a_list_that_copies_would_share():
    def turn(state, table):
        pile = state["shelf"].piles[1]
        pile.append(table.choose(0, "card", (1, 2)))
        return Outcome([0] if len(pile) % 2 else [])

    (failure,) = examine(toy(turn, setup=lambda *_: {"shelf": Shelf(([], []))}), range(1))
    assert "play changes state['shelf'].piles[1], within a frozen dataclass" in failure


def test_a_copy_has_its_own_lists_within_tuples_and_shares_what_is_fixed():
    class Seat(NamedTuple):
        hand: list[int]
        home: tuple[int, int]

    hand = [1]
    state = {"seats": (Seat(hand, (0, 0)),), "playing": hand}
    twin = copy_state(state)
    twin["playing"].append(2)
    assert (hand, twin["seats"][0].hand) == ([1], [1, 2])
    assert twin["seats"][0].home is state["seats"][0].home
