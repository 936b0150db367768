"""Writes flattened pages as a PDF for a press: CMYK only, with no transparency.

Each object goes to the file as soon as it is made, since a deck's pictures may not fit in memory.
"""

import hashlib
from typing import BinaryIO, NamedTuple

from ludopress.base.problems import printable
from ludopress.printing.formats.cmyk import Separation, shares
from ludopress.printing.formats.flattening import Lettering
from ludopress.printing.formats.numbers import filled
from ludopress.printing.formats.pdf.file import PdfFile
from ludopress.printing.formats.pdf.fonts import EmbeddedFont
from ludopress.printing.formats.pdf.inks import image_entries
from ludopress.printing.formats.pdf.objects import Entries, in_millimetres, page_box, written
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.text.fonts import Font
from ludopress.spec.measures import POINT


class Inked(NamedTuple):
    """A page's art in CMYK. It is never JPEG, whose errors would overstep the ink limit."""

    width: int
    height: int
    rows: bytes
    """From ``packed_rows``."""


class PressFile:
    """``draw`` each different page once, ``add`` it as often as it appears, then ``finish``."""

    def __init__(
        self, file: BinaryIO, separation: Separation, *, size: tuple[float, float], trim: Box
    ) -> None:
        self._objects = PdfFile(file, version=(1, 4))
        self._separation = separation
        self._size = size
        self._images: dict[bytes, str] = {}
        self._fonts: dict[Font, tuple[str, EmbeddedFont]] = {}
        self._font_list, self._font_entries = self._objects.reserved()
        sheet, cut = page_box(Box(0, 0, *size), size[1]), page_box(trim, size[1])
        self._common = {"MediaBox": sheet, "BleedBox": sheet, "TrimBox": cut}

    def draw(self, art: Inked, lettering: Lettering) -> Entries:
        width, height = (side / POINT for side in self._size)
        lines = [
            f"q {width:.4f} 0 0 {height:.4f} 0 0 cm /Art Do Q",
            in_millimetres(self._size[1]),
            *self._type(lettering),
        ]
        return {
            "Contents": self._objects.stream({}, "\n".join(lines)),
            "Resources": f"<</XObject<</Art {self._image(art)}>>/Font {self._font_list}>>",
        }

    def add(self, drawn: Entries) -> None:
        self._objects.add_page(written({**self._common, **drawn}))

    def finish(self, *, title: str) -> None:
        """With a profile, the file names it as its output intent and is marked PDF/X-1a:2003."""
        objects = self._objects
        for name, font in self._fonts.values():
            font.embed()
            self._font_entries[name] = font.reference
        catalogue = info = ""
        if profile := self._separation.profile:
            intent = {
                "Type": "/OutputIntent",
                "S": "/GTS_PDFX",
                "OutputConditionIdentifier": "(Custom)",
                "Info": f"<feff{printable(profile.name, 200).encode('utf-16-be').hex()}>",
                "DestOutputProfile": objects.stream({"N": 4}, profile.data),
            }
            catalogue = f"/OutputIntents [{objects.dictionary(intent)}]"
            info = "/GTS_PDFXVersion (PDF/X-1a:2003)"
        objects.close(title=printable(title, 200), catalogue=catalogue, info=info)

    def _image(self, art: Inked) -> str:
        key = hashlib.sha256(art.rows).digest()
        if key not in self._images:
            entries = image_entries(art.width, art.height, "/DeviceCMYK")
            entries["Filter"] = "/FlateDecode"
            entries["DecodeParms"] = f"<</Predictor 12/Colors 4/Columns {art.width}>>"
            self._images[key] = self._objects.stream(entries, art.rows)
        return self._images[key]

    def _type(self, lettering: Lettering) -> list[str]:
        lines = []
        for text, matrix in lettering:
            font = text.words[0].font
            if font not in self._fonts:
                self._fonts[font] = f"F{len(self._fonts)}", EmbeddedFont(font, self._objects)
            name, embedded = self._fonts[font]
            inks = shares(self._separation.type_colour(text.colour))
            placing = (*inks, *matrix, text.size, -text.size, text.x, text.y)
            lines.append(
                filled("q %g %g %g %g k %g %g %g %g %g %g cm BT %g 0 0 %g %g %g Tm", placing)
                + f" /{name} 1 Tf [{''.join(map(embedded.__getitem__, text.words))}] TJ ET Q"
            )
        return lines
