"""Learns which files a build reads and which folders it looks in, and tells when one changes.

Python reports each as an audit event, so nothing is missed, not even what a game's own code opens.
They are polled by name: that works on every system, and for editors that save by renaming.
"""

import os
import sys
import sysconfig
import time
from collections.abc import Collection, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from ludopress.base.resources import TEMPLATES, cache_folder

_QUIET_SECONDS, _MOST_WAITS = 0.015, 60

_seen: ContextVar[dict[str, Hashable] | None] = ContextVar("seen", default=None)


class Watch:
    def __init__(self, source: str) -> None:
        """The source is watched even when nothing of it can be read."""
        self._source = str(Path(source).absolute())
        self._states: dict[str, Hashable] = {}

    @contextmanager
    def recording(self) -> Iterator[None]:
        """From now on, watch what the block reads."""
        before = {path: _state(path) for path in self._states}
        seen = {self._source: _state(self._source)}
        token = _seen.set(seen)
        try:
            yield
        finally:
            _seen.reset(token)
            # A file that an editor had moved aside was not read, and may be back already.
            states = {path: state for path, state in before.items() if state != _state(path)}
            ours = _own_folders()
            for path, state in seen.items():
                if not (path + os.sep).startswith(ours) and "__pycache__" not in path:
                    states.setdefault(path, state)
            self._states = states

    @property
    def paths(self) -> Collection[str]:
        return self._states.keys()

    def changed(self) -> bool:
        return any(_state(path) != state for path, state in self._states.items())

    def settle(self) -> None:
        """Wait for a save that is under way, so that half a file is not read."""
        before = None
        for _ in range(_MOST_WAITS):
            now = list(map(_state, self._states))
            if now == before:
                return
            before = now
            time.sleep(_QUIET_SECONDS)


def _own_folders() -> tuple[str, ...]:
    """Python's and ludopress's, from which a build may import or load what no user edits."""
    libraries = map(sysconfig.get_path, ("stdlib", "purelib", "platlib"))
    folders = (*libraries, Path(__file__).parents[1], TEMPLATES, cache_folder())
    return tuple(f"{folder}{os.sep}" for folder in folders)


def _state(path: str) -> Hashable:
    """What differs once a file is saved, or once a folder gains or loses a file."""
    try:
        if Path(path).is_dir():
            # Editors keep hidden files and backups beside their work.
            names = (entry.name for entry in Path(path).iterdir())
            return frozenset(n for n in names if n[0] not in ".~#" and not n.endswith("~"))
        status = Path(path).stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def _audit(event: str, arguments: tuple[Any, ...]) -> None:
    if event not in ("open", "os.listdir", "os.scandir") or (seen := _seen.get()) is None:
        return
    if isinstance(arguments[0], str | os.PathLike):
        path = str(Path(os.fsdecode(arguments[0])).absolute())
        if path not in seen:
            seen[path] = None  # first, as listing a folder comes back here
            # Taken before the read, so that a save during the build counts as a change.
            seen[path] = _state(path)


sys.addaudithook(_audit)
