"""Euchre, against a referee that follows each game from its cards and its calls."""

from collections import Counter

import pytest

from tests.support.refereed import Card, Record

RANKS = ["Nine", "Ten", "Jack", "Queen", "King", "Ace"]
SISTERS = {"Clubs": "Spades", "Spades": "Clubs", "Hearts": "Diamonds", "Diamonds": "Hearts"}


def suit_of(card, trump):
    return trump if card == Card("Jack", SISTERS[trump]) else card.suit


def best(cards, trump):
    order = [Card("Jack", trump), Card("Jack", SISTERS[trump])]
    order += [Card(rank, suit) for suit in (trump, cards[0].suit) for rank in RANKS[::-1]]
    return next(card for card in order if card in cards)


def from_left_of(player):
    return [(player + step) % 4 + 1 for step in range(4)]


def bidding(record, dealer, hands, seen):
    """The maker and the trumps, unless all pass twice."""
    (turned,) = record.take(1, "deck", "upcard")
    for player in from_left_of(dealer):
        question = record.questions.popleft()
        assert (question.player, len(question.options)) == (player, 2)
        if question.answer != "pass":
            assert record.take(1, "upcard", "hand")[0].taker == dealer
            hands[dealer].add(turned.card)
            record.asked(dealer, hands[dealer])
            hands[dealer].remove(record.take(1, "hand", "waste")[0].card)
            seen["ordered up"] += 1
            return player, turned.card.suit
    for player in from_left_of(dealer):
        question = record.questions.popleft()
        suits = {suit for suit in SISTERS for option in question.options if suit in option}
        assert (question.player, suits) == (player, {*SISTERS} - {turned.card.suit})
        if question.answer != "pass":
            seen["called"] += 1
            return player, next(suit for suit in suits if suit in question.answer)
    seen["thrown in"] += 1
    return None, None


def one_deal(record, dealer, seen):
    """The team that scores, and how much."""
    hands = {player: set() for player in (1, 2, 3, 4)}
    for move in record.take(20, "deck", "hand"):
        hands[move.taker].add(move.card)
    maker, trump = bidding(record, dealer, hands, seen)
    if not maker:
        return 0, 0
    question = record.questions.popleft()
    assert question.player == maker
    out = from_left_of(maker)[1] if "alone" in question.answer else None
    order, made = [player for player in from_left_of(dealer) if player != out], 0
    for _ in range(5):
        trick = []
        for player in order:
            led = trick and suit_of(trick[0], trump)
            legal = {card for card in hands[player] if suit_of(card, trump) == led} or hands[player]
            record.asked(player, legal)
            (move,) = record.take(1, "hand", "trick")
            assert move.card in legal
            hands[player].remove(move.card)
            trick.append(move.card)
        record.take(len(trick), "trick", "waste")
        at = trick.index(best(trick, trump))
        seen["left bower wins"] += trick[at] == Card("Jack", SISTERS[trump])
        order, made = order[at:] + order[:at], made + (order[at] % 2 == maker % 2)
    if made < 3:
        seen["euchred"] += 1
        return (maker + 1) % 2, 2
    points = 1 if made < 5 else 4 if out else 2
    seen[points] += 1
    return maker % 2, points


def shyly(luck, options):
    """Or nobody would get to the second round of bidding."""
    return "pass" if "pass" in options and luck.random() < 0.7 else luck.choice(options)


def refereed(games):
    seen = Counter()
    for seed in range(games):
        record, points, dealer = Record("euchre", 4, seed, "points", shyly), [0, 0], 4
        while max(points) < 10:
            team, gained = one_deal(record, dealer, seen)
            if gained:
                player, scored = record.gains.popleft()
                assert (player % 2, scored) == (team, gained)
            points[team] += gained
            dealer = dealer % 4 + 1
            record.skip_to("deck")
        assert list(record.outcome.winners) == ([0, 2] if team else [1, 3])
        assert not (record.questions or record.gains)
    return +seen


def test_legal_cards_tricks_and_scores():
    assert {"ordered up", "called", "left bower wins", "euchred", 1} <= {*refereed(3)}


@pytest.mark.slow
def test_with_marches_lone_marches_and_deals_that_are_thrown_in():
    assert {2, 4, "thrown in"} <= {*refereed(150)}
