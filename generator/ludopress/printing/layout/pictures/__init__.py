"""Users' pictures. Takes a file in the game's folder; returns a scene item.

``keep_picture`` runs when an edition is generated, and stores one self-contained file in it.
``load_picture`` runs when it is drawn, from those bytes alone. ``fitted`` places the result.
"""

import hashlib
import re
from dataclasses import replace
from pathlib import Path

from ludopress.base.blobs import Blob
from ludopress.base.problems import Place, placing
from ludopress.printing.layout.pictures.art import Art, fitted, raster_art
from ludopress.printing.layout.scene import Picture
from ludopress.spec.assets import asset_key
from ludopress.spec.files import MEGABYTE, read_bytes, shown
from ludopress.spec.folder import MAX_ASSET_BYTES, Folder
from ludopress.spec.unsaved import unsaved_bytes

__all__ = ["Art", "fitted", "keep_picture", "keep_with_checksum", "load_picture"]

_LINK = re.compile(rb"""href\s*=\s*["'](?!#|data:|https?:)""")
_REMEMBERED_BYTES = 128 * MEGABYTE
_LEAST_BYTES = 16_000


def keep_picture(path: Path, folder: Folder) -> str:
    """Check a picture and make it part of the edition. Returns its key in ``Edition.assets``.

    Each call reads the file again, so call it once for each path.
    """
    return keep_with_checksum(path, folder)[0]


def keep_with_checksum(path: Path, folder: Folder) -> tuple[str, str]:
    """The same, with a checksum that cards' revisions are made from, and that must not change."""
    place = Place(shown(path))
    with placing(place):
        saved = read_bytes(path, limit=MAX_ASSET_BYTES)
        whole, suffix, art = _read(saved, path, folder)
        kept, art = _bare(whole, suffix, art)

    def let_go() -> None:
        from ludopress.printing.layout.pictures.cache import leave_in_cache

        if unsaved_bytes(path) is not None or not kept.leave_in(path, saved):
            leave_in_cache(kept)

    key = asset_key(kept, suffix)
    if key not in folder.assets:
        folder.assets.add(key, kept, let_go if suffix != "svg" else None)
        _remembered.add(kept, art)
    # What is kept may be encoded anew, and differently by a later release. Only a drawing that
    # links to other files cannot be known by its own.
    linked = suffix == "svg" and _LINK.search(saved)
    return key, asset_key(whole, suffix) if linked else hashlib.sha256(saved).hexdigest()[:20]


def load_picture(kept: bytes | Blob) -> Art:
    """The art in a kept picture. It reads no file that the picture names."""
    blob = kept if isinstance(kept, Blob) else Blob(kept)
    known, art = _remembered.get(blob, (None, None))
    if art is None or known is not blob:
        # Equal bytes that were met before may have been left in a file that has since gone. A page
        # of a PDF, which has a trim, is read from them only when it is wanted.
        art = _reading_from(blob, art if art and not art.trim else _art_in(blob))
        _remembered.add(blob, art)
    return art


def _art_in(blob: Blob) -> Art:
    if (data := blob.read()).startswith(b"%PDF-"):
        from ludopress.printing.layout.pictures.pdf import page_art

        return page_art(blob)
    return _bare(*_read(data, None, None))[1]


def _reading_from(blob: Blob, art: Art) -> Art:
    """The same art, with that blob in place of an equal one."""
    if isinstance(art.item, Picture) and art.item.raster.blob == blob and not art.trim:
        return raster_art(replace(art.item.raster, blob=blob))
    return art


def _bare(whole: Blob, suffix: str, art: Art) -> tuple[Blob, Art]:
    """Both without metadata."""
    from ludopress.printing.layout.pictures.metadata import bare_png, bare_svg

    if suffix == "jpg":
        return whole, art
    data = whole.read()
    kept = bare_png(data) if suffix == "png" else bare_svg(data)
    if kept == data:
        return whole, art
    if isinstance(art.item, Picture) and suffix == "png":
        return (blob := Blob(kept)), raster_art(replace(art.item.raster, blob=blob))
    return Blob(kept), _read(kept, None, None)[2] if b"data:image/" in kept else art


def _read(data: bytes, path: Path | None, folder: Folder | None) -> tuple[Blob, str, Art]:
    """The picture as one file, its suffix, and its art."""
    from ludopress.printing.layout.pictures.rasters import raster_kind, read_raster

    if kind := raster_kind(data):
        raster = read_raster(data, kind)
    else:
        from ludopress.printing.layout.pictures.svg import read_svg

        drawing = read_svg(data, path, folder)
        if isinstance(drawing, tuple):
            return Blob(drawing[0]), "svg", drawing[1]
        raster = drawing
    return raster.blob, "png" if raster.format == "png" else "jpg", raster_art(raster)


class _Remembered(dict[Blob, tuple[Blob, Art]]):
    held = 0

    def add(self, blob: Blob, art: Art) -> None:
        if self.held > _REMEMBERED_BYTES:
            self.clear()
            self.held = 0
        self.held += max(blob.held, _LEAST_BYTES)
        self.pop(blob, None)
        self[blob] = blob, art


_remembered = _Remembered()
