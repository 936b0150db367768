"""Takes a board; returns the best honest play, and its exact chance of the top rank.

An honest player sees only what is scratched, and counts the numbers that are left. The answer is
an expectimax over every state and every *tally* of those numbers, worked from the last block back.
"""

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ludopress.games.portalnomicon.data import Board, Move
from ludopress.games.portalnomicon.play.solver.states import LOST, WON, Indices, Mover, States
from ludopress.games.portalnomicon.spec import Spec
from ludopress.kit import InputError

_Chances = NDArray[np.float32]
Hand = tuple[int, ...]

_BATCH = 96
"""Tallies worked at once. Their sums are close, so the same few states matter to all of them."""
_MAX_CHANCES = 80_000_000


class BestPlay:
    def __init__(self, board: Board, spec: Spec) -> None:
        tablet = self._tablet = spec.tablet
        self._spike_chance = float(spec.spikes)
        self.states = States(
            board, highest=tablet.highest, talismans=spec.talismans, goal=spec.goal
        )
        self._spiked: list[int] = self.states.spiked.tolist()

        # A tally's code has a digit for each number, so codes add as tallies do.
        shape = (tablet.copies + 1,) * tablet.highest
        self._digits = [0, *(shape[0] ** power for power in reversed(range(tablet.highest)))]
        self._tallies = np.indices(shape).reshape(tablet.highest, -1)
        self._sums = np.arange(1, tablet.highest + 1) @ self._tallies
        sizes = self._tallies.sum(axis=0)
        between_blocks = np.flatnonzero(sizes % tablet.block == 0)
        if len(between_blocks) * len(self.states) > _MAX_CHANCES:
            hint = "use fewer talismans, spare medallions or copies of each number"
            raise InputError("the game has too many positions to grade exactly", hint)
        self._rows = np.zeros(len(sizes), np.intp)
        self._rows[between_blocks] = np.arange(len(between_blocks))

        self._chances = np.zeros((len(between_blocks), len(self.states)), np.float32)
        self._chances[:, WON] = 1
        for left in range(0, tablet.blocks * tablet.block, tablet.block):
            codes = np.flatnonzero(sizes == left)
            codes = codes[np.argsort(self._sums[codes], kind="stable")]
            for first in range(0, len(codes), _BATCH):
                self._add_block(codes[first : first + _BATCH], left)

    @property
    def grade(self) -> float:
        return float(self._chances[-1, self.states.start])

    def choice(self, state: int, hand: Hand, left: Sequence[int]) -> tuple[float, Move | None]:
        """The chance of the top rank, and the move that gives it; None is to end the turn.

        ``hand`` holds this turn's unspent numbers, and ``left`` those still hidden, in any order.
        """
        row = self._chances[self._rows[sum(map(self._digits.__getitem__, left))]]
        chance, number, end = self._search(state, hand, row)
        return chance, Move(number, int(self.states.spaces[end])) if number else None

    def _search(self, state: int, hand: Hand, row: _Chances) -> tuple[float, int, int]:
        best = row.item(state), 0, state
        if state <= WON:
            return best
        for place, number in enumerate(hand):
            if number in hand[:place]:
                continue
            rest = hand[:place] + hand[place + 1 :]
            for end in self.states.moves[state][number - 1]:
                chance = self._search(end, rest, row)[0]
                if (spiked := self._spiked[end]) != end:
                    chance += self._spike_chance * (self._search(spiked, rest, row)[0] - chance)
                if chance > best[0]:
                    best = chance, number, end
        return best

    def _add_block(self, codes: Indices, left: int) -> None:
        """Add each block that could leave these tallies to the chances of the tally before it."""
        states, tablet = self.states, self._tablet
        sums = self._sums[codes]
        matter = (states.to_win <= sums[-1] + tablet.block * tablet.highest) & (
            states.from_start <= self._sums[-1] - sums[0]
        )
        live = np.flatnonzero(matter[2:]) + 2
        if not len(live):
            return
        window = slice(live[0], live[-1] + 1)
        kept = np.r_[LOST, WON, window]
        ended = np.ascontiguousarray(self._chances[self._rows[codes]][:, kept].T)
        for hand, chances in self._hands(kept, ended).items():
            ways = np.ones(len(codes))
            for number, count in Counter(hand).items():
                held = self._tallies[number - 1, codes] + count
                ways *= held <= tablet.copies
                for taken in range(count):
                    ways *= (held - taken) / (taken + 1)
            likely = (ways / math.comb(left + tablet.block, tablet.block)).astype(np.float32)
            possible = np.flatnonzero(ways)
            before = self._rows[codes[possible] + sum(self._digits[number] for number in hand)]
            self._chances[before, window] += (chances[2:] * likely).T[possible]

    def _hands(self, kept: Indices, ended: _Chances) -> dict[Hand, _Chances]:
        """The chances with each whole block in hand, from the chances when the turn has ended."""
        local = np.full(len(self.states), LOST)
        local[kept] = np.arange(len(kept))
        mover = Mover(local[self.states.table[:, :, kept]], np.maximum)
        traps = np.flatnonzero(self.states.spiked[kept] != kept)
        spiked = local[self.states.spiked[kept[traps]]]
        hands: dict[Hand, _Chances] = {(): ended.copy()}
        for _ in range(self._tablet.block):
            larger: dict[Hand, _Chances] = {}
            for rest, chances in hands.items():
                chances[traps] += self._spike_chance * (chances[spiked] - chances[traps])
                for number in range(1, self._tablet.highest + 1):
                    hand, moved = tuple(sorted((*rest, number))), mover.best(chances, number)
                    larger[hand] = np.maximum(moved, larger.get(hand, ended), out=moved)
            hands = larger
        return hands
