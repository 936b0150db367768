"""Takes an edition and its parts; returns the rulebook, with pictures drawn from that edition."""

from collections.abc import Sequence

from ludopress.games.tomorrowz_end.data import (
    SIDES,
    START,
    Board,
    TomorrowzEdition,
    next_square,
    trickster_squares,
)
from ludopress.games.tomorrowz_end.draw.board import square_art
from ludopress.games.tomorrowz_end.draw.figures import death, vagabond
from ludopress.games.tomorrowz_end.draw.heavens import banner, cover, rolls_table
from ludopress.games.tomorrowz_end.draw.landscape import prop
from ludopress.games.tomorrowz_end.draw.look import (
    BODY,
    CRIMSON,
    GOLD,
    INK,
    IVORY,
    NIGHT,
    SAGE,
    TAN,
    inked,
    pen,
    wash,
)
from ludopress.games.tomorrowz_end.draw.monsters import armour, monster
from ludopress.games.tomorrowz_end.draw.omens import omen
from ludopress.games.tomorrowz_end.draw.ornament import rose, scroll, stars, vine_border
from ludopress.games.tomorrowz_end.draw.pieces import TILE, hero_tile, trickster_tile
from ludopress.games.tomorrowz_end.spec import Lair, TomorrowzSpec
from ludopress.kit import (
    Box,
    Component,
    Item,
    Look,
    Page,
    Printing,
    Scene,
    Trim,
    line,
    linear,
    place,
    rect,
    rulebook,
    text,
    text_box,
)

_COLUMN = 84.0


def book(edition: TomorrowzEdition, printing: Printing, parts: Sequence[Component]) -> Component:
    spec, board = edition.spec, edition.data.board
    flourish: Scene = [
        pen(line((0, 2.5), (40, 2.5)), 0.4, GOLD),
        place([rose()], 20, 2.5, scale=0.3, angle=45),
    ]
    look = Look(
        font="Crimson Pro",
        heading_font="Cinzel",
        colour=CRIMSON,
        accent=GOLD,
        ink=INK,
        paper="#fdf7e6",
        banner=banner(edition.title, printing.low_ink),
        cover=cover(edition.title, printing.low_ink),
        ornament=Page(40, 5, flourish),
        trim=trim(printing.low_ink),
        vignettes={
            "3. The Death card": _procession(printing.low_ink),
            "Tomorrowz End cards": _omens(spec),
        },
    )
    first = {
        side: {
            colour: next_square(board.path(side), START, black=colour == "black")
            for colour in ("white", "black")
        }
        for side in SIDES
    }
    return rulebook(
        edition.data.rulebook,
        printing,
        title=edition.title,
        look=look,
        values={
            "gentle_death": spec.gentle_death,
            "first": first,
            "lair": spec.lairs[0],
            "ends": {side: board.path(side)[-1].number for side in SIDES},
        },
        pictures={
            "trickster": _trickster_example(board),
            "lairs": _lairs(spec.lairs),
            "judgement": rolls_table(spec.judgement, _COLUMN),
        },
        parts=parts,
        source=spec.rulebook,
    )


def trim(low_ink: bool) -> Trim:
    """A manuscript's vine round each page, and a scroll for each heading."""

    def border(box: Box) -> list[Item]:
        return vine_border(box.grown(-0.5), 4.6, None if low_ink else CRIMSON)

    def plate(box: Box) -> list[Item]:
        tail = 3.2
        return [
            scroll(
                Box(box.x + tail, box.y - 0.2, box.width - 2 * tail, box.height - 0.2), IVORY, tail
            )
        ]

    return Trim(border=border, plate=plate, lettering=CRIMSON)


def _procession(low_ink: bool) -> Page:
    """Death follows a hero down the road."""
    box = Box(0, 0, _COLUMN, 24)
    dusk = linear((0, 0), (0, 18), NIGHT, CRIMSON, "#f0a03a")
    view = [
        wash(rect(*box), dusk),
        stars(Box(1, 2, _COLUMN, 7), 5),
        inked("M-1 16Q14 11 30 16Q50 19 62 14Q74 11 85 15V25H-1Z", SAGE, 0.25),
        inked("M-1 21Q40 18 85 21V25H-1Z", TAN, 0.25),
    ]
    return Page(
        box.width,
        box.height,
        [
            *([] if low_ink else view),
            place([prop("dead-tree")], 8, 19, scale=0.7),
            place([prop("chapel")], 73, 18, scale=0.55),
            place([prop("cypress")], 41, 18.6, scale=0.5),
            place([death()], 25, 2, scale=0.21),
            place([vagabond()], 55, 5, scale=0.18),
        ],
    )


def _omens(spec: TomorrowzSpec) -> Page:
    icons = [event.icon for event in spec.events.values() if event.count][:5]
    pitch = _COLUMN / max(1, len(icons))
    return Page(
        _COLUMN, 15, [omen(name, pitch * (n + 0.5), 7.5, 15) for n, name in enumerate(icons)]
    )


def _trickster_example(board: Board) -> Page:
    """The source's own: the right path, straightened, as far as its second black square."""
    _, *stops = trickster_squares(board.right)[:3]
    squares = [square for square in board.right if square.number <= stops[-1]]
    side = 28.0
    items: list[Item] = []
    for index, square in enumerate(squares):
        x = index * side
        items += square_art(square, rect(x, 22, side, side), (x + side / 2, 22 + side / 2))
        if square.number == stops[0]:
            items.append(text("one…", x + side / 2, 17, BODY.but(size=20, italic=True)))
    inset = (side - TILE) / 2
    items.append(place(hero_tile(0), inset, 1))
    items.append(place(trickster_tile(0), (len(squares) - 1) * side + inset, 1))
    scale = (_COLUMN - 1) / (side * len(squares))
    return Page(_COLUMN, 51 * scale, [place(items, 0.5, scale=scale)])


def _lairs(lairs: Sequence[Lair]) -> Page:
    row, words = 12.0, BODY.but(size=9.5, align="left", leading=1.0)
    items: list[Item] = []
    for index, lair in enumerate(lairs):
        y = index * row
        where = f"The {lair.monster}, in the {lair.room}"
        items += [
            pen(line((0, y + row), (_COLUMN, y + row)), 0.25, GOLD),
            place([monster(lair.portrait)], 6, y + row / 2, scale=0.105),
            text_box(where, Box(13, y, 31, row), words, valign="middle", min_size=6),
            place([armour(lair.emblem)], 52, y + row / 2, scale=0.095),
            text_box(
                lair.piece, Box(59, y, 25, row), words.but(weight=700), valign="middle", min_size=6
            ),
        ]
    return Page(_COLUMN, row * len(lairs) + 0.5, items)
