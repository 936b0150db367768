"""The folder that a command writes into.

Files are staged in a hidden folder, and moved in only when all are complete. The manifest records
each one's checksum, by which a later command tells our files, which it may replace, from a user's.
"""

from __future__ import annotations

import errno
import hashlib
import json
import os
import re
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import TracebackType
from typing import Any, BinaryIO

from ludopress.components.component import Parts
from ludopress.problems import InputError, Place, listed
from ludopress.spec.files import MEGABYTE, shown
from ludopress.spec.jsonfile import read_json

MANIFEST = "manifest.json"
SEED = "seed"
"""The role of a file that cannot be made again. A folder that holds one is never written over."""
_JOURNAL = ".ludopress-journal.json"
_STAGING = ".ludopress-staging-"
_ELSEWHERE = "choose another folder with --out"


class Output:
    """Use as a context manager. If the block raises, the folder stays as it was."""

    def __init__(self, folder: Path, *, game: str, edition: str) -> None:
        self.folder = folder
        self.files: dict[str, dict[str, str]] = {}
        """The manifest's entry for each file, by its path."""
        self.details: dict[str, Any] = {}
        """Further fields for the manifest."""
        self._header = {"format": 1, "game": game, "edition": edition}
        self._parts: dict[tuple[str, str, tuple[float, float]], int] = {}
        self._in_place: set[str] = set()

    def __enter__(self) -> Output:
        with self._explained():
            self._earlier = self._earlier_files()
            if any(entry["role"] == SEED for entry in self._earlier):
                raise self._refusal("the folder holds a run, whose seed must not be lost")
            self.folder.mkdir(parents=True, exist_ok=True)
            self._staging = Path(tempfile.mkdtemp(prefix=_STAGING, dir=self.folder))
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        try:
            if error is None:
                with self._explained():
                    self._commit()
        finally:
            shutil.rmtree(self._staging, ignore_errors=True)

    def write(self, path: str, data: bytes, *, role: str) -> None:
        with self.open(path, role=role) as file:
            file.write(data)

    @contextmanager
    def open(self, path: str, *, role: str) -> Iterator[BinaryIO]:
        """A file to write bit by bit. ``path`` is relative, with forward slashes."""
        staged = self._staging / path
        with self._explained():
            staged.parent.mkdir(parents=True, exist_ok=True)
            with staged.open("wb") as file:
                yield file
            self.files[path] = {"path": path, "role": role, "sha256": _checksum(staged)}

    def write_seed(self, path: str, data: bytes) -> None:
        """Put a secret in place at once, so that a crash cannot lose it, and over nothing."""
        target = self.folder / path
        self.write(path, data, role=SEED)
        with self._explained():
            target.parent.mkdir(parents=True, exist_ok=True)
            try:
                descriptor = os.open(target, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
            except FileExistsError:
                raise self._refusal(f"{path} is already there, and must not be lost") from None
            os.close(descriptor)  # the name is ours now; the contents arrive whole
            staged = self._staging / path
            staged.chmod(0o600)
            with staged.open("rb+") as file:
                os.fsync(file.fileno())
            staged.replace(target)
        self._in_place.add(path)

    def count(self, inventory: Iterable[Parts]) -> None:
        """Add to the manifest's list of components."""
        for name, kind, size, copies in inventory:
            self._parts[name, kind, size] = self._parts.get((name, kind, size), 0) + copies

    def _commit(self) -> None:
        moving = [path for path in self.files if path not in self._in_place]
        known = {
            (entry["path"], entry["sha256"]) for entry in [*self._earlier, *self.files.values()]
        }
        if theirs := [path for path in moving if not self._replaceable(path, known)]:
            names = listed(theirs[:3] + ["others"] * (len(theirs) > 3))
            raise self._refusal(
                f"{names} would be overwritten, but did not come from ludopress or changed since",
                f"move what you want to keep, or {_ELSEWHERE}",
            )

        # If the move is cut short, the journal still says which files are ours.
        self._save(_JOURNAL, {"earlier": [*self._earlier, *self._tagged(self.files.values())]})
        for path in moving:
            (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
            (self._staging / path).replace(self.folder / path)
        left = [entry for entry in self._earlier if entry["path"] not in self.files]
        kept = [entry for entry in left if entry["game"] != self._header["game"]]
        for entry in left:
            if entry not in kept and self._replaceable(entry["path"], known):
                self._remove(entry["path"])

        components = [
            {"name": name, "kind": kind, "count": count, "size_mm": size}
            for (name, kind, size), count in self._parts.items()
        ]
        manifest = self._header | self.details
        manifest |= {"files": list(self.files.values()), "components": components}
        self._save(MANIFEST, manifest | ({"earlier": kept} if kept else {}))
        (self.folder / _JOURNAL).unlink()

    def _tagged(self, entries: Iterable[dict[str, str]]) -> list[dict[str, Any]]:
        return [{**entry, "game": self._header["game"]} for entry in entries]

    def _earlier_files(self) -> list[dict[str, Any]]:
        """What earlier commands wrote here: each entry with the game that it was for."""
        entries: list[dict[str, Any]] = []
        for name in (MANIFEST, _JOURNAL):
            if not os.path.lexists(self.folder / name):
                continue
            try:
                record = read_json(self.folder / name, limit=64 * MEGABYTE)
                if name == MANIFEST:
                    game = record["game"]
                    entries += [entry | {"game": game} for entry in record["files"]]
                entries += record.get("earlier", [])
                if not all(isinstance(e[key], str) for e in entries for key in _ENTRY):
                    raise TypeError
            except (InputError, LookupError, TypeError, AttributeError):
                raise self._refusal(f"{name} is there, and did not come from ludopress") from None
        return entries

    def _replaceable(self, path: str, known: set[tuple[str, str]]) -> bool:
        target = self.folder / path
        if not os.path.lexists(target):
            return True
        inside = target.resolve().is_relative_to(self.folder.resolve())
        return inside and target.is_file() and (path, _checksum(target)) in known

    def _remove(self, path: str) -> None:
        """An outdated file would be printed by mistake."""
        target = self.folder / path
        if target.is_file():
            target.unlink()
            if target.parent != self.folder:
                with suppress(OSError):
                    target.parent.rmdir()

    def _save(self, name: str, record: dict[str, Any]) -> None:
        staged = self._staging / name
        staged.write_bytes(json.dumps(record, indent=1).encode() + b"\n")
        staged.replace(self.folder / name)

    def _refusal(self, cause: str, hint: str = _ELSEWHERE) -> InputError:
        return InputError(cause, hint, place=Place(shown(self.folder)))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            hint = "free some space" if error.errno == errno.ENOSPC else _ELSEWHERE
            cause = f"the folder cannot be written: {(error.strerror or str(error)).lower()}"
            raise self._refusal(cause, hint) from None


_ENTRY = ("path", "role", "sha256", "game")


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def file_name(name: str) -> str:
    """A user's name for something, made safe as a file's name on every system."""
    safe = re.sub(r"[^\w.+ -]+", "-", name).strip(" .-")[:60] or "game"
    return f"{safe}-game" if re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d", safe) else safe
