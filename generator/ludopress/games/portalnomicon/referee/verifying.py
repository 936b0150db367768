"""`ludopress verify`: takes a run's folder, records or a PDF; says which cards are at fault."""

import hashlib
import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pydantic import Field

from ludopress.games.portalnomicon.referee.judging import Verdict
from ludopress.games.portalnomicon.referee.pages import opened
from ludopress.games.portalnomicon.referee.reading import judge_pages
from ludopress.games.portalnomicon.referee.records import judge_records
from ludopress.kit import Console, InputError, Model, Place, counted, quoted, workers_for

_PAGES_AT_ONCE = 40
_MOST_SHOWN = 50
_WHAT_TO_NAME = "name a run's folder, a cards.jsonl or a cards.pdf"


class VerifyFlags(Model):
    path: str = Field(description="A run's folder, a cards.jsonl (gzipped or not), or a PDF.")
    jobs: int | None = Field(
        None, ge=1, le=61, description="Processes to use. Unless given, one for each core."
    )


class _Task(NamedTuple):
    path: Path
    pages: range | None
    """None for records."""


class _Ledger:
    """The cards met so far, in records or in print."""

    def __init__(self) -> None:
        self.count = 0
        self.faces: dict[int, tuple[int, int]] = {}
        self._by_play: dict[int, int] = {}

    def enter(self, verdict: Verdict) -> str:
        """Returns the card's fault, if it has one."""
        self.count += 1
        if verdict.serial is None:
            return verdict.fault
        if verdict.serial in self.faces:
            return verdict.fault or "a duplicate: another card has this serial number"
        self.faces[verdict.serial] = verdict.face, verdict.spikes
        if verdict.fault:
            return verdict.fault
        first = self._by_play.setdefault(verdict.plays, verdict.serial)
        return f"a duplicate: it plays just like card {first}" * (first != verdict.serial)


def verify(flags: VerifyFlags, console: Console) -> int:
    path = Path(flags.path)
    recorded, drawn, faults = _Ledger(), _Ledger(), 0
    for fault in _faults(path, recorded, drawn, flags.jobs, console):
        if (faults := faults + 1) <= _MOST_SHOWN:
            console.say(fault)
    sources = {"record": recorded.count, "printed card": drawn.count}
    checked = " and ".join(counted(count, noun) for noun, count in sources.items() if count)
    if faults:
        more = f" (the first {_MOST_SHOWN} are shown)" * (faults > _MOST_SHOWN)
        console.say(f"{counted(faults, 'fault')}{more} in {checked or 'the run'}")
        return 1
    if not checked:
        raise InputError("no scratch card was found here", _WHAT_TO_NAME, place=Place(str(path)))
    console.say(f"{checked}: all valid, winnable at the top rank, and unique")
    return 0


def _faults(
    path: Path, recorded: _Ledger, drawn: _Ledger, jobs: int | None, console: Console
) -> Iterator[str]:
    files, serials = [path], range(0)
    if os.path.isdir(path):  # noqa: PTH112 (Path's raises on a name that is too long)
        files, serials, damage = _listed(path)
        yield from damage
    tasks = sorted((task for file in files for task in _tasks(file)), key=lambda t: bool(t.pages))
    # Starting a process takes about as long as a task does.
    with (
        workers_for(len(tasks) // 2, jobs=jobs) as workers,
        console.progress(len(tasks), "Verifying") as advance,
    ):
        for task, verdicts in zip(tasks, workers.map(_judged, tasks), strict=True):
            for verdict in verdicts:
                fault = (drawn if task.pages else recorded).enter(verdict)
                if fault := fault or (_mismatch(verdict, recorded) if task.pages else ""):
                    card = "a card" if verdict.serial is None else f"card {verdict.serial}"
                    yield f"{verdict.where}: {card}: {fault}"
            advance(1)
    for ledger, name, is_print in ((recorded, "the records", False), (drawn, "the PDF", True)):
        if serials and any(bool(task.pages) == is_print for task in tasks):
            yield from (f"card {n}: missing from {name}" for n in serials if n not in ledger.faces)
            yield from (
                f"card {n}: in {name}, not the run" for n in ledger.faces if n not in serials
            )


def _mismatch(printed: Verdict, recorded: _Ledger) -> str:
    face, spikes = recorded.faces.get(printed.serial or 0, (0, 0))
    if face and face != printed.face:
        return "its printed board or tablet differs from its record"
    if face and printed.spikes not in (0, spikes):
        return "its printed spikes differ from its record"
    return ""


def _listed(folder: Path) -> tuple[list[Path], range, list[str]]:
    """From the manifest: the files that hold cards, their serials, and any file that changed."""
    files, damage = [], []
    try:
        manifest = json.loads((folder / "manifest.json").read_bytes())
        start = manifest.get("start", 1)
        serials = range(start, start + min(manifest.get("count", 0), 10**8))
        for entry in manifest["files"]:
            file = folder / entry["path"]
            if not (file.is_file() and file.resolve().is_relative_to(folder.resolve())):
                damage.append(f"{quoted(entry['path'])} is missing")
                continue
            with file.open("rb") as data:
                checksum = hashlib.file_digest(data, "sha256").hexdigest()
            if checksum != entry.get("sha256", checksum):
                damage.append(f"{quoted(entry['path'])} was changed after it was written")
            if entry["role"] == "records" or (entry["role"], file.suffix) == ("print", ".pdf"):
                files.append(file)
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        cause = "the folder has no manifest.json that can be read"
        raise InputError(cause, _WHAT_TO_NAME, place=Place(str(folder))) from None
    return files, serials, damage


def _tasks(file: Path) -> list[_Task]:
    if not os.path.isfile(file):  # noqa: PTH113 (as above)
        raise InputError("there is no such file", _WHAT_TO_NAME, place=Place(str(file)))
    if file.suffix.lower() in (".jsonl", ".gz"):
        return [_Task(file, None)]
    if file.suffix.lower() != ".pdf":
        raise InputError(
            "this kind of file cannot be verified", _WHAT_TO_NAME, place=Place(str(file))
        )
    with opened(file) as document:
        pages = range(len(document))
    return [_Task(file, pages[n : n + _PAGES_AT_ONCE]) for n in pages[::_PAGES_AT_ONCE]]


def _judged(task: _Task) -> list[Verdict]:
    return judge_pages(task.path, task.pages) if task.pages else list(judge_records(task.path))
