"""The shapes of the hub and a province, in millimetres from the centre of the whole board.

A province is described as it lies below the hub. The next slot clockwise is on its left.
"""

from math import sqrt

from ludopress.kit import Point, polar

Cell = tuple[int, int]
"""A row, from the hub outwards, and a place in it, on the lattice where tracks are first laid."""

SLOTS = 6
HUB, RIM = 88.0, 246.0
"""The sides of the hub's hexagon and of the whole board's."""
_HALF_ROOT_3 = sqrt(3) / 2
TOP, BOTTOM = HUB * _HALF_ROOT_3, RIM * _HALF_ROOT_3
CORNERS = ((-HUB / 2, TOP), (HUB / 2, TOP), (RIM / 2, BOTTOM), (-RIM / 2, BOTTOM))

PITCH = 20.0
RADIUS = 7.6
"""Of a square."""
ROWS = 7
SEWER_ROWS = 2
ENTRY: Cell = (0, 2)
HEADSTONE: Cell = (4, 4)
CROSSING_ROWS = {1: (5,), 2: (3, 6)}

RING = 24
"""Squares of the Ring Road. Every fourth has a home, and those midway join the provinces."""
_RING_RADIUS, _HOME_RADIUS = 76.0, 53.0


def row_length(row: int) -> int:
    return row + 5


CELLS = tuple((row, place) for row in range(ROWS) for place in range(row_length(row)))


def centre(cell: Cell) -> Point:
    """The end cells of each row lie half a pitch from the seam, so tracks keep their stride."""
    row, place = cell
    return (place - (row_length(row) - 1) / 2) * PITCH, PITCH * (1 + (row + 4) * _HALF_ROOT_3)


def around(cell: Cell) -> list[Cell]:
    row, place = cell
    near = [(row, place - 1), (row, place + 1), (row - 1, place - 1), (row - 1, place)]
    near += [(row + 1, place), (row + 1, place + 1)]
    return [(r, p) for r, p in near if 0 <= r < ROWS and 0 <= p < row_length(r)]


def inset(point: Point) -> float:
    """How far inside the province's nearest edge a point lies."""
    x, y = point
    return min(y - TOP, BOTTOM - y, y / 2 - abs(x) * _HALF_ROOT_3)


def over_seam(point: Point) -> Point:
    """The point's mirror image in the nearer seam: where the neighbour's square lies."""
    x, y = point
    depth = 2 * (y / 2 - abs(x) * _HALF_ROOT_3)
    return x + depth * _HALF_ROOT_3 * (1 if x > 0 else -1), y - depth / 2


def ring_entry(slot: int) -> int:
    return 4 * slot + 2


def ring_centre(square: int) -> Point:
    slot, along = divmod(square, 4)
    (ax, ay), (bx, by) = (polar(0, 0, _RING_RADIUS, 60 * (slot + n)) for n in (1, 2))
    return ax + (bx - ax) * along / 4, ay + (by - ay) * along / 4


def home_centre(number: int) -> Point:
    return polar(0, 0, _HOME_RADIUS, 60 * number)
