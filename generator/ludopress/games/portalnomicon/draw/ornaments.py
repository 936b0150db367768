"""What stands in the temple off the track, each about the origin. None is shaped like a space."""

from functools import lru_cache

from ludopress.games.portalnomicon.draw import palette as c
from ludopress.games.portalnomicon.draw.palette import Look
from ludopress.games.portalnomicon.draw.symbols import eye, skull, spiral
from ludopress.kit import (
    Box,
    Group,
    Item,
    Matrix,
    Shape,
    Shared,
    Stream,
    circle,
    ellipse,
    joined,
    line,
    mix,
    path,
    place,
    polar,
    radial,
    rect,
    regular,
    smooth,
)


def glow(radius: float, colour: str, strength: float = 0.1) -> list[Item]:
    """Stepped, since a soft mask is slow to print."""
    return [Shape(circle(0, 0, radius * n / 5), colour, opacity=strength) for n in (5, 4, 3, 2)]


def flame() -> list[Item]:
    """It stands on the origin, 4 mm high."""
    tongue = path(
        "M0 0C-1.9 0-1.8-1.7-1-2.6C-.9-2-.6-1.9-.5-1.8C-.8-2.8-.3-3.5 .3-4C.2-3 1-2.8 1.1-1.9"
        "C1.2-2 1.4-2.2 1.4-2.4C2-1.2 1.5 0 0 0Z"
    )
    return [Shape(tongue, c.FLAME), place([Shape(tongue, c.PALE_GOLD)], scale=0.55)]


def _brazier(look: Look) -> list[Item]:
    bowl = path("M-2 .6H2C1.9 1.6 1 2 .4 2.1V2.7L1.3 3.3H-1.3L-.4 2.7V2.1C-1 2-1.9 1.6-2 .6Z")
    light = [] if look.low_ink else glow(6.5, c.FLAME, 0.09)
    return [*light, place(flame(), 0, 0.8), Shape(bowl, c.DARK_GOLD, c.INK, 0.15)]


def _column(look: Look) -> list[Item]:
    shaft = path("M-1.3 2.3V-2L-.6-2.9L0-2.1L.6-2.6L1.3-1.4V2.3Z")
    flutes = joined(line((x, -1.6), (x, 2.1)) for x in (-0.65, 0, 0.65))
    return [
        Shape(shaft, look.wall(0.4), look.wall(-0.6), 0.15),
        Shape(flutes, stroke=look.wall(0.1), width=0.22),
        Shape(rect(-2, 2.2, 4, 1, 0.3), look.wall(0.3), look.wall(-0.6), 0.15),
    ]


def _urn(look: Look) -> list[Item]:
    body = path("M-1.1-2.7H1.1L.7-1.7C2.9-.9 2 1.6 .7 2.4L1.1 3H-1.1L-.7 2.4C-2 1.6-2.9-.9-.7-1.7Z")
    clay = mix("#a8603a", look.wall(), 0.35)
    return [
        Shape(path("M-.9-2C-2.8-2.8-2.8-.8-1.9-.4M.9-2C2.8-2.8 2.8-.8 1.9-.4"), None, clay, 0.35),
        Shape(body, clay, look.wall(-0.6), 0.15),
        Shape(path("M-1.7 .3l.57-.7.57 .7.57-.7.57 .7.57-.7.57 .7"), None, look.wall(-0.5), 0.25),
    ]


def _bones(look: Look) -> list[Item]:
    bone = mix(c.FLOOR, look.wall(-0.3), 0.48)
    ends = joined(circle(x, y + d, 0.38) for x in (-2.6, 2.6) for y in (0.6, 2.6) for d in (0, 0.5))
    crossed = line((-2.5, 0.9), (2.5, 2.8)) + line((2.5, 0.9), (-2.5, 2.8))
    head = place(skull(bone, look.wall(-0.6)), 0, -0.9, scale=0.9, angle=-8)
    return [Shape(crossed, stroke=bone, width=0.5), Shape(ends, bone), head]


def _toadstools(look: Look) -> list[Item]:
    cap, stalk = (mix(colour, look.wall(), 0.4) for colour in ("#c05fb0", c.FLOOR))
    one = [
        Shape(path("M-.35-2.4H.35L.6 0H-.6Z"), stalk),
        Shape(
            path("M-1.9-2.2C-1.7-4.6 1.7-4.6 1.9-2.2Q0-1.7-1.9-2.2Z"), cap, look.wall(-0.6), 0.12
        ),
        Shape(circle(-0.8, -2.8, 0.3) + circle(0.3, -3.3, 0.28) + circle(1, -2.6, 0.22), stalk),
    ]
    return [place(one, -0.8, 2.6, scale=1.1, angle=-8), place(one, 1.5, 2.8, scale=0.65, angle=14)]


def _web(look: Look) -> list[Item]:
    angles = range(0, 360, 45)
    spokes = joined(line((0, 0), polar(0, 0, 3.4, angle + 10)) for angle in angles)
    threads = joined(regular(0, 0, radius, 8, 10) for radius in (1, 1.9, 2.8))
    return [
        Shape(spokes + threads, stroke=look.wall(0.4), width=0.12),
        Shape(circle(0.9, 0.9, 0.55) + circle(0.5, 0.4, 0.3), c.BLOOD),
    ]


def _serpent(look: Look) -> list[Item]:
    body = path("M2.6 2.7C0 3.2-2.8 2.9-2.3 1.5C-1.8 .4 2 1.4 1.9-.1C1.8-1.2-.9-.3-.9-1.9")
    scales = mix(c.JADE, look.wall(), 0.35)
    return [
        Shape(body, stroke=scales, width=0.9),
        Shape(body, stroke=look.wall(-0.4), width=0.3, dash=(0.1, 0.8)),
        Shape(path("M-1.4-1.9C-1.5-3.2 .2-3.1 .9-2.3C.4-1.7-.6-1.5-1.4-1.9Z"), scales),
        Shape(circle(-0.2, -2.45, 0.2), c.PALE_GOLD),
    ]


@lru_cache(maxsize=8)
def ornaments(look: Look) -> tuple[Shared, ...]:
    """To choose from, for a cell that the track leaves free."""
    makers = (_brazier, _brazier, _column, _column, _urn, _bones, _toadstools, _web, _serpent)
    return tuple(Shared(make(look)) for make in makers)


def _idol(look: Look) -> list[Item]:
    stone, edge = look.tone("#a99c86"), "#2b2230"
    half = [
        Shape(path("M2.4-3.4C5.2-3.6 5.6-5.2 5-6.4C7.2-4.6 6-1.6 3.4-1.2Z"), c.GOLD, edge, 0.2),
        Shape(path("M3.4-1.2L5.2-.6L4.6 2.2L3.2 2.4Z"), mix(stone, edge, 0.3), edge, 0.2),
    ]
    head = path("M-3.2-4.2Q0-5.6 3.2-4.2L3.8 0L3 4L1.4 5.6H-1.4L-3 4L-3.8 0Z")
    eyes = path("M-3-1.4L-.6-.3L-1.2 .6L-2.6 .3ZM3-1.4L.6-.3L1.2 .6L2.6 .3Z")
    brow = path("M-3.3-2.2L-.4-.9L-.7 1.7H.7L.4-.9L3.3-2.2")
    fangs = path("M-1.7 2.6L-1.2 4L-.7 2.6ZM1.7 2.6L1.2 4L.7 2.6Z")
    return [
        *half,
        Group(half, Matrix(a=-1)),
        Shape(head, stone, edge, 0.25),
        Shape(path("M0-4.9Q1.6-4.9 3.2-4.2L3.8 0L3 4L1.4 5.6H0Z"), edge, opacity=0.2),
        Shape(eyes, c.FLAME, edge, 0.2),
        Shape(brow, stroke=edge, width=0.3),
        Shape(rect(-2.1, 2.5, 4.2, 1.9, 0.6), edge),
        Shape(fangs, c.PAPER),
        Shape(path("M0-4.2L.8-3.1L0-2L-.8-3.1Z"), c.BLOOD, edge, 0.15),
    ]


def _tome(look: Look) -> list[Item]:
    leaves = path("M0-2.6Q-2.6-4.2-5.2-3.2V3Q-2.6 2 0 3.6Q2.6 2 5.2 3V-3.2Q2.6-4.2 0-2.6Z")
    script = joined(path(f"M-4.4 {y}q1.8-.6 3.6 .3") for y in (-2.1, -1.1, -0.1, 0.9))
    return [
        Shape(path("M-5.9-2.7H5.9V3.8H1L0 4.4L-1 3.8H-5.9Z"), c.DARK_BLOOD, c.GOLD, 0.2),
        Shape(leaves, look.tone("#d9c79d"), c.INK, 0.2),
        Shape(script + line((0, -2.6), (0, 3.6)), stroke=c.INK, width=0.2),
        place(eye(3.8, c.PAPER, c.BLOOD, c.INK), 2.7, -0.3),
    ]


def _tentacles(look: Look) -> list[Item]:
    arm = path(
        "M-1.2 0C-2-3 1.4-4.4 .6-6.6C.2-7.6-1.2-7.4-1.2-6.4"
        "C-2-8.2 .8-9.2 1.8-7C2.8-4.6 .4-2.8 1.2 0Z"
    )
    suckers = joined(circle(x, y, 0.26) for x, y in ((-0.3, -1), (0, -2.3), (0.7, -3.6), (1.3, -5)))
    one = [
        Shape(ellipse(0, 0, 2.3, 0.7), stroke=mix(c.AETHER, c.JADE, 0.4), width=0.2),
        Shape(arm, look.tone("#9a4f9c"), "#2b1233", 0.2),
        Shape(suckers, "#f1c6e4"),
    ]
    return [place(one, -3.4, 2, scale=0.7), place(one, 3.6, 1.4, scale=0.65), place(one, 0, 4.4)]


_SHRINES = (
    (_idol, "#f08a2a", "#58130f"),
    (_tentacles, "#2fb3b0", "#0b3f52"),
    (_tome, "#9a5be0", "#271050"),
)


def shrine(box: Box, kind: int, look: Look, stream: Stream) -> list[Item]:
    """A sunken pool that fills the box, with something in it."""
    make, bright, deep = _SHRINES[kind % len(_SHRINES)]
    pool, (x, y) = box.grown(-0.9), box.centre
    depths = radial((x, y), max(pool.width, pool.height) * 0.62, look.tone(bright), look.tone(deep))
    spots = [
        (stream.uniform(pool.x + 0.6, pool.right - 3), stream.uniform(pool.y + 1, pool.bottom - 1))
        for _ in range(9)
    ]
    ripples = joined(smooth([(a + n * 0.6, b + n % 2 * 0.3) for n in range(5)]) for a, b in spots)
    scale = min(pool.width, pool.height) / 13.6
    whirl = Shape(spiral(2, 1.5, 0), stroke=bright, width=0.25)
    flanks = (max(pool.width, pool.height) - 13.6 * scale) / 4 + 6.8 * scale
    dx, dy = (flanks, 0) if pool.width > pool.height else (0, flanks)
    return [
        Shape(rect(*box, 1.6), look.wall(0.3), look.wall(-0.6), 0.2),
        Shape(rect(*pool, 1), depths, look.wall(-0.6), 0.3),
        Shape(ripples, stroke=mix(bright, c.WHITE, 0.3), width=0.16, opacity=0.6),
        *(place([whirl], x + s * dx, y + s * dy) for s in (-1, 1) if scale < 0.6),
        place(make(look), x, y + 0.3 * scale, scale=scale),
    ]
