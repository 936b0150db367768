"""Takes a self-contained SVG that a scene cannot hold; returns resvg's picture of it."""

from xml.etree.ElementTree import Element

import resvg_py

from ludopress.base.problems import InputError, is_out_of_memory, printable
from ludopress.base.resources import TEMPLATES
from ludopress.printing.layout.pictures.rasters import read_raster
from ludopress.printing.layout.pictures.svg import markup
from ludopress.printing.layout.pictures.svg.limits import SIMPLIFY
from ludopress.printing.layout.pictures.svg.values import stated_size, view_box
from ludopress.printing.layout.scene import Raster

FEWEST_PIXELS = 2100
"""On the longer side: 600 dpi on a poker card."""
MOST_PIXELS = 6000
_DPI = 300


def rendered(root: Element, *, system_fonts: bool, longer: int | None = None) -> Raster:
    """``longer`` is the pixels on its longer side, for a caller that knows how large it prints."""
    # With no size stated, resvg makes the page as large as what is drawn.
    if (size := stated_size(root)) is None:
        return _resvg(root, longer or FEWEST_PIXELS, longer or FEWEST_PIXELS, system_fonts)
    width, height = size
    # A size in plain pixels says nothing of how large the picture is printed.
    physical = root.get("width", "").strip().endswith(("mm", "cm", "in", "pt", "pc"))
    wanted = max(size) * _DPI / 96 if physical else max(size)
    scale = (longer or min(MOST_PIXELS, max(FEWEST_PIXELS, wanted))) / max(size)
    sized = Element("svg", root.attrib)
    sized.extend(root)
    across, down = max(1, round(width * scale)), max(1, round(height * scale))
    sized.attrib |= {"width": str(across), "height": str(down)}
    if view_box(root) is None:
        sized.set("viewBox", f"0 0 {width} {height}")
    return _resvg(sized, across, down, system_fonts)


def _resvg(root: Element, width: int, height: int, system_fonts: bool) -> Raster:
    """The picture, as large as fits within the width and height."""
    try:
        png = resvg_py.svg_to_bytes(
            svg_string=markup.written(root).decode(),
            width=width,
            height=height,
            dpi=96,
            skip_system_fonts=not system_fonts,
            serif_family="Crimson Pro",
            font_dirs=[str(TEMPLATES / "fonts")],
        )
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # A failure inside resvg is not an Exception.
        if is_out_of_memory(error):
            raise
        cause = printable(str(error), 100)
        raise InputError(f"the SVG cannot be drawn: {cause}", SIMPLIFY) from None
    return read_raster(png, "Png")
