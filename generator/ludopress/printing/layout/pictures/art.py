"""A picture that is ready to draw, and how it is fitted into a box."""

from typing import Literal, NamedTuple

from ludopress.base.problems import Problem, quoted
from ludopress.printing.layout.geometry import Box, Point, placement
from ludopress.printing.layout.outlines import rect
from ludopress.printing.layout.scene import Group, Item, Picture, Raster
from ludopress.spec.measures import INCH

LOWEST_DPI = 150


class Art(NamedTuple):
    width: float
    height: float
    pixels: bool
    """Whether ``width`` and ``height`` count pixels, so that dots per inch mean something."""
    item: Item
    """Paints the box from the origin to ``width``, ``height``."""
    svg: bytes = b""
    """A drawing's self-contained file."""
    trim: tuple[float, float] | None = None
    """A page's size once its bleed is cut off. All its lengths are then millimetres."""

    def upright(self) -> "Art":
        """Only its measures, with the shorter side first."""
        if self.width <= self.height:
            return self
        trim = self.trim and (self.trim[1], self.trim[0])
        return self._replace(width=self.height, height=self.width, trim=trim)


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
    place = fitted_box(art, box, fit=fit, focus=focus)
    spills = place.width > box.width + 1e-6 or place.height > box.height + 1e-6
    return Group((placed(art, place),), clip=rect(*box)) if spills else placed(art, place)


def fitted_box(
    art: Art, box: Box, *, fit: Literal["cover", "contain"] = "cover", focus: Point = (0.5, 0.5)
) -> Box:
    """Where ``fitted`` puts the whole of the art."""
    scale = (max if fit == "cover" else min)(box.width / art.width, box.height / art.height)
    width, height = art.width * scale, art.height * scale
    x = box.x + (box.width - width) * focus[0]
    y = box.y + (box.height - height) * focus[1]
    return Box(x, y, width, height)


def placed(art: Art, box: Box) -> Item:
    """The art in a box of its own proportions."""
    if isinstance(art.item, Picture):
        return Picture(art.item.raster, box)
    return Group((art.item,), placement(box.x, box.y, scale=box.width / art.width))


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
