"""The folder that a command writes into.

Under a lock, files are staged in a hidden folder, and moved in only when all are complete. The
manifest records each one's checksum, by which a later command tells our files, which it may
replace, from a user's.
"""

from __future__ import annotations

import hashlib
import json
import os
import re
import shutil
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from types import TracebackType
from typing import Any, BinaryIO

from ludopress.base.blobs import Blob
from ludopress.base.problems import InputError, Place, listed
from ludopress.printing.components.component import Parts
from ludopress.printing.documents.locking import ELSEWHERE, locked, writing_to
from ludopress.spec.files import MEGABYTE, read_json, shown
from ludopress.spec.locales import storable

MANIFEST = "manifest.json"
RUN_FILE = "private/run.json"
"""It cannot be made again, so a folder that holds one is for its run alone."""
_JOURNAL = ".ludopress-journal.json"
_STAGING = ".ludopress-staging"
_MAX_BYTES = 256 * MEGABYTE

Streamed = tuple[str, str, bytes | Callable[[BinaryIO], None]]
"""A file's path and role, and its bytes or what writes them."""


class Output:
    """Use as a context manager. If the block raises, the folder stays as it was."""

    def __init__(self, folder: Path, *, game: str, edition: str) -> None:
        self.folder = folder
        self.files: dict[str, dict[str, str]] = {}
        """The manifest's entry for each file, by its path."""
        self.details: dict[str, Any] = {}
        """Further fields for the manifest."""
        self._header = {"format": 1, "game": game, "edition": edition}
        self._parts: list[Parts] = []
        self._in_place: set[str] = set()

    def __enter__(self) -> Output:
        with ExitStack() as held, writing_to(self.folder):
            held.enter_context(locked(self.folder))
            if os.path.lexists(self.folder / RUN_FILE):
                raise self._refusal("the folder holds a run, whose seed must not be lost")
            self._earlier = self._earlier_files()
            _sweep(self.folder)
            # Not a temporary folder: on Windows, what is moved out of one stays its owner's alone.
            self._staging = self.folder / _STAGING
            self._staging.mkdir(exist_ok=True)
            held.callback(shutil.rmtree, self._staging, ignore_errors=True)
            self._held = held.pop_all()
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        with self._held, writing_to(self.folder):
            if error is None:
                self._commit()

    def write(self, path: str, data: bytes, *, role: str) -> None:
        with self.open(path, role=role) as file:
            file.write(data)

    def write_all(self, files: Iterable[Streamed]) -> None:
        for path, role, data in files:
            with self.open(path, role=role) as file:
                data(file) if callable(data) else file.write(data)

    def keep(self, path: str, blob: Blob, *, role: str, kit: Path | None = None) -> None:
        """A file that is there already is left alone. One that the folder of the whole ``kit``
        has is shared with it, on a disk that can do that."""
        entry = {"path": path, "role": role, "sha256": blob.digest}
        if _holds(self.folder / path, blob) and self._is_inside(path):
            self.files[path] = entry
            self._in_place.add(path)
            return
        if kit and _holds(kit / path, blob):
            with suppress(OSError):
                (self._staging / path).parent.mkdir(parents=True, exist_ok=True)
                os.link(kit / path, self._staging / path)
                self.files[path] = entry
                return
        self.write(path, blob.read(), role=role)

    @contextmanager
    def open(self, path: str, *, role: str) -> Iterator[BinaryIO]:
        """A file to write bit by bit. ``path`` is relative, with forward slashes."""
        staged = self._staging / path
        with writing_to(self.folder):
            staged.parent.mkdir(parents=True, exist_ok=True)
            with staged.open("wb") as file:
                yield file
            self.files[path] = {"path": path, "role": role, "sha256": checksum(staged)}

    def count(self, inventory: Iterable[Parts]) -> None:
        """Add to the manifest's list of components."""
        self._parts += inventory

    def _commit(self) -> None:
        known = {
            (entry["path"], entry["sha256"]) for entry in [*self._earlier, *self.files.values()]
        }
        staged = [path for path in self.files if path not in self._in_place]
        if theirs := [path for path in staged if not self._replaceable(path, known)]:
            names = listed(theirs[:3] + ["others"] * (len(theirs) > 3))
            raise self._refusal(
                f"{names} would be overwritten, but did not come from ludopress or changed since",
                f"move what you want to keep, or {ELSEWHERE}",
            )

        left = [entry for entry in self._earlier if entry["path"] not in self.files]
        kept = [entry for entry in left if entry["game"] != self._header["game"]]
        outdated = [
            e["path"] for e in left if e not in kept and self._replaceable(e["path"], known)
        ]
        for target in (self.folder / path for path in [*staged, *outdated, MANIFEST]):
            if target.is_file():
                target.replace(target)  # fails for a file that is held open, before any has moved

        # If the move is cut short, the journal still says which files are ours.
        self._save(_JOURNAL, {"earlier": [*self._earlier, *self._tagged(self.files.values())]})
        for path in staged:
            (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
            (self._staging / path).replace(self.folder / path)
        for path in outdated:
            self._remove(path)

        manifest = self._header | self.details
        manifest |= {"files": list(self.files.values()), "components": listed_parts(self._parts)}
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
                record = read_json(self.folder / name, limit=_MAX_BYTES)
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
        return self._is_inside(path) and target.is_file() and (path, checksum(target)) in known

    def _is_inside(self, path: str) -> bool:
        return (self.folder / path).resolve().is_relative_to(self.folder.resolve())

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

    def _refusal(self, cause: str, hint: str = ELSEWHERE) -> InputError:
        return InputError(cause, hint, place=Place(shown(self.folder)))


def _holds(path: Path, blob: Blob) -> bool:
    with suppress(OSError):
        return path.is_file() and not path.is_symlink() and checksum(path) == blob.digest
    return False


def _sweep(folder: Path) -> None:
    """Remove what killed commands had staged, here and in the folders of exports and reprints."""
    for staging in folder.glob(f"{_STAGING}*"):
        shutil.rmtree(staging, ignore_errors=True)
    for staging in folder.glob(f"*/{_STAGING}*"):
        with suppress(InputError), locked(staging.parent):
            shutil.rmtree(staging, ignore_errors=True)


def read_manifest(folder: Path) -> Any:
    return read_json(folder / MANIFEST, limit=_MAX_BYTES)


def game_folder(out: str | None, game: str) -> Path:
    """What `--out` names, or else the game's usual folder."""
    return Path(out) if out else Path("output", file_name(game))


def selection_folder(usual: Path, where: Mapping[str, str], *, named: bool) -> Path:
    """Where the parts that ``--where`` picks are written, so that they never replace a whole kit.

    That is a folder of their own, unless the user ``named`` one that holds no kit.
    """
    if not where:
        return usual
    whole = os.path.lexists(usual / MANIFEST)
    with suppress(InputError, TypeError):
        whole = "where" not in read_manifest(usual)
    if named and not whole:
        return usual
    words = " ".join(f"{column} {value}" for column, value in where.items())
    return usual / file_name(re.sub(r"\W+", "-", f"where {words}".casefold()))


def listed_parts(inventory: Iterable[Parts]) -> list[dict[str, Any]]:
    """The manifest's list of components."""
    counts: Counter[tuple[str, str, tuple[float, float]]] = Counter()
    for name, kind, size, copies in inventory:
        counts[name, kind, size] += copies
    return [
        {"name": name, "kind": kind, "count": count, "size_mm": size}
        for (name, kind, size), count in counts.items()
    ]


_ENTRY = ("path", "role", "sha256", "game")


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def file_name(name: str) -> str:
    """A user's name for something, made safe as a file's name on every system."""
    safe = re.sub(r"[^\w.+ -]+", "-", storable(name)).strip(" .-")[:60].rstrip(" .") or "game"
    # Windows takes a device's name for the device, whatever suffixes follow it.
    return re.sub(r"(?i)^(con|prn|aux|nul|(com|lpt)[\d¹²³])(?= *(\.|$))", r"\1-game", safe)
