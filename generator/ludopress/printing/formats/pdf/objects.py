"""A PDF's numbered objects. Values are written in PDF's own syntax, as strings."""

import zlib
from collections.abc import Callable, Mapping
from typing import NamedTuple

from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.scene import Raster
from ludopress.spec.measures import POINT

Entries = Mapping[str, object]


class Object(NamedTuple):
    entries: Entries
    data: bytes | None = None
    """A stream's."""


def deflated(data: bytes) -> bytes:
    return zlib.compress(data, 4)


class Objects:
    """Keeps them in a list. Each method returns the reference to what it added."""

    def __init__(self, deflate: Callable[[bytes], bytes] = deflated) -> None:
        self.added: list[Object | Raster] = []
        self._deflate = deflate

    def dictionary(self, entries: Entries) -> str:
        return self.add(Object(entries))

    def stream(self, entries: Entries, data: bytes | str) -> str:
        """The data is compressed, unless the entries name the filter that it has been through."""
        if isinstance(data, str):
            data = data.encode("latin-1")
        if "Filter" not in entries:
            entries, data = {**entries, "Filter": "/FlateDecode"}, self._deflate(data)
        return self.add(Object({**entries, "Length": len(data)}, data))

    def late_stream(self, entries: Entries, read: Callable[[], bytes]) -> str:
        """One that is filtered already, and whose data need not be read until it is written."""
        return self.stream(entries, read())

    def reserved(self) -> tuple[str, dict[str, object]]:
        """A dictionary to refer to now and to fill in later."""
        entries: dict[str, object] = {}
        return self.add(Object(entries)), entries

    def add(self, item: Object | Raster) -> str:
        """A raster stands for the image that will be made of it."""
        self.added.append(item)
        return f"{len(self.added)} 0 R"


def written(entries: Entries) -> str:
    return "".join([f"/{key} {value}" for key, value in entries.items()])


def page_box(box: Box, page_height: float) -> str:
    millimetres = box.x, page_height - box.bottom, box.right, page_height - box.y
    return f"[{' '.join(f'{length / POINT:.3f}' for length in millimetres)}]"


def in_millimetres(page_height: float) -> str:
    """The operator after which a page is measured as a scene is, from its top left corner."""
    return f"{1 / POINT:.8f} 0 0 {-1 / POINT:.8f} 0 {page_height / POINT:.4f} cm"
