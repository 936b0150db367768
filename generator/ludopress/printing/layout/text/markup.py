"""Finds emphasis and icons in text. Anything that is not clearly one of them stays as typed.

The result is the text with control characters in their place, which the text itself cannot hold.
"""

import re
from collections.abc import Callable

BOLD_ON, BOLD_OFF, ITALIC_ON, ITALIC_OFF, ICON_START, ICON_END = "\x01\x02\x03\x04\x05\x06"

_GUARD = "\u2060"
"""A word joiner, which shows as nothing wherever the text goes. The sign before it is no markup."""
_LINE_END = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_UNPRINTED = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\xad\u2028\u2029\ufeff]")
# A star between letters or digits, or beside a space, is a star: 2*3*4 and 2 * 3 * 4 are sums.
_OPENS, _CLOSES = "(?<![0-9A-Za-z*])", f"(?![0-9A-Za-z*{_GUARD}])"
_BOLD = re.compile(rf"{_OPENS}\*\*(?=\*?[^\s*])(.{{1,2000}}?)(?<=\S)\*\*{_CLOSES}")
_ITALIC = re.compile(rf"{_OPENS}\*(?=[^\s*{_GUARD}])([^*\n]{{1,2000}})(?<=\S)\*{_CLOSES}")
_ICON = re.compile(r"(?<!\{)\{([^\W_][\w-]{0,60})\}(?!\})")
HTML_TAG = re.compile(
    r"<(/?)(b|strong|i|em|br|p|div|span|u|small|font)(?:\s[^<>]{0,200})?/?>", re.I
)
_TAGS = {"b": BOLD_ON, "/b": BOLD_OFF, "i": ITALIC_ON, "/i": ITALIC_OFF, "br": "\n", "/p": "\n"}
_TAGS |= {"strong": BOLD_ON, "/strong": BOLD_OFF, "em": ITALIC_ON, "/em": ITALIC_OFF, "/div": "\n"}


def marked(text: str, markup: str, is_icon: Callable[[str], bool]) -> str:
    if markup == "html":
        tags = HTML_TAG.sub(_tag, _clean(text))
        text = re.sub(r"&#?\w{1,10};", _entity, tags)
    else:
        text = _clean(text)
    if markup != "none" and "*" in text:
        text = _BOLD.sub(rf"{BOLD_ON}\1{BOLD_OFF}", text)
        text = _ITALIC.sub(rf"{ITALIC_ON}\1{ITALIC_OFF}", text)
    if markup != "none" and "{" in text:
        text = _ICON.sub(lambda m: ICON_START + m[1] + ICON_END if is_icon(m[1]) else m[0], text)
    return re.sub(f"(?<=[*{{<&]){_GUARD}", "", text) if _GUARD in text else text


def escaped(text: str) -> str:
    """So that `marked` leaves it as typed."""
    return re.sub(r"[*{<]|&(?=#?\w+;)", rf"\g<0>{_GUARD}", text)


def _clean(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    return _UNPRINTED.sub("", _LINE_END.sub("\n", text).replace("\t", " "))


def _tag(match: re.Match[str]) -> str:
    return _TAGS.get(match[1] + match[2].lower(), "")


def _entity(match: re.Match[str]) -> str:
    from html import unescape

    return _clean(unescape(match[0]))
