"""Writes small card lists in each format, and reads them back."""

import zipfile
from xml.sax.saxutils import escape

import openpyxl
import pytest

from ludopress.base.problems import InputError, Problems
from ludopress.spec.cardlists import Reading, read_card_lists

_ODS_SPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "style", "table", "text")
)


def read(path, **corrections):
    """The decks in a file, and the problems that were found."""
    problems = Problems()
    return read_card_lists(path, problems, Reading(**corrections)), list(problems)


def read_one(path, **corrections):
    """The only deck of a file that has no problems."""
    (cards,), problems = read(path, **corrections)
    assert problems == []
    return cards


def refusal(path, **corrections):
    """The last problem of a file that cannot be read at all."""
    with pytest.raises(InputError) as caught:
        read(path, **corrections)
    problem = caught.value.problems[-1]
    assert problem.hint
    assert problem.place.file.endswith(path.name)
    return problem


def values(cards):
    return [list(row.cells.values()) for row in cards.rows]


def write_text(folder, text, name="cards.csv", encoding="utf-8"):
    (folder / name).write_bytes(text.encode(encoding))
    return folder / name


def write_xlsx(folder, sheets, change=None, name="cards.xlsx"):
    """``sheets`` maps names to rows; ``change`` may alter the workbook before it is saved."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    book.save(folder / name)
    return folder / name


def write_zip(path, parts):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return path


def parts_of(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def with_sheet_data(folder, rows):
    """An XLSX file whose sheet holds the given XML rows."""
    path = write_xlsx(folder, {"Deck": []})
    space = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    sheet = f'<worksheet xmlns="{space}"><sheetData>{rows}</sheetData></worksheet>'
    return write_zip(path, parts_of(path) | {"xl/worksheets/sheet1.xml": sheet})


def ods_cell(text, attributes=""):
    lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in text.splitlines())
    return f"<table:table-cell {attributes}>{lines}</table:table-cell>"


def ods_row(*cells, attributes=""):
    """A cell is its text, or its XML."""
    xml = (cell if cell.startswith("<table:") else ods_cell(cell) for cell in cells)
    return f"<table:table-row {attributes}>{''.join(xml)}</table:table-row>"


def write_ods(folder, sheets, prolog=""):
    """``sheets`` maps names to XML rows. A sheet named Hidden is hidden."""
    tables = "".join(
        f'<table:table table:name="{name}" table:style-name="{name}">{"".join(rows)}</table:table>'
        for name, rows in sheets.items()
    )
    content = (
        f"{prolog}<office:document-content {_ODS_SPACES}><office:automatic-styles>"
        '<style:style style:name="Hidden"><style:table-properties table:display="false"/>'
        "</style:style></office:automatic-styles><office:body>"
        f"<office:spreadsheet>{tables}</office:spreadsheet></office:body></office:document-content>"
    )
    mimetype = "application/vnd.oasis.opendocument.spreadsheet"
    return write_zip(folder / "cards.ods", {"mimetype": mimetype, "content.xml": content})
