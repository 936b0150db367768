"""Takes a room's spec and a stream; returns its tile, with doors, inner walls and furniture."""

from collections import Counter

from ludopress.games.odd_places.data import (
    MIDDLE,
    SIDES,
    SIZE,
    Prop,
    Side,
    Square,
    Tile,
    edge_square,
)
from ludopress.games.odd_places.spec import Room
from ludopress.kit import Grid, InputError, Stream, quoted

TRIES = 300
LONGEST_WALK = 6
"""From any door to the Fate square: one turn's actions."""
NAME_PLATE = ((0, SIZE - 1), (1, SIZE - 1))
"""The squares under a tile's name, which hold nothing that matters."""

_LONG = {
    "rug",
    "jars",
    "bed",
    "table",
    "sofa",
    "piano",
    "shelves",
    "bath",
    "counter",
    "pew",
    "desk",
    "stairs",
}
_FREESTANDING = {"rug", "table", "pew", "easel", "pelt"}
_INWARD: dict[Side, Square] = {"N": (0, 1), "E": (-1, 0), "S": (0, -1), "W": (1, 0)}


class _Rejected(Exception):
    """A draft fails the constraint that the message names."""


def generate_room(name: str, room: Room, stream: Stream) -> Tile:
    unmet: Counter[str] = Counter()
    for attempt in range(TRIES):
        try:
            return _draft(name, room, stream.fork(attempt))
        except _Rejected as fault:
            unmet[str(fault)] += 1
    raise InputError(
        f"no {quoted(name)} was found in {TRIES} tries: {unmet.most_common(1)[0][0]}",
        "give it less furniture, or fewer doors or partitions",
        key=("rooms", name),
    )


def _draft(name: str, room: Room, stream: Stream) -> Tile:
    doors = tuple(sorted(stream.sample(SIDES, room.doors), key=SIDES.index))
    thresholds = [edge_square(side) for side in doors]
    grid = Grid(SIZE, SIZE)
    for side in stream.sample(SIDES, room.partitions):
        grid = grid.with_walls(_partition(side, stream.choice((1, 2, 3, 4))))
    if grid.unreachable(thresholds[0]):
        raise _Rejected("its partitions shut off a square")
    if NAME_PLATE in grid.walls:
        raise _Rejected("a partition runs under its name")

    fate = (stream.between(1, SIZE - 2), stream.between(1, SIZE - 2))
    walks = [grid.distances(fate)[square] for square in thresholds]
    if not 2 <= min(walks) <= max(walks) <= LONGEST_WALK:
        raise _Rejected(f"the Fate square is not 2 to {LONGEST_WALK} steps from every door")

    taken = {fate, *thresholds, *NAME_PLATE}
    props: list[Prop] = []
    for kind in room.furniture:
        places = [p for p in _places(kind, grid) if taken.isdisjoint(p[0])]
        if kind == "pew":  # They all face one way.
            places = [p for p in places if all(q.back == p[1] for q in props if q.kind == kind)]
        if not places:
            raise _Rejected("its furniture does not fit")
        squares, back = stream.choice(places)
        props.append(Prop(kind=kind, squares=squares, back=back))
        taken.update(squares)
    return Tile(
        name=name,
        kind="room",
        fate=fate,
        hides=tuple(prop.squares[-1] for prop in props[: room.hides]),
        walls=tuple(sorted(grid.walls)),
        doors=doors,
        props=tuple(props),
        grain=stream.below(1 << 30),
    )


def _partition(side: Side, lane: int) -> list[tuple[Square, Square]]:
    """A wall that runs two squares in from a side, just before a lane."""
    across, down = _INWARD[side]
    (ax, ay), (bx, by) = edge_square(side, lane - 1), edge_square(side, lane)
    return [
        ((ax + across * step, ay + down * step), (bx + across * step, by + down * step))
        for step in range(2)
    ]


def _places(kind: str, grid: Grid) -> list[tuple[tuple[Square, ...], Side]]:
    """Where a piece could stand: with its back to an outer wall, or out on the floor."""
    length = 2 if kind in _LONG else 1
    places = []
    for side in SIDES:
        across, down = _INWARD[side]
        for depth in range(1, MIDDLE + 1) if kind in _FREESTANDING else (0,):
            for lane in range(SIZE - length + 1):
                edge = (edge_square(side, lane + step) for step in range(length))
                squares = tuple((x + across * depth, y + down * depth) for x, y in edge)
                if length == 1 or squares[1] in grid.neighbours(squares[0]):
                    places.append((squares, side))
    return places
