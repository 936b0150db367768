"""Takes a designer's spec; returns it with the words that it prints in another language."""

from contextlib import suppress
from pathlib import PurePosixPath

from ludopress.base.problems import quoted
from ludopress.declarative.languages.strings import Strings
from ludopress.spec.cardlists.languages import dialects
from ludopress.spec.folder import Folder, MissingFileError
from ludopress.spec.nodes import Node

_ANY = "*"
_TEXTS = (
    ("title",),
    ("description",),
    ("needs", _ANY),
    ("assembly", _ANY),
    ("screens", _ANY),
    ("screens", _ANY, "text"),
)
"""The ways to each value that is only ever printed."""


def translated_spec(spec: Node, folder: Folder, strings: Strings) -> Node:
    for way in _TEXTS:
        spec = _along(spec, way, strings)
    if (rules := spec.get("rulebook")) and isinstance(rules.value, str) and rules.value:
        name = _rulebook(rules.value, rules, folder, strings)
        spec = spec.with_value(("rulebook",), Node(name, rules.place))
    return spec


def _along(node: Node, way: tuple[str, ...], strings: Strings) -> Node:
    value = node.value
    if not way:
        return (
            Node(strings.translated(value, node.place), node.place)
            if isinstance(value, str)
            else node
        )
    if isinstance(value, list) and way[0] == _ANY:
        return Node([_along(item, way[1:], strings) for item in value], node.place)
    if isinstance(value, dict):
        chosen = (key for key in value if way[0] in (key, _ANY))
        return Node(
            value | {key: _along(value[key], way[1:], strings) for key in chosen}, node.place
        )
    return node


def _rulebook(name: str, node: Node, folder: Folder, strings: Strings) -> str:
    """``rules@fr.md`` for ``rules.md``, if it is there."""
    suffix = PurePosixPath(name).suffix
    names = [f"{name.removesuffix(suffix)}@{code}{suffix}" for code in dialects(strings.language)]
    for other in names:
        with suppress(MissingFileError):
            folder.find(other)
            return other
    message = f"{quoted(name)} has no translation into {strings.language}"
    strings.problems.warn(message, f"write one, as {names[0]}", place=node.place)
    return name
