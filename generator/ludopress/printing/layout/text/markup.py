"""Finds emphasis and icons in text. Anything that is not clearly one of them stays as typed.

The result is the text with control characters in their place, which the text itself cannot hold.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Sequence
from typing import Any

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

_GUARD = "\u2060"
"""A word joiner, which shows as nothing wherever the text goes. The sign before it is no markup."""
_LINE_END = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_UNPRINTED = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff]")
# A star between letters or digits, or beside a space, is a star: 2*3*4 and 2 * 3 * 4 are sums.
# So is the star of a keycap emoji.
_NO_SIGN = f"{_GUARD}\ufe0f\u20e3"
_OPENS, _CLOSES = "(?<![0-9A-Za-z*])", f"(?![0-9A-Za-z*{_NO_SIGN}])"
_BOLD = re.compile(rf"{_OPENS}\*\*(?=\*?[^\s*])(.{{1,2000}}?)(?<=\S)\*\*{_CLOSES}")
_ITALIC = re.compile(rf"{_OPENS}\*(?=[^\s*{_NO_SIGN}])([^*\n]{{1,2000}})(?<=\S)\*{_CLOSES}")
_ICON = re.compile(r"(?<!\{)\{([^\W_][\w-]{0,60})\}(?!\})")
_ESCAPES = {"\\n": "\n", "\\q": '"', "\\c": ",", "\\t": " ", "\\\\": "\\"}
_COLOUR = "#[0-9a-f]{6}"


class Formatted(str):
    """A cell that a workbook shows in several styles. To all but `marked` it is plain text."""

    __slots__ = ("runs",)
    runs: tuple[tuple[str, str], ...]
    """Each stretch of it, with its style in words, such as ``bold #cc0000``."""

    def __new__(cls, runs: Sequence[tuple[str, str]]) -> Formatted:
        text = super().__new__(cls, "".join(part for part, _ in runs))
        text.runs = tuple(runs)
        return text

    def __reduce__(self) -> tuple[Any, ...]:
        return Formatted, (self.runs,)

    __hash__ = str.__hash__

    def __eq__(self, other: object) -> bool:
        """What a layout remembers of one cell must not serve for another with the same words."""
        return isinstance(other, Formatted) and self.runs == other.runs

    def __ne__(self, other: object) -> bool:
        return not self == other


def marked(text: str, markup: str, is_icon: Callable[[str], bool]) -> str:
    if markup != "none" and isinstance(text, Formatted):
        text = "".join(_styled(clean(part), style.split()) for part, style in text.runs)
    else:
        text = clean(text)
    if markup in ("html", "escapes"):
        from ludopress.printing.layout.text.tags import without_tags

        if markup == "escapes":
            text = re.sub(r"\\[nqct\\]", lambda match: _ESCAPES[match[0]], text)
        text = without_tags(text)
    if markup != "none" and "*" in text:
        text = _BOLD.sub(rf"{BOLD_ON}\1{BOLD_OFF}", text)
        text = _ITALIC.sub(rf"{ITALIC_ON}\1{ITALIC_OFF}", text)
    if markup != "none" and "{" in text:
        text = _ICON.sub(lambda m: ICON_START + m[1] + ICON_END if is_icon(m[1]) else m[0], text)
    return re.sub(rf"(?<=[*{{<&\\]){_GUARD}", "", text) if _GUARD in text else text


def escaped(text: str) -> str:
    """So that `marked` leaves it as typed."""
    return re.sub(r"[*{<\\]|&(?=#?\w+;)", rf"\g<0>{_GUARD}", text)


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


def _styled(text: str, style: Sequence[str]) -> str:
    return switches((), style) + text + switches(style, ())
