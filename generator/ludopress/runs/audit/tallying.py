"""Takes batches of cards; counts how often each pair of traits goes together.

The counts are as large for ten cards as for a million. Only a serial and a fingerprint are kept of
each card. Boards are counted apart: each has its own lean, and a serial does tell the board.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise, starmap

import numpy as np
from numpy.typing import NDArray

from ludopress.base.problems import InputError
from ludopress.runs.audit import traits
from ludopress.runs.audit.chances import Counts
from ludopress.runs.audit.reading import NO_CODE, Batch, Board, Cards, joined
from ludopress.runs.audit.traits import Traits

_NEAR = (1, 2, 3)
_AT_ONCE = 8000
_STRETCHES = 16
_MOST_BOARDS = 50
_MOST_PAIRINGS = 6 * _MOST_BOARDS


@dataclass
class Table:
    """Of ``total`` cards: how many have each row's trait, each column's, and both."""

    total: int
    rows: Counts
    columns: Counts
    both: Counts

    @staticmethod
    def of(rows: Traits, columns: Traits) -> Table:
        """As bits, not as a product of matrices, whose threads would fight with the workers."""
        left, right = _packed(rows), _packed(columns)
        both = np.array([_ones(trait & right) for trait in left]).reshape(len(left), len(right))
        return Table(len(rows), _ones(left), _ones(right), both)

    def plus(self, other: Table | None) -> Table:
        if other is None:
            return self
        rows, columns = self.rows + other.rows, self.columns + other.columns
        return Table(self.total + other.total, rows, columns, self.both + other.both)

    def part(self, rows: slice, columns: slice) -> Table:
        return Table(self.total, self.rows[rows], self.columns[columns], self.both[rows, columns])


class BoardTally:
    """Each table's columns are the hidden traits."""

    def __init__(self, board: Board) -> None:
        self.board, groups = board, board.groups
        self.names = [name for names in groups.values() for name in names]
        ends = pairwise(accumulate(map(len, groups.values()), initial=0))
        self.spans = dict(zip(groups, starmap(slice, ends), strict=True))
        """Each group's columns."""
        self.counts: Counts = np.zeros((), np.int64)
        self.tables: dict[str, Table] = {}
        self._shift = 0
        self._stretches: dict[int, Counts] = {}
        """The cards and then each hidden trait's count, by the serial without its low bits."""

    @property
    def cards(self) -> int:
        return self.tables["own"].total

    def add(self, cards: Cards, hidden: Traits) -> None:
        coded = cards.codes[:, 0] != NO_CODE
        for name, table in {
            "own": Table.of(hidden, hidden),
            "serial": Table.of(traits.of_serials(cards.serials), hidden),
            "code": Table.of(traits.of_codes(cards.codes[coded]), hidden[coded]),
        }.items():
            self.tables[name] = table.plus(self.tables.get(name))
        self.counts = self.counts + self.board.counted(cards.values).sum(axis=0)

        while len({*self._stretches, *np.unique(cards.serials >> self._shift)}) > _STRETCHES:
            narrow, self._stretches, self._shift = self._stretches, {}, self._shift + 1
            for key, counts in narrow.items():
                self._stretches[key >> 1] = counts + self._stretches.get(key >> 1, 0)
        for key in np.unique(cards.serials >> self._shift).tolist():
            inside = hidden[cards.serials >> self._shift == key]
            counts = np.append(len(inside), inside.sum(axis=0))
            self._stretches[key] = counts + self._stretches.get(key, 0)

    def trend(self) -> tuple[Table, list[str]]:
        """Each stretch of serials against the rest, and all that come before it."""
        keys = sorted(self._stretches)
        alone = np.array([self._stretches[key] for key in keys])
        counts = np.concatenate([alone, alone.cumsum(axis=0)[1:-2]])
        ends = [(key << self._shift, (key + 1 << self._shift) - 1) for key in keys]
        names = [f"the serial is from {first:,} to {last:,}" for first, last in ends]
        names += [f"the serial is at most {last:,}" for _, last in ends[1:-2]]
        return Table(self.cards, counts[:, 0], self.tables["own"].columns, counts[:, 1:]), names


class Tally:
    def __init__(self) -> None:
        self.boards: dict[Board, BoardTally] = {}
        self.neighbours: dict[tuple[int, BoardTally, BoardTally], Table] = {}
        """By the gap in serials. Rows are the earlier card's traits, and columns the later's."""
        self.serials: list[NDArray[np.int64]] = []
        self.prints: list[NDArray[np.uint64]] = []
        self._waiting: list[Batch] = []
        self._last: Batch = {}
        """The cards whose neighbours may be still to come."""

    def add(self, batch: Batch) -> None:
        self._waiting.append(batch)
        if sum(len(cards.serials) for b in self._waiting for cards in b.values()) >= _AT_ONCE:
            self.settle()

    def settle(self) -> None:
        """Call it after the last batch."""
        window, self._waiting = joined([self._last, *self._waiting]), []
        if len(self.boards.keys() | window.keys()) > _MOST_BOARDS:
            cause = f"the records are of more than {_MOST_BOARDS} boards"
            raise InputError(cause, "audit one run at a time")
        boards, hidden, fresh = [], [], []
        for board, cards in window.items():
            old = len(self._last[board].serials) if board in self._last else 0
            boards.append(self.boards.setdefault(board, BoardTally(board)))
            hidden.append(board.hidden(cards.values))
            fresh.append(np.arange(len(cards.serials)) >= old)
            new = cards.where(fresh[-1])
            boards[-1].add(new, hidden[-1][old:])
            self.serials.append(new.serials)
            self.prints.append(new.prints)
        if not window:
            return
        serials = [cards.serials for cards in window.values()]
        # Boards take turns, so the last gap is to the next card on the same one.
        for gap in sorted({*_NEAR, len(self.boards)}):
            for first, second, earlier, later in _pairs(serials, np.concatenate(fresh), gap):
                key = gap, boards[first], boards[second]
                table = Table.of(hidden[first][earlier], hidden[second][later])
                self.neighbours[key] = table.plus(self.neighbours.get(key))
                if len(self.neighbours) > _MOST_PAIRINGS:
                    raise InputError("the boards do not take turns", "audit one run at a time")
        latest = np.sort(np.concatenate(serials))[-_MOST_BOARDS:][0]
        kept = {board: cards.where(cards.serials >= latest) for board, cards in window.items()}
        self._last = {board: cards for board, cards in kept.items() if len(cards.serials)}


def _packed(found: Traits) -> NDArray[np.uint64]:
    """By trait, a bit for each card."""
    turned = np.zeros((found.shape[1], -(-len(found) // 64) * 64), np.bool_)
    turned[:, : len(found)] = found.T
    return np.packbits(turned, axis=1).view(np.uint64)


def _ones(bits: NDArray[np.uint64]) -> Counts:
    return np.asarray(np.bitwise_count(bits).sum(axis=1, dtype=np.int64))


def _pairs(
    by_board: list[NDArray[np.int64]], fresh: NDArray[np.bool_], gap: int
) -> Iterator[tuple[int, int, NDArray[np.intp], NDArray[np.intp]]]:
    """Two boards, and the rows in each of cards that are ``gap`` apart and not yet counted."""
    owners = np.concatenate([np.full(len(own), board) for board, own in enumerate(by_board)])
    rows = np.concatenate([np.arange(len(own)) for own in by_board])
    serials = np.concatenate(by_board)
    _, earlier, later = np.intersect1d(serials + gap, serials, return_indices=True)
    new = fresh[earlier] | fresh[later]
    earlier, later = earlier[new], later[new]
    pairings = owners[earlier] * len(by_board) + owners[later]
    for pairing in np.unique(pairings).tolist():
        chosen = pairings == pairing
        yield *divmod(pairing, len(by_board)), rows[earlier[chosen]], rows[later[chosen]]
