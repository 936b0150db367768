"""The files that an edition keeps. Past a few megabytes, they stay on the disk."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from ludopress.base.blobs import Blob
from ludopress.spec.files import MEGABYTE

HELD_BYTES = 24 * MEGABYTE


class Assets(Mapping[str, bytes]):
    """By the name that each is stored under. Looking one up may read a file; ``blobs`` does not."""

    def __init__(self, files: Mapping[str, bytes | Blob] | None = None) -> None:
        given = files.blobs if isinstance(files, Assets) else files or {}
        self.blobs: dict[str, Blob] = {
            key: file if isinstance(file, Blob) else Blob(file)
            for key, file in sorted(given.items())
        }
        self._held = 0

    def __getitem__(self, key: str) -> bytes:
        return self.blobs[key].read()

    def __contains__(self, key: object) -> bool:
        return key in self.blobs

    def __iter__(self) -> Iterator[str]:
        return iter(self.blobs)

    def __len__(self) -> int:
        return len(self.blobs)

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker may be on another machine."""
        return Assets, (dict(self),)

    def add(self, key: str, blob: Blob, let_go: Callable[[], object] | None = None) -> None:
        """``let_go`` leaves the blob in a file, and is called if enough are held already."""
        if key not in self.blobs:
            if let_go and self._held + blob.size > HELD_BYTES:
                let_go()
            self._held += blob.held
            self.blobs[key] = blob

    def named(self, keys: Mapping[str, Sequence[str]]) -> dict[str, list[Blob]]:
        """From the keys that each name stands for to the files themselves."""
        return {name: [self.blobs[key] for key in some] for name, some in keys.items()}


def asset_key(data: bytes | Blob, suffix: str) -> str:
    ending = re.sub("[^a-z0-9]", "", suffix.lower())[:8] or "bin"
    return f"assets/{(data if isinstance(data, Blob) else Blob(data)).digest[:20]}.{ending}"
