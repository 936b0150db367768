"""Takes art; returns the ground on which it can be seen, if it is a cut-out figure."""

import io
import zlib
from typing import Literal

from PIL import Image, ImageChops, ImageFilter

from ludopress.printing.layout.pictures.art import Art
from ludopress.printing.layout.pictures.cache import cached
from ludopress.printing.layout.scene import Picture, Raster

Ground = Literal["light", "dark", "white"]
"""``white`` is for a figure that brings its own."""

_SIDE = 160
_CLEAR, _DARK, _LIGHT, _WHITE = 64, 90, 200, 247
_FIRST_BYTES = 1 << 16


def ground_for(art: Art) -> Ground | None:
    """None for a picture that is painted to its edges."""
    if art.trim:
        return None
    if isinstance(art.item, Picture):
        raster = art.item.raster
        return cached(
            ("ground", raster.blob.digest), raster.width * raster.height, lambda: _of(art)
        )
    return _of(art)


def _of(art: Art) -> Ground | None:
    if (image := _thumbnail(art)) is None:
        return None
    solid = image.getchannel("A").point(lambda alpha: 255 * (alpha >= _CLEAR))
    grey = image.convert("RGB").convert("L")
    covered, rim = _share(solid.histogram()[255], solid), _rim(solid.size)
    if covered > 0.99:
        white = _shares(image.convert("RGB").convert("HSV").getchannel("S"), rim)[0] == 1
        is_white = white and sum(grey.histogram(rim)[_WHITE:]) >= 0.9 * rim.histogram()[255]
        return "white" if is_white else None
    if not covered or covered > 0.85 or _shares(solid, rim)[0] < 0.3:
        return None
    outline = ImageChops.subtract(solid, solid.filter(ImageFilter.MinFilter(3)))
    (dark, light), (_, light_edge) = _shares(grey, solid), _shares(grey, outline)
    return "dark" if min(light, light_edge) > 0.6 and dark < 0.2 else "light"


def _share(pixels: int, image: Image.Image) -> float:
    return pixels / (image.width * image.height)


def _shares(grey: Image.Image, mask: Image.Image) -> tuple[float, float]:
    """Of the dark and of the light, among the pixels under the mask."""
    counts = grey.histogram(mask)
    total = sum(counts) or 1
    return sum(counts[:_DARK]) / total, sum(counts[_LIGHT:]) / total


def _rim(size: tuple[int, int]) -> Image.Image:
    rim = Image.new("L", size, 255)
    rim.paste(0, (1, 1, max(1, size[0] - 1), max(1, size[1] - 1)))
    return rim


def _thumbnail(art: Art) -> Image.Image | None:
    if isinstance(art.item, Picture):
        raster = art.item.raster
        if not _may_be_figure(raster):
            return None
    elif art.svg:
        from ludopress.printing.layout.pictures.svg import markup
        from ludopress.printing.layout.pictures.svg.limits import Budget
        from ludopress.printing.layout.pictures.svg.pixels import rendered

        raster = rendered(markup.parse(art.svg, Budget()), system_fonts=False, longer=_SIDE)
    else:
        return None
    try:
        image = Image.open(io.BytesIO(raster.data))
        image.draft(None, (_SIDE, _SIDE))
        image.thumbnail((_SIDE, _SIDE), Image.Resampling.NEAREST, None)
        return image.convert("RGBA")
    except OSError:  # pixels that pass unread into the PDF may be damaged
        return None


def _may_be_figure(raster: Raster) -> bool:
    """Its top row rules out most pictures, which are then not decoded."""
    from ludopress.printing.layout.pictures.metadata import png_rows

    try:
        if raster.format == "png":
            rows = png_rows(raster.data)
            top = Image.frombytes(raster.mode, (raster.width, 1), rows, "zip", raster.mode)
        else:
            image = Image.open(io.BytesIO(raster.data[:_FIRST_BYTES] + b"\xff\xd9"))
            image.draft(None, (1, 1))
            top = image.crop((0, 0, image.width, 1))
    except (OSError, ValueError, zlib.error):
        return False
    if top.mode == "RGBA" and any(top.getchannel("A").histogram()[:_CLEAR]):
        return True
    return sum(top.convert("L").histogram()[_WHITE:]) >= 0.7 * top.width
