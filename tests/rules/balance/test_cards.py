"""Verdicts on cards, in games whose balance is known."""

from itertools import combinations
from statistics import fmean

import pytest

import ludopress
from tests.support import estates
from tests.support.balancing import (
    FAIR_WARES,
    FAULTS,
    HIGH_CARDS,
    STALLS,
    cards_of,
    edit,
    game,
    high_cards,
    planted,
    stalls,
    standing_out,
)

ORDINARY = {f"Card {n}": worth for n, worth in enumerate([4, 4, 5, 5, 5, 5, 6, 6])}


def test_a_dealt_card_that_is_too_strong_is_named_and_its_change_makes_it_fair(tmp_path):
    folder = high_cards(tmp_path, ORDINARY | {"Crown": 15})
    result = ludopress.balance(folder)
    assert standing_out(result) == {"Crown": "strong"}
    assert not result.ok
    assert result.as_json()["cards"][0]["name"] == "Crown"
    mend = cards_of(result)["Crown"]["suggestion"]
    assert (mend["column"], mend["from"]) == ("Worth", "15")
    assert 5 <= int(mend["to"]) <= 8
    edit(folder, "Crown", {"Worth": mend["to"]})
    assert cards_of(ludopress.balance(folder, seed=2))["Crown"]["verdict"] == "fair"


def test_the_lead_and_the_seats_agree_with_a_count_of_every_deal(tmp_path):
    hands = [sum(hand) for hand in combinations([*ORDINARY.values()] * 2, 5)]
    spread = {total: hands.count(total) / len(hands) for total in set(hands)}
    wins_or_ties = sum(spread[a] * spread[b] for a in spread for b in spread if a >= b)
    found = ludopress.balance(high_cards(tmp_path, ORDINARY)).as_json()
    assert fmean(seat["mean"] for seat in found["seats"]) == pytest.approx(wins_or_ties, abs=0.01)
    assert [item["check"] for item in found["unchecked"]].count("skill") == 1


def test_a_card_s_worth_is_its_exact_chance_of_winning(tmp_path):
    """One card each. Half of those dealt are swapped, for any of the four or (twice) for none."""
    spec = HIGH_CARDS.replace("draws 5 cards", "draws 1 card")
    worths = {"One": 1, "Two": 2, "Three": 3, "Four": 4}
    rival = {0: 2 / 12} | dict.fromkeys(worths.values(), 1 / 8 + 1 / 12)

    def wins(own):
        return sum(chance * ((own > other) + (own == other) / 2) for other, chance in rival.items())

    cards = cards_of(ludopress.balance(high_cards(tmp_path, worths, spec), games=400_000))
    for name, worth in worths.items():
        assert cards[name]["worth"]["mean"] == pytest.approx(wins(worth) - wins(0), abs=0.025)


@pytest.mark.slow
def test_a_cheap_card_and_a_useless_one_are_named_and_dear_ones_are_not(tmp_path):
    wares = FAIR_WARES | {"Bargain": (1, 12), "Junk": (5, 0)}
    result = ludopress.balance(stalls(tmp_path, wares), games=300_000)
    assert standing_out(result) == {"Bargain": "strong", "Junk": "weak"}
    bargain, junk = (cards_of(result)[name] for name in ("Bargain", "Junk"))
    assert bargain["edge"]["ci95"][0] > 0.1 > junk["edge"]["ci95"][1]
    assert bargain["taken"] > 0.9 > 0.1 > junk["taken"]
    assert bargain["suggestion"]["column"] == "Cost"
    assert 4 <= int(bargain["suggestion"]["to"]) <= 7
    assert result.as_json()["games"] <= 300_000


@pytest.mark.slow
def test_a_card_that_only_the_leader_can_take_is_not_called_strong(tmp_path):
    """Its holders win nearly always, and it does nothing that the others do not."""
    spec = HIGH_CARDS.replace('hand: "each, private"', 'hand: "each, private", shelf: "each"')
    spec = spec.replace('shelf: "each"', 'shelf: "each, in play", prizes: "face up, holds rewards"')
    spec = spec.replace("{cards: {cards: cards.csv}}", "\n  cards: {cards: cards.csv}\n  REWARDS")
    rewards = ", ".join(f"{{name: {n}, worth: 1, needs: {at}}}" for n, at in _REWARDS.items())
    spec = spec.replace("REWARDS", f"rewards: {{cards: [{rewards}]}}")
    take = "move a card in prizes whose worth is 1 and whose needs is at most your points to shelf"
    add = "gain points equal to the total worth of shelf"
    spec = spec.replace("  win:", f"    - each player:\n        - {take}\n        - {add}\n  win:")
    cards = cards_of(ludopress.balance(high_cards(tmp_path, ORDINARY, spec), games=600_000))
    assert cards["Medal"]["verdict"] in ("fair", "weak")
    assert cards["Medal"]["worth"]["mean"] == pytest.approx(cards["Pin"]["worth"]["mean"], abs=0.06)


_REWARDS = {"Pin": 0, "Badge": 0, "Ribbon": 0, "Rosette": 0, "Medal": 28}


def test_two_cards_that_need_each_other_are_named_as_a_pair(tmp_path):
    both = "if there is a Lock in hand and there is a Key in hand: gain 9 points"
    spec = HIGH_CARDS.replace("  win:", f"    - each player:\n        - {both}\n  win:")
    found = ludopress.balance(high_cards(tmp_path, ORDINARY | {"Lock": 2, "Key": 2}, spec))
    assert [pair["cards"] for pair in found.as_json()["pairs"]] == [["Lock", "Key"]]
    assert not ludopress.balance(high_cards(tmp_path, ORDINARY)).as_json()["pairs"]


@pytest.mark.slow
def test_a_way_of_playing_that_beats_all_others_is_named(tmp_path):
    def dominant(worth_of_gold, on_offer, names):
        kinds = {"Gold": worth_of_gold, "Silver": 4, "Tin": 4}
        rows = [
            [f"{k} {n}", k, 2, worth + n, 16] for k, worth in kinds.items() for n in range(names)
        ]
        spec = STALLS.replace("top 4 cards", f"top {on_offer} cards")
        folder = game(tmp_path, spec, ["Name", "Type", "Cost", "Worth", "Qty"], rows)
        return ludopress.balance(folder, games=40_000).as_json()["strategies"]["dominant"]

    assert (dominant(10, 20, 2), dominant(4, 4, 3)) == ("only Gold cards", None)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["go-fish", "hearts"])
def test_cards_that_could_not_be_weighed_are_not_called_fair(name):
    """The one cannot end with a card swapped, and the other gets far too few games."""
    result = ludopress.balance(estates.FOLDER.with_name(name), games=24_000)
    verdicts = [card["verdict"] for card in cards_of(result).values()]
    assert verdicts.count("unclear") >= 45
    assert result.as_json()["verdict"] == "unclear"


@pytest.mark.slow
def test_a_co_operative_game_has_no_rivals_to_beat():
    found = ludopress.balance(estates.FOLDER.with_name("high-water"), games=24_000).as_json()
    assert (found["skill"], found["strategies"]) == ([], None)
    assert found["cards"][0]["edge"]["ci95"][0] > 0
    assert not {card["verdict"] for card in found["cards"]} & {"strong", "weak"}


@pytest.mark.parametrize("games", [200, 3000])
def test_a_small_budget_is_kept_and_clears_nothing(tmp_path, games):
    found = ludopress.balance(stalls(tmp_path, FAIR_WARES), games=games).as_json()
    assert found["games"] <= games
    assert found["verdict"] != "balanced"
    assert {card["verdict"] for card in found["cards"]} == {"unclear"}


@pytest.mark.slow
@pytest.mark.parametrize("make", [high_cards, stalls])
def test_cards_that_differ_only_in_name_are_hardly_ever_told_apart(tmp_path, make):
    alike = {f"Twin {n}": 5 if make is high_cards else (3, 6) for n in range(20)}
    luck = "  play:\n    - each player: gain points equal to a throw of 1d6\n"
    spec = HIGH_CARDS.replace("  play:\n", luck)
    folder = make(tmp_path, alike, *[spec] * (make is high_cards))
    runs = (ludopress.balance(folder, seed=seed, games=150_000) for seed in range(40))
    assert sum(bool(standing_out(run)) for run in runs) <= 2


@pytest.mark.slow
def test_basic_coins_are_staples():
    cards = cards_of(ludopress.balance(estates.FOLDER))
    assert {cards[name]["verdict"] for name in ("Shilling", "Guinea", "Farthing")} == {"staple"}


@pytest.mark.slow
@pytest.mark.parametrize("starter", FAULTS)
def test_a_gross_fault_in_a_starter_is_named(tmp_path, starter):
    name, cells, verdict, _ = FAULTS[starter][0]
    result = ludopress.balance(planted(tmp_path / "game", starter, name, cells))
    assert standing_out(result)[name] == verdict
