"""Says how colours are written in a PDF."""

from ludopress.printing.formats.pdf.images import add_image
from ludopress.printing.formats.pdf.objects import Objects
from ludopress.printing.layout.colours import channels
from ludopress.printing.layout.scene import Raster


class Inks:
    """Red, green and blue, as the scene has them. A press needs others."""

    space = "/DeviceRGB"
    fill, stroke = "rg", "RG"
    """The operators that set a colour."""

    def amounts(self, colour: str) -> tuple[float, ...]:
        """Of each ink, from 0 to 1."""
        return channels(colour)

    def image(self, objects: Objects, raster: Raster) -> str:
        """Returns the reference to the image."""
        return add_image(objects, raster)
