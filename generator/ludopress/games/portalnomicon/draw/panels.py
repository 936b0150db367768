"""The tablet down a card's left side, and the talismans and ranks along its foot."""

from itertools import pairwise

from ludopress.games.portalnomicon.draw import palette as c
from ludopress.games.portalnomicon.draw import symbols
from ludopress.games.portalnomicon.draw.measures import (
    CREASE,
    GOAL_AT,
    HEIGHT,
    MAZE,
    SERIAL_AT,
    TabletLayout,
    figure_at,
    talisman_at,
)
from ludopress.games.portalnomicon.draw.palette import Look
from ludopress.games.portalnomicon.spec import Spec
from ludopress.kit import (
    Box,
    Item,
    Outline,
    Shape,
    joined,
    line,
    linear,
    mix,
    path,
    place,
    polygon,
    rect,
    text,
    text_box,
)

MEANDER_PITCH = 3.7
_EDGE = "#1c1226"
_TOP_RANK = Box(105.4, 169.1, 18.2, 5.9)


def tablet(layout: TabletLayout, look: Look) -> list[Item]:
    """The stone and its empty blocks."""
    left = 2.3 if layout.folds else 3.4
    stone = path(f"M{left} 175V27Q{left} 23 8 22.6L16.4 20.4L25 22.6Q29.6 23 29.6 27V175Z")
    grain = linear((left, 0), (29.6, 0), *map(look.area, ("#b9aeb4", "#978c9c", "#6f6580")))
    chips = path("M22 21.8l-.8 1.3.6.9-.5.8M9.6 22.2l.5 1.2-.7.8")
    heading = c.CARVED.but(size=7.5, weight=800, leading=1.05)
    items: list[Item] = [
        Shape(stone, grain, _EDGE, 0.3),
        Shape(chips, stroke=_EDGE, width=0.15),
        place(symbols.eye(4.4, c.PAPER, c.BLOOD, _EDGE), 16.4, 24),
        text_box("Tablet\nof Malice", Box(4, 26, 25, 6.4), heading, valign="middle"),
    ]
    for block in range(layout.blocks):
        y = layout.row(block)
        if layout.folds:
            plaque, label = Box(2.6, y - 3.1, 11.8, 6.2), 22.4
        else:
            plaque, label = Box(8.6, y - 3.3, 19.6, 6.6), 6.0
        items.append(Shape(rect(*plaque, 0.8), c.PAPER, _EDGE, 0.2))
        items.append(text(str(block + 1), label, y, c.PLAIN.but(size=7, weight=700), middle=True))
    y = layout.row(layout.blocks - 1) + 6.2
    while y < 174:
        items.append(place([Shape(meander(6), stroke=mix(_EDGE, c.STONE, 0.3))], 5.6, y))
        y += 4.2
    return items + (_fold_guides(layout) if layout.folds else [])


def meander(repeats: int) -> Outline:
    return path("M0 1.2" + f"v-2.4h2.7v1.6h-1.3v-.7m-1.4 1.5h{MEANDER_PITCH}" * repeats)


def snips(layout: TabletLayout) -> list[float]:
    """How far down the card each cut between two flaps lies."""
    return [layout.row(block) - layout.pitch / 2 for block in range(layout.blocks + 1)]


def _fold_guides(layout: TabletLayout) -> list[Item]:
    """The notches stay in sight when the strip is folded, so it is cut without a look inside."""
    edge = 2 * CREASE
    cuts = joined(line((0, y), (edge, y)) for y in snips(layout))
    notches = joined(
        polygon((edge, y), (edge + 1.5, y - 0.9), (edge + 1.5, y + 0.9)) for y in snips(layout)
    )
    crease = line((CREASE, 0), (CREASE, 20)) + line((CREASE, 33), (CREASE, HEIGHT))
    return [
        Shape(cuts, stroke=_EDGE, width=0.15),
        Shape(notches, c.WHITE, _EDGE, 0.12),
        Shape(crease, stroke=c.BLOOD, width=0.4, dash=(1.6, 1.2), cap="butt"),
    ]


def foot(spec: Spec, board: int, look: Look) -> list[Item]:
    """All but the serial's figures."""
    small = c.CARVED.but(colour=look.lettering, align="left")
    x, y = talisman_at(spec.talismans - 1)
    level = spec.difficulty.capitalize() + f" {board + 1}" * (spec.boards > 1)
    return [
        Shape(rect(MAZE.x, 160.7, MAZE.width, 14.7, 1), look.area(_EDGE), c.DARK_GOLD, 0.2),
        *(place([symbols.talisman()], *talisman_at(n)) for n in range(spec.talismans)),
        *[text("Talismans", x + 4.5, y, small, middle=True)] * (spec.talismans <= 3),
        text(level, 83.8, y, small.but(align="right"), middle=True),
        Shape(rect(84.8, y - 2.2, 38.6, 4.4, 0.8), c.PAPER, c.DARK_GOLD, 0.2),
        text("No.", 87, SERIAL_AT[1], c.PLAIN, middle=True),
        *_ranks(spec, look),
    ]


def _ranks(spec: Spec, look: Look) -> list[Item]:
    width = (_TOP_RANK.x - MAZE.x - 0.4) / (len(spec.ranks) - 1)
    figures = c.PLAIN.but(size=8.5, weight=700)
    items: list[Item] = []
    for n, (rank, above) in enumerate(pairwise(spec.ranks)):
        box = _TOP_RANK._replace(x=MAZE.x + 0.4 + n * width, width=width - 0.4)
        span = "–".join(map(str, sorted({rank.medallions, above.medallions - 1})))
        items += _rank(rank.name, box, look.area(mix("#b9aeb4", c.FLOOR, n / 3)))
        items.append(text(span, box.centre[0], GOAL_AT[1], figures, middle=True))
    digits = str(spec.goal)
    return [
        *items,
        *_rank(spec.ranks[-1].name, _TOP_RANK, c.PAPER),
        *(symbols.figure(int(digit), figure_at(GOAL_AT, n)) for n, digit in enumerate(digits)),
        text("+", *figure_at(GOAL_AT, len(digits)), figures, middle=True),
        *(place([symbols.coin()], x, 170.8, scale=0.42) for x in (108.6, 120.4)),
    ]


def _rank(name: str, box: Box, colour: str) -> list[Item]:
    line_box = Box(box.x, box.bottom - 2.8, box.width, 2.6)
    return [
        Shape(rect(*box, 0.7), colour, c.DARK_GOLD, 0.15),
        text_box(name, line_box, c.PLAIN, valign="middle"),
    ]
