"""Users' pictures. Takes a file in the game's folder; returns a scene item.

``keep_picture`` runs when an edition is generated, and stores one self-contained file in it.
``load_picture`` runs when it is drawn, from those bytes alone. ``fitted`` places the result.
"""

from pathlib import Path

from ludopress.layout.pictures.art import Art, fitted, raster_art
from ludopress.problems import InputError, Place
from ludopress.spec.files import MEGABYTE, read_bytes, shown
from ludopress.spec.folder import MAX_ASSET_BYTES, Folder

__all__ = ["Art", "fitted", "keep_picture", "load_picture"]

_REMEMBERED_BYTES = 128 * MEGABYTE
_REMEMBERED_PICTURES = 1000
_remembered: dict[bytes, Art] = {}


def keep_picture(path: Path, folder: Folder) -> str:
    """Check a picture and make it part of the edition. Returns its key in ``Edition.assets``.

    Each call reads the file again, so call it once for each path.
    """
    place = Place(shown(path))
    try:
        kept, suffix, art = _read(read_bytes(path, limit=MAX_ASSET_BYTES), path, folder)
    except InputError as error:
        raise InputError.of(problem.at(place) for problem in error.problems) from None
    _remember(kept, art)
    return folder.keep(kept, suffix)


def load_picture(data: bytes) -> Art:
    """The art in a kept picture. It reads no file that the picture names."""
    if (art := _remembered.get(data)) is None:
        art = _read(data, None, None)[2]
        _remember(data, art)
    return art


def _read(data: bytes, path: Path | None, folder: Folder | None) -> tuple[bytes, str, Art]:
    """The bytes to keep, their suffix, and their art."""
    from ludopress.layout.pictures.rasters import raster_kind, read_raster

    if kind := raster_kind(data):
        raster = read_raster(data, kind)
    else:
        from ludopress.layout.pictures.svg import read_svg

        drawing = read_svg(data, path, folder)
        if isinstance(drawing, tuple):
            return drawing[0], "svg", drawing[1]
        raster = drawing
    return raster.data, "png" if raster.format == "png" else "jpg", raster_art(raster)


def _remember(data: bytes, art: Art) -> None:
    full = sum(map(len, list(_remembered))) > _REMEMBERED_BYTES
    if full or len(_remembered) >= _REMEMBERED_PICTURES:
        _remembered.clear()
    _remembered[data] = art
