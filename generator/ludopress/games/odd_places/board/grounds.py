"""Takes the spec and a stream; returns the outdoor tiles, the maze and the Start/Goal tile."""

from ludopress.games.odd_places.board.rooms import NAME_PLATE
from ludopress.games.odd_places.data import SIZE, Kind, Prop, Square, Tile, edge_square
from ludopress.games.odd_places.spec import ENTRANCE, MAZE, SHED, START, OddSpec
from ludopress.kit import Grid, Stream, grid_maze

_SQUARES = [square for square in Grid(SIZE, SIZE).squares if square not in NAME_PLATE]
_MARKED = {edge_square("N"), edge_square("E"), edge_square("S"), edge_square("W")}
"""Where the path chances are printed."""
_PORCH_STEPS = (2, 1)


def generate_grounds(spec: OddSpec, stream: Stream) -> list[Tile]:
    forests = (
        _outdoors(name, "forest", landmark, stream.fork("forest", name))
        for name, landmark in spec.forests.items()
    )
    return [
        Tile(name=START, kind="start", grain=stream.fork("start").below(1 << 30)),
        *forests,
        _outdoors(SHED, "shed", "shed", stream.fork("shed")),
        _outdoors(ENTRANCE, "entrance", "porch", stream.fork("entrance")),
        _maze(spec.maze_loops, stream.fork("maze")),
    ]


def _outdoors(name: str, kind: Kind, landmark: str, stream: Stream) -> Tile:
    porch = kind == "entrance"
    if porch:
        footprint = tuple(edge_square("N", lane) for lane in range(SIZE))
    else:
        x, y = stream.choice(((0, 0), (3, 0), (3, 3), (1, 1), (2, 1), (2, 2), (1, 2)))
        footprint = ((x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1))
    taken = {*footprint, *_MARKED, *[_PORCH_STEPS] * porch}
    free = [square for square in _SQUARES if square not in taken]
    fate = stream.choice([(x, y) for x, y in free if 0 < x < SIZE - 1 and 0 < y < SIZE - 1])
    trees = stream.sample([square for square in free if square != fate], 7)
    # The second hiding spot is the tree furthest from the first, so that both are of use.
    trees[1:] = sorted(trees[1:], key=lambda tree: -_apart(tree, trees[0]))
    kinds = ["thicket", "log", *(stream.choice(("oak", "pine", "pine", "snag")) for _ in trees[2:])]
    north, east, south, west = stream.shuffled([1, 2, 3, stream.between(1, 3)])
    return Tile(
        name=name,
        kind=kind,
        fate=fate,
        hides=tuple(trees[:2]),
        doors=("N",) if porch else (),
        chances=(0 if porch else north, east, south, west),
        props=(
            Prop(kind=landmark, squares=footprint),
            *(Prop(kind=kind, squares=(tree,)) for kind, tree in zip(kinds, trees, strict=True)),
        ),
        grain=stream.below(1 << 30),
    )


def _apart(one: Square, other: Square) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def _maze(loops: int, stream: Stream) -> Tile:
    grid = grid_maze(stream.fork("hedges"), SIZE, SIZE, loops=loops)
    # The gamble lies where most ways in are near it, and the sure way out as far off as can be.
    compass = min(_SQUARES, key=lambda square: sum(grid.distances(square).values()))
    *others, gap = (square for square in grid.distances(compass) if square in _SQUARES)
    return Tile(
        name=MAZE,
        kind="maze",
        fate=stream.choice(others[1:]),
        walls=tuple(sorted(grid.walls)),
        compass=compass,
        gap=gap,
        grain=stream.below(1 << 30),
    )
