"""What XLSX and ODS sheets share: merged cells, error values, hidden rows and early limits."""

import re

from ludopress.base.problems import Place, quoted
from ludopress.spec.cardlists import limits
from ludopress.spec.cardlists.emphasis import Rich
from ludopress.spec.cardlists.table import Table


class Grid:
    """Fills a table from a sheet's rows, given from the top down."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._emphasis = table.emphasis = {}
        self._merged: dict[int, tuple[str, int]] = {}
        self._told_hidden = False

    def add(self, line: int, cells: dict[int, str], merges: dict[int, int], hidden: bool) -> None:
        """``cells`` holds text by column. ``merges`` gives the last row that a cell covers.

        A cell merged downwards belongs to each card beside it. One merged sideways is one cell.
        """
        if cells:
            self._merged = {key: span for key, span in self._merged.items() if span[1] >= line}
            cells = cells | {column: text for column, (text, _) in self._merged.items()}
            if max(cells) >= limits.MAX_COLUMNS:
                raise limits.past_limit(limits.MAX_COLUMNS, "columns", self.table.place(line))
            self.table.add(line, [cells.get(column, "") for column in range(max(cells) + 1)])
            for column, cell in cells.items():
                if type(cell) is Rich:
                    self._emphasis[line, column] = cell.runs
            if hidden and not self._told_hidden:
                self._told_hidden = True
                self.table.notes.append(f"Hidden rows, such as row {line}, are read like the rest.")
        for column, last in merges.items():
            if column in cells:
                self._merged[column] = (cells[column], last)

    def unsaved_formula(self, line: int, column: int) -> None:
        self.table.error(
            line,
            f"cell {cell_name(line, column)} holds a formula with no saved value",
            "open the file in a spreadsheet program, let it calculate, and save it again",
        )

    def error_value(self, line: int, column: int, text: str) -> None:
        self.table.warn(
            line,
            f"cell {cell_name(line, column)} shows the error {quoted(text)}",
            "correct its formula, or the card will show it too",
        )


def cell_name(line: int, column: int) -> str:
    """``G9``, for row 9 and the column whose index is 6."""
    letters = ""
    while column >= 0:
        column, letter = divmod(column, 26)
        letters, column = chr(ord("A") + letter) + letters, column - 1
    return f"{letters}{line}"


def check_size(xml: bytes, row_end: bytes, value: bytes, place: Place) -> None:
    """Count rows and cells by their tags, to refuse a huge sheet without parsing it first."""
    if xml.count(row_end) <= limits.MAX_ROWS and len(xml) < 8 * limits.MAX_CELLS:
        return
    pattern = re.compile(value)
    if xml.count(row_end) > limits.MAX_LINES:
        raise limits.past_limit(limits.MAX_LINES, "rows, with the empty ones", place)
    counts = [len(pattern.findall(row)) for row in xml.split(row_end)]
    if len(counts) - counts.count(0) > limits.MAX_ROWS:
        raise limits.past_limit(limits.MAX_ROWS, "rows", place)
    if sum(counts) > limits.MAX_CELLS:
        raise limits.past_limit(limits.MAX_CELLS, "cells", place)
