"""Takes the counts; checks that nothing a buyer can see predicts anything that is hidden."""

import math
from collections.abc import Iterator, Sequence
from functools import reduce

import numpy as np
from numpy.typing import NDArray

from ludopress.games.portalnomicon.run.audit import chances, traits
from ludopress.games.portalnomicon.run.audit.findings import Check, Finding, strongest, weighed
from ludopress.games.portalnomicon.run.audit.tallying import BoardTally, Table, Tally

_ALL = slice(None)
_ANY_TRAP = ["a trap has spikes"]
_BELL_CURVE = 100
"""The fewest pairs of cards whose likeness is taken to follow one."""


def leaks(tally: Tally) -> Iterator[Check]:
    boards = list(tally.boards.values())
    cards = min(board.cards for board in boards)
    coded = min(board.tables["code"].total for board in boards) or cards
    pairs = sum(table.total for (gap, *_), table in tally.neighbours.items() if gap == 1)
    paired = min(cards, (pairs + 1) // len(boards))
    serials, codes = traits.serial_names(), traits.code_names()
    for kind in ("numbers", "spikes"):
        for name, count, findings in (
            (f"{kind} by serial", cards, _predicted(boards, "serial", serials, kind)),
            (f"trend in {kind}", cards, (f for b in boards for f in _trend(b, kind))),
            (f"{kind} by code", coded, _predicted(boards, "code", codes, kind)),
            (f"{kind} by neighbours", paired, _neighbours(tally, kind)),
            (f"{kind} copied from neighbours", paired, _likeness(tally, kind)),
        ):
            yield weighed(name, None, count, findings)
    yield weighed("spikes by tablet", None, cards, (f for b in boards for f in _tablet(b)))
    yield weighed("spikes by other traps", None, cards, (f for b in boards for f in _traps(b)))


def _span(board: BoardTally, kind: str) -> slice:
    return board.numbers if kind == "numbers" else board.spikes


def _link(table: Table, given: Sequence[str], hidden: Sequence[str], where: str) -> Finding:
    return strongest(
        table,
        lambda row, column, rate, others: (
            f"{where}when {given[row]}, {hidden[column]} {rate} of the time, and otherwise {others}"
        ),
    )


def _on(board: BoardTally, table: Table, given: Sequence[str], kind: str) -> Finding:
    span, where = _span(board, kind), f"on board {board.setup.number}, "
    return _link(table.part(_ALL, span), given, traits.hidden_names(board.setup)[span], where)


def _pooled(board: BoardTally, table: Table) -> Table:
    """Counts traps instead of cards, to find a faint leak that all of them share."""
    spikes, traps = table.part(_ALL, board.spikes), len(board.setup.traps)
    both = spikes.both.sum(axis=1, keepdims=True)
    return Table(table.total * traps, table.rows * traps, spikes.columns.sum(keepdims=True), both)


def _predicted(
    boards: list[BoardTally], name: str, given: list[str], kind: str
) -> Iterator[Finding]:
    yield from (_on(board, board.tables[name], given, kind) for board in boards)
    if kind == "spikes":
        pooled = reduce(Table.plus, (_pooled(board, board.tables[name]) for board in boards))
        yield _link(pooled, given, _ANY_TRAP, "")


def _trend(board: BoardTally, kind: str) -> Iterator[Finding]:
    yield from _with_pooled(board, *board.trend(), kind)


def _tablet(board: BoardTally) -> Iterator[Finding]:
    table = board.tables["own"].part(board.numbers, _ALL)
    yield from _with_pooled(board, table, traits.number_names(board.setup), "spikes")


def _with_pooled(board: BoardTally, table: Table, given: list[str], kind: str) -> Iterator[Finding]:
    yield _on(board, table, given, kind)
    if kind == "spikes":
        yield _link(_pooled(board, table), given, _ANY_TRAP, f"on board {board.setup.number}, ")


def _traps(board: BoardTally) -> Iterator[Finding]:
    table = board.tables["own"].part(board.spikes, board.spikes)
    names, where = (
        traits.hidden_names(board.setup)[board.spikes],
        f"on board {board.setup.number}, ",
    )
    for trap in range(1, len(names)):
        yield _link(table.part(slice(trap, trap + 1), slice(trap)), names[trap:], names, where)


def _neighbours(tally: Tally, kind: str) -> Iterator[Finding]:
    """A pair is the same whichever card is scratched first, so this looks both ways."""
    for (gap, first, second), table in tally.neighbours.items():
        given = [f"{name} on the card {gap} before" for name in traits.hidden_names(first.setup)]
        rows = first.numbers if kind == "numbers" else _ALL
        yield _on(second, table.part(rows, _ALL), given[rows], kind)
        if kind == "spikes":
            yield _on(second, table.part(first.spikes, _ALL), given[first.spikes], "numbers")


def _likeness(tally: Tally, kind: str) -> Iterator[Finding]:
    """Sums the agreement over all positions, to find copying that favours none of them."""
    for gap in sorted({gap for gap, _, _ in tally.neighbours}):
        agreed = expected = variance = 0.0
        pairs = 0
        for (apart, first, second), whole in tally.neighbours.items():
            table = whole.part(_span(first, kind), _span(second, kind))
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
    table = board.tables["own"].part(_span(board, kind), _span(board, kind))
    rates = table.rows / table.total
    return np.asarray(table.both / table.total - np.outer(rates, rates))
