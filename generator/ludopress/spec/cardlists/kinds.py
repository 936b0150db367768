"""Takes a cell, or a column of them; returns what it looks like: a number or a sentence."""

import re
from collections import Counter
from typing import Literal

from ludopress.spec.suffixes import PICTURES

Kind = Literal["number", "picture", "colour", "symbol", "sentence", "words"]

SAMPLE = 200
"""How many rows are looked at to judge a column."""

_NUMBER = re.compile(r"[-+−$£€¥]?\d[\d.,:/ \xa0-]*+(?:[eE][-+]?\d+)?[%€]?")
_PAGE = re.compile(r"(.+\.pdf)(?:#(?:page=)?(\d{1,9}))?", re.IGNORECASE)
_COLOUR = re.compile(r"#(?:[0-9a-f]{3}){1,2}|rgb\([\d, ]+\)", re.IGNORECASE)


def kind_of(cell: str) -> Kind:
    if _NUMBER.fullmatch(cell):
        return "number"
    if cell.lower().endswith(PICTURES) or page_of(cell):
        return "picture"
    if _COLOUR.fullmatch(cell):
        return "colour"
    if not any(map(str.isalnum, cell)):
        return "symbol"
    words = len(cell.split())
    if words > 4 or len(cell) > 40 or cell[-1] in "。！？" or (words > 1 and cell[-1] in ".!?"):
        return "sentence"
    return "words"


def page_of(name: str) -> tuple[str, int | None] | None:
    """The file and any page's number, for a name such as ``cards.pdf#3``."""
    found = _PAGE.fullmatch(name.strip())
    return (found[1], int(found[2]) if found[2] else None) if found else None


def usual_kind(cells: list[str]) -> Kind | None:
    """The kind of at least two cells in three, if there is one."""
    sample = cells[:SAMPLE]
    for kind, count in Counter(map(kind_of, sample)).most_common(1):
        if 3 * count >= 2 * len(sample):
            return kind
    return None
