"""A random game of a compiled example, as a list of what happened, for a referee to go through."""

import random
from collections import deque
from functools import cache
from pathlib import Path
from typing import NamedTuple

import ludopress
from ludopress.rules.runtime import codes
from tests.support.compiled import Sitting

GAMES = Path(__file__).parents[1] / "rules/games"


class Card(NamedTuple):
    rank: str
    suit: str


class Move(NamedTuple):
    card: Card
    source: str
    giver: int
    target: str
    taker: int


class Question(NamedTuple):
    player: int
    options: list[str]
    answer: str


@cache
def example(name):
    return ludopress.generate(GAMES / name)


def card_called(name):
    return Card(*name.split(" of "))


class Record:
    """Moves, questions and points, each in their order. Players are numbered from 1."""

    def __init__(self, name, players, seed, counter, choose=random.Random.choice):
        game, luck = Sitting(example(name), players, seed), random.Random(seed)
        self.moves, self.questions, self.gains = deque(), deque(), deque()
        faces, piles = game.game.code.material.faces, [None, *game.layout.piles]
        first = game.layout.slots[counter]
        while True:
            for kind, a, b, c, _ in game.machine.events():
                if kind == codes.MOVED:
                    ends = (piles[b][0].name, piles[b][1], piles[c][0].name, piles[c][1])
                    self.moves.append(Move(card_called(faces[a].name), *ends))
                elif kind == codes.CHANGED and first < a <= first + players and b != c:
                    self.gains.append((a - first, c - b))
            if not game.asking:
                break
            options = game.options()
            answer = choose(luck, options)
            self.questions.append(Question(game["asker"], options, answer))
            game.answer(options.index(answer))
        self.outcome, self.scores = game.outcome(), list(game.counter(counter))

    def take(self, count, source, target):
        """The next moves, which must be from and to these piles."""
        moves = [self.moves.popleft() for _ in range(count)]
        assert {(move.source, move.target) for move in moves} <= {(source, target)}
        return moves

    def skip_to(self, source):
        """Past the gathering of the cards."""
        while self.moves and self.moves[0].source != source:
            self.moves.popleft()

    def asked(self, player, legal):
        """That exactly these cards were offered. One alone is taken unasked."""
        if len(legal) > 1:
            question = self.questions.popleft()
            offered = {card for card in legal if any(named(card) in o for o in question.options)}
            assert (question.player, offered, len(question.options)) == (player, legal, len(legal))


def named(card):
    return f"{card.rank} of {card.suit}"
