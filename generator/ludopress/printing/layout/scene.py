"""The scene: a few kinds of placed item, painted in order. Exporters only translate it.

Lengths are millimetres from the top left. Colours are ``#rrggbb``. Text is already shaped.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from ludopress.printing.layout.geometry import IDENTITY, Box, Matrix, Point, placement
from ludopress.printing.layout.outlines import Outline, joined

if TYPE_CHECKING:
    from ludopress.base.blobs import Blob
    from ludopress.printing.layout.text.shaping import Word


record = tuple.__new__
"""``record(Group, fields)`` is ``Group(*fields)`` in half the time, for the innermost loops. It
fills in no default."""


class Stop(NamedTuple):
    offset: float
    colour: str
    opacity: float = 1.0


class Gradient(NamedTuple):
    """Runs along the line from ``start`` to ``end``; or, with a radius, from the point ``start``
    out to the circle around ``end``. The first and last colours go on beyond it."""

    start: Point
    end: Point
    stops: tuple[Stop, ...]
    radius: float | None = None
    transform: Matrix = IDENTITY


class Shape(NamedTuple):
    outline: Outline
    fill: str | Gradient | None = None
    stroke: str | None = None
    width: float = 0.25
    dash: tuple[float, ...] = ()
    opacity: float = 1.0
    """Of the fill and of the stroke, each on its own."""
    cap: Literal["butt", "round", "square"] = "round"
    join: Literal["miter", "round", "bevel"] = "round"
    even_odd: bool = False


class Text(NamedTuple):
    """Words of one font, side by side from the left end of their baseline. ``size`` is the em."""

    x: float
    y: float
    size: float
    colour: str
    words: tuple[Word, ...]
    stroke: str | None = None
    """A halo behind the letters, which reaches ``width / 2`` beyond them."""
    width: float = 0.0

    def glyphs(self) -> Iterator[tuple[int, float, float]]:
        """Each glyph's id, and its place in ems from the start of the baseline."""
        x = 0.0
        for word in self.words:
            for glyph in word.glyphs:
                yield glyph.id, x + glyph.dx, glyph.dy
                x += glyph.advance

    def outline(self) -> Outline:
        font, em = self.words[0].font, self.size
        return joined(
            font.outline(glyph).transformed(placement(self.x + x * em, self.y + y * em, scale=em))
            for glyph, x, y in self.glyphs()
        )

    def halo(self) -> Shape:
        return Shape(self.outline(), stroke=self.stroke, width=self.width)


@dataclass(frozen=True, slots=True)
class Raster:
    """An upright picture as an encoded file: a JPEG, or a PNG of 8 bits a channel that is not
    interlaced. Equal ones are stored once."""

    blob: Blob
    format: Literal["jpeg", "png"]
    mode: Literal["L", "RGB", "RGBA"]
    width: int
    height: int

    @property
    def data(self) -> bytes:
        """It may come from the disk each time. Read it once, and do not keep it."""
        return self.blob.read()


class Picture(NamedTuple):
    raster: Raster
    box: Box


class Group(NamedTuple):
    items: Scene
    transform: Matrix = IDENTITY
    clip: Outline | None = None
    """In the items' own coordinates."""
    opacity: float = 1.0


class Shared:
    """Items that a file stores once, however often they are drawn: a PDF form, an SVG ``use``.

    Make it once and put the same object in many scenes, within a Group to move it.
    """

    __slots__ = ("items",)

    def __init__(self, items: Iterable[Item]) -> None:
        self.items: Scene = tuple(items)


Item: TypeAlias = Shape | Text | Picture | Group | Shared
Scene: TypeAlias = Sequence[Item]


class Page(NamedTuple):
    width: float
    height: float
    scene: Scene


def place(
    scene: Iterable[Item], x: float = 0.0, y: float = 0.0, *, scale: float = 1.0, angle: float = 0.0
) -> Group:
    """The scene scaled, turned by ``angle`` degrees about its origin, and moved to x, y."""
    return Group(tuple(scene), placement(x, y, scale=scale, angle=angle))


def linear(start: Point, end: Point, *colours: str) -> Gradient:
    return Gradient(start, end, _spread(colours))


def radial(centre: Point, radius: float, *colours: str) -> Gradient:
    return Gradient(centre, centre, _spread(colours), radius)


def _spread(colours: Sequence[str]) -> tuple[Stop, ...]:
    return tuple(Stop(n / (len(colours) - 1), colour) for n, colour in enumerate(colours))


def walk(scene: Scene, outer: Matrix = IDENTITY) -> Iterator[tuple[Shape | Text | Picture, Matrix]]:
    """Every item that paints, with the transform from its coordinates to the scene's."""
    for item in scene:
        if isinstance(item, Group):
            yield from walk(item.items, item.transform.then(outer))
        elif isinstance(item, Shared):
            yield from walk(item.items, outer)
        else:
            yield item, outer
