"""What stands where the track leaves a square of four cells free, each about the origin."""

from functools import lru_cache

from ludopress.games.portalnomicon.draw import palette as c
from ludopress.games.portalnomicon.draw.ornaments import flame, glow
from ludopress.games.portalnomicon.draw.palette import Look
from ludopress.games.portalnomicon.draw.symbols import eye, skull
from ludopress.kit import Item, Shape, Shared, circle, joined, line, mix, path, place, polar, rect


def _arch(look: Look) -> list[Item]:
    """The stones round a dark opening."""
    joints = joined(line(polar(0, -1, 4.4, a), polar(0, -1, 6.2, a)) for a in range(180, 361, 20))
    courses = joined(line((x, y), (x + 1.8, y)) for x in (-6.2, 4.4) for y in (1.5, 4))
    return [
        Shape(path("M-6.2 6.6V-1A6.2 6.2 0 0 1 6.2-1V6.6Z"), look.wall(0.26), look.wall(-0.7), 0.2),
        Shape(path("M-4.4 6.6V-1A4.4 4.4 0 0 1 4.4-1V6.6Z"), look.wall(-0.8)),
        Shape(joints + courses, stroke=look.wall(-0.6), width=0.18),
    ]


def _dungeon(look: Look) -> list[Item]:
    eyes = path("M-2.3-.6L-.6 .2L-1.7 .7ZM2.3-.6L.6 .2L1.7 .7Z")
    tops = ((-2.8, -4.3), (0, -5.3), (2.8, -4.3))
    bars = joined(line((x, top), (x, 6.5)) for x, top in tops)
    bars += line((-4.1, -2), (4.1, -2)) + line((-4.3, 3.2), (4.3, 3.2))
    return [*_arch(look), Shape(eyes, c.FLAME), Shape(bars, stroke=look.wall(0.2), width=0.4)]


def _guardian(look: Look) -> list[Item]:
    robe = path(
        "M0-4.8C1.9-3.8 1.8-2 1.5-1.3C2.8-.4 2.6 3 3 5.6H-3C-2.6 3-2.8-.4-1.5-1.3"
        "C-1.8-2-1.9-3.8 0-4.8Z"
    )
    face = path("M0-3.6C1.1-2.9 1-1.6 0-1.1C-1-1.6-1.1-2.9 0-3.6Z")
    sword = line((0, 0), (0, 5.4)) + line((-1.1, 1.2), (1.1, 1.2))
    return [
        *_arch(look),
        Shape(robe, look.wall(0.42)),
        Shape(path("M-2.1 0L-.3 .9M2.1 0L.3 .9M-1.6 2L-1.9 5.5M1.6 2L1.9 5.5"), None, look.wall()),
        Shape(face, look.wall(-0.8)),
        Shape(circle(-0.33, -2.3, 0.17) + circle(0.33, -2.3, 0.17), c.AETHER),
        Shape(sword, stroke=mix(c.GOLD, look.wall(), 0.3), width=0.4),
        Shape(rect(-3.6, 5.5, 7.2, 1.1), look.wall(0.3), look.wall(-0.7), 0.15),
    ]


def _altar(look: Look) -> list[Item]:
    edge, wax = look.wall(-0.7), mix(c.FLOOR, look.wall(), 0.35)
    candle: list[Item] = [Shape(rect(-0.4, 0, 0.8, 2.6), wax), place(flame(), 0, -0.1, scale=0.45)]
    return [
        *([] if look.low_ink else glow(8, c.FLAME, 0.06)),
        *(place(candle, x, y) for x, y in ((-4.8, -2.6), (-3.4, -1.8), (3.4, -1.8), (4.8, -2.6))),
        place(skull(wax, edge), 0, -2.4, scale=1.15),
        Shape(rect(-5, 1, 10, 4.4), look.wall(0.2), edge, 0.18),
        Shape(
            rect(-6.2, -0.1, 12.4, 1.3, 0.3) + rect(-6, 5.2, 12, 1.2), look.wall(0.34), edge, 0.18
        ),
        Shape(path("M-2.2-.1H2.2V4L0 5.4L-2.2 4Z"), look.tone(c.DARK_BLOOD), c.DARK_GOLD, 0.2),
        place(eye(3, wax, c.DARK_GOLD, edge), 0, 2.2),
    ]


@lru_cache(maxsize=8)
def monuments(look: Look) -> tuple[Shared, ...]:
    return tuple(Shared(make(look)) for make in (_dungeon, _guardian, _altar))
