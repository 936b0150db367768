"""Takes the paths to verify; returns the files that each stands for, from its manifest if any."""

import hashlib
import json
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from ludopress.kit import InputError, Place, Problems, RunFolder, command_line, quoted

Holds = Literal["records", "print"]
Codes = Callable[[Sequence[int]], list[str]]
"""Gives the true code of each serial."""

WHAT_TO_NAME = "name a run's folder, a cards.jsonl or a cards.pdf"
LAST_SERIAL = 10**8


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
        if self.sha256 is None:
            return False
        try:
            with self.path.open("rb") as data:
                return hashlib.file_digest(data, "sha256").hexdigest() != self.sha256
        except OSError as error:
            cause, hint = f"the file cannot be read: {error.strerror}", "check its permissions"
            raise InputError(cause, hint, place=Place(str(self.path))) from None


@dataclass
class Source:
    """What one of the paths stands for."""

    path: Path
    files: list[File] = field(default_factory=list)
    serials: range = range(0)
    """Empty unless it is a run."""
    faults: list[str] = field(default_factory=list)


def scratch_command(folder: Path) -> str:
    """What finishes or mends the run there."""
    return command_line(["ludopress", "scratch", str(folder)])


def sources_of(paths: Sequence[Path]) -> list[Source]:
    sources = [_folder(path) if os.path.isdir(path) else _file(path) for path in paths]  # noqa: PTH112
    seen: set[Path] = set()
    for source in sources:
        files = {file.path.resolve() for file in source.files}
        if files & seen:
            hint = "name each file or folder once"
            raise InputError("these cards are named twice", hint, place=Place(str(source.path)))
        seen |= files
    return sources


def _file(path: Path) -> Source:
    place, suffix = Place(str(path)), path.suffix.lower()
    if not os.path.isfile(path):  # noqa: PTH113 (Path's raises on a name that is too long)
        raise InputError("there is no such file", WHAT_TO_NAME, place=place)
    if suffix not in (".jsonl", ".gz", ".pdf"):
        hint = WHAT_TO_NAME + "; or check one card with --code" * (suffix == ".json")
        raise InputError("this kind of file cannot be verified", hint, place=place)
    file = File(path, path.name, "print" if suffix == ".pdf" else "records")
    return Source(path, [file])


def _folder(folder: Path) -> Source:
    source = Source(folder)
    if RunFolder(folder, Problems()).unfinished:
        command = scratch_command(folder)
        source.faults.append(f"the run is unfinished, so it was not checked; finish it: {command}")
        return source
    if not os.path.lexists(folder / "manifest.json"):  # such as the print/ that a shop was sent
        source.files = [File(pdf, pdf.name, "print") for pdf in sorted(folder.glob("cards*.pdf"))]
        if source.files:
            return source
    try:
        manifest = json.loads((folder / "manifest.json").read_bytes())
        start = manifest.get("start", 1)
        source.serials = _span(start, start + manifest.get("count", 0) - 1)
        for entry in manifest["files"]:
            _add(source, entry)
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        cause = "the folder has no manifest.json that can be read"
        raise InputError(cause, WHAT_TO_NAME, place=Place(str(folder))) from None
    return source


def _add(source: Source, entry: dict[str, Any]) -> None:
    path = source.path / entry["path"]
    if not (path.is_file() and path.resolve().is_relative_to(source.path.resolve())):
        source.faults.append(f"{quoted(entry['path'])} is missing")
        return
    role = entry["role"]
    holds = role if role == "records" or (role, path.suffix) == ("print", ".pdf") else None
    serials = _span(*entry["serials"]) if "serials" in entry else source.serials
    source.files.append(File(path, entry["path"], holds, entry.get("sha256"), serials))


def _span(first: int, last: int) -> range:
    if not 0 <= first - 1 <= last <= LAST_SERIAL:
        raise ValueError
    return range(first, last + 1)
