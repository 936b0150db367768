"""Writes a table as XLSX or ODS, with faults in the XML inside a sound zip file."""

import io
import re
import zipfile
from random import Random
from xml.sax.saxutils import escape, quoteattr

from tests.fuzz.mutations import few, in_lines
from tests.fuzz.words import NUMBERS

# fmt: off
_FORMAT_PIECES = [
    "0", "0", "#", "?", ".", ",", "%", "E+", "e-0", "/", "?/?", "??/16", ";", "@", "General", '"x"',
    '"', "\\", "_)", "*-", "[Red]", "[>5]", "[<]", "[$€-407]", "[", "yyyy", "mmm", "mmmmm", "d",
    "dddd", "[h]", "h", ":mm", "ss", ".000", "AM/PM", " ", "0" * 400,
]
_ATTRIBUTES = [
    "", "0", "-1", "2", "1048576", "99999999999", "1e3", "x", "A0", "XFD1", "ZZZ9999999", "A1:A1",
    "A3:A2", "B2:B9999999", "s", "n", "b", "d", "e", "str", "inlineStr", "true", "hidden", "nan",
    "inf", "..", "/",
]
# fmt: on
_SHEET = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_ODS = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "style", "table", "text")
)


def xlsx(rng: Random, rows: list[list]) -> bytes:
    strings: list[str] = []

    def cell(name: str, value) -> str:
        start = f'<c r="{name}" s="{rng.choice("0001")}"'
        formula = rng.choice(["", "", "<f>A1</f>"])
        if not isinstance(value, str):
            return f'{start} t="n">{formula}<v>{value}</v></c>'
        if rng.random() < 0.3:
            return f'{start} t="inlineStr"><is><t>{_text(value)}</t></is></c>'
        strings.append(f"<si><r><t>{_text(value)}</t></r></si>")
        return f'{start} t="s"><v>{len(strings) - 1}</v></c>'

    data = "".join(
        f'<row r="{line}">'
        + "".join(cell(f"{chr(65 + n)}{line}", value) for n, value in enumerate(row[:26]))
        + "</row>"
        for line, row in enumerate(rows, 1)
    )
    code = quoteattr("".join(rng.choices(_FORMAT_PIECES, k=rng.randint(1, 6))))
    style = rng.choice([164, rng.randrange(50)])
    parts = {
        "_rels/.rels": _links(officeDocument="xl/workbook.xml"),
        "xl/_rels/workbook.xml.rels": _links(
            worksheet="sheet.xml", sharedStrings="strings.xml", styles="styles.xml"
        ),
        "xl/workbook.xml": f'<workbook {_SHEET} xmlns:r="{_LINKS}"><workbookPr date1904="0"/>'
        '<sheets><sheet name="Deck" state="visible" r:id="worksheet"/></sheets></workbook>',
        "xl/sheet.xml": f"<worksheet {_SHEET}><sheetData>{data}</sheetData>"
        '<mergeCells><mergeCell ref="B3:B4"/></mergeCells></worksheet>',
        "xl/strings.xml": f"<sst {_SHEET}>{''.join(strings)}</sst>",
        "xl/styles.xml": f'<styleSheet {_SHEET}><numFmts><numFmt numFmtId="164" formatCode={code}/>'
        f'</numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="{style}"/>'
        "</cellXfs></styleSheet>",
    }
    return _zipped(rng, parts)


def ods(rng: Random, rows: list[list]) -> bytes:
    def cell(value) -> str:
        start = '<table:table-cell table:number-columns-repeated="1" table:number-rows-spanned="1"'
        if not isinstance(value, str):
            return f'{start} table:formula="of:=1" office:value="{value}"/>'
        text = _text(value).replace(" ", '<text:s text:c="1"/>', 1)
        return f"{start}><text:p>{text}</text:p></table:table-cell>"

    data = "".join(
        f'<table:table-row table:number-rows-repeated="1">{"".join(map(cell, row))}'
        "</table:table-row>"
        for row in rows
    )
    names = rng.choice([["Deck"], ["Deck"], ["Deck", "Notes"], ["Deck", "Deck"], ["", "_x"]])
    tables = "".join(f'<table:table table:name="{name}">{data}</table:table>' for name in names)
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    content = f"<office:document-content {_ODS}>{body}</office:document-content>"
    return _zipped(rng, {"content.xml": content})


def _text(value: str) -> str:
    return re.sub("[\0-\b\x0b-\x1f\uffff]", lambda found: f"_x{ord(found[0]):04X}_", escape(value))


def _links(**targets: str) -> str:
    links = (
        f'<Relationship Id="{kind}" Type="{_LINKS}/{kind}" Target="{target}"/>'
        for kind, target in targets.items()
    )
    return f"<Relationships>{''.join(links)}</Relationships>"


def _zipped(rng: Random, parts: dict[str, str]) -> bytes:
    for _ in few(rng) if rng.random() < 0.6 else ():
        (name,) = rng.choices(list(parts), [len(xml) + 1 for xml in parts.values()])
        parts[name] = _damaged(rng, parts[name])
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, xml in parts.items():
            archive.writestr(zipfile.ZipInfo(name), xml, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def _damaged(rng: Random, xml: str) -> str:
    values = list(re.finditer(r'(?<==")[^"]*|(?<=<v>)[^<]*', xml))
    if values and rng.random() < 0.8:
        value, new = rng.choice(values), rng.choice(rng.choice([_ATTRIBUTES, NUMBERS]))
        return f"{xml[: value.start()]}{new}{xml[value.end() :]}"
    return in_lines(rng, xml.replace("><", ">\n<").encode()).decode(errors="replace")
