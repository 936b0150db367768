"""The palette, the type, and the few ways of painting that every part shares."""

from collections.abc import Iterable
from typing import NamedTuple

from ludopress.kit import (
    Box,
    Group,
    Item,
    Matrix,
    Outline,
    Shape,
    Stream,
    Style,
    bled,
    drawing,
    joined,
    line,
    linear,
    path,
    place,
    polygon,
    rect,
)

NIGHT, DUSK, INK, WHITE = "#120d1c", "#352a52", "#1a1220", "#ffffff"
BONE, PARCHMENT, BRASS, OLD_BRASS = "#f1e8cd", "#f7f0dc", "#dcb866", "#7d5f22"
BLOOD, SLIME = "#8c1224", "#a9dd52"


class Palette(NamedTuple):
    bright: str
    """Of its Keystones."""
    ground: str
    deep: str
    emblem: str
    """The icon that tells its Keystones apart without colour."""


PALETTES = (
    Palette("#8a45c9", "#6c4b9e", "#241640", "ghost"),
    Palette("#f5cd3a", "#bf8c3a", "#573410", "ankh"),
    Palette("#f28222", "#b0561e", "#3a170a", "cauldron"),
    Palette("#2c66cf", "#3f6199", "#101c3c", "moon"),
    Palette("#c91a32", "#962c3a", "#2e0a14", "drop"),
    Palette("#4cc163", "#3b7d56", "#0d2a1e", "top-hat"),
)
"""In the order of the colours."""

DISPLAY = Style(font="Cinzel", weight=700, colour=BONE, align="centre")
BODY = Style(font="Crimson Pro", size=10, colour=INK, weight=500, align="centre", leading=1.1)


def figure(name: str, x: float, y: float, width: float) -> Group:
    """A portrait, so wide, with the middle of its lower edge at x, y."""
    return _placed(name, x, y, width, (0.5, 1.0))


def landmark(name: str, x: float, y: float, width: float = 80) -> Group:
    return _placed(f"{name}-landmark", x, y, width, (0.5, 0.5))


def prop(name: str, x: float, y: float, scale: float = 1.0) -> Group:
    """A tree or a gravestone, standing at x, y."""
    return _placed(name, x, y, 28 * scale, (0.5, 22 / 28))


def _placed(name: str, x: float, y: float, width: float, anchor: tuple[float, float]) -> Group:
    art = drawing(f"atmosfear/art/{name}.svg")
    scale = width / art.width
    return place(art.scene, x - anchor[0] * width, y - anchor[1] * art.height * scale, scale=scale)


def sky(width: float, height: float, *colours: str) -> Shape:
    return Shape(bled(width, height), linear((0, 0), (0, height), *colours))


def lancet(box: Box) -> Outline:
    """A pointed arch."""
    x, y, width, _ = box
    spring, middle = y + width * 0.6, x + width / 2
    return path(
        f"M{x} {box.bottom} V{spring} C{x} {y + width * 0.25} {x + width * 0.3} {y + width * 0.1} "
        f"{middle} {y} C{box.right - width * 0.3} {y + width * 0.1} {box.right} {y + width * 0.25} "
        f"{box.right} {spring} V{box.bottom}Z"
    )


_CORNER = path("M0 0 H7 C4 .6 3.2 1.2 3.6 3.6 C1.2 3.2 .6 4 0 7Z")


def frame(width: float, height: float, colour: str) -> list[Item]:
    """A thin rule with a thorn in each corner."""
    box = Box(0, 0, width, height).grown(-3.0)
    corners = (
        _CORNER.transformed(Matrix(across, 0, 0, down, x, y))
        for across, x in ((0.7, box.x), (-0.7, box.right))
        for down, y in ((0.7, box.y), (-0.7, box.bottom))
    )
    return [Shape(rect(*box), stroke=colour, width=0.3), Shape(joined(corners), colour)]


def notched(box: Box, bite: float) -> Outline:
    """A panel with a quarter circle bitten from each corner."""
    curve = f"a{bite} {bite} 0 0 0"
    return path(
        f"M{box.x + bite} {box.y}H{box.right - bite}{curve} {bite} {bite}V{box.bottom - bite}"
        f"{curve} {-bite} {bite}H{box.x + bite}{curve} {-bite} {-bite}V{box.y + bite}"
        f"{curve} {bite} {-bite}Z"
    )


def plate(box: Box, fill: str) -> list[Item]:
    """For a name. Its pointed ends are within the box."""
    y, tip = box.centre[1], min(box.height / 2, 5)
    outline = polygon(
        *((box.x, y), (box.x + tip, box.y), (box.right - tip, box.y)),
        *((box.right, y), (box.right - tip, box.bottom), (box.x + tip, box.bottom)),
    )
    return [Shape(outline, fill, BRASS, 0.5)]


def flourish(x: float, y: float, width: float, colour: str) -> Group:
    half = width / 2
    blade = path(
        f"M{-half} 0 L-2.4 -.35 L-2 0 L0 -1.1 L2 0 L2.4 -.35 L{half} 0 L2.4 .35 L2 0 "
        "L0 1.1 L-2 0 L-2.4 .35Z"
    )
    return place([Shape(blade, colour)], x, y)


def railings(left: float, right: float, foot: float, height: float, colour: str) -> list[Item]:
    """A graveyard fence whose spear heads rise and fall in swags."""
    count = round((right - left) / (height * 0.2))
    size = height / 14
    bars, spears = [], []
    for n in range(count + 1):
        x = left + (right - left) * n / count
        top = foot - height * (0.72 + 0.2 * (abs(n % 8 - 4) / 4) ** 2)
        bars.append(line((x, foot), (x, top)))
        spears.append(_SPEAR.transformed(Matrix(size, 0, 0, size, x, top)))
    bars += [line((left, foot - height * up), (right, foot - height * up)) for up in (0.15, 0.56)]
    return [Shape(joined(bars), stroke=colour, width=0.45 * size), Shape(joined(spears), colour)]


_SPEAR = path("M0 -2 L.75 0 L0 .5 L-.75 0Z")


def masonry(box: Box, size: float, colours: Iterable[str], luck: Stream) -> list[Item]:
    """Courses of uneven stones, each of one of the colours. The mortar is left unpainted."""
    stones: dict[str, list[Outline]] = {colour: [] for colour in colours}
    for row in range(int(box.height / size) + 1):
        x = box.x - luck.uniform(0, size)
        while x < box.right:
            length = size * luck.uniform(1.4, 2.4)
            stone = rect(x, box.y + row * size, length - size * 0.11, size * 0.89)
            stones[luck.choice(list(stones))].append(stone)
            x += length
    return [Shape(joined(outlines), colour) for colour, outlines in stones.items()]
