"""Takes pages of a PDF; reads each card on them from its picture, and returns the verdicts."""

from collections.abc import Hashable, Iterable, Iterator
from itertools import product, takewhile
from typing import Any

from ludopress.games.portalnomicon.draw.measures import (
    GOAL_AT,
    LATTICE,
    PITCH,
    SERIAL_AT,
    SERIAL_FIGURES,
    TabletLayout,
    centre,
    figure_at,
    talisman_at,
)
from ludopress.games.portalnomicon.run.referee.judging import Fault, Shown, Spaces, judge
from ludopress.games.portalnomicon.run.referee.legend import BLANK, DIE, Legend, Step, legend
from ludopress.games.portalnomicon.run.referee.pages import Picture, card_pictures
from ludopress.games.portalnomicon.spec import MAX_BLOCKS, MAX_TALISMANS
from ludopress.kit import Point, Verdict

_LAYOUTS = [
    TabletLayout(*shape) for shape in product(range(4, MAX_BLOCKS + 1), (2, 3, 4), (False, True))
]


def judge_pages(pages: Iterable[tuple[Any, str]]) -> Iterator[Verdict]:
    reader = Reader()
    for page, where in pages:
        for picture, finish in card_pictures(page):
            marks = legend(finish)
            serial = _figures(picture, marks, SERIAL_AT, SERIAL_FIGURES, least=6)
            try:
                if serial is None:
                    raise Fault("its serial number cannot be read")
                yield judge(reader.read(picture, marks), serial, where)
            except Fault as fault:
                yield Verdict(serial, where, str(fault))


class Reader:
    def __init__(self) -> None:
        self._layout = TabletLayout(16, 3, folds=False)
        """Of the last card, and so most likely of the next."""

    def read(self, picture: Picture, marks: Legend) -> Shown:
        tablet = self._tablet(picture, marks)
        spaces, spikes = _track(picture, marks, folds=self._layout.folds)
        goal = _figures(picture, marks, GOAL_AT, 2, least=1)
        spots = [talisman_at(n) for n in range(MAX_TALISMANS)]
        talismans = marks.talismans.read(picture, spots).count(True)
        if not goal or not talismans:
            raise Fault("its talismans or its top rank cannot be read")
        highest = max(1, *map(max, tablet))
        return Shown(
            spaces=spaces,
            spikes=spikes,
            tablet=tablet,
            highest=highest,
            talismans=talismans,
            goal=goal,
        )

    def _tablet(self, picture: Picture, marks: Legend) -> list[list[int]]:
        def numbers(layout: TabletLayout, blocks: range) -> list[int | None]:
            spots = [layout.at(block, n) for block in blocks for n in range(layout.size)]
            return marks.numbers.read(picture, spots)

        def fit(layout: TabletLayout) -> int:
            return sum(-1 if n is None else 1 for n in numbers(layout, range(layout.blocks)))

        blocks, size, _ = self._layout
        found = numbers(self._layout, range(blocks + 1))
        if None in found[:-size] or any(found[-size:]):
            blocks, size, _ = self._layout = max(_LAYOUTS, key=fit)
            found = numbers(self._layout, range(blocks))
        rows = [found[block * size : (block + 1) * size] for block in range(blocks)]
        for block, row in enumerate(rows, 1):
            if None in row:
                raise Fault(f"a number in block {block} of the tablet cannot be read")
        return [[number or 0 for number in row] for row in rows]


def _figures(picture: Picture, marks: Legend, first: Point, most: int, *, least: int) -> int | None:
    found = marks.figures.read(picture, [figure_at(first, n) for n in range(most)])
    digits = list(takewhile(lambda digit: digit is not None, found))
    return int("".join(map(str, digits))) if len(digits) >= least else None


def _track(picture: Picture, marks: Legend, *, folds: bool) -> tuple[Spaces, dict[Hashable, bool]]:
    ways = _ways(picture, marks)
    found = marks.spaces.read(picture, [centre(cell) for cell in LATTICE])
    spaces = []
    spikes: dict[Hashable, bool] = {}
    for cell, mark in zip(LATTICE, found, strict=True):
        name, steps = _name(cell), ways.get(cell, [])
        if mark is None:
            if cell in ways:
                raise Fault(f"space {name} cannot be read")
            continue
        kind, detail = mark
        if isinstance(detail, frozenset) and steps and detail != set(steps):
            raise Fault(f"the arrows on space {name} do not point along its links")
        if kind == "trap" and (detail == BLANK or (detail == DIE) != folds):
            raise Fault(f"the trap on space {name} lacks its mark")
        if isinstance(detail, bool):
            spikes[name] = detail
        spaces.append((name, kind, tuple(_name((cell[0] + x, cell[1] + y)) for x, y in steps)))
    return tuple(spaces), spikes


def _ways(picture: Picture, marks: Legend) -> dict[Step, list[Step]]:
    """For each cell that a link touches, the steps that lead on from it."""
    ways: dict[Step, list[Step]] = {}
    for (dx, dy), heads in marks.links.items():
        cells = [(x, y) for x, y in LATTICE if (x + dx, y + dy) in LATTICE]
        gaps = [(x + dx * PITCH / 2, y + dy * PITCH / 2) for x, y in map(centre, cells)]
        for cell, sense in zip(cells, heads.read(picture, gaps), strict=True):
            other = cell[0] + dx, cell[1] + dy
            if sense == 0:
                raise Fault(f"the link between {_name(cell)} and {_name(other)} has no arrowhead")
            if sense:
                tail, head = (cell, other)[::sense]
                ways.setdefault(tail, []).append((dx * sense, dy * sense))
                ways.setdefault(head, [])
    return ways


def _name(cell: Step) -> str:
    return f"(column {cell[0] + 1}, row {cell[1]})"
