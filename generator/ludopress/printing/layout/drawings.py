"""Takes the name of an SVG file that ships in `templates/`; returns it as a scene."""

from functools import cache

from ludopress.base.resources import TEMPLATES
from ludopress.printing.layout.scene import Page, Raster, place
from ludopress.spec.measures import INCH

_PIXEL = INCH / 96


@cache
def drawing(name: str) -> Page:
    """The drawing at its own size. A file stores it once, however often it is placed."""
    from ludopress.printing.layout.pictures.svg import read_svg

    found = read_svg((TEMPLATES / name).read_bytes(), None, None)
    if isinstance(found, Raster):
        raise ValueError(f"{name} uses something that a scene cannot hold")
    _, art = found
    return Page(art.width * _PIXEL, art.height * _PIXEL, (place([art.item], scale=_PIXEL),))
