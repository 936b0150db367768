"""Takes rows of text; returns a CSV file in which no cell can be taken for a formula."""

import csv
import io
import unicodedata
from collections.abc import Iterable


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """Every cell is quoted, so that one holding ``;=`` stays whole where ``;`` parts cells. The
    byte order mark is how Excel knows UTF-8."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(_inert, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", "replace")


def _inert(value: object) -> str:
    cell = " ".join(str(value).split())
    # A spreadsheet set to another delimiter ignores these quotes, and starts a cell after each.
    return ";".join(map(_guarded, cell.split(";")))


def _guarded(text: str) -> str:
    visible = (char for char in text if char.isprintable() and char not in ' "')
    first = unicodedata.normalize("NFKC", next(visible, ""))
    return f"'{text}" if first in ("=", "+", "-", "@") else text
