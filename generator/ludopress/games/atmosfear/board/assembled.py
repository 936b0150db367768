"""Takes the provinces, their order and which are turned over; returns the board that is played on.

Every square of the hub and of all twelve sides has a number of its own, whatever the order, so
that most of the work is done once for an edition. A set of squares is an integer, a bit for each.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple, get_args

from ludopress.games.atmosfear.board.geometry import RING, SLOTS, ring_entry
from ludopress.games.atmosfear.board.walking import (
    Way,
    distances,
    ends_by_roll,
    one_step_on,
    spread,
)
from ludopress.games.atmosfear.data import Kind, Province, Side
from ludopress.games.atmosfear.spec import COLOURS

Link = tuple[int, int]
"""Two neighbouring squares, the lower first. A gate stands on one."""
Zone = Literal["anywhere", "provinces", "sewers"]
"""Where a piece may walk. The sewers include the hub."""

HUB_SQUARES = RING + SLOTS
GATE_DELAY = 18
"""For planning: the steps that could be walked while waiting to roll one's number."""


def home_of(number: int) -> int:
    return RING + number - 1


def link(one: int, other: int) -> Link:
    return (one, other) if one < other else (other, one)


def as_bits(squares: Iterable[int]) -> int:
    return sum(1 << square for square in set(squares))


def from_bits(bits: int) -> Iterator[int]:
    while bits:
        yield (square := bits.bit_length() - 1)
        bits ^= 1 << square


class Face(NamedTuple):
    """A side of a province, and the number of its first square."""

    side: Side
    first: int
    bits: int

    def of_kind(self, kind: Kind) -> list[int]:
        return [self.first + n for n in self.side.of_kind(kind)]


@dataclass(frozen=True, eq=False)
class Atlas:
    """The pieces before they are joined."""

    faces: tuple[tuple[Face, Face], ...]
    """For each colour, the front and the reverse."""
    names: tuple[str, ...]
    kinds: tuple[Kind, ...]
    colours: tuple[int, ...]
    """Of each square's province, or −1 on the hub."""
    of_kind: dict[Kind, int]
    zones: dict[Zone, int]
    neighbours: dict[Zone, list[tuple[int, ...]]] = field(compare=False)
    rolls: dict[Zone, list[tuple[int, ...]]] = field(compare=False)
    """For each square and each face of a die, where it leads without leaving the piece."""


def new_atlas(provinces: Sequence[Province]) -> Atlas:
    names = [*(f"ring {n + 1}" for n in range(RING)), *(f"home {n + 1}" for n in range(SLOTS))]
    kinds: list[Kind] = ["ring" if n < RING else "home" for n in range(HUB_SQUARES)]
    colours, sewers = [-1] * HUB_SQUARES, list(range(HUB_SQUARES))
    links = [(n, (n + 1) % RING) for n in range(RING)] + [(4 * n, RING + n) for n in range(SLOTS)]

    def numbered(side: Side, colour: int, name: str) -> Face:
        first = len(names)
        links.extend((first + one, first + other) for one, other in side.links)
        sewers.extend(first + n for n, square in enumerate(side.squares) if square.sewer)
        names.extend(f"{name} {n + 1}" for n in range(len(side.squares)))
        kinds.extend(square.kind for square in side.squares)
        colours.extend([colour] * len(side.squares))
        return Face(side, first, as_bits(range(first, len(names))))

    faces = tuple(
        (numbered(p.front, n, COLOURS[n]), numbered(p.reverse, n, f"{COLOURS[n]} reverse"))
        for n, p in enumerate(provinces)
    )
    every = range(len(names))
    zones: dict[Zone, int] = {
        "anywhere": as_bits(every),
        "provinces": as_bits(every[HUB_SQUARES:]),
        "sewers": as_bits(sewers),
    }
    neighbours = {zone: _joined([() for _ in every], links, bits) for zone, bits in zones.items()}
    return Atlas(
        faces,
        tuple(names),
        tuple(kinds),
        tuple(colours),
        {kind: as_bits(n for n in every if kinds[n] == kind) for kind in get_args(Kind)},
        zones,
        neighbours,
        {
            zone: [tuple(map(as_bits, ends_by_roll(n, near))) for n in every]
            for zone, near in neighbours.items()
        },
    )


def _joined(
    neighbours: list[tuple[int, ...]], links: Iterable[Link], allowed: int
) -> list[tuple[int, ...]]:
    joined = neighbours.copy()
    for one, other in links:
        if allowed >> one & 1 and allowed >> other & 1:
            joined[one] += (other,)
            joined[other] += (one,)
    return joined


class Routes:
    """The tracks as one piece finds them: within its zone, and with some gates shut."""

    def __init__(self, neighbours: list[tuple[int, ...]], shut: Sequence[Link]) -> None:
        self.neighbours = neighbours.copy()
        self.beyond: dict[int, list[int]] = {}
        """For each square beside a shut gate, the squares on the other side."""
        for gate in shut:
            for near, far in (gate, gate[::-1]):
                if far in neighbours[near]:
                    self.neighbours[near] = tuple(n for n in self.neighbours[near] if n != far)
                    self.beyond.setdefault(near, []).append(far)
        self._distances: dict[int, list[int]] = {}

    def ways(self, start: int, steps: int) -> tuple[list[Way], list[Way]]:
        """The moves of exactly so many steps, and the shorter ones that end at a shut gate."""
        ways: list[Way] = [(start,)]
        halts: list[Way] = []
        for step in range(steps):
            if step and self.beyond:
                halts += [way for way in ways if way[-1] in self.beyond]
            ways = one_step_on(ways, self.neighbours)
        return ways, halts

    def distances(self, goals: int) -> list[int]:
        """Steps from each square to the nearest goal, where a shut gate counts as a long way."""
        if (steps := self._distances.get(goals)) is None:
            steps = self._distances[goals] = distances(from_bits(goals), self.neighbours)
            for _ in range(len(self.beyond) // 2):
                for near, beyond in self.beyond.items():
                    for far in beyond:
                        if steps[near] + GATE_DELAY < steps[far]:
                            steps[far] = steps[near] + GATE_DELAY
                            spread([far], steps, self.neighbours)
        return steps


@dataclass(frozen=True)
class Board:
    atlas: Atlas
    order: tuple[int, ...]
    """The colour of the province in each slot, clockwise."""
    turned: tuple[int, ...]
    """The colours of those that lie reverse side up."""
    in_play: int
    seams: tuple[Link, ...]
    _routes: dict[tuple[Zone, tuple[Link, ...]], Routes] = field(compare=False, repr=False)

    def face(self, colour: int) -> Face:
        return self.atlas.faces[colour][colour in self.turned]

    def squares(self, kind: Kind) -> int:
        return self.atlas.of_kind[kind] & self.in_play

    def routes(self, zone: Zone = "anywhere", shut: tuple[Link, ...] = ()) -> Routes:
        if (found := self._routes.get((zone, shut))) is None:
            near = _joined(self.atlas.neighbours[zone], self.seams, self.atlas.zones[zone])
            found = self._routes[zone, shut] = Routes(near, shut)
        return found

    @cached_property
    def links(self) -> tuple[Link, ...]:
        near = self.routes().neighbours
        return tuple((n, m) for n in from_bits(self.in_play) for m in near[n] if n < m)


def assemble(atlas: Atlas, order: Sequence[int], turned: Sequence[int] = ()) -> Board:
    faces = [atlas.faces[colour][colour in turned] for colour in order]
    seams = [(ring_entry(slot), face.first) for slot, face in enumerate(faces)]
    for face, clockwise in zip(faces, [*faces[1:], faces[0]], strict=True):
        crossings = zip(face.side.left, clockwise.side.right, strict=True)
        seams += [link(face.first + here, clockwise.first + there) for here, there in crossings]
    in_play = sum(face.bits for face in faces) | (1 << HUB_SQUARES) - 1
    return Board(atlas, tuple(order), tuple(turned), in_play, tuple(seams), {})
