"""Borders, grounds and ribbons. Each takes a box in millimetres and returns items for a scene."""

from functools import cache

from ludopress.games.tomorrowz_end.draw.look import (
    BRONZE,
    CAPITALS,
    GOLD,
    INK,
    IVORY,
    PALE_GOLD,
    TAN,
    VERMILION,
    WHITE,
    Paint,
    dots,
    inked,
    pen,
    wash,
)
from ludopress.kit import (
    Box,
    Group,
    Item,
    Matrix,
    Outline,
    Shape,
    Shared,
    bled,
    joined,
    line,
    linear,
    path,
    place,
    polar,
    polygon,
    rays,
    rect,
    star,
    text_box,
)


def ground(width: float, height: float, fill: Paint, low_ink: bool) -> Shape:
    """A whole part's background, out into the bleed."""
    return wash(bled(width, height), WHITE if low_ink else fill)


def arch(box: Box, rise: float) -> Outline:
    """A pointed arch, whose curve takes the top ``rise`` of the box."""
    x, y, right, middle, spring = box.x, box.y, box.right, box.centre[0], box.y + rise
    pull, bend = box.width * 0.3, y + rise * 0.4
    return path(
        f"M{x} {box.bottom}V{spring}C{x} {bend} {middle - pull} {y + rise * 0.2} {middle} {y}"
        f"C{middle + pull} {y + rise * 0.2} {right} {bend} {right} {spring}V{box.bottom}Z"
    )


def gilded(outline: Outline, width: float = 1.2) -> Group:
    """A line of gold between two of ink."""
    return Group(
        [pen(outline, width + 0.6), pen(outline, width, GOLD), pen(outline, width / 4, PALE_GOLD)]
    )


def diaper(within: Outline, colour: str, pitch: float = 7.0) -> Group:
    """The lattice with which manuscripts fill a ground."""
    x, y, width, height = within.bounds()
    starts = [x - height + pitch * n for n in range(int((width + height) / pitch) + 2)]
    lattice = joined(
        line((start, y), (start + height, y + height))
        + line((start + height, y), (start, y + height))
        for start in starts
    )
    return Group([pen(lattice, pitch / 30, colour)], clip=within)


def glory(within: Outline, x: float, y: float, colour: str, opacity: float = 0.5) -> Group:
    """Rays from a point."""
    reach = sum(within.bounds()[2:])
    return Group([wash(rays(x, y, reach, 24), colour, opacity)], clip=within)


def stars(box: Box, pitch: float) -> Shape:
    columns, rows = int(box.width / pitch) + 1, int(box.height / pitch) + 1
    sky = (
        star(box.x + pitch * (column + row % 2 / 2), box.y + pitch * row, size, size / 2.6, 6)
        for row in range(rows)
        for column in range(columns)
        for size in [pitch * (0.08 + 0.04 * ((column * 2 + row) % 3))]
    )
    return wash(joined(sky), GOLD)


def scroll(box: Box, fill: str, tail: float) -> Group:
    """Its forked ends reach ``tail`` beyond the box."""
    drop = tail * 0.4
    ends = joined(
        polygon(
            (edge - way * tail, box.y + drop),
            (edge + way * tail, box.y + drop),
            (edge + way * tail * 0.5, box.centre[1] + drop),
            (edge + way * tail, box.bottom + drop),
            (edge - way * tail, box.bottom + drop),
        )
        for edge, way in ((box.x, -1), (box.right, 1))
    )
    return Group([inked(ends, TAN if fill == IVORY else GOLD, 0.3), inked(rect(*box), fill, 0.35)])


def ribbon(words: str, box: Box, size: float, *, fill: str = IVORY, colour: str = INK) -> Group:
    room = Box(box.x + 1, box.y, box.width - 2, box.height)
    style = CAPITALS.but(size=size, colour=colour, leading=1.0)
    lettered = text_box(words, room, style, valign="middle", min_size=6)
    return Group([scroll(box, fill, box.height * 0.55), lettered])


def vine_border(box: Box, band: float, fill: Paint) -> list[Item]:
    """A band just inside the box, with a running vine, and a rose at each corner."""
    inner = box.grown(-band)
    items: list[Item] = [Shape(rect(*box) + rect(*inner), fill, even_odd=True)]
    middle = box.grown(-band / 2)
    corners = [
        (middle.x, middle.y),
        (middle.right, middle.y),
        (middle.right, middle.bottom),
        (middle.x, middle.bottom),
    ]
    for side, corner in enumerate(corners):
        length = (inner.width, inner.height)[side % 2]
        count = max(1, round(length / (band * 2.2)))
        pitch = length / count
        sprigs = (
            Group([_sprig()], Matrix(pitch / 22, 0, 0, band / 10, band / 2 + n * pitch, 0))
            for n in range(count)
        )
        items.append(place(sprigs, *corner, angle=90 * side))
    items += [gilded(rect(*edge), band / 9) for edge in (box, inner)]
    return items + [place([rose()], *corner, scale=band / 10) for corner in corners]


@cache
def _sprig() -> Shared:
    """One wave of the vine: 22 long and 10 high, along y = 0."""
    half = [
        pen("M0 0C3 -4.2 8 -4.2 11 0M10 -1.2C10 2.6 7.5 3.2 6 1.8", 0.55, GOLD),
        Shape(
            path("M6.4 2.2L4 3.4L3.9 1.7L1.9 0.6L3.8 -0.2L4.4 -2L5.9 -0.7L7.7 -0.8Z"),
            PALE_GOLD,
            BRONZE,
            0.15,
        ),
        wash(dots([(0.6, -3), (10.6, -3.2)], 0.55), IVORY),
    ]
    return Shared([*half, Group(half, Matrix(1, 0, 0, -1, 11, 0))])


@cache
def rose() -> Shared:
    """A rose on a gold square of 10, about (0, 0)."""
    return Shared(
        [
            inked(rect(-5.5, -5.5, 11, 11), linear((-5, -5), (5, 5), PALE_GOLD, GOLD), 0.4),
            *(
                inked(dots([polar(0, 0, 2.4, angle)], 2), VERMILION, 0.3)
                for angle in range(-90, 270, 72)
            ),
            inked(dots([(0, 0)], 1.5), IVORY, 0.3),
        ]
    )
