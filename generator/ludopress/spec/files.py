"""Reads a user's file as bytes or as JSON, with a size limit and a clear error."""

import codecs
import json
import os
import stat
from pathlib import Path
from typing import Any

from ludopress.base.problems import InputError, Place, did_you_mean
from ludopress.spec.unsaved import unsaved_bytes, unsaved_names

MEGABYTE = 1 << 20

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def shown(path: Path) -> str:
    """A path as a message should show it: relative to the working folder where it lies inside."""
    try:
        return str(path.relative_to(Path.cwd()))
    except (ValueError, OSError):
        return str(path)


def relative(path: Path, root: Path) -> str:
    try:
        return Path(os.path.relpath(path, root)).as_posix()
    except ValueError:  # on another drive
        return path.as_posix()


def read_bytes(path: Path, *, limit: int) -> bytes:
    """The whole of an ordinary file of at most ``limit`` bytes."""
    place = Place(shown(path))
    try:
        if (data := unsaved_bytes(path)) is not None:
            size = len(data)
        elif stat.S_ISREG((status := path.stat()).st_mode):
            size = status.st_size
        else:
            raise InputError("this is not an ordinary file", "name a file instead", place=place)
        if size > limit:
            raise InputError(
                f"the file is {size / MEGABYTE:,.1f} MB; the limit is {limit / MEGABYTE:,.0f} MB",
                "split it, or remove what the game does not use",
                place=place,
            )
        return path.read_bytes() if data is None else data
    except FileNotFoundError:
        hint = did_you_mean(path.name, names_in(path.parent), otherwise="check the path")
        raise InputError("there is no such file", hint, place=place) from None
    except OSError as error:
        raise InputError(
            f"the file cannot be read: {error.strerror}", "check its permissions", place=place
        ) from None


def names_in(folder: Path) -> list[str]:
    """The names in a folder, sorted; none if it cannot be listed."""
    try:
        return sorted({entry.name for entry in folder.iterdir()} | unsaved_names(folder))
    except OSError:
        return sorted(unsaved_names(folder))


def is_file(path: Path) -> bool:
    """Saved or not. Unlike Path's, it does not raise on a name that is too long."""
    return unsaved_bytes(path) is not None or os.path.isfile(path)  # noqa: PTH113


def is_folder(path: Path) -> bool:
    return os.path.isdir(path) or bool(unsaved_names(path))  # noqa: PTH112


def marked_encoding(data: bytes) -> str | None:
    """The encoding that a byte order mark declares, if there is one."""
    return next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)


def read_json(path: Path, *, limit: int) -> Any:
    """For the files that ludopress saved earlier."""
    data = read_bytes(path, limit=limit)
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        cause, line = f"this is not valid JSON: {error.msg}", error.lineno
    except (ValueError, RecursionError):
        cause, line = "this is not JSON that ludopress wrote", None
    hint = "the file may be cut short or damaged; restore it from a copy"
    raise InputError(cause, hint, place=Place(shown(path), line))
