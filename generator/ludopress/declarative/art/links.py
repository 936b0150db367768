"""Draws a link in each style. No two styles need colour to be told apart."""

from math import dist

from ludopress.declarative.art.easel import Easel
from ludopress.declarative.boards.links import label_radius
from ludopress.declarative.boards.model import LinkKind
from ludopress.printing.layout.colours import BLACK, WHITE, mix, standing_out
from ludopress.printing.layout.geometry import Point
from ludopress.printing.layout.outlines import joined, line, rect, smooth
from ludopress.printing.layout.scene import Item, Shape
from ludopress.printing.layout.text import text

WIDTH = 6.2


def ink_of(easel: Easel, kind: LinkKind) -> str:
    return standing_out(kind.colour or easel.theme.deep, easel.theme.paper, 3)


def bed(easel: Easel, ends: tuple[Point, Point]) -> list[Item]:
    """A pale strip, on which any colour shows whatever the ground."""
    if easel.low_ink:
        return [Shape(line(*ends), stroke=WHITE, width=WIDTH)]
    rim = mix(easel.theme.deep, BLACK, 0.2)
    return [
        Shape(line(*ends), stroke=rim, width=WIDTH + 0.9, opacity=0.45),
        Shape(line(*ends), stroke=easel.theme.paper, width=WIDTH),
    ]


def link(easel: Easel, kind: LinkKind, ends: tuple[Point, Point]) -> list[Item]:
    (x, y), length, ink = ends[0], dist(*ends), ink_of(easel, kind)
    across, down = (ends[1][0] - x) / length, (ends[1][1] - y) / length

    def at(along: float, aside: float = 0) -> Point:
        return x + across * along - down * aside, y + down * along + across * aside

    def beside(aside: float) -> Shape:
        return Shape(line(at(0, aside), at(length, aside)), stroke=ink, width=1.1, cap="butt")

    def to_and_fro(step: float) -> list[Point]:
        return [at(n * step, 1.3 - 2.6 * (n % 2)) for n in range(int(length / step) + 1)]

    whole = line(*ends)
    match kind.style:
        case "dashed":
            return [Shape(whole, stroke=ink, width=2.2, dash=(3.2, 1.6), cap="butt")]
        case "dotted":
            return [Shape(whole, stroke=ink, width=2.6, dash=(0.01, 4.0))]
        case "double":
            return [beside(1.3), beside(-1.3)]
        case "rail":
            ties = (line(at(n * 2.8, -2.2), at(n * 2.8, 2.2)) for n in range(int(length / 2.8) + 1))
            return [Shape(joined(ties), stroke=ink, width=0.8, cap="butt"), beside(0)]
        case "wavy":
            return [Shape(smooth(to_and_fro(3.0)), stroke=ink, width=1.5)]
        case "zigzag":
            return [Shape(line(*to_and_fro(1.7)), stroke=ink, width=0.8, join="miter")]
    return [Shape(whole, stroke=ink, width=3.6, cap="butt")]


def label(easel: Easel, kind: LinkKind, words: str, centre: Point) -> list[Item]:
    if not words:
        return []
    (x, y), half = centre, label_radius(words) - 0.3
    size = 11.5 if len(words) < 2 else 9.5 if len(words) < 3 else 8
    style = easel.body.but(size=size, weight=700, align="centre")
    return [
        Shape(rect(x - half, y - 3.1, 2 * half, 6.2, 3.1), WHITE, ink_of(easel, kind), 0.6),
        text(words, x, y, style, middle=True),
    ]
