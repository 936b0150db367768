"""Takes an edition; draws the back of its cards: the rules, over a pattern that hides the front."""

import math

from ludopress.games.portalnomicon.data import Temple
from ludopress.games.portalnomicon.draw import palette as c
from ludopress.games.portalnomicon.draw import symbols
from ludopress.games.portalnomicon.draw.measures import CARD, CREASE, WIDTH, Cover, TabletLayout
from ludopress.games.portalnomicon.draw.organiser import BAND, Organiser
from ludopress.games.portalnomicon.draw.palette import Look
from ludopress.games.portalnomicon.draw.panels import snips
from ludopress.kit import (
    FULL_BLEED,
    Box,
    Group,
    InputError,
    Item,
    Paragraphs,
    Shape,
    Shared,
    Stream,
    Style,
    circle,
    joined,
    line,
    mix,
    path,
    place,
    placement,
    rect,
    text,
    text_box,
)

_PANEL = Box(4.5, 4.5, 91.5, 169.0)
"""It stops short of the strip that lies behind the tablet."""
_TILE = 18.0
_NUMERALS = (
    "M-.7-.9L.1-1.4V1.4",
    "M-.8-1C.2-2.2 2-.6-.9 1.4H.9",
    "M-.8-1.4H.8L-.1-.2C1.6 0 .8 2.1-.9 1.1",
    "M.5 1.4V-1.4L-1 .6H1.1",
)
"""Bare strokes: thousands of true letters would make the page slow to open and to print."""
_BODY = Style(colour=c.INK, markup="basic", icons=symbols.inline, leading=1.2)


def credit(edition: Temple) -> str:
    designer = edition.spec.designer
    return f"An unofficial edition{f' of a game by {designer}' * bool(designer)}."


def back(
    edition: Temple, cover: Cover, layout: TabletLayout, look: Look, organiser: Organiser
) -> Shared:
    page = CARD.grown(FULL_BLEED)
    # The pattern is what keeps the secret, so saving ink does not take it from behind the tablet.
    dense = Box(_PANEL.right - 1, page.y, page.right - _PANEL.right + 1, page.height)
    paper = look.area(c.PAPER)
    room = _PANEL.grown(-4)
    heading = c.CARVED.but(size=17, weight=800, colour=c.DARK_BLOOD)
    lines = edition.data.rules["fold" if layout.folds else "scratch"]
    lines += ("To cross off a space or a talisman, scratch it.",) * (cover == "press")
    band = Box(room.x, room.bottom - 3.5 - BAND, room.width, BAND)
    height = room.height - 13 - BAND * any(organiser)
    return Shared(
        [
            Shape(rect(*page), look.area(look.wall(-0.45))),
            _pattern(dense, c.STONE if look.low_ink else look.wall(0.2)),
            Shape(rect(*_PANEL, 2), paper, c.DARK_GOLD, 0.5),
            _pattern(_PANEL.grown(-1.2), mix(paper, c.MORTAR, 0.22)),
            Shape(rect(*_PANEL.grown(-1.2), 1.2), stroke=c.DARK_GOLD, width=0.15),
            text_box(edition.title, room._replace(height=8), heading, valign="middle", min_size=6),
            *_rules(lines, Box(room.x, room.y + 9, room.width, height)),
            *(organiser.on_back(band) if any(organiser) else []),
            text_box(credit(edition), room, c.PLAIN.but(weight=400), valign="bottom"),
            *(_flaps(layout) if layout.folds else [place([symbols.coin()], 111.5, 17, scale=3)]),
        ]
    )


def _pattern(box: Box, colour: str) -> Group:
    """Jumbled numerals, as large as the hidden ones, among which those cannot be told."""
    stream, step = Stream("pattern"), _TILE / 6
    strokes = joined(
        path(stream.choice(_NUMERALS)).transformed(
            placement(n % 6 * step, n // 6 * step, angle=stream.between(-180, 180))
        )
        for n in range(36)
    )
    tile = Shared([Shape(strokes, stroke=colour, width=0.65)])
    tiles = [
        place([tile], box.x + 1.5 + column * _TILE, box.y + 1.5 + row * _TILE)
        for column in range(math.ceil(box.width / _TILE))
        for row in range(math.ceil(box.height / _TILE))
    ]
    return Group(tiles, clip=rect(*box))


def _rules(lines: tuple[str, ...], box: Box) -> list[Item]:
    for size in (10, 9.5, 9, 8.5, 8, 7.5):
        items: list[Item] = []
        y = box.y
        for index, words in enumerate(lines):
            style = _BODY.but(size=size)
            if words.startswith("#"):
                words, y = words.lstrip("# "), y + 1.2
                style = c.CARVED.but(size=size + 0.5, colour=c.DARK_BLOOD, align="left")
            elif not index:
                style = style.but(font="Crimson Pro", size=size + 1, italic=True, align="centre")
            items_of_line, height = _paragraph(words, style, box._replace(y=y))
            items += items_of_line
            y += height + size * 0.1
        if y <= box.bottom:
            return items
    raise InputError("the rules do not fit on the card's back", "shorten them", key=("rules",))


def _paragraph(words: str, style: Style, box: Box) -> tuple[list[Item], float]:
    """A symbol that opens the line stands large in the margin."""
    name, _, rest = words.removeprefix("{").partition("} ")
    symbol = symbols.inline(name, c.INK) if words.startswith("{") else None
    indent = 7.6 if symbol else 0.0
    block = Paragraphs(rest if symbol else words, style).fit(box.width - indent)
    height = max(block.height, 6.0 if symbol else 0.0)
    items = block.drawn(box.x + indent, box.y + (height - block.height) / 2, box.width - indent)
    if symbol:
        items.append(place([symbol], box.x + 0.3, box.y + height / 2 - 2.6, scale=5.2))
    return items, height


def _flaps(layout: TabletLayout) -> list[Item]:
    """The strip that faces up once a fold card is folded."""
    left, x = WIDTH - CREASE, WIDTH - CREASE / 2
    cuts = joined(line((left, y), (WIDTH, y)) for y in snips(layout))
    items: list[Item] = [
        Shape(cuts, stroke=c.GOLD, width=0.3),
        place([symbols.coin()], x, 17, scale=1.6),
    ]
    for block in range(layout.blocks):
        y, style = layout.row(block), c.PLAIN.but(size=9, weight=700, colour=c.PALE_GOLD)
        items.append(Shape(circle(x, y, 2.7), c.NIGHT, c.GOLD, 0.25))
        items.append(text(str(block + 1), x, y, style, middle=True))
    return items
