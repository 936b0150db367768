"""Reads the values of SVG attributes: lengths, colours, transforms and view boxes."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element

from tinycss2.color4 import parse_color

from ludopress.base.problems import InputError, quoted
from ludopress.printing.layout.geometry import IDENTITY, Box, Matrix, placement

Axis = Literal["x", "y", "both"]

LARGEST = 1e9
"""PDF readers disagree about numbers that do not fit in 32 bits."""
_QUANTITY = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)([a-zA-Z]*%?)")
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "mm": 96 / 25.4, "cm": 96 / 2.54}
_DEGREES = {"rad": 180 / math.pi, "grad": 0.9, "turn": 360}
_FONT_SIZES = ("xx-small", "x-small", "small", "medium", "large", "x-large", "xx-large")
_INHERITED = re.compile(
    r"fill|stroke|font-|marker-|text-(anchor|transform)|(letter|word)-spacing|\{"
    r"|(color|clip-rule|visibility|paint-order|direction|writing-mode|dominant-baseline)$"
)


class NeedsPixels(Exception):
    """The drawing has something that a scene cannot hold. The message names it for the user."""


def unreadable(value: str) -> NeedsPixels:
    return NeedsPixels(f"a value that cannot be read as it stands, {quoted(value, 40)}")


class Context(NamedTuple):
    """What an element inherits: its style, the size that percentages refer to, and the em."""

    style: Mapping[str, str]
    width: float
    height: float
    em: float = 16.0

    def within(self, element: Element) -> Context:
        own = {
            name: value.strip()
            for name, value in element.items()
            if _INHERITED.match(name) and value.strip() not in ("inherit", "unset", "")
        }
        if not own:
            return self
        if own.get("color", "").lower() == "currentcolor":
            del own["color"]
        em = self._font_size(own.pop("font-size")) if "font-size" in own else self.em
        return Context({**self.style, **own}, self.width, self.height, em)

    def lent(self, user: Context) -> Context:
        """With the paints of the shape that uses this marker, for it to borrow."""
        paints = {
            "context-fill": user.style.get("fill", "black"),
            "context-stroke": user.style.get("stroke", "none"),
        }
        return self._replace(style={**self.style, **paints})

    def _font_size(self, text: str) -> float:
        if text in _FONT_SIZES:
            return 16 * 1.2 ** (_FONT_SIZES.index(text) - 3)
        if text in ("larger", "smaller"):
            return self.em * (1.2 if text == "larger" else 1 / 1.2)
        return self._replace(width=self.em).length(text, "x")

    def length(self, text: str, axis: Axis = "both") -> float:
        found = _QUANTITY.fullmatch(text.strip())
        if not found or abs(value := float(found[1])) > LARGEST:
            raise unreadable(text)
        if (unit := found[2].lower()) in _PIXELS:
            return value * _PIXELS[unit]
        diagonal = math.hypot(self.width, self.height) / math.sqrt(2)
        whole = {"x": self.width, "y": self.height, "both": diagonal}[axis]
        relative = {"%": whole / 100, "em": self.em, "ex": self.em / 2, "rem": 16}
        if unit not in relative:
            raise unreadable(text)
        return value * relative[unit]

    def lengths(self, text: str, axis: Axis = "both") -> list[float]:
        return [self.length(part, axis) for part in text.replace(",", " ").split()]

    def get(self, element: Element, name: str, default: str = "0") -> float:
        """The length in an attribute, whose name says which way it runs."""
        text = element.get(name, "auto").strip()
        lowered = name.lower()
        axis: Axis = "both" if name in ("r", "fr") else "y"
        if "x" in lowered or "width" in lowered:
            axis = "x"
        return self.length(default if text in ("auto", "") else text, axis)

    def box(self, element: Element, size: str = "0") -> Box:
        x, y = self.get(element, "x"), self.get(element, "y")
        return Box(x, y, self.get(element, "width", size), self.get(element, "height", size))

    def colour(self, text: str) -> tuple[str, float]:
        """``#rrggbb`` and its opacity."""
        return _colour(self.style.get("color", "black") if text.lower() == "currentcolor" else text)


UNIT_SQUARE = Context({}, 1.0, 1.0)


@lru_cache(maxsize=4096)
def _colour(text: str) -> tuple[str, float]:
    colour = parse_color(text)
    if colour is None or isinstance(colour, str):
        raise unreadable(text)
    *levels, alpha = colour.to("srgb")
    return "#" + bytes(round(255 * min(1, max(0, level or 0))) for level in levels).hex(), alpha


def fraction(text: str | None, default: float = 1.0) -> float:
    """A number or percentage, held between 0 and 1."""
    if text is None or text in ("", "inherit"):
        return default
    return min(1.0, max(0.0, UNIT_SQUARE.length(text, "x")))


def numbers(text: str) -> list[float]:
    """The numbers in a list. Angles come as degrees, and lengths as user units."""
    found = []
    for digits, unit in _QUANTITY.findall(text):
        if abs(float(digits)) > LARGEST or unit.endswith("%"):
            raise unreadable(text)
        found.append(float(digits) * _DEGREES.get(unit, _PIXELS.get(unit, 1)))
    return found


def transform(text: str) -> Matrix:
    matrix = IDENTITY
    for step in text.split(")")[:-1]:
        name, _, arguments = step.partition("(")
        matrix = _step(name.strip(", \t\r\n").lower(), numbers(arguments), text).then(matrix)
    return matrix


def plain_transform(element: Element, name: str = "transform") -> Matrix:
    """For a clip, its shapes or a gradient, which are turned only about the corner."""
    at_corner = re.fullmatch(r"0(px|%)? 0(px|%)?", element.get("transform-origin", "0 0").strip())
    if name in element.attrib and not at_corner:
        raise NeedsPixels("a transform-origin on a clip or a gradient")
    return transform(element.get(name, ""))


def _step(name: str, values: list[float], text: str) -> Matrix:
    match name, values:
        case "matrix", [_, _, _, _, _, _]:
            return Matrix(*values)
        case (("translate" | "translatex"), [x]):
            return placement(x, 0)
        case "translatey", [y]:
            return placement(0, y)
        case "translate", [x, y]:
            return placement(x, y)
        case "scale", [_] | [_, _]:
            return Matrix(a=values[0], d=values[-1])
        case "scalex", [x]:
            return Matrix(a=x)
        case "scaley", [y]:
            return Matrix(d=y)
        case "rotate", [angle]:
            return placement(angle=angle)
        case "rotate", [angle, x, y]:
            return placement(-x, -y).then(placement(x, y, angle=angle))
        case "skewx", [angle]:
            return Matrix(c=math.tan(math.radians(angle)))
        case "skewy", [angle]:
            return Matrix(b=math.tan(math.radians(angle)))
    raise unreadable(text)


def onto(box: Box) -> Matrix:
    """Maps the unit square onto the box."""
    return Matrix(box.width, 0, 0, box.height, box.x, box.y)


def view_box(element: Element) -> Box | None:
    """None too where it makes no sense, as in browsers."""
    values = [float(digits) for digits, _ in _QUANTITY.findall(element.get("viewBox", ""))]
    sensible = len(values) == 4 and min(values[2:]) > 0 and max(map(abs, values)) <= LARGEST
    return Box(*values) if sensible else None


def viewing(view: Box, port: Box, element: Element) -> Matrix:
    """Maps ``view`` into ``port``, as the element's ``preserveAspectRatio`` asks."""
    rule = element.get("preserveAspectRatio", "")
    across, down = port.width / view.width, port.height / view.height
    if "none" not in rule:
        across = down = max(across, down) if "slice" in rule else min(across, down)
    left = 0 if "xMin" in rule else 1 if "xMax" in rule else 0.5
    top = 0 if "YMin" in rule else 1 if "YMax" in rule else 0.5
    x = port.x + (port.width - view.width * across) * left - view.x * across
    y = port.y + (port.height - view.height * down) * top - view.y * down
    return Matrix(across, 0, 0, down, x, y)


def stated_size(root: Element) -> tuple[float, float] | None:
    """The picture's size in CSS pixels, from its width and height or else its view box."""
    sides = [_QUANTITY.fullmatch(root.get(name, "").strip()) for name in ("width", "height")]
    width, height = (float(s[1]) * _PIXELS.get(s[2].lower(), 0) if s else 0 for s in sides)
    if width <= 0 or height <= 0:
        if (view := view_box(root)) is None:
            return None
        scale = width / view.width if width > 0 else height / view.height if height > 0 else 1
        width, height = view.width * scale, view.height * scale
    if not all(1 / LARGEST <= side <= LARGEST for side in (width, height)):
        raise InputError("the SVG's size is out of all range", "correct its width and height")
    return width, height


def referred(value: str) -> tuple[str | None, str]:
    """The id in a ``url(#id)``, and what follows it."""
    found = re.match(r"\s*url\(#([^)]*)\)", value)
    return (found[1], value[found.end() :].strip()) if found else (None, value)
