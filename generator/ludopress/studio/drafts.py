"""The unsaved edits to one project's files, their history, and Save.

A draft is a file's whole new content. It remembers what was on disk when it began, and is never
saved over anything else.
"""

import os
import re
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from ludopress.base.problems import InputError, Place, listed, quoted
from ludopress.printing.documents.saving import save
from ludopress.spec.files import read_bytes
from ludopress.spec.folder import MAX_ASSET_BYTES
from ludopress.spec.resaving import SavedText
from ludopress.spec.unsaved import standing_in

_MOST_STEPS = 500
_MERGE_SECONDS = 2.0
# What any system would take for a folder, a device or a hidden file.
_BAD_NAME = re.compile(
    r'[\x00-\x1f/\\:*?"<>|]|^\.|^$|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.I
)


class _Draft(NamedTuple):
    data: bytes
    base: bytes | None
    """What was on disk. None if nothing was."""


class _Step(NamedTuple):
    label: str
    before: dict[Path, bytes | None]
    after: dict[Path, bytes | None]
    merge: str = ""
    clashing: tuple[tuple[Path, _Draft], ...] = ()
    """Drafts that it discarded for a newer file. Brought back, they are in conflict again."""


def check_name(name: str) -> None:
    """For a new file or folder: one name, which every system allows."""
    if _BAD_NAME.search(name) or len(name.encode(errors="replace")) > 200:
        raise InputError(f"{quoted(name)} cannot be the name of a file here", "rename it")


class Edit:
    """One step of the history, while it is made. Names are from the project's folder."""

    def __init__(self, drafts: "Drafts") -> None:
        self._drafts = drafts
        self.before: dict[Path, bytes | None] = {}
        """Each file as it was first read, so that a save meanwhile is a conflict."""
        self.written: dict[Path, bytes] = {}

    def read(self, name: str) -> bytes | None:
        """None if there is no such file."""
        path = self._drafts.path(name)
        if path not in self.before:
            self.before[path] = self._drafts.content(path)
        return self.written.get(path, self.before[path])

    def write(self, name: str, data: bytes) -> None:
        self.read(name)
        self.written[self._drafts.path(name)] = data

    def text(self, name: str) -> str:
        """With ``\\n`` line ends. Empty if there is no such file."""
        return SavedText(self.read(name) or b"", name).text

    def write_text(self, name: str, text: str) -> None:
        """In the file's own encoding and line ends."""
        self.write(name, SavedText(self.read(name) or b"", name).bytes_for(text))

    @contextmanager
    def applied(self) -> Iterator[None]:
        """Within the block, the game is read as this edit would leave it."""
        with standing_in(self._drafts.files | self.written):
            yield


class Drafts:
    def __init__(self, root: Path) -> None:
        self.root = Path(os.path.realpath(root))
        self.revision = 0
        """It rises with every edit, undo, redo and Save."""
        self.edited_at = 0.0
        self._drafts: dict[Path, _Draft] = {}
        """It is replaced and never changed, so that only those who edit wait for the lock."""
        self._done: list[_Step] = []
        self._undone: list[_Step] = []
        self._lock = threading.RLock()

    @property
    def files(self) -> dict[Path, bytes]:
        """For `standing_in`."""
        return {path: draft.data for path, draft in self._drafts.items()}

    def path(self, name: str) -> Path:
        """The real path of a file that the studio may write. It refuses any other."""
        real = Path(os.path.realpath(self.root / name.replace("\0", "?")))
        if self.root not in real.parents:
            hint = "the studio writes only there, so move the file inside"
            raise InputError(f"{quoted(name, 200)} lies outside the project's folder", hint)
        for step in (inner := real.relative_to(self.root), *inner.parents[:-1]):
            if step.name.startswith(".") or not os.path.lexists(self.root / step):
                check_name(step.name)
        return real

    def name(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def content(self, path: Path) -> bytes | None:
        draft = self._drafts.get(path)
        return draft.data if draft else _on_disk(path)

    @contextmanager
    def editing(self, label: str, *, merge: str = "") -> Iterator[Edit]:
        """All that the block writes is one step to undo; if it raises, nothing is changed.

        Quick steps in a row with the same ``merge``, such as nudges, are undone together.
        """
        with self._lock:
            yield (edit := Edit(self))
            after: dict[Path, bytes | None] = {
                path: data for path, data in edit.written.items() if data != edit.before[path]
            }
            if not after:
                return
            step = _Step(label, {path: edit.before[path] for path in after}, after, merge)
            is_quick = time.monotonic() - self.edited_at < _MERGE_SECONDS and not self._undone
            self._move(step.before, step.after)
            if merge and is_quick and self._done and self._done[-1].merge == merge:
                last = self._done.pop()
                step = step._replace(before=step.before | last.before, after=last.after | after)
            self._done, self._undone = [*self._done[-_MOST_STEPS:], step], []

    def undo(self) -> None:
        with self._lock:
            if self._done:
                self._retrace(self._done[-1].after, self._done[-1].before)
                self._drafts = self._drafts | dict(self._done[-1].clashing)
                self._undone.append(self._done.pop())
                self._touch()

    def redo(self) -> None:
        with self._lock:
            if self._undone:
                self._retrace(self._undone[-1].before, self._undone[-1].after)
                self._done.append(self._undone.pop())

    def discard(self, name: str | None = None, *, keep_copy: bool = False) -> None:
        """Go back to one file as it is on disk, or to all. This can be undone too."""
        with self._lock:
            paths = [path for path in self._drafts if name in (None, self.name(path))]
            before: dict[Path, bytes | None] = {path: self._drafts[path].data for path in paths}
            for path in paths * keep_copy:
                self._save_copy(path)
            if paths:
                clashing = [(p, draft) for p in paths if _clashes(p, draft := self._drafts[p])]
                after = {path: _on_disk(path) for path in paths}
                step = _Step("Discard", before, after, clashing=tuple(clashing))
                self._done, self._undone = [*self._done, step], []
                self._forget(*paths)
                self._touch()

    def conflicts(self) -> list[str]:
        """The files that have changed on disk since their drafts began."""
        return [self.name(path) for path, draft in self._drafts.items() if _clashes(path, draft)]

    def save(self) -> None:
        """With a conflict it writes nothing. Each file is replaced whole, or not at all."""
        with self._lock:
            for path in self._drafts:
                self._check_writable(path)
            self._refuse(self.conflicts())
            try:
                # New files go first, so that the others never name one that is not there.
                for path, draft in sorted(self._drafts.items(), key=lambda e: bool(e[1].base)):
                    replace = os.path.lexists(path)
                    if _clashes(path, draft) or not save(path, draft.data, replace=replace):
                        self._refuse([self.name(path)])
                    self._forget(path)
            finally:
                self._touch()
                self.edited_at = 0.0  # the next edit is a step of its own

    def state(self) -> dict[str, Any]:
        return {
            "revision": self.revision,
            "unsaved": [self.name(path) for path in self._drafts],
            "undo": next((step.label for step in self._done[-1:]), None),
            "redo": next((step.label for step in self._undone[-1:]), None),
        }

    def _retrace(self, now: dict[Path, bytes | None], then: dict[Path, bytes | None]) -> None:
        found = {path: self.content(path) for path in now}
        if stale := [path for path in now if found[path] not in (now[path], then[path])]:
            for steps in (self._done, self._undone):
                steps[:] = [step for step in steps if step.after.keys().isdisjoint(stale)]
            self._touch()
            cause = f"{self.name(stale[0])} has changed on disk since that edit"
            raise InputError(cause, "its earlier edits can no longer be undone or redone")
        self._move(found, then)

    def _move(self, now: dict[Path, bytes | None], then: dict[Path, bytes | None]) -> None:
        """A file that has been saved is never deleted."""
        drafts = dict(self._drafts)
        for path, data in then.items():
            draft = drafts.pop(path, None)
            base = draft.base if draft else now[path]
            if data is not None and data != base and not (draft and data == _on_disk(path)):
                drafts[path] = _Draft(data, base)
        self._drafts = drafts
        self._touch()

    def _forget(self, *paths: Path) -> None:
        gone = set(paths)
        self._drafts = {path: draft for path, draft in self._drafts.items() if path not in gone}

    def _touch(self) -> None:
        self.revision, self.edited_at = self.revision + 1, time.monotonic()

    def _check_writable(self, path: Path) -> None:
        name = self.name(path)
        self.path(name)  # a folder on the way may have become a link
        if os.path.lexists(path) and not os.access(path, os.W_OK):
            hint = "allow writing to it, and save again"
            raise InputError("the file is read-only", hint, place=Place(name))

    def _refuse(self, conflicts: list[str]) -> None:
        if conflicts:
            cause = f"{listed(conflicts[:5])} changed on disk while you were editing"
            raise InputError(cause, "choose which to keep, and save again")

    def _save_copy(self, path: Path) -> None:
        name, number = PurePosixPath(self.name(path)), 1
        while not save(
            self.path(str(name.with_stem(f"{name.stem}-mine" + f"-{number}" * (number > 1)))),
            self._drafts[path].data,
        ):
            number += 1


def _on_disk(path: Path) -> bytes | None:
    if not os.path.lexists(path):
        return None
    with standing_in({}):
        return read_bytes(path, limit=MAX_ASSET_BYTES)


def _clashes(path: Path, draft: _Draft) -> bool:
    try:
        return _on_disk(path) not in (draft.base, draft.data)
    except InputError:
        return True
