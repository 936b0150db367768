"""A second opinion on a page: CairoSVG's rendering of its SVG against pdfium's of its PDF."""

from __future__ import annotations

import io
from typing import TYPE_CHECKING

from ludopress.printing.formats.png import page_images

if TYPE_CHECKING:
    from PIL.Image import Image

DPI = 381
TOLERANCE = 40
"""The most, out of 255, by which the two may differ in any channel of any square millimetre."""


def difference(pdf: bytes, svg: bytes, *, page: int = 0) -> int:
    """The worst square millimetre's mean difference, out of 255.

    Means are compared, not pixels, because the two renderers smooth edges differently.
    """
    import cairosvg  # needs the system's cairo, which printing must not
    from PIL import Image

    expected = next(image for n, image in enumerate(page_images(pdf, dpi=DPI)) if n == page)
    width, height = expected.size
    png = cairosvg.svg2png(svg, output_width=width, output_height=height, background_color="white")
    return image_difference(expected, Image.open(io.BytesIO(png)).convert("RGB"))


def image_difference(first: Image, second: Image) -> int:
    from PIL import ImageChops

    cell = round(DPI / 25.4)
    return max(ImageChops.difference(first.reduce(cell), second.reduce(cell)).tobytes())
