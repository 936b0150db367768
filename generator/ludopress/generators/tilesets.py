"""Takes a lattice and kinds of edge; returns tiles that fill the lattice with matching edges.

The tiles are cut from one finished layout, so a way to lay them all always exists.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from math import gcd

from ludopress.base.problems import InputError, counted
from ludopress.generators.decks import weighted_index
from ludopress.generators.grids import Square, wall_between
from ludopress.generators.lattices import Lattice
from ludopress.generators.streams import Stream

Edges = tuple[int, ...]
"""The kind of each edge, in the order of ``Lattice.across``."""

MENDS = 30_000


def tile_set(
    stream: Stream, lattice: Lattice, weights: Sequence[float], *, most_alike: int | None = None
) -> list[Edges]:
    """The tiles in reading order. The rim is all of kind 0. Tiles are alike if turning makes
    them the same; an InputError says that ``most_alike`` could not be kept."""
    bounds, cells = list(accumulate(weights)), lattice.cells
    cap = most_alike or len(cells)
    sides = {
        cell: [other and wall_between(cell, other) for other in lattice.across(cell)]
        for cell in cells
    }
    seams = sorted({seam for around in sides.values() for seam in around if seam})
    kinds = {seam: weighted_index(stream, bounds) for seam in seams}
    # One seam is set aside for each kind of way, so that even a rare one is in the set.
    kept = stream.sample(seams, min(len(seams), len(weights) - 1))
    kinds |= {seam: kind for kind, seam in enumerate(kept, 1)}
    seams = [seam for seam in seams if seam not in kept]

    def tile(cell: Square) -> Edges:
        return tuple(kinds[seam] if seam else 0 for seam in sides[cell])

    def repaint(seam: tuple[Square, Square], kind: int) -> int:
        """Returns by how much that changes the number of tiles too many."""
        change = 0
        for cell in seam:
            change -= alike[pattern := _turned(tile(cell))] > cap
            alike[pattern] -= 1
        kinds[seam] = kind
        for cell in seam:
            alike[pattern := _turned(tile(cell))] += 1
            change += alike[pattern] > cap
        return change

    alike = Counter(_turned(tile(cell)) for cell in cells)
    excess = sum(max(0, count - cap) for count in alike.values())
    patterns = _patterns(len(weights), lattice.sides)
    for _ in range(MENDS if seams and patterns * cap >= len(cells) else 0):
        if not excess:
            break
        old = kinds[seam := stream.choice(seams)]
        excess += (change := repaint(seam, weighted_index(stream, bounds)))
        if change > 0:
            excess += repaint(seam, old)
    if excess:
        raise InputError(
            f"no set of {counted(len(cells), 'tile')} was found with at most {cap} alike: "
            f"{counted(len(weights), 'kind')} of edge make only {patterns:,} different tiles, "
            "and fewer at the rim",
            "allow more alike, add a kind of edge, or ask for fewer tiles",
        )
    return list(map(tile, cells))


def _turned(edges: Edges) -> Edges:
    return min(edges[n:] + edges[:n] for n in range(len(edges)))


def _patterns(kinds: int, sides: int) -> int:
    """How many tiles differ however they are turned, by Burnside's lemma."""
    return sum(int(kinds ** gcd(turn, sides)) for turn in range(sides)) // sides
