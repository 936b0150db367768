"""Says how colours and pictures go into a PDF. A raster stays encoded where PDF can read that."""

import io
from functools import lru_cache

from ludopress.printing.formats.pdf.objects import Objects, deflated
from ludopress.printing.layout.colours import channels
from ludopress.printing.layout.scene import Raster


def image_entries(width: int, height: int, space: str) -> dict[str, object]:
    size = {"Width": width, "Height": height, "BitsPerComponent": 8}
    return {"Type": "/XObject", "Subtype": "/Image", **size, "ColorSpace": space}


def add_image(objects: Objects, raster: Raster) -> str:
    """Returns the reference to the image."""
    from ludopress.printing.layout.pictures.pdf import PagePixels

    if isinstance(raster.blob, PagePixels):
        from ludopress.printing.formats.pdf.pages import add_page

        return add_page(objects, raster.blob.page)
    grey = raster.mode == "L"
    entries = image_entries(raster.width, raster.height, "/DeviceGray" if grey else "/DeviceRGB")
    if raster.format == "jpeg":
        return objects.late_stream(entries | {"Filter": "/DCTDecode"}, raster.blob.read)
    flate = {"Filter": "/FlateDecode"}
    if raster.mode != "RGBA":
        rows = f"<</Predictor 15/Colors {1 if grey else 3}/Columns {raster.width}>>"
        return objects.late_stream(entries | flate | {"DecodeParms": rows}, lambda: _rows(raster))
    # PDF keeps opacity in an image of its own.
    grey_entries = entries | {"ColorSpace": "/DeviceGray"} | flate
    mask = objects.late_stream(grey_entries, lambda: _apart(raster)[1])
    return objects.late_stream(entries | {"SMask": mask} | flate, lambda: _apart(raster)[0])


def _rows(png: Raster) -> bytes:
    from ludopress.printing.layout.pictures.metadata import png_rows

    return png_rows(png.data)


@lru_cache(maxsize=1)
def _apart(raster: Raster) -> tuple[bytes, bytes]:
    """Its colours and its opacity, compressed."""
    from PIL import Image

    from ludopress.printing.layout.pictures.cache import cached

    def made() -> tuple[bytes, bytes]:
        image = Image.open(io.BytesIO(raster.data))
        return deflated(image.convert("RGB").tobytes()), deflated(image.getchannel("A").tobytes())

    return cached(("apart", raster.blob.digest), raster.width * raster.height, made)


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
