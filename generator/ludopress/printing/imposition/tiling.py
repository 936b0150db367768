"""Takes a board that no sheet can hold; returns pieces that sheets can, at true size.

Every piece but the last of its row or column runs on under its neighbour by ``OVERLAP``. A piece is
a component like any other, so packing and backs need not know of tiling.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from string import ascii_uppercase

from ludopress.printing.components.component import Component
from ludopress.printing.imposition import marks
from ludopress.printing.imposition.backs import mirror
from ludopress.printing.imposition.packing import Size, pack
from ludopress.printing.layout.colours import WHITE
from ludopress.printing.layout.geometry import Box, placement
from ludopress.printing.layout.outlines import joined, line, polygon, rect
from ludopress.printing.layout.scene import Group, Item, Shape, Shared, place
from ludopress.printing.layout.text import Style, text

OVERLAP = 10.0
MAX_PIECES = 26
"""In a row or a column, each of which has a letter; and twice as many in all."""

_BAND = 7.0
"""Beside a piece, for its key and its label."""
_RUN_ON = 2.5
"""How far the art shows on a glue strip, so that a seam that gapes a little is not white."""
_INK = "#333333"
_NOTE = Style(size=6.5, colour=_INK, align="centre")
_JOINING = (
    "**Boards in pieces:** cut out each piece on its outline, keeping the pale strips, and lay "
    "them out as the key shows. From A1 on, glue each over its neighbour's strip, with its edge on "
    "the points of the ▲ marks and the art matching."
)
_BACKING = "**Separate backs:** glue each part that is labelled “back” behind its front."


@dataclass(frozen=True)
class Grid:
    columns: int
    rows: int
    piece: Size
    """With its overlap."""
    bleed: float
    band_below: bool

    @property
    def cell(self) -> Size:
        """A piece with its bleed and its band."""
        width, height = (side + 2 * self.bleed for side in self.piece)
        return (width, height + _BAND) if self.band_below else (width + _BAND, height)

    def window(self, column: int, row: int) -> Box:
        """What a piece shows of the board."""
        width, height = self.piece
        return Box(column * (width - OVERLAP), row * (height - OVERLAP), width, height)


def best_grid(size: Size, areas: Sequence[Size], bleed: float, spare: float) -> Grid | None:
    """The even split that takes the fewest sheets, and of those the fewest pieces.

    ``spare`` is the room that packing adds to a piece. None if it would take too many pieces.
    """
    found = []
    for area, turned, below in product(areas, (False, True), (True, False)):
        width, height = (side - spare - 2 * bleed for side in (area[::-1] if turned else area))
        room = (width, height - _BAND) if below else (width - _BAND, height)
        if min(room) < 3 * OVERLAP:
            continue
        columns, rows = (
            max(1, math.ceil((whole - OVERLAP) / (most - OVERLAP) - 1e-9))
            for whole, most in zip(size, room, strict=True)
        )
        if max(columns, rows) > MAX_PIECES or columns * rows > 2 * MAX_PIECES:
            continue
        piece = (size[0] - OVERLAP) / columns + OVERLAP, (size[1] - OVERLAP) / rows + OVERLAP
        grid = Grid(columns, rows, piece, bleed, below)
        sheets = pack([(grid.cell[0] + spare, grid.cell[1] + spare)] * (columns * rows), area)
        # A band along the longer side has room for its words.
        found.append(((len(sheets), columns * rows, -piece[not below]), grid))
    return min(found, key=lambda entry: entry[0])[1] if found else None


def sides_apart(part: Component) -> tuple[Component, Component]:
    """A two-sided part as two one-sided ones, to glue together."""
    back = replace(
        part,
        front=part.back or (),
        back=None,
        outline=part.outline and part.outline.transformed(mirror(part.width)),
        folds=part.folds and part.folds.transformed(mirror(part.width)),
        assembly=_BACKING,
    )
    return replace(part, back=None), back


def pieces(part: Component, grid: Grid, label: str) -> list[Component]:
    """Row by row, from the top left."""
    front = Shared([*part.front, *marks.own_lines(part)])
    back = None if part.back is None else Shared(part.back)
    (width, height), bleed = grid.cell, grid.bleed
    made = []
    for row, column in product(range(grid.rows), range(grid.columns)):
        window = grid.window(column, row)
        shown = [Group([front], clip=rect(*window.grown(bleed))), *_strips(grid, column, row)]
        scene = [place(shown, bleed - window.x, bleed - window.y), _band(grid, column, row, label)]
        # From behind, it is the glue strip that lies on top, so the back's art covers it all.
        reverse = window._replace(x=part.width - window.right)
        to_back = placement(width - bleed - reverse.right, bleed - reverse.y)
        made.append(
            replace(
                part,
                width=width,
                height=height,
                front=scene,
                back=[Group([back], to_back, rect(*reverse.grown(bleed)))] if back else None,
                bleed=0.0,
                outline=rect(bleed, bleed, *grid.piece),
                folds=None,
                assembly=_JOINING if (column or row) else part.assembly,
            )
        )
    return made


def _name(column: int, row: int) -> str:
    return f"{ascii_uppercase[column]}{row + 1}"


def _strips(grid: Grid, column: int, row: int) -> list[Item]:
    """The glue strips of a piece, in the board's coordinates. Its neighbours hide them."""
    window = grid.window(column, row)
    strips: list[Item] = []
    if column + 1 < grid.columns:
        strip = _strip(window.height, _name(column + 1, row))
        strips.append(place(strip, window.right - OVERLAP, window.bottom, angle=-90))
    if row + 1 < grid.rows:
        strip = _strip(window.width, _name(column, row + 1))
        strips.append(place(strip, window.x, window.bottom - OVERLAP))
    return strips


def _strip(length: float, neighbour: str) -> list[Item]:
    """Along the x axis, on which the neighbour's edge is to lie."""
    tips = (length * share for share in (0.12, 0.3, 0.7, 0.88))
    arrows = joined(polygon((x, 0.3), (x + 2.2, 5.5), (x - 2.2, 5.5)) for x in tips)
    words = f"glue {neighbour} over this strip" if length > 80 else neighbour
    return [
        Shape(rect(0, _RUN_ON, length, OVERLAP - _RUN_ON), "#f2f2f2"),
        Shape(arrows, _INK, WHITE, 0.3),
        text(words, length / 2, (_RUN_ON + OVERLAP) / 2, _NOTE, middle=True),
    ]


def _band(grid: Grid, column: int, row: int, label: str) -> Item:
    """The key and the label. The key always stands the same way up as the board."""
    width, height = grid.cell
    length, depth = width if grid.band_below else height, _BAND - 1.6
    across = grid.rows if grid.band_below else grid.columns
    side = min(depth / across, length / 3 / max(grid.columns, grid.rows))
    key_width, key_height = side * grid.columns, side * grid.rows
    lines = joined(
        [
            *(line((n * side, 0), (n * side, key_height)) for n in range(grid.columns + 1)),
            *(line((0, n * side), (key_width, n * side)) for n in range(grid.rows + 1)),
        ]
    )
    key: list[Item] = [
        Shape(rect(column * side, row * side, side, side), _INK),
        Shape(lines, stroke=_INK, width=0.15),
    ]
    count = grid.columns * grid.rows
    detail = f"piece {_name(column, row)} of {count}" if count > 1 else "whole"
    used = (key_width if grid.band_below else key_height) + 2.5
    words = marks.caption(label, detail, length - used - 1)
    if grid.band_below:
        return place([*key, place(words, used, 1.2)], 0.2, height - depth - 0.2)
    return place([*key, place(words, depth - 1.2, used, angle=90)], width - depth - 0.2, 0.2)
