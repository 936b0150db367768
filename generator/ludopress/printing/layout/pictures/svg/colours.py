"""CSS colours, rewritten in the plain sRGB forms that both the vector reader and resvg know.

resvg paints black whatever it cannot read, so it is given nothing else.
"""

import math
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import tinycss2
from tinycss2.color4 import parse_color

PROPERTIES = frozenset(
    ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background-color")
)
_PAINTS = ("none", "context-fill", "context-stroke")
_PLAIN = re.compile(
    r"#[0-9a-fA-F]+|(?!rebeccapurple)[a-z]+|rgba?\([\d., ]+\)"
    r"|hsla?\([\d.]+, ?[\d.]+%, ?[\d.]+%(, ?[\d.]+)?\)"
)
_WIDE = re.compile(r"color\(\s*(display-p3|a98-rgb|prophoto-rgb|rec2020)", re.IGNORECASE)
_ICC = re.compile(r"\s(icc-color|icc-named-color|device-\w+|cielab)\(.*", re.DOTALL)
"""SVG lets a colour for a press follow the one for a screen."""


def _srgb_light(level: float) -> float:
    return level / 12.92 if level <= 0.04045 else math.pow((level + 0.055) / 1.055, 2.4)


def _rec2020_light(level: float) -> float:
    return level / 4.5 if level < 0.08124 else math.pow((level + 0.0993) / 1.0993, 1 / 0.45)


# For each space: what turns a level into light, and the matrix from there to sRGB's light.
_SPACES: dict[str, tuple[Callable[[float], float], tuple[float, ...]]] = {
    "srgb-linear": (float, (1, 0, 0, 0, 1, 0, 0, 0, 1)),
    "display-p3": (
        _srgb_light,
        (1.22494, -0.22494, 0, -0.04206, 1.04206, 0, -0.01964, -0.07864, 1.09827),
    ),
    "a98-rgb": (
        lambda level: math.pow(level, 563 / 256),
        (1.39836, -0.39836, 0, 0, 1, 0, 0, -0.04293, 1.04293),
    ),
    "prophoto-rgb": (
        lambda level: math.pow(level, 1.8),
        (2.03438, -0.72764, -0.30674, -0.22883, 1.23174, -0.00292, -0.00856, -0.15327, 1.16183),
    ),
    "rec2020": (
        _rec2020_light,
        (1.66049, -0.58764, -0.07285, -0.12455, 1.1329, -0.00835, -0.01815, -0.10058, 1.11873),
    ),
    "xyz-d50": (
        float,
        (3.13414, -1.61739, -0.49066, -0.9788, 1.91625, 0.03344, 0.07196, -0.22898, 1.40539),
    ),
    "xyz-d65": (
        float,
        (3.24097, -1.53738, -0.49861, -0.96924, 1.87597, 0.04156, 0.05563, -0.20398, 1.05697),
    ),
}
_BY_WAY_OF = {"hsl": "srgb", "hwb": "srgb", "lab": "xyz-d50", "lch": "xyz-d50"}
_BY_WAY_OF |= {"oklab": "xyz-d65", "oklch": "xyz-d65"}


def yields_to_fallback(name: str, value: str) -> bool:
    """Whether an earlier declaration in the same block is to be used in this one's place.

    Design tools write an sRGB colour and then a wider one. We print in sRGB, so take the first.
    """
    if name not in PROPERTIES or "var(" in value:
        return False
    return bool(_WIDE.search(value)) or plain_value(name, value) is None


@lru_cache(maxsize=4096)
def plain_value(name: str, value: str) -> str | None:
    """The value of one of ``PROPERTIES``, or None if it cannot be read."""
    value, is_paint = value.strip(), name in ("fill", "stroke")
    keyword = value.lower()
    if keyword == "inherit" or (is_paint and keyword in _PAINTS):
        return keyword
    if keyword in ("unset", "revert", "revert-layer") and (is_paint or name == "color"):
        return "inherit"
    if keyword in ("unset", "revert", "revert-layer", "initial"):
        first = {"stroke": "none", "lighting-color": "white", "background-color": "transparent"}
        return first.get(name, "black")
    if is_paint and keyword.startswith("url("):
        server, *rest = tinycss2.parse_component_value_list(value, skip_comments=True)
        fallback = tinycss2.serialize(rest).strip()
        if not fallback:
            return value
        colour = "none" if fallback.lower() == "none" else _plain(fallback)
        return colour and f"{server.serialize()} {colour}"
    return _plain(value)


def plain_filter(value: str) -> str:
    """A ``drop-shadow()`` holds a colour."""
    if "drop-shadow(" not in value:
        return value
    tokens = tinycss2.parse_component_value_list(value, skip_comments=True)
    for token in tokens:
        if token.type == "function" and token.lower_name == "drop-shadow":
            parts = (part.serialize() for part in token.arguments)
            plain = "".join(_plain(part) or part for part in parts)
            token.arguments = tinycss2.parse_component_value_list(plain)
    return str(tinycss2.serialize(tokens))


def _plain(text: str) -> str | None:
    text = _ICC.sub("", text).strip()
    token = tinycss2.parse_one_component_value(text, skip_comments=True)
    if token.type == "function" and token.lower_name == "light-dark":
        choices = [part for part in token.arguments if part.type not in ("whitespace", "comment")]
        return _plain(choices[0].serialize()) if len(choices) == 3 else None
    try:
        colour = parse_color(token)
        if colour is None or isinstance(colour, str):
            return colour and "currentColor"
        if _PLAIN.fullmatch(text):
            return text
        levels = [round(255 * min(1, max(0, level))) for level in _srgb(colour)]
    except (ValueError, ArithmeticError):
        return None
    if colour.alpha < 1:
        return "rgba({},{},{},{:.4f})".format(*levels, colour.alpha)
    return "#" + bytes(levels).hex()


def _srgb(colour: Any) -> list[float]:
    """What lies outside sRGB comes out below 0 or above 1."""
    colour = colour.to(_BY_WAY_OF.get(colour.space, colour.space))
    if colour.space == "srgb":
        return list(colour.coordinates)
    to_light, matrix = _SPACES[colour.space]
    a, b, c = (math.copysign(to_light(abs(level)), level) for level in colour.coordinates)
    lights = (a * matrix[n] + b * matrix[n + 1] + c * matrix[n + 2] for n in (0, 3, 6))
    return [12.92 * x if x <= 0.0031308 else 1.055 * math.pow(x, 1 / 2.4) - 0.055 for x in lights]
