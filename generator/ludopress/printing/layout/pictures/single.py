"""A picture that belongs to no edition, such as a logo that is named by a flag."""

import io
from pathlib import Path

from ludopress.base.problems import Problems, quoted
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.pictures import fitted, keep_picture, load_picture
from ludopress.printing.layout.pictures.art import coarseness
from ludopress.printing.layout.scene import Item, Picture, Raster
from ludopress.spec.folder import Folder

_PALE = 225


def read_picture(path: Path, problems: Problems, *, size: tuple[float, float]) -> bytes:
    """A user's picture of any kind that decks take, as bytes that stand alone. It warns of one
    that would look coarse at ``size``, or be lost on white paper."""
    folder = Folder(path.parent, problems)
    key = keep_picture(path, folder)
    art = load_picture(data := folder.assets[key])
    problems.add(coarseness(path.name, art, Box(0, 0, *size), fit="contain"))
    if isinstance(art.item, Picture) and _darkest(art.item.raster) > _PALE:
        cause = f"picture {quoted(path.name)} is white or nearly so, and is printed on white"
        problems.warn(cause, "use a version that is made for a light ground")
    return data


def picture(data: bytes, box: Box) -> Item:
    """What ``read_picture`` gave, whole and centred in the box."""
    return fitted(load_picture(data), box, fit="contain")


def _darkest(raster: Raster) -> int:
    """The grey of its darkest pixel over white, out of 255."""
    from PIL import Image

    image = Image.open(io.BytesIO(raster.data)).convert("RGBA")
    grey = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("L")
    return next(level for level, pixels in enumerate(grey.histogram()) if pixels)
