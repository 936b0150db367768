"""Bytes that are known by their checksum, and that may be left in a file until they are wanted."""

from __future__ import annotations

import hashlib
from pathlib import Path
from typing import NamedTuple

from ludopress.base.problems import InputError, Place

_HEAD, _TAIL = 1024, 16
"""Taking a picture's metadata out changes no more than this much at each end of it."""


class _Span(NamedTuple):
    head: bytes
    path: Path
    start: int
    length: int
    tail: bytes


class Blob:
    __slots__ = ("_source", "digest", "size")

    def __init__(self, data: bytes) -> None:
        self.digest = hashlib.sha256(data).hexdigest()
        self.size = len(data)
        self._source: bytes | _Span = data

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Blob) and other.digest == self.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    @property
    def held(self) -> int:
        """The bytes that it takes in memory."""
        return self.size if isinstance(self._source, bytes) else _HEAD

    def leave_in(self, path: Path, contents: bytes) -> bool:
        """Let go of the bytes, if all but their ends stand in the file with these contents."""
        if not isinstance(data := self._source, bytes):
            return True
        body = memoryview(data)[_HEAD:-_TAIL]
        start = contents.rfind(body[:_HEAD].tobytes(), 0, len(contents) - len(body) + _HEAD)
        if len(body) < _HEAD or start < 0 or not contents.startswith(body, start):
            return False
        self._source = _Span(data[:_HEAD], path.absolute(), start, len(body), data[-_TAIL:])
        return True

    def read(self) -> bytes:
        """Raises InputError if they were left in a file that is no longer the same."""
        if isinstance(self._source, bytes):
            return self._source
        head, path, start, length, tail = self._source
        try:
            with path.open("rb") as file:
                file.seek(start)
                data = b"".join((head, file.read(length), tail))
        except OSError:
            data = b""
        if hashlib.sha256(data).hexdigest() != self.digest:
            cause = "the file was changed or moved while it was in use"
            raise InputError(cause, "try again", place=Place(str(path)))
        return data
