"""Takes painted parts; returns the file, in which whatever they have in common is stored once."""

import re
from collections.abc import Iterable
from typing import BinaryIO

from reportlab.pdfbase import pdfdoc

from ludopress.printing.formats.pdf.file import PdfFile
from ludopress.printing.formats.pdf.objects import Object, written
from ludopress.printing.formats.pdf.parts import Part, Writer
from ludopress.printing.layout.scene import Raster

_DUPLEX = {"long-edge": "/DuplexFlipLongEdge", "short-edge": "/DuplexFlipShortEdge"}
# No entry holds a user's text, so nothing else looks like one.
_REFERENCE = re.compile(r"(?<=[ \[])(\d+ 0 R)")


def joined(parts: Iterable[Part], *, title: str, duplex: str | None) -> Writer:
    """The pictures are read one by one, as the file is written."""
    file = _File()
    for part in parts:
        numbering = _Renumbering(part, file)
        for entries in part.pages:
            file.add_page(numbering.applied(entries))
    preferences = {"PrintScaling": "/None", "Duplex": _DUPLEX.get(duplex or "", "/Simplex")}
    file.document.Catalog.ViewerPreferences = pdfdoc.PDFDictionary(preferences)

    def write(target: BinaryIO) -> None:
        file.write_to(target)
        file.close(title=title)

    return write


class _File(PdfFile):
    def __init__(self) -> None:
        super().__init__(None, version=(1, 7))
        self._known: dict[tuple[str, bytes | None] | Raster, str] = {}

    def add(self, item: Object | Raster) -> str:
        if isinstance(item, Object):
            return super().add(item)
        if item not in self._known:
            self._known[item] = super().add(item)
        return self._known[item]

    def add_written(self, entries: str, data: bytes | None) -> str:
        if (entries, data) not in self._known:
            self._known[entries, data] = super().add_written(entries, data)
        return self._known[entries, data]


class _Renumbering(dict[str, str]):
    """From a part's references to the file's. An object is copied when it is first referred to."""

    def __init__(self, part: Part, file: _File) -> None:
        self._part, self._file = part, file

    def applied(self, entries: str) -> str:
        pieces = _REFERENCE.split(entries)
        pieces[1::2] = map(self.__getitem__, pieces[1::2])
        return "".join(pieces)

    def __missing__(self, reference: str) -> str:
        item = self._part.objects[int(reference.partition(" ")[0]) - 1]
        if isinstance(item, Raster):
            self[reference] = self._file.add(item)
        else:
            self[reference] = self._file.add_written(self.applied(written(item.entries)), item.data)
        return self[reference]
