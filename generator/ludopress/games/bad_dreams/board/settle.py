"""Takes a board whose spots lie on the grid; returns it with winding paths, and toys between them.

Only sums, products and square roots are used, which every platform rounds alike.
"""

from itertools import combinations, product
from typing import get_args

from ludopress.games.bad_dreams.board.checks import nearest_in
from ludopress.games.bad_dreams.data import HEIGHT, WALL, WIDTH, Board, Toy, ToyKind
from ludopress.kit import Box, Point, Stream, between, distance

_ROUNDS = 80
_LINKED_GAP, _CLEAR_GAP, _EDGE_GAP = 2.2, 7.5, 2.5
"""What the springs aim for, in millimetres: more than the checks demand."""
_SHAKE = 4.0
_SMOOTHING, _PULL = 0.12, 0.05
_NEAR = 60.0
"""Spots that begin further apart than this never meet."""
_TOY_SIZES = (10.0, 21.0)
_TOY_GRID = 3
_LEGS = 13.0
"""How far the bed's legs reach below the quilt."""


def settled(board: Board, stream: Stream) -> Board:
    """Shakes the spots, then lets paths pull and neighbours push until they come to rest."""
    exits = board.exits()
    pinned = (board.start, board.goal, *exits[board.goal])
    shake = {s: (0 if s in pinned else _SHAKE) for s in range(len(board.spots))}
    at = [
        (x + stream.uniform(-1, 1) * shake[s], y + stream.uniform(-1, 1) * shake[s])
        for s, (x, y) in enumerate(board.spots)
    ]
    radii = [board.radius(spot) for spot in range(len(at))]
    pairs = [
        (a, b, b in exits[a], radii[a] + radii[b] + (_LINKED_GAP if b in exits[a] else _CLEAR_GAP))
        for a, b in combinations(range(len(at)), 2)
        if distance(at[a], at[b]) < _NEAR
    ]
    bends = [(spot, *ways) for spot, ways in enumerate(exits) if len(ways) == 2]
    quilt = board.quilt()
    for step in range(_ROUNDS):
        # The pulls fade, so that the pushes have the last word.
        pull = max(0.0, 1 - 1.3 * step / _ROUNDS)
        for spot, a, b in bends:
            middle = (at[a][0] + at[b][0]) / 2, (at[a][1] + at[b][1]) / 2
            at[spot] = between(at[spot], middle, _SMOOTHING * pull)
        for a, b, linked, wanted in pairs:
            gap = distance(at[a], at[b])
            if gap < wanted or (linked and board.goal not in (a, b)):
                share = (
                    (gap - wanted) / gap * ((0.5 if linked else 0.15) if gap < wanted else _PULL)
                )
                at[a], at[b] = between(at[a], at[b], share), between(at[b], at[a], share)
        at = [
            board.spots[spot] if spot in pinned else _on_floor(point, radii[spot], quilt)
            for spot, point in enumerate(at)
        ]
    return board.model_copy(update={"spots": tuple((round(x, 1), round(y, 1)) for x, y in at)})


def with_toys(board: Board, stream: Stream) -> Board:
    """Each toy takes the widest patch of bare floor that is left."""
    least, most = _TOY_SIZES
    quilt = board.quilt()
    bed = quilt._replace(y=0, height=quilt.bottom + _LEGS).grown(2)
    room = {}
    for x, y in product(range(0, int(WIDTH), _TOY_GRID), range(0, int(HEIGHT), _TOY_GRID)):
        edges = (x - 3, WIDTH - 3 - x, y - WALL + 6, HEIGHT - 3 - y)
        room[x, y] = min(most, *edges, distance((x, y), nearest_in(bed, (x, y))))
    for spot, centre in enumerate(board.spots):
        room = _less(room, centre, board.radius(spot) + 1.5)
    toys = []
    for kind in stream.shuffled(get_args(ToyKind)):
        if room:
            at = max(room, key=room.__getitem__)
            angle = stream.between(-12, 12)
            toys.append(Toy(kind=kind, at=at, radius=round(room[at], 1), angle=angle))
            room = _less(room, at, room[at] + least)
    return board.model_copy(update={"toys": tuple(toys)})


def _less(
    room: dict[tuple[int, int], float], centre: Point, radius: float
) -> dict[tuple[int, int], float]:
    """The room round each point once a disc is taken, where that is still enough for a toy."""
    left = ((point, min(free, distance(point, centre) - radius)) for point, free in room.items())
    return {point: free for point, free in left if free >= _TOY_SIZES[0]}


def _on_floor(point: Point, radius: float, quilt: Box) -> Point:
    edge = nearest_in(quilt, point)
    if 0 < (gap := distance(point, edge)) < radius:
        point = between(edge, point, radius / gap)
    margin = radius + _EDGE_GAP
    top = WALL + radius + 1
    return nearest_in(Box(margin, top, WIDTH - 2 * margin, HEIGHT - margin - top), point)
