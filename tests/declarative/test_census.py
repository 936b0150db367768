"""`playtest` on decks with no rules."""

import json
import re
from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import factorial

import pytest

import ludopress
from ludopress.simulation.draws import at_least, exactly
from tests.support.decks import write

pytestmark = pytest.mark.usefixtures("here")

HEADER = "name,type,cost,tags,count\n"
ROWS = [
    'Imp,Creature,1,"small, quick",3\n',
    "Ogre,creature,4,slow,2\n",
    "Bolt,Spell,X,quick,4\n",
    "<b>Well</b>,Place,1,,1\n",
    "Cut,Place,9,,0\n",
]


def counted(rows=ROWS, **options):
    return ludopress.playtest(write("cards.csv", HEADER + "".join(rows)), **options)


def cards_by_value(column):
    return [(group["value"], group["cards"]) for group in column["values"]]


def test_odds_match_the_formula_and_a_known_figure():
    def ways(n, k):
        return factorial(n) // factorial(k) // factorial(n - k)

    formula = [Fraction(ways(24, k) * ways(36, 7 - k), ways(60, 7)) for k in range(8)]
    assert list(exactly(60, 24, 7)) == formula
    assert at_least(52, 4, 5, 4) == pytest.approx(1 / 54_145)  # four aces at poker


@pytest.mark.parametrize("hand", [1, 4, 7, 10])
def test_odds_match_a_count_of_every_hand(hand):
    (deck,) = counted(hand=hand).as_json()["decks"]
    pile = ["Creature"] * 5 + ["Spell"] * 4 + ["Place"]
    for group in deck["columns"][0]["values"]:
        held = Counter(cards.count(group["value"]) for cards in combinations(pile, hand))
        shares = [held[n] / held.total() for n in range(len(group["exactly"]))]
        assert group["exactly"] == pytest.approx(shares) and sum(shares) == pytest.approx(1)
        assert group["at_least_one"] == pytest.approx(1 - shares[0])
        later = [group["value"] in cards for cards in combinations(pile, min(hand + 2, 10))]
        assert group["after_draws"][1] == pytest.approx(sum(later) / len(later))


def test_counts_and_the_curve():
    (deck,) = counted().as_json()["decks"]
    kinds, tags = map(cards_by_value, deck["columns"])
    assert kinds == [("Creature", 5), ("Spell", 4), ("Place", 1)]
    assert tags == [("quick", 7), ("small", 3), ("slow", 2), ("", 1)]
    assert cards_by_value(deck["cost_curve"]) == [("1", 4), ("2", 0), ("3", 0), ("4", 2), ("X", 4)]
    assert deck["cost_curve"]["mean"] == pytest.approx(2)


@pytest.mark.parametrize(
    ("cells", "found"),
    [
        (["Flying, flying", "Flying", "Slow"], [("Flying", 4), ("Slow", 2)]),
        (["Flying, flying"], [("Flying", 2)]),
        (["small, quick", "big,slow"], [("big", 2), ("quick", 2), ("slow", 2), ("small", 2)]),
        (["a,", ""], [("a", 2), ("", 2)]),
        (["1,000 gold", "gem, 1,000 gold"], [("1,000 gold", 4), ("gem", 2)]),
        (["Run, then hide."], [("Run, then hide.", 2)]),
    ],
)
def test_a_card_counts_once_for_each_word_of_its_list(cells, found):
    rows = [f'Card {n},Spell,1,"{cell}",2\n' for n, cell in enumerate(cells)]
    (deck,) = counted(rows, hand=1).as_json()["decks"]
    assert cards_by_value(deck["columns"][1]) == found


def test_sample_hands_follow_the_seed_and_not_the_order_of_rows():
    def hands(rows, seed):
        return counted(rows, seed=seed, samples=20).as_json()["decks"][0]["hands"]

    assert hands(ROWS, "a") == hands(ROWS[::-1], "a") != hands(ROWS, "b")
    copies = Counter({"Imp": 3, "Ogre": 2, "Bolt": 4, "<b>Well</b>": 1})
    assert all(len(hand) == 5 and Counter(hand) <= copies for hand in hands(ROWS, "a"))


def test_the_command_writes_a_report_that_needs_nothing_else(run, here):
    counted()
    assert re.search(
        r"Spell +4 +40.0% +1.20 +83.3% +33.3%", run("playtest", "cards.csv", "--hand", 3).stdout
    )
    page = (here / "output/cards/playtest/report.html").read_text("utf-8")
    assert "83.3%" in page and "&lt;b&gt;Well" in page and not re.search("https?:|<script", page)
    assert json.loads(run("playtest", "cards.csv", "--json").stdout)["decks"][0]["cards"] == 10


def test_a_hand_larger_than_the_deck_is_refused_only_if_it_was_asked_for():
    assert counted(ROWS[:1]).as_json()["decks"][0]["hand"] == 3
    with pytest.raises(ludopress.InputError, match="a hand of 11 cannot be dealt from 10 cards"):
        counted(hand=11)


def test_what_a_card_gets_from_its_effect_is_not_told_of_as_a_column(run):
    cards = "[{name: Gust, effect: forward 2}, {name: Mud, effect: back 1}]"
    write(
        "game.yaml",
        f"board: {{spaces: 12}}\nrules: {{turn: draw d}}\ndecks: {{d: {{cards: {cards}}}}}",
    )
    assert ludopress.check(".").as_json()["decks"][0]["columns"] == ["name", "effect"]
    for result in (run("check"), run("playtest", "--hand", 1)):
        assert result.exit_code == 0 and not re.search("_icon|_colour", result.output)
