"""Renders a PDF's pages to pixels, so that a PNG shows exactly what the PDF prints."""

from __future__ import annotations

import io
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image


def page_images(pdf: bytes, *, dpi: float) -> Iterator[Image]:
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            size = [round(side * dpi / 72) for side in page.get_size()]
            # pdfium rounds a page's size up, which can add a row or a column of white.
            yield page.render(scale=dpi / 72).to_pil().convert("RGB").crop((0, 0, *size))


def png_pages(pdf: bytes, *, dpi: float = 300) -> Iterator[bytes]:
    return (png_bytes(image, dpi=dpi) for image in page_images(pdf, dpi=dpi))


def png_bytes(image: Image, *, dpi: float | None = None) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=3, dpi=dpi and (dpi, dpi))
    return file.getvalue()
