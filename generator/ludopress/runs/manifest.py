"""Takes a path to verify or audit; returns the files that it stands for, by its manifest."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from ludopress.base.problems import InputError, Place, Problems
from ludopress.printing.documents.output import MANIFEST, checksum, read_manifest
from ludopress.runs.folder import RunFolder, carry_on
from ludopress.runs.run import LAST_SERIAL

Holds = Literal["records", "print"]

WHAT_TO_NAME = "name a run's folder, a cards.jsonl or a cards.pdf"
_HOLDS: dict[str, Holds] = {".jsonl": "records", ".gz": "records", ".pdf": "print"}


@dataclass(frozen=True)
class File:
    path: Path
    name: str
    """As the manifest has it, or the user."""
    holds: Holds | None
    sha256: str | None = None
    serials: range = range(0)
    """Of the part that it belongs to, if that is known."""

    def changed(self) -> bool:
        try:
            return self.sha256 is not None and checksum(self.path) != self.sha256
        except OSError as error:
            cause, hint = f"the file cannot be read: {error.strerror}", "check its permissions"
            raise InputError(cause, hint, place=Place(str(self.path))) from None


@dataclass
class Source:
    path: Path
    mend: str
    """The command line that finishes or mends it, if it is a run."""
    files: list[File] = field(default_factory=list)
    serials: range = range(0)
    """Empty unless it is a run."""
    manifest: dict[str, Any] = field(default_factory=dict)
    missing: list[File] = field(default_factory=list)
    """Those that the manifest lists, and the folder lacks."""
    unfinished: bool = False


def sources_of(paths: Sequence[Path], command: str) -> list[Source]:
    sources = [source_at(path, command) for path in paths]
    seen: set[Path] = set()
    for source in sources:
        files = {file.path.resolve() for file in source.files}
        if files & seen:
            hint = "name each file or folder once"
            raise InputError("these cards are named twice", hint, place=Place(str(source.path)))
        seen |= files
    return sources


def source_at(path: Path, command: str, hint: str = WHAT_TO_NAME) -> Source:
    """``command`` is the one that deals, and ``hint`` says what could have been named."""
    source, place = Source(path, carry_on(command, path)), Place(str(path))
    if os.path.isdir(path):  # noqa: PTH112 (Path's raises on a name that is too long)
        try:
            _read_folder(source)
        except (InputError, OSError, ValueError, LookupError, TypeError, AttributeError):
            cause = "the folder has no manifest.json that can be read"
            raise InputError(cause, hint, place=place) from None
    elif not os.path.isfile(path):  # noqa: PTH113 (as above)
        raise InputError("there is no such file", hint, place=place)
    elif holds := _HOLDS.get(path.suffix.lower()):
        source.files.append(File(path, path.name, holds))
    else:
        hint += "; or check one card with verify --code" * (path.suffix.lower() == ".json")
        raise InputError("this kind of file holds no cards to check", hint, place=place)
    return source


def _read_folder(source: Source) -> None:
    folder = source.path
    source.unfinished = RunFolder(folder, Problems()).unfinished
    if not (source.unfinished or os.path.lexists(folder / MANIFEST)):
        # Such as the print/ that a shop was sent.
        source.files = [File(pdf, pdf.name, "print") for pdf in sorted(folder.glob("cards*.pdf"))]
    if source.unfinished or source.files:
        return
    manifest = source.manifest = read_manifest(folder)
    start = manifest.get("start", 1)
    source.serials = _span(start, start + manifest.get("count", 0) - 1)
    for entry in manifest["files"]:
        path, role = folder / entry["path"], entry["role"]
        holds = role if role == "records" or (role, path.suffix) == ("print", ".pdf") else None
        serials = _span(*entry["serials"]) if "serials" in entry else source.serials
        file = File(path, entry["path"], holds, entry.get("sha256"), serials)
        there = path.is_file() and path.resolve().is_relative_to(folder.resolve())
        (source.files if there else source.missing).append(file)


def _span(first: int, last: int) -> range:
    if not 0 <= first - 1 <= last <= LAST_SERIAL:
        raise ValueError
    return range(first, last + 1)
