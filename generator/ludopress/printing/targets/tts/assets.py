"""Takes pictures; writes them, and returns the addresses from which the simulator loads them."""

import hashlib
from collections.abc import Sequence
from itertools import count
from urllib.parse import quote

from PIL import Image

from ludopress.printing.documents.output import Output
from ludopress.printing.formats.pixels import Pixels, jpeg_bytes, png_bytes, rendered
from ludopress.printing.layout.scene import Page, Scene
from ludopress.printing.targets.sets import stem
from ludopress.spec.measures import INCH

FOLDER = "assets"
LARGEST = 4096
"""Pixels along a picture's side, as the simulator's makers advise."""
_DPI = 300
_LEAST = 256


class Assets:
    def __init__(self, output: Output, base_url: str | None) -> None:
        self._output = output
        self._base_url = base_url
        self._urls: dict[str, str] = {}
        self.sheet_numbers = count(1)
        """Two decks that gave one number to different sheets would muddle when stacked."""

    def picture(self, name: str, image: Image.Image) -> str:
        if image.mode == "RGBA":
            return self.file(name, "png", png_bytes(image))
        return self.file(name, "jpg", jpeg_bytes(image))

    def file(self, name: str, suffix: str, data: bytes) -> str:
        # The simulator keeps what it has loaded from an address, so new art needs a new name.
        digest = hashlib.sha256(data).hexdigest()[:10]
        if digest not in self._urls:
            path = f"{FOLDER}/{stem(name)}-{digest}.{suffix}"
            self._output.write(path, data, role="asset")
            self._urls[digest] = self._url(path)
        return self._urls[digest]

    def _url(self, path: str) -> str:
        if self._base_url:
            return f"{self._base_url.rstrip('/')}/{quote(path)}"
        # The simulator takes a local path as it is, with nothing escaped.
        return "file:///" + (self._output.folder.resolve() / path).as_posix().removeprefix("/")


def pixels_for(size: tuple[float, float], columns: int = 1, rows: int = 1) -> Pixels:
    """For one cell of a picture: fine enough to read closely, and within the largest size."""
    width, height = size
    wanted = max(_DPI / INCH, _LEAST / max(size))
    scale = min(wanted, LARGEST // columns / width, LARGEST // rows / height)
    return max(1, round(width * scale)), max(1, round(height * scale))


def tiled(scenes: Sequence[Scene], size: tuple[float, float], grid: tuple[int, int]) -> Image.Image:
    """One picture of them all, row by row."""
    columns, rows = grid
    width, height = pixels = pixels_for(size, columns, rows)
    sheet = Image.new("RGB", (columns * width, rows * height))
    for slot, image in enumerate(rendered((Page(*size, scene) for scene in scenes), pixels)):
        sheet.paste(image, (slot % columns * width, slot // columns * height))
    return sheet
