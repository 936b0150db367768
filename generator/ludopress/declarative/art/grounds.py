"""Draws what is laid out in cells: maps, mazes and tiles."""

from collections.abc import Iterator

from ludopress.base.problems import counted
from ludopress.declarative.art.easel import Easel
from ludopress.declarative.art.legend import SWATCH, Entry, legend
from ludopress.declarative.art.pieces import colours_of, outline_of
from ludopress.declarative.art.scenery import frame, landscape, plate
from ludopress.declarative.parts.sides import flat
from ludopress.declarative.parts.spec import MapSpec, MazeSpec, Piece, TileSpec
from ludopress.declarative.race.wording import titled
from ludopress.generators.grids import Square
from ludopress.generators.lattices import Lattice
from ludopress.generators.tilesets import Edges
from ludopress.printing.components.board import board
from ludopress.printing.components.component import FULL_BLEED, Component
from ludopress.printing.layout.colours import BLACK, WHITE, mix
from ludopress.printing.layout.geometry import Box, Point, polar
from ludopress.printing.layout.icons import icon
from ludopress.printing.layout.outlines import Outline, circle, joined, line, rect
from ludopress.printing.layout.scene import Group, Item, Shape, Shared, place, radial

_BORDER, _KEY, _LEAST_HEIGHT = 11.0, 52.0, 110.0
_DASHES = ((1.6, 2.0), (), (0.01, 1.6), (4.0, 1.5), (3.0, 1.4, 0.01, 1.4))
"""Down the middle of each kind of way, so that colour is not the only cue."""


def map_board(easel: Easel, name: str, spec: MapSpec) -> Iterator[Component]:
    lattice, cell, cells = Lattice(spec.shape, *spec.grid), spec.cell, easel.data.maps[name]
    width, height = (cell * side for side in lattice.extent)
    size = (
        width + _KEY + 3 * _BORDER,
        max(height + 2 * _BORDER, _LEAST_HEIGHT + 5 * len(spec.terrain)),
    )
    top, own = (size[1] - height) / 2, easel.own_faces("maps", name)
    outline = outline_of(spec.shape, (0, 0), cell)
    arts: dict[str, Shared] = {}
    for number, kind in enumerate(easel.data.terrains[name]):
        face = [place(own[number].front, -cell / 2, -own[number].height / 2)] if own else []
        edge = Shape(outline, stroke=easel.theme.deep, width=0.4)
        arts[kind.name] = Shared([Group(face or _terrain(easel, kind, cell), clip=outline), edge])
    half = SWATCH / 2
    entries = [
        Entry(
            titled(kind),
            counted(cells.count(kind), "space"),
            [place([art], half, half, scale=9 / cell)],
        )
        for kind, art in arts.items()
    ]
    room = Box(size[0] - _BORDER - _KEY, _BORDER - 2, _KEY + 2, size[1] - 2 * _BORDER + 4)
    panel, taken = legend(easel, room, titled(name), entries)
    centres = [(_BORDER + x * cell, top + y * cell) for x, y in map(lattice.centre, lattice.cells)]
    rim = joined(outline_of(spec.shape, centre, cell) for centre in centres)
    scene = [
        *landscape(
            easel, size, easel.stream(name), boxes=[Box(_BORDER, top, width, height), taken]
        ),
        *frame(easel, size),
        Shape(rim, stroke=easel.theme.deep, width=2.2),
        *(place([arts[kind]], *centre) for kind, centre in zip(cells, centres, strict=True)),
        *panel,
    ]
    yield board(name, scene, size=size)


def _terrain(easel: Easel, kind: Piece, cell: float) -> list[Item]:
    colour = kind.colour or easel.theme.deep
    glow = radial((0, -cell / 6), cell * 0.7, mix(colour, WHITE, 0.42), mix(colour, WHITE, 0.12))
    ink = mix(colour, BLACK, 0.5)
    symbol = easel.mark(kind.icon, 0, 0, cell * 0.56, ink) or [
        easel.words(kind.name[:2].title(), Box(0, 0, 0, 0).grown(cell * 0.35), cell, ink)
    ]
    return [Shape(circle(0, 0, cell), WHITE if easel.low_ink else glow), *symbol]


def maze_board(easel: Easel, name: str, spec: MazeSpec) -> Iterator[Component]:
    maze, theme, cell, size = easel.data.mazes[name], easel.theme, spec.cell, spec.size
    columns, rows = spec.grid
    field = Box((size[0] - columns * cell) / 2, 30, columns * cell, rows * cell)

    def at(square: Square, across: float = 0.5, down: float = 0.5) -> Point:
        return field.x + (square[0] + across) * cell, field.y + (square[1] + down) * cell

    squares = Lattice("square", columns, rows).cells
    dark = joined(rect(*at(s, 0, 0), cell, cell) for s in squares if sum(s) % 2)
    last = columns - 1, rows - 1
    walls = joined(
        [
            line(at((0, 0), 0, 0), at((columns, 0), 0, 0), at(last, 1, 0)),
            line(at((0, 0), 0, 1), at((0, rows), 0, 0), at(last, 1, 1)),
            *(line(at(b, 0, 0), at(a, 1, 1)) for a, b in maze.walls),
        ]
    )
    sign = Box(size[0] / 2 - 40, 8, 80, 16)
    own = [item for face in easel.own_faces("mazes", name) for item in face.front]
    scene: list[Item] = own or [
        *landscape(easel, size, easel.stream(name), boxes=[field.grown(2), sign]),
        *frame(easel, size),
        Shape(rect(*field), easel.inked(theme.road[0])),
        Shape(dark, easel.inked(theme.road[1]), mix(theme.deep, WHITE, 0.7), 0.15),
        *plate(easel, sign),
        easel.words(titled(name), sign.grown(-2.5), 24),
    ]
    scene += [
        place(
            [Shape(walls, stroke=BLACK, width=cell * 0.2, opacity=0.18)], cell * 0.03, cell * 0.05
        ),
        Shape(walls, stroke=theme.deep, width=cell * 0.17),
        Shape(walls, stroke=mix(theme.ground[1], theme.deep, 0.25), width=cell * 0.09),
        icon("flying-flag", *at((0, 0)), cell * 0.62, theme.deep),
        icon("trophy", *at(last), cell * 0.62, theme.deep),
    ]
    for square, find in maze.finds:
        fill, ink = colours_of(easel, find)
        box = Box(*at(square), 0, 0).grown(cell * 0.23)
        scene.append(Shape(circle(*at(square), cell * 0.33), fill, theme.deep))
        scene += easel.mark(find.picture or find.icon, *at(square), box.width, ink) or [
            easel.words(find.name[:1], box, cell, ink)
        ]
    yield board(name, scene, size=size)


def edged_tile(easel: Easel, name: str, spec: TileSpec, number: int) -> list[Item]:
    width, height = flat(spec.shape, spec.size)
    return [place(_ways(easel, name, spec, number), width / 2, height / 2)]


def _ways(easel: Easel, name: str, spec: TileSpec, number: int) -> list[Item]:
    """A generated tile about (0, 0). Every way meets its edge squarely, in the middle."""
    edges: Edges = easel.data.edges[name][number]
    size, stream = spec.size, easel.stream(name, number)
    first = -60 if spec.shape == "hex" else -90
    angles = [first + 360 * side / len(edges) for side in range(len(edges))]
    items: list[Item] = []
    for angle, kind in zip(angles, edges, strict=True):
        if not kind:
            prop = stream.choice(easel.scenery[stream.choice((1, 1, 2))])
            spot = polar(0, 0, size * 0.33, angle + stream.uniform(-12, 12))
            items.append(place([prop], *spot, scale=size * stream.uniform(0.0095, 0.013)))
    if not any(edges):
        items.append(place([stream.choice(easel.scenery[0])], scale=size * 0.02))
    for kind in sorted(set(edges) - {0}, reverse=True):
        way = list(spec.edges.values())[kind]
        colour = way.colour or easel.theme.road[0]
        ends = [angle for angle, other in zip(angles, edges, strict=True) if other == kind]
        middle, rim = _middle(ends, size), mix(colour, BLACK, 0.45)
        stub = circle(0, 0, size * 0.04) if len(ends) == 1 else Outline()
        dash = tuple(size / 45 * length for length in _DASHES[kind - 1])
        items += [
            Shape(middle + stub, stroke=rim, width=size * 0.18),
            Shape(middle + stub, stroke=easel.inked(colour), width=size * 0.15),
            Shape(middle, stroke=mix(colour, rim, 0.6), width=size * 0.014, dash=dash),
        ]
        for angle in ends if way.icon else ():
            items += easel.mark(way.icon, *polar(0, 0, size * 0.4, angle), size * 0.12, rim)
    return items


def _middle(ends: list[float], size: float) -> Outline:
    def out(angle: float, share: float) -> Point:
        return polar(0, 0, size * share, angle)

    beyond = 0.5 + FULL_BLEED / size
    if len(ends) != 2:
        return joined(line((0, 0), out(angle, beyond)) for angle in ends)
    a, b = ends
    points = (out(a, beyond), out(a, 0.5), out(a, 0.22), out(b, 0.22), out(b, 0.5), out(b, beyond))
    return Outline("MLCL", tuple(number for point in points for number in point))
