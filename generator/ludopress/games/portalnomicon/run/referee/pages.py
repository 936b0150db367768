"""Takes a PDF's page; returns a picture of each card's front, upright and on one grid of pixels.

A card is found by the line round its front. All else is read from the picture, so what counts is
what a printer would put on paper: hidden text and marks that are painted over count for nothing.
"""

import math
from collections.abc import Callable, Iterator
from ctypes import c_float, c_int, c_uint
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ludopress.games.portalnomicon.draw.measures import CARD, FRAME, LABELS, PLAIN, PRESS, Finish
from ludopress.games.portalnomicon.draw.palette import GOLD
from ludopress.kit import Matrix, Point

Picture = NDArray[np.uint8]

SCALE = 5
"""Pixels to a millimetre. Every mark's centre falls on a whole pixel."""
_MILLIMETRE = 72 / 25.4
_FINE = 1000
"""pdfium places points on whole pixels, so they are placed on a page this many times as large."""


def card_pictures(page: Any) -> list[tuple[Picture, Finish]]:
    import pypdfium2.raw as pdfium

    objects = _children(page.raw, pdfium.FPDFPage_CountObjects, pdfium.FPDFPage_GetObject)
    return [(_picture(page, at), finish) for at, finish in _frames(objects, Matrix(), pdfium)]


def _children(parent: Any, count: Callable[..., int], get: Callable[..., Any]) -> Iterator[Any]:
    return (get(parent, index) for index in range(count(parent)))


def _frames(
    objects: Iterator[Any], outer: Matrix, pdfium: Any
) -> Iterator[tuple[list[Point], Finish]]:
    """The top left, top right and bottom right of each frame that is drawn at its true size."""
    left, bottom, right, top = edges = [c_float() for _ in range(4)]
    for item in objects:
        pdfium.FPDFPageObj_GetBounds(item, *edges)
        reach = math.dist(
            outer.apply(left.value, top.value), outer.apply(right.value, bottom.value)
        )
        if reach < FRAME.height * _MILLIMETRE:
            continue
        own = pdfium.FS_MATRIX()
        pdfium.FPDFPageObj_GetMatrix(item, own)
        matrix = Matrix(own.a, own.b, own.c, own.d, own.e, own.f).then(outer)
        if pdfium.FPDFPageObj_GetType(item) == pdfium.FPDF_PAGEOBJ_FORM:
            inner = _children(item, pdfium.FPDFFormObj_CountObjects, pdfium.FPDFFormObj_GetObject)
            yield from _frames(inner, matrix, pdfium)
        elif pdfium.FPDFPath_CountSegments(item) in (4, 5):
            corners = []
            for index in range(3):
                x, y = c_float(), c_float()
                pdfium.FPDFPathSegment_GetPoint(pdfium.FPDFPath_GetPathSegment(item, index), x, y)
                corners.append(matrix.apply(x.value, y.value))
            sides = [math.dist(*corners[n : n + 2]) / _MILLIMETRE for n in (0, 1)]
            if math.dist(sides, (FRAME.width, FRAME.height)) < 0.2:
                yield corners, PLAIN if _stroke(item, pdfium) == GOLD else PRESS
            elif math.dist(sides, (FRAME.width * LABELS.scale, FRAME.height * LABELS.scale)) < 0.2:
                yield corners, LABELS


def _stroke(item: Any, pdfium: Any) -> str:
    """Four inks do not give quite the gold that a screen does."""
    channels = [c_uint() for _ in range(4)]
    pdfium.FPDFPageObj_GetStrokeColor(item, *channels)
    return "#" + bytes(channel.value for channel in channels[:3]).hex()


def _picture(page: Any, corners: list[Point]) -> Picture:
    import pypdfium2
    import pypdfium2.raw as pdfium

    size = [round(side * _FINE) for side in page.get_size()]
    seen = []
    for corner in corners:
        x, y = c_int(), c_int()
        pdfium.FPDF_PageToDevice(page.raw, 0, 0, *size, 0, *corner, x, y)
        seen.append((x.value / _FINE, y.value / _FINE, 1.0))
    wanted = [(FRAME.x, FRAME.y), (FRAME.right, FRAME.y), (FRAME.right, FRAME.bottom)]
    matrix = np.linalg.solve(seen, np.array(wanted) * SCALE).ravel()

    width, height = round(CARD.width * SCALE), round(CARD.height * SCALE)
    bitmap = pypdfium2.PdfBitmap.new_native(width, height, pdfium.FPDFBitmap_BGR)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
    clip, flags = pdfium.FS_RECTF(0, 0, width, height), pdfium.FPDF_ANNOT | pdfium.FPDF_PRINTING
    pdfium.FPDF_RenderPageBitmapWithMatrix(bitmap, page, pdfium.FS_MATRIX(*matrix), clip, flags)
    return np.array(bitmap.to_numpy())
