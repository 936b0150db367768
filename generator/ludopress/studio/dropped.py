"""Files that were dropped together: which to open, which are further decks, and which lie idle."""

import re
from collections.abc import Collection
from pathlib import Path

from ludopress.base.problems import listed, quoted
from ludopress.spec.cardlists.loading import SUFFIXES
from ludopress.spec.files import names_in
from ludopress.studio.preview import Json

_SPECS = ("game.yaml", "game.yml")
_TEXTS = (".yaml", ".yml", ".json", ".txt")
_SPREADSHEETS = tuple(suffix for suffix in SUFFIXES if suffix not in _TEXTS)
_LISTS = (*_SPREADSHEETS, *_TEXTS)
_ASIDE = re.compile(r"credits|licen[cs]e|notes|read.?me|strings", re.I)
_MOST_NAMED = 12


def card_lists(names: Collection[str]) -> list[str]:
    """Those that could be opened, with the likeliest first."""

    def rank(name: str) -> tuple[bool, bool, int, str]:
        return name.lower() not in _SPECS, _is_aside(name), _LISTS.index(_suffix(name)), name

    return sorted((name for name in names if _suffix(name) in _LISTS), key=rank)


def further_decks(source: Path) -> Json:
    """Each spreadsheet beside a spreadsheet, as the `decks` of a spec."""
    if _suffix(source.name) not in _SPREADSHEETS:
        return {}
    decks: Json = {}
    for name in card_lists(names_in(source.parent)):
        if _suffix(name) in _SPREADSHEETS and not _is_aside(name):
            decks.setdefault(Path(name).stem, {"cards": name})
    return {name: deck for name, deck in decks.items() if name != source.stem}


def unused(source: Path, read: Collection[str]) -> list[str]:
    """A note of the files beside ``source`` whose paths were not ``read``, if there are any."""
    folder = source.parent
    idle = [quoted(name) for name in names_in(folder) if str(folder / name) not in read]
    if len(idle) > _MOST_NAMED:
        idle[_MOST_NAMED - 1 :] = [f"{len(idle) - _MOST_NAMED + 1:,} more"]
    return [f"Dropped, but not used: {listed(idle)}."] if idle else []


def _suffix(name: str) -> str:
    return Path(name).suffix.lower()


def _is_aside(name: str) -> bool:
    return bool(_ASIDE.fullmatch(Path(name).stem))
