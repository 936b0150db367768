"""The brush and the strokes of light that the drawings of several games are made with."""

from dataclasses import dataclass
from functools import lru_cache

from ludopress.printing.layout.outlines import Outline, circle, joined, path, wedge
from ludopress.printing.layout.scene import Gradient, Group, Shape, Shared, Stop, place


@dataclass(frozen=True)
class Brush:
    """Draws colour and line in one ``ink``. An outline may be given as SVG path data."""

    ink: str
    edge: float
    """The width of the line round a colour."""
    line: float
    """The width of a line on its own."""

    def inked(
        self, outline: Outline | str, fill: str | Gradient | None, width: float | None = None
    ) -> Shape:
        """A colour inside a line."""
        return Shape(_read(outline), fill, self.ink, self.edge if width is None else width)

    def wash(
        self, outline: Outline | str, fill: str | Gradient | None, opacity: float = 1.0
    ) -> Shape:
        """A colour with no line."""
        return Shape(_read(outline), fill, opacity=opacity)

    def pen(
        self,
        outline: Outline | str,
        width: float | None = None,
        colour: str = "",
        opacity: float = 1.0,
    ) -> Shape:
        """A line with no colour inside."""
        width = self.line if width is None else width
        return Shape(_read(outline), None, colour or self.ink, width, opacity=opacity)

    def limb(
        self, outline: Outline | str, colour: str, width: float, edge: float | None = None
    ) -> Group:
        """A thick stroke with a line round it."""
        edge = self.edge if edge is None else edge
        return Group((self.pen(outline, width + 2 * edge), self.pen(outline, width, colour)))


def _read(outline: Outline | str) -> Outline:
    return path(outline) if isinstance(outline, str) else outline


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
