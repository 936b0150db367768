"""Cribbage, against a scorer that tries every combination."""

import random
from collections import Counter
from itertools import combinations

import pytest
import yaml

from tests.support.compiled import Sitting
from tests.support.own_games import edition
from tests.support.refereed import GAMES, Card, Record, named

RANKS = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King".split()  # noqa: SIM905
SUITS = ["Clubs", "Diamonds", "Spades", "Hearts"]
PACK = [Card(rank, suit) for rank in RANKS for suit in SUITS]


def pips(cards):
    return sum(min(RANKS.index(card.rank) + 1, 10) for card in cards)


def is_run(cards):
    ranks = sorted(RANKS.index(card.rank) for card in cards)
    return ranks == list(range(ranks[0], ranks[0] + len(ranks)))


def show(hand, starter, *, crib):
    five = [*hand, starter]
    points = sum(2 for n in range(2, 6) for some in combinations(five, n) if pips(some) == 15)
    points += sum(2 for a, b in combinations(five, 2) if a.rank == b.rank)
    runs = (n * sum(map(is_run, combinations(five, n))) for n in (5, 4, 3))
    points += next(filter(None, runs), 0) + (Card("Jack", starter.suit) in hand)
    if len({card.suit for card in hand}) == 1:
        points += 5 if starter.suit == hand[0].suit else 0 if crib else 4
    return points


def pegged(row):
    alike = next((n for n in (4, 3, 2) if len({c.rank for c in row[-n:]}) == 1 and row[n - 1 :]), 0)
    run = next((n for n in range(len(row), 2, -1) if is_run(row[-n:])), 0)
    return alike * (alike - 1) + run + 2 * (pips(row) in (15, 31))


def cards(short):
    suits = {suit[0]: suit for suit in SUITS}
    return [Card(RANKS["A23456789TJQK".index(rank)], suits[suit]) for rank, suit in short.split()]


@pytest.fixture(scope="module")
def counting(tmp_path_factory):
    """The example's terms and actions, in a game where the test lays out one crib."""
    game = yaml.safe_load((GAMES / "cribbage/game.yaml").read_text(encoding="utf-8"))
    game["rules"]["piles"]["deck"] = "face up, holds playing"
    lay = "move 4 cards in deck to tableau, move a card in deck to starter, count the show"
    game["rules"] |= {"play": [{"dealer": lay}], "win": "most points"}
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("cribbage"))
        sitting = Sitting(edition(yaml.safe_dump(game)), 2)
    numbers = {face.name: number for number, face in sitting.game.code.material.faces.items()}

    def count(five):
        sitting.machine.call("begin", 2, 0)
        for card in five:
            offered = sitting.machine["Q", "value"][: sitting.machine["Q", "count"][0]]
            faces = [sitting.machine["S", "face"][value] for value in offered]
            sitting.answer(faces.index(numbers[named(card)]))
        return sitting.counter("points")[0]

    return count


@pytest.mark.parametrize(
    ("five", "points"),
    [
        ("5C 5D 5S JH 5H", 29),
        ("5C 5D 5S 5H JH", 28),
        ("2C 4D 6S 8H KH", 0),
        ("7C 7D 8S 8H 9H", 24),  # a double double run
        ("4C 4D 4S 5H 6H", 21),  # a triple run
        ("AC 2D 3S 4H 4C", 10),  # a double run of four
        ("2H 4H 6H 8H KH", 5),
        ("2H 4H 6H 8H KS", 0),  # four of a suit are no flush in the crib
        ("QC KD AS 2H 7H", 0),  # the Ace is low
    ],
)
def test_famous_hands(counting, five, points):
    *hand, starter = cards(five)
    assert counting([*hand, starter]) == show(hand, starter, crib=True) == points


@pytest.mark.parametrize("hands", [150, pytest.param(10_000, marks=pytest.mark.slow)])
def test_random_hands(counting, hands):
    luck, seen = random.Random(1), Counter()
    for _ in range(hands):
        *hand, starter = luck.sample(PACK[: luck.choice((24, 36, 52))], 5)
        seen[points := show(hand, starter, crib=True)] += 1
        assert counting([*hand, starter]) == points, (hand, starter)
    assert len(seen) > 12 and 19 not in seen


def one_deal(record, dealer):
    """Yields who scores what, from the cards that were moved."""
    pone, hands = 3 - dealer, {1: set(), 2: set()}
    for move in record.take(12, "deck", "hand"):
        hands[move.taker].add(move.card)
    for player in (1, 2):
        for move in record.take(2, "hand", "gift"):
            record.asked(player, hands[player])
            hands[player].remove(move.card)
    crib = [move.card for move in record.take(4, "gift", "crib")]
    (cut,) = record.take(1, "deck", "starter")
    kept = {player: [*hand] for player, hand in hands.items()}
    yield dealer, 2 * (cut.card.rank == "Jack")
    row, player = [], pone

    def fitting(player):
        return {card for card in hands[player] if pips([*row, card]) <= 31}

    while hands[1] or hands[2]:
        if legal := fitting(player):
            record.asked(player, legal)
            (move,) = record.take(1, "hand", "row")
            assert move.card in legal
            hands[player].remove(move.card)
            row.append(move.card)
            yield player, pegged(row)
            if not (fitting(1) or fitting(2)):
                yield player, pips(row) != 31
                record.take(len(row), "row", "tableau")
                row = []
        player = 3 - player
    yield pone, show(kept[pone], cut.card, crib=False)
    yield dealer, show(kept[dealer], cut.card, crib=False)
    yield dealer, show(crib, cut.card, crib=True)
    record.skip_to("deck")


@pytest.mark.parametrize("games", [2, pytest.param(150, marks=pytest.mark.slow)])
def test_whole_games_are_scored_as_the_referee_scores_them(games):
    for seed in range(games):
        record, points, dealer = Record("cribbage", 2, seed, "points"), {1: 0, 2: 0}, 1
        while max(points.values()) < 121:
            for player, due in one_deal(record, dealer):
                points[player] += due
                if points[player] >= 121:  # they have won before the rest is counted
                    break
                while due > 0:
                    who, gained = record.gains.popleft()
                    assert who == player
                    due -= gained
                assert due == 0
            dealer = 3 - dealer
        assert list(record.outcome.winners) == [player - 1]
        assert record.scores[2 - player] == points[3 - player]
        assert 121 <= record.scores[player - 1] <= points[player]
