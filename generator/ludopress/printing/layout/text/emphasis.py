"""Takes marked text; returns its characters, each with the emphasis that is in force there.

Emphasis is one number: a bit for each way to stress a letter, and above those its colour.
"""

import re
from typing import NamedTuple

from ludopress.printing.layout.text import codes

BOLD, ITALIC, UNDERLINE, STRIKE, RAISED, LOWERED, _COLOURED = (1 << n for n in range(7))
OF_THE_FONT = BOLD | ITALIC
"""The rest is done as the letters are drawn."""
_COLOUR_SHIFT = 7

_SWITCHES = {
    switch: (bit, on)
    for bit, word in enumerate(codes.SWITCHES)
    for switch, on in zip(codes.SWITCHES[word], (True, False), strict=True)
}
_CHARACTER = re.compile(
    f"{codes.ICON_START}[^{codes.ICON_END}]*.|{codes.COLOUR_START}[0-9a-f]*.|.", re.S
)


class Character(NamedTuple):
    text: str
    icon: str
    emphasis: int
    level: int
    soft: bool = False
    """A soft hyphen stands before it."""


def characters_of(text: str, emphasis: int) -> tuple[list[Character], int]:
    """The characters, and the emphasis in force after them."""
    characters = []
    soft = False
    for char in _CHARACTER.findall(text):
        if char in _SWITCHES:
            bit, on = _SWITCHES[char]
            emphasis = emphasis | 1 << bit if on else emphasis & ~(1 << bit)
        elif char == codes.SOFT_HYPHEN:
            soft = True
        elif char[0] == codes.COLOUR_START:
            emphasis &= _COLOURED - 1
            if len(char) > 2:
                emphasis |= _COLOURED | int(char[1:-1], 16) << _COLOUR_SHIFT
        else:
            icon = char[1:-1]
            characters.append(Character("\ufffc" if icon else char, icon, emphasis, 0, soft))
            soft = False
    return characters, emphasis


def colour_of(emphasis: int) -> str | None:
    return f"#{emphasis >> _COLOUR_SHIFT:06x}" if emphasis & _COLOURED else None
