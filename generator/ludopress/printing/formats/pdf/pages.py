"""Takes a kept page of a user's PDF; adds it to a file as it stands, in place of its pixels."""

import hashlib
import io
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from pypdf import PdfReader
from pypdf.errors import PyPdfError

from ludopress.base.blobs import Blob
from ludopress.base.problems import InputError
from ludopress.printing.formats.pdf.objects import Object, Objects
from ludopress.printing.layout.pictures.pdf.copying import Copier, Entries, stored

_LARGE = 100_000
"""Bytes. A larger stream is read again when it is written, and not held."""

_large: WeakKeyDictionary[Objects, dict[tuple[str, bytes], str]] = WeakKeyDictionary()
"""Pages often share a background, which each file stores once."""


def add_page(objects: Objects, page: Blob) -> str:
    """Returns the reference to what paints the unit square, as an image does."""

    def add(entries: Entries, data: bytes | None, number: int) -> str:
        if data is None:
            return objects.add(Object(entries))
        if len(data) < _LARGE:
            return objects.add(Object({**entries, "Length": len(data)}, data))
        known, key = _large.setdefault(objects, {}), (repr(entries), hashlib.sha256(data).digest())
        if key not in known:
            known[key] = objects.late_stream(entries, partial(_stream, page, number))
        return known[key]

    data = page.read()
    try:
        resources: Any = PdfReader(io.BytesIO(data)).pages[0]["/Resources"]
        return Copier(add).copy(resources["/XObject"].raw_get("/Card"))
    except (PyPdfError, AttributeError, LookupError, TypeError, ValueError, RecursionError):
        hint = "build the game's spec again"
        raise InputError(
            "a page that the edition keeps is not as ludopress saves it", hint
        ) from None


def _stream(page: Blob, number: int) -> bytes:
    return stored(PdfReader(io.BytesIO(page.read())).get_object(number))
