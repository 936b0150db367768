"""Takes pages or a PDF; returns pixels, as PNG or JPEG, which show exactly what the PDF prints."""

from __future__ import annotations

import io
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING, TypeVar

from ludopress.printing.formats.pdf import pdf_bytes
from ludopress.printing.layout.geometry import Matrix
from ludopress.printing.layout.scene import Group, Page
from ludopress.spec.measures import INCH, POINT

if TYPE_CHECKING:
    from PIL.Image import Image

T = TypeVar("T")
Pixels = tuple[int, int]

_BATCH = 12
"""Cards to a PDF: enough to share the cost of embedding fonts, and few enough to stay small."""
_WORTH_WORKERS = 4
"""Batches."""


def rendered(pages: Iterable[Page], pixels: Pixels) -> Iterator[Image]:
    """Each page, filling a picture of that size."""
    for pdf in _batches(_scaled(pages, pixels), _BATCH):
        yield from page_images(pdf, dpi=72)


def finished(
    pages: Iterable[Page], pixels: Pixels, finish: Callable[[Image], T], *, jobs: int | None
) -> Iterator[T]:
    """What ``finish`` makes of each. If they are many, that is done by other processes."""
    return _spread(_batches(_scaled(pages, pixels), _BATCH), 72, finish, jobs)


def png_pages(pages: Iterable[Page], *, dpi: float, jobs: int | None = 1) -> Iterator[bytes]:
    return _spread(_batches(pages, 1), dpi, partial(png_bytes, dpi=dpi), jobs)


def _scaled(pages: Iterable[Page], pixels: Pixels) -> Iterator[Page]:
    """With a point for each pixel, the renderer has nothing to round."""
    width, height = (side * POINT for side in pixels)
    for across, down, scene in pages:
        yield Page(width, height, [Group(scene, Matrix(width / across, 0, 0, height / down))])


def _batches(pages: Iterable[Page], length: int) -> Iterator[bytes]:
    waiting = iter(pages)
    while batch := list(islice(waiting, length)):
        yield pdf_bytes(batch)


def _spread(
    pdfs: Iterator[bytes], dpi: float, finish: Callable[[Image], T], jobs: int | None
) -> Iterator[T]:
    from ludopress.base.workers import MAX_JOBS, workers_for

    first = list(islice(pdfs, _WORTH_WORKERS))
    with workers_for(MAX_JOBS if len(first) == _WORTH_WORKERS else 1, jobs=jobs) as workers:
        for results in workers.map(partial(_finished, dpi, finish), chain(first, pdfs)):
            yield from results


def _finished(dpi: float, finish: Callable[[Image], T], pdf: bytes) -> list[T]:
    return [finish(image) for image in page_images(pdf, dpi=dpi)]


def page_images(pdf: bytes, *, dpi: float) -> Iterator[Image]:
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            size = tuple(round(side * dpi / 72) for side in page.get_size())
            image = page.render(scale=dpi / 72).to_pil().convert("RGB")
            # pdfium rounds a page's size up, which can add a row or a column of white.
            yield image if image.size == size else image.crop((0, 0, *size))


def jpeg_bytes(image: Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=92, subsampling=0)  # subsampling would blur coloured type
    return file.getvalue()


def png_bytes(image: Image, *, dpi: float | None = None) -> bytes:
    """Of an RGB or RGBA picture. Pillow tries four filters on every row, and takes five times as
    long for a file of much the same size."""
    from PIL.PngImagePlugin import putchunk

    file = io.BytesIO()
    file.write(b"\x89PNG\r\n\x1a\n")
    colour_type = {"RGB": 2, "RGBA": 6}[image.mode]
    size = image.width.to_bytes(4), image.height.to_bytes(4)
    putchunk(file, b"IHDR", *size, bytes((8, colour_type, 0, 0, 0)))
    if dpi:
        putchunk(file, b"pHYs", 2 * round(dpi / INCH * 1000).to_bytes(4), b"\1")
    putchunk(file, b"IDAT", packed_rows(image))
    putchunk(file, b"IEND")
    return file.getvalue()


def packed_rows(image: Image) -> bytes:
    """Each row less the one above it, compressed: what PNG holds, and PDF's predictor 12."""
    import numpy as np
    from isal import isal_zlib

    pixels = np.frombuffer(image.tobytes(), np.uint8).reshape(image.height, -1)
    rows = np.empty((image.height, 1 + pixels.shape[1]), np.uint8)
    rows[:, 0], rows[0, 1:] = 2, pixels[0]
    np.subtract(pixels[1:], pixels[:-1], out=rows[1:, 1:])
    return isal_zlib.compress(rows.data, 2)
