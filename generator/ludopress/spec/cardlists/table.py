"""A grid of text: what each kind of file is read into, before any meaning is given to it."""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from ludopress.base.problems import InputError, Place, Problem, quoted
from ludopress.spec.cardlists import limits
from ludopress.spec.cardlists.model import Runs

_LINE_END = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
_CONTROLS = r"\x00-\x08\x0e-\x1f\x7f-\x9f\ufeff\ud800-\udfff"
_INVISIBLE = re.compile(rf"\x1b\[[0-9;]*m|[{_CONTROLS}]")
"""Control characters, and the colour codes that come with text copied from a terminal."""
_VISIBLE = re.compile(rf"[^\s\u200b{_CONTROLS}]")


class Record(NamedTuple):
    line: int
    cells: list[str]
    """Tidied, and ending with the last cell that holds anything."""
    width: int
    """The number of cells as saved, with the empty ones at the end."""


@dataclass(slots=True)
class Table:
    file: str
    sheet: str = ""
    """The sheet's name, where a workbook has several."""
    hidden: bool = False
    delimiter: str = ""
    """What separated the cells, if they came from a text file."""
    unit: Literal["line", "row"] = "line"
    """What a record's number counts. In a text file, one row may take several lines."""
    records: list[Record] = field(default_factory=list)
    """The rows that hold anything."""
    faults: list[Problem] = field(default_factory=list)
    """Held back until the table is known to be a deck: a fault on another sheet is no matter."""
    notes: list[str] = field(default_factory=list)
    width: int = 0
    characters: int = 0
    emphasis: dict[tuple[int, int], Runs] | None = None
    """In a workbook, by line and column."""

    def add(self, line: int, raw: list[str]) -> None:
        """Tidy a row and keep it, unless it is empty. Raises InputError past a limit."""
        whole = "".join(raw)
        if not _VISIBLE.search(whole):
            return
        if len(whole) > limits.MAX_CELL_LENGTH or len(raw) > limits.MAX_COLUMNS:
            self._check_row(line, raw)
        clean = whole.isprintable() and unicodedata.is_normalized("NFC", whole)
        cells = [*map(str.strip if clean else tidy, raw[: limits.MAX_COLUMNS])]
        while cells and not cells[-1]:
            cells.pop()
        if not cells:
            return
        self.records.append(Record(line, cells, len(raw)))
        self.characters += len(whole)
        if len(cells) > self.width:
            self.width = len(cells)
        if (rows := len(self.records)) > limits.MAX_ROWS:
            raise limits.past_limit(limits.MAX_ROWS, "rows", self.place(line))
        if rows * self.width > limits.MAX_CELLS:
            raise limits.past_limit(limits.MAX_CELLS, "cells", self.place(line))
        if self.characters > limits.MAX_CHARACTERS:
            raise limits.past_limit(limits.MAX_CHARACTERS, "characters", self.place(line))

    def _check_row(self, line: int, raw: list[str]) -> None:
        if "".join(raw[limits.MAX_COLUMNS :]).strip():
            raise limits.past_limit(limits.MAX_COLUMNS, "columns", self.place(line))
        if (longest := max(map(len, raw))) > limits.MAX_CELL_LENGTH:
            raise InputError(
                f"a cell holds {longest:,} characters; the limit is {limits.MAX_CELL_LENGTH:,}",
                "shorten it, or look for a quotation mark that is not closed",
                place=self.place(line),
            )

    def place(self, line: int | None = None) -> Place:
        return Place(self.file, line)

    def error(self, line: int | None, message: str, hint: str) -> None:
        self.faults.append(Problem(message, hint, self.place(line)))

    def warn(self, line: int | None, message: str, hint: str) -> None:
        self.faults.append(Problem(message, hint, self.place(line), "warning"))

    def on_sheet(self, problem: Problem) -> Problem:
        """The problem with the sheet's name in its message, where there are several sheets."""
        if not self.sheet:
            return problem
        return replace(problem, message=f"sheet {quoted(self.sheet)}: {problem.message}")


def tidy(cell: str) -> str:
    """One spelling of accents and line ends, with no stray spaces or control characters."""
    if not cell.isprintable():
        lines = _INVISIBLE.sub("", _LINE_END.sub("\n", cell)).split("\n")
        cell = "\n".join(line.rstrip() for line in lines).strip().strip("\u200b")
    return unicodedata.normalize("NFC", cell).strip()


def column_cells(records: list[Record], index: int) -> list[str]:
    """The cells of one column that hold anything."""
    return [cells[index] for _, cells, _ in records if index < len(cells) and cells[index]]
