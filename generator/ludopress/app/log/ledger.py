"""Keeps the rows of results that came from files outside the game's folder of playtests.

The folder's own tables are read afresh each time. These rows have no other home, so one that is
corrected is set aside, and none is ever deleted.
"""

import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from filelock import FileLock, Timeout

from ludopress.app.log.matching import Answer, Batch, Intake, match
from ludopress.app.log.rows import LEDGER, Row, known_in
from ludopress.base.problems import InputError, Place, Problems
from ludopress.printing.documents.saving import save
from ludopress.spec.files import MEGABYTE, read_json, relative, shown
from ludopress.spec.locales import as_path, as_text
from ludopress.spec.models import Model, validate_data
from ludopress.spec.values import Format

_LOGGED, _LOCK = "logged.json", ".lock"
_PATIENCE = 120
"""Seconds to wait for another command, whose bots may be playing."""


class _Stored(Model):
    file: str
    """From the folder of playtests, as it lay then."""
    line: int | None
    cells: dict[str, str]
    batch: int = 0
    """Which table, from 1, last told of it; or, once it is replaced, which did that."""
    distinct: bool = False
    again: int = 0


class _Logged(Model):
    """The fields of `logged.json`."""

    format: Format
    rows: tuple[_Stored, ...]
    replaced: tuple[_Stored, ...] = ()


class _Kept(NamedTuple):
    home: Path
    stored: _Stored


@contextmanager
def locked(home: Path) -> Iterator[None]:
    """One command at a time reads the ledger and writes it back."""
    with ExitStack() as held:
        place = Place(shown(home))
        try:
            home.mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(home / _LOCK, timeout=_PATIENCE))
        except Timeout:
            cause = "another command is logging results here"
            raise InputError(cause, "wait for it to end", place=place) from None
        except OSError as error:
            cause = f"the folder cannot be written: {(error.strerror or str(error)).lower()}"
            raise InputError(cause, "check its permissions and space", place=place) from None
        yield


class Ledger:
    """``tied`` gives a row of one of the folders its printing's own name."""

    def __init__(
        self, homes: Sequence[Path], tied: Callable[[Row, Path], Row], problems: Problems
    ) -> None:
        self.path = homes[0] / _LOGGED
        self._homes, self._tied = homes, tied
        self._kept: dict[Row, _Kept] = {}
        self._replaced: list[_Kept] = []
        self._last = 0
        self._changed = False
        for home in reversed(homes):
            if (path := home / _LOGGED).is_file():
                stored = read_json(path, limit=64 * MEGABYTE)
                self._open(home, validate_data(_Logged, stored, Place(shown(path))), problems)

    def _open(self, home: Path, logged: _Logged, problems: Problems) -> None:
        """A row that two files told of, before either had a batch, is one row."""
        self._replaced += (_Kept(home, stored) for stored in logged.replaced)
        self._last = max(self._last, *(s.batch for s in (*logged.rows, *logged.replaced)), 0)
        twins: dict[object, list[Row]] = defaultdict(list)
        for known in self._kept:
            twins[known.content].append(known)
        seen: Counter[tuple[object, str]] = Counter()
        above: _Stored | None = None
        for stored in logged.rows:
            if unbatched := not stored.batch:
                goes_on = above and above.file == stored.file
                self._last += not (goes_on and above and (above.line or 0) < (stored.line or 0))
                above = stored = stored.model_copy(update={"batch": self._last})
            with problems.catching(_place(home, stored)):
                row = self._keep(home, stored)
                if row and unbatched:
                    nth, earlier = seen[row.content, stored.file], twins[row.content]
                    seen[row.content, stored.file] += not row.number
                    if nth < len(earlier):
                        del self._kept[earlier[nth]]
                    earlier[nth : nth + 1] = [row]

    def _keep(self, home: Path, stored: _Stored) -> Row | None:
        row = Row(
            known_in(stored.cells), _place(home, stored), LEDGER, stored.distinct, stored.again
        )
        if not row.kind:
            self._replaced.append(_Kept(home, stored.model_copy(update={"batch": 0})))
            return None
        row = self._tied(row, home)
        self._kept[row] = _Kept(home, stored)
        return row

    def rows(self) -> list[Row]:
        return list(self._kept)

    def take_in(
        self,
        path: Path,
        offered: Sequence[Row],
        tables: Sequence[Row],
        answer: Answer | None,
        problems: Problems,
    ) -> Intake:
        """``tables`` holds the rows of the folder's own tables."""
        offered = list({row.content if row.number else row: row for row in offered}.values())
        intake = match(offered, [*self._batches(path), *_fixed(tables)], answer, problems)
        problems.stop_if_failed()
        if answer == "new" and not intake.added:
            intake.restored = self._restore(intake)
        if not (intake.added or intake.replaced or answer == "corrected"):
            return intake

        self._last, self._changed = self._last + 1, True
        earlier = {new: old for old, new in (*intake.replaced, *intake.same)}
        self._set_aside([old for old, _ in intake.replaced])
        taken = {row.content for row in (*tables, *(r for r in self._kept if r.number))}
        unchanged = {new for _, new in intake.same}
        for row in offered:
            old, home = earlier.get(row), self._homes[0]
            if old and row in unchanged:
                if old not in self._kept:
                    continue  # the folder has it
                home, again = self._kept.pop(old).home, old.again
            else:
                again = self._last * (row.content in taken)
            stored = _Stored(
                file=as_text(relative(path.resolve(), home.resolve())),
                line=row.place.line,
                cells=row.cells,
                batch=self._last,
                distinct=old.distinct if old else answer == "new",
                again=again,
            )
            self._kept[replace(row, table=LEDGER, distinct=stored.distinct, again=again)] = _Kept(
                home, stored
            )
        return intake

    def give_way(self, path: Path, tables: Sequence[Row], problems: Problems) -> Intake:
        """Set aside the rows that one of the folder's own tables now tells of."""
        offered = [row for row in tables if Path(row.place.file).resolve() == path.resolve()]
        intake = match(offered, self._batches(path), "corrected", problems)
        self._last, self._changed = self._last + 1, True
        self._set_aside([old for old, _ in (*intake.replaced, *intake.same)])
        return Intake(replaced=intake.replaced, same=intake.same)

    def _set_aside(self, rows: Sequence[Row]) -> None:
        for home, stored in map(self._kept.pop, rows):
            self._replaced.append(_Kept(home, stored.model_copy(update={"batch": self._last})))

    def _restore(self, intake: Intake) -> list[Row]:
        """Bring back what this very table was taken to correct."""
        batches = {self._kept[old].stored.batch for old, _ in intake.same if old in self._kept}
        back = [kept for kept in self._replaced if kept.stored.batch in batches]
        self._replaced = [kept for kept in self._replaced if kept.stored.batch not in batches]
        self._changed = bool(back)
        # In a batch before all others, so that no later table is taken to correct them.
        rows = (
            self._keep(home, stored.model_copy(update={"batch": -stored.batch, "distinct": True}))
            for home, stored in back
        )
        return [row for row in rows if row]

    def _batches(self, path: Path) -> list[Batch]:
        groups: dict[tuple[int, Path], list[Row]] = defaultdict(list)
        for row, (home, stored) in self._kept.items():
            groups[stored.batch, home].append(row)
        batches = [Batch(groups[key]) for key in sorted(groups)]
        for batch in reversed(batches):
            home, stored = self._kept[batch.rows[0]]
            if PurePosixPath(stored.file).name.casefold() == as_text(path.name).casefold():
                there = home / as_path(stored.file)
                # A file of that name which still lies elsewhere is another table.
                if not (there.is_file() and not there.samefile(path)):
                    batch.namesake = True
                    break
        return batches

    def save(self) -> None:
        for home in self._homes if self._changed else ():
            rows, replaced = (
                tuple(kept.stored for kept in some if kept.home == home)
                for some in (self._kept.values(), self._replaced)
            )
            if rows or replaced or (home / _LOGGED).exists():
                record = _Logged(format=1, rows=rows, replaced=replaced)
                text = record.model_dump_json(indent=1, exclude_defaults=True)
                save(home / _LOGGED, text.encode() + b"\n", replace=True)


def _fixed(rows: Sequence[Row]) -> list[Batch]:
    """Each of the folder's tables, less its copies of rows in those before it."""
    seen: Counter[tuple[object, str]] = Counter()
    once: dict[tuple[object, int], Row] = {}
    for row in rows:
        seen[row.content, row.table] += 1
        once.setdefault((row.content, 1 if row.number else seen[row.content, row.table]), row)
    tables = defaultdict(list)
    for row in once.values():
        tables[row.table].append(row)
    return [Batch(some, fixed=True) for some in tables.values()]


def _place(home: Path, stored: _Stored) -> Place:
    return Place(shown(Path(os.path.normpath(home / stored.file))), stored.line)
