"""Takes pages; paints them as a part of a PDF, which needs nothing from any other part."""

from collections.abc import Callable, Iterable
from typing import BinaryIO, NamedTuple

from ludopress.printing.formats.pdf.content import Painter
from ludopress.printing.formats.pdf.inks import Inks
from ludopress.printing.formats.pdf.objects import Object, Objects, deflated, in_millimetres
from ludopress.printing.layout.scene import Page, Raster
from ludopress.spec.measures import POINT

Writer = Callable[[BinaryIO], None]
"""Writes a file, once."""


class Part(NamedTuple):
    """It is plain data, and its references count from its own first object."""

    objects: list[Object | Raster]
    pages: list[str]
    """The entries of each one's dictionary."""


def painted(pages: Iterable[Page], deflate: Callable[[bytes], bytes] = deflated) -> Part:
    """Each page's scene is dropped as soon as it is painted."""
    objects, entries = Objects(deflate), []
    painter = Painter(objects, _ImagesLater())
    for page in pages:
        width, height = page.width / POINT, page.height / POINT
        operators, resources = painter.content(page.scene, in_millimetres(page.height))
        contents = objects.stream({}, operators)
        size = f"[0 0 {width:.4f} {height:.4f}]"
        entries.append(f"/MediaBox {size}/Contents {contents}/Resources {resources}")
    painter.finish()
    return Part(objects.added, entries)


class _ImagesLater(Inks):
    """An image is made when the parts are joined, and so only once."""

    def image(self, objects: Objects, raster: Raster) -> str:
        return objects.add(raster)
