"""Landscapes: seen from above for a board, and from the side for covers, boxes and screens."""

import math
from collections.abc import Sequence

from ludopress.declarative.art.easel import Easel
from ludopress.declarative.art.tabletop import cloth, ornaments, spread
from ludopress.generators.streams import Stream
from ludopress.printing.components.component import FULL_BLEED, RIM, bled
from ludopress.printing.components.rulebook.trim import Trim
from ludopress.printing.layout.colours import BLACK, WHITE, mix
from ludopress.printing.layout.geometry import Box, Point, placement, polar
from ludopress.printing.layout.outlines import Outline, circle, joined, rect, smooth, star
from ludopress.printing.layout.scene import Group, Item, Page, Shape, linear, place, radial
from ludopress.printing.layout.sketching import rays

Size = tuple[float, float]
Disc = tuple[float, float, float]

# For each kind of prop: its least and greatest radius, and the board's area for each try.
_SCATTER = ((12, 17, 450), (6.5, 10, 55), (2.6, 4.2, 130))
_MOST_TRIES = 2500
_SMALLEST_NAMED = 35.0


def landscape(
    easel: Easel,
    size: Size,
    stream: Stream,
    *,
    discs: Sequence[Disc] = (),
    boxes: Sequence[Box] = (),
) -> list[Item]:
    """The ground, with props wherever they keep clear of the ``discs`` and the ``boxes``. In a
    look that has no scenery, it is a cloth with the game's icons on it."""
    width, height = size
    theme, kinds = easel.theme, easel.scenery
    items = easel.flood(size, linear((0, 0), (0, height), *theme.ground))
    if theme.pattern:
        items, kinds = cloth(easel, size, mix(theme.main, theme.gold, 0.12)), ornaments(easel)
    elif not easel.low_ink:
        blobs = [
            Shape(_blob(stream, size), (WHITE, BLACK)[n % 2], opacity=(0.09, 0.045)[n % 2])
            for n in range(min(60, int(width * height / 3000)))
        ]
        items.append(Group(blobs, clip=bled(*size)))
    taken, props = list(discs), []
    for kind, (least, most, area) in enumerate(_SCATTER[:2] if easel.low_ink else _SCATTER):
        placed = 0
        for _ in range(min(_MOST_TRIES, int(width * height / area / (6 if easel.low_ink else 1)))):
            radius = stream.uniform(least, most)
            x, y = (stream.uniform(radius + 3, side - radius - 3) for side in size)
            around = Box(x, y, 0, 0).grown(radius * 0.8)
            if any(around.overlaps(box) for box in boxes) or any(
                math.hypot(x - a, y - b) < radius * 0.9 + r for a, b, r in taken
            ):
                continue
            taken.append((x, y, radius * (1.7 if theme.pattern else 0.8)))
            choices = kinds[kind]
            props.append(
                (y + radius, place([choices[placed % len(choices)]], x, y, scale=radius / 10))
            )
            placed += 1
            if kind == 0 and placed > width * height / 14_000:
                break
    return items + [prop for _, prop in sorted(props, key=lambda pair: pair[0])]


def _blob(stream: Stream, size: Size) -> Outline:
    x, y, radius = stream.uniform(0, size[0]), stream.uniform(0, size[1]), stream.uniform(14, 42)
    rim = (polar(0, 0, radius * stream.uniform(0.7, 1.2), angle) for angle in range(0, 360, 45))
    return smooth([(x + across * 1.3, y + down * 0.7) for across, down in rim], closed=True)


def frame(easel: Easel, size: Size) -> list[Item]:
    edge = Box(0, 0, *size)
    band = rect(*edge.grown(FULL_BLEED)) + rect(*edge.grown(-3), 4)
    inner = Shape(rect(*edge.grown(-3), 4), stroke=easel.theme.gold, width=0.8)
    return [inner] if easel.low_ink else [Shape(band, easel.theme.deep, even_odd=True), inner]


def trim(easel: Easel) -> Trim:
    """A board's frame round each page of text, and a sign for each heading."""
    theme = easel.theme

    def border(box: Box) -> list[Item]:
        inner = box.grown(-3)
        corners = [(x, y) for x in (inner.x, inner.right) for y in (inner.y, inner.bottom)]
        sparks = joined(star(x, y, 2.5, 1, 4) for x, y in corners)
        edge = place(frame(easel, (box.width, box.height)), box.x, box.y)
        return [edge, Shape(sparks, theme.gold, theme.deep)]

    def sign(box: Box) -> list[Item]:
        y = box.centre[1]
        sparks = star(box.x + 4.4, y, 1.7, 0.6, 4) + star(box.right - 4.4, y, 1.7, 0.6, 4)
        return [
            Shape(rect(*box, 2), easel.inked(theme.deep), theme.deep, 0.3),
            Shape(sparks, theme.gold),
        ]

    return Trim(border=border, plate=sign, lettering=theme.deep if easel.low_ink else theme.paper)


def plate(easel: Easel, box: Box, radius: float = 4) -> list[Item]:
    """A sign to write on."""
    theme = easel.theme
    return [
        Shape(rect(box.x + 0.7, box.y + 1, box.width, box.height, radius), BLACK, opacity=0.25),
        Shape(rect(*box, radius), easel.inked(theme.paper), theme.deep, 0.7),
        Shape(rect(*box.grown(-1.4), radius - 1.2), stroke=theme.gold, width=0.45),
    ]


def medallion(easel: Easel, name: str, centre: Point, radius: float) -> list[Item]:
    theme, (x, y) = easel.theme, centre
    face = radial((x, y - radius / 3), radius * 1.3, mix(theme.deep, WHITE, 0.25), theme.deep)
    if theme.pattern and easel.files.picture(name):  # which keeps its colours, and may be dark
        face = radial((x, y - radius / 3), radius * 1.3, WHITE, theme.paper)
    return [
        Shape(star(x, y, radius, radius * 0.9, 20), theme.gold, theme.deep, 0.35),
        Shape(circle(x, y, radius * 0.8), WHITE if easel.low_ink else face, theme.deep, 0.35),
        *easel.mark(name, x, y, radius * 1.12, theme.deep if easel.low_ink else theme.paper),
    ]


def sunburst(centre: Point, radius: float, opacity: float = 0.12) -> Shape:
    return Shape(rays(*centre, radius, 18), WHITE, opacity=opacity)


def scenic_view(easel: Easel, size: Size) -> list[Item]:
    width, height = size
    theme, stream, horizon = easel.theme, easel.stream("cover"), height * 0.6
    sky = easel.flood(size, linear((0, 0), (0, horizon), *theme.sky))
    view: list[Item] = [*sky, sunburst((width / 2, horizon), width + height, 0.1)]
    unit = min(height * 0.16, width * 0.12)
    for layer, kind in enumerate((1, 0, 1, 2)):
        level = horizon + (height - horizon) * (0, 0.3, 0.62, 0.86)[layer]
        if not easel.low_ink:
            colour = mix(mix(*theme.ground, layer / 3), theme.sky[1], 0.3 * (layer == 0))
            view.append(Shape(_ridge(stream, size, level, unit * 0.3), colour))
        radius = unit * (0.55, 1.15, 0.85, 0.36)[layer]
        count = max(2, round(width / radius / (2.6, 3.4, 4.5, 5)[layer]))
        for n in range(count):
            x = width * (n + stream.uniform(0.25, 0.75)) / count
            prop = easel.scenery[kind][(n + layer) % len(easel.scenery[kind])]
            view.append(place([prop], x, level + unit * 0.35 - radius * 0.7, scale=radius / 10))
    return view


def cover(easel: Easel, size: Size, caption: str = "") -> Page:
    """A view with the game's title on it, for any shape from a banner to a box's front."""
    width, height = size
    wide, top = width > 1.6 * height, 0.13
    view = easel.picture(easel.spec.cover, Box(0, 0, *size).grown(FULL_BLEED))
    if not view and easel.theme.pattern:
        view, top = [*cloth(easel, size, easel.theme.main), *spread(easel, size, wide=wide)], 0.29
    view = view or scenic_view(easel, size)
    if wide:
        sign = Box(width * 0.2, height * top, width * 0.6, height * 0.42)
        if top > 0.13:  # between two hands of cards
            sign = sign._replace(x=width * 0.28, width=width * 0.5)
        badge, radius = (sign.x, sign.centre[1]), sign.height * 0.62
        room = Box(sign.x + radius + 1, sign.y + 2, sign.width - radius - 4, sign.height - 4)
    else:
        sign = Box(width * 0.09, height * 0.25, width * 0.82, height * 0.24)
        radius = min(height * 0.105, width * 0.2)
        badge = width / 2, sign.y - radius * 0.72
        room = Box(
            sign.x + 3, sign.y + radius * 0.3, sign.width - 6, sign.height - radius * 0.3 - 2
        )
    title = room._replace(height=room.height * (0.64 if caption else 1))
    view += [*plate(easel, sign), easel.words(easel.edition.title, title, title.height * 1.9)]
    if caption:
        below = room._replace(y=title.bottom, height=room.height - title.height)
        view.append(easel.words(caption, below, below.height * 2.1))
    view += medallion(easel, easel.emblem, badge, radius)
    return Page(width, height, [Group(view, clip=bled(*size))])


def _ridge(stream: Stream, size: Size, level: float, swell: float) -> Outline:
    left, _, width, height = Box(0, 0, *size).grown(FULL_BLEED)
    crest = [(left + width * n / 5, level + stream.uniform(-swell, swell)) for n in range(6)]
    return smooth(crest) + Outline("LLZ", (left + width, height, left, height))


def card_back(
    easel: Easel, size: Size, name: str, colour: str, outline: Outline | None = None
) -> list[Item]:
    """``outline`` is that of a card that is no rectangle."""
    if outline:
        return _shaped_back(easel, size, name, colour, outline)
    width, height = size
    theme, centre, short = easel.theme, (width / 2, height * 0.43), min(size)
    inner = Box(0, 0, *size).grown(-short * 0.065)
    glow = radial(centre, max(size) * 0.7, colour, mix(colour, theme.deep, 0.75))
    corners = [(x, y) for x in (inner.x, inner.right) for y in (inner.y, inner.bottom)]
    sign = Box(width * 0.15, height * 0.72, width * 0.7, height * 0.13)
    art = [
        *(cloth(easel, size, colour) if theme.pattern else easel.flood(size, glow)),
        Group([] if theme.pattern else [sunburst(centre, width + height)], clip=rect(*inner)),
        Shape(rect(*inner), stroke=colour if easel.low_ink else theme.gold, width=0.6),
        Shape(joined(star(x, y, 2.4, 0.9, 4) for x, y in corners), theme.gold),
        *medallion(easel, easel.emblem, centre, min(short * 0.3, height * 0.25)),
    ]
    if short < _SMALLEST_NAMED or not name:
        return art
    words = easel.words(name, sign.grown(-min(1.8, sign.height / 6)), sign.height * 1.4)
    return [*art, *plate(easel, sign, 2.5), words]


def _shaped_back(easel: Easel, size: Size, name: str, colour: str, outline: Outline) -> list[Item]:
    (width, height), theme = size, easel.theme
    x, y = width / 2, height / 2

    def scaled(share: float) -> Outline:
        return outline.transformed(placement(x * (1 - share), y * (1 - share), scale=share))

    named = bool(name) and width >= 1.5 * _SMALLEST_NAMED
    centre = x, y - width * 0.09 * named
    glow = radial(centre, width * 0.7, colour, mix(colour, theme.deep, 0.75))
    art = [
        *(cloth(easel, size, colour) if theme.pattern else easel.flood(size, glow)),
        Group([] if theme.pattern else [sunburst(centre, width + height)], clip=scaled(0.88)),
        Shape(scaled(0.88), stroke=colour if easel.low_ink else theme.gold, width=0.6),
        *medallion(easel, easel.emblem, centre, width * (0.23 if named else 0.3)),
    ]
    if named:
        sign = Box(width * 0.22, y + width * 0.17, width * 0.56, width * 0.13)
        art += [*plate(easel, sign, 2.5), easel.words(name, sign.grown(-1.4), sign.height * 1.4)]
    return [Group(art, clip=scaled(1 + 2 * RIM / width))]
