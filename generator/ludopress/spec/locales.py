"""Turns file names and flags into text and back, where the system's locale is not UTF-8.

Python hands over each byte that the locale cannot decode as a lone surrogate, which can be neither
printed nor saved; and it refuses a path with a letter that the locale cannot encode.
"""

import os
import unicodedata


def as_text(given: str) -> str:
    """What came from the system, with any undecoded bytes read as UTF-8."""
    try:
        return given.encode("utf-8", "surrogateescape").decode("utf-8", "replace")
    except UnicodeEncodeError:  # Windows allows surrogates that stand for no byte
        return given.encode("utf-8", "replace").decode()


def as_path(name: str) -> str:
    """To find a file by. One whose name the locale cannot spell was most likely named in UTF-8."""
    return name if _is_encodable(name) else os.fsdecode(name.encode("utf-8", "replace"))


def storable(name: str) -> str:
    """To name a new file by: without any accents and letters that the locale cannot spell."""
    if _is_encodable(name):
        return name
    return unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()


def game_name(given: str) -> str:
    """What to call the game in a file or a folder of this name."""
    return storable(as_text(given)) or "game"


def _is_encodable(name: str) -> bool:
    try:
        os.fsencode(name)
    except UnicodeEncodeError:
        return False
    return True
