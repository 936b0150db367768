"""A picture that is ready to draw, and how it is fitted into a box."""

from typing import Literal, NamedTuple

from ludopress.layout.geometry import Box, Point, placement
from ludopress.layout.outlines import rect
from ludopress.layout.scene import Group, Item, Picture, Raster
from ludopress.problems import Problem, quoted
from ludopress.spec.measures import INCH

LOWEST_DPI = 150


class Art(NamedTuple):
    width: float
    height: float
    pixels: bool
    """Whether ``width`` and ``height`` count pixels, so that dots per inch mean something."""
    item: Item
    """Paints the box from the origin to ``width``, ``height``."""


def raster_art(raster: Raster) -> Art:
    box = Box(0, 0, raster.width, raster.height)
    return Art(raster.width, raster.height, True, Picture(raster, box))


def fitted(
    art: Art, box: Box, *, fit: Literal["cover", "contain"] = "cover", focus: Point = (0.5, 0.5)
) -> Item:
    """The art, in proportion, filling the box (and cut to it) or lying whole inside it.

    ``focus`` is the point that the art and the box share, as fractions of each: 0, 0 puts their
    top left corners together, and 1, 1 their bottom right ones.
    """
    scale = (max if fit == "cover" else min)(box.width / art.width, box.height / art.height)
    width, height = art.width * scale, art.height * scale
    x = box.x + (box.width - width) * focus[0]
    y = box.y + (box.height - height) * focus[1]
    placed: Item
    if isinstance(art.item, Picture):
        placed = Picture(art.item.raster, Box(x, y, width, height))
    else:
        placed = Group((art.item,), placement(x, y, scale=scale))
    spills = width > box.width + 1e-6 or height > box.height + 1e-6
    return Group((placed,), clip=rect(*box)) if spills else placed


def coarseness(
    file: str, art: Art, box: Box, *, fit: Literal["cover", "contain"], scale: float = 1.0
) -> tuple[Problem, ...]:
    """A warning, if the art has too few pixels for a box that is printed at ``scale``."""
    pitches = box.width / art.width, box.height / art.height
    dpi = INCH / scale / (max(pitches) if fit == "cover" else min(pitches))
    if not art.pixels or dpi >= LOWEST_DPI - 0.5:
        return ()
    pixels = art.width * 300 / dpi, art.height * 300 / dpi
    message = f"picture {quoted(file)} prints at {dpi:.0f} dpi, and will look coarse"
    hint = f"{pixels[0]:.0f} × {pixels[1]:.0f} pixels would give 300 dpi"
    return (Problem(message, hint, level="warning"),)
