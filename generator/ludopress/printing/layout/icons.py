"""The bundled icons, by name. `templates/icons/` holds each as a line: a name, a tab, a path."""

import re
from functools import cache, lru_cache

from ludopress.base.problems import InputError, did_you_mean, quoted
from ludopress.base.resources import TEMPLATES
from ludopress.printing.layout.geometry import Matrix
from ludopress.printing.layout.outlines import Outline, path
from ludopress.printing.layout.scene import Group, Shape, Shared

_GRID = 512
# A line of the first file may give another icon's name, after an equals sign, for its path.
_FILES = ("basic.tsv", "game-icons.tsv")


def icon(name: str, x: float, y: float, size: float, colour: str = "#000000") -> Group:
    """A bundled icon, ``size`` across, with its centre at x, y."""
    art = find_icon(name, colour)
    if art is None:
        raise InputError(f"there is no icon called {quoted(name)}", icon_hint(name))
    return Group((art,), Matrix(size, 0, 0, size, x - size / 2, y - size / 2))


@lru_cache(maxsize=4096)
def find_icon(name: str, colour: str) -> Shared | None:
    """The icon on the unit square. Case does not matter, nor whether words are joined by - or _."""
    outline = icon_outline(name)
    return Shared([Shape(outline, colour)]) if outline else None


def icon_names() -> list[str]:
    lines = (line for file in _FILES for line in _table(file).split(b"\n") if line)
    return sorted({line.partition(b"\t")[0].decode() for line in lines})


@lru_cache(maxsize=256)
def icon_hint(name: str) -> str:
    return did_you_mean(name, icon_names(), otherwise="`ludopress icons WORD` finds icons")


def is_icon(name: str) -> bool:
    return bool(_path_of(name))


@lru_cache(maxsize=4096)
def icon_outline(name: str) -> Outline | None:
    data = _path_of(name)
    return path(data).transformed(Matrix(1 / _GRID, 0, 0, 1 / _GRID)) if data else None


@lru_cache(maxsize=4096)
def _path_of(name: str) -> str:
    name = re.sub("[ _]", "-", name.strip().lower())
    if not re.fullmatch("[a-z0-9-]+", name):
        return ""
    for file in _FILES:
        table = _table(file)
        if (start := table.find(f"\n{name}\t".encode())) >= 0:
            data = table[start + len(name) + 2 : table.index(b"\n", start + 1)].decode().strip()
            return _path_of(data[1:]) if data.startswith("=") else data
    return ""


@cache
def _table(file: str) -> bytes:
    return b"\n" + (TEMPLATES / "icons" / file).read_bytes()
