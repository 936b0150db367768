"""Takes the text of a YAML file and new values; returns it with every other character kept."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import yaml

from ludopress.base.problems import InputError, Key, Place, Problems
from ludopress.spec.nodes import Node
from ludopress.spec.yamlfile import parse_yaml


def rewritten(text: str, file: str, values: Mapping[Key, Any]) -> str:
    """Each value is text, or a list of numbers. The result is read back to check it."""
    for key, value in values.items():
        wanted = parse_yaml(text, file, Problems()).with_value(key, Node.of(value, Place(file)))
        words = [value] * (isinstance(value, str) and not re.search("[\n\"']", value))
        for written in (*words, json.dumps(value, ensure_ascii=False)):
            with suppress(InputError, yaml.YAMLError):
                found = _with_value(text, key, written)
                if parse_yaml(found, file, Problems()).plain() == wanted.plain():
                    break
        else:
            cause = f"{'.'.join(map(str, key))} cannot be changed by itself in this file"
            raise InputError(cause, "write out what it shares by an anchor", place=Place(file))
        text = found
    return text


def _with_value(text: str, key: Key, written: str) -> str:
    node, name = yaml.compose(text, yaml.BaseLoader), None
    assert node
    for step in key:
        if isinstance(node, yaml.SequenceNode):
            node, name = node.value[int(step)], None
        elif found := [pair for pair in node.value if pair[0].value == step]:
            name, node = found[0]
        else:
            return _with_key(text, node, name, f"{step}: {written}")
    start = name.end_mark.index if name else node.start_mark.index
    return text[:start] + ": " * bool(name) + written + text[_end(text, node) :]


def _with_key(text: str, mapping: yaml.Node, name: yaml.Node | None, entry: str) -> str:
    if name and not mapping.value:
        return f"{text[: name.end_mark.index]}: {{{entry}}}{text[_end(text, mapping) :]}"
    first, end = mapping.value[0][0], _end(text, mapping.value[-1][1])
    if getattr(mapping, "flow_style", False):
        return f"{text[:end]}, {entry}{text[end:]}"
    end += len(text[end:].partition("\n")[0])
    return f"{text[:end]}\n{' ' * first.start_mark.column}{entry}{text[end:]}"


def _end(text: str, node: yaml.Node) -> int:
    """The parser's own mark for a block lies after the comments that follow it."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        last = node.value[-1]
        return _end(text, last[1] if isinstance(node, yaml.MappingNode) else last)
    return len(text[: node.end_mark.index].rstrip())
