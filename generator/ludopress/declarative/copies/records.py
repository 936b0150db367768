"""Takes copies; returns them as records, as a table, or in words."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ludopress.base.problems import printable
from ludopress.declarative.copies.model import Copy
from ludopress.declarative.parts.model import OwnData, OwnEdition, OwnSpec
from ludopress.runs.run import Run

_FORMULA = ("=", "+", "-", "@", "\t", "\r")


def jsonl_bytes(edition: OwnEdition, copies: Sequence[Copy], codes: Sequence[str]) -> bytes:
    encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
    return "".join(
        encode({"format": 1, "serial": serial, "code": code, "values": values}) + "\n"
        for (serial, values), code in zip(copies, codes, strict=True)
    ).encode()


def table_bytes(copies: Sequence[Copy]) -> bytes:
    rows = ([copy.serial, *map(_cell, copy.values.values())] for copy in copies)
    return csv_bytes([["serial", *copies[0].values], *rows])


def csv_bytes(rows: Iterable[Sequence[object]]) -> bytes:
    """A spreadsheet must take no cell for a formula, and needs the mark to read UTF-8."""
    file = io.StringIO()
    csv.writer(file, lineterminator="\n").writerows(
        [
            f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA) else cell
            for cell in row
        ]
        for row in rows
    )
    return file.getvalue().encode("utf-8-sig")


def answer(run: Run[OwnSpec, OwnData], copy: Copy) -> Iterator[str]:
    spec, values = run.edition.spec.run, dict(copy.values)
    assert spec
    if spec.ticket:
        prize = values.pop("prize")
        yield f"It WINS: {printable(prize, 100)}" if prize else "It wins nothing"
    if spec.bingo:
        width = max(len(_text(cell)) for row in values["grid"] for cell in row)
        for number, row in enumerate(values["grid"]):
            yield from [""] * (spec.bingo.balls == 90 and number > 0 and number % 3 == 0)
            yield printable("  " + "  ".join(_text(cell).rjust(width) for cell in row), 1000)
    elif not (spec.ticket and spec.ticket.game == "reveal"):
        yield from (printable(f"  {name}: {_text(value)}", 1000) for name, value in values.items())


def _cell(value: Any) -> object:
    return value if isinstance(value, int) else "" if value in (None, [None]) else _text(value)


def _text(value: Any) -> str:
    if isinstance(value, dict):
        if "walls" in value and isinstance(value["walls"], list):
            return f"a maze of {len(value['walls']):,} walls"
        return str(value.get("name") or next(filter(None, value.values())))
    if isinstance(value, list):
        return (" / " if value and isinstance(value[0], list) else ", ").join(map(_text, value))
    return "·" if value is None else str(value)
