"""Takes an ODS workbook; returns a table for each sheet.

The format saves each cell's text as it is shown, so no number format need be applied.
"""

import re
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element

from ludopress.base.problems import Place
from ludopress.spec.cardlists import limits
from ludopress.spec.cardlists.archive import Archive, local, outline
from ludopress.spec.cardlists.grid import Grid, check_size
from ludopress.spec.cardlists.numbers import show_number
from ludopress.spec.cardlists.table import Table

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
_ERROR = re.compile(r"#[A-Z/0]+[!?]?|Err:\d+")
_BREAKS = {"line-break": "\n", "tab": "\t"}


def read_ods(archive: Archive, file: str, wanted: Callable[[str], bool]) -> Iterator[Table]:
    """Sheets that are not ``wanted`` come back empty."""
    xml = archive.read("content.xml")
    check_size(xml, b"</table:table-row>", rb"office:value-type", Place(file))
    hidden_styles = set()
    sheet = None
    for starts, element in outline(xml, "style", "table", "table-row"):
        if element.tag == _TABLE + "table" and starts:
            hidden = element.get(_TABLE + "style-name") in hidden_styles
            sheet = _Sheet(Table(file, element.get(_TABLE + "name", ""), hidden, unit="row"))
        elif starts:
            continue
        elif element.tag == _STYLE + "style":
            if any(child.get(_TABLE + "display") == "false" for child in element):
                hidden_styles.add(element.get(_STYLE + "name", ""))
        elif sheet and element.tag == _TABLE + "table":
            yield sheet.grid.table
        elif sheet and element.tag == _TABLE + "table-row" and wanted(sheet.grid.table.sheet):
            sheet.add(element)


class _Sheet:
    def __init__(self, table: Table) -> None:
        self.grid = Grid(table)
        self._line = 1

    def add(self, row: Element) -> None:
        """Empty rows and cells are only counted, however often they are said to repeat."""
        cells, merges = self._cells(row)
        repeats = _count(row, "number-rows-repeated")
        if cells and repeats > limits.MAX_ROWS:
            raise limits.past_limit(limits.MAX_ROWS, "rows", self.grid.table.place(self._line))
        hidden = row.get(_TABLE + "visibility", "visible") != "visible"
        for offset in range(repeats if cells else 0):
            self.grid.add(self._line + offset, cells, merges, hidden)
        self._line += repeats

    def _cells(self, row: Element) -> tuple[dict[int, str], dict[int, int]]:
        cells: dict[int, str] = {}
        merges: dict[int, int] = {}
        column = 0
        for cell in row:
            repeats = _count(cell, "number-columns-repeated")
            if cell.tag == _TABLE + "table-cell" and (text := self._text(cell, column)).strip():
                if column + repeats > limits.MAX_COLUMNS:
                    place = self.grid.table.place(self._line)
                    raise limits.past_limit(limits.MAX_COLUMNS, "columns", place)
                cells.update(dict.fromkeys(range(column, column + repeats), text))
                if (rows := _count(cell, "number-rows-spanned")) > 1:
                    merges[column] = self._line + rows - 1
            column += repeats
        return cells, merges

    def _text(self, cell: Element, column: int) -> str:
        # Comments and drawings hold paragraphs too, but deeper down.
        paragraphs = cell.findall(_TEXT + "p")
        text = "\n".join(map(_paragraph, paragraphs)) if paragraphs else _bare_value(cell)
        if cell.get(_TABLE + "formula"):
            if not paragraphs and not text and cell.get(_OFFICE + "string-value") is None:
                self.grid.unsaved_formula(self._line, column)
            elif _ERROR.fullmatch(text):
                self.grid.error_value(self._line, column, text)
        return text


def _count(element: Element, name: str) -> int:
    given = element.get(_TABLE + name)
    return 1 if given is None else max(1, int(given))


def _paragraph(element: Element) -> str:
    text = element.text or ""
    for child in element:
        name = local(child.tag)
        if len(text) > limits.MAX_CELL_LENGTH:
            break  # The table refuses such a cell, so the rest of it need not be spelt out.
        if name == "s":
            text += " " * min(int(child.get(_TEXT + "c", 1)), limits.MAX_CELL_LENGTH)
        elif child.tag.startswith(_TEXT):
            text += _BREAKS.get(name) or _paragraph(child)
        text += child.tail or ""
    return text


def _bare_value(cell: Element) -> str:
    """Some libraries save a cell's value without the text that shows it."""
    if number := cell.get(_OFFICE + "value"):
        code = "0%" if cell.get(_OFFICE + "value-type") == "percentage" else "General"
        return show_number(float(number), code, from_1904=False)
    boolean = cell.get(_OFFICE + "boolean-value", "").upper()
    return boolean or cell.get(_OFFICE + "date-value") or cell.get(_OFFICE + "string-value", "")
