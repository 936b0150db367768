"""Takes painted parts; returns the file, in which whatever they have in common is stored once.

reportlab's object layer builds the file. Its canvas is not used, since that would shape and
measure the text a second time, and drops transparency and gradients inside forms.
"""

import re
from collections.abc import Iterable

from reportlab.pdfbase import pdfdoc

from ludopress.printing.formats.pdf.images import add_image
from ludopress.printing.formats.pdf.objects import Object, Objects
from ludopress.printing.formats.pdf.parts import Part
from ludopress.printing.layout.scene import Raster

_DUPLEX = {"long-edge": "/DuplexFlipLongEdge", "short-edge": "/DuplexFlipShortEdge"}
# No entry holds a user's text, so nothing else looks like one.
_REFERENCE = re.compile(r"(?<=[ \[])(\d+ 0 R)")


def joined(parts: Iterable[Part], *, title: str, duplex: str | None) -> bytes:
    file = _File()
    for part in parts:
        numbering = _Renumbering(part, file)
        for entries in part.pages:
            file.add_page(numbering.applied(entries))
    document = file.document
    preferences = {"PrintScaling": "/None", "Duplex": _DUPLEX.get(duplex or "", "/Simplex")}
    document.Catalog.ViewerPreferences = pdfdoc.PDFDictionary(preferences)
    info = document.info
    info.title, info.creator, info.producer = title, "ludopress", "ludopress"
    info.author = info.subject = ""
    return bytes(document.GetPDFData(None))


class _File(Objects):
    def __init__(self) -> None:
        self.document = pdfdoc.PDFDocument(invariant=1, pdfVersion=(1, 7))
        self._known: dict[tuple[str, bytes | None] | Raster, str] = {}
        self._tree = self._reference(self.document.Pages)

    def add(self, item: Object | Raster) -> str:
        if isinstance(item, Object):
            return self.add_written(_written(item), item.data)
        if item not in self._known:
            self._known[item] = add_image(self, item)
        return self._known[item]

    def add_written(self, entries: str, data: bytes | None) -> str:
        if (entries, data) not in self._known:
            self._known[entries, data] = self._reference(_Written(entries, data))
        return self._known[entries, data]

    def add_page(self, entries: str) -> None:
        self.document.addPage(_Written(f"/Type /Page/Parent {self._tree}{entries}", None))

    def _reference(self, item: object) -> str:
        return str(self.document.Reference(item).format(self.document).decode())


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
            self[reference] = self._file.add_written(self.applied(_written(item)), item.data)
        return self[reference]


def _written(item: Object) -> str:
    return "".join([f"/{key} {value}" for key, value in item.entries.items()])


class _Written(pdfdoc.PDFObject):  # type: ignore[misc]
    """An object that reportlab need not format, which would take most of the time."""

    def __init__(self, entries: str, data: bytes | None) -> None:
        self._head, self._data = f"<<{entries}>>".encode("ascii"), data

    def format(self, document: object) -> bytes:
        if self._data is None:
            return self._head
        return b"%b\nstream\n%b\nendstream" % (self._head, self._data)
