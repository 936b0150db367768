"""Takes an ODS workbook; returns a table for each sheet.

The format saves each cell's text as it is shown, so no number format need be applied.
"""

import re
from collections.abc import Callable, Iterator
from itertools import chain
from xml.etree.ElementTree import Element

from ludopress.base.problems import Place
from ludopress.spec.cardlists import limits
from ludopress.spec.cardlists.archive import Archive, local, outline
from ludopress.spec.cardlists.emphasis import colour_word, rich
from ludopress.spec.cardlists.grid import Grid, check_size
from ludopress.spec.cardlists.numbers import show_number
from ludopress.spec.cardlists.table import Table

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "style", "table", "text")
)
_FO = "{urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0}"
_EMPHASIS = {
    _FO + "font-weight": ("bold", "bold|[6-9]00"),
    _FO + "font-style": ("italic", "italic|oblique"),
    _STYLE + "text-underline-style": ("underline", "(?!none)"),
    _STYLE + "text-line-through-style": ("strike", "(?!none)"),
}
_Style = dict[str, str]
"""The word that each property of a style comes to, which may be none."""
_ERROR = re.compile(r"#[A-Z/0]+[!?]?|Err:\d+")
_BREAKS = {"line-break": "\n", "tab": "\t"}


def read_ods(archive: Archive, file: str, wanted: Callable[[str], bool]) -> Iterator[Table]:
    """Sheets that are not ``wanted`` come back empty."""
    xml = archive.read("content.xml")
    check_size(xml, b"</table:table-row>", rb"office:value-type", Place(file))
    hidden_styles = set()
    styles: dict[str, _Style] = {}
    sheet = None
    for starts, element in outline(xml, "style", "table", "table-row"):
        if element.tag == _TABLE + "table" and starts:
            hidden = element.get(_TABLE + "style-name") in hidden_styles
            sheet = _Sheet(
                Table(file, element.get(_TABLE + "name", ""), hidden, unit="row"), styles
            )
        elif starts:
            continue
        elif element.tag == _STYLE + "style":
            styles[element.get(_STYLE + "name", "")] = _style(element)
            if any(child.get(_TABLE + "display") == "false" for child in element):
                hidden_styles.add(element.get(_STYLE + "name", ""))
        elif sheet and element.tag == _TABLE + "table":
            yield sheet.grid.table
        elif sheet and element.tag == _TABLE + "table-row" and wanted(sheet.grid.table.sheet):
            sheet.add(element)


class _Sheet:
    def __init__(self, table: Table, styles: dict[str, _Style]) -> None:
        self.grid = Grid(table)
        self._styles = styles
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
        own = self._styles.get(cell.get(_TABLE + "style-name", ""), {})
        text = rich(self._runs(paragraphs, own)) if paragraphs else _bare_value(cell)
        if cell.get(_TABLE + "formula"):
            if not paragraphs and not text and cell.get(_OFFICE + "string-value") is None:
                self.grid.unsaved_formula(self._line, column)
            elif _ERROR.fullmatch(text):
                self.grid.error_value(self._line, column, text)
        return text

    def _runs(self, paragraphs: list[Element], own: _Style) -> Iterator[tuple[str, str]]:
        length = 0
        for number, paragraph in enumerate(paragraphs):
            for text, style in chain([("\n", own)] * bool(number), self._parts(paragraph, own)):
                if text:
                    yield text, " ".join(sorted(filter(None, style.values()))) if style else ""
                if (length := length + len(text)) > limits.MAX_CELL_LENGTH:
                    return  # The table refuses such a cell, so the rest need not be spelt out.

    def _parts(self, element: Element, style: _Style) -> Iterator[tuple[str, _Style]]:
        yield element.text or "", style
        for child in element:
            name = local(child.tag)
            if name == "s":
                yield " " * min(int(child.get(_TEXT + "c", 1)), limits.MAX_CELL_LENGTH), style
            elif name in _BREAKS:
                yield _BREAKS[name], style
            elif child.tag.startswith(_TEXT):
                inner = self._styles.get(child.get(_TEXT + "style-name", ""), {})
                yield from self._parts(child, style | inner)
            yield child.tail or "", style


def _count(element: Element, name: str) -> int:
    given = element.get(_TABLE + name)
    return 1 if given is None else max(1, int(given))


def _style(element: Element) -> _Style:
    style = {}
    for properties in element.findall(_STYLE + "text-properties"):
        for key, value in properties.items():
            if key in _EMPHASIS:
                word, pattern = _EMPHASIS[key]
                style[key] = word if re.match(pattern, value) else ""
            elif key == _FO + "color":
                style[key] = colour_word(value)
            elif key == _STYLE + "text-position":
                raised, lowered = re.match("super|[1-9]", value), re.match("sub|-", value)
                style[key] = "raised" if raised else "lowered" if lowered else ""
    return style


def _bare_value(cell: Element) -> str:
    """Some libraries save a cell's value without the text that shows it."""
    if number := cell.get(_OFFICE + "value"):
        code = "0%" if cell.get(_OFFICE + "value-type") == "percentage" else "General"
        return show_number(float(number), code, from_1904=False)
    boolean = cell.get(_OFFICE + "boolean-value", "").upper()
    return boolean or cell.get(_OFFICE + "date-value") or cell.get(_OFFICE + "string-value", "")
