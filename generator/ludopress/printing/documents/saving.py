"""Writes single files that live outside an output folder: whole, or not at all."""

import os
import secrets
import shutil
from pathlib import Path

from ludopress.base.problems import InputError, Place
from ludopress.spec.files import shown


def save(path: Path, data: bytes, *, replace: bool = False) -> bool:
    """Returns False, and changes nothing, if the file is there and ``replace`` is not set."""
    if not replace and os.path.lexists(path):
        return False
    draft = path.with_name(f".ludopress-{secrets.token_hex(6)}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if replace and path.is_file():
                shutil.copymode(path, draft)
            return _moved(draft, path, replace)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        cause = f"the file cannot be written: {(error.strerror or str(error)).lower()}"
        hint = "check the folder's permissions and space, and close the file in other programs"
        raise InputError(cause, hint, place=Place(shown(path))) from None


def _moved(draft: Path, path: Path, replace: bool) -> bool:
    if not replace:
        try:
            # Unlike a move, a link fails if another command has just taken the name.
            os.link(draft, path)
            return True
        except OSError:  # or the disk has no links
            if os.path.lexists(path):
                return False
    draft.replace(path)
    return True
