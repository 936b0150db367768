"""A second opinion on a page: CairoSVG's rendering of its SVG against pdfium's of its PDF."""

import io

from PIL import Image, ImageChops

from ludopress.printing.formats.pixels import page_images

DPI = 381
TOLERANCE = 40
"""The most, out of 255, by which the two may differ in any channel of any square millimetre."""


def difference(pdf, svg, *, page=0):
    """The worst square millimetre's mean difference, out of 255.

    Means are compared, not pixels, because the two renderers smooth edges differently.
    """
    import cairosvg  # needs the system's cairo, which may be missing

    expected = next(image for n, image in enumerate(page_images(pdf, dpi=DPI)) if n == page)
    width, height = expected.size
    png = cairosvg.svg2png(svg, output_width=width, output_height=height, background_color="white")
    found = Image.open(io.BytesIO(png)).convert("RGB")
    cell = round(DPI / 25.4)
    return max(ImageChops.difference(expected.reduce(cell), found.reduce(cell)).tobytes())
