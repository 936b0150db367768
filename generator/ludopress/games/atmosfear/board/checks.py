"""Takes one side of a province; returns the limits that it breaks. Every check is exact.

If all twelve sides pass, the board is connected in any order and with any of them turned over:
each is in one piece, and has its crossings at the very places where every neighbour has.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np

from ludopress.games.atmosfear.board import geometry
from ludopress.games.atmosfear.board.geometry import RADIUS, centre, inset, row_length
from ludopress.games.atmosfear.board.walking import FAR, distances, ends_by_roll
from ludopress.games.atmosfear.data import Kind, Side
from ludopress.games.atmosfear.spec import STONES, Provinces
from ludopress.kit import distance

_CLEARANCE = 2.0
_STRANGERS_APART = 22.0
"""Squares that are not linked must not look as if they were."""


class Broken(NamedTuple):
    key: str
    """Under `provinces` in the spec."""
    limit: str


def wanted(limits: Provinces, *, reverse: bool) -> dict[Kind, int]:
    return {
        "headstone": 0 if reverse else 1,
        "skull": limits.skulls,
        "keystone": STONES,
        "lightning": limits.lightning,
        "compass": limits.compasses,
        "hole": limits.black_holes,
    }


def play_faults(side: Side, limits: Provinces, *, reverse: bool) -> Iterator[Broken]:
    """The cheap checks come first: most drafts are dropped at their first fault."""
    neighbours = side.neighbours()
    if not limits.squares.holds(len(side.squares)):
        yield Broken("squares", f"{limits.squares} squares")
    if FAR in (from_ring := distances([0], neighbours)):
        yield Broken("squares", "every square joined to the Ring Road")
        return
    if len(side.links) - len(side.squares) + 1 != limits.loops:
        yield Broken("loops", f"{limits.loops} loops")
    from_left = distances(side.left, neighbours)
    if not limits.width.holds(min((from_left[n] for n in side.right), default=FAR)):
        yield Broken("width", f"a width of {limits.width} steps")
    for kind, count in wanted(limits, reverse=reverse).items():
        if len(side.of_kind(kind)) != count:
            yield Broken("squares", f"room for {count} {kind} squares")
    sewers = [n for n, square in enumerate(side.squares) if square.sewer]
    below = distances([0], [[n for n in near if n in sewers] for near in neighbours])
    if 0 not in sewers or any(below[n] == FAR for n in sewers):
        yield Broken("squares", "sewers that all lead to the Ring Road")
    if not set(sewers) & set(side.of_kind("skull")):
        yield Broken("skulls", "a skull in the sewers")
    if reverse and len(sewers) < len(side.squares):
        yield Broken("squares", "a reverse that is all sewer")
    for headstone in side.of_kind("headstone")[:1]:
        if not limits.headstone_steps.holds(1 + from_ring[headstone]):
            yield Broken("headstone_steps", f"a headstone {limits.headstone_steps} steps away")
        if not limits.headstone_turns.holds(headstone_turns(side)):
            yield Broken("headstone_turns", f"a headstone {limits.headstone_turns} turns away")


def paper_faults(side: Side, limits: Provinces) -> Iterator[Broken]:
    points = [square.at for square in side.squares]
    rows = geometry.CROSSING_ROWS[limits.crossings]
    meetings = [geometry.ENTRY, *((r, 0) for r in rows), *((r, row_length(r) - 1) for r in rows)]
    ends = [points[n] for n in (0, *side.left, *side.right)]
    if len(ends) != len(meetings) or any(
        distance(end, centre(cell)) > 0.1 for end, cell in zip(ends, meetings, strict=True)
    ):
        yield Broken("crossings", "tracks that meet those of any neighbour")
    if any(inset(point) < RADIUS + _CLEARANCE for point in points):
        yield Broken("squares", "every square clear of the edge")
    linked = {frozenset(link) for link in side.links}
    for one, other in combinations(range(len(points)), 2):
        least = 2 * RADIUS + _CLEARANCE if {one, other} in linked else _STRANGERS_APART
        if distance(points[one], points[other]) < least:
            yield Broken("squares", "squares that stand apart")
            return


def headstone_turns(side: Side) -> float:
    """The expected turns to land on the headstone from the Ring Road, by value iteration."""
    neighbours = side.neighbours()
    ring = len(neighbours)
    neighbours[0].append(ring)
    neighbours.append([0])
    headstone = side.of_kind("headstone")[0]
    # Staying put is always allowed, and pads each roll's ends to one length.
    rolls = [ends_by_roll(n, neighbours) for n in range(ring + 1)]
    most = 1 + max(len(ends) for six in rolls for ends in six)
    moves = np.array(
        [[[*ends, *[n] * (most - len(ends))] for ends in six] for n, six in enumerate(rolls)]
    )
    turns, before = np.zeros(ring + 1), np.ones(ring + 1)
    while abs(turns - before).max() > 1e-6:
        turns, before = 1 + turns[moves].min(axis=2).mean(axis=1), turns
        turns[headstone] = 0
    return round(float(turns[ring]), 3)
