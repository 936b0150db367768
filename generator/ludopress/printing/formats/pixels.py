"""Takes pages or a PDF; returns pixels, as PNG or JPEG, which show exactly what the PDF prints."""

from __future__ import annotations

import io
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING

from ludopress.printing.formats.pdf import pdf_bytes
from ludopress.printing.layout.geometry import Matrix
from ludopress.printing.layout.scene import Group, Page
from ludopress.spec.measures import POINT

if TYPE_CHECKING:
    from PIL.Image import Image

Pixels = tuple[int, int]

_BATCH = 36
"""Pages to a PDF: enough to share the cost of embedding fonts, and few enough to stay small."""


def rendered(pages: Iterable[Page], pixels: Pixels) -> Iterator[Image]:
    """Each page, filling a picture of that size."""
    # With a point for each pixel, the renderer has nothing to round.
    width, height = (side * POINT for side in pixels)
    scaled = (
        Page(width, height, [Group(scene, Matrix(width / across, 0, 0, height / down))])
        for across, down, scene in pages
    )
    while batch := list(islice(scaled, _BATCH)):
        yield from page_images(pdf_bytes(batch), dpi=72)


def jpeg_bytes(image: Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=92, subsampling=0)  # subsampling would blur coloured type
    return file.getvalue()


def page_images(pdf: bytes, *, dpi: float) -> Iterator[Image]:
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            size = [round(side * dpi / 72) for side in page.get_size()]
            # pdfium rounds a page's size up, which can add a row or a column of white.
            yield page.render(scale=dpi / 72).to_pil().convert("RGB").crop((0, 0, *size))


def png_pages(pages: Iterator[Page], *, dpi: float) -> Iterator[bytes]:
    while batch := list(islice(pages, _BATCH // 9)):
        for image in page_images(pdf_bytes(batch), dpi=dpi):
            yield png_bytes(image, dpi=dpi)


def png_bytes(image: Image, *, dpi: float | None = None) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=3, dpi=dpi and (dpi, dpi))
    return file.getvalue()
