"""Takes one side of a province; returns its ground and scenery, which keep clear of the tracks."""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from ludopress.games.atmosfear.board.geometry import BOTTOM, RADIUS, RIM, TOP, inset
from ludopress.games.atmosfear.data import Side
from ludopress.games.atmosfear.draw.look import (
    INK,
    PALETTES,
    SLIME,
    WHITE,
    landmark,
    masonry,
    prop,
)
from ludopress.games.atmosfear.spec import COLOURS
from ludopress.kit import (
    FULL_BLEED,
    Box,
    Group,
    Item,
    Matrix,
    Outline,
    Point,
    Shape,
    Stream,
    circle,
    distance,
    ellipse,
    glow,
    joined,
    linear,
    mix,
    path,
    polygon,
    rect,
    smooth,
)

AREA = Box(-RIM / 2, TOP, RIM, BOTTOM - TOP).grown(FULL_BLEED)
NAME_PLATE = Box(-52, BOTTOM - 11.5, 104, 9.5)
_PROP_HEIGHT = 15


class _Prop(NamedTuple):
    foot: Point
    scale: float
    kind: int


def scenery(side: Side, colour: int, *, reverse: bool, low_ink: bool) -> list[Item]:
    luck = Stream(repr(side.links))
    name = "sewer" if reverse else COLOURS[colour]
    items: list[Item] = []
    if not low_ink:
        items += _vaults(AREA, colour, luck) if reverse else _land(side, colour, luck)
    standing = [
        (y, prop(f"{name}-{kind}", x, y, size))
        for (x, y), size, kind in _props(side, reverse, luck)
    ]
    standing.append((side.landmark[1] + 20, landmark(name, *side.landmark, 76)))
    return items + [item for _, item in sorted(standing, key=lambda pair: pair[0])]


def _land(side: Side, colour: int, luck: Stream) -> list[Item]:
    _, ground, deep, _ = PALETTES[colour]
    shade = linear(
        (0, TOP + 25), (0, BOTTOM), mix(ground, deep, 0.45), ground, mix(ground, deep, 0.5)
    )
    items: list[Item] = [Shape(rect(*AREA), shade), *_TEXTURES[colour](ground, deep, luck)]
    for x, y in _spots(luck, 7):
        items.append(glow(x, y, luck.uniform(20, 34), mix(ground, WHITE, 0.6), 0.22))

    # The ground has fallen in around the sewers, and shows their brickwork.
    sewers = [square.at for square in side.squares if square.sewer]

    def depth(x: float) -> float:
        return max(TOP + 24, *(y + 13 - (x - at) ** 2 / 45 for at, y in sewers))

    edge = [(float(x), depth(x) + luck.uniform(-1.2, 1.2)) for x in range(-90, 91, 4)]
    pit = polygon((-90, AREA.y), *edge, (90, AREA.y))
    bricks = Box(-90, AREA.y, 180, max(y for _, y in edge) - AREA.y)
    return [
        *items,
        Shape(pit, stroke=INK, width=6, opacity=0.3),
        Group(_vaults(bricks, colour, luck), clip=pit),
        Shape(pit, stroke=INK, width=0.7),
    ]


def _vaults(box: Box, colour: int, luck: Stream) -> list[Item]:
    base = mix("#39423c", PALETTES[colour].ground, 0.2)
    tones = [mix(base, INK, share) for share in (0, 0.14, 0.28, 0.42)]
    items = [Shape(rect(*box), mix(base, INK, 0.75)), *masonry(box, 4.6, tones, luck)]
    damp = [(x, y) for x, y in _spots(luck, 12) if y < box.bottom]
    return items + [
        glow(x, y, 24, *((SLIME, 0.2), (INK, 0.6))[n % 2]) for n, (x, y) in enumerate(damp)
    ]


def _spots(luck: Stream, count: int) -> list[Point]:
    spots: list[Point] = []
    while len(spots) < count:
        spot = luck.uniform(AREA.x, AREA.right), luck.uniform(TOP, AREA.bottom)
        spots += [spot] * (inset(spot) > -FULL_BLEED)
    return spots


def _strewn(mark: Outline, count: int, luck: Stream) -> Outline:
    sizes = [luck.uniform(0.6, 1.4) for _ in range(count)]
    spots = zip(sizes, _spots(luck, count), strict=True)
    return joined(mark.transformed(Matrix(size, 0, 0, size, x, y)) for size, (x, y) in spots)


def _ridges(luck: Stream, apart: int, swing: float) -> list[list[Point]]:
    return [
        [(x, y + luck.uniform(-swing, swing)) for x in range(-150, 151, 25)]
        for y in range(int(TOP) + 20, int(AREA.bottom), apart)
    ]


def _banks(luck: Stream, apart: int, light: str, dark: str, opacity: float) -> list[Item]:
    """Dunes or drifts: each lit along its crest."""
    items: list[Item] = []
    for ridge in _ridges(luck, apart, apart / 3):
        top = ridge[0][1] - apart / 3
        bank = smooth(ridge) + Outline("LLZ", (150, AREA.bottom, -150, AREA.bottom))
        shade = linear((0, top), (0, top + 1.6 * apart), light, dark)
        items.append(Group([Shape(bank, shade)], opacity=opacity))
    return items


_TUFT = path("M0 0 L-1.2 -1.8 M0 0 L.1 -2.6 M0 0 L1.4 -1.9")


def _nursery_floor(ground: str, deep: str, luck: Stream) -> list[Item]:
    def corner(column: int, row: int) -> Point:
        y = TOP * 1.062**row
        return y * column / 13 + 2.5 * ((row + 2) % 8 - 4) ** 2 / 16, y

    tiles = (
        polygon(corner(c, r), corner(c + 1, r), corner(c + 1, r + 1), corner(c, r + 1))
        for c, r in product(range(-9, 9), range(2, 19))
        if (c + r) % 2
    )
    cracks = _strewn(path("M0 0 L2 1.4 L1.6 3 L4 4.6 M2 1.4 L4.2 .8"), 26, luck)
    return [Shape(joined(tiles), deep, opacity=0.42), Shape(cracks, stroke=deep, width=0.3)]


def _dunes(ground: str, deep: str, luck: Stream) -> list[Item]:
    ripples = _strewn(path("M-3 0 Q-1.5 -1 0 0 T3 0"), 130, luck)
    return [
        *_banks(luck, 17, mix(ground, WHITE, 0.3), mix(ground, deep, 0.55), 0.85),
        Shape(ripples, stroke=deep, width=0.25, opacity=0.5),
    ]


def _heath(ground: str, deep: str, luck: Stream) -> list[Item]:
    fissures = _strewn(
        path("M-6 0 L-3 -1 L-1 .8 L2 -.6 L6 .6 M-1 .8 L0 3 M2 -.6 L3 -2.4"), 34, luck
    )
    return [
        *_banks(luck, 26, ground, deep, 0.4),
        Shape(fissures, stroke=deep, width=1.2, opacity=0.7),
        Shape(fissures, stroke="#ffb52e", width=0.35),
        Shape(_strewn(_TUFT, 150, luck), stroke=deep, width=0.3),
        Shape(_strewn(circle(0, 0, 0.35), 120, luck), "#ffd45c"),
    ]


def _snow(ground: str, deep: str, luck: Stream) -> list[Item]:
    toes = joined(circle(x, y, 0.32) for x, y in ((-1, -0.8), (-0.4, -1.4), (0.4, -1.4), (1, -0.8)))
    return [
        *_banks(luck, 21, mix(ground, "#d5e6ff", 0.55), mix(ground, deep, 0.3), 0.75),
        Shape(_strewn(toes + ellipse(0, 0, 0.8, 0.65), 50, luck), deep, opacity=0.6),
        Shape(_strewn(circle(0, 0, 0.35), 220, luck), WHITE, opacity=0.75),
    ]


def _crags(ground: str, deep: str, luck: Stream) -> list[Item]:
    cliff = path("M-13 0 L-9 -3 L-4 -2 L1 -5 L7 -2.6 L13 0 L8 4 L5 2.6 L0 6 L-4 3 L-8 4.4Z")
    ledges = _strewn(cliff, 46, luck)
    return [
        Shape(ledges.transformed(Matrix(f=2.2)), deep, opacity=0.55),
        Shape(ledges, mix(ground, deep, 0.08), mix(ground, WHITE, 0.2), 0.25, opacity=0.9),
        Shape(_strewn(ellipse(0, 0, 0.7, 0.4), 110, luck), "#ff5266", opacity=0.8),
    ]


def _swamp(ground: str, deep: str, luck: Stream) -> list[Item]:
    shore = [(-12, 0), (-7, -3.4), (0, -2.6), (7, -4), (13, 0), (6, 3), (-1, 2.4), (-7, 3.8)]
    pools = _strewn(smooth(shore, closed=True), 30, luck)
    return [
        Shape(pools, stroke=mix(ground, SLIME, 0.4), width=1),
        Shape(pools, mix(deep, "#14555a", 0.5)),
        Shape(_strewn(_TUFT, 170, luck), stroke=mix(ground, SLIME, 0.5), width=0.3),
        *(glow(x, y, 2.6, "#e9ffb0", 0.95) for x, y in _spots(luck, 40)),
    ]


_TEXTURES: tuple[Callable[[str, str, Stream], list[Item]], ...] = (
    _nursery_floor,
    _dunes,
    _heath,
    _snow,
    _crags,
    _swamp,
)


def _rarest_near(spot: Point, placed: list[_Prop]) -> int:
    return min(
        (1, 2, 3), key=lambda n: sum(distance(spot, p.foot) ** -2 for p in placed if p.kind == n)
    )


def _props(side: Side, reverse: bool, luck: Stream) -> list[_Prop]:
    """The largest are placed first."""
    squares = [square.at for square in side.squares]
    blocks = [(at, RADIUS) for at in squares] + [(side.landmark, 27.0)]
    for one, other in side.links:
        (ax, ay), (bx, by) = squares[one], squares[other]
        blocks.append((((ax + bx) / 2, (ay + by) / 2), 5.0))
    blocks += [(squares[n], 14.0) for n in side.of_kind("headstone")]
    highest = TOP + 8 if reverse else TOP + 40
    placed: list[_Prop] = []
    for scale in (1.25, 1.0, 0.8):
        reach = _PROP_HEIGHT * scale / 2
        for x, y in _spots(luck, 90 if reverse else 420):
            named = abs(x) < NAME_PLATE.right + reach and y > NAME_PLATE.y - reach
            fits = inset((x, y)) > reach + 2 and y > highest and not named
            if fits and all(distance((x, y), at) > radius + reach * 0.9 for at, radius in blocks):
                blocks.append(((x, y), reach * (1.8 if reverse else 1.1)))
                placed.append(_Prop((x, y + reach * 0.85), scale, _rarest_near((x, y), placed)))
    return placed
