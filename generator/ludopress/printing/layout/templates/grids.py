"""The frame that sets other frames in the cells of a grid, and draws its lines and walls."""

from functools import lru_cache
from typing import Literal, NamedTuple

from ludopress.base.problems import Problem
from ludopress.generators.grids import Wall
from ludopress.generators.lattices import Lattice
from ludopress.printing.layout.geometry import Box, Matrix
from ludopress.printing.layout.outlines import Outline, joined, line, rect
from ludopress.printing.layout.scene import Group, Item, Shape, Shared, record
from ludopress.printing.layout.templates.cells import Cells
from ludopress.printing.layout.templates.frames import (
    NO_BLEED,
    NOTHING,
    Bleed,
    Drawing,
    Fit,
    Frame,
    Room,
)
from ludopress.printing.layout.templates.look import Look
from ludopress.printing.layout.templates.shapes import parse_shape

_HEX_HEIGHT = 2 / 3**0.5
_WALL, _THICKEST_WALL = 0.13, 1.2
"""As a share of a cell, and in millimetres."""


class _Plan(NamedTuple):
    box: Box
    cell: tuple[float, float]
    places: tuple[Matrix, ...]
    lines: tuple[Item, ...]


class GridFrame(Frame):
    """Its cells keep their proportions, unless it may ``stretch``."""

    __slots__ = ("_cells", "_frames")
    strokes_its_parts = True

    def __init__(self, name: str, look: Look, cells: Cells, frames: list[Frame | None]) -> None:
        """``frames`` has one for each cell, in reading order."""
        Frame.__init__(self, name, look)
        self._cells, self._frames = cells, frames
        self.count += len(frames)

    def _aspect(self) -> float:
        across, down = Lattice(self._cells.shape, len(self._cells[0]), len(self._cells)).extent
        return down / across

    def inner_width(self, limit: float, fit: Fit) -> float:
        look = self.look
        if look.height and not look.height.share and not look.stretch:
            return (look.height.millimetres - look.padding[0] - look.padding[2]) / self._aspect()
        return limit

    def inner_height(self, width: float, fit: Fit) -> float:
        return 0.0 if self.look.grow else width * self._aspect()

    def draw_inner(self, room: Room, size: tuple[float, float], fit: Fit, bleed: Bleed) -> Drawing:
        cells = self._cells
        plan = _plan(self.look, cells.shape, len(cells[0]), len(cells), room)
        width, height = plan.cell
        if min(width, height) <= 0:
            return NOTHING
        items: list[Item] = []
        warnings: tuple[Problem, ...] = ()
        for frame, matrix in zip(self._frames, plan.places, strict=True):
            if frame:
                drawn, found = frame.draw(width, height, fit, NO_BLEED)
                if drawn:
                    items.append(record(Group, (drawn, matrix, None, 1.0)))
                if found:
                    warnings += found
        items += plan.lines
        if cells.walls is not None:
            walls = _walls(plan.box, len(cells[0]), len(cells), cells.walls)
            thick = min(_THICKEST_WALL, width * _WALL)
            items.append(Shape(walls, stroke=self.look.style.colour, width=thick))
        return items, tuple(dict.fromkeys(warnings))


@lru_cache(maxsize=256)
def _plan(
    look: Look, shape: Literal["square", "hex"], columns: int, rows: int, room: Room
) -> _Plan:
    lattice, gap = Lattice(shape, columns, rows), look.gap
    across, down = lattice.extent
    x_step, y_step = (room[2] + gap) / across, (room[3] + gap) / down
    if not look.stretch:
        x_step = y_step = min(x_step, y_step)
    width, height = x_step * across - gap, y_step * down - gap
    above = 0.5 if look.valign is None else look.valign
    box = Box(room[0] + (room[2] - width) / 2, room[1] + (room[3] - height) * above, width, height)
    cell = x_step - gap, (y_step - gap) * (_HEX_HEIGHT if shape == "hex" else 1)
    places = tuple(
        Matrix(
            1, 0, 0, 1, box.x + x * x_step - x_step / 2, box.y + y * y_step - (gap + cell[1]) / 2
        )
        for x, y in map(lattice.centre, lattice.cells)
    )
    if not look.stroke:
        return _Plan(box, cell, places, ())
    if shape == "hex" or gap:
        one = parse_shape("hexagon" if shape == "hex" else "rect")(*cell, look.radius)
        lines = joined(map(one.transformed, places))
    else:
        xs = (box.x + n * x_step for n in range(1, columns))
        ys = (box.y + n * y_step for n in range(1, rows))
        lines = rect(*box) + joined(line((x, box.y), (x, box.bottom)) for x in xs)
        lines += joined(line((box.x, y), (box.right, y)) for y in ys)
    return _Plan(box, cell, places, (Shared([Shape(lines, None, look.stroke, look.stroke_width)]),))


def _walls(box: Box, columns: int, rows: int, walls: tuple[Wall, ...]) -> Outline:
    """With the way in at the top left, and the way out at the bottom right."""
    ends = [0, 0, columns, 0, columns, rows - 1, 0, 1, 0, rows, columns, rows]
    for (column, row), beyond in walls:
        ends += (*beyond, column + 1, row + 1)
    scaled = Matrix(box.width / columns, 0, 0, box.height / rows, box.x, box.y)
    return Outline("MLL" * 2 + "ML" * len(walls), tuple(ends)).transformed(scaled)
