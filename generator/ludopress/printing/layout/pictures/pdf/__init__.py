"""A page of a user's PDF as a picture.

`splitting` makes each page a small PDF of its own, which the edition keeps. In a scene it is a
picture like any other, whose pixels are made only if they are asked for: an RGB PDF takes the page
itself, so that its type and lines stay sharp.
"""

import hashlib
import io

from ludopress.base.blobs import Blob
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.pictures.art import Art
from ludopress.printing.layout.scene import Picture, Raster
from ludopress.spec import pdffile
from ludopress.spec.measures import INCH, POINT

DPI = 600
_MOST_PIXELS = 5000
"""On the longer side."""


class PagePixels(Blob):
    """The PNG of a kept page."""

    __slots__ = ("page", "pixels")

    def __init__(self, page: Blob, pixels: tuple[int, int]) -> None:
        super().__init__(b"")
        self.page, self.pixels, self.size = page, pixels, page.size
        self.digest = hashlib.sha256(f"{page.digest}{pixels}".encode()).hexdigest()

    def read(self) -> bytes:
        from ludopress.printing.layout.pictures.cache import cached

        return cached(("page", self.digest), self.pixels[0] * self.pixels[1], self._rendered)

    def _rendered(self) -> bytes:
        with pdffile.opened(self.page.read()) as document:
            image = pdffile.page_pixels(document[0], self.pixels)
        image.save(file := io.BytesIO(), "PNG", compress_level=2)
        return file.getvalue()


def pixels_for(width: float, height: float, dpi: float) -> tuple[int, int]:
    scale = min(dpi / INCH, _MOST_PIXELS * dpi / DPI / max(width, height))
    return max(1, round(width * scale)), max(1, round(height * scale))


def page_art(page: Blob) -> Art:
    with pdffile.opened(page.read()) as document:
        width, height = (round(side * POINT, 2) for side in document[0].get_size())
        left, bottom, right, top = document[0].get_trimbox()
    pixels = pixels_for(width, height, DPI)
    picture = Picture(
        Raster(PagePixels(page, pixels), "png", "RGB", *pixels), Box(0, 0, width, height)
    )
    trim = round((right - left) * POINT, 2), round((top - bottom) * POINT, 2)
    return Art(width, height, False, picture, trim=trim)
