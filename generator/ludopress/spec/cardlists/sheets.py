"""Takes the sheets of a workbook; returns the card lists of those that are decks."""

import re
from dataclasses import replace

from ludopress.base.problems import InputError, Problems, did_you_mean, listed, quoted
from ludopress.spec.cardlists.cards import read_table, report_faults
from ludopress.spec.cardlists.model import SHARED_ROLES, CardList, Reading, Role
from ludopress.spec.cardlists.table import Table, tidy
from ludopress.spec.cardlists.vocabulary import is_label, meanings

_NOT_DECKS = {
    *("notes", "readme", "read me", "instructions", "changelog", "todo", "to do", "glossary"),
    *("keywords", "legend", "settings", "summary", "stats", "statistics", "balance", "balancing"),
}


def is_wanted(name: str, reading: Reading) -> bool:
    """Whether a sheet need be read at all."""
    return not reading.sheets or _key(name) in map(_key, reading.sheets)


def check_sheet_names(names: list[str], reading: Reading, table: Table, problems: Problems) -> None:
    for wanted in reading.sheets:
        if _key(wanted) not in map(_key, names):
            message = f"there is no sheet named {quoted(wanted)}"
            problems.error(message, did_you_mean(wanted, names), place=table.place())


def read_sheets(
    stem: str, tables: list[Table], reading: Reading, problems: Problems
) -> list[CardList]:
    """A lone deck takes the file's name, and each of several takes its sheet's."""
    check_sheet_names([table.sheet for table in tables], reading, tables[0], problems)
    if len(tables) == 1:
        wanted = [replace(tables[0], sheet="")]
    else:
        wanted = [table for table in tables if is_wanted(table.sheet, reading)]
    lists = _read_each(wanted, reading)
    chosen = list(lists) if reading.sheets else _decks(wanted, lists)
    tables_only = [] if reading.sheets else _looked_up({index: lists[index] for index in chosen})
    chosen = [index for index in chosen if index not in tables_only]
    for index, table in enumerate(wanted):
        refused = index not in lists and (table.records and not table.hidden)
        if index in chosen or reading.sheets or not chosen:
            report_faults(table, problems)
        elif refused:
            table.faults = [replace(table.faults[-1], level="warning")]
            report_faults(table, problems)
    decks = [lists[index] for index in chosen]
    if not decks:
        return []
    if len(decks) == 1:
        source = (f"The cards are on sheet {quoted(decks[0].name)}.",) if decks[0].name else ()
        decks = [replace(decks[0], name=stem, notes=source + decks[0].notes)]
    passed = [wanted[index] for index in lists if index not in chosen]
    looked_up = tuple(wanted[index].sheet for index in tables_only)
    decks[0] = replace(decks[0], notes=decks[0].notes + _tell_passed(passed), looked_up=looked_up)
    return decks


def _key(name: str) -> str:
    return tidy(name).casefold()


def _read_each(tables: list[Table], reading: Reading) -> dict[int, CardList]:
    lists = {}
    for index, table in enumerate(tables):
        try:
            lists[index] = read_table(table.sheet, table, reading)
        except InputError as error:
            table.faults.extend(error.problems)
    return lists


def _decks(tables: list[Table], lists: dict[int, CardList]) -> list[int]:
    shown = {index: cards for index, cards in lists.items() if not _is_aside(tables[index])}
    shown = shown or lists
    full = [cards for cards in shown.values() if _roles_by_heading(cards) > {"name"}]
    decks = [cards for cards in shown.values() if _is_deck(cards, full)] or [*shown.values()][:1]
    shapes = [cards.columns for cards in decks]
    return [index for index, cards in shown.items() if cards.columns in shapes]


def _is_aside(table: Table) -> bool:
    return table.hidden or table.sheet.startswith("_") or _key(table.sheet) in _NOT_DECKS


def _roles_by_heading(cards: CardList) -> set[Role]:
    named = (column for column in cards.columns if meanings(column))
    return {cards.roles[column] for column in named} - set(SHARED_ROLES)


def _is_deck(cards: CardList, full: list[CardList]) -> bool:
    """A deck has text, pictures or names of its own. A table about the cards borrows its names."""
    roles = _roles_by_heading(cards)
    if roles & {"text", "image", "flavour"}:
        return True
    if "name" not in roles and not (cards.column("name") and roles & {"cost", "icon"}):
        return False
    elsewhere = {
        word
        for other in full
        if len(_roles_by_heading(other)) > len(roles)
        for word in (*other.columns, *_names(other))
    }
    return 2 * len(_names(cards) & elsewhere) <= len(_names(cards))


def _looked_up(decks: dict[int, CardList]) -> list[int]:
    """Those that only list the values of another's column. Some deck always remains."""
    found: list[int] = []
    for index, table in reversed(decks.items()):
        others = (cards for n, cards in decks.items() if n != index and n not in found)
        if not table.column("count") and any(_looks_up(cards, table) for cards in others):
            found.append(index)
    return found


def _looks_up(cards: CardList, table: CardList) -> bool:
    """A monster may well drop an item that is a card. So a sheet with texts or art is a mere
    table only if it explains a property, such as a type or a faction."""
    key = table.column("name") or table.columns[0]
    keys = {row.cells[key].casefold() for row in table.rows} - {""}
    has_faces = bool(_roles_by_heading(table) & {"text", "flavour", "image", "cost", "back"})
    if not keys or cards.columns == table.columns:
        return False
    for column, role in cards.roles.items():
        is_property = role in ("type", "colour", "icon") or (role == "line" and is_label(column))
        if role == "name" or (has_faces and not (is_property and table.roles[key] != "name")):
            continue
        cells = {row.cells[column].casefold() for row in cards.rows}
        used = {word for cell in cells for word in _values(cell, keys, in_text=role == "text")}
        if 3 * len(used & keys) >= 2 * len(used) and 3 * len(used & keys) >= len(keys):
            return True
    return False


def _values(cell: str, keys: set[str], *, in_text: bool) -> list[str]:
    """Such as the two in "2 salt, timber"; or in a text, those in braces."""
    if cell in keys:
        return [cell]
    if in_text:
        return re.findall(r"[{\[]([^{}\[\]]+)[}\]]", cell)
    words = (word.strip(" {}[]×0123456789") for word in re.split(r"[,;/+|\n]", cell))
    return [word for word in words if word]


def _names(cards: CardList) -> set[str]:
    column = cards.column("name")
    return {row.cells[column] for row in cards.rows} if column else set()


def _tell_passed(tables: list[Table]) -> tuple[str, ...]:
    if not tables:
        return ()
    names = listed(quoted(table.sheet) + " (hidden)" * table.hidden for table in tables)
    subject = f"Sheet {names} is" if len(tables) == 1 else f"Sheets {names} are"
    return (f"{subject} not taken for cards; name each sheet to print with --sheet NAME.",)
