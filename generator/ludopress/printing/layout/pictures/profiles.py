"""Takes a picture and its embedded ICC profile; returns the same colours in sRGB."""

from __future__ import annotations

import io
from functools import lru_cache
from itertools import chain, product
from typing import TYPE_CHECKING

from PIL import Image

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform

_SPACES = {b"RGB ": "RGB", b"GRAY": "L", b"CMYK": "CMYK"}
_UNSEEN = 2
"""A change of this many levels in 255 is rounding, not another colour space."""


def needs_converting(image: Image.Image) -> bool:
    profile = image.info.get("icc_profile")
    return isinstance(profile, bytes) and _transform(profile) is not None


def in_srgb(image: Image.Image, profile: object) -> Image.Image:
    """Takes L, RGB, RGBA or CMYK, and returns one of the first three."""
    transform = _transform(profile) if isinstance(profile, bytes) else None
    # Editors leave a stale profile behind when they change a picture's mode.
    suited = {"L": ("L", "RGB"), "RGB": ("RGB",), "RGBA": ("L", "RGB"), "CMYK": ("CMYK",)}
    if transform is None or transform.input_mode not in suited[image.mode]:
        return image.convert("RGB") if image.mode == "CMYK" else image
    converted = transform.apply(image.convert(transform.input_mode))
    if image.mode == "RGBA":
        converted.putalpha(image.getchannel("A"))
    return converted.convert("L") if image.mode == "L" else converted


@lru_cache(maxsize=16)
def _transform(profile: bytes) -> ImageCmsTransform | None:
    """None for a profile that changes nothing, or that is broken: viewers ignore those too."""
    from PIL import ImageCms

    if (mode := _SPACES.get(profile[16:20])) is None:
        return None
    try:
        transform = ImageCms.buildTransform(
            ImageCms.ImageCmsProfile(io.BytesIO(profile)),
            ImageCms.createProfile("sRGB"),
            mode,
            "RGB",
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
    except (OSError, ImageCms.PyCMSError):
        return None
    return None if mode != "CMYK" and _changes_nothing(transform) else transform


def _changes_nothing(transform: ImageCmsTransform) -> bool:
    # sRGB goes by many names, and some profiles that bear its name are not sRGB: try it.
    colours = bytes(chain.from_iterable(product((40, 110, 180, 240), repeat=3)))
    probe = Image.frombytes("RGB", (len(colours) // 3, 1), colours).convert(transform.input_mode)
    pairs = zip(probe.convert("RGB").tobytes(), transform.apply(probe).tobytes(), strict=True)
    return all(abs(before - after) <= _UNSEEN for before, after in pairs)
