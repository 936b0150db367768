"""Takes a board; returns its odds. Grading takes a second, so results are kept in the cache."""

import hashlib
import json
import os
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from ludopress.games.portalnomicon.data import Board, Card, Odds
from ludopress.games.portalnomicon.dealer import deal, shuffles
from ludopress.games.portalnomicon.solving.grader import BestPlay
from ludopress.games.portalnomicon.solving.prover import prover_for
from ludopress.games.portalnomicon.spec import Spec
from ludopress.kit import Stream, cache_folder

SAMPLE = 1000
_METHOD = 1
"""Raise it when a figure would come out differently, so that cached ones are not used."""


class Assessor:
    """Works out each figure when it is first asked for, as most drafts fail on an early one."""

    def __init__(self, board: Board, spec: Spec) -> None:
        self._board, self._spec = board, spec
        self._stream = Stream("odds").fork(board.key)
        self._best_play = lru_cache(lambda: BestPlay(board, spec))

    def accepted(self) -> float:
        return self._cached("accepted", self._share_accepted)

    def grade(self) -> float:
        return self._cached("grade", lambda: self._best_play().grade)

    def odds(self) -> Odds:
        dealt = self._cached("dealt", self._share_won)
        return Odds(grade=self.grade(), accepted=self.accepted(), dealt=dealt)

    def _share_accepted(self) -> float:
        spec = self._spec
        prover = prover_for(self._board, spec.tablet.highest, spec.talismans, spec.goal)
        tablets = shuffles(spec.tablet, [self._stream.fork("shuffles")] * SAMPLE)
        return float(prover.winnable(tablets).mean())

    def _share_won(self) -> float:
        cards = deal([self._board], self._spec, self._stream, range(1, SAMPLE + 1))
        return sum(reaches_top_rank(self._best_play(), card) for card in cards) / SAMPLE

    def _cached(self, name: str, work_out: Callable[[], float]) -> float:
        spec = self._spec
        rules = spec.tablet.model_dump(), spec.talismans, spec.spike_chance, spec.goal
        key = _digest(json.dumps([_METHOD, name, self._board.key, rules]))
        file = cache_folder() / "portalnomicon" / key
        with suppress(OSError, ValueError), file.open(encoding="ascii") as stored:
            figure, check = stored.read(100).split()
            if check == _digest(key + figure):
                return float(figure)
        figure = f"{work_out():.4f}"
        with suppress(OSError):
            file.parent.mkdir(parents=True, exist_ok=True)
            draft = file.with_suffix(f".{os.getpid()}")
            draft.write_text(f"{figure} {_digest(key + figure)}", encoding="ascii")
            draft.replace(file)
        return float(figure)


def reaches_top_rank(play: BestPlay, card: Card) -> bool:
    """Play a card with the best honest moves."""
    board = play.states.board
    spiked = {trap for trap, has in zip(board.ids("trap"), card.spikes, strict=True) if has}
    hidden = [number for block in card.tablet for number in block]
    space = wounds = medallions = 0
    for block in card.tablet:
        hand, hidden = list(block), hidden[len(block) :]
        while hand:
            state = play.states.number((space, wounds, medallions))
            chance, move = play.choice(state, tuple(hand), hidden)
            if not chance or space == board.portal:
                return chance > 0
            if move is None:
                break
            hand.remove(move.number)
            space = move.to
            wounds += space in spiked
            medallions += board.spaces[space].kind == "medallion"
    return space == board.portal


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]
