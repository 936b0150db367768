"""Go Fish, against a referee that knows only the order of the deck and what was asked for."""

import re
from collections import Counter

import pytest

from tests.support.refereed import Record

RANK = re.compile(r"\b(Ace|[0-9]+|Jack|Queen|King)$")


class Referee:
    def __init__(self, record, players):
        self.record, self.seats = record, range(1, players + 1)
        self.deck = [move.card.rank for move in record.moves if move.source == "deck"][::-1]
        self.hands, self.books = {seat: Counter() for seat in self.seats}, Counter()
        for seat in self.seats:
            for _ in range(7 if players < 4 else 5):
                self.draw(seat)
            self.lay_down(seat)

    def draw(self, seat):
        if self.deck:
            self.hands[seat][rank := self.deck.pop()] += 1
            return rank
        return None

    def lay_down(self, seat):
        for rank in [rank for rank, held in self.hands[seat].items() if held == 4]:
            del self.hands[seat][rank]
            self.books[seat] += 1

    def answer(self, seat, legal, read):
        if len(legal) == 1:
            return next(iter(legal))
        question = self.record.questions.popleft()
        assert (question.player, sorted(map(read, question.options))) == (seat, sorted(legal))
        return read(question.answer)

    def turn(self, seat):
        """Whether they go again."""
        hand = self.hands[seat]
        if not (hand or self.draw(seat)):
            return False
        rivals = [other for other in self.seats if other != seat]
        rival = self.answer(seat, rivals, lambda option: int(option[-1]))
        rank = self.answer(seat, hand, lambda option: RANK.search(option)[1])
        if caught := self.hands[rival].pop(rank, 0):
            hand[rank] += caught
        again = bool(caught) or self.draw(seat) == rank
        self.lay_down(seat)
        return again


@pytest.mark.parametrize("games", [5, pytest.param(300, marks=pytest.mark.slow)])
def test_asks_catches_and_books(games):
    for seed in range(games):
        players, seat = 2 + seed % 5, 1
        record = Record("go-fish", players, seed, "books")
        referee = Referee(record, players)
        while referee.books.total() < 13:
            seat = seat if referee.turn(seat) else seat % players + 1
        books = [referee.books[seat] for seat in referee.seats]
        assert (record.scores, list(record.questions), referee.deck) == (books, [], [])
        assert list(record.outcome.winners) == [n for n in range(players) if books[n] == max(books)]
        laid = Counter((m.taker, m.card.rank) for m in record.moves if m.target == "creel")
        assert sorted(laid.values()) == [4] * 13
