"""Takes text with HTML in it; returns it marked. What is not a tag known here stays as typed."""

import re
from collections.abc import Iterator
from contextlib import suppress
from html import unescape

from ludopress.base.problems import InputError
from ludopress.printing.layout.text.codes import ITEM, clean, escaped, switches
from ludopress.spec.measures import parse_colour

_STYLES = {
    **dict.fromkeys(("b", "strong"), "bold"),
    **dict.fromkeys(("i", "em"), "italic"),
    **dict.fromkeys(("u", "ins"), "underline"),
    **dict.fromkeys(("s", "strike", "del"), "strike"),
    "sup": "raised",
    "sub": "lowered",
}
_BLOCKS = ("p", "div", "ul", "ol", "li")
_NAMES = "|".join((*_STYLES, *_BLOCKS, "br", "span", "font", "small"))
# Every attribute must have a value, so that `a <b and c> d` is no tag.
_ATTRIBUTE = r"""\s++[\w-]{1,40}+\s*+=\s*+(?:"[^"<>]{0,500}+"|'[^'<>]{0,500}+'|[^\s"'<>]{1,200}+)"""
TAG = re.compile(rf"<(/?)({_NAMES})((?:{_ATTRIBUTE}){{0,20}}+)\s*+/?>", re.I)
_COLOUR = re.compile(r"""(?<![\w-])color\s*[:=]\s*["']?(rgba?\([^)]*\)|[#\w]+)""", re.I)
_CSS = {
    "bold": r"font-weight\s*:\s*(?:bold|[6-9]00)",
    "italic": r"font-style\s*:\s*italic",
    "underline": r"text-decoration[^;]*underline",
    "strike": r"text-decoration[^;]*line-through",
}
_MAX_OPEN, _MAX_DEPTH = 50, 4


def without_tags(text: str) -> str:
    if "<" in text:
        reader = _Reader()
        first, *rest = TAG.split(text)
        reader.say(first)
        for n in range(0, len(rest), 4):
            closes, name, attributes, after = rest[n : n + 4]
            reader.tag(name.lower(), attributes, closes=bool(closes))
            reader.say(after)
        text = "".join(reader.parts)
    return re.sub(r"&#?\w{1,10};", _entity, text)


def _entity(match: re.Match[str]) -> str:
    """A star or a brace that is written so is meant as itself."""
    return escaped(clean(unescape(match[0])))


class _Reader:
    def __init__(self) -> None:
        self.parts: list[str] = []
        self._open: list[tuple[str, list[str]]] = []
        self._style: list[str] = []
        self._lists: list[int | None] = []
        """How many items each open list has had; or None, if it has bullets."""
        self._at_edge = False
        """Of a block, where white space only lays the HTML out."""
        self._sign = ""

    def say(self, text: str) -> None:
        if self._at_edge:
            text = text.lstrip(" \n")
        if not text:
            return
        if self._at_edge and self.parts:
            self.parts[-1] = self.parts[-1].rstrip(" \n") + "\n"
        style = [word for _, words in self._open for word in words]
        self.parts += self._sign, switches(self._style, style), text
        self._style, self._sign, self._at_edge = style, "", False

    def tag(self, name: str, attributes: str, *, closes: bool) -> None:
        if name == "br":
            self.say("\n")
            return
        self._at_edge |= name in _BLOCKS
        if closes:
            latest = [n for n, (opened, _) in enumerate(self._open) if opened == name][-1:]
            for n in latest:
                del self._open[n]
            if name in ("ul", "ol"):
                del self._lists[-1:]
                self._sign = ""
            return
        if len(self._open) < _MAX_OPEN:
            self._open.append((name, list(_style(name, attributes))))
        if name in ("ul", "ol"):
            self._lists.append(0 if name == "ol" else None)
        elif name == "li":
            self._sign = self._next_sign()

    def _next_sign(self) -> str:
        depth = min(max(1, len(self._lists)), _MAX_DEPTH)
        if self._lists and (count := self._lists[-1]) is not None:
            self._lists[-1] = count + 1
            return f"{ITEM * depth}{count + 1}. "
        return ITEM * depth + ("• " if depth == 1 else "– ")


def _style(name: str, attributes: str) -> Iterator[str]:
    if name in _STYLES:
        yield _STYLES[name]
    if attributes:
        yield from (word for word, rule in _CSS.items() if re.search(rule, attributes, re.I))
    if colour := _COLOUR.search(attributes):
        with suppress(InputError):  # as in a browser, what is no colour leaves the text's own
            yield parse_colour(colour[1])
