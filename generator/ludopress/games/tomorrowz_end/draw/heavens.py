"""The top of the board, and the kit's banner: the two Kings, the title and the last judgement."""

from ludopress.games.tomorrowz_end.data import LAND, WIDTH
from ludopress.games.tomorrowz_end.draw.figures import (
    KING_HEIGHT,
    black_king,
    hourglass,
    white_king,
)
from ludopress.games.tomorrowz_end.draw.look import (
    BODY,
    CAPITALS,
    CRIMSON,
    FIGURES,
    GOLD,
    INK,
    IVORY,
    NIGHT,
    PALE_GOLD,
    PARCHMENT,
    STORY,
    VERMILION,
    WHITE,
    inked,
    pen,
    wash,
)
from ludopress.games.tomorrowz_end.draw.ornament import (
    arch,
    gilded,
    glory,
    ground,
    ribbon,
    stars,
    vine_border,
)
from ludopress.games.tomorrowz_end.spec import PIECES, Judgement, TomorrowzSpec
from ludopress.kit import Box, Item, Page, line, linear, place, radial, rect, text, text_box


def heavens(title: str, spec: TomorrowzSpec, low_ink: bool) -> list[Item]:
    sky = Box(0, 0, WIDTH, LAND.y + 14)
    dusk = linear((0, 0), (0, sky.bottom), NIGHT, NIGHT, NIGHT, CRIMSON, "#e58a2e")
    middle = WIDTH / 2
    items: list[Item] = [
        wash(rect(*sky), WHITE if low_ink else dusk),
        stars(sky._replace(y=4, height=112), 11),
    ]
    for white, x, words in ((True, 18, "Life"), (False, WIDTH - 110, "Death")):
        items += niche(white, Box(x, 15, 92, 106), low_ink)
        name = f"{words}: the {'White' if white else 'Black'} King"
        items.append(ribbon(name, Box(x + 5, 118, 82, 9), 15))
    plate = Box(middle - 66, 71, 132, 43)
    return [
        *items,
        *title_plate(title, Box(middle - 66, 18, 132, 48), low_ink),
        inked(rect(*plate, 2), WHITE if low_ink else PARCHMENT),
        gilded(rect(*plate, 2)),
        text("The Last Judgement", middle, plate.y + 9, CAPITALS.but(size=16, colour=CRIMSON)),
        place(rolls_table(spec.judgement, 116).scene, plate.x + 8, plate.y + 13),
        text("Roll the Die of Die. Any Life wins.", middle, plate.bottom - 4.6, STORY.but(size=13)),
    ]


def niche(white: bool, box: Box, low_ink: bool) -> list[Item]:
    """A King on his throne, under an arch."""
    frame = arch(box, box.width * 0.42)
    scale = min(box.height * 0.9 / KING_HEIGHT, box.width / 100)
    x, top = box.centre[0], box.bottom - KING_HEIGHT * scale - box.height * 0.02
    head = x, top + 29 * scale
    glow = (IVORY, PALE_GOLD, GOLD) if white else ("#f0a03a", VERMILION, CRIMSON)
    return [
        wash(frame, WHITE if low_ink else radial(head, box.height * 0.75, *glow)),
        glory(frame, *head, GOLD if white else CRIMSON, 0.15 if low_ink else 0.35),
        place([white_king() if white else black_king()], x, top, scale=scale),
        gilded(frame, box.width / 45),
    ]


def title_plate(title: str, box: Box, low_ink: bool) -> list[Item]:
    """The last two words are large, and any before them small."""
    words = title.split()
    lead, name = " ".join(words[:-2]), " ".join(words[-2:])
    band = min(box.height, box.width / 2) / 9
    room = box.grown(-band * 1.5)
    top = room._replace(height=room.height * 0.36)
    rest = Box(room.x, top.bottom, room.width, room.height * 0.56) if lead else room
    large = CAPITALS.but(size=room.height * 1.5, weight=900, colour=VERMILION, leading=1.0)
    small = large.but(size=room.height * 0.62, weight=700, colour=INK, tracking=0.1)
    return [
        wash(
            rect(*box), WHITE if low_ink else radial(box.centre, box.width * 0.6, IVORY, PARCHMENT)
        ),
        *vine_border(box, band, WHITE if low_ink else VERMILION),
        text_box(lead, top, small, valign="bottom", min_size=6),
        text_box(name, rest, large, valign="middle", min_size=6, max_lines=1),
    ]


def rolls_table(judgement: Judgement, width: float) -> Page:
    label, rows = width * 0.31, (5.0, 14.0)
    column = (width - label) / (PIECES + 1)
    words = BODY.but(size=min(13, width / 8.2), align="left")
    items: list[Item] = [
        text("Pieces of armour", 0, rows[0], words, middle=True),
        text("Rolls of the die", 0, rows[1], words, middle=True),
        pen(line((0, 9.5), (width, 9.5)), 0.3),
    ]
    for pieces in range(PIECES + 1):
        x = label + column * (pieces + 0.5)
        rolls = FIGURES.but(size=width / 6, colour=VERMILION)
        items += [
            pen(line((x - column / 2, 1), (x - column / 2, 18)), 0.3, GOLD),
            text(str(pieces), x, rows[0], FIGURES.but(size=width / 7), middle=True),
            text(str(judgement.rolls_with(pieces)), x, rows[1], rolls, middle=True),
        ]
    return Page(width, 19, items)


def banner(title: str, low_ink: bool) -> Page:
    width, height = 180, 56
    return Page(
        width,
        height,
        [
            ground(width, height, NIGHT, low_ink),
            stars(Box(2, 3, width, height), 7),
            *niche(True, Box(3, 3, 41, 50), low_ink),
            *niche(False, Box(width - 44, 3, 41, 50), low_ink),
            *title_plate(title, Box(48, 11, 84, 34), low_ink),
        ],
    )


def cover(title: str, low_ink: bool) -> Page:
    width, height = 135, 197
    return Page(
        width,
        height,
        [
            ground(width, height, NIGHT, low_ink),
            stars(Box(2, 3, width, height), 9),
            *title_plate(title, Box(12, 18, 111, 44), low_ink),
            *niche(True, Box(10, 72, 56, 74), low_ink),
            *niche(False, Box(69, 72, 56, 74), low_ink),
            place([hourglass()], width / 2, 167, scale=0.24),
        ],
    )
