"""Writes pages as plates for a press: still vector, but all in CMYK and with no fonts."""

import io
import math
from collections.abc import Collection, Iterable

from PIL import Image

from ludopress.printing.formats.cmyk import Separation, shares
from ludopress.printing.formats.pdf.content import Painter
from ludopress.printing.formats.pdf.file import PdfFile
from ludopress.printing.formats.pdf.inks import Inks, image_entries
from ludopress.printing.formats.pdf.objects import Objects, in_millimetres, page_box, written
from ludopress.printing.imposition.press_sheet import ALL_INKS
from ludopress.printing.layout.colours import BLACK, channels
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.miniatures import outlined
from ludopress.printing.layout.scene import Page, Raster, Shared


def plates_pdf(
    pages: Iterable[Page],
    *,
    trim: Box,
    bleed: float,
    ink_limit: int,
    blacks: Collection[str],
    title: str,
) -> bytes:
    """``blacks`` are printed in solid black ink alone, and pure greys as tints of it."""
    file = io.BytesIO()
    objects = PdfFile(file, version=(1, 4))
    painter = Painter(objects, _Process(Separation(limit=ink_limit), {BLACK, *blacks}))
    shared: dict[tuple[Shared, float], Shared] = {}
    for width, height, scene in pages:
        millimetres = in_millimetres(height)
        operators, resources = painter.content(outlined(scene, math.inf, shared), millimetres)
        entries = {
            "MediaBox": page_box(Box(0, 0, width, height), height),
            "BleedBox": page_box(trim.grown(bleed), height),
            "TrimBox": page_box(trim, height),
            # Without it, a viewer or a RIP may blend transparent art in RGB.
            "Group": "<</S/Transparency/CS/DeviceCMYK>>",
            "Resources": resources,
            "Contents": objects.stream({}, operators),
        }
        objects.add_page(written(entries))
    painter.finish()
    objects.close(title=title)
    return file.getvalue()


class _Process(Inks):
    space = "/DeviceCMYK"
    fill, stroke = "k", "K"

    def __init__(self, separation: Separation, blacks: Collection[str]) -> None:
        self._separation, self._blacks = separation, blacks

    def amounts(self, colour: str) -> tuple[float, ...]:
        if colour == ALL_INKS:
            return 1, 1, 1, 1
        if colour in self._blacks:
            return 0, 0, 0, 1
        grey = len(set(channels(colour))) == 1
        return shares((self._separation.type_colour if grey else self._separation.colour)(colour))

    def image(self, objects: Objects, raster: Raster) -> str:
        image = Image.open(io.BytesIO(raster.data))
        entries = image_entries(raster.width, raster.height, self.space)
        if raster.mode == "RGBA":
            alpha = image.getchannel("A").tobytes()
            entries["SMask"] = objects.stream(entries | {"ColorSpace": "/DeviceGray"}, alpha)
        inks = self._separation.picture(image.convert("RGB")).tobytes()
        return objects.stream(entries, inks)
