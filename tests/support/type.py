"""Reads the words of a scene back."""

from math import hypot
from typing import NamedTuple

from ludopress.base.problems import Problems
from ludopress.declarative.decks.drawing import draw
from ludopress.printing.layout.scene import Text, walk
from ludopress.printing.layout.text import Paragraphs, Style
from ludopress.spec.measures import POINT
from ludopress.spec.printing import Printing

RICH = Style(markup="basic")


class Placed(NamedTuple):
    text: str
    x: float
    right: float
    y: float
    size: float
    """In points."""
    colour: str
    font: str


def placed(scene):
    """Every word but the spaces, in the order of drawing."""
    found = []
    for item, matrix in walk(scene):
        if isinstance(item, Text):
            x, size = item.x, round(item.size * hypot(matrix.c, matrix.d) / POINT, 2)
            for word in item.words:
                (left, y), x = matrix.apply(x, item.y), x + word.width * item.size
                if word.text.strip():
                    right = matrix.apply(x, item.y)[0]
                    found.append(
                        Placed(word.text, left, right, y, size, item.colour, word.font.name)
                    )
    return found


def lines(string, width, style=RICH):
    """With @ for each icon."""
    block = Paragraphs(string, style).fit(width)
    assert not block.overflows
    assert block.width <= width
    return [
        "".join(
            "@" if hasattr(run, "name") else run.text
            for piece in line.pieces
            for run in piece.runs + piece.spaces
        ).strip()
        for line in block.lines
    ]


def fronts(edition):
    """The words on each card of a designer's edition."""
    [document] = draw(edition, Printing(), Problems())
    return [placed(card.front) for card in document.components]
