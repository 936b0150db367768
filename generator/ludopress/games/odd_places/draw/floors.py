"""Takes a kind of ground and a stream; returns it painted over a whole tile and its bleed."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from ludopress.games.odd_places.data import SIZE
from ludopress.games.odd_places.draw.look import BLACK, WHITE, blob
from ludopress.kit import (
    Item,
    Outline,
    Point,
    Shape,
    Stream,
    bled,
    circle,
    ellipse,
    joined,
    line,
    mix,
    placement,
    polar,
    rect,
    regular,
    smooth,
)

CELL = 18.0
TILE = CELL * SIZE
_COLOURS = {
    "boards": ("#8a6a46", "#7a6650"),
    "parquet": ("#9a6c40",),
    "tiles": ("#8ea49c", "#b0a488", "#a87860"),
    "chequer": ("#b4ae9c",),
    "flags": ("#7a7a74", "#847a6c"),
    "carpet": ("#7c4a48", "#566a70"),
}


def _pieces(floor: str, stream: Stream) -> Iterator[tuple[Outline, int]]:
    """Each board or tile, with its shade. Joints fall on the squares' lines, never against them."""
    if floor == "boards":
        for row in range(20):
            cuts = [0, *sorted(stream.sample(range(1, SIZE), 2)), SIZE]
            for start, end in pairwise(cuts):
                yield rect(start * CELL, row * 4.5, (end - start) * CELL, 4.5), stream.below(4)
    elif floor == "parquet":
        for n in range(SIZE * SIZE * 4):
            x, y, step = n // 4 % SIZE * CELL, n // 4 // SIZE * CELL, n % 4 * 4.5
            upright = n // 4 % 2
            piece = rect(x + step, y, 4.5, CELL) if upright else rect(x, y + step, CELL, 4.5)
            yield piece, stream.below(3) + upright
    elif floor == "flags":
        for n in range(SIZE * SIZE * 2):
            x, y, cut = n % SIZE * CELL, n // SIZE * 9, stream.between(6, 12)
            yield rect(x + 0.2, y + 0.2, cut - 0.4, 8.6, 1), stream.below(4)
            yield rect(x + cut + 0.2, y + 0.2, CELL - cut - 0.4, 8.6, 1), stream.below(4)
    elif floor == "carpet":
        for n in range(100):
            yield regular(n % 10 * 9 + 4.5, n // 10 * 9 + 4.5, 2.6, 4), (n + n // 10) % 2 * 3
    else:
        for n in range(225):
            shade = n % 2 * 6 if floor == "chequer" else stream.below(3)
            yield rect(n % 15 * 6, n // 15 * 6, 6, 6), shade + 6 * (not stream.below(40))


def _anywhere(stream: Stream) -> Point:
    return stream.uniform(-3, TILE + 3), stream.uniform(-3, TILE + 3)


def indoor_floor(floor: str, stream: Stream) -> list[Item]:
    colour = stream.choice(_COLOURS[floor])
    shades: dict[int, list[Outline]] = defaultdict(list)
    for piece, shade in _pieces(floor, stream):
        shades[shade].append(piece)
    joint = mix(colour, BLACK, 0.35)
    cracks = [_anywhere(stream) for _ in range(7)]
    return [
        Shape(bled(TILE, TILE), mix(colour, BLACK, 0.12)),
        *(
            Shape(joined(pieces), mix(colour, BLACK, 0.055 * shade), joint, 0.12)
            for shade, pieces in sorted(shades.items())
        ),
        Shape(
            joined(blob(*_anywhere(stream), 6, stream, 0.5) for _ in range(7)), BLACK, opacity=0.13
        ),
        Shape(joined(_crack(at, stream) for at in cracks), stroke=BLACK, width=0.18, opacity=0.5),
        Shape(_litter(50, 0.5, stream), WHITE, opacity=0.3),
        Shape(_footprints(stream), BLACK, opacity=0.22),
    ]


def _footprints(stream: Stream) -> Outline:
    """They stop in the middle of the floor."""
    boot = ellipse(1, 0, 1.3, 0.7) + ellipse(-1.3, 0, 0.6, 0.55)
    at, heading, prints = (stream.uniform(30, 60), stream.uniform(30, 60)), stream.below(360), []
    for step in range(8):
        heading += stream.between(-14, 14)
        at = polar(*at, -5, heading)
        foot = polar(*at, 1.2, heading + (90 if step % 2 else -90))
        prints.append(boot.transformed(placement(*foot, angle=heading)))
    return joined(prints)


def cobwebs(stream: Stream) -> Shape:
    spokes = joined(line((0, 0), polar(0, 0, 13, angle)) for angle in range(0, 91, 18))
    rings = (
        line(*(polar(0, 0, r * (1 - 0.1 * (n % 2)), 9 * n) for n in range(11))) for r in (4, 7, 10)
    )
    web, far = spokes + joined(rings), TILE - 2
    corners = stream.sample([(2, 2, 0), (far, 2, 90), (far, far, 180)], 2)
    webs = joined(web.transformed(placement(x, y, angle=angle)) for x, y, angle in corners)
    return Shape(webs, stroke=WHITE, width=0.12, opacity=0.55)


def _crack(start: Point, stream: Stream) -> Outline:
    points, heading = [start], stream.below(360)
    for _ in range(4):
        points.append(polar(*points[-1], stream.uniform(1, 3), heading + stream.between(-50, 50)))
    return line(*points)


def _litter(count: int, size: float, stream: Stream) -> Outline:
    flake = ellipse(0, 0, size, size / 2)
    turns = (placement(*_anywhere(stream), angle=stream.below(180)) for _ in range(count))
    return joined(map(flake.transformed, turns))


def forest_floor(stream: Stream, *, gravel: bool = False) -> list[Item]:
    colour = "#857c62" if gravel else stream.choice(("#55663c", "#4e6444", "#5e6238"))
    track = smooth([(x, stream.uniform(15, TILE - 15)) for x in (-8, 25, 60, TILE + 8)])
    tufts = (
        line((x - 0.8, y - 1.3), (x, y), (x, y - 1.8), (x + 0.1, y), (x + 0.9, y - 1.2))
        for x, y in (_anywhere(stream) for _ in range(90))
    )
    patches = (
        Shape(
            joined(blob(*_anywhere(stream), 9, stream, 0.45) for _ in range(9)), tint, opacity=0.2
        )
        for tint in ("#1c3020", "#a0a860")
    )
    return [
        Shape(bled(TILE, TILE), colour),
        *patches,
        *(Shape(track, stroke="#9a8458", width=width, opacity=0.22) for width in (10, 6)),
        Shape(joined(tufts), stroke="#a8c078", width=0.16, opacity=0.6),
        Shape(_litter(70, 0.8, stream), "#c08a3c", opacity=0.6),
        Shape(joined(circle(*_anywhere(stream), 0.45) for _ in range(30)), "#c8c4b0", opacity=0.5),
    ]
