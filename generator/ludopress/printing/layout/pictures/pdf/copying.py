"""Takes an object that pypdf has read; writes it, and all that it draws with, into another file."""

import io
import re
from collections.abc import Callable
from typing import Any

from pypdf.generic import (
    ByteStringObject,
    IndirectObject,
    StreamObject,
    TextStringObject,
)

Entries = dict[str, str]
Add = Callable[[Entries, bytes | None, int], str]
"""Is given a dictionary, any stream's data as it was stored, and its number in the source. Returns
the reference to the copy."""

_UNDRAWN = re.compile(
    "/(Length|Metadata|PieceInfo|LastModified|StructParents?|OPI|OC|AF|Parent|Ref|Alternates|PTEX.*)"
)
_NAME = re.compile(rb"/([^\s/\[\]()<>{}%]+)")
_LONGEST = 1_000_000
_NAMED = ("/XObject", "/Font", "/Pattern", "/Shading", "/ExtGState")


class Copier:
    """Objects that lead back to themselves raise RecursionError; overlong ones, ValueError."""

    def __init__(self, add: Add) -> None:
        self._add = add
        self._copied: dict[int, str] = {}

    def copy(self, item: Any) -> str:
        if isinstance(item, IndirectObject):
            if item.idnum not in self._copied:
                self._copied[item.idnum] = self._indirect(item.get_object(), item.idnum)
            if len(self._copied[item.idnum]) > _LONGEST:
                raise ValueError("a list that is written wherever it is used is too long")
            return self._copied[item.idnum]
        if isinstance(item, dict):
            return written(self._entries(item))
        if isinstance(item, list):
            return f"[{' '.join(map(self.copy, item))}]"
        if isinstance(item, TextStringObject | ByteStringObject):
            return f"<{item.original_bytes.hex()}>"
        return _plain(item)

    def resources(self, resources: Any, content: bytes) -> str:
        """Only those that the content names: some programs give each page those of all."""
        used, entries = set(map(_unescaped, _NAME.findall(content))), {}
        for kind, named in (resources.get_object() if resources else {}).items():
            if kind in _NAMED:
                pairs = named.get_object().items()
                own = {k: item for k, item in pairs if not k.isascii() or k[1:].encode() in used}
                entries[kind[1:]] = self.copy(own)
            elif kind == "/ColorSpace":
                entries[kind[1:]] = self.copy(named)
        return written(entries)

    def _indirect(self, item: Any, number: int) -> str:
        if isinstance(item, StreamObject):
            return self._add(self._entries(item), stored(item), number)
        if isinstance(item, dict):
            return self._add(self._entries(item), None, number)
        return self.copy(item)

    def _entries(self, item: Any) -> Entries:
        entries = {}
        for key, value in item.items():
            if key == "/Resources" and isinstance(item, StreamObject):
                entries[key[1:]] = self.resources(value, item.get_data())
            elif not (isinstance(item, StreamObject) and _UNDRAWN.fullmatch(key)):
                entries[_plain(key)[1:]] = self.copy(value)
        return entries


def stored(stream: Any) -> bytes:
    """Its data, still compressed."""
    return StreamObject.get_data(stream)


def written(entries: Entries) -> str:
    return f"<<{''.join(f'/{key} {value}' for key, value in entries.items())}>>"


def _plain(item: Any) -> str:
    if item is None:
        return "null"
    item.write_to_stream(file := io.BytesIO())
    return file.getvalue().decode("ascii")


def _unescaped(name: bytes) -> bytes:
    return re.sub(rb"#([0-9a-fA-F]{2})", lambda code: bytes.fromhex(code[1].decode()), name)
