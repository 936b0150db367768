"""Furniture from above, each piece about (0, 0) with its back to the top, for 18 mm squares."""

from collections.abc import Callable, Iterable

from ludopress.games.odd_places.draw.look import BLACK, blob
from ludopress.kit import (
    Outline,
    Shape,
    Stream,
    circle,
    ellipse,
    joined,
    line,
    mix,
    path,
    placement,
    polar,
    rect,
    regular,
)

OAK, WALNUT, PINE, IRON = "#8a5c34", "#54341f", "#b48c58", "#34373a"
LINEN, CHINA, STONE, VELVET, BLOOD = "#ddd5c0", "#e4e8e4", "#8b8880", "#7c2f34", "#6e1512"
_BOOKS = ("#8c3a30", "#35586a", "#b09048", "#46603c", "#cfc2a0", "#5a3a58")
Art = list[Shape]
"""The first shape casts the shadow."""


def solid(outline: Outline, colour: str) -> Shape:
    return Shape(outline, colour, mix(colour, BLACK, 0.6), 0.25)


def slab(x: float, y: float, width: float, height: float, colour: str, r: float = 0.4) -> Shape:
    return solid(rect(x, y, width, height, r), colour)


def scored(lines: Iterable[Outline], colour: str = BLACK, width: float = 0.2) -> Shape:
    return Shape(joined(lines), stroke=colour, width=width, opacity=0.5)


def _discs(places: Iterable[tuple[float, float]], radius: float, colour: str) -> Shape:
    return solid(joined(circle(x, y, radius) for x, y in places), colour)


def _bed(stream: Stream) -> Art:
    return [
        slab(-16, -6.5, 31, 14.5, WALNUT),
        slab(-14.5, -5.7, 28.5, 12.9, LINEN, 1),
        slab(-13.6, -4.8, 5, 5.2, CHINA, 1.4),
        slab(-13.3, 1.1, 5, 5.2, CHINA, 1.4),
        solid(path("M-6-6H14V7.5H-3Q-8 2-6-6Z"), "#4d6a78"),
        solid(path("M-6-6Q-8 2-3 7.5L0 7.5Q-4 1-3-6Z"), LINEN),
        scored([path("M0-2Q5-4 11-1M1 3Q6 5 12 2")]),
    ]


def _wardrobe(stream: Stream) -> Art:
    return [
        slab(-7, -6.5, 14, 8.5, WALNUT),
        slab(-5.8, -5.4, 11.6, 6, OAK),
        solid(path("M7 2L1.6 6.6L1 5.9L6.2 1.6Z"), OAK),
        slab(-7, 2, 7, 0.9, OAK, 0),
    ]


def _table(stream: Stream) -> Art:
    seats = [(x, y) for x in (-9, 0, 9) for y in (-5.6, 5.6)]
    return [
        solid(joined(rect(x - 2.4, y - 2.4, 4.8, 4.8, 1) for x, y in seats[1:]), WALNUT),
        slab(-14.5, -5, 29, 10, OAK, 1.2),
        slab(-14.5, -1.3, 29, 2.6, VELVET, 0),
        _discs(((x, y * 0.55) for x, y in seats), 1.4, CHINA),
        _discs([(-4.5, 0), (4.5, 0)], 0.7, "#f0d070"),
    ]


def _seating(width: float, seats: int, colour: str) -> Art:
    each = (width - 5) / seats
    cushions = (rect(2.5 - width / 2 + each * n, -2.8, each, 8, 1.2) for n in range(seats))
    arms = rect(-width / 2, -5, 2.8, 10.4, 1.3) + rect(width / 2 - 2.8, -5, 2.8, 10.4, 1.3)
    return [
        slab(-width / 2, -6.3, width, 11, mix(colour, BLACK, 0.25), 2.2),
        solid(joined(cushions), mix(colour, LINEN, 0.15)),
        solid(arms, colour),
        scored([path("M-1 0l1.4 1.2l-.6 1l1.6 1.2")], LINEN, 0.4),
    ]


def _piano(stream: Stream) -> Art:
    sharps = (rect(n * 1.3 - 11.4, 0, 0.75, 2) for n in range(18) if n % 7 not in (2, 6))
    return [
        slab(-13.5, -6.5, 27, 10.4, "#241c1a"),
        slab(-12.3, 0, 24.6, 3.4, CHINA, 0),
        Shape(joined(sharps), BLACK),
        slab(-3, -4.8, 6, 3.6, LINEN, 0),
        slab(-5, 5, 10, 3.2, VELVET, 1),
    ]


def _shelves(stream: Stream) -> Art:
    books = [
        slab(n * 1.5 - 14.2, -5.8, 1.4, stream.uniform(3.6, 5.4), stream.choice(_BOOKS), 0)
        for n in range(19)
        if stream.below(7)
    ]
    fallen = [
        solid(rect(-1.4, -2, 2.8, 4).transformed(placement(x, 4, angle=stream.below(90))), colour)
        for x, colour in zip((-8, -4, 7), stream.sample(_BOOKS, 3), strict=True)
    ]
    return [slab(-15, -6.5, 30, 7, WALNUT), *books, *fallen]


def _bath(stream: Stream) -> Art:
    return [
        slab(-14.5, -6.3, 29, 13, CHINA, 5.5),
        slab(-12.8, -4.7, 25.6, 9.8, "#3d5450", 4.4),
        scored([ellipse(-4, 0, 2, 1.2), ellipse(-4, 0, 4, 2.6)], CHINA),
        _discs([(-13.4, -1.4), (-13.4, 1.8)], 0.8, "#b89a50"),
    ]


def _basin(stream: Stream) -> Art:
    return [
        slab(-6, -6.5, 12, 9, CHINA, 2.4),
        solid(ellipse(0, -1.4, 4.2, 2.8), "#a9b4b0"),
        Shape(path("M-.6-1.4q-2 2 1 2.2q2-.8.2-2.2Z"), BLOOD),
        slab(-0.5, -6, 1, 3, "#b89a50"),
    ]


def _stove(stream: Stream) -> Art:
    rings = [(x, y) for x in (-3.2, 3.2) for y in (-3.2, 1.8)]
    return [
        slab(-6.8, -6.5, 13.6, 11.8, IRON, 0.8),
        _discs(rings, 2.1, "#5c6064"),
        _discs(rings, 0.9, "#1c1c1c"),
        solid(circle(3.2, 1.8, 2.7) + rect(2.7, 4, 1, 4, 0.5), "#b06a3a"),
    ]


def _counter(stream: Stream) -> Art:
    return [
        slab(-15.5, -6.5, 31, 9.5, PINE),
        slab(-12, -4.6, 9, 5.8, OAK, 1),
        solid(path("M-10.5-3h4.5v2.4h-4.5ZM-6-3h2.6v.8h-2.6Z"), "#c4c8c8"),
        _discs([(2, -4), (5.4, -3.2), (8.6, -4.2)], 1.4, "#7d9a78"),
        _discs([(12, -0.6)], 2.2, CHINA),
    ]


def _crates(stream: Stream) -> Art:
    art = []
    for x, y, half, angle in ((-2.4, -2, 4.4, 0), (3.4, 3.2, 3.4, 17)):
        at, inner = placement(x, y, angle=angle), half - 1
        cross = path(f"M{-inner} {-inner}H{inner}V{inner}H{-inner}ZL{inner} {inner}")
        art += [solid(rect(-half, -half, 2 * half, 2 * half).transformed(at), PINE)]
        art += [scored([cross.transformed(at)], width=0.4)]
    return art


def _barrels(stream: Stream) -> Art:
    places = [(-3.4, -2.8), (3.8, -2.4), (0, 3.8)]
    staves = (line((x + d, y - 2.4), (x + d, y + 2.4)) for x, y in places for d in (-1.2, 0, 1.2))
    return [_discs(places, 3.6, IRON), _discs(places, 2.9, OAK), scored(staves)]


def _pew(stream: Stream) -> Art:
    return [
        slab(-14, -3.5, 28, 7, OAK),
        solid(rect(-14, -3.5, 28, 1.8) + rect(-15, -4, 1.4, 8) + rect(13.6, -4, 1.4, 8), WALNUT),
        slab(stream.uniform(-10, 6), -0.6, 2.4, 3, "#22201e", 0),
    ]


def _altar(stream: Stream) -> Art:
    return [
        slab(-7.4, -6.3, 14.8, 10, STONE),
        slab(-3, -6.3, 6, 12, VELVET, 0),
        Shape(path("M0-4V3M-2 1H2"), stroke="#e8c860", width=0.8),
        _discs([(x, y) for x in (-5.2, 5.2) for y in (-3.6, 1)], 0.9, "#fff0b8"),
    ]


def _cot(stream: Stream) -> Art:
    bars = (line((x, y), (x, y + 1.4)) for x in range(-6, 7, 2) for y in (-6, 3))
    return [
        slab(-7.4, -6, 14.8, 10.4, LINEN),
        slab(-6, -4.6, 12, 7.6, "#b98c94"),
        slab(-5.4, -3.4, 3.2, 5.2, CHINA, 1),
        scored(bars, width=0.4),
    ]


def _easel(stream: Stream) -> Art:
    return [
        solid(path("M-.5-7h1L6 6.6h-1L0-4.6L-5 6.6h-1Z"), PINE),
        slab(-5, -4, 10, 7.6, LINEN, 0),
        Shape(rect(-4.3, -3.3, 8.6, 6.2), stream.choice(("#28323c", "#5a2420"))),
        Shape(path("M-1.6 2.9q0-3 1-3.2a1.2 1.3 0 1 1 1.2 0q1 .2 1 3.2Z"), LINEN),
    ]


def _desk(stream: Stream) -> Art:
    leaves = (placement(x, -2, angle=stream.between(-25, 25)) for x in (-9.5, -6, 1))
    return [
        slab(-13.5, -6.5, 27, 9.5, WALNUT),
        slab(-4, -5, 11, 6.6, "#3f5c44"),
        *(solid(rect(-1.8, -2.4, 3.6, 4.8).transformed(at), LINEN) for at in leaves),
        _discs([(10.4, -3.4)], 1.9, "#d8b858"),
        slab(-2, 3.4, 5.4, 4.8, OAK, 1.6),
    ]


def _plants(stream: Stream) -> Art:
    leaf = path("M0 0Q3.4-2.4 7.2 0Q3.4 2.4 0 0Z")
    return [
        _discs([(0, 0)], 4, "#a45c38"),
        *(
            solid(leaf.transformed(placement(scale=scale, angle=a + stream.below(25))), colour)
            for scale, colour, step in ((1, "#3f6a38", 45), (0.62, "#7ca050", 72))
            for a in range(0, 360, step)
        ),
    ]


def _washer(stream: Stream) -> Art:
    return [
        slab(-6.2, -6.5, 12.4, 12, CHINA, 1.2),
        _discs([(0, 0.4)], 4.2, "#9aa4a4"),
        _discs([(0, 0.4)], 3.2, "#43302c"),
        _discs([(-3.8, -5), (-1.8, -5), (4, -5)], 0.6, IRON),
    ]


def _hearth(stream: Stream) -> Art:
    return [
        slab(-7.8, -6.5, 15.6, 10, STONE),
        solid(path("M-5 3.5V-2Q0-7 5-2V3.5Z"), "#181412"),
        Shape(path("M-3 0L3 2M3-.6L-2.6 2.2"), stroke=WALNUT, width=1.3),
        Shape(circle(-0.6, 0.9, 0.5) + circle(1.2, 0.4, 0.35), "#f08a30"),
    ]


def _stairs(stream: Stream) -> Art:
    treads = (slab(n * 3 - 15, -6.5, 3, 12, mix(BLACK, OAK, 0.15 + n / 11), 0) for n in range(10))
    return [slab(-15, -6.5, 30, 13.2, WALNUT), *treads, _discs([(15, 6)], 1.3, WALNUT)]


def _trunk(stream: Stream) -> Art:
    return [
        slab(-6.4, -5.8, 12.8, 8.4, "#3f5260", 1),
        solid(rect(-4.4, -5.8, 1.4, 8.4) + rect(3, -5.8, 1.4, 8.4), WALNUT),
        slab(-0.9, 1.4, 1.8, 1.8, "#d0b058"),
    ]


def _pelt(stream: Stream) -> Art:
    hide = path(
        "M-2-4Q-5-4-7-6.4Q-8-3-4-1V3Q-8 4-7 7.6Q-4 5 0 6.4Q4 5 7 7.6Q8 4 4 3V-1Q8-3 7-6.4Q5-4 2-4Z"
    )
    ears = [polar(0, -5.2, 2.2, angle) for angle in (0, 180)]
    return [
        solid(hide, "#5e4630"),
        _discs(ears, 0.8, WALNUT),
        solid(ellipse(0, -5.4, 2.1, 2.6), OAK),
    ]


def _rug(stream: Stream) -> Art:
    colour = stream.choice((VELVET, "#35586a", "#6a5a2c"))
    fringe = (line((x, y / 2), (x + 1.4, y / 2)) for x in (-15.9, 14.5) for y in range(-13, 14, 2))
    return [
        slab(-14.5, -7, 29, 14, colour, 0),
        scored([rect(-13, -5.5, 26, 11), *fringe], LINEN, 0.5),
        scored((regular(x, 0, r, 4) for x in (-8, 0, 8) for r in (3.6, 1.4)), "#e8c860", 0.5),
        Shape(blob(stream.uniform(-9, 9), 2, 3, stream, 0.5), "#2a0c0a", opacity=0.6),
    ]


def _jars(stream: Stream) -> Art:
    places = [(n * 3.5 - 12.2, stream.uniform(-4, -2)) for n in range(8)]
    jars = (_discs([at], 1.6, stream.choice(("#a8483c", "#7d9a58", "#c89c40"))) for at in places)
    spill = Shape(blob(stream.uniform(-8, 8), 3.6, 2.4, stream, 0.5), BLOOD, opacity=0.8)
    return [slab(-15, -6.5, 30, 7, PINE), *jars, _discs(places, 0.9, CHINA), spill]


FURNITURE: dict[str, Callable[[Stream], Art]] = {
    "bed": _bed,
    "wardrobe": _wardrobe,
    "table": _table,
    "sofa": lambda stream: _seating(29, 3, "#4a6658"),
    "armchair": lambda stream: _seating(13, 1, stream.choice((VELVET, "#9a7838", "#4d6078"))),
    "piano": _piano,
    "shelves": _shelves,
    "bath": _bath,
    "basin": _basin,
    "stove": _stove,
    "counter": _counter,
    "crates": _crates,
    "barrels": _barrels,
    "pew": _pew,
    "altar": _altar,
    "cot": _cot,
    "easel": _easel,
    "desk": _desk,
    "plants": _plants,
    "washer": _washer,
    "hearth": _hearth,
    "stairs": _stairs,
    "trunk": _trunk,
    "pelt": _pelt,
    "rug": _rug,
    "jars": _jars,
}
