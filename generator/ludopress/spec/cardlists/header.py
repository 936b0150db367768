"""Takes a table; returns which row names the columns, and which rows above it are a title."""

from typing import Literal, NamedTuple

from ludopress.base.problems import InputError
from ludopress.spec.cardlists.kinds import SAMPLE, kind_of, usual_kind
from ludopress.spec.cardlists.model import Role
from ludopress.spec.cardlists.table import Record, Table, column_cells
from ludopress.spec.cardlists.vocabulary import answers, is_label, is_loose, meanings, roles_named

MAX_TITLE_ROWS = 20

_SELDOM_VALUES = {"name", "count"}


class Top(NamedTuple):
    titles: int
    """The number of records that come before the header, or before the first card."""
    headed: bool
    sure: bool = True


def find_header(table: Table, wanted: Literal["auto", "none"] | int) -> Top:
    if wanted == "none" or not table.records:
        return Top(0, headed=False)
    if wanted != "auto":
        return _given(table, wanted)
    records = table.records[:SAMPLE]
    titles = _count_titles(records)
    named = _by_names(records, titles)
    if named is not None:
        return Top(named, headed=True)
    top = _by_contrast(records, titles)
    if top.headed or not titles:
        return top
    # With no header to mark where the cards start, a short row may be a sparse card.
    set_apart = records[titles].line > records[titles - 1].line + 1
    alone = all(len(record.cells) == 1 for record in records[:titles])
    return top._replace(titles=titles if set_apart or alone else 0)


def _given(table: Table, line: int) -> Top:
    for index, record in enumerate(table.records):
        if record.line == line:
            return Top(index, headed=True)
    raise InputError(
        f"{table.unit} {line} is empty or does not exist, so it cannot be the header",
        f"the first that holds anything is {table.unit} {table.records[0].line}",
        place=table.place(line),
    )


def _filled(record: Record) -> int:
    return len(record.cells) - record.cells.count("")


def _count_titles(records: list[Record]) -> int:
    """Rows at the top are a title if they hold far less than the rows below them."""
    for index, record in enumerate(records[1:MAX_TITLE_ROWS], 1):
        above = max(map(_filled, records[:index]))
        below = sorted(map(_filled, records[index:]))
        if above <= 2 and 2 * above <= min(_filled(record), below[len(below) // 10]):
            return index
    return 0


def _by_names(records: list[Record], titles: int) -> int | None:
    """The first of the rows that name most roles. Later rows like it are cards."""
    best, most = None, 0
    for index, record in enumerate(records[:MAX_TITLE_ROWS]):
        roles = roles_named(record.cells)
        # One line of remarks may be as full as the header, but not if it names roles itself.
        fuller = sum(_filled(above) >= _filled(record) for above in records[:index])
        if len(roles) <= most or fuller > (1 if best is None else 0):
            continue
        if _is_header(record, roles, records[index + 1 :], first=index <= titles):
            best, most = index, len(roles)
    return best


def _is_header(record: Record, roles: set[Role], below: list[Record], *, first: bool) -> bool:
    """A card may be named "Mana" and be of the type "Effect": few known words need more proof."""
    if len(roles) > 2:
        return True
    plain = all(kind_of(cell) in ("words", "symbol") for cell in record.cells if cell)
    if plain and len(roles) == 2:
        return True
    return first and not _recurs(record, below) and (plain or bool(roles & _SELDOM_VALUES))


def _recurs(record: Record, below: list[Record]) -> bool:
    """Whether a word of the row comes again in its column, as a value would and a heading not."""
    others = [other for other in below if other.cells != record.cells]
    return any(
        column_cells(others, index).count(cell) > (1 if meanings(cell) else 0)
        for index, cell in enumerate(record.cells)
    )


def _by_contrast(records: list[Record], titles: int) -> Top:
    """With no known name to go by, a header is a row of plain words above other things."""
    first, below = records[titles], records[titles + 1 :]
    cells = {index: cell for index, cell in enumerate(first.cells) if cell}
    if any(kind_of(cell) not in ("words", "symbol") for cell in cells.values()):
        return Top(titles, headed=False)
    if not below or _recurs(first, below):
        return Top(titles, headed=False)
    kinds = {
        usual_kind(column_cells(below, index))
        for index, cell in cells.items()
        if len(cell) > 1 and kind_of(cell) == "words"
    }
    labelled = any(is_label(cell) or cell.startswith("_") for cell in cells.values())
    labelled |= sum(map(is_loose, cells.values())) > 1 or bool(answers([*cells.values()]))
    if labelled or kinds & {"number", "picture", "colour"}:
        return Top(titles, headed=True)
    if len(cells) == 1:
        return Top(titles, headed=False)
    return Top(titles, headed="sentence" in kinds, sure=False)
