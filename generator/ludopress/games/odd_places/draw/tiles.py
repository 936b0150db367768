"""Takes the edition's tiles; returns them drawn as places, with every square and wall clear."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from ludopress.games.odd_places.data import SIDES, SIZE, START_SQUARES, Side, Square, Tile
from ludopress.games.odd_places.draw.floors import CELL, TILE, cobwebs, forest_floor, indoor_floor
from ludopress.games.odd_places.draw.furniture import FURNITURE, Art, scored, slab, solid
from ludopress.games.odd_places.draw.look import (
    BLACK,
    HEADING,
    INK,
    NIGHT,
    PAPER,
    RED,
    TORCH,
    TYPED,
    WHITE,
    Ink,
    beam,
    brackets,
    sign,
    tape,
    vignette,
)
from ludopress.games.odd_places.draw.nature import SCENERY, crown
from ludopress.games.odd_places.draw.stills import corridor, woods
from ludopress.games.odd_places.spec import OddSpec
from ludopress.kit import (
    FULL_BLEED,
    Box,
    Component,
    Item,
    Outline,
    Point,
    Scene,
    Shape,
    Shared,
    Stream,
    arc,
    bled,
    circle,
    glow,
    joined,
    line,
    mix,
    path,
    place,
    placement,
    polar,
    polygon,
    rect,
    star,
    text,
    text_box,
    text_width,
    tile,
)

_WHOLE = Box(0, 0, TILE, TILE)
_HALF, _WALL, _DOOR = TILE / 2, 2.3, 13.0
_BARRED = "#ffe566"
"""The line along a wall or a hedge: the lightest thing on a tile, in greyscale too."""
_MASONRY = "#1a1816"
_SETS = {"room": "indoor-tiles", "start": "start-tile"}


def draw_tiles(tiles: Sequence[Tile], spec: OddSpec, ink: Ink) -> list[Component]:
    backs = {indoors: [Shared(_back(indoors, ink))] for indoors in (False, True)}
    return [
        tile(
            _SETS.get(one.kind, "outdoor-tiles"),
            tile_face(one, spec, ink),
            backs[one.kind == "room"],
            size=TILE,
        )
        for one in tiles
    ]


def centre(square: Square) -> Point:
    return (square[0] + 0.5) * CELL, (square[1] + 0.5) * CELL


def tile_face(one: Tile, spec: OddSpec, ink: Ink) -> list[Item]:
    stream = Stream(one.grain)
    indoors = one.kind == "room"
    if indoors:
        ground = indoor_floor(spec.rooms[one.name].floor, stream.fork("floor"))
    else:
        ground = forest_floor(stream.fork("floor"), gravel=one.kind == "maze")
    return [
        *ink.rich(*ground),
        *(_roadside(ink, stream) if one.kind == "start" else _props(one, ink, stream)),
        *ink.rich(vignette(_WHOLE, 0.48, FULL_BLEED), *_torchlight(one, stream)),
        *ink.rich(*[cobwebs(stream.fork("webs"))] * indoors),
        *_grid(ink),
        *(_hedges(one, ink, stream) if one.kind == "maze" else _edges(one, ink)),
        *_marks(one),
        *_name_plate(one),
    ]


def _standing(art: Art, x: float, y: float, angle: float, ink: Ink) -> list[Item]:
    if ink.low:
        art = [
            s._replace(fill=mix(s.fill, WHITE, 0.7)) if isinstance(s.fill, str) else s for s in art
        ]
    shadow = place([Shape(art[0].outline, BLACK, opacity=0.4)], x + 0.9, y + 1.1, angle=angle)
    return [*ink.rich(shadow), place(art, x, y, angle=angle)]


def _props(one: Tile, ink: Ink, stream: Stream) -> Iterator[Item]:
    for number, prop in enumerate(one.props):
        x, y = map(fmean, zip(*map(centre, prop.squares), strict=True))
        art = (FURNITURE | SCENERY)[prop.kind](stream.fork("prop", number))
        yield from _standing(art, x, y, 90 * SIDES.index(prop.back), ink)


def _torchlight(one: Tile, stream: Stream) -> list[Item]:
    """From a doorway or an edge, onto the Fate square."""
    if one.kind == "start":
        return []
    side = SIDES.index(stream.choice(one.doors or SIDES))
    source = polar(_HALF, _HALF, _HALF, 90 * side - 90)
    angle = 90 * side + 90 + stream.between(-22, 22)
    return [*beam(source, angle, 75, 0.26), glow(*centre(one.fate), 22, TORCH, 0.3)]


def _grid(ink: Ink) -> list[Item]:
    cuts = [CELL * n for n in range(1, SIZE)]
    lines = joined(line((c, 0), (c, TILE)) + line((0, c), (TILE, c)) for c in cuts)
    crosses = joined(path(f"M{x - 1.3} {y}h2.6M{x} {y - 1.3}v2.6") for x in cuts for y in cuts)
    light = ink.on_dark(PAPER)
    return [
        *ink.rich(Shape(lines, stroke=BLACK, width=0.7, opacity=0.45)),
        Shape(lines, stroke=light, width=0.22, opacity=0.75),
        Shape(crosses, stroke=light, width=0.45),
    ]


def _wall_lines(one: Tile) -> list[tuple[Point, Point]]:
    """A wall runs along the top or the left of the later of its two squares."""
    return [
        ((x * CELL, y * CELL), ((x + (ax == x)) * CELL, (y + (ay == y)) * CELL))
        for (ax, ay), (x, y) in one.walls
    ]


def _on_side(side: Side, scene: Scene) -> Item:
    """Art that is drawn for the north edge, about the middle of that edge."""
    return place([place(scene, 0, -_HALF)], _HALF, _HALF, angle=90 * SIDES.index(side))


def _walled(outline: Outline, ink: Ink) -> list[Item]:
    colour = "#555555" if ink.low else _MASONRY
    return [
        Shape(outline, stroke=colour, width=_WALL, cap="butt", join="miter"),
        Shape(outline, stroke=_BARRED, width=0.9, cap="butt", join="miter"),
    ]


def _edges(one: Tile, ink: Ink) -> Iterator[Item]:
    if one.walls:
        yield from _walled(joined(line(*ends) for ends in _wall_lines(one)), ink)
    reach, depth = _HALF + FULL_BLEED, _WALL / 2
    for side, chances in zip(SIDES, one.chances, strict=True):
        if chances or (one.kind == "start" and side == "N"):
            dots = line((-_HALF, 1), (_HALF, 1))
            yield _on_side(
                side, [Shape(dots, stroke=ink.on_dark(PAPER), width=0.7, dash=(0.01, 1.8))]
            )
            continue
        gap = _DOOR / 2 * (side in one.doors)
        run = line((-_HALF + 0.4, depth), (-gap, depth)) + line((gap, depth), (_HALF - 0.4, depth))
        beyond = Shape(rect(-reach, -FULL_BLEED, 2 * reach, FULL_BLEED + 0.1), _MASONRY)
        yield _on_side(side, [*ink.rich(beyond), *_walled(run, ink), *(_door(ink) if gap else [])])
    for side, chances in zip(SIDES, one.chances, strict=True):
        if chances:
            yield from _path_chances(side, chances)


def _door(ink: Ink) -> list[Item]:
    hinge = -_DOOR / 2
    swing = arc(hinge, _WALL, _DOOR - 1, 0, 24)
    return [
        slab(hinge, -FULL_BLEED, _DOOR, FULL_BLEED + _WALL, "#f0e2bc", 0),
        Shape(swing, stroke=ink.on_dark(PAPER), width=0.2, dash=(0.6, 0.6)),
        place([slab(0, -0.5, _DOOR - 1, 1.2, "#d8b070", 0.2)], hinge, _WALL, angle=24),
        Shape(polygon((0, 0.3), (1.8, 2), (-1.8, 2)), INK),
        solid(
            rect(hinge - 1, 0, 1.2, _WALL + 0.6) + rect(-hinge - 0.2, 0, 1.2, _WALL + 0.6), WHITE
        ),
    ]


def _path_chances(side: Side, chances: int) -> list[Item]:
    tab = Shape(rect(-4, -FULL_BLEED, 8, FULL_BLEED + 5.2, 1.6), PAPER, INK, 0.25)
    x, y = polar(_HALF, _HALF, _HALF - 2.8, 90 * SIDES.index(side) - 90)
    number = text(str(chances), x, y, HEADING.but(size=10, align="centre"), middle=True)
    return [_on_side(side, [tab]), number]


def _hedges(one: Tile, ink: Ink, stream: Stream) -> Iterator[Item]:
    corners = [(0.9, 0.9), (TILE - 0.9, 0.9), (TILE - 0.9, TILE - 0.9), (0.9, TILE - 0.9)]
    runs = [*_wall_lines(one), *zip(corners, corners[1:] + corners[:1], strict=True)]
    bushes = [Shared(crown(0, 0, 2.7, "#21441f", stream)) for _ in range(4)]
    lines = joined(line(*ends) for ends in runs)
    yield Shape(lines, stroke="#7aa870" if ink.low else "#10240f", width=2.4 if ink.low else 5.6)
    for (ax, ay), (bx, by) in [] if ink.low else runs:
        count = round((abs(bx - ax) + abs(by - ay)) / 3)
        for n in range(count + 1):
            yield place(
                [stream.choice(bushes)], ax + (bx - ax) * n / count, ay + (by - ay) * n / count
            )
    yield from ink.rich(Shape(lines, stroke=BLACK, width=2.2))
    yield Shape(lines, stroke=INK if ink.low else _BARRED, width=0.6 if ink.low else 0.9)


def _roadside(ink: Ink, stream: Stream) -> Iterator[Item]:
    road = [
        Shape(rect(-FULL_BLEED, 56, TILE + 2 * FULL_BLEED, 40), "#45474a"),
        Shape(line((-6, 76), (96, 76)), stroke="#d8c060", width=0.9, dash=(7, 5), cap="butt"),
        Shape(path("M34 57Q38 30 36-6H54Q52 30 56 57Z"), "#9a8458", opacity=0.7),
    ]
    yield from ink.rich(*road, *beam((50, 62), 188, 55, 0.55), *beam((50, 69), 180, 55, 0.55))
    van = [
        slab(-16, -7, 32, 14, "#e0dcd0", 3),
        solid(path("M-9-5.4L-12.6-6Q-14 0-12.6 6L-9 5.4Z"), "#1c2a30"),
        slab(-6, -5, 19, 10, "#c8412f", 0.8),
        scored((line((x, -5.6), (x, 5.6)) for x in (-3, 3, 9)), width=0.7),
    ]
    yield from _standing(van, 66, 65, 4, ink)
    for n, square in enumerate(((0, 1), (0, 2), (4, 1), (4, 2), (1, 1))):
        yield from _standing(SCENERY[("pine", "oak")[n % 2]](stream), *centre(square), 0, ink)


def _badge(square: Square, name: str, colour: str, caption: str = "") -> list[Item]:
    x, y = centre(square)
    # Without colour, the disc is as dark as the floor. The black and white rings set it off.
    art = [
        Shape(circle(x, y, 6.3), WHITE, BLACK, 0.7),
        Shape(circle(x, y, 5.1), mix(colour, BLACK, 0.15)),
        sign(name, x, y, 8.2, WHITE),
    ]
    if not caption:
        return art
    style = HEADING.but(size=6.5, align="centre")
    return [
        *art,
        slab(x - 6, y + 3.6, 12, 3.2, PAPER),
        text(caption, x, y + 5.2, style, middle=True),
    ]


def _marks(one: Tile) -> Iterator[Item]:
    if one.kind == "start":
        yield from _compass_rose(*centre(one.fate))
        for square in START_SQUARES:
            x, y = centre(square)
            yield Shape(rect(x - 7, y - 6, 14, 13, 1.5), PAPER, INK, 0.3, opacity=0.9)
            yield sign("boot-prints", x, y - 1.2, 7.5, INK)
            yield text("START", x, y + 5.6, TYPED.but(size=6.5, align="centre"))
        return
    yield from _badge(one.fate, "fate", RED)
    for x, y in map(centre, one.hides):
        # Off centre, so that what one hides in can still be seen.
        at = x + (3.6 if x <= _HALF else -3.6), y + (3.6 if y <= _HALF else -3.6)
        yield Shape(circle(*at, 3.7), NIGHT, WHITE, 0.4)
        yield sign("hide", *at, 5.4, WHITE)
    if one.compass and one.gap:
        yield from _badge(one.compass, "compass", "#2a5578", "ROLL")
        yield from _badge(one.gap, "exit-door", "#6a4a1c", "LOSE TURN")


def _compass_rose(x: float, y: float) -> Iterator[Item]:
    yield Shape(circle(x, y, 8.4), PAPER, INK, 0.4)
    yield Shape(star(0, 0, 3.6, 1, 4).transformed(placement(x, y, angle=45)), "#8a8474")
    yield Shape(star(x, y, 4.8, 1.2, 4), INK)
    yield Shape(polygon((x, y - 4.8), (x + 0.9, y - 0.8), (x - 0.9, y - 0.8)), RED)
    for n, side in enumerate(SIDES):
        style = TYPED.but(size=7, align="centre", colour=INK if n else RED)
        yield text(side, *polar(x, y, 6.5, 90 * n - 90), style, middle=True)


def _name_plate(one: Tile) -> list[Item]:
    words = (f"Forest: {one.name}" if one.kind == "forest" else one.name).upper()
    style = HEADING.but(size=8.5, align="centre")
    width = min(32.0, text_width(words, style) + 4)
    x, y = 3.2 + width / 2, TILE - 5.8
    box = Box(x - width / 2 + 1, y - 2.6, width - 2, 5.2)
    return [
        tape(x, y, width, 5, opacity=1),
        text_box(words, box, style, valign="middle", min_size=6),
    ]


def _back(indoors: bool, ink: Ink) -> list[Item]:
    """Nothing on it shows which way up the face is."""
    picture = corridor if indoors else woods
    light = ink.on_dark(PAPER)
    style = HEADING.but(size=22, colour=light, align="centre", tracking=0.2)
    return [
        *ink.rich(Shape(bled(TILE, TILE), NIGHT)),
        *ink.rich(
            *picture(_WHOLE.grown(FULL_BLEED), "#c8964c" if indoors else "#6fae8c", Stream(3))
        ),
        brackets(_WHOLE.grown(-7), 8, light, 0.6),
        text("INDOORS" if indoors else "OUTDOORS", _HALF, 77, style),
    ]
