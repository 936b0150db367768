"""Takes the text of a YAML file and new values; returns it with every other character kept.

The result is always read back, to check that it says what was wanted and nothing else.
"""

import json
import textwrap
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import yaml

from ludopress.base.problems import InputError, Key, Place, Problems
from ludopress.spec.spans import (
    Span,
    block,
    column_of,
    inline,
    line_end,
    lines_of,
    removed,
    replaced,
    spans,
)
from ludopress.spec.yamlfile import parse_yaml


def rewritten(text: str, file: str, values: Mapping[Key, Any]) -> str:
    """None removes a key. Mappings that are missing on the way to one are made."""
    wanted = _read(text, file)
    for key, value in values.items():
        wanted = _with_value(wanted, key, _as_read(value))
    return reshaped(text, file, wanted)


def reshaped(text: str, file: str, wanted: Mapping[str, Any]) -> str:
    """The text that reads as ``wanted``, whose values are text, None, lists and mappings.

    Entries that change their order, or go into another mapping, take their comments along.
    """
    old = _read(text, file)
    editor = _Editor(text if text.endswith("\n") or not text else text + "\n")
    with suppress(InputError, LookupError, yaml.YAMLError):
        editor.remember(old, dict(wanted))
        editor.change((), old, dict(wanted))
        if _read(editor.text, file) == wanted:
            return editor.text if text.endswith("\n") or not text else editor.text[:-1]
    key = next((key for key, _, new in _differences((), old, wanted)), ())
    cause = f"{'.'.join(map(str, key))} cannot be changed by itself in this file"
    raise InputError(cause, "write out what it shares by an anchor", place=Place(file))


class _Editor:
    def __init__(self, text: str) -> None:
        self.text = text
        self._gone: dict[str | int, tuple[str, Any]] = {}
        """The lines and the value of each mapping that leaves its place, by its name."""

    def remember(self, old: Any, new: Any) -> None:
        for key, was, now in _differences((), old, new):
            if isinstance(was, dict) and now is None:
                way = spans(self.text, key)
                if len(way) > len(key) > 1 and not way[-2].is_flow:
                    start, end = lines_of(self.text, way[-1])
                    self._gone[key[-1]] = textwrap.dedent(self.text[start:end]), was

    def change(self, key: Key, old: Any, new: Any) -> None:
        if _is_same(old, new):
            return
        way = spans(self.text, key)
        span = way[-1]
        if len(way) <= len(key):  # it came by `<<`
            self._add(key[:-1], str(key[-1]), new)
        elif isinstance(new, dict) and ((span.kind == "mapping" and span.inner) or not key):
            self._mapping(key, old, new)
        elif isinstance(new, list) and span.kind == "list" and _is_by_item(span, old, new):
            self._list(key, old, new)
        elif isinstance(new, dict) and new and span.key and not way[-2].is_flow:
            self._fill(key, span, new)
        else:
            self.text = replaced(self.text, span, new, way[-2].is_flow)

    def _mapping(self, key: Key, old: dict[str, Any], new: dict[str, Any]) -> None:
        for name, value in new.items():
            if name in old:
                self.change((*key, name), old[name], value)
            else:
                self._add(key, name, value)
        for name in old:
            if name not in new:
                self._remove((*key, name))
        if list(new) != [name for name in old | new if name in new]:
            self._order(key, list(new))

    def _list(self, key: Key, old: list[Any], new: list[Any]) -> None:
        for number, pair in enumerate(zip(old, new, strict=False)):
            self.change((*key, number), *pair)
        for number in reversed(range(len(new), len(old))):
            self._remove((*key, number))
        if more := new[len(old) :]:
            span, text = spans(self.text, key)[-1], self.text
            start = span.inner[0].start
            dash = " " * column_of(text, text.rindex("-", 0, start))
            end = line_end(text, span.end)
            self.text = text[:end] + "".join(f"{dash}- {inline(x)}\n" for x in more) + text[end:]

    def _fill(self, key: Key, span: Span, new: dict[str, Any]) -> None:
        """Puts a block in the place of a value that is none."""
        assert span.key
        text, end = self.text, line_end(self.text, span.end)
        stand_in = "_" + "_".join(new)  # a block cannot be empty
        line = block(stand_in, None, column_of(text, span.first) + 2)
        self.text = f"{text[: span.key.end]}:{text[span.end : end]}{line}{text[end:]}"
        self._mapping(key, {stand_in: None}, new)

    def _add(self, key: Key, name: str, value: Any) -> None:
        text, parent = self.text, spans(self.text, key)[len(key)]
        if parent.is_flow:
            end = parent.inner[-1].end if parent.inner else parent.end - 1
            entry = ", " * bool(parent.inner) + inline({name: value})[1:-1]
            self.text = text[:end] + entry + text[end:]
            return
        column = column_of(text, parent.inner[0].first) if parent.inner else 0
        end = line_end(text, parent.end) if parent.inner else len(text)
        was = {} if self._gone and isinstance(value, dict) else value  # it may hold one that moved
        lines = block(name, was, 0)
        if isinstance(value, dict) and name in self._gone:
            lines, was = self._gone.pop(name)
        self.text = text[:end] + textwrap.indent(lines, " " * column) + text[end:]
        self.change((*key, name), was, value)

    def _remove(self, key: Key) -> None:
        way = spans(self.text, key)
        self.text = removed(self.text, way[len(key) - 1], way[len(key)])

    def _order(self, key: Key, names: list[str]) -> None:
        text, parent = self.text, spans(self.text, key)[-1]
        is_inline = parent.is_flow or text[: parent.inner[0].first].rstrip(" ")[-1:] == "-"
        places = {
            entry.key.name: (entry.first, entry.end)
            if is_inline
            else lines_of(text, entry, is_top=not key and entry is parent.inner[0])
            for entry in parent.inner
            if entry.key and entry.key.name in names
        }
        pieces = [text[slice(*places[name])] for name in names if name in places]
        for (start, end), piece in reversed(list(zip(places.values(), pieces, strict=True))):
            text = text[:start] + piece + text[end:]
        self.text = text


def _is_by_item(span: Span, old: list[Any], new: list[Any]) -> bool:
    """Otherwise the list is written afresh, on one line."""
    return len(old) == len(new) or bool(new and not span.is_flow)


def _is_same(old: Any, new: Any) -> bool:
    """In the order of keys, too."""
    return bool(old == new) and json.dumps(old) == json.dumps(new)


def _differences(key: Key, old: Any, new: Any) -> Iterator[tuple[Key, Any, Any]]:
    if isinstance(old, dict) and isinstance(new or {}, dict) and (new or key):
        if new is None:
            yield key, old, None
        for name in old | (new or {}):
            yield from _differences((*key, name), old.get(name), (new or {}).get(name))
    elif old != new:
        yield key, old, new


def _read(text: str, file: str) -> Any:
    data = parse_yaml(text, file, Problems()).plain() or {}
    if not isinstance(data, dict):
        raise InputError("the file holds no keys to change", "mend it first", place=Place(file))
    return data


def _as_read(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {str(name): _as_read(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_as_read, value))
    return value if value is None or isinstance(value, str) else json.dumps(value)


def _with_value(data: Any, key: Key, value: Any) -> Any:
    if not key:
        return value
    if isinstance(data, list):
        data, step = list(data), int(key[0])
        data[step] = _with_value(data[step], key[1:], value)
        return data
    fields, name = dict(data) if isinstance(data, dict) else {}, str(key[0])
    if value is None and name not in fields:
        return data
    if value is None and len(key) == 1:
        del fields[name]
        return fields
    return fields | {name: _with_value(fields.get(name), key[1:], value)}
