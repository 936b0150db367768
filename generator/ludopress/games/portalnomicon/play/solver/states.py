"""Takes a board and a goal; returns the positions that matter, numbered, and the moves between.

A position is a space with the wounds and medallions so far. Those that cannot be reached, or from
which the goal cannot, are left out: that is what makes exact answers quick.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ludopress.games.portalnomicon.data import Board

LOST, WON = 0, 1
Position = tuple[int, int, int]
Indices = NDArray[np.intp]


class States:
    """Numbered from the nearest to winning to the furthest, after LOST and WON."""

    def __init__(self, board: Board, *, highest: int, talismans: int, goal: int) -> None:
        self.board, self.goal = board, goal
        self._talismans = talismans
        self._ends = [
            [board.stops(space, number) for number in range(1, highest + 1)]
            for space in range(len(board.spaces))
        ]
        from_start = self._distances_from_start()
        to_win = self._distances_to_win(from_start)
        live = sorted((p for p in to_win if p[0] != board.portal), key=lambda p: (to_win[p], p))
        self._numbers = dict.fromkeys(to_win, WON) | {p: n for n, p in enumerate(live, 2)}

        self.start = self.number((0, 0, 0))
        self.spaces = np.array([0, board.portal, *(space for space, _, _ in live)])
        self.from_start = np.array([0, 0, *(from_start[p] for p in live)])
        """The fewest steps that reach each state."""
        self.to_win = np.array([0, 0, *(to_win[p] for p in live)])
        self.spiked = np.array([LOST, WON, *(self.number(self._spiked(p)) for p in live)])
        """What each state becomes if it is a trap, and the trap has spikes."""
        self.moves = [[[LOST]] * highest, [[WON]] * highest] + [
            [[self.number(end) for end in self._after(p, n)] for n in range(1, highest + 1)]
            for p in live
        ]
        """By state and by number less one, the states that a move may reach, before any spikes."""
        ways = max(len(ends) for by_number in self.moves for ends in by_number)
        padded = [[ends + [LOST] * (ways - len(ends)) for ends in row] for row in self.moves]
        self.table: Indices = np.array(padded).transpose(1, 2, 0)
        """The same by number, way and state."""

    def __len__(self) -> int:
        return len(self.spaces)

    def number(self, position: Position) -> int:
        space, wounds, medallions = position
        return self._numbers.get((space, wounds, min(medallions, self.goal)), LOST)

    def _after(self, position: Position, number: int) -> list[Position]:
        space, wounds, medallions = position
        spaces = self.board.spaces
        return [
            (end, wounds, min(self.goal, medallions + (spaces[end].kind == "medallion")))
            for end in self._ends[space][number - 1]
        ]

    def _spiked(self, position: Position) -> Position:
        space, wounds, medallions = position
        return space, wounds + (self.board.spaces[space].kind == "trap"), medallions

    def _steps(self, position: Position) -> list[tuple[int, Position]]:
        numbers = range(1, len(self._ends[0]) + 1)
        return [(number, end) for number in numbers for end in self._after(position, number)]

    def _distances_from_start(self) -> dict[Position, int]:
        by_space: list[dict[Position, int]] = [{} for _ in self.board.spaces]
        by_space[0][0, 0, 0] = 0
        for here in by_space[:-1]:
            for position, distance in here.items():
                for number, end in self._steps(position):
                    known = by_space[end[0]]
                    for reached in (end, self._spiked(end)):
                        if reached[1] < self._talismans:
                            known[reached] = min(distance + number, known.get(reached, 1 << 30))
        return {position: distance for here in by_space for position, distance in here.items()}

    def _distances_to_win(self, positions: dict[Position, int]) -> dict[Position, int]:
        found: dict[Position, int] = {}
        for position in reversed(positions):
            if position[0] == self.board.portal:
                if position[2] == self.goal:
                    found[position] = 0
            elif ways := [n + found[end] for n, end in self._steps(position) if end in found]:
                found[position] = min(ways)
        return found


class Mover:
    """Looks one move ahead for all states at once. Few have a second way, so those go apart."""

    def __init__(self, table: Indices, better: np.ufunc) -> None:
        self._better = better
        self._first = [np.ascontiguousarray(ways[0]) for ways in table]
        self._others = [
            [(np.flatnonzero(way), way[way != LOST]) for way in ways[1:]] for ways in table
        ]

    def best(self, values: NDArray[Any], number: int) -> NDArray[Any]:
        """For each state, the best of ``values`` (a row a state) that a move can reach."""
        found = values.take(self._first[number - 1], axis=0)
        for states, ends in self._others[number - 1]:
            found[states] = self._better(found[states], values[ends])
        return found
