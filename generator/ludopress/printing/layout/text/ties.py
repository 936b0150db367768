"""Takes a paragraph's pieces; ties each icon to a neighbour, so that none wraps by itself."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from ludopress.printing.layout.text.shaping import Word

if TYPE_CHECKING:
    from ludopress.printing.layout.text.pieces import Piece

_NUMBER = re.compile(r"\W*(?:\d[\d.,/–-]*|X)\W*")
_STOPS = tuple(".,;:!?")


def with_icons_tied(pieces: list[Piece]) -> list[Piece]:
    """An icon goes with its number, on either side of it; or else with a word of its clause."""
    said = ["".join(run.text for run in piece.runs if isinstance(run, Word)) for piece in pieces]
    free = {n for n, text in enumerate(said) if _NUMBER.fullmatch(text)}
    tied = list(pieces)
    for n, piece in enumerate(pieces):
        if all(isinstance(run, Word) for run in piece.runs) or any(map(str.isalnum, said[n])):
            continue
        follows = n > 0 and not said[n - 1].endswith(_STOPS)
        leads = n + 1 < len(pieces) and not said[n].endswith(_STOPS)
        if follows and n - 1 in free:
            second = n
        elif leads and n + 1 in free:
            second = n + 1
            free.remove(second)
        else:
            second = n if follows or n + 1 == len(pieces) else n + 1
        tied[second] = replace(pieces[second], tied=True)
    return tied
