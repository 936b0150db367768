"""Takes a stream and a size; returns a maze in which every square can reach every other."""

from ludopress.base.problems import InputError, counted
from ludopress.generators.grids import Grid, Square, wall_between
from ludopress.generators.streams import Stream


def grid_maze(stream: Stream, columns: int, rows: int, *, loops: int = 0) -> Grid:
    """With no ``loops``, exactly one way joins any two squares. Each loop opens one more wall."""
    if min(columns, rows) < 1:
        raise InputError("a maze needs at least one column and one row", "make it larger")
    most = (columns - 1) * (rows - 1)
    if not 0 <= loops <= most:
        raise InputError(
            f"a maze of {columns} × {rows} squares cannot have {counted(loops, 'loop')}",
            f"ask for 0 to {most:,}",
        )
    field = Grid(columns, rows)
    walls = {wall_between(one, other) for one in field.squares for other in field.neighbours(one)}

    # Digging on from the newest square gives long corridors rather than many short spurs.
    trail: list[Square] = [stream.choice(field.squares)]
    dug = set(trail)
    while trail:
        if ahead := [square for square in field.neighbours(trail[-1]) if square not in dug]:
            square = stream.choice(ahead)
            walls.remove(wall_between(trail[-1], square))
            dug.add(square)
            trail.append(square)
        else:
            trail.pop()
    return field.with_walls(walls - set(stream.sample(sorted(walls), loops)))
