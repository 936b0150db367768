"""Takes the specs of maps, mazes and tile sets; returns what the generators make of them."""

from ludopress.base.problems import InputError, blaming, counted
from ludopress.declarative.parts.model import Maze
from ludopress.declarative.parts.spec import MapSpec, MazeSpec, Piece, TileSpec
from ludopress.generators.lattices import Lattice
from ludopress.generators.maps import Terrain, terrain_map
from ludopress.generators.mazes import grid_maze
from ludopress.generators.streams import Stream
from ludopress.generators.tilesets import Edges, tile_set

MAX_TILES = 400


def generated_map(spec: MapSpec, stream: Stream) -> tuple[str, ...]:
    lattice = Lattice(spec.shape, *spec.grid)
    counts = {name: kind.count for name, kind in spec.terrain.items() if kind.count is not None}
    weights = {name: kind.weight for name, kind in spec.terrain.items() if kind.count is None}
    left = max(0, len(lattice.cells) - sum(counts.values()))
    # Each takes its share of what the others have left, so that the shares add up exactly.
    for name in sorted(weights, key=weights.__getitem__):
        counts[name] = round(left * weights[name] / sum(weights.values()))
        left -= counts[name]
        del weights[name]
    terrains = [Terrain(name, counts[name], kind.spread) for name, kind in spec.terrain.items()]
    with blaming("terrain"):
        return tuple(terrain_map(stream, lattice, terrains))


def generated_maze(spec: MazeSpec, finds: tuple[Piece, ...], stream: Stream) -> Maze:
    """The way in is at the top left, and the way out at the bottom right."""
    grid = grid_maze(stream.fork("walls"), *spec.grid, loops=spec.loops)
    free = stream.fork("finds").shuffled(grid.squares[1:-1])
    free.sort(key=lambda square: len(grid.neighbours(square)) > 1)
    things = [piece for piece in finds for _ in range(piece.count)]
    if len(things) > len(free):
        message = f"the maze has {counted(len(free), 'square')} for {len(things):,} finds"
        raise InputError(message, "enlarge it, or hide fewer", key=("finds",))
    return Maze(walls=tuple(sorted(grid.walls)), finds=tuple(zip(free, things, strict=False)))


def generated_edges(spec: TileSpec, stream: Stream) -> tuple[Edges, ...]:
    lattice = Lattice(spec.shape, *spec.grid)
    if len(lattice.cells) * max(spec.count, 1) > MAX_TILES:
        message = (
            f"that is {len(lattice.cells) * max(spec.count, 1):,} tiles; the limit is {MAX_TILES}"
        )
        raise InputError(message, "make the grid smaller", key=("grid",))
    weights = [edge.weight for edge in spec.edges.values()]
    with blaming("most_alike"):
        return tuple(tile_set(stream, lattice, weights, most_alike=spec.most_alike))
