"""Says how colours and pictures go into a PDF. A raster stays encoded where PDF can read that."""

import io
from collections.abc import Iterator

from ludopress.printing.formats.pdf.objects import Objects
from ludopress.printing.layout.colours import channels
from ludopress.printing.layout.scene import Raster


def image_entries(width: int, height: int, space: str) -> dict[str, object]:
    size = {"Width": width, "Height": height, "BitsPerComponent": 8}
    return {"Type": "/XObject", "Subtype": "/Image", **size, "ColorSpace": space}


def add_image(objects: Objects, raster: Raster) -> str:
    """Returns the reference to the image."""
    grey = raster.mode == "L"
    entries = image_entries(raster.width, raster.height, "/DeviceGray" if grey else "/DeviceRGB")
    if raster.format == "jpeg":
        return objects.stream(entries | {"Filter": "/DCTDecode"}, raster.data)
    if raster.mode != "RGBA":
        rows = f"<</Predictor 15/Colors {1 if grey else 3}/Columns {raster.width}>>"
        data = b"".join(_pixel_chunks(raster.data))
        return objects.stream(entries | {"Filter": "/FlateDecode", "DecodeParms": rows}, data)

    from PIL import Image

    # PDF keeps opacity in an image of its own.
    image = Image.open(io.BytesIO(raster.data))
    mask = objects.stream(entries | {"ColorSpace": "/DeviceGray"}, image.getchannel("A").tobytes())
    return objects.stream(entries | {"SMask": mask}, image.convert("RGB").tobytes())


def _pixel_chunks(png: bytes) -> Iterator[bytes]:
    position = 8
    while position < len(png):
        length = int.from_bytes(png[position : position + 4])
        if png[position + 4 : position + 8] == b"IDAT":
            yield png[position + 8 : position + 8 + length]
        position += length + 12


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
