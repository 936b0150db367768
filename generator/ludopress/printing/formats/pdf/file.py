"""The PDF file itself: its header, page tree, catalogue and cross-references.

reportlab's object layer writes them. Its canvas is not used, since that would shape and measure
the text a second time, and drops transparency and gradients inside forms.
"""

from collections.abc import Callable
from typing import BinaryIO

from reportlab.pdfbase import pdfdoc

from ludopress.printing.formats.pdf.inks import add_image
from ludopress.printing.formats.pdf.objects import Entries, Object, Objects, written
from ludopress.printing.layout.scene import Raster


class PdfFile(Objects):
    """Add objects and pages, then ``close``. Once it has a file, each goes there at once, so that
    memory stays flat. Until then they wait, and pictures are not read."""

    def __init__(self, file: BinaryIO | None, *, version: tuple[int, int]) -> None:
        super().__init__()
        self.document = pdfdoc.PDFDocument(invariant=1, pdfVersion=version)
        self._streamed = False
        self._file = pdfdoc.PDFFile(version)
        if file:
            self.write_to(file)
        self._tree = self._reference(self.document.Pages)
        self._reserved: dict[_Written, Entries] = {}

    def write_to(self, file: BinaryIO) -> None:
        file.write(self._file.format(self.document))  # so far, the header
        self._file.write, self._streamed = file.write, True

    def late_stream(self, entries: Entries, read: Callable[[], bytes]) -> str:
        reference = self._reference(item := _Late(written(entries), read))
        self._stream(item)
        return reference

    def add(self, item: Object | Raster) -> str:
        if isinstance(item, Raster):
            return add_image(self, item)
        return self.add_written(written(item.entries), item.data)

    def add_written(self, entries: str, data: bytes | None) -> str:
        reference = self._reference(item := _Written(entries, data))
        self._stream(item)
        return reference

    def add_page(self, entries: str) -> None:
        self.document.addPage(page := _Written(f"/Type /Page/Parent {self._tree}{entries}"))
        self._stream(page)

    def reserved(self) -> tuple[str, dict[str, object]]:
        entries: dict[str, object] = {}
        self._reserved[item := _Written("")] = entries
        return self._reference(item), entries

    def close(self, *, title: str, catalogue: str = "", info: str = "") -> None:
        """``catalogue`` and ``info`` are entries to add to reportlab's own."""
        document, about = self.document, self.document.info
        for item, entries in self._reserved.items():
            item.entries = written(entries)
        about.title, about.creator, about.producer = title, "ludopress", "ludopress"
        about.author = about.subject = ""
        about.digest(document.signature)
        document.Catalog.Outlines = None
        root = document.Reference(_Extended(document.Catalog, catalogue))
        ends = {"Root": root, "Info": document.Reference(_Extended(about, info))}
        names: list[str] = []
        while name := document.numberToId.get(len(names) + 1):  # writing one may add another
            names.append(name)
            if name not in document.idToOffset:
                self._write(name)
        table = pdfdoc.PDFCrossReferenceTable()
        table.addsection(0, names)
        start = self._file.add(table.format(document))
        trailer = pdfdoc.PDFTrailer(start, Size=len(names) + 1, ID=document.ID(), **ends)
        self._file.add(trailer.format(document))

    def _reference(self, item: object) -> str:
        return str(self.document.Reference(item).format(self.document).decode())

    def _stream(self, item: "_Written") -> None:
        if self._streamed:
            self.document.updateSignature(self._write(item.__InternalName__))
            item.entries, item.data = "", None

    def _write(self, name: str) -> bytes:
        document = self.document
        data: bytes = pdfdoc.PDFIndirectObject(name, document.idToObject[name]).format(document)
        document.idToOffset[name] = self._file.add(data)
        return data


class _Written(pdfdoc.PDFObject):  # type: ignore[misc]
    """An object that reportlab need not format, which would take most of the time."""

    def __init__(self, entries: str, data: bytes | None = None) -> None:
        self.entries, self.data = entries, data

    def format(self, document: object) -> bytes:
        head = f"<<{self.entries}>>".encode("ascii")
        return head if self.data is None else b"%b\nstream\n%b\nendstream" % (head, self.data)


class _Late(_Written):
    def __init__(self, entries: str, read: Callable[[], bytes]) -> None:
        self.entries, self._read = entries, read

    def format(self, document: object) -> bytes:
        data = self._read()
        return _Written(f"{self.entries}/Length {len(data)}", data).format(document)


class _Extended(pdfdoc.PDFObject):  # type: ignore[misc]
    """One of reportlab's dictionaries, with entries that it does not know."""

    def __init__(self, dictionary: pdfdoc.PDFObject, entries: str) -> None:
        self._dictionary, self._entries = dictionary, entries.encode("ascii")

    def format(self, document: object) -> bytes:
        return bytes(self._dictionary.format(document).removesuffix(b">>") + self._entries + b">>")
