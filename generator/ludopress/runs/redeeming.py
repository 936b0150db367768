"""The list of the cards that have been paid, which catches one that is shown again."""

import os
import re
from datetime import datetime
from pathlib import Path

from ludopress.base.problems import InputError, Place
from ludopress.runs.codes import Claim
from ludopress.spec.files import MEGABYTE, marked_encoding, read_bytes, shown

LIST = "redeemed.csv"
_HEADING = "card,redeemed\n"
_PATIENCE = 20
"""Seconds to wait for another till."""


def redeemed(folder: Path, claim: Claim) -> str | None:
    """When it was, as the list has it. A spreadsheet may have saved the list in any of its ways."""
    number = re.compile(rf"(?<![0-9])0*{claim.serial}\W+{claim.code[:4]}\W+{claim.code[5:]}", re.I)
    for line in _read(folder / LIST)[0].splitlines():
        if number.search(line):
            return " ".join(re.split(r'[\s,;|"]+', number.sub("", line))).strip()
    return None


def redeem(folder: Path, claim: Claim) -> str | None:
    """Adds it to the list, unless it is there: then returns when it was added."""
    from filelock import FileLock

    path = folder / LIST
    try:
        with FileLock(folder / ".redeeming", timeout=_PATIENCE):
            if (earlier := redeemed(folder, claim)) is not None:
                return earlier
            text, encoding = _read(path)
            lead = _HEADING if not text else "" if text.endswith(("\n", "\r")) else "\n"
            line = f"{lead}{claim.serial:06}-{claim.code},{datetime.now():%Y-%m-%d %H:%M:%S}\n"
            with open(path, "ab", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(line.encode(encoding))
                file.flush()
                os.fsync(file.fileno())
    except OSError as error:
        raise InputError(
            f"the card was not redeemed, as the list cannot be written: {error.strerror or 'busy'}",
            "close it in any other program, and try again",
            place=Place(shown(path)),
        ) from None
    return None


def _read(path: Path) -> tuple[str, str]:
    """With the encoding in which to add to it."""
    data = read_bytes(path, limit=256 * MEGABYTE) if os.path.lexists(path) else b""
    text = data.decode(encoding := marked_encoding(data) or "utf-8", "replace")
    if "\0" in text:
        cause, hint = "the list of redeemed cards is not text", "save it again as CSV"
        raise InputError(cause, hint, place=Place(shown(path)))
    if encoding.startswith(("utf-16", "utf-32")):
        return text, encoding[:6] + ("-le" if data.startswith(b"\xff") else "-be")
    return text, "utf-8"
