"""Writes the few characters that differ on every card, without shaping them each time."""

from functools import cache
from typing import Any

from ludopress.kit import Item, Style, text


class Lettering:
    """Characters side by side, from ``x``, with the middle of their capitals at ``y``."""

    def __init__(self, x: float, y: float, style: Style) -> None:
        def shaped(characters: str) -> Any:
            return text(characters, x, y, style.but(align="left"), middle=True).items[0]

        self._start = shaped("0")
        self._word = cache(lambda character: shaped(character).words[0])

    def __call__(self, characters: str) -> Item:
        start = self._start
        item: Item = start._replace(words=tuple(map(self._word, characters)))
        return item
