"""Takes the bytes of a picture made of pixels; returns an upright sRGB ``Raster``.

A file that a PDF can hold as it stands is checked and passed through. Any other is decoded,
corrected and encoded again.
"""

import importlib
import io
import math
import re
import struct
import warnings
from typing import Literal, cast

from PIL import ExifTags, Image, ImageFile

from ludopress.base.blobs import Blob
from ludopress.base.problems import InputError, is_out_of_memory
from ludopress.printing.layout.pictures.cache import cached, cached_raster
from ludopress.printing.layout.pictures.profiles import in_srgb, needs_converting
from ludopress.printing.layout.scene import Raster

MAX_PIXELS = 256_000_000
KEPT_PIXELS = 36_000_000
"""Larger pictures are scaled down to this, which is a 20-inch square board at 300 dpi."""

_SIGNATURES = {
    "Jpeg": rb"\xff\xd8\xff",
    "Png": rb"\x89PNG\r\n\x1a\n",
    "WebP": rb"RIFF....WEBP",
    "Gif": rb"GIF8[79]a",
    "Bmp": rb"BM.{12}[\x0c-\x7c]\0\0\0",
    "Tiff": rb"II[*+]\0|MM\0[*+]",
    "Avif": rb"....ftypavi[fs]",
}
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, LookupError, TypeError, struct.error)
_PDF_JPEG_FRAMES = {0xC0, 0xC1, 0xC2}
"""Baseline, extended and progressive. PDF has no arithmetic or lossless coding."""
_JPEG_END = b"\xff\xd9"
_JPEG_SCAN = 0xDA
_JPEG_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")


def raster_kind(data: bytes) -> str | None:
    """The name of Pillow's reader for these bytes, if they are a picture that we read."""
    found = (kind for kind, start in _SIGNATURES.items() if re.match(start, data, re.DOTALL))
    return next(found, None)


def read_raster(data: bytes, kind: str) -> Raster:
    """Raises InputError if the picture is damaged or past the limit."""
    try:
        with warnings.catch_warnings():
            # Pillow warns of odd metadata, which does no harm, and of size, which we check.
            warnings.simplefilter("ignore")
            image = _open(data, kind)
            return _passed_through(image, data) or cached_raster(
                ("converted", Blob(data).digest, KEPT_PIXELS),
                image.width * image.height,
                lambda: _converted(_open(data, kind), data),
            )
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise InputError(
            f"the picture has too many pixels for a {kind.upper()} file", "save it as JPEG or PNG"
        ) from None
    except (*_DAMAGE, RuntimeError, ImportError) as error:
        if is_out_of_memory(error):
            raise
        raise InputError(
            f"the {kind.upper()} picture is damaged, cut short or of a kind that cannot be read",
            "copy it again, or open it in a picture editor and save it as PNG or JPEG",
        ) from None


def _open(data: bytes, kind: str) -> ImageFile.ImageFile:
    # Image.open would load other readers, and apply a global size limit that is lower than ours.
    plugin = importlib.import_module(f"PIL.{kind}ImagePlugin")
    image: ImageFile.ImageFile = getattr(plugin, f"{kind}ImageFile")(io.BytesIO(data))
    if image.width * image.height > MAX_PIXELS:
        raise InputError(
            f"the picture is {image.width:,} × {image.height:,} pixels; "
            f"the limit is {MAX_PIXELS // 1_000_000} megapixels",
            "scale it down: 300 pixels for each printed inch are enough",
        )
    return image


def _passed_through(image: ImageFile.ImageFile, data: bytes) -> Raster | None:
    width, height = image.size
    if image.mode not in ("L", "RGB", "RGBA") or width * height > KEPT_PIXELS:
        return None
    if needs_converting(image):
        return None
    mode = cast('Literal["L", "RGB", "RGBA"]', image.mode)
    if image.format == "JPEG" and _turn(image) is None and (bare := _bare_jpeg(data)):
        return Raster(Blob(bare), "jpeg", mode, width, height)
    if image.format == "PNG" and _is_plain_png(image, data):
        # Checksums are enough for pixels that no later step decodes.
        blob = Blob(data)
        if mode == "RGBA":
            cached(("decodes", blob.digest), width * height, lambda: bool(image.load()))
        else:
            image.verify()
        return Raster(blob, "png", mode, width, height)
    return None


def _is_plain_png(image: Image.Image, data: bytes) -> bool:
    depth, interlaced = data[24], data[28]
    special = {"transparency", "loop"} & image.info.keys()
    if depth != 8 or interlaced or special:
        return False
    # Asking a PNG for EXIF data that it lacks decodes all of it.
    return b"eXIf" not in data or _turn(_open(data, "Png")) is None


def _bare_jpeg(data: bytes) -> bytes | None:
    """The JPEG without its metadata, such as where a photo was taken; None if it is
    unfinished or of a kind that no PDF holds."""
    kept, markers, at, head = [data[:2]], set(), 2, b""
    # Phones put previews and videos after the picture's end.
    while data[at : at + 2] != _JPEG_END:
        if not _JPEG_MARKER.match(data, at):
            return None
        marker, end = data[at + 1], at + 2 + int.from_bytes(data[at + 2 : at + 4])
        kept.append(_bare_segment(data[at:end]))
        markers.add(marker)
        at = end
        if marker == _JPEG_SCAN:
            head = head or b"".join(kept)
            if (after := _JPEG_MARKER.search(data, at)) is None:
                return None
            kept.append(data[at : (at := after.start())])
    if not head or not markers & _PDF_JPEG_FRAMES:
        return None
    # A decoder fails on bad tables, but makes what it can of bad pixels. So the tables are tried
    # with no pixels after them, at the smallest size.
    trial = _open(head + _JPEG_END, "Jpeg")
    trial.draft("L", (1, 1))
    trial.load()
    return b"".join((*kept, _JPEG_END))


def _bare_segment(segment: bytes) -> bytes:
    """Of comments and application segments, only the start of JFIF's and of Adobe's is kept. That
    says how colour is coded; the rest of JFIF's is a thumbnail."""
    marker, body = segment[1], segment[4:]
    if marker == 0xE0 and body.startswith(b"JFIF\0") and len(body) >= 14:
        return b"\xff\xe0\0\x10" + body[:12] + b"\0\0"
    if marker == 0xEE and body.startswith(b"Adobe") and len(body) >= 12:
        return b"\xff\xee\0\x0e" + body[:12]
    return segment if marker < 0xE0 else b""


def _turn(image: Image.Image) -> Image.Transpose | None:
    try:
        return _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except _DAMAGE:
        return None


def _converted(source: ImageFile.ImageFile, data: bytes) -> Raster:
    shrink = min(1.0, math.sqrt(KEPT_PIXELS / (source.width * source.height)))
    size = max(1, int(source.width * shrink)), max(1, int(source.height * shrink))
    source.draft(None, size)
    source.load()
    image = _eight_bit(source, data)
    if shrink < 1:
        # Loading a TIFF turns it upright, which may swap its sides.
        wide = image.width >= image.height
        size = (max(size), min(size)) if wide else (min(size), max(size))
        image = image.resize(size, Image.Resampling.HAMMING)
    image = in_srgb(image, source.info.get("icc_profile"))
    if (turn := _turn(source)) is not None:
        image = image.transpose(turn)
    lossy = source.format in ("JPEG", "AVIF") or (source.format == "WEBP" and b"VP8L" not in data)
    return encoded(image, lossy=lossy)


def _eight_bit(image: Image.Image, data: bytes) -> Image.Image:
    """The picture in L, RGB, RGBA or CMYK."""
    if image.mode.startswith("I"):
        return _from_deep_grey(image)
    if image.format == "PNG" and (clear := image.info.get("transparency")) is not None:
        # Pillow scales the pixels to eight bits, but not the colour that stands for "clear".
        if (depth := data[24]) == 16:
            image.info["transparency"] = tuple(value >> 8 for value in clear)
        elif image.mode == "L" and clear < 1 << depth:
            image.info["transparency"] = clear * 255 // ((1 << depth) - 1)
    if image.has_transparency_data:
        return image.convert("RGBA")
    if image.mode in ("L", "RGB", "CMYK"):
        return image
    if image.mode == "F":
        image = image.point(lambda value: value * 255)
    return image.convert("L" if image.mode in ("1", "F") else "RGB")


def _from_deep_grey(image: Image.Image) -> Image.Image:
    # Pillow's own conversion clips at 255, which turns nearly everything white.
    deep = image.convert("I")
    grey = deep.point([round(value / 257) for value in range(1 << 16)], "L")
    if (clear := image.info.get("transparency")) is None:
        return grey
    alpha = deep.point([255 * (value != clear) for value in range(1 << 16)], "L")
    return Image.merge("RGBA", (grey, grey, grey, alpha))


def encoded(image: Image.Image, *, lossy: bool) -> Raster:
    if image.mode == "RGBA" and image.getchannel("A").getextrema()[0] == 255:
        image = image.convert("RGB")
    image.info = {}
    mode = cast('Literal["L", "RGB", "RGBA"]', image.mode)
    file = io.BytesIO()
    if lossy and mode != "RGBA":
        image.save(file, "JPEG", quality=95, subsampling=0)
        return Raster(Blob(file.getvalue()), "jpeg", mode, *image.size)
    image.save(file, "PNG", compress_level=3)
    return Raster(Blob(file.getvalue()), "png", mode, *image.size)
