"""Takes a picture and the size of the part that it fills; returns the bleed that it holds."""

import math
from typing import NamedTuple

from ludopress.base.problems import Problem
from ludopress.printing.layout.pictures.art import Art
from ludopress.spec.measures import CARD_SIZES, INCH, format_size

Size = tuple[float, float]

_USUAL = (INCH / 8, INCH * 36 / 300, 3.0, 2.0, 5.0)
_DPIS = (300, 600, 800, 1200)
_UNITS = (96, 72, INCH)
"""To the inch, in a drawing: CSS pixels, points and millimetres."""
_TWINS = (CARD_SIZES["poker"], CARD_SIZES["euro-poker"])
"""Shops use one template for both, and call either of them poker size."""
_PIXEL_SLACK, _DRAWING_SLACK = 0.13, 0.02
"""Millimetres. Templates round the trim and the bleed to whole pixels."""
_PROPORTION_SLACK = 0.001
_PAGE_SLACK = 0.3


class Guess(Problem):
    """It is about every picture of one size, so it names no card and is told once."""


class Held(NamedTuple):
    across: float
    down: float
    """Millimetres beyond each edge."""
    guess: Guess


def held_bleed(art: Art, size: Size) -> Held | None:
    """None, unless the picture's size or its proportions are the part's plus a usual bleed."""
    if (whole := _by_size(art, size) or _by_proportions(art, size)) is None:
        return None
    across, down = (whole[0] - size[0]) / 2, (whole[1] - size[1]) / 2
    what = f"a picture of {art.width:g} × {art.height:g} pixels" if art.pixels else "a drawing"
    bleed = round(min(across, down), 3)
    guess = Guess(
        f"{what} is taken to be {format_size(*size)} plus {bleed:g} mm of bleed, which is cut off",
        f"say so with `picture_bleed: {bleed:g}mm`, or for cards with --picture-bleed {bleed:g}mm; "
        "give 0 if it has none",
        level="warning",
    )
    return Held(across, down, guess)


def stated_size(art: Art) -> Size | None:
    """The named size of card that upright art has at a usual resolution, with or without bleed."""
    if art.trim:
        return art.trim
    for bleeds in ((0.0,), _USUAL):
        for size in CARD_SIZES.values():
            if _by_size(art, size, bleeds):
                return size
    return None


def page_trim(page: Size) -> Size:
    """The card on a page that marks no trim: a named size with a usual bleed, or else all of it."""
    sizes = [size[::way] for size in CARD_SIZES.values() for way in (1, -1)]
    for bleed in (0.0, *_USUAL):
        for across, down in sizes:
            if math.dist(page, (across + 2 * bleed, down + 2 * bleed)) <= _PAGE_SLACK:
                return across, down
    return page


def _by_size(art: Art, size: Size, bleeds: tuple[float, ...] = _USUAL) -> Size | None:
    """A template at a usual resolution. Nothing else can tell a square's bleed."""
    twins = [twin[::way] for way in (1, -1) if size[::way] in _TWINS for twin in _TWINS]
    slack = _PIXEL_SLACK if art.pixels else _DRAWING_SLACK
    for units in _DPIS if art.pixels else _UNITS:
        width, height = art.width * INCH / units, art.height * INCH / units
        for across, down in twins or [size]:
            if any(
                max(abs(across + 2 * bleed - width), abs(down + 2 * bleed - height)) <= slack
                for bleed in bleeds
            ):
                return width, height
    return None


def _by_proportions(art: Art, size: Size) -> Size | None:
    def misfit(whole: Size) -> float:
        return abs(art.width * whole[1] / (art.height * whole[0]) - 1)

    slack = max(_PROPORTION_SLACK, art.pixels / min(art.width, art.height))
    best = min(((size[0] + 2 * bleed, size[1] + 2 * bleed) for bleed in _USUAL), key=misfit)
    return best if misfit(best) <= slack < misfit(size) / 3 else None
