"""Takes a lattice and terrains; returns a seeded map with just so many cells of each."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ludopress.base.problems import InputError, counted, quoted
from ludopress.generators.grids import Square
from ludopress.generators.lattices import Lattice
from ludopress.generators.streams import Stream

Spread = Literal["patches", "joined", "apart"]

TRIES = 40
_PATCH = 7
_WANTED = {"joined": "in one piece", "apart": "with no two touching"}


@dataclass(frozen=True)
class Terrain:
    name: str
    cells: int
    spread: Spread = "patches"


def terrain_map(stream: Stream, lattice: Lattice, terrains: Sequence[Terrain]) -> list[str]:
    """Each cell's terrain, in reading order. An InputError's key is the terrain at fault."""
    if (total := sum(terrain.cells for terrain in terrains)) != len(lattice.cells):
        message = f"the terrains cover {counted(total, 'cell')} of {len(lattice.cells):,}"
        raise InputError(message, "change their counts, or leave one without to fill the rest")
    around = {cell: lattice.neighbours(cell) for cell in lattice.cells}
    for attempt in range(TRIES):
        # Either kind of demand may leave no room for the other, so they take turns to go first.
        order = ("apart", "joined", "patches") if attempt % 2 else ("joined", "apart", "patches")
        laid: dict[Square, str] = {}
        for terrain in sorted(terrains, key=lambda kind: (order.index(kind.spread), kind.cells)):
            draft = stream.fork(terrain.name, attempt)
            free = [cell for cell in around if cell not in laid]
            # In reading order, cells pack as tightly as they can: the last resort.
            free = draft.shuffled(free) if attempt < TRIES - 2 else free
            lay = _apart if terrain.spread == "apart" else _grown
            if len(cells := lay(draft, terrain, free, around)) < terrain.cells:
                break
            laid |= dict.fromkeys(cells, terrain.name)
        else:
            return [laid[cell] for cell in around]
    raise InputError(
        f"no map was found with {counted(terrain.cells, 'cell')} of {quoted(terrain.name)} "
        f"{_WANTED[terrain.spread]}",
        "ask for fewer, or make the map larger",
        key=(terrain.name,),
    )


def _apart(
    _: Stream, terrain: Terrain, free: list[Square], around: dict[Square, list[Square]]
) -> set[Square]:
    chosen: set[Square] = set()
    for cell in free:
        if len(chosen) < terrain.cells and chosen.isdisjoint(around[cell]):
            chosen.add(cell)
    return chosen


def _grown(
    stream: Stream, terrain: Terrain, free: list[Square], around: dict[Square, list[Square]]
) -> set[Square]:
    chosen: set[Square] = set()
    left = set(free)
    for seed in free[:1] if terrain.spread == "joined" else free:
        patch = terrain.cells if terrain.spread == "joined" else stream.between(3, _PATCH)
        goal, rim = min(terrain.cells, len(chosen) + patch), [seed]
        while rim and len(chosen) < goal:
            if (cell := rim.pop(stream.below(len(rim)))) in left:
                left.remove(cell)
                chosen.add(cell)
                rim += around[cell]
    return chosen
