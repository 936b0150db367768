"""Takes verdicts; keeps a few bytes of each, and finds the faults that lie between cards."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ludopress.runs.run import LAST_SERIAL
from ludopress.runs.verify.referee import Referee, Verdict

Rows = NDArray[np.void]
Codes = Callable[[Sequence[int]], list[str]]
"""Gives the true code of each serial."""

MOST_SHOWN = 50
ROW = np.dtype(
    [
        *((name, "u8") for name in ("plays", "face", "marks")),
        *((name, "u4") for name in ("serial", "file", "spot")),
        ("sound", "?"),
    ]
)
"""A card: its verdict's hashes, its file's index, its line or page, and whether it has no fault
so far. A card is blamed for one fault at most."""
_PART = np.dtype([("plays", "u8"), ("serial", "u4")])
_AT_ONCE = 2000


@dataclass
class Faults:
    """All are counted, and the first few kept."""

    count: int = 0
    shown: list[str] = field(default_factory=list)

    def add(self, *faults: str) -> None:
        self.extend(len(faults), faults)

    def extend(self, count: int, faults: Iterable[str]) -> None:
        self.count += count
        self.shown += islice(faults, MOST_SHOWN - len(self.shown))


@dataclass
class Batch:
    """Verdicts, small enough to hand from one process to another."""

    cards: int = 0
    """With those that have no serial, and so no row."""
    codes: int = 0
    """How many codes were compared."""
    pieces: int = 0
    """Besides each card's first."""
    rows: list[Rows] = field(default_factory=list)
    parts: list[Rows] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    faults: Faults = field(default_factory=Faults)


def batch_of(verdicts: Iterable[Verdict], file: int, codes: Codes | None) -> Batch:
    batch, waiting = Batch(), iter(verdicts)
    while some := list(islice(waiting, _AT_ONCE)):
        later, some = [v for v in some if v.piece], [v for v in some if not v.piece]
        batch.pieces += len(later)
        batch.faults.add(*(f"{v.where}: card {v.serial}: {v.fault}" for v in later if v.fault))
        numbered = [v for v in some if v.serial is not None and 0 <= v.serial <= LAST_SERIAL]
        coded = [v.serial or 0 for v in numbered if v.code is not None] if codes else []
        true = dict(zip(coded, codes(coded), strict=True)) if codes else {}
        batch.cards, batch.codes = batch.cards + len(some), batch.codes + len(coded)
        batch.counts.update(name for verdict in some for name in verdict.counted)
        batch.parts.append(np.array([(n, v.serial) for v in numbered for n in v.parts], _PART))
        rows = []
        for verdict in some:
            serial, fault = verdict.serial, verdict.fault
            if serial is None or not 0 <= serial <= LAST_SERIAL:
                fault = fault or "its serial number is out of range"
                batch.faults.add(f"{verdict.where}: a card: {fault}")
                continue
            if verdict.code is not None and verdict.code != true.get(serial, verdict.code):
                fault = fault or "its code is not the one that the run's seed gives"
            if fault:
                batch.faults.add(f"{verdict.where}: card {serial}: {fault}")
            hashes = verdict.plays, verdict.face, verdict.marks
            rows.append((*hashes, serial, file, _spot(verdict.where), not fault))
        batch.rows.append(np.array(rows, ROW))
    return batch


def _spot(where: str) -> int:
    return int(where[len(where.rstrip("0123456789")) :] or 0)


class Ledger:
    """The cards met in records, or in print."""

    def __init__(self, where: Callable[[int, int], str], faults: Faults) -> None:
        """``where`` names a line or a page, from its file's index and its number."""
        self._where, self._faults = where, faults
        self._batches: list[Rows] = []
        self._parts: list[Rows] = [np.zeros(0, _PART)]
        self.rows: Rows = np.zeros(0, ROW)
        self.count = 0

    def enter(self, batch: Batch) -> None:
        self.count += batch.cards
        self._batches += batch.rows
        self._parts += batch.parts

    def close(self) -> None:
        """Sorts the rows by serial, and blames each card that repeats an earlier one's."""
        rows, self._batches = np.concatenate([self.rows, *self._batches]), []
        self.rows = rows[np.lexsort((rows["spot"], rows["file"], rows["serial"]))]
        serials = self.rows["serial"]
        again = np.flatnonzero(serials[1:] == serials[:-1]) + 1
        self.blame(again, lambda _: "a duplicate: another card has this serial number")
        parts, self._parts = np.sort(np.concatenate(self._parts), order=("plays", "serial")), []
        alike = np.flatnonzero(parts["plays"][1:] == parts["plays"][:-1])
        twins = dict(zip(parts["serial"][alike + 1], parts["serial"][alike], strict=True))
        self.blame(
            np.flatnonzero(np.isin(serials, [n for n, twin in twins.items() if n != twin])),
            lambda n: f"a duplicate: a part of it plays just like one of card {twins[serials[n]]}",
        )

    def blame(self, indexes: NDArray[np.intp], fault: Callable[[int], str]) -> None:
        indexes = indexes[self.rows["sound"][indexes]]
        self.rows["sound"][indexes] = False
        self._faults.extend(len(indexes), (f"{self._card(n)}: {fault(n)}" for n in indexes))

    def _card(self, index: int) -> str:
        row = self.rows[index]
        return f"{self._where(row['file'], row['spot'])}: card {row['serial']}"


def compare(printed: Ledger, recorded: Ledger, referee: Referee) -> None:
    """Each printed card with its record, and then every card with every other."""
    prints, records = printed.rows, recorded.rows
    has_record = np.isin(prints["serial"], records["serial"])
    paired = np.flatnonzero(has_record)
    theirs = records[np.searchsorted(records["serial"], prints["serial"][paired])]
    face, marks = prints["face"][paired], prints["marks"][paired]
    legible = theirs["face"] != 0
    other_face = legible & (face != theirs["face"])
    other_marks = legible & (marks != 0) & (marks != theirs["marks"])
    printed.blame(paired[other_face], lambda _: referee.other_face)
    printed.blame(paired[other_marks], lambda _: referee.other_marks)

    chosen = np.flatnonzero(records["sound"]), np.flatnonzero(prints["sound"] & ~has_record)
    plays, serials = (
        np.concatenate([records[name][chosen[0]], prints[name][chosen[1]]])
        for name in ("plays", "serial")
    )
    order = np.argsort(plays, kind="stable")
    plays = plays[order]
    again = np.sort(order[1:][plays[1:] == plays[:-1]])

    def blame(ledger: Ledger, indexes: NDArray[np.intp]) -> None:
        def first(index: int) -> Any:
            return serials[order[np.searchsorted(plays, ledger.rows["plays"][index])]]

        ledger.blame(indexes, lambda n: f"a duplicate: it plays just like card {first(n)}")

    split = len(chosen[0])
    blame(recorded, chosen[0][again[again < split]])
    blame(printed, chosen[1][again[again >= split] - split])


def gaps(serials: range, found: NDArray[Any], excused: Sequence[range]) -> Iterator[range]:
    """The stretches of ``serials`` that were neither found nor excused."""
    missing = np.zeros(len(serials) + 2, bool)
    missing[1:-1] = True
    before = serials.start - 1
    missing[found[(found >= serials.start) & (found < serials.stop)] - before] = False
    for span in excused:
        missing[max(0, span.start - before) : max(0, span.stop - before)] = False
    edges = np.flatnonzero(missing[1:] != missing[:-1]) + serials.start
    return (range(first, stop) for first, stop in edges.reshape(-1, 2))
