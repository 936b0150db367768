"""Takes an XLSX workbook; returns a table for each sheet, with cells as the spreadsheet shows them.

The XML is read directly. openpyxl would have to load a workbook twice to tell an unsaved formula
from an empty cell, gives no merged cells while streaming, and cannot be stopped at a limit.
"""

import posixpath
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from xml.etree.ElementTree import Element

from ludopress.spec.cardlists.archive import Archive, elements, local
from ludopress.spec.cardlists.dates import serial_of
from ludopress.spec.cardlists.emphasis import rich
from ludopress.spec.cardlists.grid import Grid, check_size
from ludopress.spec.cardlists.numbers import BUILT_IN_FORMATS, show_number, show_text
from ludopress.spec.cardlists.table import Table
from ludopress.spec.cardlists.xlsx_fonts import Fonts

_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_MERGE = re.compile(rb"""mergeCell\s+ref=["']([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})""")
_TRUE = ("1", "true")

_String = str | list[tuple[str, str | None]]
"""Plain, or in runs. A run with no style of its own has its cell's."""


def read_xlsx(archive: Archive, file: str, wanted: Callable[[str], bool]) -> Iterator[Table]:
    """Sheets that are not ``wanted`` come back empty."""
    book = _Book(archive)
    for name, hidden, part in book.sheets:
        table = Table(file, name, hidden, unit="row")
        if wanted(name):
            _Sheet(book, table).read(archive.read(part))
        yield table


class _Book:
    """What a workbook's sheets share: their names, strings, number formats and calendar."""

    def __init__(self, archive: Archive) -> None:
        main = dict(_related(archive, "").values())["officeDocument"]
        related = _related(archive, main)
        parts = dict(related.values())
        self.sheets: list[tuple[str, bool, str]] = []
        self.from_1904 = self.uncalculated = False
        for element in elements(archive.read(main), "sheet", "workbookPr", "calcPr"):
            fields = {local(key): value for key, value in element.items()}
            self.from_1904 |= fields.get("date1904") in _TRUE
            self.uncalculated |= fields.get("fullCalcOnLoad") in _TRUE
            kind, part = related.get(fields.get("id", ""), ("", ""))
            if kind == "worksheet":
                hidden = fields.get("state", "visible") != "visible"
                self.sheets.append((fields["name"], hidden, part))
        self.fonts = Fonts(archive, parts.get("theme", "-"))
        shared = archive.find(parts.get("sharedStrings", "-"), "si")
        self.strings = [_string(item, self.fonts) for item in shared]
        self.formats, self.emphasis = _styles(archive, parts.get("styles", "-"), self.fonts)


def _related(archive: Archive, part: str) -> dict[str, tuple[str, str]]:
    """The kind and name of each part that ``part`` refers to, by the id that it uses."""
    folder, name = posixpath.split(part)
    return {
        link.attrib["Id"]: (
            link.attrib["Type"].rpartition("/")[2],
            posixpath.normpath(posixpath.join(folder, link.attrib["Target"])),
        )
        for link in archive.find(posixpath.join(folder, "_rels", f"{name}.rels"), "Relationship")
    }


def _styles(archive: Archive, part: str, fonts: Fonts) -> tuple[dict[str, str], dict[str, str]]:
    """The number format of each style, and its emphasis, by the number that a cell gives."""
    codes = {str(number): code for number, code in BUILT_IN_FORMATS.items()}
    emphasis: dict[str, str] = {}
    styles: list[tuple[str, str]] = []
    for group in archive.find(part, "numFmts", "fonts", "cellXfs"):
        if local(group.tag) == "numFmts":
            codes |= {item.get("numFmtId", ""): item.get("formatCode", "") for item in group}
        elif local(group.tag) == "fonts":
            emphasis = {str(index): fonts.style(font) for index, font in enumerate(group)}
        else:
            styles = [(item.get("numFmtId", "0"), item.get("fontId", "0")) for item in group]
    return (
        {str(index): codes.get(number, "General") for index, (number, _) in enumerate(styles)},
        {str(index): emphasis.get(font, "") for index, (_, font) in enumerate(styles)},
    )


def _string(item: Element, fonts: Fonts) -> _String:
    """Without the readings that Japanese Excel keeps beside it."""
    runs: list[tuple[str, str | None]] = []
    for child in item:
        if local(child.tag) == "t":
            runs.append((_unescaped(child.text or ""), None))
        elif local(child.tag) == "r":
            text = "".join(part.text or "" for part in child if local(part.tag) == "t")
            styles = (fonts.style(part) for part in child if local(part.tag) == "rPr")
            runs.append((_unescaped(text), next(styles, None)))
    if len(runs) == 1 and runs[0][1] is None:
        return runs[0][0]
    return runs


def _unescaped(text: str) -> str:
    if "_x" not in text:
        return text
    units = _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)
    return units.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


@lru_cache(maxsize=1024)
def column_index(letters: str) -> int:
    if not re.fullmatch("[A-Z]{1,3}", letters):
        raise ValueError(letters)
    return sum(26**power * (ord(letter) - 64) for power, letter in enumerate(letters[::-1])) - 1


class _Sheet:
    def __init__(self, book: _Book, table: Table) -> None:
        self._book = book
        self._grid = Grid(table)
        self._zero_formulas: list[tuple[int, int]] = []
        self._calculated = not book.uncalculated

    def read(self, xml: bytes) -> None:
        check_size(xml, b"row>", rb"</(?:\w+:)?(?:v|is)>", self._grid.table.place())
        merges: dict[int, dict[int, int]] = {}
        for letters, first, last in _MERGE.findall(xml):
            merges.setdefault(int(first), {})[column_index(letters.decode())] = int(last)
        line = 0
        for row in elements(xml, "row"):
            line = int(row.get("r", line + 1))
            cells = self._cells(row, line)
            self._grid.add(line, cells, merges.get(line, {}), row.get("hidden") in _TRUE)
        # Some libraries save 0 for every formula, and ask the spreadsheet to work them out.
        for line, column in () if self._calculated else self._zero_formulas:
            self._grid.unsaved_formula(line, column)

    def _cells(self, row: Element, line: int) -> dict[int, str]:
        space = row.tag.removesuffix("row")
        cells, column = {}, -1
        for cell in row:
            name = cell.get("r")
            column = column_index(name.rstrip("0123456789")) if name else column + 1
            if len(cell) and (text := self._text(cell, space, line, column)):
                cells[column] = text
        return cells

    def _text(self, cell: Element, space: str, line: int, column: int) -> str:
        kind, value = cell.get("t", "n"), cell.findtext(space + "v")
        code = self._book.formats.get(cell.get("s", "0"), "General")
        if kind == "inlineStr" and (inline := cell.find(space + "is")) is not None:
            return self._shown(_string(inline, self._book.fonts), cell, code)
        if cell.find(space + "f") is not None:
            self._check_formula(kind, value, line, column)
        if not value:
            return ""
        if kind == "s":
            return self._shown(self._book.strings[int(value)], cell, code)
        if kind == "b":
            return "TRUE" if value in _TRUE else "FALSE"
        if kind == "e":
            self._grid.error_value(line, column, value)
        if kind == "d":
            return show_number(serial_of(value), code, from_1904=False)
        if kind == "n":
            return show_number(float(value), code, from_1904=self._book.from_1904)
        return _unescaped(value)

    def _shown(self, string: _String, cell: Element, code: str) -> str:
        own = self._book.emphasis.get(cell.get("s", "0"), "")
        if isinstance(string, str):
            return rich([(show_text(string, code), own)]) if own else show_text(string, code)
        text = rich((part, own if style is None else style) for part, style in string)
        return text if (shown := show_text(text, code)) == text else shown

    def _check_formula(self, kind: str, value: str | None, line: int, column: int) -> None:
        if value is None or (not value and kind != "str"):
            self._grid.unsaved_formula(line, column)
        elif value == "0":
            self._zero_formulas.append((line, column))
        else:
            self._calculated = True
