"""Scales the pictures on pages down to the resolution that they are to print at."""

import io
import math
from collections.abc import Callable, Iterator

from PIL import Image

from ludopress.base.blobs import Blob
from ludopress.printing.layout.pictures.cache import cached_raster
from ludopress.printing.layout.pictures.pdf import PagePixels
from ludopress.printing.layout.scene import Group, Item, Page, Picture, Raster, Shared
from ludopress.spec.measures import INCH

_QUALITY = 85
_LIGHT_PAGE = 200_000
"""Bytes. A page of a PDF that takes fewer is mostly type and lines, and stays sharp."""


def at_dpi(pages: Callable[[], Iterator[Page]], dpi: int) -> Iterator[Page]:
    resampler = _Resampler()
    for page in pages():
        yield page._replace(scene=[resampler.item(item, dpi / INCH) for item in page.scene])


class _Resampler:
    """What was stored once before is stored once after."""

    def __init__(self) -> None:
        self._shared: dict[tuple[Shared, float], Shared] = {}
        self._rasters: dict[tuple[Raster, int, int], Raster] = {}

    def item(self, item: Item, dots: float) -> Item:
        """``dots`` are those in a unit of the item's own coordinates."""
        if isinstance(item, Group):
            a, b, c, d, _, _ = item.transform
            inner = round(dots * max(math.hypot(a, b), math.hypot(c, d)), 6)
            return item._replace(items=[self.item(each, inner) for each in item.items])
        if isinstance(item, Shared):
            if (item, dots) not in self._shared:
                self._shared[item, dots] = Shared(self.item(each, dots) for each in item.items)
            return self._shared[item, dots]
        if isinstance(item, Picture):
            raster, box = item
            if isinstance(raster.blob, PagePixels) and raster.blob.size < _LIGHT_PAGE:
                return item
            width = min(raster.width, max(1, math.ceil(abs(box.width) * dots)))
            height = min(raster.height, max(1, math.ceil(abs(box.height) * dots)))
            if (key := (raster, width, height)) not in self._rasters:
                recipe, pixels = (
                    ("smaller", raster.blob.digest, width, height),
                    raster.width * raster.height,
                )
                self._rasters[key] = cached_raster(recipe, pixels, lambda: _smaller(*key))
            return Picture(self._rasters[key], box)
        return item


def _smaller(raster: Raster, width: int, height: int) -> Raster:
    """Whichever takes the fewest bytes. JPEG blurs flat colour, so it must halve a PNG's."""
    source = Image.open(io.BytesIO(raster.data))
    whole = source.size == (width, height)
    source.draft(None, (width * 3 // 2, height * 3 // 2))
    image = source.resize((width, height), Image.Resampling.LANCZOS)
    image.info = {}
    choices = [(raster.blob.size, raster)] if whole else []
    if raster.format == "png":
        image.save(file := io.BytesIO(), "PNG")
        png = Raster(Blob(file.getvalue()), "png", raster.mode, width, height)
        choices.append((file.tell(), png))
    if raster.mode != "RGBA":
        image.save(file := io.BytesIO(), "JPEG", quality=_QUALITY, optimize=True)
        jpeg = Raster(Blob(file.getvalue()), "jpeg", raster.mode, width, height)
        choices.append((2 * file.tell(), jpeg))
    return min(choices, key=lambda choice: choice[0])[1]
