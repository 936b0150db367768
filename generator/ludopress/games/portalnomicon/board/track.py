"""Takes a length and a number of forks; lays a winding track on the card's lattice.

Each fork is a ring of cells round a shrine, with a short way and a long way. The rings are placed
first and joined by the shortest strands, which are then pushed out until the length is right.
"""

from dataclasses import dataclass
from itertools import product

from ludopress.games.portalnomicon.data import Cell
from ludopress.kit import Stream, routes_from

COLUMNS, ROWS = 11, 15
CELLS = tuple(product(range(COLUMNS), range(1, ROWS + 1)))
PORTAL = (9, 0)
"""It stands above the rest, which begin at row 1."""
STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))
SHORT_WAY = 3
"""The spaces between a fork and its rejoin."""

_RING_SIZES = ((4, 4), (4, 4), (4, 4), (5, 4), (4, 5))
_NARROW_RING_SIZES = ((4, 4), (5, 3), (5, 3), (3, 5))
"""For when four must fit."""
_SHORTEST_STRAND = 5
_NUDGES = 5000


@dataclass(frozen=True)
class Ring:
    fork: Cell
    short: list[Cell]
    long: list[Cell]
    rejoin: Cell
    shrine: tuple[Cell, Cell]
    cells: frozenset[Cell]
    """All that it takes up, the shrine included."""


@dataclass(frozen=True)
class Track:
    strands: list[list[Cell]]
    """From the start or a rejoin to a fork or the portal, with both ends."""
    rings: list[Ring]


def draft_track(length: int, forks: int, stream: Stream) -> Track | None:
    """A track whose shortest route has exactly ``length`` steps, or None if this draft failed."""
    rings = _rings(forks, stream)
    if rings is None:
        return None
    free = set(CELLS).difference(*(ring.cells for ring in rings))
    start = (stream.between(1, COLUMNS - 2), ROWS)
    if start not in free:
        return None
    free.remove(start)
    strands = []
    sources, targets = [start, *(r.rejoin for r in rings)], [*(r.fork for r in rings), PORTAL]
    for source, target in zip(sources, targets, strict=True):
        if (strand := _shortest(source, target, free, stream)) is None:
            return None
        strands.append(strand)
        free.difference_update(strand)
    missing = length - forks * (SHORT_WAY + 1) - sum(len(strand) - 1 for strand in strands)
    # Every detour on a lattice adds an even number of steps.
    if missing < 0 or missing % 2 or missing > len(free):
        return None
    wound = _wound(strands, free, missing, stream)
    return Track(wound, rings) if wound else None


def _rings(count: int, stream: Stream) -> list[Ring] | None:
    """From the bottom of the card to the top, one in each band of rows."""
    rings: list[Ring] = []
    for band in range(count):
        width, height = stream.choice(_RING_SIZES if count <= 3 else _NARROW_RING_SIZES)
        lowest = ROWS - height + 1
        top = lowest - (band * (lowest - 1) + stream.below(lowest)) // count
        ring = _ring(stream.between(0, COLUMNS - width), top, width, height, stream)
        if any(ring.cells & other.cells for other in rings):
            return None
        rings.append(ring)
    return rings


def _ring(left: int, top: int, width: int, height: int, stream: Stream) -> Ring:
    right, bottom = left + width - 1, top + height - 1
    rim = [(x, top) for x in range(left, right)] + [(right, y) for y in range(top, bottom)]
    rim += [(x, bottom) for x in range(right, left, -1)]
    rim += [(left, y) for y in range(bottom, top, -1)]
    first = stream.below(len(rim))
    fork, *rest = (rim[first:] + rim[:first])[:: stream.choice((1, -1))]
    return Ring(
        fork=fork,
        short=rest[:SHORT_WAY],
        long=rest[:SHORT_WAY:-1],
        rejoin=rest[SHORT_WAY],
        shrine=((left + 1, top + 1), (right - 1, bottom - 1)),
        cells=frozenset(product(range(left, right + 1), range(top, bottom + 1))),
    )


def _shortest(source: Cell, target: Cell, free: set[Cell], stream: Stream) -> list[Cell] | None:
    steps = stream.shuffled(STEPS)

    def onward(cell: Cell) -> list[Cell]:
        around = [(cell[0] + dx, cell[1] + dy) for dx, dy in steps]
        return [other for other in around if other in free or other == target]

    return next((list(route) for route in routes_from(source, onward) if route[-1] == target), None)


def _wound(
    strands: list[list[Cell]], free: set[Cell], missing: int, stream: Stream
) -> list[list[Cell]] | None:
    """Anneal towards the right length with few corners, as long halls are easier to follow."""
    best, fewest = None, 0
    corners = sum(map(_corners, strands))
    for _ in range(_NUDGES):
        index = stream.below(len(strands))
        old = strands[index]
        new = _nudged(old, free, stream)
        if new is None or len(new) < min(len(old), _SHORTEST_STRAND):
            continue
        grown, bent = len(new) - len(old), _corners(new) - _corners(old)
        cost = 3 * (abs(missing - grown) - abs(missing)) + bent
        if cost > 0 and stream.below(2**cost):
            continue
        free.update(old[1:-1])
        free.difference_update(new)
        strands[index], missing, corners = new, missing - grown, corners + bent
        roomy = min(map(len, strands)) >= _SHORTEST_STRAND
        if not missing and roomy and (best is None or corners < fewest):
            best, fewest = list(strands), corners
    return best


def _nudged(strand: list[Cell], free: set[Cell], stream: Stream) -> list[Cell] | None:
    """The strand with a straight piece moved one cell sideways, if there is room."""
    first = stream.below(len(strand) - 1)
    (x, y), (next_x, next_y) = strand[first : first + 2]
    dx, dy, last = next_x - x, next_y - y, first + 1
    for reach in range(2, stream.between(2, 8)):
        if strand[first + reach : first + reach + 1] != [(x + reach * dx, y + reach * dy)]:
            break
        last += 1
    side = stream.choice((1, -1))
    moved = [(x + side * dy, y + side * dx) for x, y in strand[first : last + 1]]
    before, after = strand[: first + 1], strand[last:]
    # Where the piece moves back along a corner's arm, that arm gets shorter.
    if before[-2:-1] == moved[:1]:
        before, moved = before[:-1], moved[1:]
    if after[1:2] == moved[-1:]:
        after, moved = after[1:], moved[:-1]
    return before + moved + after if free.issuperset(moved) else None


def _corners(strand: list[Cell]) -> int:
    return sum(a[0] != b[0] and a[1] != b[1] for a, b in zip(strand, strand[2:], strict=False))
