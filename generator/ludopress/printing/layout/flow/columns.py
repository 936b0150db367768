"""Takes rows; deals them into columns and pages, breaking only where a row allows it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ludopress.base.problems import InputError
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.scene import Item, Scene, place

GUTTER = 8.0
_AROUND_WIDE = 5.0
_SHORTEST_COLUMN = 30.0
_STRETCH = 0.7
"""The most by which the gaps of a column grow, as a share of themselves, to reach its foot."""


class Row(NamedTuple):
    """A slice that is never split: a line, a table's row, a picture. Its top left is (0, 0)."""

    height: float
    items: Scene
    gap: float = 0.0
    """Above it, except at the top of a column."""
    keep: bool = False
    """With the next row."""
    movable: bool = False
    """If it does not fit, what follows may fill the column, and it heads the next."""
    wide: bool = False
    """It spans all columns, at the foot of its page or the top of the next."""
    header: Row | None = None
    """To repeat above it, should it open a column."""


class Filled(NamedTuple):
    scene: list[Item]
    bottom: float
    gaps: Sequence[float] = ()
    """The height that stands empty at the foot of each column."""


def column_width(width: float, columns: int) -> float:
    return (width - GUTTER * (columns - 1)) / columns


def stacked(rows: Sequence[Row], x: float = 0.0, y: float = 0.0, stretch: float = 1.0) -> Filled:
    scene: list[Item] = []
    for number, row in enumerate(rows):
        y += row.gap * stretch if number else 0.0
        scene.append(place(row.items, x, y))
        y += row.height
    return Filled(scene, y)


def height_of(rows: Sequence[Row]) -> float:
    return sum(row.height for row in rows) + sum(row.gap for row in rows[1:])


def flow(rows: Sequence[Row], first: Box, later: Box, columns: int) -> list[Filled]:
    """The pages that the rows take. The last one's columns are of equal length."""
    pages: list[Filled] = []
    rest = list(rows)
    while rest or not pages:
        page, left = _page(rest, later if pages else first, columns)
        if pages and not page.scene:
            cause = "a table's row or a picture is taller than the page"
            raise InputError(cause, "split it, or use a smaller --margin")
        pages.append(page)
        rest = left
    return pages


def _page(rows: list[Row], box: Box, count: int) -> tuple[Filled, list[Row]]:
    scene: list[Item] = []
    top = box.y
    while rows and rows[0].wide and top + rows[0].height <= box.bottom:
        scene.append(place(rows[0].items, box.x, top))
        top += rows[0].height + _AROUND_WIDE
        rows = rows[1:]
    height = box.bottom - top
    if height < _SHORTEST_COLUMN or not rows:
        return Filled(scene, top, [height] * count if rows else []), rows

    columns, rest = _columns(rows, height, count)
    foot = next((row for column in columns for row in column if row.wide), None)
    if foot:
        shorter = height - foot.height - _AROUND_WIDE
        above, after = _columns(rows, shorter, count)
        if shorter >= _SHORTEST_COLUMN and any(row is foot for column in above for row in column):
            columns, rest, height = above, after, shorter
        else:
            foot = None
    rest = [row for column in columns for row in column if row.wide and row is not foot] + rest
    columns = [[row for row in column if not row.wide] for column in columns]
    if not rest:
        columns = _balanced([row for row in rows if not row.wide], height, count) or columns
        height = max(map(height_of, columns))

    pitch = column_width(box.width, count) + GUTTER
    empty = [height - height_of(column) for column in columns]
    for number, column in enumerate(columns):
        gaps = sum(row.gap for row in column[1:])
        stretch = 1 + min(empty[number] / gaps, _STRETCH) if gaps else 1
        scene += stacked(column, box.x + number * pitch, top, stretch).scene
    bottom = top + height
    if foot:
        scene.append(place(foot.items, box.x, bottom + _AROUND_WIDE))
        bottom += _AROUND_WIDE + foot.height
    return Filled(scene, bottom, empty), rest


def _balanced(rows: list[Row], height: float, count: int) -> list[list[Row]] | None:
    """The shortest columns that hold all the rows, with none of them parted from its neighbour."""
    for trial in range(int(height_of(rows) / count), int(height) + 1):
        columns, rest = _columns(rows, trial, count, strict=True)
        if not rest:
            return columns
    return None


def _columns(
    rows: list[Row], height: float, count: int, *, strict: bool = False
) -> tuple[list[list[Row]], list[Row]]:
    columns = []
    for _ in range(count):
        column, rows = _column(rows, height, strict)
        columns.append(column)
    return columns, rows


def _column(rows: list[Row], height: float, strict: bool) -> tuple[list[Row], list[Row]]:
    """The rows of one column, and those left. Unless ``strict``, a run of rows that are kept
    together but are taller than the column is broken."""
    header = rows[0].header if rows else None
    taken, y = ([header], header.height) if header else ([], 0.0)
    moved: list[Row] = []
    allowed = forced = None
    for number, row in enumerate(rows, 1):
        need = 0.0 if row.wide else row.height + (row.gap if y else 0.0)
        if y + need > height + 1e-6:
            if row.movable and y and not moved and not taken[-1].keep:
                moved = [row]
                continue
            break
        taken.append(row)
        y += need
        forced = len(taken), number, moved
        if not (row.keep or row.wide) or number == len(rows):
            allowed = forced
    length, used, moved = allowed or (None if strict else forced) or (0, 0, [])
    return taken[:length], moved + rows[used:]
