"""Strokes of light that the drawings of several games are made with."""

from functools import lru_cache

from ludopress.printing.layout.outlines import Outline, circle, joined, wedge
from ludopress.printing.layout.scene import Gradient, Group, Shape, Shared, Stop, place


def glow(x: float, y: float, radius: float, colour: str, opacity: float) -> Group:
    """A pool of light, ``opacity`` strong at x, y, that fades to nothing at ``radius``."""
    return place([_unit_glow(colour, opacity)], x, y, scale=radius)


@lru_cache(maxsize=256)
def _unit_glow(colour: str, opacity: float) -> Shared:
    """Each fade costs a PDF a soft mask, so one is stored for all sizes."""
    stops = Stop(0, colour, opacity), Stop(0.5, colour, opacity * 0.42), Stop(1, colour, 0)
    return Shared([Shape(circle(0, 0, 1), Gradient((0, 0), (0, 0), stops, 1))])


def rays(x: float, y: float, radius: float, count: int) -> Outline:
    """A sunburst whose beams are as wide as the gaps between them."""
    step = 360 / count
    return joined(wedge(x, y, radius, step * (n - 0.25), step * (n + 0.25)) for n in range(count))
