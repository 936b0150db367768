"""Takes a track; returns a board, with its medallions and traps in place."""

from itertools import pairwise

from ludopress.games.portalnomicon.board.track import SHORT_WAY, Track
from ludopress.games.portalnomicon.data import Board, Cell, Kind, Space
from ludopress.games.portalnomicon.spec import Level
from ludopress.kit import Stream

_ON_A_BRANCH = 2
"""Medallions on each long way, and traps on each short one."""


def capacity(level: Level) -> int:
    """How many medallions and traps a board of this shape has room for."""
    return max(0, level.length - level.forks * (SHORT_WAY + 2) - 2) + 2 * _ON_A_BRANCH * level.forks


def furnished(track: Track, level: Level, stream: Stream) -> Board | None:
    """None if they do not all fit."""
    kinds: dict[Cell, Kind] = {track.strands[0][0]: "start", track.strands[-1][-1]: "portal"}
    medallions, traps = level.medallions, level.traps
    for ring in track.rings:
        rich = _spread(ring.long, min(_ON_A_BRANCH, medallions), stream)
        cruel = stream.sample(ring.short, min(_ON_A_BRANCH, traps))
        kinds[ring.fork] = "arrow"
        kinds.update(dict.fromkeys(rich, "medallion"))
        kinds.update(dict.fromkeys(cruel, "trap"))
        medallions, traps = medallions - len(rich), traps - len(cruel)

    trunk = [cell for strand in track.strands for cell in strand[1:-1]][1:]
    if medallions + traps > len(trunk):
        return None
    kinds.update(dict.fromkeys(_spread(trunk, medallions, stream), "medallion"))
    bare = [cell for cell in trunk if cell not in kinds]
    kinds.update(dict.fromkeys(_spread(bare, traps, stream), "trap"))
    return _linked(track, kinds)


def _spread(cells: list[Cell], count: int, stream: Stream) -> list[Cell]:
    """One from each of ``count`` equal stretches, so that no long part of the track is dull."""
    return [
        stream.choice(cells[n * len(cells) // count : (n + 1) * len(cells) // count])
        for n in range(count)
    ]


def _linked(track: Track, kinds: dict[Cell, Kind]) -> Board:
    order, ways = list(track.strands[0]), list(track.strands)
    for ring, strand in zip(track.rings, track.strands[1:], strict=True):
        order += [*ring.short, *ring.long, *strand]
        ways += [[ring.fork, *branch, ring.rejoin] for branch in (ring.short, ring.long)]
    links: dict[Cell, list[int]] = {cell: [] for cell in order}
    for way in ways:
        for cell, ahead in pairwise(way):
            links[cell].append(order.index(ahead))
    spaces = (Space(kind=kinds.get(c, "empty"), cell=c, next=tuple(links[c])) for c in order)
    return Board(spaces=tuple(spaces), shrines=tuple(ring.shrine for ring in track.rings))
