"""Takes the cells of a quantity column; returns how many copies each row asks for."""

import re

from ludopress.base.problems import InputError, quoted
from ludopress.spec.cardlists import limits
from ludopress.spec.cardlists.table import Table
from ludopress.spec.shell import command_line

# Three zeros after the point are left out: 1.000 is one to some readers and a thousand to others.
_WHOLE = re.compile(r"[x×+]? ?(\d+)(?:[.,]0{1,2}|[.,]0{4,})? ?[x×]?", re.IGNORECASE)
_NUMERIC = re.compile(r"[-−]?[\d.,]+")


def is_whole(cell: str) -> bool:
    return bool(_WHOLE.fullmatch(cell))


def parse_copies(cell: str, column: str) -> int:
    """``3``, ``3.0`` and ``3x`` are three; an empty cell is one."""
    if not cell:
        return 1
    match = _WHOLE.fullmatch(cell)
    if not match:
        hint = "write a whole number in plain digits, such as 2, or 0 to leave the card out"
        if not _NUMERIC.fullmatch(cell):
            hint += f"; {_if_no_quantity(column)}"
        raise InputError(f"{quoted(cell)} under {quoted(column)} is not a number of copies", hint)
    if len(match[1]) > 12 or int(match[1]) > limits.MAX_ROW_COPIES:
        raise InputError(
            f"{quoted(cell)} under {quoted(column)} is more copies than the limit of "
            f"{limits.MAX_ROW_COPIES:,} a row",
            f"lower it; {_if_no_quantity(column)}",
        )
    return int(match[1])


def _if_no_quantity(column: str) -> str:
    flag = command_line(["--column", f"{column}=line"])
    return f"if the column is no quantity, use {flag}"


def count_copies(table: Table, column: str, cells: list[tuple[int, str]]) -> list[int]:
    """The copies for each line and its cell. A faulty cell counts as one."""
    known: dict[str, int] = {}
    copies = []
    for line, cell in cells:
        if cell not in known:
            try:
                known[cell] = parse_copies(cell, column)
            except InputError as error:
                table.faults.append(error.problems[0].at(table.place(line)))
        copies.append(known.get(cell, 1))
    if sum(copies) > limits.MAX_DECK_COPIES:
        raise InputError(
            f"the quantities add up to {sum(copies):,} cards; "
            f"the limit is {limits.MAX_DECK_COPIES:,}",
            f"lower the numbers under {quoted(column)}, or split the list",
            place=table.place(),
        )
    return copies
