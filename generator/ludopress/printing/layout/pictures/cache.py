"""Keeps on the disk what was made of large pictures, so that a rebuild need not make it again."""

import hashlib
import marshal
import os
import secrets
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import PIL

from ludopress.base.blobs import Blob
from ludopress.base.resources import cache_folder
from ludopress.printing.layout.scene import Raster

T = TypeVar("T")

WORTH_KEEPING = 250_000
"""Pixels. A smaller picture is made again as quickly as it is found."""
MOST_BYTES = 2 << 30
_IN_USE = 24 * 3600
"""Seconds after its last use, within which a command may still come back for a file."""


def cached(recipe: tuple[object, ...], pixels: int, make: Callable[[], T]) -> T:
    """``recipe`` is all that decides what ``make`` returns, which must be plain data."""
    if pixels < WORTH_KEEPING:
        return make()
    path = _path(recipe)
    with suppress(OSError):
        contents = path.read_bytes()
        if contents[:4] == zlib.crc32(body := memoryview(contents)[4:]).to_bytes(4) and body:
            os.utime(path)
            found: T = marshal.loads(body)
            return found
    made = make()
    _store(path, made)
    return made


def cached_raster(recipe: tuple[object, ...], pixels: int, make: Callable[[], Raster]) -> Raster:
    """It stays in the cache until it is read."""
    raster = unpacked(cached(recipe, pixels, lambda: packed(make())))
    if pixels >= WORTH_KEEPING:
        _leave_in(raster.blob, _path(recipe))
    return raster


def packed(raster: Raster) -> tuple[Any, ...]:
    return raster.data, raster.format, raster.mode, raster.width, raster.height


def unpacked(fields: tuple[Any, ...]) -> Raster:
    return Raster(Blob(fields[0]), *fields[1:])


def leave_in_cache(blob: Blob) -> None:
    cached((blob.digest,), WORTH_KEEPING, blob.read)
    _leave_in(blob, _path((blob.digest,)))


def _leave_in(blob: Blob, path: Path) -> None:
    """Where the cache cannot be written, it stays in memory."""
    with suppress(OSError):
        blob.leave_in(path, path.read_bytes())


def _path(recipe: tuple[object, ...]) -> Path:
    name = hashlib.sha256(repr((_makers(), recipe)).encode()).hexdigest()[:32]
    return cache_folder() / "pictures" / name


@cache
def _makers() -> tuple[str, int]:
    """Another version of this code, or of Pillow, may make something else."""
    here = Path(__file__).parent
    sources = (*sorted(here.glob("*.py")), here.parents[1] / "formats" / "pdf" / "inks.py")
    return PIL.__version__, zlib.crc32(b"".join(path.read_bytes() for path in sources))


def _store(path: Path, made: Any) -> None:
    body, draft = marshal.dumps(made), path.with_name(secrets.token_hex(8))
    with suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        _prune(path.parent)
        draft.write_bytes(zlib.crc32(body).to_bytes(4) + body)
        draft.replace(path)


@cache
def _prune(folder: Path) -> None:
    """Once in a command, drop what has gone unused the longest."""
    files = sorted(((path.stat(), path) for path in folder.iterdir()), key=lambda f: -f[0].st_mtime)
    total = 0
    for status, path in files:
        total += status.st_size
        if total > MOST_BYTES and status.st_mtime < time.time() - _IN_USE:
            path.unlink()
