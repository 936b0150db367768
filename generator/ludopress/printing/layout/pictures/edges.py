"""Takes art that stops short of the bleed; returns it with its edge carried on.

The outermost pixels are repeated in bands, which compress well and keep the picture's resolution
for a shop's checks. Each overlaps the art, so that no renderer leaves a hairline between them.
A drawing gets such bands too: stretching its own shapes that far overflows some renderers.
"""

import io
import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from ludopress.printing.layout.geometry import Box, Matrix
from ludopress.printing.layout.pictures.art import Art, placed
from ludopress.printing.layout.scene import Group, Item, Picture, Raster
from ludopress.spec.measures import INCH

_UNDER, _OVER = 0.5, 0.25
"""Millimetres. Bands lie under pixels; and over a drawing, whose layers fray at its edge."""
_DRAWING_DPI, _MOST_PIXELS = 400, 3400
_DEEPEST = 600
"""Pixels in a band. A large picture in a tiny box is thinned out to stay within it."""
_SLACK = 1e-3

_Shares = tuple[float, ...]
"""Of the picture's width."""


def carried_on(art: Art, box: Box, gaps: Sequence[float], *, scale: float = 1.0) -> list[Item]:
    """The art in ``box``, which prints at ``scale``. ``gaps`` says how far it must go on: up,
    right, down and left."""
    whole, width = placed(art, box), box.width
    depths = tuple(gap / width if gap > _SLACK else 0.0 for gap in gaps)
    paints_its_bleed = not (art.svg or isinstance(art.item, Picture))  # as art drawn in code does
    if not any(depths) or width < _UNDER or paints_its_bleed:
        return [whole]
    to_box = Matrix(width, 0, 0, box.height, box.x, box.y)
    if isinstance(art.item, Picture):
        return [Group(_of_pixels(art.item.raster, depths, _UNDER / width), to_box), whole]
    longer = min(_MOST_PIXELS, math.ceil(max(box[2:]) * scale * _DRAWING_DPI / INCH))
    return [whole, Group(_of_drawing(art.svg, longer, depths, _OVER / width), to_box)]


@lru_cache(maxsize=256)
def _of_pixels(raster: Raster, depths: _Shares, overlap: float) -> tuple[Picture, ...]:
    from ludopress.printing.layout.pictures.cache import cached, packed, unpacked

    def made() -> list[tuple[Any, ...]]:
        bands = _bands(_decoded(raster), depths, overlap, hidden=True)
        return [(packed(band), tuple(box)) for band, box in bands]

    recipe = "bands", raster.blob.digest, depths, overlap
    bands = cached(recipe, raster.width * raster.height, made)
    return tuple(Picture(unpacked(band), Box(*box)) for band, box in bands)


@lru_cache(maxsize=256)
def _of_drawing(svg: bytes, longer: int, depths: _Shares, overlap: float) -> tuple[Picture, ...]:
    from ludopress.printing.layout.pictures.svg import markup
    from ludopress.printing.layout.pictures.svg.limits import Budget
    from ludopress.printing.layout.pictures.svg.pixels import rendered

    pixels = _decoded(rendered(markup.parse(svg, Budget()), system_fonts=False, longer=longer))
    if min(pixels.shape[:2]) > 2:  # The drawing may cover only part of its outermost pixels.
        pixels = pixels.copy()
        pixels[[0, -1]] = pixels[[1, -2]]
        pixels[:, [0, -1]] = pixels[:, [1, -2]]
    return _bands(pixels, depths, overlap, hidden=False)


def _decoded(raster: Raster) -> Any:
    import numpy as np
    from PIL import Image

    return np.asarray(Image.open(io.BytesIO(raster.data)))


def _bands(whole: Any, depths: _Shares, overlap: float, *, hidden: bool) -> tuple[Picture, ...]:
    """Around the unit square. An overlap that is ``hidden`` need not hold the true pixels."""
    import numpy as np
    from PIL import Image

    from ludopress.printing.layout.pictures.rasters import encoded

    step = math.ceil(max(*depths, overlap) * whole.shape[1] / _DEEPEST)
    if step > 1:
        kept = (np.linspace(0, side - 1, -(-side // step), dtype=int) for side in whole.shape[:2])
        whole = whole[np.ix_(*kept)]
    height, width = whole.shape[:2]
    top, right, bottom, left, lap = (math.ceil(share * width) for share in (*depths, overlap))
    lap = min(lap, width, height)
    across, down = np.arange(-left, width + right), np.arange(height)
    bands = []
    # The sides come last, as they hold the true colours where they meet the top and the bottom.
    for depth, rows, columns, edge in (
        (top, np.arange(-top, lap), across, whole[:1]),
        (bottom, np.arange(height - lap, height + bottom), across, whole[-1:]),
        (left, down, np.arange(-left, lap), whole[:, :1]),
        (right, down, np.arange(width - lap, width + right), whole[:, -1:]),
    ):
        clear = whole.shape[2:] == (4,)
        if not depth or (clear and not edge[..., 3].any()):
            continue
        true = whole[np.ix_(rows.clip(0, height - 1), columns.clip(0, width - 1))]
        pixels = edge.take(rows, 0, mode="clip").take(columns, 1, mode="clip") if hidden else true
        if clear:
            inside = np.outer((rows >= 0) & (rows < height), (columns >= 0) & (columns < width))
            pixels[inside & (true[..., 3] < 255)] = 0  # It would be painted twice.
        band = encoded(Image.fromarray(pixels), lossy=False)
        x, y = int(columns[0]) / width, int(rows[0]) / height
        bands.append(Picture(band, Box(x, y, band.width / width, band.height / height)))
    return tuple(bands)
