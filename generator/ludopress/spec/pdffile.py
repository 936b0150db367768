"""Opens a user's PDF, and shows its pages as pixels."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from ludopress.base.problems import InputError
from ludopress.spec.files import MEGABYTE

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_BYTES = 256 * MEGABYTE
MAX_PAGES = 5000
RESAVE = "export it again, or print it to a new PDF"

_PDFIUM = threading.RLock()
"""It may be used by one thread at a time."""


@contextmanager
def opened(data: bytes) -> Iterator[Any]:
    """As a pypdfium2 document. Raises InputError if it cannot be read."""
    import pypdfium2

    with _PDFIUM:
        try:
            with pypdfium2.PdfDocument(data) as document:
                if len(document) > MAX_PAGES:
                    cause = f"the PDF has {len(document):,} pages; the limit is {MAX_PAGES:,}"
                    raise InputError(cause, "split it")
                yield document
        except pypdfium2.PdfiumError as error:
            if "password" in str(error):
                raise InputError("the PDF has a password", "save a copy that has none") from None
            raise InputError("the PDF is damaged, cut short or empty", RESAVE) from None


def page_pixels(page: Any, size: tuple[int, int]) -> Image:
    """All of the page, at just that size."""
    import pypdfium2
    from pypdfium2 import raw

    bitmap = pypdfium2.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGR)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, *size)
    raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, raw.FPDF_PRINTING)
    image: Image = bitmap.to_pil().copy()
    bitmap.close()
    return image
