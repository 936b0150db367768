"""Lays components out on sheets, and draws each sheet's two sides."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import NamedTuple

from ludopress.base.problems import InputError, quoted
from ludopress.printing.components.component import RIM, Component
from ludopress.printing.imposition import marks, tiling
from ludopress.printing.imposition.backs import behind, folded
from ludopress.printing.imposition.outer_bleed import Sides, free_sides
from ludopress.printing.imposition.packing import Size, Spot, fits, grid_cost, pack
from ludopress.printing.imposition.sorting import Batch, sortings
from ludopress.printing.layout.geometry import Box, Matrix, placement
from ludopress.printing.layout.outlines import Outline, rect
from ludopress.printing.layout.scene import Group, Item, Page, Shared, record
from ludopress.spec.measures import INCH, format_size
from ludopress.spec.papers import PAPERS, paper_name, paper_size
from ludopress.spec.printing import Printing

_SHAPED_GAP = 0.75
"""Around a part that is cut with scissors."""


class Placed(NamedTuple):
    part: Component
    trim: Box
    """On the sheet's front."""
    turned: bool
    matrix: Matrix
    """From the part's coordinates to the sheet's."""


@dataclass(frozen=True)
class Sheet:
    printing: Printing
    placed: Sequence[Placed]
    strip: Box
    """Where the label goes."""

    @property
    def has_back(self) -> bool:
        return any(p.part.back is not None for p in self.placed)

    def front(self, title: str, detail: str) -> Page:
        scene: list[Item] = []
        lines: list[Item] = []
        faces = []
        for (part, trim, _, matrix), bleed in zip(self.placed, self._bleeds(), strict=True):
            clip = _with_bleed(part.width, part.height, bleed)
            scene.append(record(Group, (part.front, matrix, clip, 1.0)))
            if own := marks.own_lines(part):
                lines.append(Group(own, matrix))
            face = trim, max(bleed), part.outline is not None, corner_of(part, self.printing)
            faces.append(record(marks.Face, face))
        scene += lines
        if self.printing.marks != "none":
            all_lines = self.printing.marks == "lines"
            scene.append(marks.cut_guides(tuple(faces), self._tick_room(), all_lines=all_lines))
        return Page(*self.printing.sheet, [*scene, marks.label(title, detail, self.strip)])

    def back(self, title: str, detail: str) -> Page:
        """Backs carry no guides: a printer's drift would leave them showing on the cut parts."""
        scene = [
            Group(
                part.back,
                behind(matrix, part.width, self.printing),
                _with_bleed(part.width, part.height, (top, left, bottom, right)),
            )
            for (part, _, _, matrix), (top, right, bottom, left) in zip(
                self.placed, self._bleeds(), strict=True
            )
            if part.back is not None
        ]
        return Page(*self.printing.sheet, [marks.label(title, detail, self.strip), *scene])

    def _bleeds(self) -> list[Sides]:
        """Beyond each part's own top, right, bottom and left."""
        bleeds = [_bleed(spot.part, self.printing) for spot in self.placed]
        if self.printing.bleed_edges == "all":
            return [(bleed, bleed, bleed, bleed) for bleed in bleeds]
        trims = tuple(spot.trim for spot in self.placed)
        free = free_sides(trims, tuple(bleeds), self._tick_room())
        return [
            (right, bottom, left, top) if spot.turned else (top, right, bottom, left)
            for spot, (top, right, bottom, left) in zip(self.placed, free, strict=True)
        ]

    def _tick_room(self) -> Box:
        room = printable_box(self.printing)
        if self.strip.height > self.strip.width:
            return room._replace(width=room.width - self.strip.width)
        return room._replace(height=room.height - self.strip.height)


@lru_cache(maxsize=64, typed=True)
def _with_bleed(width: float, height: float, bleed: Sides) -> Outline:
    return rect(*Box(0, 0, width, height).grown_by(*bleed))


def corner_of(part: Component, printing: Printing) -> float:
    """The radius to which a part's corners are cut, where it has no outline of its own."""
    if part.outline:
        return 0.0
    return part.corner if printing.corner is None or part.kind != "card" else printing.corner


def printable_box(printing: Printing) -> Box:
    (width, height), (x, y) = printing.sheet, printing.inset
    return Box(x, y, width - 2 * x, height - 2 * y)


def areas(printing: Printing) -> list[tuple[Box, Box]]:
    """The two ways to use a sheet, each as the area for parts and the strip for the label."""
    x, y, width, height = printable_box(printing)
    room, strip = marks.LABEL_ROOM, marks.LABEL_HEIGHT
    return [
        (Box(x, y + room, width, height - 2 * room), Box(x, y + height - strip, width, strip)),
        (Box(x + room, y, width - 2 * room, height), Box(x + width - strip, y, strip, height)),
    ]


def impose(
    components: Iterable[Component], printing: Printing, *, by_sides: bool = False
) -> list[Sheet]:
    """The fewest sheets that were found. Raises InputError for parts that the paper cannot hold.

    With ``by_sides``, parts with backs share no sheet with those without, unless that saves one.
    """
    parts = _printable([part for part in components if part.count], printing)
    ways, gutter = areas(printing), printing.gutter
    copies: list[Component] = []
    cells: list[Size] = []
    for part in parts:
        copies += [part] * part.count
        cells += [_cell(part, printing)] * part.count

    # Parts are packed together where one area holds them all; the rest each use the one that does.
    holds = {cell: [_holds(area, cell, printing) for area, _ in ways] for cell in set(cells)}
    if not all(map(any, holds.values())):
        large = [part for part in parts if not any(holds[_cell(part, printing)])]
        problems = (problem for part in large for problem in _too_large(part, printing).problems)
        raise InputError.of(dict.fromkeys(problems))

    def with_first_choice(batch: Batch, first: int) -> list[_Plan]:
        plans = []
        for way in (first, 1 - first):
            fixed, loose = (
                [n for n in some if holds[cells[n]][first] == (way == first)]
                for some in (batch.fixed, batch.loose)
            )
            guarded, chosen = set(batch.guarded), fixed + loose
            cuts = {at: _cuts(copies[n], cells[n]) for at, n in enumerate(fixed) if n in guarded}
            area, strip = ways[way]
            packed = pack([cells[n] for n in chosen], rooms[way], len(loose), cuts)
            parts = [copies[n] for n in chosen]
            plans += [_Plan(area, strip, parts, spots) for spots in packed]
        return plans

    @cache
    def planned(batch: Batch) -> list[_Plan]:
        return min(with_first_choice(batch, 0), with_first_choice(batch, 1), key=_cost)

    rooms = [(area.width + gutter, area.height + gutter) for area, _ in ways]
    if len(holds) == 1 and all(holds[cells[0]]) and not by_sides:
        # As in any deck. Its cost is plain arithmetic, so it need not be packed both ways.
        way = min(0, 1, key=lambda n: grid_cost(cells[0], len(cells), rooms[n]))
        best = with_first_choice(Batch(tuple(range(len(cells)))), way)
    else:
        choices = sortings(copies, by_sides=by_sides)
        best = min(([p for one in batches for p in planned(one)] for batches in choices), key=len)
    return [
        Sheet(printing, [_placed(parts[spot.item], spot, area, gutter) for spot in spots], strip)
        for area, strip, parts, spots in best
    ]


class _Plan(NamedTuple):
    area: Box
    strip: Box
    parts: list[Component]
    spots: list[Spot]
    """Of one sheet."""


def _cost(plans: list[_Plan]) -> tuple[int, int]:
    return len(plans), sum([spot.turned for plan in plans for spot in plan.spots])


def _printable(components: list[Component], printing: Printing) -> list[Component]:
    """The components as they go on paper: with backs folded in or left out, and boards tiled."""
    ways = areas(printing)
    totals, seen = Counter(part.name for part in components), Counter[str]()
    parts = []
    for part in components:
        seen[part.name] += 1
        whole = _prepared(part, printing)
        if part.kind == "card" or any(_holds(a, _cell(whole, printing), printing) for a, _ in ways):
            parts.append(whole)
        else:
            number = f" {seen[part.name]}" if totals[part.name] > 1 else ""
            parts += _in_pieces(part, part.name.replace("-", " ") + number, printing) or [whole]
    return parts


def _in_pieces(part: Component, label: str, printing: Printing) -> list[Component]:
    """Only boards and mats are tiled, but any part may have its back apart, if it cannot fold."""
    gutter = printing.gutter
    rooms = [(area.width + gutter, area.height + gutter) for area, _ in areas(printing)]
    spare = 2 * _SHAPED_GAP + gutter
    grid = tiling.best_grid((part.width, part.height), rooms, _bleed(part, printing), spare)
    if grid is None or (part.kind not in ("board", "mat") and grid.columns * grid.rows > 1):
        return []
    if printing.backs == "none":
        part = replace(part, back=None)
    if printing.backs != "fold" or part.back is None:
        return tiling.pieces(part, grid, label)
    front, back = tiling.sides_apart(part)
    return tiling.pieces(front, grid, f"{label}, front") + tiling.pieces(
        back, grid, f"{label}, back"
    )


def _prepared(part: Component, printing: Printing) -> Component:
    if printing.backs == "none" and part.back is not None:
        part = replace(part, back=None)
    if printing.backs == "fold":
        part = folded(part, _bleed(part, printing))
    if part.count > 1:
        # Within a group a scene is not read, so one that is yet to be drawn stays so.
        back = None if part.back is None else [Shared([Group(part.back)])]
        part = replace(part, front=[Shared([Group(part.front)])], back=back)
    return part


def _bleed(part: Component, printing: Printing) -> float:
    if part.outline and part.bleed <= RIM:
        return part.bleed
    return min(part.bleed, printing.bleed)


def _cell(part: Component, printing: Printing) -> Size:
    """The room that a part takes, with one gutter."""
    bleed = _bleed(part, printing) if part.outline or printing.bleed_edges == "all" else 0.0
    spare = 2 * max(bleed, _SHAPED_GAP if part.outline else 0) + printing.gutter
    return part.width + spare, part.height + spare


def _cuts(part: Component, cell: Size) -> Box:
    """Its edges, within its cell."""
    x, y, width, height = part.outline.bounds() if part.outline else (0, 0, part.width, part.height)
    return Box(x + (cell[0] - part.width) / 2, y + (cell[1] - part.height) / 2, width, height)


def _holds(area: Box, cell: Size, printing: Printing) -> bool:
    size = area.width + printing.gutter, area.height + printing.gutter
    return min(area.width, area.height) > 0 and fits(cell, size)


def _placed(part: Component, spot: Spot, area: Box, gutter: float) -> Placed:
    return record(
        Placed, (part, *_position(part.width, part.height, spot.box, spot.turned, area, gutter))
    )


@lru_cache(maxsize=256, typed=True)
def _position(
    width: float, height: float, cell: Box, turned: bool, area: Box, gutter: float
) -> tuple[Box, bool, Matrix]:
    """Remembered, as every sheet of a long deck has the same ones."""
    if turned:
        width, height = height, width
    x, y = cell.centre
    corner = area.x + x - (gutter + width) / 2, area.y + y - (gutter + height) / 2
    trim = Box(*corner, width, height)
    return trim, turned, placement(trim.right, trim.y, angle=90) if turned else placement(*corner)


def _too_large(part: Component, printing: Printing) -> InputError:
    area = areas(printing)[0][0]
    paper = paper_name(printing.paper)
    hints = []
    if max(part.width, part.height) > 2 * max(PAPERS["a3"]):
        meant = format_size(part.width / INCH, part.height / INCH)
        hints.append(f"check the unit: did you mean {meant}?")
    else:
        hints += ["make it smaller", "use a smaller --margin or --bleed"]
        hints += ["use --paper a3"] * (min(paper_size(printing.paper)) < min(PAPERS["a3"]))
        hints += ["choose other --backs, as folding doubles its size"] * (printing.backs == "fold")
    return InputError(
        f"{part.kind} {quoted(part.name)} is {format_size(part.width, part.height)}, too large for "
        f"{paper} paper, which is {format_size(*printing.sheet)} and has room for "
        f"{format_size(max(area.width, 0), max(area.height, 0))}",
        ", or ".join(hints),
        place=part.place,
    )
