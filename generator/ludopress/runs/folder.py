"""The folder of a run, which may be filled over several sittings.

The seed is written first and the manifest last. In between, a journal gains a line for each part
whose files are all in place. A part counts as made only while its files match their checksums, so
neither a crash nor a full disk nor a power cut can pass off half a part as a whole one.
"""

from __future__ import annotations

import hashlib
import json
import os
import shutil
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager, ExitStack, suppress
from itertools import count
from pathlib import Path
from typing import Any

from ludopress.base.problems import InputError, Place, Problems, quoted
from ludopress.printing.components.component import Parts
from ludopress.printing.documents.locking import ELSEWHERE, locked, writing_to
from ludopress.printing.documents.output import (
    MANIFEST,
    RUN_FILE,
    checksum,
    listed_parts,
    read_manifest,
)
from ludopress.runs.run import Run
from ludopress.spec.files import MEGABYTE, read_bytes, shown
from ludopress.spec.shell import command_line

_PRIVATE = "private"
_JOURNAL = "private/.journal"
_SECRET_DRAFT, _OPEN_DRAFT = "private/.draft", ".ludopress-draft"
"""On Windows a file keeps the rights of the folder in which it was made."""
_ASIDE = "private/set-aside"
_MAX_BYTES = 256 * MEGABYTE
_Entry = dict[str, Any]


class RunFolder:
    """Use as a context manager, which keeps other commands out. Call ``begin``, then ``store``
    each part that it does not ``hold``, then ``finish``."""

    def __init__(self, folder: Path, problems: Problems) -> None:
        self.folder = folder
        self.run_file = folder / RUN_FILE
        self._problems = problems
        self._files: dict[str, _Entry] = {}
        """The manifest's entries so far, by path."""
        self._earlier: dict[tuple[int, ...], dict[str, _Entry]] = {}
        """The same from earlier sittings, by the serials that they are for."""

    @property
    def unfinished(self) -> bool:
        """Whether a command began here and did not end, perhaps before it had saved its run."""
        begun = _JOURNAL if os.path.lexists(self.run_file) else _PRIVATE
        return os.path.lexists(self.folder / begun)

    def __enter__(self) -> RunFolder:
        with ExitStack() as held, writing_to(self.folder):
            held.enter_context(locked(self.folder))
            if not os.path.lexists(self.run_file):
                self._refuse_others_files()
            self._close_private()
            self._lock = held.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock, suppress(OSError):
            for draft in (_SECRET_DRAFT, _OPEN_DRAFT):
                (self.folder / draft).unlink(missing_ok=True)

    def begin(self, run: Run[Any, Any]) -> None:
        """``run`` must be the one that is saved here, if any, or that one topped up."""
        self._header = {"format": 1, "game": run.edition.game, "edition": run.edition.hash}
        recorded, saved = self._recorded(), self._checksum(RUN_FILE)
        seeds = [entry for entry in recorded if entry["path"] == RUN_FILE]
        if saved and seeds and all(entry["sha256"] != saved for entry in seeds):
            cause = f"{RUN_FILE} is not the one that this folder's files were made from"
            raise self._refusal(cause, f"restore it from a copy, or {ELSEWHERE}")
        entries = list({e["path"]: e for e in recorded if e["path"] != RUN_FILE}.values())
        for entry in entries:
            self._earlier.setdefault(tuple(entry.get("serials", ())), {})[entry["path"]] = entry
        seed = self._files[RUN_FILE] = _entry(RUN_FILE, "seed", data := run.to_json())
        # A top-up may be cut short on either side of saving its run, so both runs are noted.
        entries += [seed, seed | {"sha256": saved or seed["sha256"]}]
        with self._explained():
            # Without a manifest, nobody takes the run for finished while it grows or is mended.
            self._replace(_JOURNAL, _line(entries), durable=True)
            (self.folder / MANIFEST).unlink(missing_ok=True)
            if saved != seed["sha256"]:
                self._replace(RUN_FILE, data, durable=True)

    def holds(self, serials: range) -> bool:
        """Whether the part for these serials is here already, whole."""
        entries = self._earlier.get((serials[0], serials[-1]), {})
        if not entries or any(self._checksum(path) != e["sha256"] for path, e in entries.items()):
            return False
        self._files |= entries
        return True

    def store(self, files: Iterable[tuple[str, str, bytes]], serials: range | None = None) -> None:
        """Each file is a path, a role and its contents. Without serials they are for the whole."""
        span = [serials[0], serials[-1]] if serials else []
        earlier = self._earlier.get(tuple(span), {})
        entries: list[_Entry] = []
        with self._explained():
            for path, role, data in files:
                self._make_room(path, data, earlier.get(path, {}).get("sha256"))
                self._replace(path, data)
                entries.append(_entry(path, role, data) | ({"serials": span} if span else {}))
            with (self.folder / _JOURNAL).open("ab") as journal:
                journal.write(_line(entries))
        self._files |= {entry["path"]: entry for entry in entries}

    def paths(self, role: str = "", *, start: int = 0) -> list[Path]:
        """The files so far, or those with this role, in the order of their serials; but not those
        of parts before the serial ``start``."""
        later = (entry for entry in self._sorted() if entry.get("serials", [start])[0] >= start)
        return [self.folder / entry["path"] for entry in later if role in ("", entry["role"])]

    def finish(self, parts: Iterable[Parts], details: Mapping[str, Any]) -> None:
        manifest = self._header | dict(details)
        manifest |= {"files": self._sorted(), "components": listed_parts(parts)}
        with self._explained():
            self._replace(MANIFEST, json.dumps(manifest, indent=1).encode() + b"\n", durable=True)
            (self.folder / _JOURNAL).unlink()

    def _sorted(self) -> list[_Entry]:
        return sorted(self._files.values(), key=lambda entry: entry.get("serials", [0]))

    def _close_private(self) -> None:
        """It is closed to other accounts as it is made; and so is one that was left open."""
        private = self.folder / _PRIVATE
        private.mkdir(mode=0o700, exist_ok=True)
        with suppress(OSError):
            private.chmod(0o700)
        if os.name == "posix" and private.stat().st_mode & 0o077:
            self._problems.warn(
                "this disk cannot close the folder, so other accounts can read the answers",
                "move the run to a disk that keeps permissions",
                place=Place(shown(private)),
            )

    def _refuse_others_files(self) -> None:
        for name in (MANIFEST, "edition.json", "print", _PRIVATE):
            top = self.folder / name
            found = top.iterdir() if top.is_dir() else [top] * os.path.lexists(top)
            if any(not path.name.startswith(".") for path in found):
                raise self._refusal(f"{name} is there already, with no {RUN_FILE}")

    def _recorded(self) -> list[_Entry]:
        """A record that cannot be read counts for nothing, so its parts are made again."""
        entries: list[_Entry] = []
        with suppress(InputError, ValueError, LookupError, TypeError, RecursionError):
            entries += _checked(read_manifest(self.folder)["files"])
        with suppress(InputError):
            for line in read_bytes(self.folder / _JOURNAL, limit=_MAX_BYTES).splitlines():
                check, _, text = line.partition(b" ")
                with suppress(ValueError, LookupError, TypeError, RecursionError):
                    entries += _checked(json.loads(text)) if check == _check(text) else []
        return entries

    def _checksum(self, path: str) -> str | None:
        with suppress(OSError, ValueError):
            if (self.folder / path).is_file():
                return checksum(self.folder / path)
        return None

    def _make_room(self, path: str, data: bytes, recorded: str | None) -> None:
        """What is in the way is kept, unless it is ours or only a beginning of what replaces it."""
        target = self.folder / path
        if not os.path.lexists(target) or (recorded and self._checksum(path) == recorded):
            return
        small = target.is_file() and target.stat().st_size <= len(data)
        if small and data.startswith(target.read_bytes()):
            return
        names = (f"{_ASIDE}/{number}-{target.name}" for number in count(1))
        aside = next(name for name in names if not os.path.lexists(self.folder / name))
        (self.folder / _ASIDE).mkdir(exist_ok=True)
        shutil.move(target, self.folder / aside)
        self._problems.warn(
            f"{quoted(path)} had been changed, so it was made again",
            f"the changed file is kept as {aside}",
            place=Place(shown(self.folder)),
        )

    def _replace(self, path: str, data: bytes, *, durable: bool = False) -> None:
        secret, target = path.startswith(f"{_PRIVATE}/"), self.folder / path
        draft = self.folder / (_SECRET_DRAFT if secret else _OPEN_DRAFT)
        target.parent.mkdir(parents=True, exist_ok=True)
        draft.unlink(missing_ok=True)
        mode = 0o600 if secret else 0o666
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(target)

    def _explained(self) -> AbstractContextManager[None]:
        return writing_to(self.folder, then=", and give the same command again to carry on")

    def _refusal(self, cause: str, hint: str = ELSEWHERE) -> InputError:
        return InputError(cause, hint, place=Place(shown(self.folder)))


def _entry(path: str, role: str, data: bytes) -> _Entry:
    return {"path": path, "role": role, "sha256": hashlib.sha256(data).hexdigest()}


def _line(entries: list[_Entry]) -> bytes:
    """A damaged line might still be JSON, and list only some of a part's files."""
    text = json.dumps(entries).encode()
    return b"%s %s\n" % (_check(text), text)


def _check(text: bytes) -> bytes:
    return hashlib.sha256(text).hexdigest()[:16].encode()


def _checked(entries: list[_Entry]) -> list[_Entry]:
    for entry in entries:
        texts = all(isinstance(entry[key], str) for key in ("path", "role", "sha256"))
        if not (texts and all(isinstance(serial, int) for serial in entry.get("serials", ()))):
            raise TypeError
    return entries


def carry_on(command: str, folder: Path) -> str:
    """The command line that finishes or mends the run there."""
    return command_line(["ludopress", command, str(folder)])
