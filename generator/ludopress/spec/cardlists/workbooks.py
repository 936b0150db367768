"""Takes a zipped file; returns the sheets of the XLSX or ODS workbook that it holds."""

import struct
import zlib
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import ParseError
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile

from ludopress.base.problems import InputError, Place
from ludopress.spec.cardlists import limits
from ludopress.spec.cardlists.archive import RESAVE, Archive
from ludopress.spec.cardlists.ods import read_ods
from ludopress.spec.cardlists.table import Table
from ludopress.spec.cardlists.xlsx import read_xlsx

# The readers trust the format's structure. These are the ways in which a broken one shows.
_DAMAGE = (
    *(BadZipFile, zlib.error, struct.error, EOFError, NotImplementedError),
    *(ParseError, ExpatError, RecursionError, LookupError, ValueError, OverflowError),
)
_OTHER_ARCHIVES = {
    "Index/Document.iwa": "a Numbers file",
    "Index.zip": "a Numbers file",
    "xl/workbook.bin": "a binary Excel workbook (.xlsb)",
    "word/document.xml": "a Word document",
}


def read_workbook(data: bytes, file: str, wanted: Callable[[str], bool]) -> list[Table]:
    """One table for each sheet, and at least one. Those that are not ``wanted`` are empty."""
    tables: list[Table] = []
    try:
        archive = Archive(data)
        for table in _reader(archive)(archive, file, wanted):
            tables.append(table)
            _check_totals(tables, Place(file))
    except InputError:
        raise
    except _DAMAGE:
        raise InputError("the workbook is damaged or incomplete", RESAVE) from None
    if not tables:
        raise InputError("the file holds no sheets", RESAVE)
    if archive.holds("xl/media/", "pictures/"):
        for table in tables:
            table.notes.append(
                "Pictures pasted into a workbook are not read; name their files in a column "
                "headed image."
            )
    return tables


def _reader(archive: Archive) -> Callable[[Archive, str, Callable[[str], bool]], Iterator[Table]]:
    kind = next((kind for name, kind in _OTHER_ARCHIVES.items() if name in archive), None)
    if kind is None and "_rels/.rels" in archive:
        return read_xlsx
    if kind is None and ("content.xml" in archive or "encrypted-package" in archive):
        manifest = "META-INF/manifest.xml"
        if manifest not in archive or b"encryption-data" not in archive.read(manifest):
            return read_ods
        kind = "a workbook with a password"
    raise limits.unreadable(kind or "a zip archive")


def _check_totals(tables: list[Table], place: Place) -> None:
    """The limits hold for a workbook as a whole, as well as for each sheet."""
    totals = (
        (len(tables), limits.MAX_SHEETS, "sheets"),
        (sum(len(table.records) for table in tables), limits.MAX_ROWS, "rows"),
        (sum(len(table.records) * table.width for table in tables), limits.MAX_CELLS, "cells"),
        (sum(table.characters for table in tables), limits.MAX_CHARACTERS, "characters"),
    )
    for total, limit, things in totals:
        if total > limit:
            raise limits.past_limit(limit, things, place)
