"""Takes a path; tells what kind of file it is by its content, and hands it to the right reader."""

from dataclasses import replace
from pathlib import Path

from ludopress.base.problems import (
    InputError,
    Place,
    Problems,
    did_you_mean,
    listed,
    placing,
    quoted,
)
from ludopress.spec.cardlists import limits
from ludopress.spec.cardlists.cards import build_list, read_table, report_faults
from ludopress.spec.cardlists.delimited import read_delimited
from ludopress.spec.cardlists.mappings import SHAPE, decks_in, fill_grid, fill_table, is_grid
from ludopress.spec.cardlists.model import CardList, Reading
from ludopress.spec.cardlists.roles import find_column
from ludopress.spec.cardlists.sheets import check_sheet_names, is_wanted, read_sheets
from ludopress.spec.cardlists.table import Table
from ludopress.spec.decoding import read_text
from ludopress.spec.files import is_folder, read_bytes, shown
from ludopress.spec.nodes import Node
from ludopress.spec.suffixes import JSON

_OTHER_FILES = {
    b"\xd0\xcf\x11\xe0": "an old Excel file (.xls), or a workbook with a password",
    b"%PDF-": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "a compressed file",
    b"{\\rtf": "a rich text document",
    b"<!doctype html": "a web page",
    b"<html": "a web page",
    b"<?xml": "an XML document",
}


def read_card_lists(
    path: Path, problems: Problems, reading: Reading | None = None
) -> list[CardList]:
    """The decks in a file: at least one. Raises InputError only when nothing can be read."""
    reading = reading or Reading()
    found = Problems()
    with found.catching(Place(shown(path))):
        if lists := _read(path, found, reading):
            _check_column_names(lists, reading, Place(shown(path)), found)
            problems.add(found)
            return lists
    raise InputError.of(found)


def cards_from_node(
    name: str, node: Node, problems: Problems, reading: Reading | None = None
) -> CardList:
    """Cards that are written in a spec, as a list of mappings."""
    reading = reading or Reading()
    cards = _from_node(name, node, problems, reading)
    _check_column_names([cards], reading, node.place, problems)
    return cards


def read_tables(path: Path, problems: Problems) -> list[Table]:
    """A file's sheets as plain tables, for those that are not decks."""
    with placing(Place(shown(path))):
        return _workbook(path, Reading()) or [_text_table(path, problems, Reading())]


def _read(path: Path, problems: Problems, reading: Reading) -> list[CardList]:
    if is_folder(path):
        from ludopress.spec.cardlists.picture_folders import read_picture_folder

        return [read_picture_folder(path, problems)]
    if (tables := _workbook(path, reading)) is not None:
        return read_sheets(path.stem, tables, reading, problems)
    if path.suffix.lower() in (".yaml", ".yml"):
        from ludopress.spec.yamlfile import read_yaml

        return _decks(path, read_yaml(path, problems, encoding=reading.encoding), problems, reading)
    if path.suffix.lower() in JSON:
        from ludopress.spec.jsonfile import read_json_nodes

        root = read_json_nodes(path, problems, encoding=reading.encoding)
        lone = path.suffix.lower() != ".json" and root.fields()
        return _decks(path, Node([root], root.place) if lone else root, problems, reading)
    return [_read_text(path, problems, reading)]


def _workbook(path: Path, reading: Reading) -> list[Table] | None:
    """The sheets of a workbook, or None for text. Any other kind of file is refused."""
    if path.suffix.lower() == ".numbers":
        raise limits.unreadable("a Numbers file")
    data = read_bytes(path, limit=limits.MAX_WORKBOOK_BYTES)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from ludopress.spec.cardlists.workbooks import read_workbook

        return read_workbook(data, shown(path), lambda name: is_wanted(name, reading))
    start = data[:200].removeprefix(b"\xef\xbb\xbf").lstrip().lower()
    for mark, kind in _OTHER_FILES.items():
        if start.startswith(mark.lower()):
            raise limits.unreadable(kind)
    return None


def _text_table(path: Path, problems: Problems, reading: Reading) -> Table:
    text = read_text(path, problems, limit=limits.MAX_TEXT_BYTES, encoding=reading.encoding)
    prose = path.suffix.lower() == ".txt"
    return read_delimited(text, shown(path), reading.delimiter, prose=prose)


def _read_text(path: Path, problems: Problems, reading: Reading) -> CardList:
    table = _text_table(path, problems, reading)
    if reading.sheets:
        table.warn(None, "this is a text file, so it has no sheets to choose", "leave out --sheet")
    try:
        return read_table(path.stem, table, reading)
    finally:
        report_faults(table, problems)


def _decks(path: Path, root: Node, problems: Problems, reading: Reading) -> list[CardList]:
    decks, others = decks_in(root)
    check_sheet_names([name or path.stem for name in decks], reading, Table(shown(path)), problems)
    lists = []
    for name, node in decks.items():
        if is_wanted(name or path.stem, reading):
            with problems.catching():
                deck = name if len(decks) > 1 else path.stem
                lists.append(_from_node(deck, node, problems, reading))
    if lists and others:
        note = f"No list of cards is under {listed([quoted(key) for key in others[:8]], 'or')}."
        lists[0] = replace(lists[0], notes=(*lists[0].notes, note))
    return lists


def _from_node(name: str, node: Node, problems: Problems, reading: Reading) -> CardList:
    table = Table(node.place.file)
    try:
        if is_grid(node):
            fill_grid(table, node)
            return read_table(name, table, reading)
        header = fill_table(table, node)
        if not table.records:
            raise InputError("there are no cards in this list", SHAPE, place=node.place)
        return build_list(name, table, header, table.records, reading)
    finally:
        report_faults(table, problems)


def _check_column_names(
    lists: list[CardList], reading: Reading, place: Place, problems: Problems
) -> None:
    for name in reading.columns:
        if not any(find_column(name, cards.columns) for cards in lists):
            columns = [column for cards in lists for column in cards.columns]
            hint = did_you_mean(name, columns)
            problems.error(
                f"there is no column {quoted(name)} to give a role to", hint, place=place
            )
