"""The control characters that stand for emphasis and icons, which users' text cannot hold."""

import re
from collections.abc import Collection, Sequence

BOLD_ON, BOLD_OFF, ITALIC_ON, ITALIC_OFF, ICON_START, ICON_END = "\x01\x02\x03\x04\x05\x06"
SWITCHES = {
    "bold": BOLD_ON + BOLD_OFF,
    "italic": ITALIC_ON + ITALIC_OFF,
    "underline": "\x0e\x0f",
    "strike": "\x10\x11",
    "raised": "\x12\x13",
    "lowered": "\x14\x15",
}
"""What turns each on, and off."""
COLOUR_START, COLOUR_END = "\x16\x17"
"""Between them stand six hexadecimal figures; or none, for the text's own colour."""
ITEM = "\x18"
"""A line of a list starts with one for each level of depth. Then come its sign, and a space."""
SOFT_HYPHEN = "\xad"

GUARD = "\u2060"
"""A word joiner, which shows as nothing wherever the text goes. The sign before it is no markup."""
_LINE_END = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_UNPRINTED = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff]")
_COLOUR = "#[0-9a-f]{6}"


def escaped(text: str) -> str:
    """So that `marked` leaves it as typed."""
    return re.sub(r"[*{<\\]|&(?=#?\w+;)", rf"\g<0>{GUARD}", text)


def clean(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    return _UNPRINTED.sub("", _LINE_END.sub("\n", text).replace("\t", " "))


def switches(old: Sequence[str], new: Sequence[str]) -> str:
    """What leads from one style to another. Of several colours, the last counts."""
    text = "".join(
        pair[word in old] for word, pair in SWITCHES.items() if (word in old) != (word in new)
    )
    if (colour := _colour(new)) != _colour(old):
        text += COLOUR_START + colour[1:] + COLOUR_END
    return text


def _colour(style: Collection[str]) -> str:
    return ["", *(word for word in style if re.fullmatch(_COLOUR, word))][-1]
