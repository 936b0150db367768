"""Packs rectangles onto few sheets, so that straight cuts can part them.

Rectangles of one size go down as a grid. The largest go first, and smaller ones fill the room
that those leave.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.scene import record

Size = tuple[float, float]

_SLACK = 1e-4
CLEARANCE = 1.5
"""On either side of a long cut."""


class Spot(NamedTuple):
    item: int
    """Its index among the sizes."""
    box: Box
    turned: bool


@dataclass
class _Sheet:
    free: list[Box]
    spots: list[Spot] = field(default_factory=list)
    extent: Size = (0.0, 0.0)


def fits(size: Size, area: Size) -> bool:
    return _capacity(size, area) > 0


def _capacity(size: Size, area: Size) -> int:
    return max(columns * rows for columns, rows in (_grid(size, area), _grid(size[::-1], area)))


def grid_cost(size: Size, count: int, area: Size) -> tuple[int, int]:
    """How many sheets ``pack`` takes for rectangles of one size, and how many it turns."""
    (columns, rows), most = _grid(size, area), _capacity(size, area)
    return -(-count // most), count if most > columns * rows else 0


def pack(
    sizes: Sequence[Size], area: Size, loose: int = 0, cuts: Mapping[int, Box] | None = None
) -> list[list[Spot]]:
    """Each sheet's spots, centred in the area. Every size must fit; equal ones keep their order.

    The last ``loose`` of them go down after the rest. They keep clear of ``cuts``: for some of the
    rest, a box within it whose sides are cut right across the sheet.
    """
    sheets: list[_Sheet] = []
    fixed = len(sizes) - loose
    _pack(sheets, enumerate(sizes[:fixed]), area)
    if loose:
        for sheet in sheets:
            sheet.free = _lanes(sheet, cuts or {})
        _pack(sheets, enumerate(sizes[fixed:], fixed), area)
    return [_centred(sheet, area) for sheet in sheets]


def _lanes(sheet: _Sheet, cuts: Mapping[int, Box]) -> list[Box]:
    """What is free between the lines of the cuts."""
    across, down = set[float](), set[float]()
    for item, box, turned in sheet.spots:
        if cut := cuts.get(item):
            if turned:
                cut = Box(box.width - cut.bottom, cut.x, cut.height, cut.width)
            across |= {box.x + cut.x, box.x + cut.right}
            down |= {box.y + cut.y, box.y + cut.bottom}
    return [
        Box(x, y, width, height)
        for room in sheet.free
        for x, width in _between(room.x, room.right, across)
        for y, height in _between(room.y, room.bottom, down)
    ]


def _between(start: float, end: float, lines: set[float]) -> list[tuple[float, float]]:
    spans = []
    for line in sorted(lines):
        spans.append((start, min(end, line - CLEARANCE) - start))
        start = max(start, line + CLEARANCE)
    return [span for span in (*spans, (start, end - start)) if span[1] > 0]


def _pack(sheets: list[_Sheet], sizes: Iterable[tuple[int, Size]], area: Size) -> None:
    groups: dict[Size, list[int]] = {}
    for item, size in sizes:
        groups.setdefault(size, []).append(item)
    for size in sorted(groups, key=lambda size: -size[0] * size[1]):
        items = groups[size]
        gaps = [
            (sheet, room)
            for sheet in sheets
            for room in sorted(sheet.free, key=lambda room: -room.width * room.height)
            if fits(size, room[2:])
        ]
        # Parts scattered among others are awkward to cut, so gaps take only what saves a sheet.
        per_sheet, spare = _capacity(size, area), sum(_capacity(size, r[2:]) for _, r in gaps)
        own = min(len(items), -(-max(0, len(items) - spare) // per_sheet) * per_sheet)
        waiting = items[own:][::-1]
        for sheet, room in gaps:
            if waiting:
                _fill(sheet, room, size, waiting)
        waiting = items[:own][::-1]
        while waiting:
            sheets.append(sheet := _Sheet([Box(0, 0, *area)]))
            _fill(sheet, sheet.free[0], size, waiting)


def _grid(size: Size, area: Size) -> tuple[int, int]:
    return int((area[0] + _SLACK) // size[0]), int((area[1] + _SLACK) // size[1])


def _fill(sheet: _Sheet, room: Box, size: Size, waiting: list[int]) -> None:
    """Lay a grid in the room's top left, and keep what is left of the room for smaller sizes."""
    upright, sideways = _grid(size, room[2:]), _grid(size[::-1], room[2:])
    turned = sideways[0] * sideways[1] > upright[0] * upright[1]
    (columns, rows), (width, height) = (sideways, size[::-1]) if turned else (upright, size)
    count = min(len(waiting), columns * rows)
    boxes = _cells(room, width, height, columns, count)
    sheet.spots += [record(Spot, (waiting.pop(), box, turned)) for box in boxes]

    # A sheet is centred as if its first grid were full, so a deck's last sheet matches the rest.
    last = sheet.spots[-1].box
    right = room.x + (columns if len(sheet.spots) == count else min(count, columns)) * width
    bottom = rows * height if len(sheet.spots) == count else last.bottom
    sheet.extent = max(sheet.extent[0], right), max(sheet.extent[1], bottom)

    full_rows = count // columns * height
    sheet.free.remove(room)
    sheet.free += [
        Box(room.x, last.bottom, room.width, room.bottom - last.bottom),
        Box(room.x + columns * width, room.y, room.width - columns * width, full_rows),
    ]
    if count % columns:
        sheet.free.append(Box(last.right, last.y, room.right - last.right, height))


@lru_cache(maxsize=16, typed=True)
def _cells(room: Box, width: float, height: float, columns: int, count: int) -> tuple[Box, ...]:
    """Remembered, as every sheet of a long deck has the same."""
    corners = ((n % columns * width, n // columns * height) for n in range(count))
    return tuple(Box(room.x + x, room.y + y, width, height) for x, y in corners)


def _centred(sheet: _Sheet, area: Size) -> list[Spot]:
    dx, dy = (area[0] - sheet.extent[0]) / 2, (area[1] - sheet.extent[1]) / 2
    return [
        record(Spot, (item, record(Box, (x + dx, y + dy, width, height)), turned))
        for item, (x, y, width, height), turned in sheet.spots
    ]
