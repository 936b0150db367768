"""A board of listed spaces, as its edition keeps it."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ludopress.base.problems import InputError
from ludopress.printing.layout.geometry import Box, Point
from ludopress.spec.measures import MAX_LENGTH
from ludopress.spec.models import Model

MAX_LISTED, MAX_PLACES, MAX_LINKS, LONGEST_LINK = 200, 80, 240, 99
SPACES, LINKS = "board", "board.links"
"""The names of its two lists, among an edition's faces and a script's tables."""

Style = Literal["solid", "dashed", "rail", "dotted", "wavy", "double", "zigzag"]
_Index = Annotated[int, Field(ge=0, lt=100_000)]
_Size = Annotated[float, Field(ge=1, le=MAX_LENGTH)]


class Graph(Model):
    """All that the rules know of it. Spaces are numbered from 1."""

    shape: Literal["ring", "grid", "routes"]
    spaces: int = Field(ge=2, le=MAX_LISTED)
    links: tuple[tuple[int, int, Annotated[int, Field(ge=1, le=LONGEST_LINK)]], ...]
    """The two ends of each, and its length."""

    @model_validator(mode="after")
    def _ends_are_spaces(self) -> Self:
        if not all(1 <= end <= self.spaces for link in self.links for end in link[:2]):
            raise InputError("a link of the board leads to no space", "build the game's spec")
        return self


class Spot(Model):
    """Where a space is printed."""

    row: _Index
    centre: Point
    size: tuple[_Size, _Size]

    @property
    def box(self) -> Box:
        (x, y), (width, height) = self.centre, self.size
        return Box(x - width / 2, y - height / 2, width, height)


class LinkKind(Model):
    name: str
    colour: str
    """Empty for the theme's."""
    style: Style
    tag: str = ""
    """The letter on its labels, where another kind has the same style."""
    facts: str = ""
    """What its links have in common, for the key."""


class Route(Model):
    """Where a link is printed."""

    kind: _Index
    line: tuple[Point, Point]
    label: str
    label_at: Point


class Plan(Model):
    shape: Literal["ring", "grid", "hex", "routes"]
    graph: Graph
    spots: tuple[Spot, ...]
    kinds: tuple[LinkKind, ...] = ()
    routes: tuple[Route, ...] = ()
    """In the order of the graph's links."""
    letters: dict[str, str] = Field(default_factory=dict)
    """The heading that each letter before a number on a label stands for."""
