"""A game's keywords: `{Plunder 2}` on a card prints in bold, followed by its reminder text."""

import re
from collections.abc import Callable, Container, Mapping
from typing import NamedTuple

from ludopress.declarative.decks.suits import icon_name

_MENTION = re.compile(r"(\*\*)?(?<!\{)\{([^\W_][^{}\n*]{0,80})\}(?!\})(?(1)\*\*)(\.?)")
_AMOUNT = re.compile(r"\bN\b")


class Keyword(NamedTuple):
    """As it is printed. In one that takes an amount, N stands for that."""

    name: str
    reminder: str


def defined(name: str, reminder: str) -> str:
    """A line of a glossary, which mentions the keyword."""
    stop = "." * (reminder[-1:].isalnum() or reminder.endswith("}"))
    return f"{{{name}}}. {reminder[:1].upper()}{reminder[1:]}{stop}"


class Keywords:
    def __init__(self, stated: Mapping[str, tuple[str, str]], icons: Container[str] = ()) -> None:
        """``stated`` has each under the name by which text mentions it."""
        self._known = {name.casefold(): Keyword(*printed) for name, printed in stated.items()}
        self._icons = icons

    def replaced(self, text: str, write: Callable[[Keyword, str, str], str]) -> str:
        """``write`` takes each keyword that is mentioned, any icon of its name as markup, and any
        full stop after it."""

        def mention(match: re.Match[str]) -> str:
            word, _, amount = match[2].rpartition(" ")
            if found := self._known.get(match[2].casefold()):
                word = match[2]
            elif found := self._known.get(f"{word} n".casefold()):
                found = Keyword(*(_AMOUNT.sub(lambda _: amount, part) for part in found))
            else:
                return match[0]
            icon = icon_name(word)
            return write(found, f"{{{icon}}}\xa0" * (icon in self._icons), match[3])

        return _MENTION.sub(mention, text) if "{" in text else text

    def on_card(self, cell: str, *, reminding: bool, marked: bool) -> str:
        """A reminder is given once in a cell."""
        told: set[Keyword] = set()

        def write(keyword: Keyword, icon: str, stop: str) -> str:
            name = f"{icon}**{keyword.name}**" if marked else keyword.name
            if not (reminding and keyword.reminder) or keyword in told:
                return name + stop
            told.add(keyword)
            reminder = f"({self.on_card(keyword.reminder, reminding=False, marked=False)})"
            if marked and "*" not in reminder:
                reminder = f"*{reminder}*"
            if keyword.reminder.endswith("."):
                return f"{name}{stop} {reminder}"
            return f"{name} {reminder}{stop}"

        return self.replaced(cell, write)
