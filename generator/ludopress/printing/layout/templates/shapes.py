"""The outlines and textures that a layout can name, each made to fill a box."""

import math
from collections.abc import Callable

from ludopress.base.problems import InputError, did_you_mean, quoted
from ludopress.printing.layout.geometry import Box, Matrix, polar
from ludopress.printing.layout.icons import icon_outline
from ludopress.printing.layout.outlines import (
    Outline,
    arc,
    circle,
    ellipse,
    joined,
    line,
    path,
    polygon,
    rect,
    regular,
    star,
)
from ludopress.printing.layout.scene import Shape

Shaper = Callable[[float, float, float], Outline]
"""From a width, a height and a corner's size to an outline."""


def _stretched(outline: Outline) -> Shaper:
    x, y, across, down = outline.bounds()
    unit = outline.transformed(Matrix(1 / across, 0, 0, 1 / down, -x / across, -y / down))
    return lambda width, height, _: unit.transformed(Matrix(width, 0, 0, height))


def _ribbon(w: float, h: float, _: float) -> Outline:
    nick = min(h * 0.35, w / 4)
    return polygon((0, 0), (w, 0), (w - nick, h / 2), (w, h), (0, h), (nick, h / 2))


def _arch(w: float, h: float, _: float) -> Outline:
    rise = min(w / 2, h * 0.45)
    top = arc(0, 0, 1, 180, 360).transformed(Matrix(w / 2, 0, 0, rise, w / 2, rise))
    return top + Outline("LLZ", (w, h, 0, h))


def _bevel(w: float, h: float, radius: float) -> Outline:
    r = min(radius or 2, w / 2, h / 2)
    return polygon((r, 0), (w - r, 0), (w, r), (w, h - r), (w - r, h), (r, h), (0, h - r), (0, r))


def _notch(w: float, h: float, radius: float) -> Outline:
    r = min(radius or 2, w / 2, h / 2)
    corners = enumerate(((0, 0), (w, 0), (w, h), (0, h)), 1)
    whole = joined(arc(x, y, r, 90 * n, 90 * n - 90) for n, (x, y) in corners)
    return Outline("MCLCLCLCZ", whole.numbers)


def plain_rect(width: float, height: float, radius: float) -> Outline:
    return rect(0, 0, width, height, radius)


SHAPES: dict[str, Shaper] = {
    "rect": plain_rect,
    "ellipse": lambda w, h, _: ellipse(w / 2, h / 2, w / 2, h / 2),
    "circle": lambda w, h, _: circle(w / 2, h / 2, min(w, h) / 2),
    "hexagon": _stretched(regular(0, 0, 1, 6)),
    "diamond": _stretched(regular(0, 0, 1, 4)),
    "shield": _stretched(
        Outline("MLLCCZ", (0, 0, 10, 0, 10, 5, 10, 9, 7, 11, 5, 12, 3, 11, 0, 9, 0, 5))
    ),
    "burst": _stretched(star(0, 0, 1, 0.84, 12)),
    "ribbon": _ribbon,
    "arch": _arch,
    "bevel": _bevel,
    "notch": _notch,
}


def parse_shape(text: str) -> Shaper:
    if text.lower() in SHAPES:
        return SHAPES[text.lower()]
    hint = ""
    try:
        outline = icon_outline(text) or path(text)
        if (
            all(abs(number) < 1e6 for number in outline.numbers)
            and min(outline.bounds()[2:]) > 1e-6
        ):
            return _stretched(outline)
        if outline.verbs.strip("M"):
            hint = "a shape is stretched to its box; for a line in millimetres, use `path`"
    except ValueError:
        pass
    raise InputError(f"{quoted(text)} is not a shape", hint or did_you_mean(text, SHAPES))


PATTERNS = ("dots", "stripes", "lattice", "grid", "rays", "scales")
_STEP = 4.0
_MOST_STEPS = 60


def texture(pattern: str, box: Box, colour: str) -> Shape:
    """A pattern that covers the box. It is centred on it, so that it looks alike upside down."""
    x, y = box.centre
    reach = math.hypot(box.width, box.height) / 2
    step = max(_STEP, reach / _MOST_STEPS)
    if pattern == "rays":
        rays = (
            polygon(
                (x, y),
                polar(x, y, reach * 1.1, angle - 3.75),
                polar(x, y, reach * 1.1, angle + 3.75),
            )
            for angle in range(0, 360, 15)
        )
        return Shape(joined(rays), colour)
    if pattern in ("dots", "scales"):
        across, down = int(box.width / step / 2) + 1, int(box.height / step) + 2
        spots = [
            (x + (column + row % 2 / 2) * step, y + row * step / 2)
            for row in range(-down, down + 1)
            for column in range(-across - 1, across + 1)
        ]
        if pattern == "dots":
            return Shape(joined(circle(*spot, step / 9) for spot in spots), colour)
        scales = joined(arc(*spot, step / 2, 0, 180) for spot in spots)
        return Shape(scales, stroke=colour, width=0.2)
    angles = {"stripes": (45,), "lattice": (55, 125), "grid": (0, 90)}[pattern]
    count = int(reach / step) + 1
    middles = [(polar(x, y, n * step, a + 90), a) for a in angles for n in range(-count, count + 1)]
    lines = joined(line(polar(*at, -reach, a), polar(*at, reach, a)) for at, a in middles)
    return Shape(lines, stroke=colour, width=step / 2 if pattern == "stripes" else 0.2)
