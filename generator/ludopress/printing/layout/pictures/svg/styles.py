"""Takes an SVG's tree and its style sheets; writes the winning values into plain attributes.

With the cascade settled here, the vector reader and the pixel renderer see the same drawing.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from ludopress.base.problems import InputError
from ludopress.printing.layout.pictures.svg import colours
from ludopress.printing.layout.pictures.svg.limits import MAX_CSS_BYTES, SIMPLIFY

Declaration = tuple[bool, str, str]
"""Whether it is important, its name and its value."""

_NOT_PROPERTIES = {"href", "id", "class", "style", "xmlns"}
_ONLY_CSS = ("mix-blend-mode", "isolation", "font-kerning", "image-rendering")
"""resvg ignores these as attributes."""
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
_LONGEST_VARIABLE = 1000
_FONT = re.compile(r"(.{0,80}?)([\d.]+(?:px|pt|em|mm|%))(?:\s*/\s*\S+)?\s+(.+)")


def rules_in(css: str | list[Any]) -> list[Any]:
    return list(tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True))


def addresses(tokens: Iterable[Any]) -> Iterator[str]:
    """What every ``url()`` among the tokens names, however it is spelt or nested."""
    waiting = list(tokens)
    while waiting:
        token = waiting.pop()
        if (address := address_of(token)) is not None:
            yield address
        elif getattr(token, "lower_at_keyword", "") != "namespace":
            for part in ("prelude", "content", "arguments"):
                waiting += getattr(token, part, None) or ()


def address_of(token: Any) -> str | None:
    if token.type == "url":
        return str(token.value).strip()
    if token.type == "function" and token.lower_name == "url":
        return "".join(part.value for part in token.arguments if part.type == "string").strip()
    return None


def apply_styles(root: Element, rules: list[Any], unread: list[str]) -> None:
    """``unread`` collects the colours that would have won, had it been possible to read them."""
    matcher = cssselect2.Matcher()
    for rule in _for_print(rules):
        try:
            selectors = cssselect2.compile_selector_list(rule.prelude)
        except cssselect2.SelectorError:
            continue  # As browsers do.
        declared = _declarations(tinycss2.serialize(rule.content))
        for selector in selectors:
            if selector.pseudo_element is None:
                matcher.add_selector(selector, declared)
    variables: dict[Element | None, dict[str, str]] = {None: {}}
    for node in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        element = node.etree_element
        found = [one for *_, declared in matcher.match(node) for one in declared] if rules else []
        found += _declarations(element.get("style", ""))
        ranked = [(name, value) for _, name, value in sorted(found, key=lambda one: one[0])]
        inherited = variables[node.parent.etree_element if node.parent else None]
        stated = [*element.items(), *ranked]
        variables[element] = known = _set(element, dict(ranked), inherited)
        _set_colours(element, stated, known, unread)
    for element in root.iter():
        element.attrib.pop("style", None)
        element.attrib.pop("class", None)
        if kept := [f"{name}:{element.get(name)}" for name in _ONLY_CSS if _is_word(element, name)]:
            element.set("style", ";".join(kept))


def _is_word(element: Element, name: str) -> bool:
    return bool(re.fullmatch("[a-z-]+", element.get(name, "")))


def _for_print(rules: list[Any]) -> Iterator[Any]:
    for rule in rules:
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.lower_at_keyword == "layer" and rule.content:
            yield from _for_print(rules_in(rule.content))
        elif rule.type == "at-rule" and rule.lower_at_keyword == "media" and rule.content:
            media = {name.strip() for name in tinycss2.serialize(rule.prelude).lower().split(",")}
            if media & {"all", "print"}:
                yield from _for_print(rules_in(rule.content))


@lru_cache(maxsize=1024)
def _declarations(css: str) -> tuple[Declaration, ...]:
    if len(css) > MAX_CSS_BYTES:
        raise InputError("one of the SVG's styles is longer than a style sheet may be", SIMPLIFY)
    found: list[Declaration] = []
    named: set[str] = set()
    for one in tinycss2.parse_blocks_contents(css, skip_comments=True, skip_whitespace=True):
        if one.type == "declaration":
            name = one.name if one.name.startswith("--") else one.lower_name
            value = tinycss2.serialize(token for token in one.value if token.type != "comment")
            if name in named and colours.yields_to_fallback(name, value):
                continue
            named.add(name)
            found += ((one.important, *pair) for pair in _longhand(name, value.strip()).items())
    return tuple(found)


def _longhand(name: str, value: str) -> dict[str, str]:
    if name == "marker":
        return {f"marker-{where}": value for where in ("start", "mid", "end")}
    if name == "font" and (font := _FONT.fullmatch(value)):
        weight = re.search(r"bold|\d00", font[1])
        return {
            "font-style": "italic" if re.search("italic|oblique", font[1]) else "normal",
            "font-weight": weight[0] if weight else "normal",
            "font-size": font[2],
            "font-family": font[3],
        }
    if name == "d":
        return {name: value.removeprefix("path(").strip("\"')")}
    return {name: value}


def _set(element: Element, values: dict[str, str], inherited: dict[str, str]) -> dict[str, str]:
    """Write the values into the element. Returns the variables that its children inherit."""
    own = {name: value for name, value in values.items() if name.startswith("--")}
    variables = inherited | own if own else inherited
    for name, value in own.items():
        variables[name] = _substituted(value, variables)[:_LONGEST_VARIABLE]
    for name, value in values.items():
        if name not in _NOT_PROPERTIES and re.fullmatch("[a-z][a-z-]*", name):
            element.set(name, value)
    for name, value in list(element.items()):
        if "var(" in value:
            element.set(name, _substituted(value, variables) or "inherit")
    return variables


def _set_colours(
    element: Element, stated: list[tuple[str, str]], variables: dict[str, str], unread: list[str]
) -> None:
    """A colour that cannot be read is skipped, so that the one ranked next takes its place."""
    for name in sorted(colours.PROPERTIES.intersection(element.attrib)):
        for value in (value for key, value in reversed(stated) if key == name and value.strip()):
            text = _substituted(value, variables) or "unset"
            if (plain := colours.plain_value(name, text)) is None:
                unread.append(text)
            # By the time that a variable is filled in, the other declarations have been dropped.
            if plain or text != value:
                element.set(name, plain or colours.plain_value(name, "unset") or "")
                break
        else:
            del element.attrib[name]
    if "filter" in element.attrib:
        element.set("filter", colours.plain_filter(element.attrib["filter"]))


def _substituted(value: str, variables: dict[str, str]) -> str:
    return _VARIABLE.sub(lambda use: variables.get(use[1], use[2] or "").strip(), value)
