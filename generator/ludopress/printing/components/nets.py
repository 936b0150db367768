"""Takes the panels of something that folds up; returns the flat part, with its cuts and folds.

An edge that two panels share, end to end, is a fold. Every other edge is cut.
"""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from ludopress.printing.components.component import RIM, Component, Kind
from ludopress.printing.layout.colours import WHITE
from ludopress.printing.layout.geometry import Box, Point, placement
from ludopress.printing.layout.outlines import Outline, joined, line, polygon, rect
from ludopress.printing.layout.scene import Group, Item, Page, Scene, Shape, place
from ludopress.printing.layout.text import Style, text

_GLUE = Style(size=6, colour="#666666", align="centre", tracking=0.08)
_WORD_ROOM = (7.5, 3.4)


class Panel(NamedTuple):
    corners: tuple[Point, ...]
    """Clockwise."""
    art: Scene = ()
    """In the net's coordinates."""
    glued: bool = False

    def edge(self, number: int) -> tuple[Point, Point]:
        """Of a wall: 0 is its top as it lies on the sheet, 1 its right, and so on."""
        return self.corners[number], self.corners[(number + 1) % len(self.corners)]


def wall(box: Box, scene: Scene = (), *, angle: int = 0) -> Panel:
    """A rectangle that shows the scene, turned clockwise by a number of right angles."""
    x, y, width, height = box
    corners = (x, y), (box.right, y), (box.right, box.bottom), (x, box.bottom)
    art = place(scene, *corners[angle // 90 % 4], angle=angle)
    return Panel(corners, [Group([art], clip=rect(x, y, width, height))])


def flap(edge: tuple[Point, Point], depth: float, taper: float, *, glued: bool = True) -> Panel:
    """A flap on the outside of a panel's edge, narrower by ``taper`` at each end of its tip."""
    (ax, ay), (bx, by) = edge
    length = dist(*edge)
    ux, uy = (bx - ax) / length, (by - ay) / length
    taper = min(taper, length * 0.4)

    def at(along: float, out: float) -> Point:
        return ax + ux * along + uy * out, ay + uy * along - ux * out

    art = []
    if glued and length - taper >= _WORD_ROOM[0] and depth >= _WORD_ROOM[1]:
        word = text("glue", 0, -0.2, _GLUE, middle=True)
        art = [place([word], *at(length / 2, depth / 2), angle=-90 if abs(uy) > 0.5 else 0)]
    return Panel((edge[0], at(taper, depth), at(length - taper, depth), edge[1]), art, glued)


def net(
    name: str,
    kind: Kind,
    panels: Sequence[Panel],
    *,
    faces: Sequence[Page],
    ground: str | None,
    count: int,
    assembly: str,
) -> Component:
    cuts, folds = _lines(panels)
    scene: list[Item] = []
    if ground:
        shown = joined(polygon(*panel.corners) for panel in panels if not panel.glued)
        scene.append(Shape(shown, ground, ground, 2 * RIM))
    for panel in panels:
        if panel.glued and ground:
            # Glue takes best on bare paper. The colour at the fold stays, as a seam would show it.
            scene.append(Shape(polygon(*panel.corners), WHITE))
            hinge = line(panel.corners[0], panel.corners[-1])
            scene.append(Shape(hinge, stroke=ground, width=1.0, cap="butt"))
    scene += [item for panel in panels for item in panel.art]
    x, y, width, height = cuts.bounds()
    to_origin = placement(-x, -y)
    return Component(
        name=name,
        kind=kind,
        width=width,
        height=height,
        front=[Group(scene, to_origin)],
        count=count,
        bleed=RIM,
        outline=cuts.transformed(to_origin),
        folds=folds.transformed(to_origin),
        faces=faces,
        assembly=assembly,
    )


def face(scene: Scene, width: float, height: float, ground: str | None) -> Page:
    """One side of the finished thing, as a picture of its own."""
    under = [Shape(rect(0, 0, width, height), ground)] if ground else []
    return Page(width, height, [*under, *scene])


def _lines(panels: Sequence[Panel]) -> tuple[Outline, Outline]:
    """The cut, as one closed line that a cutting machine can follow, and the folds."""
    edges = [
        (_snapped(start), _snapped(end))
        for panel in panels
        for start, end in map(panel.edge, range(len(panel.corners)))
    ]
    folds = joined(line(a, b) for a, b in edges if a < b and (b, a) in edges)
    # Walk round the rim. At a fold, cross into the panel beyond it and carry on there.
    starts = [sum(len(p.corners) for p in panels[:n]) for n in range(len(panels))]
    following = {
        edges[start + n]: edges[start + (n + 1) % len(panel.corners)]
        for start, panel in zip(starts, panels, strict=True)
        for n in range(len(panel.corners))
    }
    rim = [next(edge for edge in edges if edge[::-1] not in following)]
    while True:
        edge = following[rim[-1]]
        while edge[::-1] in following:
            edge = following[edge[::-1]]
        if edge == rim[0]:
            return polygon(*(start for start, _ in rim)), folds
        rim.append(edge)


def _snapped(point: Point) -> Point:
    # The odd offset keeps lengths that people type, and their halves, clear of a rounding tie.
    return round(point[0] + 1.7e-8, 5), round(point[1] + 1.7e-8, 5)
