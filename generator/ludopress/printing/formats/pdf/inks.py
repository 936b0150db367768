"""Says how colours and pictures go into a PDF. A raster stays encoded where PDF can read that."""

import io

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
        from ludopress.printing.layout.pictures.metadata import png_chunks

        rows = f"<</Predictor 15/Colors {1 if grey else 3}/Columns {raster.width}>>"
        data = b"".join(chunk[8:-4] for chunk in png_chunks(raster.data, b"IDAT"))
        return objects.stream(entries | {"Filter": "/FlateDecode", "DecodeParms": rows}, data)

    from PIL import Image

    # PDF keeps opacity in an image of its own.
    image = Image.open(io.BytesIO(raster.data))
    mask = objects.stream(entries | {"ColorSpace": "/DeviceGray"}, image.getchannel("A").tobytes())
    return objects.stream(entries | {"SMask": mask}, image.convert("RGB").tobytes())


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
