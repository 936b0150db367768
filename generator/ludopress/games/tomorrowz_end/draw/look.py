"""The palette, the type, and the brush that every drawing is made with."""

from collections.abc import Iterable

from ludopress.kit import (
    Brush,
    Gradient,
    Group,
    Item,
    Matrix,
    Outline,
    Point,
    Style,
    circle,
    joined,
    linear,
    path,
)

INK, NIGHT, SLATE = "#1c1512", "#1f1b26", "#4a4552"
WHITE, IVORY, PARCHMENT, TAN = "#ffffff", "#fffaec", "#f3e5c0", "#d9c18d"
VERMILION, CRIMSON = "#c9381f", "#83200f"
PALE_GOLD, GOLD, BRONZE = "#f6dd8b", "#d9a733", "#8f6318"
SAGE, OLIVE, MOSS = "#b9b26b", "#727a3d", "#46532f"
SKIN, STEEL = "#f2d2a9", "#c5c6c2"
HERO_COLOURS = (VERMILION, "#27498c", "#3d6b35", "#6d2f78", "#9a5a0c", "#14666b")

CAPITALS = Style(font="Cinzel", weight=700, colour=INK, align="centre")
BODY = Style(font="Crimson Pro", weight=500, colour=INK, align="centre", leading=1.1)
STORY = BODY.but(italic=True, weight=400)
FIGURES = BODY.but(weight=700)

Paint = str | Gradient | None
_FLIP = Matrix(-1, 0, 0, 1)
_BRUSH = Brush(INK, edge=0.8, line=0.6)
inked, wash, pen, limb = _BRUSH.inked, _BRUSH.wash, _BRUSH.pen, _BRUSH.limb


def both(outline: Outline | str) -> Outline:
    """A left half and its mirror image. A half that is open at x = 0 makes one whole shape."""
    half = path(outline) if isinstance(outline, str) else outline
    return half + half.transformed(_FLIP)


def flipped(*items: Item) -> Group:
    return Group(items, _FLIP)


def dots(points: Iterable[Point], radius: float) -> Outline:
    return joined(circle(x, y, radius) for x, y in points)


def gilt(top: float, bottom: float) -> Gradient:
    """Gold leaf, catching the light."""
    slant = (bottom - top) / 3
    return linear((-slant, top), (slant, bottom), PALE_GOLD, GOLD, PALE_GOLD, GOLD, "#b9851f")
