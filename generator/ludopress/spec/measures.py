"""Reads lengths, sizes and colours. Drawing needs these, and so they need no pydantic."""

import math
import re

from ludopress.base.problems import InputError, did_you_mean, quoted

INCH = 25.4
POINT = INCH / 72
MAX_LENGTH = 5000.0

_UNITS = {"mm": 1.0, "cm": 10.0, "in": INCH, '"': INCH, "pt": POINT}
_LENGTH = re.compile(r'([-+]?(?:\d{1,9}[.,]?\d{0,20}|\.\d{1,20}))\s*([a-z"]*)')

CARD_SIZES = {
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "tarot": (69.85, 120.65),
    "mini": (44.45, 63.5),
    "euro": (59.0, 92.0),
    "euro-poker": (63.0, 88.0),
    "mini-euro": (44.0, 68.0),
    "square": (88.9, 88.9),
    "small-square": (63.5, 63.5),
    "jumbo": (88.9, 139.7),
}


def parse_length(value: object, unit: str = "mm") -> float:
    """``63mm``, ``2.5in``, ``9pt`` or ``6.3cm``, in millimetres. A bare number is in ``unit``."""
    if isinstance(value, int | float) and not isinstance(value, bool):
        number, given = value, ""
    elif isinstance(value, str) and (match := _LENGTH.fullmatch(value.strip().lower())):
        number, given = float(match[1].replace(",", ".")), match[2]
    else:
        raise InputError(f"{quoted(value or '')} is not a length", "write it like 63mm or 2.5in")
    if given and given not in _UNITS:
        raise InputError(f"{quoted(given)} is not a unit of length", "use mm, cm, in or pt")
    if not abs(number) <= MAX_LENGTH / _UNITS[given or unit] or math.isnan(number):
        raise InputError(f"{quoted(value)} is over {MAX_LENGTH / 1000:g} m", "check the unit")
    return round(number * _UNITS[given or unit], 6)


def parse_size(value: object) -> tuple[float, float]:
    """A named size such as ``poker`` or ``tarot landscape``, ``63x88mm``, a square's ``80mm``,
    or a pair of lengths."""
    if isinstance(value, str):
        text = value.strip().lower()
        name = text.removesuffix("landscape").strip(" -")
        if name in CARD_SIZES:
            width, height = CARD_SIZES[name]
            return (width, height) if name == text else (height, width)
        value = re.split("[x×]", text)
        if len(value) == 1 and text.endswith(tuple(_UNITS)):
            value *= 2
        if len(value) != 2 or not text[:1].isdigit():
            near = did_you_mean(text, CARD_SIZES)
            raise InputError(f"{quoted(text)} is not a size", f"write it like 63x88mm; or {near}")
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise InputError("a size is a width and a height", "write it like 63x88mm, or poker")
    unit = next((unit for unit in _UNITS if str(value[1]).strip().endswith(unit)), "mm")
    width, height = (parse_length(side, unit) for side in value)
    if min(width, height) < 5:
        raise InputError(
            f"{format_size(width, height)} is too small to print",
            "each side must be at least 5mm; for inches write it like 2.5x3.5in",
        )
    return width, height


def format_size(width: float, height: float) -> str:
    return f"{round(width, 1):g} × {round(height, 1):g} mm"


def parse_sides(value: object) -> tuple[float, float, float, float]:
    """One, two or four lengths, as top, right, bottom and left, in the order that CSS uses."""
    if isinstance(value, str):
        value = re.sub(r"\s+(?=[a-z])", "", value.lower()).replace(", ", " ").split()
    sides = [parse_length(side) for side in (value if isinstance(value, list | tuple) else [value])]
    if len(sides) not in (1, 2, 4) or min(sides) < 0:
        raise InputError(
            "give one, two or four lengths, none below zero",
            "write it like 5mm, or as top, right, bottom and left: 5mm 5mm 12mm 5mm",
        )
    top, right, bottom, left = sides * (4 // len(sides))
    return top, right, bottom, left


def parse_colour(value: object) -> str:
    """``#c33``, ``#cc3333``, ``rgb(204, 51, 51)`` or a CSS name, as ``#rrggbb``."""
    if colour := colour_in(text := str(value)):
        return colour
    from PIL import ImageColor

    otherwise = 'write it like "#cc3333", in quotes, or use a name such as crimson'
    hint = did_you_mean(text.strip().lower(), ImageColor.colormap, otherwise=otherwise)
    raise InputError(f"{quoted(value or '')} is not a colour", hint)


def colour_in(text: str) -> str:
    """The same; or nothing, where the text may well be something else."""
    text = text.strip().lower()
    if match := re.fullmatch("#?([0-9a-f]{6})|#([0-9a-f]{3})", text):
        return "#" + (match[1] or "".join(digit * 2 for digit in match[2]))
    from PIL import ImageColor

    try:
        channels = ImageColor.getrgb(text.replace(" ", "")[:40])[:3]
        return "#" + bytes(channels).hex()
    except ValueError:
        return ""
