"""The lock that keeps a second command out of a folder, and the errors of writing there."""

import errno
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from ludopress.base.problems import InputError, Place
from ludopress.spec.files import shown

ELSEWHERE = "choose another folder with --out"
LOCK = ".ludopress-lock"
_GLANCE = 0.1
"""Seconds to wait for the lock, which a command that is only looking at the folder also takes."""


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Makes the folder. The system frees the lock when its process ends, however that happens."""
    from filelock import FileLock, Timeout

    with ExitStack() as held:
        with writing_to(folder):
            folder.mkdir(parents=True, exist_ok=True)
            try:
                held.enter_context(FileLock(folder / LOCK, timeout=_GLANCE))
            except Timeout:
                cause, hint = "another command is writing here", f"wait for it, or {ELSEWHERE}"
                raise InputError(cause, hint, place=Place(shown(folder))) from None
        try:
            yield
        finally:
            # Only its holder may remove it: whoever was waiting then locks a new file.
            with suppress(OSError):  # on Windows, it goes as it is released
                (folder / LOCK).unlink()


@contextmanager
def writing_to(folder: Path, *, then: str = "") -> Iterator[None]:
    """Turns the system's errors into the user's. ``then`` ends a hint for what can be put right."""
    try:
        yield
    except OSError as error:
        reason = (error.strerror or str(error)).lower()
        file = error.filename2 or error.filename
        if isinstance(error, PermissionError) and file and os.path.isfile(file):  # noqa: PTH113
            # Windows keeps a file from being replaced while a viewer shows it.
            cause = f"the file cannot be replaced: {reason}"
            hint = f"if it is open in another program, close it{then or ', and try again'}"
            raise InputError(cause, hint, place=Place(shown(Path(file)))) from None
        full = error.errno in (errno.ENOSPC, errno.EFBIG, errno.EDQUOT)
        cause = f"the folder cannot be written: {reason}"
        hint = f"free some space{then}" if full else ELSEWHERE
        raise InputError(cause, hint, place=Place(shown(folder))) from None
