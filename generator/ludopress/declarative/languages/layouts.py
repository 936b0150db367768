"""Takes a layout; returns one that prints translations, and decides all else by the originals.

So ``{{ 'red' if type == 'Spell' }}`` and ``art/{{ name }}.png`` hold in every language. A value is
translated where it is printed, and where its length is measured to choose a size.
"""

import json
import re
from collections.abc import Callable

from ludopress.base.problems import Place
from ludopress.declarative.decks.own_layout import CONDITIONS
from ludopress.declarative.languages.strings import Strings
from ludopress.printing.layout.templates.keys import CONTAINERS, SIDES
from ludopress.spec.nodes import Node

_BRACES = re.compile(r"\{\{(.*?)\}\}(?!\})", re.S)
_QUOTED = r"""(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
_TOKEN = re.compile(rf"cell\s*\[\s*{_QUOTED}\s*\]|{_QUOTED}|[\w.]+|[=!]=|\S")
_FILTERS = r"(?:\s*\|\s*\w+(?:\([^()]*\))?)*"
_COMPARED = re.compile(rf"{_FILTERS}\s*(?:==|!=|in\b|not\s+in\b|:)")
_MEASURED = re.compile(r"\s*\|\s*length\b")
_ITEM = re.compile(r"\bitem\b(?!\.number)")


class Rewriter:
    def __init__(self, strings: Strings, deck: str, twin: Callable[[str], str | None]) -> None:
        """``twin`` takes a value's name, and gives the column that holds its translation."""
        self._strings, self._deck, self._twin = strings, deck, twin
        self.words: dict[str, str] = {}
        """The layout's own words that were translated."""
        self._lets: dict[str, Node] = {}
        self._printed_lets: dict[str, Node] = {}

    def layout(self, layout: Node) -> Node:
        self._lets = layout.fields("let")
        fields = layout.fields()
        sides = {side: self._element(fields[side]) for side in SIDES if side in fields}
        lets = {name: self._value(node, printed=False) for name, node in self._lets.items()}
        let = Node(lets | self._printed_lets, layout.nearest(("let",)).place)
        return Node(fields | sides | {"let": let}, layout.place)

    def _element(self, element: Node) -> Node:
        if not isinstance(element.value, dict):
            return element
        fields = {}
        for key, node in element.value.items():
            if key in CONTAINERS and isinstance(node.value, dict):
                inner = {name: self._element(child) for name, child in node.value.items()}
                fields[key] = Node(inner, node.place)
            else:
                printed = key == "text" or (
                    key == "repeat" and _item_keys(element) <= {"text", "if"}
                )
                fields[key] = self._value(node, printed=printed, bare=key in CONDITIONS)
        return Node(fields, element.place)

    def _value(self, node: Node, *, printed: bool, bare: bool = False, let: str = "") -> Node:
        if not isinstance(node.value, str):
            return node
        if bare and "{{" not in node.value:
            return Node(self._expression(node.value, printed, node.place, let), node.place)
        parts = _BRACES.split(node.value)
        parts[1::2] = (
            f"{{{{{self._expression(part, printed, node.place, let)}}}}}" for part in parts[1::2]
        )
        if printed:
            parts[::2] = (_inert(self._fixed(part, node.place), part) for part in parts[::2])
        return Node("".join(parts), node.place)

    def _fixed(self, text: str, place: Place) -> str:
        if not (words := text.strip()):
            return text
        if (translation := self._strings.translated(words, place)) != words:
            self.words[words] = translation
        return text.replace(words, translation, 1)

    def _expression(self, source: str, printed: bool, place: Place, let: str) -> str:
        previous, nested = "", [False]

        def rewritten(found: re.Match[str]) -> str:
            nonlocal previous
            token, before, previous = found[0], previous, found[0]
            if token in ("[", "("):
                # An index, a list to look in or a filter's arguments; but not a plain bracket.
                plain = token == "(" and (before in ("", "if", "else") or not before[-1].isalnum())
                nested.append(nested[-1] or not plain)
            elif token in ("]", ")") and len(nested) > 1:
                nested.pop()
            deciding = (
                nested[-1] or before in ("==", "!=", "in") or _COMPARED.match(source, found.end())
            )
            if before != "|" and (
                _MEASURED.match(source, found.end()) or (printed and not deciding)
            ):
                return self._token(token, place, let)
            return token

        return _TOKEN.sub(rewritten, source)

    def _token(self, token: str, place: Place, let: str) -> str:
        if token == "card.deck" or (token[0] in "'\"" and len(token) > 1):
            text = self._deck if token == "card.deck" else re.sub(r"\\(['\"])", r"\1", token[1:-1])
            translation = text if "\\" in text else self._fixed(text, place)
            return token if translation == text else _literal(translation)
        if token in self._lets and token != let:
            name = f"{token}__printed"
            if name not in self._printed_lets:
                self._printed_lets[name] = self._lets[token]  # so that a ring of names ends
                self._printed_lets[name] = self._value(self._lets[token], printed=True, let=token)
            return name
        cell = re.fullmatch(rf"cell\s*\[\s*({_QUOTED})\s*\]", token)
        twin = self._twin(f"cell.{cell[1][1:-1]}" if cell else token)
        return f"cell[{_literal(twin)}]" if twin else token


def _item_keys(element: Node) -> set[str]:
    """The keys that read the item of a `repeat`. One that picks an icon must not be translated."""
    keys: set[str] = set()
    for key, node in element.fields().items():
        if key in CONTAINERS:
            keys.update(*map(_item_keys, node.fields().values()))
        elif isinstance(node.value, str) and _ITEM.search(node.value):
            keys.add(key)
    return keys


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("{", r"\x7b").replace("}", r"\x7d")


def _inert(translation: str, original: str) -> str:
    """A translation is only ever text, whatever braces it holds."""
    if translation == original:
        return original
    return re.sub(r"\{(?=[{%]|$)", lambda _: f"{{{{ {_literal('{')} }}}}", translation)
