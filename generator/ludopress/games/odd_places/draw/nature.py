"""Trees and landmarks from above, each about (0, 0). A landmark fills four squares."""

from collections.abc import Callable

from ludopress.games.odd_places.draw.furniture import (
    IRON,
    OAK,
    PINE,
    STONE,
    WALNUT,
    Art,
    scored,
    slab,
    solid,
)
from ludopress.games.odd_places.draw.look import BLACK, blob
from ludopress.kit import (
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
    star,
)

_LIT = "#c6d884"


def crown(x: float, y: float, radius: float, colour: str, stream: Stream) -> Art:
    """Leaves in three layers, lit from the top left."""
    art = []
    for layer, (spread, size, count) in enumerate(
        ((0.58, 0.45, 8), (0.42, 0.32, 6), (0.28, 0.18, 5))
    ):
        lift, turn = radius * 0.1 * layer, stream.below(60)
        clumps = [
            polar(x - lift, y - lift, radius * spread, turn + 360 * n / count) for n in range(count)
        ]
        leaves = joined(
            blob(*at, radius * size, stream, 0.3, 7) for at in [*clumps, (x - lift, y - lift)]
        )
        art.append(Shape(leaves, mix(colour, _LIT, 0.17 * layer)))
    return art


def _pine(stream: Stream) -> Art:
    return [
        solid(
            star(0, 0, radius, radius * 0.62, 11).transformed(placement(angle=stream.below(33))),
            mix("#1c4034", "#86b890", tier * 0.16),
        )
        for tier, radius in enumerate((8.6, 6.6, 4.6, 2.4))
    ]


def _snag(stream: Stream) -> Art:
    bough = path("M0-.9L4-.4L6.4-2.4L4.8-.2L8.6.5L4.4.5L5.6 2.6L3.4.6L0 .9Z")
    turns = (
        placement(scale=stream.uniform(0.7, 1), angle=a + stream.below(30))
        for a in range(0, 360, 72)
    )
    return [
        solid(joined(map(bough.transformed, turns)), "#a09680"),
        solid(circle(0, 0, 1.5), "#c4b898"),
    ]


def _thicket(stream: Stream) -> Art:
    berries = joined(circle(stream.uniform(-5, 5), stream.uniform(-5, 5), 0.45) for _ in range(9))
    return [*crown(0, 0, 7.8, "#3c5226", stream), Shape(berries, "#c8443a")]


def _log(stream: Stream) -> Art:
    at = placement(angle=stream.between(-50, 50))
    art = [
        slab(-7.4, -3.2, 14, 6.4, "#6a4a2e", 1),
        scored([path("M-6-1.6H2M-4 .2H4M-6.4 1.8H0")]),
        solid(ellipse(6.4, 0, 1.8, 3.2), PINE),
        Shape(ellipse(6.5, 0, 1.1, 2.3), "#16100c"),
        Shape(blob(-3, -1.6, 2, stream), "#6f9444"),
    ]
    return [shape._replace(outline=shape.outline.transformed(at)) for shape in art]


def _pond(stream: Stream) -> Art:
    bank = blob(0, 0, 15.5, stream, 0.18)
    roots = [polar(0, 0, 13, stream.uniform(20, 150)) for _ in range(14)]
    return [
        Shape(bank, "#5e5638"),
        solid(bank.transformed(placement(scale=0.88)), "#1a3640"),
        Shape(bank.transformed(placement(scale=0.6)), "#10242e"),
        scored((ellipse(-2, -2, r, r * 0.7) for r in (1.5, 3.5, 6)), "#b8d8e0", 0.25),
        solid(
            joined(blob(x, y, 1.5, stream, 0.1) for x, y in ((6, -6), (8.6, -3), (-7, 5))),
            "#5f8c48",
        ),
        Shape(
            joined(line(at, polar(*at, 4, stream.between(250, 290))) for at in roots), stroke=_LIT
        ),
    ]


def _wreck(stream: Stream) -> Art:
    wheels = joined(rect(x, y, 5.4, 2.4, 0.8) for x in (-11.5, 6.5) for y in (-8, 5.6))
    art = [
        slab(-15, -6.8, 30, 13.6, "#6f9a9c", 2.6),
        solid(wheels, "#1a1a1a"),
        slab(-15, -6.4, 30, 12.8, "#6f9a9c", 2.6),
        slab(-13.8, -5.2, 12, 10.4, "#4a3426"),
        scored(line((-13.4, y), (-2.2, y)) for y in (-3, -1, 1, 3)),
        solid(path("M5-5L8-5.6Q9.4 0 8 5.6L5 5Z"), "#1c2a30"),
        slab(-0.8, -5, 5.8, 10, "#8fb4b0", 1),
        Shape(
            joined(blob(x, y, 1.8, stream, 0.5) for x, y in ((12, 2), (2, -2), (11, -4))), "#96522a"
        ),
        solid(path("M5.6 6.4L.6 11.4L0 10.6L4.4 6.2Z"), "#6f9a9c"),
    ]
    at = placement(angle=stream.choice((-28, 24, 152)))
    return [shape._replace(outline=shape.outline.transformed(at)) for shape in art]


def _camp(stream: Stream) -> Art:
    return [
        solid(path("M-14-11L2-14L5 2L-11 5Z"), "#d88a38"),
        solid(path("M-6-12.5L2-14L5 2L-3 3.5Z"), "#a85c24"),
        Shape(path("M-11-7l3 7l-1.4-7.4ZM-9-8l3 7l-1.4-7.4Z"), "#20140c"),
        scored([path("M-6-12.5l-.8-3.6M-3 3.5l.9 5M-11 5l-3 3M2-14l4-2")], "#f0e8d0", 0.3),
        Shape(circle(9, 9, 3.6), "#1c1816"),
        solid(joined(blob(*polar(9, 9, 4.2, a), 1.2, stream) for a in range(0, 360, 40)), STONE),
        Shape(path("M7 8l4 2M11 7.6l-3.6 3"), stroke=OAK, width=0.9),
        slab(-11, 9, 11, 4.4, "#48688a", 2),
    ]


def _graves(stream: Stream) -> Art:
    plots = (-10, 0, 10)
    return [
        solid(joined(rect(x - 3.4, -13, 6.8, 6, 2.4) for x in plots), "#a8a8a0"),
        scored((path(f"M{x} -12v4m-1.4-2.8h2.8") for x in plots), width=0.5),
        solid(joined(rect(x - 3, -6, 6, 14, 2.6) for x in plots[:2]), "#5e4a30"),
        Shape(rect(7, -6, 6, 14, 0.6), "#0c0a08", "#5e4a30", 0.9),
        Shape(blob(8, 12.4, 3.6, stream), "#6e5638"),
        Shape(path("M-6 13L3 11.4"), stroke=PINE, width=0.7),
        solid(path("M2.6 10l3.6-.2l.8 1l-.4 1.4l-3.4.8Z"), "#b4b8b8"),
    ]


def _well(stream: Stream) -> Art:
    return [
        solid(circle(0, 0, 11), STONE),
        scored(
            (line(polar(0, 0, 7.6, a), polar(0, 0, 11, a)) for a in range(0, 360, 24)), width=0.4
        ),
        *(Shape(circle(0, 0, r), mix(BLACK, STONE, (r - 4) / 11)) for r in (7.6, 6.4, 5.2, 4)),
        slab(-13, -1, 26, 2, OAK),
        slab(-2.4, -1.6, 4.8, 3.2, "#c8b480"),
        solid(circle(11, 11.6, 2.6), OAK),
        Shape(circle(11, 11.6, 1.8), "#1a3640"),
    ]


def _stones(stream: Stream) -> Art:
    ring = [polar(0, 0, 12.4, angle) for angle in range(10, 370, 45)]
    return [
        solid(joined(blob(*at, 3.2, stream, 0.35, 6) for at in ring), STONE),
        Shape(joined(blob(x - 0.6, y - 0.6, 1.6, stream, 0.3, 5) for x, y in ring), "#b8b6ac"),
        scored([circle(0, 0, 8)], "#e8e0c0", 0.4),
        slab(-5, -3, 10, 6, "#77746c", 1),
        Shape(blob(1, 0.4, 1.8, stream, 0.5), "#6e1512"),
    ]


def _shed(stream: Stream) -> Art:
    return [
        slab(-14, -13, 28, 22, "#8e9894"),
        slab(-14, -2, 28, 11, "#626c6a"),
        scored(line((x / 2, -13), (x / 2, 9)) for x in range(-25, 28, 3)),
        Shape(
            joined(blob(x, y, 3, stream, 0.5) for x, y in ((-8, -8), (7, 4), (9, -9))),
            "#96522a",
            opacity=0.8,
        ),
        Shape(path("M-6 1l5-.6l1 4.6l-3 2l-3.6-1.4Z"), "#0c0a08"),
        slab(-14.6, -2.7, 29.2, 1.4, IRON),
        slab(-4, 9, 9, 4, OAK),
        solid(circle(10.6, 12.8, 2.8), "#a03828"),
    ]


def _porch(stream: Stream) -> Art:
    """Five squares long, with the steps in the middle."""
    rails = rect(-43, 5.6, 35, 1.2) + rect(8, 5.6, 35, 1.2)
    return [
        slab(-51, -15, 102, 22.5, "#7c6040", 0),
        scored(line((-51, y), (51, y)) for y in (-5, -2.5, 0, 2.5, 5)),
        *(slab(-7, 7.5 + 2.2 * n, 14, 2.2, mix(PINE, WALNUT, 0.3 + n / 5), 0) for n in range(3)),
        solid(rails, "#cfc8b4"),
        solid(joined(rect(x - 1.2, 5, 2.4, 2.4) for x in (-43, -27, -9, 9, 27, 43)), "#e4ddc8"),
        slab(-37, -5, 16, 5.6, "#3f5c54", 1),
        slab(-5, -4.6, 10, 5, "#7c2f34"),
        solid(circle(33, -2, 3) + circle(38.6, -0.4, 2.2), "#c87428"),
    ]


SCENERY: dict[str, Callable[[Stream], Art]] = {
    "oak": lambda stream: crown(0, 0, 8.6, stream.choice(("#2a5028", "#6a4c1e")), stream),
    "pine": _pine,
    "snag": _snag,
    "thicket": _thicket,
    "log": _log,
    "pond": _pond,
    "wreck": _wreck,
    "camp": _camp,
    "graves": _graves,
    "well": _well,
    "stones": _stones,
    "shed": _shed,
    "porch": _porch,
}
