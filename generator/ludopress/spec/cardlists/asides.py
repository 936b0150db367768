"""Takes the rows below a header; tells those that are no cards: the header again, units, a total.

A row is passed over only where that is plain. One that may yet be a card is kept, with a warning.
"""

import re
from dataclasses import replace
from decimal import Decimal

from ludopress.spec.cardlists.copies import count_copies
from ludopress.spec.cardlists.kinds import SAMPLE, kind_of, usual_kind
from ludopress.spec.cardlists.table import Record, Table, column_cells

_TOTALS = {"total", "totals", "sum", "summe", "gesamt", "totale", "totaal", "suma", "итого"}
_AVERAGES = {"average", "avg", "mean", "median", "moyenne", "durchschnitt", "mittelwert", "media"}
_BRACKETED = re.compile(r"\(.+\)|\[.+\]")
_AMOUNT = re.compile(r"-?[0-9]{1,15}(\.[0-9]{1,9})?")
_DELETE = "if it is no card, delete it"


def without_repeats(table: Table, header: Record, body: list[Record]) -> list[Record]:
    """Lists that were pasted together hold their header more than once."""
    kept = [record for record in body if record.cells != header.cells]
    if len(kept) < len(body):
        line = next(record.line for record in body if record.cells == header.cells)
        table.notes.append(
            f"Rows that repeat the header, such as {table.unit} {line}, are not printed."
        )
    return kept


def without_units(table: Table, body: list[Record]) -> list[Record]:
    """Such a row has words above columns of numbers, as in ``(gold)``."""
    if len(body) < 3:
        return body
    (line, cells, _), below = body[0], body[1:SAMPLE]
    filled = {index: cell for index, cell in enumerate(cells) if cell}
    bracketed = all(map(_BRACKETED.fullmatch, filled.values()))
    if cells[0] and not bracketed:
        return body
    above_numbers = [
        kind_of(cell) != "number" and usual_kind(column_cells(below, index)) == "number"
        for index, cell in filled.items()
    ]
    if bracketed and any(above_numbers):
        table.notes.append(f"{table.unit.title()} {line} is taken for units and not printed.")
        return body[1:]
    if all(above_numbers):
        table.warn(line, "this row may be units or a card; it is read as a card", _DELETE)
    return body


def without_total(table: Table, body: list[Record], count: tuple[str, int] | None) -> list[Record]:
    """``count`` is the name and the index of the column of copies."""
    if len(body) < 3:
        return body
    *cards, last = body
    words, numbers = _words(last), _numbers(last)
    if words <= _TOTALS and count and count[1] in numbers:
        column, index = count
        is_total = last.cells[index] == str(copies_of(table, column, column_cells(cards, index)))
    else:
        is_total = bool(words and numbers) and words <= _TOTALS and numbers == summed(cards, last)
    if is_total:
        table.notes.append(
            f"{table.unit.title()} {last.line} is taken for a total and not printed."
        )
        body = cards
    for record in body[-3:]:
        labels, numbers = _words(record), _numbers(record)
        has_copies = count and count[1] in numbers and labels <= _TOTALS
        if labels and labels <= _TOTALS | _AVERAGES and numbers and not has_copies:
            table.warn(record.line, "this row may sum up the others; it is read as a card", _DELETE)
    return body


def summed(above: list[Record], row: Record) -> set[int]:
    """The columns in which the row holds the sum of those above."""
    return {
        index
        for index, cell in enumerate(row.cells)
        if _AMOUNT.fullmatch(cell) and Decimal(cell) == total_of(column_cells(above, index))
    }


def total_of(cells: list[str]) -> Decimal:
    """Like a spreadsheet, it passes over words."""
    return sum(map(Decimal, filter(_AMOUNT.fullmatch, cells)), Decimal(0))


def copies_of(table: Table, column: str, cells: list[str]) -> int:
    """In all. The cells' faults are not added to the table."""
    return sum(count_copies(replace(table, faults=[]), column, [(0, cell) for cell in cells]))


def _words(row: Record) -> set[str]:
    cells = (cell.casefold().strip(": ") for cell in row.cells)
    return {cell for cell in cells if cell and kind_of(cell) != "number"}


def _numbers(row: Record) -> set[int]:
    return {index for index, cell in enumerate(row.cells) if cell and kind_of(cell) == "number"}
