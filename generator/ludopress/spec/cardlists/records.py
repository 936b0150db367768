"""Takes a table that is no deck, such as a list of results; returns its rows by heading."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ludopress.base.problems import InputError, Place, Problems, quoted
from ludopress.spec.cardlists.header import MAX_TITLE_ROWS
from ludopress.spec.cardlists.loading import read_tables
from ludopress.spec.cardlists.table import Table
from ludopress.spec.files import shown


class Entry(NamedTuple):
    cells: dict[str, str]
    """Those that hold anything, by heading."""
    place: Place


class Records(NamedTuple):
    headings: list[str]
    entries: list[Entry]


def read_records(
    path: Path, problems: Problems, heading_of: Callable[[str], str | None], hint: str
) -> Records:
    """``heading_of`` gives a known heading its one spelling, and None for any other.

    The header is the first row with most known headings. A sheet that has none is passed over; if
    all are, the error carries ``hint``. A header with no rows below it is fine.
    """
    headings: dict[str, None] = {}
    entries: list[Entry] = []
    for table in read_tables(path, problems):
        known = [
            len(set(map(heading_of, record.cells)) - {None})
            for record in table.records[:MAX_TITLE_ROWS]
        ]
        if any(known) and not table.hidden:
            found = _below(table, known.index(max(known)), heading_of)
            headings |= dict.fromkeys(found.headings)
            entries += found.entries
            problems.add(table.faults)
    if not headings:
        raise InputError("no row names the columns", hint, place=Place(shown(path)))
    return Records(list(headings), entries)


def _below(table: Table, top: int, heading_of: Callable[[str], str | None]) -> Records:
    header, *body = table.records[top:]
    names = [heading_of(cell) or " ".join(cell.split()) for cell in header.cells]
    for name in {name for name in names if name and names.count(name) > 1}:
        table.error(header.line, f"two columns are named {quoted(name)}", "rename or remove one")
    entries = []
    for line, cells, _ in body:
        if table.delimiter and len(cells) > header.width:
            hint = f"put double quotes round a cell that holds {table.delimiter!r}"
            table.error(line, f"{quoted(cells[-1])} has no column", hint)
        elif cells != header.cells:
            pairs = zip(names, cells, strict=False)
            entries.append(Entry({n: cell for n, cell in pairs if n and cell}, table.place(line)))
    return Records([name for name in names if name], entries)
