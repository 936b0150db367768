"""Saves a sheet over an earlier pull, and over nothing else unless it is told to."""

import hashlib
import os
import re
import tempfile
from pathlib import Path
from typing import NamedTuple

from pydantic import Field

from ludopress.app.pull.fetching import SHARE, Reply, fetch
from ludopress.app.pull.links import Kind, link_of
from ludopress.app.pull.tabs import tab_as_csv
from ludopress.base.problems import InputError, Place, Problem, Problems, quoted
from ludopress.printing.documents.saving import save
from ludopress.spec.cardlists import limits
from ludopress.spec.cardlists.loading import read_tables
from ludopress.spec.cardlists.table import Table
from ludopress.spec.files import MEGABYTE, read_bytes, read_json, shown
from ludopress.spec.models import Model, validate_data
from ludopress.spec.values import Format

RECORD = ".ludopress-pulled.json"
_LIMITS: dict[Kind, int] = {"csv": limits.MAX_TEXT_BYTES, "xlsx": limits.MAX_WORKBOOK_BYTES}
_WEB_PAGE = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*<(?:!doctype|!--|\?xml|html|head|body|meta|script)", re.I
)


class PullOptions(Model):
    url: str = Field(description="The link of a Google Sheet that anyone with the link may view.")
    out: str = Field(
        "cards.csv", description="The file to save: .csv for one tab, or .xlsx for them all."
    )
    force: bool = Field(False, description="Replace a file that you edited, or did not pull.")
    timeout: int = Field(30, ge=1, le=3600, description="The most seconds to wait for it all.")


class Pulled(NamedTuple):
    path: Path
    rows: int
    changed: bool
    problems: tuple[Problem, ...]
    cells: str
    """The range that the link asked for, if the file holds only that."""


class _Record(Model):
    """The checksums that each pulled file in a folder may have, and still be as it was pulled."""

    format: Format = 1
    files: dict[str, tuple[str, ...]] = Field(default_factory=dict)


def pull(options: PullOptions) -> Pulled:
    path = Path(options.out)
    path = path / "cards.csv" if path.is_dir() else path
    kind = _kind(path)
    link = link_of(options.url, kind)
    # Through a link, so that the file that it leads to is the one replaced.
    target = Path(os.path.realpath(path))
    data = _table(fetch(link.export, limit=_LIMITS[link.kind], seconds=options.timeout), link.kind)
    if link.kind != kind:
        data = tab_as_csv(_tables(data, link.kind), link.tab, link.cells)
    if not (rows := sum(len(table.records) for table in _tables(data, kind))):
        empty = f"the range {quoted(link.cells)}" if link.cells and kind == "csv" else "the sheet"
        raise InputError(f"{empty} is empty", "copy the link while the tab of cards is on show")

    # The old file is looked at last, as it may have been edited during the wait.
    record, new = _record(target), _checksum(data)
    old = _checksum(read_bytes(path, limit=max(_LIMITS.values()))) if target.exists() else None
    known = record.files.get(target.name, ())
    if old not in (None, new, *known) and not options.force:
        cause = "was changed since it was pulled" if known else "did not come from pull"
        hint = "choose another file with --out, or replace this one with --force"
        raise InputError(
            f"the file {cause}, so it is left as it is", hint, place=Place(shown(path))
        )
    if old != new:
        # If this is cut short, whichever file is there is still known for ours.
        _remember(target, record, (*known, new))
        save(target, data, replace=True)
    _remember(target, record, (new,))

    problems = Problems()
    if link.whole and kind == "csv" and old != new:
        hint = "for another, copy the link while it is on show; for all, use --out cards.xlsx"
        problems.warn("the link names no tab, so this is the first", hint)
    if kind == "xlsx" and (part := link.tab or link.cells):
        hint = "for that part alone, use --out cards.csv"
        problems.warn(f"a workbook holds all of every tab, and not just {quoted(part)}", hint)
    return Pulled(path, rows, old != new, tuple(problems), link.cells if kind == "csv" else "")


def _kind(path: Path) -> Kind:
    for kind in _LIMITS:
        if path.suffix.lower() == f".{kind}":
            return kind
    hint = "end its name with .csv for one tab, or with .xlsx for them all"
    raise InputError(f"a sheet cannot be saved as {quoted(path.name)}", hint)


def _table(reply: Reply, kind: Kind) -> bytes:
    if "html" in reply.content_type or _WEB_PAGE.match(reply.data[:2000]):
        raise InputError(
            "the link gave a web page, not a sheet, so the sheet may be private", SHARE
        )
    given = "xlsx" if reply.data.startswith(b"PK\x03\x04") else "csv"
    if reply.data and (given != kind or "json" in reply.content_type):
        hint = f"check the link, or use --out cards.{given}" if given != kind else "check the link"
        raise InputError(f"what the link gave is not {kind.upper()}", hint)
    return reply.data


def _tables(data: bytes, kind: Kind) -> list[Table]:
    """It is read as a build would read it, so a reply that is damaged never replaces a file."""
    with tempfile.TemporaryDirectory() as folder:
        trial = Path(folder, f"sheet.{kind}")
        save(trial, data)
        try:
            return read_tables(trial, Problems()) if data.strip() else []
        except InputError as error:
            cause = f"what the link gave cannot be read: {error.problems[0].message}"
            raise InputError(cause, "check the link, and try again") from None


def _record(target: Path) -> _Record:
    """With a damaged record, no file is known for ours, which is the safe side."""
    try:
        return validate_data(_Record, read_json(target.with_name(RECORD), limit=MEGABYTE))
    except InputError:
        return _Record()


def _remember(target: Path, record: _Record, checksums: tuple[str, ...]) -> None:
    changed = _Record(files=record.files | {target.name: checksums})
    save(target.with_name(RECORD), changed.model_dump_json(indent=1).encode(), replace=True)


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
