"""The tag under a printed card, which says where it lies and which card it claims to be.

It is one white shape, so it takes no ink: the card's outline, and within that a triangle whose
corners spell the serial and the piece. It must never change.
"""

from collections.abc import Sequence
from dataclasses import replace

from ludopress.printing.components.component import Component
from ludopress.printing.layout.colours import WHITE
from ludopress.printing.layout.outlines import polygon
from ludopress.printing.layout.scene import Shape

FIRST, STEP, BASE = 0.5, 0.01, 1000
"""Each figure of base 1,000 is so many hundredths of a millimetre beyond the first half."""
MARK = 7.77, 3.33
"""The triangle's first corner, which tells a tag from any other shape."""


def tagged(parts: Sequence[Component], serials: Sequence[int]) -> list[Component]:
    """Each serial has as many of the parts."""
    pieces = len(parts) // len(serials)
    return [
        replace(part, front=[_tag(part, serials[n // pieces], n % pieces), *part.front])
        for n, part in enumerate(parts)
    ]


def _tag(part: Component, serial: int, piece: int) -> Shape:
    figures = serial // BASE**2, serial // BASE % BASE, serial % BASE, piece
    a, b, c, d = (STEP * figure + FIRST for figure in figures)
    edge = polygon((0, 0), (part.width, 0), (part.width, part.height), (0, part.height))
    return Shape(edge + polygon(MARK, (a, b), (c, d)), WHITE)
