"""An element's values once they are read: everything about it but what it holds."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ludopress.base.problems import InputError, did_you_mean, quoted
from ludopress.printing.layout.templates.expressions import as_number
from ludopress.printing.layout.templates.shapes import PATTERNS, Shaper, parse_shape, plain_rect
from ludopress.printing.layout.text import Style
from ludopress.spec.measures import POINT, parse_colour, parse_length, parse_sides


class Extent(NamedTuple):
    """A length, or a share of the parent's."""

    millimetres: float
    share: float = 0.0

    def of(self, parent: float) -> float:
        return self.millimetres + self.share * parent


@dataclass(slots=True, eq=False)
class Heritage:
    """What an element hands down to those inside it. Compared by identity, like a look."""

    style: Style
    min_size: float


@dataclass(slots=True, eq=False, kw_only=True)
class Look:
    """Compared by identity: a template makes one for each set of values, and keeps it."""

    heritage: Heritage
    style: Style = field(init=False)
    min_size: float = field(init=False)
    width: Extent | None = None
    height: Extent | None = None
    max_width: Extent | None = None
    min_height: Extent | None = None
    grow: float = 0.0
    left: Extent | None = None
    top: Extent | None = None
    right: Extent | None = None
    bottom: Extent | None = None
    offset: tuple[float, ...] = ()
    """To add to its x, y, width and height, once everything has been arranged."""
    padding: tuple[float, float, float, float] = (0.0, 0.0, 0.0, 0.0)
    gap: float = 0.0
    wrap: bool = False
    valign: float | None = None
    """The share of the spare height that goes above the content."""
    rotate: float = 0.0
    opacity: float = 1.0
    fill: tuple[str, ...] = ()
    stroke: str | None = None
    stroke_width: float = 0.25
    shape: Shaper = plain_rect
    radius: float = 0.0
    pattern: str | None = None
    pattern_colour: str = "#ffffff"
    fit: Any = None
    turns: bool = field(init=False)
    """Its picture may be turned to fill the card."""
    focus: tuple[float, float] = (0.5, 0.5)
    picture_bleed: tuple[float, float, float, float] | None = None
    max_lines: int | None = None
    columns: int | None = None
    stretch: bool = False
    cover: bool = False
    floats: bool = field(init=False)
    """It is placed by its own edges, and takes no room in a row or a column."""

    def __post_init__(self) -> None:
        self.style, self.min_size = self.heritage.style, self.heritage.min_size
        self.turns, self.fit = self.fit in (None, "face"), self.fit or "cover"
        self.floats = bool(self.left or self.top or self.right or self.bottom)


@dataclass(frozen=True)
class Number:
    low: float
    high: float

    def __call__(self, text: str) -> float:
        low, high = self.low, self.high
        number = as_number(text[:-1]) / 100 if text.endswith("%") else as_number(text)
        if not low <= number <= high:
            cause = "a number" if math.isnan(number) else "in range"
            raise InputError(f"{quoted(text)} is not {cause}", f"give {low:g} to {high:g}")
        return number


@dataclass(frozen=True)
class OneOf:
    choices: dict[str, Any]

    def __call__(self, text: str) -> Any:
        word, choices = text.lower().replace("center", "centre"), self.choices
        if word not in choices:
            raise InputError(f"it cannot be {quoted(text)}", did_you_mean(word, choices))
        return choices[word]


def _words(*words: str) -> Callable[[str], Any]:
    return OneOf({word: word for word in words})


def _offset(text: str) -> Extent:
    return Extent(0, Number(-10, 10)(text)) if text.endswith("%") else Extent(parse_length(text))


def _extent(text: str) -> Extent:
    if min(extent := _offset(text)) < 0:
        raise InputError(f"{quoted(text)} is below zero", "give a length such as 10mm, or 50%")
    return extent


def _length(text: str) -> float:
    return _extent(f"{parse_length(text):f}").millimetres


def _offsets(text: str) -> tuple[float, ...]:
    if len(lengths := text.split()) not in (2, 4):
        raise InputError("it takes two lengths, or four", "write it like 2mm -1.5mm")
    return (*map(parse_length, lengths), 0.0, 0.0)[:4]


def _points(text: str) -> float:
    return Number(2, 500)(f"{parse_length(text, 'pt') / POINT:.3f}")


def _colours(text: str) -> tuple[str, ...]:
    return () if text == "none" else tuple(map(parse_colour, re.split(r",(?![^(]*\))", text)))


def _optional_colour(text: str) -> str | None:
    return None if text == "none" else parse_colour(text)


def _weight(text: str) -> int:
    named = {"light": 300, "regular": 400, "normal": 400, "medium": 500, "bold": 700, "black": 900}
    return int(Number(100, 900)(text) if text[:1].isdigit() else OneOf(named)(text))


def _focus(text: str) -> tuple[float, float]:
    if len(shares := text.split()) != 2:
        raise InputError("it takes two shares: across, then down", "write it like 50% 20%")
    return Number(0, 1)(shares[0]), Number(0, 1)(shares[1])


_truth = OneOf({"true": True, "yes": True, "false": False, "no": False})

STYLE_PARSERS: dict[str, Callable[[str], Any]] = {
    "font": str,
    "size": _points,
    "colour": parse_colour,
    "weight": _weight,
    "italic": _truth,
    "align": _words("start", "left", "centre", "right", "justify"),
    "direction": _words("auto", "ltr", "rtl"),
    "size_step": Number(0, 100),
    "leading": Number(0.5, 5),
    "tracking": Number(-0.2, 2),
    "halo": _optional_colour,
}
PARSERS: dict[str, Callable[[str], Any]] = {
    **STYLE_PARSERS,
    **dict.fromkeys(("width", "height", "max_width", "min_height"), _extent),
    **dict.fromkeys(("left", "top", "right", "bottom"), _offset),
    **dict.fromkeys(("gap", "stroke_width", "radius"), _length),
    "min_size": _points,
    "grow": Number(0, 100),
    "padding": parse_sides,
    "offset": _offsets,
    **dict.fromkeys(("wrap", "stretch", "cover"), _truth),
    "columns": lambda text: int(Number(1, 100)(text)),
    "valign": OneOf({"top": 0.0, "middle": 0.5, "centre": 0.5, "bottom": 1.0}),
    "rotate": Number(-360, 360),
    "opacity": Number(0, 1),
    "fill": _colours,
    "stroke": _optional_colour,
    "shape": parse_shape,
    "pattern": OneOf({"none": None} | {name: name for name in PATTERNS}),
    "pattern_colour": parse_colour,
    "fit": _words("cover", "contain", "face"),
    "focus": _focus,
    "picture_bleed": parse_sides,
    "max_lines": lambda text: int(Number(1, 1000)(text)),
}
"""How to read each key's text. Text that is empty leaves the key unset."""
