"""Lets bytes in memory stand in for files, so that unsaved edits are read as if they were saved.

`spec/files.py` and `spec/folder.py` ask here first. Code that reads a game's files past them would
miss the edits.
"""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path


class Unsaved:
    def __init__(self, files: Mapping[Path, bytes]) -> None:
        """``files`` are by their real paths."""
        self.files = files
        self.read: set[Path] = set()
        """Every file that was asked for, whether or not there is one."""
        self.folders: dict[Path, set[str]] = {}
        for path in files:
            for step in (path, *path.parents[:-1]):
                self.folders.setdefault(step.parent, set()).add(step.name)


_current: ContextVar[Unsaved | None] = ContextVar("unsaved", default=None)


@contextmanager
def standing_in(files: Mapping[Path, bytes]) -> Iterator[Unsaved]:
    """For this thread alone."""
    token = _current.set(unsaved := Unsaved(files))
    try:
        yield unsaved
    finally:
        _current.reset(token)


def unsaved_bytes(path: Path) -> bytes | None:
    if not (unsaved := _current.get()):
        return None
    unsaved.read.add(real := Path(os.path.realpath(path)))
    return unsaved.files.get(real)


def unsaved_names(folder: Path) -> set[str]:
    """Those of the unsaved files in a folder, and of the folders that lead to others."""
    if not ((unsaved := _current.get()) and unsaved.files):
        return set()
    return unsaved.folders.get(Path(os.path.realpath(folder)), set())
