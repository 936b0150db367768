"""Takes a PDF's page; finds each card on it by its tag, and reads its words and its picture."""

import math
from collections.abc import Iterator
from ctypes import POINTER, c_float, c_ushort, cast, create_string_buffer
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ludopress.printing.layout.geometry import Matrix, Point
from ludopress.runs.tags import BASE, FIRST, MARK, STEP

Picture = NDArray[np.uint8]

SCALE = 5.03
"""Pixels to a millimetre. It is uneven, so that few letters begin just between two pixels."""
_MILLIMETRE = 72 / 25.4
_LONGEST_TEXT = 4000
_FAINT = 12
"""Of 255. Rounding changes the edge of a shape by less."""


@dataclass
class Printout:
    """It can be read while its page is open."""

    serial: int
    piece: int
    size: tuple[float, float]
    matrix: Matrix
    """From the card's millimetres to the page's points."""
    page: Any
    objects: list[Any] = field(default_factory=list)
    """All that is painted after its tag, and before the next."""

    @property
    def spot(self) -> tuple[int, int]:
        """Of its centre, in millimetres from the sheet's top left."""
        x, y = self.matrix.apply(self.size[0] / 2, self.size[1] / 2)
        return round(x / _MILLIMETRE), round((self.page.get_height() - y) / _MILLIMETRE)

    def picture(self, nudge: Point = (0, 0)) -> Picture:
        """Upright, as a printer would put it on paper. ``nudge`` is in pixels."""
        import pypdfium2
        import pypdfium2.raw as pdfium

        corners = [(0.0, 0.0), (self.size[0], 0.0), self.size]
        points = (self.matrix.apply(*corner) for corner in corners)
        seen = [(x, self.page.get_height() - y, 1) for x, y in points]
        matrix = np.linalg.solve(seen, np.array(corners) * SCALE + nudge + 0.137).ravel()
        width, height = (int(side * SCALE) for side in self.size)
        bitmap = pypdfium2.PdfBitmap.new_native(width, height, pdfium.FPDFBitmap_BGR)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        clip, flags = pdfium.FS_RECTF(0, 0, width, height), pdfium.FPDF_ANNOT | pdfium.FPDF_PRINTING
        pdfium.FPDF_RenderPageBitmapWithMatrix(
            bitmap, self.page, pdfium.FS_MATRIX(*matrix), clip, flags
        )
        return np.array(bitmap.to_numpy())

    def words(self, text_page: Any) -> Iterator[str]:
        """Each run of text, in the order in which it is painted."""
        import pypdfium2.raw as pdfium

        buffer, waiting = create_string_buffer(_LONGEST_TEXT), self.objects[::-1]
        letters = cast(buffer, POINTER(c_ushort))
        while waiting:
            kind = pdfium.FPDFPageObj_GetType(item := waiting.pop())
            if kind == pdfium.FPDF_PAGEOBJ_FORM:
                inner = range(pdfium.FPDFFormObj_CountObjects(item))
                waiting += (pdfium.FPDFFormObj_GetObject(item, n) for n in reversed(inner))
            elif kind == pdfium.FPDF_PAGEOBJ_TEXT:
                length = pdfium.FPDFTextObj_GetText(item, text_page.raw, letters, _LONGEST_TEXT)
                if 2 < length <= _LONGEST_TEXT:
                    yield buffer.raw[: length - 2].decode("utf-16-le", "replace")


def printouts(page: Any) -> list[Printout]:
    import pypdfium2.raw as pdfium

    found: list[Printout] = []
    for index in range(pdfium.FPDFPage_CountObjects(page.raw)):
        item = pdfium.FPDFPage_GetObject(page.raw, index)
        if pdfium.FPDFPath_CountSegments(item) in (7, 8, 9) and (tag := _tag(item, page, pdfium)):
            found.append(tag)
        elif found:
            found[-1].objects.append(item)
    return found


def _tag(item: Any, page: Any, pdfium: Any) -> Printout | None:
    x, y, points = c_float(), c_float(), []
    for index in range(pdfium.FPDFPath_CountSegments(item)):
        pdfium.FPDFPathSegment_GetPoint(pdfium.FPDFPath_GetPathSegment(item, index), x, y)
        points.append((x.value, y.value))
    marked = [n for n in (4, 5) if math.dist(points[n], MARK) < STEP / 10]
    if not marked or len(points) < marked[0] + 3 or not 0 < min(points[2]) <= max(points[2]) < 2000:
        return None
    spelt = *points[marked[0] + 1], *points[marked[0] + 2]
    high, middle, low, piece = (round((length - FIRST) / STEP) for length in spelt)
    pdfium.FPDFPageObj_GetMatrix(item, own := pdfium.FS_MATRIX())
    if abs(abs(own.a * own.d - own.b * own.c) / _MILLIMETRE**2 - 1) > 0.01:
        return None  # such as the small picture on a first page
    matrix = Matrix(own.a, own.b, own.c, own.d, own.e, own.f)
    return Printout((high * BASE + middle) * BASE + low, piece, points[2], matrix, page)


def differences(picture: Picture, other: Printout) -> NDArray[np.bool_]:
    """The pixels in which they differ, but for the rim, where the marks for cutting fall."""
    import PIL.Image
    from PIL.ImageChops import difference

    found = np.zeros(picture.shape[:2], np.bool_)
    rim = math.ceil(SCALE * 0.8)
    found[rim:-rim, rim:-rim] = True
    # A letter that begins just between two pixels may fall on either, and a nudge moves it.
    for nudge in ((0, 0), (0.01, 0.01), (-0.01, -0.01), (0.01, -0.01), (-0.01, 0.01)):
        if (theirs := other.picture(nudge)).shape != picture.shape:
            break
        apart = np.asarray(difference(PIL.Image.fromarray(picture), PIL.Image.fromarray(theirs)))
        found &= np.maximum(np.maximum(apart[..., 0], apart[..., 1]), apart[..., 2]) > _FAINT
        if not found.any():
            break
    return found
