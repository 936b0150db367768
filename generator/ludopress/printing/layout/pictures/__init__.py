"""Users' pictures. Takes a file in the game's folder; returns a scene item.

``keep_picture`` runs when an edition is generated, and stores one self-contained file in it.
``load_picture`` runs when it is drawn, from those bytes alone. ``fitted`` places the result.
"""

import hashlib
import re
from dataclasses import replace
from pathlib import Path

from ludopress.base.problems import InputError, Place
from ludopress.printing.layout.pictures.art import Art, fitted, raster_art
from ludopress.printing.layout.scene import Picture
from ludopress.spec.files import MEGABYTE, read_bytes, shown
from ludopress.spec.folder import MAX_ASSET_BYTES, Folder, asset_key

__all__ = ["Art", "fitted", "keep_picture", "keep_with_checksum", "load_picture"]

_LINK = re.compile(rb"""href\s*=\s*["'](?!#|data:|https?:)""")
_REMEMBERED_BYTES = 128 * MEGABYTE
_REMEMBERED_PICTURES = 1000
_remembered: dict[bytes, Art] = {}


def keep_picture(path: Path, folder: Folder) -> str:
    """Check a picture and make it part of the edition. Returns its key in ``Edition.assets``.

    Each call reads the file again, so call it once for each path.
    """
    return keep_with_checksum(path, folder)[0]


def keep_with_checksum(path: Path, folder: Folder) -> tuple[str, str]:
    """The same, with a checksum that cards' revisions are made from, and that must not change."""
    place = Place(shown(path))
    try:
        saved = read_bytes(path, limit=MAX_ASSET_BYTES)
        whole, suffix, art = _read(saved, path, folder)
        kept, art = _bare(whole, suffix, art)
    except InputError as error:
        raise InputError.of(problem.at(place) for problem in error.problems) from None
    _remember(kept, art)
    # What is kept may be encoded anew, and differently by a later release. Only a drawing that
    # links to other files cannot be known by its own.
    linked = suffix == "svg" and _LINK.search(saved)
    checksum = asset_key(whole, suffix) if linked else hashlib.sha256(saved).hexdigest()[:20]
    return folder.keep(kept, suffix), checksum


def load_picture(data: bytes) -> Art:
    """The art in a kept picture. It reads no file that the picture names."""
    if (art := _remembered.get(data)) is None:
        art = _bare(*_read(data, None, None))[1]
        _remember(data, art)
    return art


def _bare(data: bytes, suffix: str, art: Art) -> tuple[bytes, Art]:
    """Both without metadata."""
    from ludopress.printing.layout.pictures.metadata import bare_png, bare_svg

    if isinstance(art.item, Picture):
        kept = bare_png(data) if suffix == "png" else data
        return kept, raster_art(replace(art.item.raster, data=kept))
    kept = bare_svg(data)
    return kept, _read(kept, None, None)[2] if kept != data and b"data:image/" in kept else art


def _read(data: bytes, path: Path | None, folder: Folder | None) -> tuple[bytes, str, Art]:
    """The picture as one file, its suffix, and its art."""
    from ludopress.printing.layout.pictures.rasters import raster_kind, read_raster

    if kind := raster_kind(data):
        raster = read_raster(data, kind)
    else:
        from ludopress.printing.layout.pictures.svg import read_svg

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
