"""Arithmetic on ``#rrggbb`` colours."""

import colorsys
from functools import lru_cache

BLACK = "#000000"
WHITE = "#ffffff"


def channels(colour: str) -> tuple[float, float, float]:
    """Red, green and blue, each from 0 to 1."""
    red, green, blue = bytes.fromhex(colour[1:])
    return red / 255, green / 255, blue / 255


@lru_cache(maxsize=4096)
def mix(colour: str, other: str, share: float) -> str:
    """``colour`` with ``share`` of it replaced by ``other``."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + bytes(round(255 * (a + (b - a) * share)) for a, b in pairs).hex()


def contrast(colour: str, other: str) -> float:
    """The WCAG contrast ratio, from 1 to 21. It holds in greyscale too."""
    darker, lighter = sorted((_luminance(colour), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def readable_on(background: str) -> str:
    """White or near-black, whichever stands out more."""
    return max(WHITE, "#161616", key=lambda ink: contrast(ink, background))


def deepened(colour: str, ratio: float = 4.5) -> str:
    """The colour, darkened no more than it must be to stand out from white by ``ratio``."""
    return standing_out(colour, WHITE, ratio)


def standing_out(colour: str, ground: str, ratio: float) -> str:
    """The colour, changed no more than it must be to stand out from ``ground`` by ``ratio``."""
    lighter = contrast(WHITE, ground) > contrast(BLACK, ground)
    hue, lightness, saturation = colorsys.rgb_to_hls(*channels(colour))

    def shade(share: float) -> str:
        if not lighter:
            return mix(colour, BLACK, share)
        # Mixing in white would turn a red pink.
        values = colorsys.hls_to_rgb(hue, lightness + (1 - lightness) * share, saturation)
        return "#" + bytes(round(255 * value) for value in values).hex()

    shades = (shade(step / 20) for step in range(21))
    return next((one for one in shades if contrast(one, ground) >= ratio), shade(1))


def vivid(colour: str, lightness: float) -> str:
    """The same hue at another lightness, from 0 to 1, without the dullness of mixing in white."""
    hue, _, saturation = colorsys.rgb_to_hls(*channels(colour))
    values = colorsys.hls_to_rgb(hue, lightness, min(0.85, saturation * 1.3))
    return "#" + bytes(round(255 * value) for value in values).hex()


def _luminance(colour: str) -> float:
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in channels(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
