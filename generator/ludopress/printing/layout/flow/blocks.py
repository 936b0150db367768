"""What running text is made of. Every string is marked text, as `text/markup.py` makes it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from ludopress.printing.layout.flow.columns import Row
from ludopress.printing.layout.scene import Page
from ludopress.printing.layout.text import Style


class Heading(NamedTuple):
    text: str
    level: int


class Paragraph(NamedTuple):
    text: str


class Listing(NamedTuple):
    entries: Sequence[Sequence[Block]]
    start: int | None = None
    """The first number, where it is numbered."""


class CallOut(NamedTuple):
    blocks: Sequence[Block]


class Table(NamedTuple):
    rows: Sequence[Sequence[str]]
    """The header first."""
    aligns: Sequence[Literal["start", "left", "centre", "right"]]


class Figure(NamedTuple):
    picture: Page
    caption: str = ""
    position: Literal["block", "left", "right", "wide"] = "block"
    width: float | None = None


class Divider(NamedTuple):
    ornament: Page | None = None


class Custom(NamedTuple):
    rows: Callable[[float, Style], list[Row]]
    """From the column's width and the text's style."""


Block: TypeAlias = Heading | Paragraph | Listing | CallOut | Table | Figure | Divider | Custom
