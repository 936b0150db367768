"""Takes sRGB colours and pictures; returns the four inks that print them, within an ink limit.

A printer's ICC profile converts them where there is one. Otherwise a plain model of coated
paper does.
"""

import io
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageCms, ImageFilter

from ludopress.base.problems import InputError, Place
from ludopress.printing.layout.colours import channels
from ludopress.spec.files import MEGABYTE, read_bytes, shown

Inks = tuple[int, int, int, int]
"""Cyan, magenta, yellow and black, each from 0 to 255."""

_NEARLY_BLACK, _NEARLY_GREY = 0.24, 0.09
# How solid inks look on coated paper, alone and over each other: indexed by cyan, magenta, yellow.
_SOLIDS = (
    (("#ffffff", "#fff200"), ("#ec008c", "#ed1c24")),
    (("#00aeef", "#00a651"), ("#2e3192", "#363639")),
)
_SOLID_BLACK = 0.13
_COST_OF_INK = (0.002, 0.002, 0.002, 0.0)
"""Of two mixes that look alike, the one with more black uses less ink and drifts less on press."""
_GAINS = (1.1, 0.88, 0.8, 1.0)
"""On paper, a tint of cyan looks stronger than its share, and magenta and yellow look weaker."""
_STEPS, _ROUNDS = 17, 40


class Profile(NamedTuple):
    data: bytes
    name: str
    version: int
    transform: ImageCms.ImageCmsTransform

    def __reduce__(self) -> tuple[Any, ...]:
        return _profile, (self.data, self.name)


def read_profile(path: Path) -> Profile:
    """Raises InputError for anything but a printer's CMYK profile."""
    data = read_bytes(path, limit=32 * MEGABYTE)
    hint = "give the .icc file that the printer names, such as USWebCoatedSWOP.icc"
    place = Place(shown(path))
    if data[36:40] != b"acsp":
        raise InputError("this is not an ICC profile", hint, place=place)
    if data[12:20] != b"prtrCMYK":
        raise InputError("this ICC profile is not for a CMYK printer", hint, place=place)
    try:
        return _profile(data, path.stem)
    except (OSError, ImageCms.PyCMSError):
        raise InputError("this ICC profile is damaged", hint, place=place) from None


@lru_cache(maxsize=1)
def _profile(data: bytes, name: str) -> Profile:
    profile = ImageCms.ImageCmsProfile(io.BytesIO(data))
    transform = ImageCms.buildTransform(
        ImageCms.createProfile("sRGB"),
        profile,
        "RGB",
        "CMYK",
        ImageCms.Intent.RELATIVE_COLORIMETRIC,
        ImageCms.Flags.BLACKPOINTCOMPENSATION,
    )
    return Profile(data, profile.profile.profile_description or name, data[8], transform)


class Separation:
    """``limit`` is the most ink in one place, in per cent: 400 is all four, solid."""

    def __init__(self, *, limit: int, profile: Profile | None = None) -> None:
        self.profile = profile
        self._most = limit * 255 // 100
        self._colours: dict[str, Inks] = {}

    def picture(self, image: Image.Image) -> Image.Image:
        """From RGB to CMYK."""
        inked = self.profile.transform.apply(image) if self.profile else image.filter(_table())
        inks = np.array(inked)
        total = inks[..., 0].astype(np.uint16)
        for ink in (1, 2, 3):
            total += inks[..., ink]
        if not (over := total > self._most).any():
            return inked
        inks[over] = _thinned(inks[over].astype(np.int32), self._most)
        return Image.frombytes("CMYK", image.size, inks.tobytes())

    def colour(self, colour: str) -> Inks:
        if colour not in self._colours:
            cyan, magenta, yellow, black = self.picture(Image.new("RGB", (1, 1), colour)).tobytes()
            self._colours[colour] = cyan, magenta, yellow, black
        return self._colours[colour]

    def type_colour(self, colour: str) -> Inks:
        """Black and grey type take black ink alone: four inks, a little out of line, blur it."""
        light = channels(colour)
        spread = max(light) - min(light)
        if max(light) <= _NEARLY_BLACK and spread <= _NEARLY_GREY:
            return 0, 0, 0, 255
        if spread <= _NEARLY_GREY / 3:
            return 0, 0, 0, round(255 * (1 - sum(light) / 3) / (1 - _SOLID_BLACK))
        return self.colour(colour)


def shares(inks: Inks) -> tuple[float, ...]:
    """From 0 to 1, rounded down so that their sum cannot creep over the limit."""
    return tuple(ink * 1000 // 255 / 1000 for ink in inks)


def _thinned(inks: NDArray[np.int32], most: int) -> NDArray[np.int32]:
    """Black takes the place of grey that was mixed from colours; then the colours give way."""
    colours, black = inks[:, :3], inks[:, 3:]
    excess = inks.sum(axis=1, keepdims=True) - most
    grey = np.minimum(np.minimum(excess // 3, 255 - black), colours.min(axis=1, keepdims=True))
    colours, black = colours - grey, black + grey
    total = np.maximum(colours.sum(axis=1, keepdims=True), 1)
    return np.hstack([colours * np.minimum(total, most - black) // total, black])


@cache
def _table() -> ImageFilter.Color3DLUT:
    """The inks for a lattice of colours, found by improving one ink at a time."""
    levels = np.linspace(0, 1, _STEPS)
    blue, green, red = np.meshgrid(levels, levels, levels, indexing="ij")
    wanted = np.stack([red.ravel(), green.ravel(), blue.ravel()], axis=1)
    lightest = wanted.max(axis=1, keepdims=True)
    black = np.minimum((1 - lightest) / (1 - _SOLID_BLACK), 1)
    inks = np.hstack([(lightest - wanted) / np.maximum(lightest, 1e-9), black])
    for _ in range(_ROUNDS):
        for ink, cost in enumerate(_COST_OF_INK):
            # The look is linear in any one ink, so its best amount can be had directly.
            inks[:, ink] = 0
            without = _look(inks)
            inks[:, ink] = 1
            change = _look(inks) - without
            gain = ((wanted - without) * change).sum(axis=1) - cost * (1 - lightest[:, 0])
            inks[:, ink] = np.clip(gain / ((change**2).sum(axis=1) + 1e-9), 0, 1)
    inks **= _GAINS
    return ImageFilter.Color3DLUT(_STEPS, inks.ravel().tolist(), channels=4, target_mode="CMYK")


def _look(inks: NDArray[np.float64]) -> NDArray[np.float64]:
    """Neugebauer's model: each overlap of dots shows in proportion to the area that it covers."""
    mixed = np.array([[list(map(channels, pair)) for pair in row] for row in _SOLIDS])[..., None]
    for cover in inks.T[:3]:
        mixed = mixed[0] * (1 - cover) + mixed[1] * cover
    return np.asarray((mixed * (1 - inks[:, 3] * (1 - _SOLID_BLACK))).T)
