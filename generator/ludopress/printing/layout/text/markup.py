"""Finds emphasis and icons in text. Anything that is not clearly one of them stays as typed.

The result is the text with control characters in their place, which the text itself cannot hold.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Any

from ludopress.printing.layout.text.codes import (
    BOLD_OFF,
    BOLD_ON,
    GUARD,
    ICON_END,
    ICON_START,
    ITALIC_OFF,
    ITALIC_ON,
    clean,
    switches,
)

# A star between letters or digits, or beside a space, is a star: 2*3*4 and 2 * 3 * 4 are sums.
# So is the star of a keycap emoji.
_NO_SIGN = f"{GUARD}\ufe0f\u20e3"
_OPENS, _CLOSES = "(?<![0-9A-Za-z*])", f"(?![0-9A-Za-z*{_NO_SIGN}])"
_BOLD = re.compile(rf"{_OPENS}\*\*(?=\*?[^\s*])(.{{1,2000}}?)(?<=\S)\*\*{_CLOSES}")
_ITALIC = re.compile(rf"{_OPENS}\*(?=[^\s*{_NO_SIGN}])([^*\n]{{1,2000}})(?<=\S)\*{_CLOSES}")
_ICON = re.compile(r"(?<!\{)\{([^\W_][\w-]{0,60})\}(?!\})")
_ESCAPES = {"\\n": "\n", "\\q": '"', "\\c": ",", "\\t": " ", "\\\\": "\\"}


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
    return re.sub(rf"(?<=[*{{<&\\]){GUARD}", "", text) if GUARD in text else text


def _styled(text: str, style: Sequence[str]) -> str:
    return switches((), style) + text + switches(style, ())
