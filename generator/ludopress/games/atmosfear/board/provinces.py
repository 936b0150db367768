"""Takes the limits and a stream; returns one side of a province.

Tracks are routed over a lattice with random costs, given their symbols, checked, and then eased
off the lattice into curves. The squares that meet other pieces never move.
"""

from collections import Counter
from heapq import heappop, heappush
from itertools import pairwise
from math import sqrt

import numpy as np

from ludopress.games.atmosfear.board import geometry
from ludopress.games.atmosfear.board.checks import Broken, paper_faults, play_faults, wanted
from ludopress.games.atmosfear.board.geometry import (
    CELLS,
    ENTRY,
    HEADSTONE,
    PITCH,
    SEWER_ROWS,
    Cell,
    around,
    centre,
    row_length,
)
from ludopress.games.atmosfear.board.walking import distances
from ludopress.games.atmosfear.data import Kind, Side, Square
from ludopress.games.atmosfear.spec import Provinces
from ludopress.kit import InputError, Stream

TRIES = 600
_AROUND = {cell: around(cell) for cell in CELLS}
_CLEARINGS = ((4, 2), (4, 6), (5, 2), (5, 7), (5, 3), (5, 6), (3, 2), (3, 5))
_SEWER_MAIN = ((0, 1), ENTRY, (0, 3))
_CLEARING_RADIUS = 33
_SHORTEST_LOOP = 7
_EASING_ROUNDS = 40


def new_side(limits: Provinces, stream: Stream, *, reverse: bool) -> Side:
    refusals: Counter[Broken] = Counter()
    for attempt in range(TRIES):
        side = _draft(limits, stream.fork(attempt), reverse)
        if not (fault := next(play_faults(side, limits, reverse=reverse), None)):
            side = _eased(side)
            if not (fault := next(paper_faults(side, limits), None)):
                return side
        refusals[fault] += 1
    # A later check is met only by drafts that passed the earlier ones, so the rarest is the wall.
    key, limit = max(refusals, key=lambda fault: _CHECK_ORDER.index(fault.key))
    raise InputError(
        f"none of {TRIES:,} provinces had {limit}, along with all else that is asked",
        f"widen provinces.{key}, or try another seed",
        key=("provinces", key),
    )


_CHECK_ORDER = (
    "squares",
    "crossings",
    "skulls",
    "loops",
    "width",
    "headstone_steps",
    "headstone_turns",
)


class _Track:
    """The cells laid so far, with their links, and what each free cell costs to enter."""

    def __init__(self, clearing: Cell, luck: Stream) -> None:
        kept = {clearing, *_AROUND[clearing]}
        self.costs = {
            c: 1 + byte / 64 for c, byte in zip(CELLS, luck.take(len(CELLS)), strict=True)
        }
        self.costs = {cell: cost for cell, cost in self.costs.items() if cell not in kept}
        self.index: dict[Cell, int] = {ENTRY: 0}
        self.neighbours: list[list[int]] = [[]]
        self.lay(list(_SEWER_MAIN))

    def lay(self, cells: list[Cell]) -> None:
        for cell in cells:
            if cell not in self.index:
                self.index[cell] = len(self.neighbours)
                self.neighbours.append([])
        for one, other in pairwise(self.index[cell] for cell in cells):
            self.neighbours[one].append(other)
            self.neighbours[other].append(one)

    def join(self, start: Cell, goals: set[Cell]) -> bool:
        """Lay the cheapest way over free cells. Running beside a track costs dearly."""
        queue: list[tuple[float, list[Cell]]] = [(0.0, [start])]
        seen = {start}
        while queue:
            cost, way = heappop(queue)
            for cell in _AROUND[way[-1]]:
                if cell in goals:
                    self.lay([*way, cell])
                    return True
                if cell in self.costs and cell not in seen and cell not in self.index:
                    seen.add(cell)
                    beside = sum(near in self.index for near in _AROUND[cell])
                    heappush(queue, (cost + self.costs[cell] + 2 * beside**2, [*way, cell]))
        return False

    def forks(self) -> set[Cell]:
        """Where another track may leave."""
        return {c for c, n in self.index.items() if len(self.neighbours[n]) < 3 and c != ENTRY}

    def close_loop(self, luck: Stream) -> bool:
        """From a dead end if there is one, to a square that is a long way round."""
        forks = sorted(self.forks())
        ends = [cell for cell in forks if len(self.neighbours[self.index[cell]]) == 1]
        inland = [cell for cell in ends if 0 < cell[1] < row_length(cell[0]) - 1]
        start = luck.choice(inland or ends or forks)
        steps = distances([self.index[start]], self.neighbours)
        return self.join(start, {c for c in forks if steps[self.index[c]] >= _SHORTEST_LOOP - 1})


def _draft(limits: Provinces, luck: Stream, reverse: bool) -> Side:
    rows = geometry.CROSSING_ROWS[limits.crossings]
    left, right = [(row, 0) for row in rows], [(row, row_length(row) - 1) for row in rows]
    needed = [*left, *right, *([] if reverse else [HEADSTONE])]
    clearing = luck.choice([c for c in _CLEARINGS if not {c, *_AROUND[c]} & set(needed)])
    track = _Track(clearing, luck)
    for cell in luck.shuffled(needed):
        if cell not in track.index and not track.join(cell, track.forks()):
            track.lay([cell])
    loops = 0
    for _ in range(3 * limits.loops):
        loops += loops < limits.loops and track.close_loop(luck)

    sewer = [reverse or row < SEWER_ROWS for row, _ in track.index]
    kinds: list[Kind] = ["plain"] * len(sewer)
    if not reverse:
        kinds[track.index[HEADSTONE]] = "headstone"
    _scatter(kinds, sewer, track.neighbours, wanted(limits, reverse=reverse), luck)
    return Side(
        squares=tuple(
            Square(at=centre(cell), kind=kinds[n], sewer=sewer[n])
            for cell, n in track.index.items()
        ),
        links=tuple((n, m) for n, near in enumerate(track.neighbours) for m in near if n < m),
        left=tuple(track.index[cell] for cell in left),
        right=tuple(track.index[cell] for cell in right),
        landmark=centre(clearing),
    )


def _scatter(
    kinds: list[Kind],
    sewer: list[bool],
    neighbours: list[list[int]],
    counts: dict[Kind, int],
    luck: Stream,
) -> None:
    """Each symbol goes as far as it can from its like. A front's sewers hold only a skull."""
    order = luck.shuffled(range(1, len(kinds)))
    for kind, count in counts.items():
        for _ in range(count - kinds.count(kind)):
            alike = [n for n, other in enumerate(kinds) if other == kind]
            below = all(sewer) or (kind == "skull" and not alike)
            free = [n for n in order if kinds[n] == "plain" and sewer[n] == below]
            if free:
                steps = distances(alike, neighbours)
                kinds[max(free, key=lambda n: min(steps[n], 4))] = kind


def _eased(side: Side) -> Side:
    """Links pull to one length, strangers and the clearing push, and the edges hold."""
    points = np.array([square.at for square in side.squares])
    linked = np.zeros((len(points), len(points)), dtype=bool)
    for one, other in side.links:
        linked[one, other] = linked[other, one] = True
    loose = np.ones((len(points), 1))
    loose[[0, *side.left, *side.right]] = 0
    for _ in range(_EASING_ROUNDS):
        offsets = points[:, None] - points[None]
        apart = np.sqrt((offsets * offsets).sum(axis=2)) + 1e-9
        crowding = np.maximum(np.maximum(0.3 * (26 - apart), 0.03 * (37 - apart)), 0)
        forces = np.where(linked, 0.22 * (PITCH - 0.5 - apart), crowding) / apart
        points += loose * (forces[:, :, None] * offsets).sum(axis=1)
        away = points - side.landmark
        reach = np.sqrt((away * away).sum(axis=1, keepdims=True))
        points += loose * away * np.maximum(_CLEARING_RADIUS / reach - 1, 0)
        # The outer edge is kept for the province's name.
        points[:, 1] = points[:, 1].clip(centre(ENTRY)[1] - 1, centre(CELLS[-1])[1])
        widest = (points[:, 1] - PITCH) / sqrt(3)
        points[:, 0] = points[:, 0].clip(-widest, widest)
    squares = [
        square.model_copy(update={"at": (round(x, 2), round(y, 2))})
        for square, (x, y) in zip(side.squares, points.tolist(), strict=True)
    ]
    x, y = side.landmark
    return side.model_copy(update={"squares": tuple(squares), "landmark": (x, round(y, 2))})
