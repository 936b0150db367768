"""Takes a run's folder or a file of records; returns the files to read, and what the run claims."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

from ludopress.games.portalnomicon.data import Temple
from ludopress.games.portalnomicon.game import GAME
from ludopress.games.portalnomicon.run.referee.folders import scratch_command
from ludopress.kit import InputError, Place, Problems, RunFolder, SpecOptions, edition_of, quoted

WHAT_TO_NAME = "name a finished run's folder, or a cards.jsonl"
_MAX_MANIFEST = 1 << 28


@dataclass(frozen=True)
class Source:
    files: list[Path]
    edition: Temple | None = None
    grades: dict[int, float] | None = None
    """The manifest's, by the board's number."""
    serials: range | None = None
    """Those that the files must hold."""


def source_at(path: Path, problems: Problems) -> Source:
    if os.path.isdir(path):  # noqa: PTH112 (Path's raises on a name that is too long)
        return _run_in(path, problems)
    if not os.path.isfile(path):  # noqa: PTH113 (as above)
        raise InputError("there is no such file", WHAT_TO_NAME, place=Place(str(path)))
    if path.suffix.lower() not in (".jsonl", ".gz"):
        cause = "this kind of file cannot be audited"
        raise InputError(cause, WHAT_TO_NAME, place=Place(str(path)))
    private = path.resolve().parent
    if private.name == "private" and (private.parent / "manifest.json").is_file():
        run = _run_in(private.parent, problems, only=path)
        return Source([path], run.edition, run.grades)
    return Source([path])


def _run_in(folder: Path, problems: Problems, only: Path | None = None) -> Source:
    place = Place(str(folder))
    if RunFolder(folder, problems).unfinished:
        raise InputError(
            "the run is unfinished", f"finish it: {scratch_command(folder)}", place=place
        )
    try:
        with (folder / "manifest.json").open("rb") as file:
            manifest = json.loads(file.read(_MAX_MANIFEST))
        names = [str(entry["path"]) for entry in manifest["files"] if entry["role"] == "records"]
        grades = {int(board["board"]): float(board["grade"]) for board in manifest["boards"]}
        serials = range(manifest["start"], manifest["start"] + manifest["count"])
    except (OSError, ValueError, LookupError, TypeError, OverflowError, RecursionError):
        cause = "the folder has no manifest.json of a run that can be read"
        raise InputError(cause, WHAT_TO_NAME, place=place) from None
    if not (names or only):
        hint = "deal them with: ludopress scratch RUN/private/run.json --format jsonl --out OTHER"
        raise InputError("the run has no records", hint, place=place)
    for name in ["edition.json", *([] if only else names)]:
        path = folder / name
        if not (os.path.isfile(path) and path.resolve().is_relative_to(folder.resolve())):  # noqa: PTH113
            hint = f"make it again with: {scratch_command(folder)}"
            raise InputError(f"{quoted(name)} is missing", hint, place=place)
    edition = edition_of(GAME, str(folder / "edition.json"), SpecOptions(), problems)
    return Source([folder / name for name in names], edition, grades, serials)
