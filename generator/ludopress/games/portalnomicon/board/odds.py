"""Takes a board; returns its odds. Grading takes a second, so results are kept in the cache."""

import hashlib
import json
import os
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import Literal, TypeVar

from ludopress.games.portalnomicon.data import Board, Card, Move, Odds
from ludopress.games.portalnomicon.play.bots import Player, best_player, casual_player
from ludopress.games.portalnomicon.play.solver.grader import BestPlay
from ludopress.games.portalnomicon.play.solver.prover import prover_for
from ludopress.games.portalnomicon.play.turns import Raid
from ludopress.games.portalnomicon.run.dealer import deal, shuffles
from ludopress.games.portalnomicon.spec import Spec
from ludopress.kit import Stream, cache_folder

T = TypeVar("T")
Play = Literal["casual", "best"]

SAMPLE = 1000
_METHOD = 2
"""Raise it when a figure would come out differently, as after any change to the bots, so that
cached ones are not used."""


class Assessor:
    """Works out each figure when it is first asked for, as most drafts fail on an early one."""

    def __init__(self, board: Board, spec: Spec) -> None:
        self._board, self._spec = board, spec
        self._stream = Stream("odds").fork(board.key)

    def accepted(self) -> float:
        return self._cached("accepted", lambda: round(self._share_accepted(), 4))

    def grade(self) -> float:
        return self._cached("grade", lambda: round(self._best_play.grade, 4))

    def odds(self) -> Odds:
        dealt = sum(self.escapes("best")[self._spec.goal :]) / SAMPLE
        return Odds(grade=self.grade(), accepted=self.accepted(), dealt=dealt)

    def escapes(self, play: Play) -> list[int]:
        """Of the sample's cards, how many end at the portal with 0, 1, 2 … medallions."""
        return self._cached(play, lambda: self._escapes(play))

    @cached_property
    def _best_play(self) -> BestPlay:
        return BestPlay(self._board, self._spec)

    @cached_property
    def _cards(self) -> list[Card]:
        return deal([self._board], self._spec, self._stream, range(1, SAMPLE + 1))

    def _share_accepted(self) -> float:
        spec = self._spec
        prover = prover_for(self._board, spec.tablet.highest, spec.talismans, spec.goal)
        tablets = shuffles(spec.tablet, [self._stream.fork("shuffles")] * SAMPLE)
        return float(prover.winnable(tablets).mean())

    def _escapes(self, play: Play) -> list[int]:
        board, spec = self._board, self._spec
        player = casual_player(board, spec)
        if play == "best":
            player = best_player(self._best_play, player)
        scores = Counter(carried_out(player, board, spec, card) for card in self._cards)
        return [scores[medallions] for medallions in range(len(board.ids("medallion")) + 1)]

    def _cached(self, name: str, work_out: Callable[[], T]) -> T:
        spec = self._spec
        rules = spec.tablet.model_dump(), spec.talismans, spec.spike_chance, spec.goal
        key = _digest(json.dumps([_METHOD, name, self._board.key, rules]))
        file = cache_folder() / "portalnomicon" / key
        with suppress(OSError, ValueError), file.open(encoding="ascii") as stored:
            text, check = stored.read(1000).split()
            if check == _digest(key + text):
                known: T = json.loads(text)
                return known
        figure = work_out()
        text = json.dumps(figure, separators=(",", ":"))
        with suppress(OSError):
            file.parent.mkdir(parents=True, exist_ok=True)
            draft = file.with_suffix(f".{os.getpid()}")
            draft.write_text(f"{text} {_digest(key + text)}", encoding="ascii")
            draft.replace(file)
        return figure


def carried_out(player: Player, board: Board, spec: Spec, card: Card) -> int | None:
    """Play a dealt card: the medallions at the portal, or None if the game is lost."""
    spiked = {trap for trap, has in zip(board.ids("trap"), card.spikes, strict=True) if has}
    raid = Raid(spec, board, [number for block in card.tablet for number in block])
    for block in card.tablet:
        raid.hand, raid.hidden = block, raid.hidden[len(block) :]
        while raid.hand and isinstance(move := player(raid), Move):
            spent = raid.hand.index(move.number)
            raid.hand, raid.space = raid.hand[:spent] + raid.hand[spent + 1 :], move.to
            kind = board.spaces[move.to].kind
            raid.medallions += kind == "medallion"
            raid.wounds += move.to in spiked
            if kind == "portal":
                return raid.medallions
            if raid.wounds == spec.talismans:
                return None
    return None


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]
