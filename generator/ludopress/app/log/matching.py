"""Takes a table's rows and those already logged; returns which are new, and which corrections.

A game is known by its printing and its number, and a form by those and its player. Changing one
cell and logging the file again corrects it. Any other row that may be a logged one is refused,
until the user says what the table is.
"""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from ludopress.app.log.rows import Row
from ludopress.base.problems import Problems, counted, quoted

Answer = Literal["new", "corrected"]
Pair = tuple[Row, Row]
"""A logged row, and one that is offered."""

_NAMES = {"printing", "game", "player", "card"}
_NEAR = 50
"""How far above and below its own line a row is looked for, where no number says which it is."""
_MOST_LISTED = 20


@dataclass(eq=False)
class Batch:
    """Rows that were logged together, and that no later table has told of."""

    rows: list[Row]
    fixed: bool = False
    """It is one of the folder's tables, which only the user changes."""
    namesake: bool = False
    """It is the last that came from a file with the offered one's name."""


@dataclass
class Intake:
    added: list[Row] = field(default_factory=list)
    replaced: list[Pair] = field(default_factory=list)
    same: list[Pair] = field(default_factory=list)
    restored: list[Row] = field(default_factory=list)

    def as_json(self) -> dict[str, Any]:
        def told(row: Row) -> dict[str, Any]:
            return {"line": row.place.line, "kind": row.kind, "cells": row.cells}

        return {
            "added": [told(row) for row in self.added],
            "replaced": [told(new) | {"was": old.cells} for old, new in self.replaced],
            "already_logged": [told(new) for _, new in self.same],
            "restored": [told(row) for row in self.restored],
        }


def match(
    offered: Sequence[Row], batches: Sequence[Batch], answer: Answer | None, problems: Problems
) -> Intake:
    """``batches`` has the oldest first. Each row that is in doubt is an error."""
    batch_of = {row: batch for batch in batches for row in batch.rows}
    same = _identical(offered, batches)
    if answer == "new":
        grown = _held_whole(same, batch_of)
        same = [(old, new) for old, new in same if batch_of[old] in grown]
    paired = {row for pair in same for row in pair}
    rest = [row for row in offered if row not in paired]
    if answer == "new":
        return Intake(rest, same=same)

    shared = {batch_of[old] for old, _ in same}
    rivals = []
    others = [row for row in batch_of if row not in paired]
    for old, new in _candidates(rest, others, batch_of, shared, answer):
        if old not in paired and new not in paired:
            paired |= {old, new}
            rivals.append((old, new))
    if answer:
        rivals += _doubles(same, [r for r in others if r not in paired and not batch_of[r].fixed])
    rivals.sort(key=lambda pair: pair[1].place.line or 0)

    doubts = [pair for pair in rivals if batch_of[pair[0]].fixed]
    if not answer:
        doubts = _doubts(same, rivals, batch_of)
    _refuse(doubts, batch_of, problems)
    return Intake([row for row in rest if row not in paired], rivals, same)


def _identical(offered: Sequence[Row], batches: Sequence[Batch]) -> list[Pair]:
    """A row goes first to the batch that is most like its table, and there to its own line."""
    contents = Counter(row.content for row in offered)

    def likeness(batch: Batch) -> tuple[bool, int]:
        common = (Counter(row.content for row in batch.rows) & contents).total()
        return common == len(batch.rows), common

    found: dict[Row, Row] = {}
    for batch in sorted(batches, key=likeness)[::-1]:
        free: dict[object, list[Row]] = defaultdict(list)
        for row in batch.rows:
            free[row.content].append(row)
        for by_line in (True, False):
            for row in (row for row in offered if row not in found):
                twins = free.get(row.content, [])
                old = next(
                    (r for r in twins if not by_line or r.place.line == row.place.line), None
                )
                if old:
                    twins.remove(old)
                    found[row] = old
    return [(found[row], row) for row in offered if row in found]


def _held_whole(pairs: Sequence[Pair], batch_of: dict[Row, Batch]) -> set[Batch]:
    """Those of which the table has every row. A bare row proves that only on its own line."""
    held = Counter(
        batch_of[old] for old, new in pairs if not new.is_bare or old.place.line == new.place.line
    )
    return {batch for batch, rows in held.items() if rows == len(batch.rows)}


def _candidates(
    offered: Sequence[Row],
    logged: Sequence[Row],
    batch_of: dict[Row, Batch],
    shared: set[Batch],
    answer: Answer | None,
) -> list[Pair]:
    """Each pair that may be one row, the likeliest first."""
    numbered = defaultdict(list)
    for row in reversed(logged):
        numbered[row.number].append(row)
    # Only a row that has gone from this very table can have turned into one of another number.
    own = {b for b in set(batch_of.values()) if not b.fixed and (b.namesake or b in shared)}
    gone = sorted((row for row in logged if batch_of[row] in own), key=_line)

    def pairs(new: Row) -> Iterator[Pair]:
        for old in numbered[new.number] if new.number else ():
            if (answer and batch_of[old] in own) or not _on_another_day(old, new):
                yield old, new
        middle = bisect(gone, _line(new), key=_line)
        for old in gone[max(0, middle - _NEAR) : middle + _NEAR]:
            if old.kind == new.kind and _may_be(old, new, edited=batch_of[old] in shared):
                yield old, new

    def distance(pair: Pair) -> tuple[bool, bool, int, int]:
        old, new = pair
        lines = abs(_line(old) - _line(new))
        return batch_of[old] not in own, old.number != new.number, len(_changed(old, new)), lines

    return sorted((pair for new in offered for pair in pairs(new)), key=distance)


def _doubles(same: Sequence[Pair], logged: Sequence[Row]) -> Iterator[Pair]:
    """Rows that stand in the log beside their own corrections."""
    by_number = {new.number: new for old, new in same if new.number and not old.distinct}
    for old in logged:
        if old.number and not old.distinct and (new := by_number.get(old.number)):
            changed = _changed(old, new)
            if "date" not in changed or changed == {"date"}:
                yield old, new


def _may_be(old: Row, new: Row, *, edited: bool) -> bool:
    """Whether a row that has gone from a file may have become this, though no number says so."""
    changed = _changed(old, new)
    if old.number and new.number:
        telling = edited or "date" in new.cells or "printing" in changed
        return telling and len(changed) == 1 and changed <= _NAMES
    return edited or not (_on_another_day(old, new) or (changed & _NAMES and len(changed) > 1))


def _on_another_day(old: Row, new: Row) -> bool:
    changed = _changed(old, new)
    return "date" in changed and "date" in new.cells and len(changed) > 2


def _doubts(same: list[Pair], rivals: list[Pair], batch_of: dict[Row, Batch]) -> list[Pair]:
    # Next week's games may each happen to differ in one cell, but not all in the same way.
    changes = {frozenset((n, a.said[n], b.said.get(n)) for n in _changed(a, b)) for a, b in rivals}
    if not same and len(changes - {frozenset()}) > 1:
        return rivals
    shared, whole = {batch_of[old] for old, _ in same}, _held_whole(same + rivals, batch_of)
    return [
        (old, new)
        for old, new in rivals
        if not batch_of[old].namesake
        or not _corrects(old, new, edited=batch_of[old] in shared, whole=batch_of[old] in whole)
    ] or [(old, new) for old, new in same if new.is_bare and batch_of[old] not in whole]


def _corrects(old: Row, new: Row, *, edited: bool, whole: bool) -> bool:
    """The new row's table has some rows of the old one's unchanged, or all of them somehow."""
    changed = _changed(old, new)
    agreed = old.said.keys() - changed - {"printing", "game"}
    if len(changed) > 1 or old.number != new.number:
        return False
    if not new.number:
        return edited and _line(old) == _line(new) and bool(agreed)
    # Many games have the same number of players and the same winner.
    if changed == {"date"}:
        return (edited or whole) and bool(agreed - {"players", "winner"})
    return len(agreed) > 1 or not changed


def _changed(old: Row, new: Row) -> set[str]:
    """Filling in an empty cell changes nothing that was known."""
    return {name for name, cell in old.said.items() if new.said.get(name) != cell}


def _line(row: Row) -> int:
    return row.place.line or 0


def differences(old: Row, new: Row) -> str:
    """Such as ``turns "300" to "30"``."""
    was, now = ({n.casefold(): quoted(c, 30) for n, c in row.cells.items()} for row in (old, new))
    names = (name for name in was | now if old.said.get(name) != new.said.get(name))
    return ", ".join(f"{n} {was.get(n, 'unknown')} to {now.get(n, 'unknown')}" for n in names)


def _refuse(doubts: Sequence[Pair], batch_of: dict[Row, Batch], problems: Problems) -> None:
    for old, new in doubts[:_MOST_LISTED]:
        fixed = batch_of[old].fixed
        where = f"the row at {old.place}" if fixed else f"the row logged from {old.place}"
        if change := differences(old, new):
            cause = f"{new.name} may be new, or may correct {where}: {change}"
        else:
            cause = f"{new.name} may be new, or may be a copy of {where}"
        hint = "to correct that row, edit it where it stands" * (fixed and bool(change))
        problems.error(cause, hint, place=new.place)
    if doubts:
        problems.error(
            f"nothing was logged, since {counted(len(doubts), 'row')} may be new or old",
            "if every row of this table is new, add --as new; if it is an edited copy of what is "
            "logged, add --as corrected; or give each new game a number of its own",
        )
