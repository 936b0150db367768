"""Takes the counts; checks that nothing a buyer can see predicts anything that is hidden."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from itertools import takewhile

import numpy as np
from numpy.typing import NDArray

from ludopress.runs.audit import chances, traits
from ludopress.runs.audit.findings import Check, Finding, strongest, weighed
from ludopress.runs.audit.tallying import BoardTally, Table, Tally

_ALL = slice(None)
_BELL_CURVE = 100
"""The fewest pairs of cards whose likeness is taken to follow one."""


def leaks(tally: Tally, pooled: Mapping[str, str], *, copying: bool) -> Iterator[Check]:
    boards = list(tally.boards.values())
    cards = min(board.cards for board in boards)
    coded = min(board.tables["code"].total for board in boards) or cards
    pairs = sum(table.total for (gap, *_), table in tally.neighbours.items() if gap == 1)
    paired = min(cards, (pairs + 1) // len(boards))
    serials, codes = traits.serial_names(), traits.code_names()
    for kind in boards[0].spans:
        pool = pooled.get(kind)
        trends = (found for b in boards for found in _both(b, *b.trend(), kind, pool))
        for name, count, findings in (
            (f"{kind} by serial", cards, _predicted(boards, "serial", serials, kind, pool)),
            (f"trend in {kind}", cards, trends),
            (f"{kind} by code", coded, _predicted(boards, "code", codes, kind, pool)),
            (f"{kind} by neighbours", paired, _neighbours(tally, kind)),
        ):
            yield weighed(name, None, count, findings)
        if copying:
            yield weighed(f"{kind} copied from neighbours", None, paired, _likeness(tally, kind))


def predicts(board: BoardTally, given: str, kind: str, pool: str | None) -> Iterator[Finding]:
    """Whether one group of a card's traits tells of another; or, if both are one, a trait of it of
    the rest."""
    rows = board.spans[given]
    table, names = board.tables["own"].part(rows, _ALL), board.names[rows]
    if given != kind:
        yield from _both(board, table, names, kind, pool)
        return
    for n in range(1, len(names)):
        earlier = table.part(slice(n, n + 1), slice(rows.start, rows.start + n))
        yield _link(earlier, names[n:], names, _where(board))


def _where(board: BoardTally) -> str:
    return f"on board {board.board.number}, " if board.board.number else ""


def _link(table: Table, given: Sequence[str], hidden: Sequence[str], where: str) -> Finding:
    return strongest(
        table,
        lambda row, column, rate, others: (
            f"{where}when {given[row]}, {hidden[column]} {rate} of the time, and otherwise {others}"
        ),
    )


def _on(board: BoardTally, table: Table, given: Sequence[str], kind: str) -> Finding:
    span = board.spans[kind]
    return _link(table.part(_ALL, span), given, board.names[span], _where(board))


def _pooled(board: BoardTally, table: Table, kind: str) -> Table:
    """Counts a group's traits instead of cards, to find a faint leak that all of them share."""
    part = table.part(_ALL, board.spans[kind])
    size, both = len(part.columns), part.both.sum(axis=1, keepdims=True)
    return Table(table.total * size, table.rows * size, part.columns.sum(keepdims=True), both)


def _predicted(
    boards: list[BoardTally], name: str, given: list[str], kind: str, pool: str | None
) -> Iterator[Finding]:
    yield from (_on(board, board.tables[name], given, kind) for board in boards)
    if pool:
        pooled = reduce(Table.plus, (_pooled(board, board.tables[name], kind) for board in boards))
        yield _link(pooled, given, [pool], "")


def _both(
    board: BoardTally, table: Table, given: list[str], kind: str, pool: str | None
) -> Iterator[Finding]:
    yield _on(board, table, given, kind)
    if pool:
        yield _link(_pooled(board, table, kind), given, [pool], _where(board))


def _neighbours(tally: Tally, kind: str) -> Iterator[Finding]:
    """A pair is the same whichever card is scratched first, so this looks both ways: at the group
    with itself, and with each group before it."""
    for (gap, first, second), table in tally.neighbours.items():
        given = [f"{name} on the card {gap} before" for name in first.names]
        own = first.spans[kind]
        yield _on(second, table.part(slice(own.stop), _ALL), given, kind)
        for other in takewhile(kind.__ne__, second.spans):
            yield _on(second, table.part(own, _ALL), given[own], other)


def _likeness(tally: Tally, kind: str) -> Iterator[Finding]:
    """Sums the agreement over all positions, to find copying that favours none of them."""
    for gap in sorted({gap for gap, _, _ in tally.neighbours}):
        agreed = expected = variance = 0.0
        pairs = 0
        for (apart, first, second), whole in tally.neighbours.items():
            table = whole.part(first.spans[kind], second.spans[kind])
            if apart != gap or table.total < _BELL_CURVE or len(table.rows) != len(table.columns):
                continue
            spreads = _covariances(first, kind), _covariances(second, kind)
            pairs += table.total
            agreed += float(table.both.trace())
            expected += float(table.rows @ table.columns) / table.total
            # The margins also pair each card with itself, if it is on both sides.
            expected -= float(spreads[0].trace()) * table.total / first.cards * (first is second)
            variance += table.total * float((spreads[0] * spreads[1]).sum())
        if variance > 0:
            words = (
                f"cards {gap} apart have {agreed / pairs:.3f} {kind} in the same places, "
                f"and luck would give {expected / pairs:.3f}"
            )
            yield Finding(chances.normal((agreed - expected) / math.sqrt(variance)), 1, words)


def _covariances(board: BoardTally, kind: str) -> NDArray[np.float64]:
    table = board.tables["own"].part(board.spans[kind], board.spans[kind])
    rates = table.rows / table.total
    return np.asarray(table.both / table.total - np.outer(rates, rates))
