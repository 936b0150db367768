"""Takes the text of a CSV, TSV or TXT list and the rows that it should hold; returns the new text.

Only the cells that differ are written, each quoted as it was. The caller reads the result back.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ludopress.base.problems import InputError
from ludopress.spec.cardlists.asides import copies_of, summed, total_of
from ludopress.spec.cardlists.cards import column_indexes
from ludopress.spec.cardlists.delimited import NO_DELIMITER, cell_pattern
from ludopress.spec.cardlists.model import CardList
from ludopress.spec.cardlists.table import Table


class Wanted(NamedTuple):
    """A row as it should be. Rows stay in their order."""

    origin: int | None
    """Which of the list's rows it was, from 0. None if it is new."""
    cells: Mapping[str, str]
    """By column. A new column comes after the others."""


class _Splice(NamedTuple):
    start: int
    stop: int
    text: str


def edited_text(text: str, table: Table, cards: CardList, rows: Sequence[Wanted]) -> str:
    """``table`` and ``cards`` are what was read from ``text``."""
    pieces, at = [], 0
    for splice in sorted(_Editor(text, table, cards, rows).splices(), key=lambda s: s[:2]):
        pieces += [text[at : max(at, splice.start)], splice.text]
        at = max(at, splice.stop)
    edited = "".join(pieces) + text[at:]
    return edited if text.endswith("\n") else edited.removesuffix("\n")


class _Editor:
    def __init__(self, text: str, table: Table, cards: CardList, rows: Sequence[Wanted]) -> None:
        self._text, self._table, self._cards, self._rows = text, table, cards, rows
        self._starts = [0, 0, *(found.end() for found in re.finditer("\n", text))]
        self._lines = [row.place.line or 1 for row in cards.rows]
        above = [record for record in table.records if record.line < self._lines[0]]
        body = table.records[len(above) :]
        # Units may stand between it and the cards.
        named = (at for at in above[::-1] if (*column_indexes(table, at, body),) == cards.columns)
        self._header = next(named, above[-1]) if cards.headed else None
        self._indexes = column_indexes(table, self._header, body)
        self._added = [column for column in rows[0].cells if column not in cards.columns]
        width = max(table.width, self._header.width if self._header else 0)
        self._indexes |= {column: width + n for n, column in enumerate(self._added)}
        if self._added and not (self._header and table.delimiter):
            hint = "save it as CSV, with a first row of headings"
            raise InputError("a column cannot be added to a list with no headings", hint)
        self._is_widened = bool(self._added) and table.delimiter == NO_DELIMITER
        self._delimiter = "," if self._is_widened else table.delimiter

    def splices(self) -> Iterator[_Splice]:
        if self._header and self._added:
            yield self._changed(self._header.line, dict(zip(self._added, self._added, strict=True)))
        kept, last = set(), None
        for origin, cells in self._rows:
            if origin is None:
                yield self._inserted(last, cells)
                continue
            kept.add(last := origin)
            old = self._cards.rows[origin].cells
            if new := {c: v for c, v in cells.items() if self._is_widened or v != old.get(c)}:
                yield self._changed(self._lines[origin], new)
        for origin in set(range(len(self._lines))) - kept:
            line = self._lines[origin]
            yield _Splice(self._starts[line], self._end(line) + 1, "")
        yield from self._total()

    def _cells(self, line: int) -> list[str]:
        """As they are written."""
        start, cells = self._starts[line], []
        if not self._table.delimiter:
            return [self._text[start:].partition("\n")[0]]
        for found in cell_pattern(self._table.delimiter).finditer(self._text, start):
            cells.append(self._text[found.start() : found.start(3)])
            if found[3] != self._table.delimiter:
                break
        return cells

    def _end(self, line: int) -> int:
        return self._starts[line] + len(self._table.delimiter.join(self._cells(line)))

    def _changed(self, line: int, values: Mapping[str, str]) -> _Splice:
        cells = self._cells(line)
        for column, value in values.items():
            index = self._indexes[column]
            like = cells[index] if index < len(cells) else cells[-1]
            cells += [""] * (index + 1 - len(cells))
            cells[index] = self._written(value, like, self._quotes_all(line))
        return _Splice(self._starts[line], self._end(line), self._delimiter.join(cells))

    def _inserted(self, after: int | None, values: Mapping[str, str]) -> _Splice:
        line = self._lines[after or 0]
        likes, quotes_all = self._cells(line), self._quotes_all(line)
        by_index = {self._indexes[column]: value for column, value in values.items()}
        likes += [""] * (max(by_index) + 1 - len(likes))
        cells = (
            self._written(by_index.get(index, ""), like.partition('"')[0], quotes_all)
            for index, like in enumerate(likes)
        )
        row = self._delimiter.join(cells)
        if after is None:
            return _Splice(self._starts[line], self._starts[line], f"{row}\n")
        return _Splice(self._end(line), self._end(line), f"\n{row}")

    def _quotes_all(self, line: int) -> bool:
        lines = [line, self._header.line] if self._header else [line]
        return all(cell.lstrip(" ")[:1] == '"' for at in lines for cell in self._cells(at))

    def _written(self, value: str, like: str, quotes_all: bool) -> str:
        """With the spaces before it that ``like`` has, and in quotes if that is."""
        if not self._delimiter:
            return value
        bare = like.lstrip(" ")
        spaces = like[: len(like) - len(bare)]
        # In a list of one column, any usual delimiter might be taken for the list's.
        risky = ",;\t|" if self._delimiter == NO_DELIMITER else self._delimiter
        if quotes_all or bare[:1] == '"' or any(mark in value for mark in f'"\n{risky}'):
            return spaces + '"' + value.replace('"', '""') + '"'
        return spaces + value

    def _total(self) -> Iterator[_Splice]:
        """A last row that adds up the others must go on doing so, or it would become a card."""
        *above, last = self._table.records
        if last.line <= self._lines[-1] or (self._header and last.cells == self._header.cells):
            return
        totals = {}
        added_up = summed([record for record in above if record.line >= self._lines[0]], last)
        for column, index in self._indexes.items():
            cells = [cell for row in self._rows if (cell := row.cells[column])]
            if column == self._cards.column("count") and any(last.cells[index : index + 1]):
                totals[column] = str(copies_of(Table(""), column, cells))
            elif index in added_up:
                totals[column] = f"{total_of(cells):f}"
        yield self._changed(last.line, totals)
