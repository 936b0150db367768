"""Takes a zipped workbook; returns its XML parts, refusing any that would swell past the limits."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Literal
from xml.etree.ElementTree import Element, iterparse
from xml.parsers import expat

from ludopress.base.problems import InputError
from ludopress.spec.cardlists import limits
from ludopress.spec.files import MEGABYTE

RESAVE = "open it in a spreadsheet program and save it again, or export the cards as CSV"

_MOST_TAGS = 12_000_000
_MOST_PARTS = 20_000


class Archive:
    def __init__(self, data: bytes) -> None:
        if data.count(b"PK\x01\x02") > _MOST_PARTS:
            raise InputError(f"the workbook has more than {_MOST_PARTS:,} parts", RESAVE)
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._parts = {_key(part.filename): part for part in self._zip.infolist()}
        self._bytes = 0
        self._tags = 0

    def __contains__(self, name: str) -> bool:
        return _key(name) in self._parts

    def holds(self, *folders: str) -> bool:
        """Whether any file lies in one of the folders, which are given in lower case."""
        return any(name.startswith(folders) and not name.endswith("/") for name in self._parts)

    def read(self, name: str) -> bytes:
        part = self._parts[_key(name)]
        if part.flag_bits & 1 or part.compress_type not in (0, zipfile.ZIP_DEFLATED):
            raise InputError("the workbook has a password, or is zipped in an unusual way", RESAVE)
        self._bytes += part.file_size
        if self._bytes <= limits.MAX_UNZIPPED_BYTES:
            # Asking for the stated size, rather than for all, stops a part whose size is a lie.
            with self._zip.open(part) as stream:
                data = stream.read(part.file_size)
            self._tags += data.count(b"<")
            if self._tags <= _MOST_TAGS:
                return data
        raise InputError(
            f"unzipped, the workbook passes the limit of {limits.MAX_UNZIPPED_BYTES // MEGABYTE} "
            f"MB or {_MOST_TAGS:,} XML tags",
            "copy the cards into a new workbook, or export them as CSV",
        )

    def find(self, name: str, *tags: str) -> Iterator[Element]:
        """The elements of a part that have one of the tags; none if the part is missing."""
        return elements(self.read(name), *tags) if name in self else iter(())


def elements(xml: bytes, *tags: str) -> Iterator[Element]:
    """Each element with one of the tags, as it ends. It is emptied once the caller moves on."""
    return (element for _, element in _events(xml, tags, ("end",)))


def outline(xml: bytes, *tags: str) -> Iterator[tuple[bool, Element]]:
    """The same, but each element comes as it starts too, marked True, with its attributes alone."""
    return _events(xml, tags, ("start", "end"))


def _events(
    xml: bytes, tags: tuple[str, ...], events: tuple[Literal["start", "end"], ...]
) -> Iterator[tuple[bool, Element]]:
    _refuse_entities(xml)
    for event, element in iterparse(io.BytesIO(xml), events):
        if local(element.tag) in tags:
            yield event == "start", element
            if event == "end":
                element.clear()


@lru_cache(maxsize=512)
def local(tag: str) -> str:
    """A name without its namespace, which differs between the dialects of one format."""
    return tag.rpartition("}")[2]


def _key(name: str) -> str:
    return name.replace("\\", "/").lstrip("/").lower()


def _refuse_entities(xml: bytes) -> None:
    """Entities can make a small file huge, or pull in another. No spreadsheet declares any."""

    def refuse(*_: object) -> None:
        raise InputError("the workbook declares XML entities, which are not allowed", RESAVE)

    def stop(*_: object) -> None:
        raise StopIteration

    parser = expat.ParserCreate()
    parser.StartDoctypeDeclHandler = refuse
    parser.StartElementHandler = stop
    with suppress(StopIteration):
        parser.Parse(xml, True)
