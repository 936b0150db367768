"""Reads a user's JSON into nodes. Numbers stay as typed, and each value knows its line."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from json.decoder import scanstring  # type: ignore[attr-defined]
from pathlib import Path

from ludopress.base.problems import InputError, Place, Problems, quoted
from ludopress.spec.decoding import read_text, unfenced
from ludopress.spec.files import MEGABYTE, shown
from ludopress.spec.nodes import Node

MAX_BYTES = 32 * MEGABYTE
MAX_DEPTH = 48
MAX_VALUES = 2_000_000

_STRING = r'"(?:[^"\\]++|\\.)*+"'
# What people add by hand, and editors allow: comments, and a comma after the last item.
_COMMENT = re.compile(rf"{_STRING}|(//.*|/\*(?s:.*?)(?:\*/|\Z))")
_LAST_COMMA = re.compile(rf"{_STRING}|(,)(?=\s*+[\]}}])")
_TOKEN = re.compile(rf'{_STRING}|[\[\]{{}}]|[^\s\[\]{{}}:,"]+')
_SPACE = re.compile(r"[ \t\n\r]*")


def read_json_nodes(path: Path, problems: Problems, *, encoding: str | None = None) -> Node:
    """Several values in a row, as JSON Lines has them, are a list."""
    text = unfenced(read_text(path, problems, limit=MAX_BYTES, encoding=encoding))
    text = _LAST_COMMA.sub(_blanked, _COMMENT.sub(_blanked, text))
    if text.count(",") > MAX_VALUES:
        cause = f"the file passes the limit of {MAX_VALUES:,} values"
        raise InputError(cause, "split it, or save it as CSV", place=Place(shown(path)))
    _check_syntax(text, shown(path))
    values = list(_Builder(text, shown(path), problems).items(0))
    return values[0] if len(values) == 1 else Node(values, Place(shown(path), 1))


def _blanked(found: re.Match[str]) -> str:
    return re.sub(".", " ", found[1]) if found[1] else found[0]


def _check_syntax(text: str, file: str) -> None:
    decoder, at = json.JSONDecoder(strict=False, parse_int=str, parse_float=str), 0
    try:
        while (space := _SPACE.match(text, at)) and space.end() < len(text):
            at = decoder.raw_decode(text, space.end())[1]
    except json.JSONDecodeError as error:
        raise InputError(
            f"this is not valid JSON: {error.msg.removesuffix(' at').removesuffix(' starting')}",
            'put straight double quotes round each key and text, and a comma between items: "a": 1',
            place=Place(file, error.lineno),
        ) from None
    except RecursionError:
        raise _too_deep(Place(file)) from None


def _too_deep(place: Place) -> InputError:
    return InputError(f"values are nested more than {MAX_DEPTH} deep", "flatten them", place=place)


class _Builder:
    """For text that is known to be JSON, so that its commas and colons say nothing."""

    def __init__(self, text: str, file: str, problems: Problems) -> None:
        self._text, self._file, self._problems = text, file, problems
        self._tokens = _TOKEN.finditer(text)
        self._starts = [0, *(found.end() for found in re.finditer("\n", text))]

    def items(self, depth: int) -> Iterator[Node]:
        """Up to the bracket that closes them."""
        for token in self._tokens:
            word, place = token[0], Place(self._file, bisect_right(self._starts, token.start()))
            if word in "]}":
                return
            if depth > MAX_DEPTH:
                raise _too_deep(place)
            if word == "[":
                yield Node(list(self.items(depth + 1)), place)
            elif word == "{":
                yield Node(self._mapping(list(self.items(depth + 1))), place)
            elif word[0] == '"':
                yield Node(scanstring(self._text, token.start() + 1, False)[0], place)
            else:
                yield Node(None if word in ("null", "NaN") else word, place)

    def _mapping(self, items: list[Node]) -> dict[str, Node]:
        fields: dict[str, Node] = {}
        for key, item in zip(items[::2], items[1::2], strict=True):
            if (name := str(key.value)) in fields:
                hint = f"it is also on line {fields[name].place.line}; keep one of them"
                self._problems.error(f"{quoted(name)} is given twice", hint, place=key.place)
            fields.setdefault(name, Node(item.value, key.place))
        return fields
