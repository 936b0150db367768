"""Adds numbered objects to a PDF. Values are written in PDF's own syntax, as strings."""

import zlib
from collections.abc import Mapping

from reportlab.pdfbase import pdfdoc

Entries = Mapping[str, object]


class Objects:
    def __init__(self) -> None:
        self.document = pdfdoc.PDFDocument(invariant=1, pdfVersion=(1, 7))

    def dictionary(self, entries: Entries) -> str:
        return self.add(pdfdoc.PDFDictionary(dict(entries)))

    def stream(self, entries: Entries, data: bytes | str) -> str:
        """The data is compressed, unless the entries name the filter that it has been through."""
        if isinstance(data, str):
            data = data.encode("ascii")
        if "Filter" not in entries:
            entries, data = {**entries, "Filter": "/FlateDecode"}, zlib.compress(data, 5)
        return self.add(pdfdoc.PDFStream(pdfdoc.PDFDictionary(dict(entries)), data))

    def reserved(self) -> tuple[str, dict[str, object]]:
        """A dictionary to refer to now and to fill in later."""
        dictionary = pdfdoc.PDFDictionary({})
        return self.add(dictionary), dictionary.dict

    def add(self, item: object) -> str:
        """Returns the reference to the new object."""
        return str(self.document.Reference(item).format(self.document).decode())
