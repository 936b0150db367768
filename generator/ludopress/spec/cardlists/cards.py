"""Takes a table of text; returns a card list: named columns, their roles, and rows with copies."""

from dataclasses import replace
from itertools import repeat

from ludopress.base.problems import InputError, Place, Problem, Problems, quoted
from ludopress.spec.cardlists.asides import without_repeats, without_total, without_units
from ludopress.spec.cardlists.copies import count_copies
from ludopress.spec.cardlists.header import Top, find_header
from ludopress.spec.cardlists.kinds import SAMPLE
from ludopress.spec.cardlists.model import CardList, Reading, Role, Row
from ludopress.spec.cardlists.roles import assign_roles, find_column
from ludopress.spec.cardlists.table import Record, Table, column_cells

MAX_FAULTS_TOLD = 100


def read_table(name: str, table: Table, reading: Reading) -> CardList:
    """Find the header and read the rows below it. Faults are left in the table."""
    top = find_header(table, reading.header)
    records = table.records[top.titles :]
    _tell_top(table, top, reading)
    if not top.headed:
        return build_list(name, table, None, records, reading)
    header, body = records[0], records[1:]
    if len(header.cells) > 1:
        body = without_units(table, without_repeats(table, header, body))
    if table.delimiter:
        _check_widths(table, header, body)
    return build_list(name, table, header, body, reading)


def build_list(
    name: str, table: Table, header: Record | None, body: list[Record], reading: Reading
) -> CardList:
    if not body:
        raise InputError(
            "there are no cards below the header" if header else "there are no cards here",
            "write one card a row, below a row of headings such as name and text",
            place=table.place(header.line if header else None),
        )
    indexes, unnamed = _name_columns(table, header, body)
    columns = tuple(indexes)
    samples = {
        column: column_cells(body[:SAMPLE], index) or column_cells(body, index)[:SAMPLE]
        for column, index in indexes.items()
    }
    given = _hide_unnamed(table, unnamed, columns, reading) | reading.columns
    roles = assign_roles(table, samples, given, headed=header is not None)
    count = next((column for column in roles if roles[column] == "count"), None)
    body = without_total(table, body, (count, indexes[count]) if count else None)
    rows = _rows(table, body, indexes, count)
    cards = CardList(
        name, columns, roles, rows, header is not None, tuple(table.notes), table.sheet
    )
    if table.emphasis is None:
        return cards
    from ludopress.spec.cardlists.emphasis import emphasis_of

    return replace(cards, emphasis=emphasis_of(table, body, indexes, roles))


def report_faults(table: Table, problems: Problems) -> None:
    """Hand over a table's faults in the order of its rows, the errors before any are left out."""
    faults = sorted(table.faults, key=lambda fault: fault.level != "error")
    told, untold = faults[:MAX_FAULTS_TOLD], faults[MAX_FAULTS_TOLD:]
    told.sort(key=lambda fault: (fault.place and fault.place.line) or 0)
    if untold:
        message = f"{len(untold):,} more problems are not listed"
        told.append(Problem(message, "correct those above first", table.place(), untold[0].level))
    problems.add(map(table.on_sheet, told))


def _tell_top(table: Table, top: Top, reading: Reading) -> None:
    if not table.records:
        return
    first, unit = table.records[top.titles], table.unit
    for title in table.records[: min(top.titles, 5)]:
        text = quoted(" ".join(title.cells), 40)
        table.notes.append(
            f"{unit.title()} {title.line}, {text}, is taken for a title and not printed."
        )
    if top.titles > 5:
        table.notes.append(f"So are the other rows above {unit} {first.line}.")
    if top.headed:
        table.notes.append(f"{unit.title()} {first.line} is the header.")
    elif reading.header == "auto":
        table.notes.append(
            f"No row looks like a header, so the cards start at {unit} {first.line}; "
            f"--header {first.line} makes that row the header."
        )
    if top.titles and not top.headed:
        hint = "if they are cards, keep them with --header none"
        table.warn(first.line, "the rows above this one are taken for a title", hint)
    if not top.sure:
        choice = "header" if top.headed else "card"
        table.warn(
            first.line,
            f"this row may be a header or a card; it is read as a {choice}",
            f"say which with --header {first.line} or --header none",
        )


def _check_widths(table: Table, header: Record, body: list[Record]) -> None:
    """A surplus cell in a text file means that a delimiter has split a cell and moved the rest."""
    for line, cells, _ in body:
        if len(cells) > header.width:
            table.error(
                line,
                f"this row has {len(cells)} cells but the header has {header.width}, "
                f"which leaves {quoted(cells[-1])} with no column",
                f"put double quotes round a cell that holds {table.delimiter!r}, or add a heading",
            )


def column_indexes(table: Table, header: Record | None, body: list[Record]) -> dict[str, int]:
    """Where each column of the list is, in a row of the table."""
    return _name_columns(replace(table, faults=[]), header, body)[0]


def _name_columns(
    table: Table, header: Record | None, body: list[Record]
) -> tuple[dict[str, int], dict[str, int]]:
    """Each column's index by name; and for those that lack a heading, the first line they fill."""
    headings = [" ".join(cell.split()) for cell in header.cells] if header else []
    indexes: dict[str, int] = {}
    unnamed: dict[str, int] = {}
    taken: set[str] = set()
    for index in range(table.width):
        heading = headings[index] if index < len(headings) else ""
        filled = (line for line, cells, _ in body if index < len(cells) and cells[index])
        first_line = 0 if heading else next(filled, None)
        if first_line is None:
            continue
        name = _unused(heading or f"Column {index + 1}", taken)
        taken.add(name.casefold())
        indexes[name] = index
        if header and heading and name != heading:
            table.warn(
                header.line,
                f"two columns are named {quoted(heading)}; the later one is read as {quoted(name)}",
                "give each column its own name",
            )
        elif header and not heading:
            surplus = table.delimiter and index >= header.width
            unnamed[name] = 0 if surplus else first_line
    return indexes, unnamed


def _unused(name: str, taken: set[str]) -> str:
    options = (name if number == 1 else f"{name} {number}" for number in range(1, len(taken) + 2))
    return next(option for option in options if option.casefold() not in taken)


def _hide_unnamed(
    table: Table, unnamed: dict[str, int], columns: tuple[str, ...], reading: Reading
) -> dict[str, Role]:
    """Cells under no heading are mostly notes in the margin, so they are kept but not printed."""
    chosen = {find_column(name, columns) for name in reading.columns}
    hidden: dict[str, Role] = {column: "hidden" for column in unnamed if column not in chosen}
    for column in hidden:
        # Line 0 marks surplus cells, which have been reported row by row.
        if unnamed[column]:
            table.warn(
                unnamed[column],
                f"{column.lower()} has no heading, so it is not printed",
                "give it a heading, or one that starts with _ to keep it off the cards",
            )
    return hidden


def _rows(
    table: Table, body: list[Record], indexes: dict[str, int], count: str | None
) -> tuple[Row, ...]:
    blank = [""] * table.width
    grid = (cells + blank[len(cells) :] for _, cells, _ in body)
    if len(indexes) < table.width:
        grid = ([cells[index] for index in indexes.values()] for cells in grid)
    named = [dict(zip(indexes, cells, strict=True)) for cells in grid]
    places = [Place(table.file, record.line) for record in body]
    if count is None:
        return tuple(map(Row, named, repeat(1), places))
    quantities = [(record.line, cells[count]) for record, cells in zip(body, named, strict=True)]
    return tuple(map(Row, named, count_copies(table, count, quantities), places))
