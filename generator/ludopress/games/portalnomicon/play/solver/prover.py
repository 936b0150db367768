"""Takes tablets; finds the best route of a player who sees all, with spikes in every trap.

Cards are solved in batches, one bit a card, so a machine word settles 64 of them at a time.
"""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ludopress.games.portalnomicon.data import Board, Move
from ludopress.games.portalnomicon.play.solver.states import WON, Mover, States

Tablets = NDArray[np.uint8]
"""By card, block and place in the block."""
Route = tuple[tuple[Move, ...], ...]
_Bits = NDArray[np.uint64]

_BATCH = 1024


class Prover:
    """For one board and one number of medallions."""

    def __init__(self, board: Board, highest: int, talismans: int, goal: int) -> None:
        self._states = States(board, highest=highest, talismans=talismans, goal=goal)
        self._table = self._states.spiked[self._states.table]
        self._mover = Mover(self._table, np.bitwise_or)
        self._moves = [Move(n, to) for n in range(highest + 1) for to in range(board.portal + 1)]

    def winnable(self, tablets: Tablets) -> NDArray[np.bool_]:
        found = []
        for batch in _batches(tablets):
            *_, first_block = self._backwards(batch)
            found.append(self._wins(first_block, len(batch)))
        return np.concatenate(found)

    def routes(self, tablets: Tablets) -> Iterator[Route | None]:
        """One for each tablet; None where the goal is out of reach."""
        for batch in _batches(tablets):
            blocks = list(self._backwards(batch))[::-1]
            walked = self._walk(batch, blocks).tolist()
            for wins, turns in zip(self._wins(blocks[0], len(batch)), walked, strict=True):
                yield self._route(turns) if wins else None

    def _route(self, turns: list[list[int]]) -> Route:
        while not turns[-1][0]:
            turns.pop()
        moves = self._moves
        return tuple([tuple([moves[code] for code in turn if code]) for turn in turns])

    def _wins(self, first_block: _Bits, count: int) -> NDArray[np.bool_]:
        bits = first_block[0, self._states.start].view(np.uint8)
        return np.unpackbits(bits, count=count, bitorder="little").astype(bool)

    def _backwards(self, tablets: Tablets) -> Iterator[_Bits]:
        """From the last block back: the cards that can win, by places spent (a mask) and state."""
        count, _, size = tablets.shape
        numbers = range(1, len(self._table) + 1)
        padded = np.pad(tablets, ((0, -count % 64), (0, 0), (0, 0)))
        holds = np.stack([padded.transpose(1, 2, 0) == number for number in numbers], axis=2)
        masks = np.ascontiguousarray(np.packbits(holds, axis=3, bitorder="little")).view(np.uint64)
        later = np.zeros((len(self._states), masks.shape[-1]), np.uint64)
        later[WON] = ~np.uint64(0)
        for block in masks[::-1]:
            wins = np.repeat(later[None], 1 << size, axis=0)
            for spent in range((1 << size) - 1, 0, -1):
                for number in numbers:
                    moved = self._mover.best(wins[spent], number)
                    for place in range(size):
                        if spent >> place & 1:
                            wins[spent ^ 1 << place] |= moved & block[place, number - 1]
            later = wins[0]
            yield wins

    def _walk(self, tablets: Tablets, blocks: list[_Bits]) -> NDArray[np.intp]:
        """Each card's moves, as indices into ``_moves`` by block and order; 0 for no move."""
        count, _, size = tablets.shape
        byte, bit = np.divmod(np.arange(count), 8)
        state = np.full(count, self._states.start)
        walked = np.zeros(tablets.shape, np.intp)
        for turn, block in enumerate(blocks):
            wins, spent = block.view(np.uint8), np.zeros(count, np.intp)
            for order in range(size):
                # A card moves only if it could not win by ending the turn here.
                must = np.flatnonzero(wins[-1, state, byte] >> bit & 1 == 0)
                for way, place in np.ndindex(self._table.shape[1], size):
                    number = tablets[must, turn, place].astype(np.intp)
                    end, after = self._table[number - 1, way, state[must]], spent[must] | 1 << place
                    good = (wins[after, end, byte[must]] >> bit[must] & 1 == 1) & (
                        after != spent[must]
                    )
                    moved, must = must[good], must[~good]
                    state[moved], spent[moved] = end[good], after[good]
                    walked[moved, turn, order] = (
                        number[good] * (self._states.board.portal + 1)
                        + self._states.spaces[end[good]]
                    )
        return walked


prover_for = lru_cache(maxsize=256)(Prover)


def best_routes(
    board: Board, tablets: Tablets, *, highest: int, talismans: int, goal: int
) -> list[Route]:
    """For each tablet, a route with the most medallions that it allows. All must reach ``goal``."""
    routes: list[Route] = [()] * len(tablets)
    waiting = list(range(len(tablets)))
    for medallions in range(len(board.ids("medallion")), goal - 1, -1):
        found = prover_for(board, highest, talismans, medallions).routes(tablets[waiting])
        for card, route in zip(waiting, found, strict=True):
            routes[card] = route or ()
        waiting = [card for card in waiting if not routes[card]]
        if not waiting:
            return routes
    raise ValueError("a tablet that was not proved winnable has no route")


def _batches(tablets: Tablets) -> Iterator[Tablets]:
    return (tablets[first : first + _BATCH] for first in range(0, len(tablets), _BATCH))
