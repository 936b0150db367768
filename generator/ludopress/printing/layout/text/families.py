"""Finds font families by name: those that ship with ludopress first, then the system's."""

import io
import os
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path

import uharfbuzz as hb

from ludopress.base.problems import InputError, did_you_mean, is_out_of_memory, listed, quoted
from ludopress.base.resources import TEMPLATES
from ludopress.printing.layout.text.fonts import Family, FontFile, faces_in

FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
OWN_FONT_SUFFIXES = (*FONT_SUFFIXES, ".woff", ".woff2")
DEFAULT_FAMILY = "Source Sans 3"
SYMBOL_FAMILY = "DejaVu Sans"
EMOJI_FAMILY = "Twemoji Mozilla"
_FALLBACKS = (DEFAULT_FAMILY, SYMBOL_FAMILY, "Noto Emoji", "Droid Sans Fallback")
"""Of Noto Emoji, only those ship that are newer than the colour font."""


def bundled_names() -> list[str]:
    return [_bundled_files(key)[0].family for key in _bundled_folders()]


@lru_cache(maxsize=256)
def find_family(name: str) -> Family:
    key = _key(name)
    if key not in _bundled_folders() and key not in _system_files():
        bundled = bundled_names()
        known = bundled + [files[0].family for files in _system_files().values()]
        otherwise = f"name a font file in the game's folder, or use {listed(bundled, 'or')}"
        hint = did_you_mean(name, known, otherwise=otherwise)
        raise InputError(f"there is no font called {quoted(name)}", hint)
    return _family(key)


@lru_cache(maxsize=64)
def family_of_files(files: tuple[bytes, ...]) -> Family:
    """A family made of a user's own font files."""
    faces = []
    for data in files:
        found = faces_in(hb.Blob(_unwrapped(data)))
        if not found:
            hint = "use a TrueType or OpenType file (.ttf or .otf)"
            raise InputError("the file is not a font with outlines", hint)
        faces += found
    return Family(faces, family_of_files, files)


def fallbacks() -> Iterator[Family]:
    """Where to look for a letter that a font lacks. The system is searched only if need be."""
    yield from map(find_family, _FALLBACKS)
    yield from map(_family, sorted(_system_files(), key=lambda key: ("sans" not in key, key)))


def missing_glyph(char: str) -> InputError:
    name = unicodedata.name(char, "an unnamed character")
    shown = f"{char} " if char.isprintable() else ""
    if unicodedata.category(char) in ("Co", "Cn", "Cs"):
        hint = "it belongs to one particular font: name that font's file in the layout"
    elif unicodedata.category(char).startswith("S"):
        hint = f"write an icon such as {{fire}} instead, or {_install('symbols')}"
    else:
        hint = _install("cjk" if name.startswith(("CJK", "HANGUL")) else "other")
    return InputError(f"no font has {shown}(U+{ord(char):04X}, {name.lower()})", hint)


def _install(script: str) -> str:
    if sys.platform == "win32":
        return "add the language's fonts under Settings > System > Optional features"
    if sys.platform == "darwin":
        casks = {
            "cjk": "font-noto-sans-cjk",
            "symbols": "font-noto-sans-symbols-2",
            "other": "font-noto-sans",
        }
        return f"install a font with: brew install --cask {casks[script]}"
    packages = {"cjk": "fonts-noto-cjk", "symbols": "fonts-symbola", "other": "fonts-noto-core"}
    return f"install a font with: sudo apt install {packages[script]}"


def _unwrapped(data: bytes) -> bytes:
    """HarfBuzz does not read the compressed WOFF container."""
    if not data.startswith(b"wOFF"):
        return data
    from fontTools.ttLib import TTFont

    plain = io.BytesIO()
    try:
        font = TTFont(io.BytesIO(data), recalcTimestamp=False)
        font.flavor = None
        font.save(plain)
    except Exception as error:  # fontTools raises many kinds; the caller reports "not a font"
        if is_out_of_memory(error):
            raise
        return b""
    return plain.getvalue()


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


@cache
def _family(key: str) -> Family:
    files = _bundled_files(key) if key in _bundled_folders() else _system_files()[key]
    return Family(files, _family, key)


@cache
def _bundled_folders() -> dict[str, Path]:
    folders = sorted(path for path in (TEMPLATES / "fonts").iterdir() if path.is_dir())
    return {_key(folder.name): folder for folder in folders}


@cache
def _bundled_files(key: str) -> list[FontFile]:
    return list(_faces(_bundled_folders()[key].iterdir()))


@cache
def _system_files() -> dict[str, list[FontFile]]:
    families: dict[str, list[FontFile]] = {}
    for folder in _system_folders():
        paths = (Path(root, name) for root, _, names in os.walk(folder) for name in names)
        for file in _faces(paths):
            # macOS's "last resort" font answers for every character with a box.
            if _key(file.family) != "lastresort":
                families.setdefault(_key(file.family), []).append(file)
    return families


def _system_folders() -> list[str]:
    if (chosen := os.environ.get("LUDOPRESS_FONTS")) is not None:
        return chosen.split(os.pathsep)
    folders = {
        "win32": ["%WINDIR%/Fonts", "%LOCALAPPDATA%/Microsoft/Windows/Fonts"],
        "darwin": ["~/Library/Fonts", "/Library/Fonts", "/System/Library/Fonts"],
    }.get(
        sys.platform,
        ["~/.local/share/fonts", "~/.fonts", "/usr/local/share/fonts", "/usr/share/fonts"],
    )
    return [os.path.expandvars(os.path.expanduser(folder)) for folder in folders]  # noqa: PTH111


def _faces(paths: Iterable[Path]) -> Iterator[FontFile]:
    for path in sorted(paths):
        if path.suffix.lower() in FONT_SUFFIXES:
            try:
                yield from faces_in(hb.Blob.from_file_path(path))
            except hb.HarfBuzzError:
                continue  # a broken link or an unreadable file among the system's fonts
