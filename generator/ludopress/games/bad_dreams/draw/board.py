"""Takes a board; returns the picture of it: the bedroom, with the web of paths on its floor."""

from itertools import product

from ludopress.games.bad_dreams.data import HEIGHT, SPOT, WALL, WIDTH, Board
from ludopress.games.bad_dreams.draw import furniture
from ludopress.games.bad_dreams.draw.look import (
    CREAM,
    DUSK,
    GOLD,
    HAZE,
    INK,
    LABEL,
    NIGHT,
    PLUM,
    RUST,
    TEAL,
    TITLE,
    VIOLET,
    WHITE,
    crescent,
    dark,
    inked,
    pale,
    pen,
    twinkle,
    wash,
)
from ludopress.games.bad_dreams.draw.spots import gateway, goal_spot, plain_spot, start_spot, trail
from ludopress.games.bad_dreams.draw.toys import toy
from ludopress.kit import (
    FULL_BLEED,
    Box,
    Gradient,
    Group,
    Item,
    Shape,
    Stop,
    Stream,
    circle,
    ellipse,
    glow,
    joined,
    line,
    linear,
    mix,
    place,
    polar,
    polygon,
    rect,
    star,
    text,
    text_box,
)

_PAPER = Box(0, 0, WIDTH, HEIGHT).grown(FULL_BLEED)
_PLANK = 10.5
_WINDOW, _NAME, _WARDROBE, _DOOR = 190.0, 265.0, 332.0, 24.0
"""How far each is from the side of the room that the bed is nearer to."""


def bedroom(board: Board, title: str, *, low_ink: bool) -> list[Item]:
    bed_x, bed_y = board.spots[board.start]
    leg = board.spots[board.goal][0] - bed_x

    def along(x: float) -> float:
        return x if bed_x < WIDTH / 2 else WIDTH - x

    name = Box(along(_NAME) - 43, 5, 86, 30)
    lettering = TITLE.but(size=38, colour=DUSK if low_ink else CREAM)
    return [
        *_floor(low_ink),
        *([] if low_ink else [*_rug(along(232), 158), *_lights(board, along(_WINDOW))]),
        *wallpaper(_PAPER._replace(height=WALL + FULL_BLEED), low_ink=low_ink),
        inked(rect(_PAPER.x, WALL - 4, _PAPER.width, 4), WHITE if low_ink else dark(HAZE), 0.35),
        place(furniture.window(), along(_WINDOW)),
        place(furniture.wardrobe(), along(_WARDROBE)),
        place(furniture.door(), along(_DOOR)),
        place(furniture.shelf(), along(64 if along(bed_x) > 105 else 141)),
        text_box(title, name, lettering, valign="middle", min_size=8),
        *map(toy, board.toys),
        *([] if low_ink else _shade(board)),
        place(furniture.bed(leg), bed_x, bed_y),
        *_web(board, low_ink),
        place([furniture.bed_leg(leg)], bed_x, bed_y),
        text("START", bed_x, bed_y - 19.5, LABEL.but(size=11, weight=900, colour=CREAM)),
    ]


def wallpaper(box: Box, *, low_ink: bool) -> list[Item]:
    """Stripes, with a moon or a star between each two."""
    columns, rows = range(int(box.width / 12) + 2), range(int(box.height / 12) + 2)
    stripes = joined(rect(box.x + 12 * n - 2, box.y, 4, box.height) for n in columns)
    motifs = joined(
        crescent(x, y, 1.5) if (column + row) % 2 else star(x, y, 1.4, 0.6)
        for column, row in product(columns, rows)
        for x, y in [(box.x + 12 * column + 6, box.y + 12 * row + column % 2 * 6)]
    )
    if low_ink:
        return [wash(rect(*box), WHITE), Group([wash(motifs, HAZE, 0.3)], clip=rect(*box))]
    paint = linear((0, box.y), (0, box.bottom), "#171838", "#33356f")
    pattern = [wash(stripes, HAZE, 0.09), wash(motifs, HAZE, 0.28)]
    return [wash(rect(*box), paint), Group(pattern, clip=rect(*box))]


def _floor(low_ink: bool) -> list[Item]:
    """Planks. Their joints and grain are ornament, and the same in every edition."""
    luck = Stream("planks")
    items: list[Item] = []
    grain = []
    for row in range(int((_PAPER.bottom - WALL) / _PLANK) + 1):
        x, y = _PAPER.x - luck.uniform(0, 60), WALL + row * _PLANK
        while x < _PAPER.right:
            length = luck.uniform(55, 100)
            tone = None if low_ink else mix("#2c3168", "#42478a", luck.uniform())
            items.append(
                Shape(rect(x, y, length, _PLANK), tone, pale(HAZE, 0.6) if low_ink else NIGHT, 0.3)
            )
            for _ in range(3):
                left, level = x + luck.uniform(3, length - 30), y + luck.uniform(2, _PLANK - 2)
                grain.append(line((left, level), (left + luck.uniform(10, 27), level)))
            grain += [circle(x + 2, y + 2.5, 0.2), circle(x + 2, y + _PLANK - 2.5, 0.2)]
            x += length
    if not low_ink:
        items.append(pen(joined(grain), 0.25, NIGHT, 0.45))
    return [Group(items, clip=rect(*_PAPER))]


def _rug(x: float, y: float) -> list[Item]:
    """Braided, in rings."""
    colours = (RUST, GOLD, TEAL, PLUM, RUST, TEAL, GOLD, PLUM)
    items: list[Item] = [wash(ellipse(x + 1, y + 2, 85, 61), INK, 0.35)]
    for ring, colour in enumerate(colours):
        rx, ry = 84 - 9 * ring, 60 - 7 * ring
        braid = pen(ellipse(x, y, rx - 4, ry - 3.2), 2.2, dark(colour, 0.48))
        items.append(Shape(ellipse(x, y, rx, ry), dark(colour, 0.6), NIGHT, 0.3))
        items.append(braid._replace(dash=(1.6, 1.6), cap="butt"))
    return items


def _lights(board: Board, window: float) -> list[Item]:
    """The moon's through the window, the gateways' own, and a warm one round the bed."""
    fade = (Stop(0, "#cfe4ff", 0.34), Stop(1, "#cfe4ff", 0))
    beam = Gradient((0, WALL), (0, 215), fade)
    panes = [
        polygon(
            (window + a, WALL), (window + b, WALL), (window + b * 4, 215), (window + a * 4, 215)
        )
        for a, b in ((-17, -0.8), (0.8, 17))
    ]
    x, y = board.spots[board.start]
    corners = (Stop(0.55, INK, 0), Stop(1, INK, 0.55))
    centre = WIDTH / 2, HEIGHT / 2
    items: list[Item] = [
        wash(rect(*_PAPER), Gradient(centre, centre, corners, 225)),
        wash(joined(panes), beam),
        glow(x, y + 40, 85, GOLD, 0.3),
        glow(*board.spots[board.goal], 36, GOLD, 0.7),
    ]
    for spot in board.gateways:
        items.append(glow(*board.spots[spot], 40, VIOLET, 0.75))
        items += [
            twinkle(*polar(*board.spots[spot], 15 + n % 3 * 3, n * 47 + spot), 1 + n % 2 * 0.7)
            for n in range(8)
        ]
    return items


def _shade(board: Board) -> list[Item]:
    """One dark ribbon under each run of spots, so that the eye follows it."""
    ribbon = joined(line(board.spots[a], board.spots[b]) for a, b in board.roads())
    return [place([pen(ribbon, SPOT + 1.6, INK, 0.5)], 0.4, 0.8)]


def _web(board: Board, low_ink: bool) -> list[Item]:
    at = board.spots
    doors = [(at[door], at[board.goal]) for door in board.exits()[board.goal]]
    items = [
        *trail([(at[a], at[b]) for a, b in board.roads()], pale(HAZE, 0.55)),
        *trail(doors, GOLD),
    ]
    special: dict[int, Item] = {board.start: start_spot(), board.goal: goal_spot()}
    special |= dict.fromkeys(board.gateways, gateway())
    return items + [
        place([special.get(spot) or plain_spot(spot % 3, low_ink=low_ink)], *point)
        for spot, point in enumerate(at)
    ]
