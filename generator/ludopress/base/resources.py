"""Finds the data that ships with ludopress, and the folder where it may cache results."""

import os
import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_CHECKOUT = _PACKAGE.parent.parent


def _locate(name: str) -> Path:
    # An editable install also holds a copy, made at install time, so the checkout comes first.
    in_checkout = _PACKAGE.parent.name == "generator" and (_CHECKOUT / name).is_dir()
    return _CHECKOUT / name if in_checkout else _PACKAGE / "_data" / name


TEMPLATES = _locate("templates")
CONTENT = _locate("content")


def cache_folder() -> Path:
    """Where results that are slow to compute are kept. It may be missing or read-only."""
    if chosen := os.environ.get("LUDOPRESS_CACHE"):
        return Path(chosen)
    if sys.platform == "win32":
        base = os.environ.get("LOCALAPPDATA") or "~/AppData/Local"
    elif sys.platform == "darwin":
        base = "~/Library/Caches"
    else:
        base = os.environ.get("XDG_CACHE_HOME") or "~/.cache"
    return Path(os.path.expanduser(base)) / "ludopress"  # noqa: PTH111 (Path's raises with no home)
