"""Takes a workbook; returns one of its tabs, or a range of one, as CSV."""

import csv
import io

from ludopress.app.pull.links import CELLS
from ludopress.base.problems import InputError, did_you_mean, quoted
from ludopress.spec.cardlists.table import Table
from ludopress.spec.cardlists.xlsx import column_index

_LONGEST_NAME = 31
_NOT_IN_XLSX = str.maketrans("", "", "\\/?*[]:")


def tab_as_csv(tables: list[Table], name: str, cells: str) -> bytes:
    """Rows keep their numbers within the range, so that an error's line is easy to find."""
    found = [table for table in tables if table.sheet.casefold() == name.casefold()]
    found = found or [table for table in tables if _key(table.sheet) == _key(name)]
    if not found:
        hint = did_you_mean(name, [table.sheet for table in tables])
        raise InputError(f"the sheet has no tab named {quoted(name)}", hint)
    table = found[0]
    last_row = table.records[-1].line if table.records else 0
    left, top, right, bottom = _bounds(cells, table.width, last_row)
    rows = {line: row[left:right] for line, row, _ in table.records}
    text = io.StringIO()
    for line in range(top, min(bottom, last_row) + 1):
        row = rows.get(line, [])
        csv.writer(text).writerow(row + [""] * (min(right, table.width) - left - len(row)))
    return text.getvalue().encode()


def _key(name: str) -> str:
    """XLSX cannot hold every name that Google allows."""
    return name.translate(_NOT_IN_XLSX)[:_LONGEST_NAME].strip().casefold()


def _bounds(cells: str, width: int, height: int) -> tuple[int, int, int, int]:
    """Columns as a slice has them, and the first and last rows."""
    found = CELLS.fullmatch(cells.upper())
    left, top, right, bottom = found.groups() if found else ("", "", "", "")
    if right is None:
        right, bottom = left, top
    return (
        column_index(left) if left else 0,
        int(top or 1),
        column_index(right) + 1 if right else width,
        int(bottom or height),
    )
