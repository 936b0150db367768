"""Takes a user's PDF; returns any page as a PDF of its own, upright and with nothing but what is
drawn: no metadata, links or scripts. Its one form, `Card`, paints the unit square."""

import hashlib
import io
import logging
import zlib
from contextlib import ExitStack, suppress
from typing import Any, NamedTuple

from PIL import Image, ImageChops
from pypdf import PdfReader
from pypdfium2 import raw

from ludopress.base.problems import InputError, counted
from ludopress.printing.layout.geometry import Matrix
from ludopress.printing.layout.pictures.held_bleed import page_trim
from ludopress.printing.layout.pictures.pdf import DPI, pixels_for
from ludopress.printing.layout.pictures.pdf.copying import Copier, Entries, written
from ludopress.spec import pdffile
from ludopress.spec.measures import POINT

logging.getLogger("pypdf").addHandler(logging.NullHandler())  # its remarks are not for users

_CHECKED_DPI, _MOST_DIFFERENCE = 200, 48
_TURNS = {
    0: Matrix(),
    90: Matrix(0, -1, 1, 0, 0, 1),
    180: Matrix(-1, 0, 0, -1, 1, 1),
    270: Matrix(0, 1, -1, 0, 1, 0),
}
_AS_ON_A_PAGE = "0 g 0 G 1 w 0 J 0 j 10 M [] 0 d 0 Tc 0 Tw 100 Tz 0 TL 0 Tr 0 Ts"
"""A form inherits these from wherever it is drawn."""

_Box = tuple[float, float, float, float]
"""Left, bottom, right and top, in points."""
_Size = tuple[float, float]


class KeptPage(NamedTuple):
    data: bytes
    checksum: str
    """See ``checksum``."""
    is_pixels: bool


class Splitter(ExitStack):
    """The file stays open until this is closed."""

    def __init__(self, data: bytes) -> None:
        super().__init__()
        # pdfium mends and decrypts the file, and makes filled-in forms part of their pages.
        with pdffile.opened(data) as document:
            for page in document:
                raw.FPDFPage_Flatten(page, raw.FLAT_PRINT)
                page.close()
            document.save(file := io.BytesIO(), flags=raw.FPDF_REMOVE_SECURITY)
        self._data = file.getvalue()
        self._document = self.enter_context(pdffile.opened(self._data))
        self._reader: PdfReader | None = None
        self.pages: int = len(self._document)

    def page(self, number: int) -> KeptPage:
        if not 1 <= number <= self.pages:
            cause = f"there is no page {number}, as the PDF has {counted(self.pages, 'page')}"
            raise InputError(cause, "count its pages from 1")
        page = self._document[number - 1]
        box, trim = _boxes(page)
        page.set_cropbox(*box)
        page.close()
        page = self._document[number - 1]  # only now does it take the new box
        turn, size = page.get_rotation(), (box[2] - box[0], box[3] - box[1])
        if turn % 180:
            size, trim = size[::-1], trim[::-1]
        pixels = pixels_for(size[0] * POINT, size[1] * POINT, _CHECKED_DPI)
        meant = pdffile.page_pixels(page, pixels)
        # Whatever a strange file makes pypdf raise, the page can still be printed as pixels.
        with suppress(Exception):
            self._reader = self._reader or PdfReader(io.BytesIO(self._data))
            file = _File()
            data = file.whole(_form(self._reader.pages[number - 1], box, turn, file), size, trim)
            self._reader.resolved_objects.clear()
            if _are_alike(shown := _shown(data), meant):
                page.close()
                return KeptPage(data, _digest(shown), False)
        image = pdffile.page_pixels(page, pixels_for(size[0] * POINT, size[1] * POINT, DPI))
        page.close()
        file = _File()
        data = file.whole(_form_of_pixels(image, file), size, trim)
        return KeptPage(data, checksum(data), True)


def checksum(kept: bytes) -> str:
    """Of what a kept page shows, since its fonts change whenever another page uses a new letter.
    Another version of pdfium may give another."""
    return _digest(_shown(kept))


def _digest(image: Image.Image) -> str:
    return hashlib.sha256(image.tobytes()).hexdigest()[:20]


def _boxes(page: Any) -> tuple[_Box, _Size]:
    """What is kept of the page, with as much bleed on one side as on the other; and its trim."""
    seen = page.get_bbox()
    trim, bleed = _within(page.get_trimbox(), seen), _within(page.get_bleedbox(), seen)
    size = trim[2] - trim[0], trim[3] - trim[1]
    if min(size) < 1:
        raise InputError("a page of the PDF has no size", pdffile.RESAVE)
    if trim == seen:
        width, height = page_trim((size[0] * POINT, size[1] * POINT))
        return seen, (width / POINT, height / POINT)
    # A margin with no bleed box holds crop marks, if it is wider than any usual bleed.
    spare = max(
        0.0, min(trim[0] - bleed[0], trim[1] - bleed[1], bleed[2] - trim[2], bleed[3] - trim[3])
    )
    spare *= bleed != seen or spare * POINT < 5.5
    return (trim[0] - spare, trim[1] - spare, trim[2] + spare, trim[3] + spare), size


def _within(box: _Box, outer: _Box) -> _Box:
    (left, right), (bottom, top) = sorted(box[::2]), sorted(box[1::2])
    return max(left, outer[0]), max(bottom, outer[1]), min(right, outer[2]), min(top, outer[3])


def _form(page: Any, box: _Box, turn: int, file: "_File") -> str:
    left, bottom, right, top = box
    width, height = right - left, top - bottom
    contents = page.get_contents()
    content = b"" if contents is None else contents.get_data()
    to_square = Matrix(1 / width, 0, 0, 1 / height, -left / width, -bottom / height)
    entries = {
        "BBox": _array(box),
        "Matrix": _array(to_square.then(_TURNS[turn])),
        "Resources": Copier(file.add).resources(page.get("/Resources"), content),
    }
    paper = f"1 g {left:f} {bottom:f} {width:f} {height:f} re f {_AS_ON_A_PAGE}\n"
    return file.deflated({"Subtype": "/Form"} | entries, paper.encode() + content)


def _form_of_pixels(image: Image.Image, file: "_File") -> str:
    size = {"Width": str(image.width), "Height": str(image.height)}
    kind = {"Subtype": "/Image", "BitsPerComponent": "8", "ColorSpace": "/DeviceRGB"}
    return file.deflated(kind | size, image.tobytes())


def _shown(kept: bytes) -> Image.Image:
    with pdffile.opened(kept) as document:
        width, height = (side * POINT for side in document[0].get_size())
        return pdffile.page_pixels(document[0], pixels_for(width, height, _CHECKED_DPI))


def _are_alike(shown: Image.Image, meant: Image.Image) -> bool:
    size = max(1, meant.width // 8), max(1, meant.height // 8)
    difference = ImageChops.difference(
        *(i.resize(size, Image.Resampling.BOX) for i in (shown, meant))
    )
    return max(difference.tobytes()) <= _MOST_DIFFERENCE


def _array(numbers: tuple[float, ...]) -> str:
    return f"[{' '.join(f'{number + 0.0:.10f}' for number in numbers)}]"


class _File:
    """The same objects always give the same bytes."""

    def __init__(self) -> None:
        self._objects: list[bytes] = []

    def add(self, entries: Entries, data: bytes | None = None, number: int = 0) -> str:
        if data is None:
            self._objects.append(written(entries).encode())
        else:
            head = written(entries | {"Length": str(len(data))}).encode()
            self._objects.append(b"%b\nstream\n%b\nendstream" % (head, data))
        return f"{len(self._objects)} 0 R"

    def deflated(self, entries: Entries, data: bytes) -> str:
        return self.add(entries | {"Filter": "/FlateDecode"}, zlib.compress(data, 4))

    def whole(self, card: str, size: _Size, trim: _Size) -> bytes:
        (width, height), (x, y) = size, ((size[0] - trim[0]) / 2, (size[1] - trim[1]) / 2)
        page = {
            "Type": "/Page",
            "Contents": self.add({}, f"{width:f} 0 0 {height:f} 0 0 cm /Card Do".encode()),
            "Parent": f"{len(self._objects) + 2} 0 R",
            "MediaBox": _array((0, 0, width, height)),
            "TrimBox": _array((x, y, width - x, height - y)),
            "Resources": f"<</XObject <</Card {card}>>>>",
        }
        pages = self.add({"Type": "/Pages", "Count": "1", "Kids": f"[{self.add(page)}]"})
        root = self.add({"Type": "/Catalog", "Pages": pages})
        data, table = bytearray(b"%PDF-1.7\n"), ["0000000000 65535 f \n"]
        for number, item in enumerate(self._objects, 1):
            table.append(f"{len(data):010} 00000 n \n")
            data += b"%d 0 obj\n%b\nendobj\n" % (number, item)
        trailer = f"trailer\n<</Size {len(table)}/Root {root}>>\nstartxref\n{len(data)}\n%%EOF\n"
        return bytes(data) + f"xref\n0 {len(table)}\n{''.join(table)}{trailer}".encode()
