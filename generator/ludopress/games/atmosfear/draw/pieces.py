"""The standees, Keystones, gates, slabs and the Well of Fears, and the pictures for covers."""

from collections.abc import Iterator, Sequence
from functools import cache

from ludopress.games.atmosfear.draw import look
from ludopress.games.atmosfear.draw.board import WELL
from ludopress.games.atmosfear.draw.cards import niche
from ludopress.games.atmosfear.draw.look import (
    BLOOD,
    BODY,
    BONE,
    BRASS,
    DISPLAY,
    DUSK,
    INK,
    NIGHT,
    OLD_BRASS,
    PALETTES,
    WHITE,
)
from ludopress.games.atmosfear.draw.symbols import keystone, sign
from ludopress.games.atmosfear.spec import COLOURS, GATES, STONES
from ludopress.kit import (
    FULL_BLEED,
    Box,
    Component,
    Item,
    Page,
    Shape,
    Shared,
    Stream,
    circle,
    glow,
    joined,
    mix,
    open_box,
    path,
    rect,
    screen,
    smooth,
    standee,
    text,
    text_box,
    token,
)

_SLAB, _WING = (186.0, 62.0), 45.0
_TURN = (
    "**Get free,** if you are held.",
    "**Roll.** Move exactly that far, or\xa0stay\xa0where\xa0you\xa0are.",
    "**Use the square** that\xa0you\xa0land\xa0on.",
)
_SQUARES = {
    "red": "Take its Keystone",
    "lightning": "Duel a Harbinger",
    "skull": "Duel a Ranger",
    "compass": "Fly",
    "hole": "Black Hole",
}
_WINNING = ("Land on **home {number}**.", "Roll a **6**.", "Draw a fear that is **not yours**.")
_REMINDER = BODY.but(size=11, align="left", markup="basic", leading=1)


def harbinger_standee(colour: int, low_ink: bool) -> Component:
    bright, _, deep, _ = PALETTES[colour]
    art = [
        *niche(COLOURS[colour], Box(0.7, 1, 16.6, 22), bright, deep, low_ink),
        keystone(colour, 9, 26.4, 6),
    ]
    return standee("harbingers", art, size=(18, 30), base=12, ground=None if low_ink else deep)


def numb_skull(number: int, low_ink: bool) -> Component:
    numeral = DISPLAY.but(size=19, weight=900, colour=BLOOD)
    art = [look.figure("numb-skull", 8.5, 21, 16.5), text(str(number), 8.5, 8.9, numeral)]
    return standee("numb-skulls", art, size=(17, 22), base=11, ground=None if low_ink else DUSK)


def gates(low_ink: bool) -> Component:
    posts = joined(rect(x, 3, 2.4, 15) + circle(x + 1.2, 2.2, 1.2) for x in (0.5, 19.1))
    art = [
        *look.railings(2, 20, 18, 15, INK),
        Shape(posts, "#8c8898", INK, 0.3),
        sign("skull", 11, 11, 6),
    ]
    ground = None if low_ink else "#b9d98a"
    return standee("gates", art, size=(22, 18), base=5, count=GATES, ground=ground)


def keystones(low_ink: bool) -> list[Component]:
    back, ground = [sign("keystone", 8, 8.3, 12)], None if low_ink else NIGHT
    return [
        token(
            "keystones",
            [keystone(colour, 8, 8.4, 13.4)],
            back,
            size=16,
            shape="square",
            count=STONES,
            ground=ground,
        )
        for colour in range(len(COLOURS))
    ]


@cache
def _wall(width: float, height: float) -> Shared:
    tones = [mix("#57506b", NIGHT, share) for share in (0.1, 0.25, 0.4, 0.5)]
    box = Box(0, 0, width, height).grown(FULL_BLEED)
    return Shared([Shape(rect(*box), NIGHT), *look.masonry(box, 6.2, tones, Stream("wall"))])


def slab(number: int, low_ink: bool) -> Component:
    width, height = _SLAB
    middle, stone = width / 2, Box(width / 2 - 20, 5, 40, 57 + FULL_BLEED)
    outside: list[Item] = [] if low_ink else [_wall(*_SLAB), glow(middle, 36, 62, "#8dffb0", 0.5)]
    outside += [
        *look.railings(-FULL_BLEED, width + FULL_BLEED, height + 2, 30, INK),
        Shape(look.lancet(stone), WHITE if low_ink else "#d3d0cc", INK, 0.7),
        Shape(look.lancet(stone.grown(-2.6)), stroke="#7d7888", width=0.4),
        Shape(path(f"M{middle + 20} 38 l-5 2 l-1 4 l-3 1 m4 -5 l-3 -2"), stroke=INK, width=0.35),
        look.figure("numb-skull", middle, 27, 12),
        text(str(number), middle, 52, DISPLAY.but(size=76, weight=900, colour=BLOOD)),
        look.prop("green-3", middle - 34, 61, 1.5),
        look.prop("green-1", middle + 34, 61, 1.5),
        look.prop("orange-1", 22, 62, 2.5),
        look.prop("orange-1", width - 22, 62, 2.5),
    ]
    return screen("slabs", outside, _reminders(number, low_ink), size=_SLAB, wing=_WING)


def _reminders(number: int, low_ink: bool) -> list[Item]:
    """A slab's inside: a tablet on the wall for each of its three panels."""
    width, height = _SLAB
    left, middle, right = (
        Box(x + 3, 7.5, wide - 6, height - 11)
        for x, wide in ((0, _WING), (_WING, width - 2 * _WING), (width - _WING, _WING))
    )
    items: list[Item] = [] if low_ink else [_wall(*_SLAB)]
    title = DISPLAY.but(size=12, colour=BLOOD if low_ink else WHITE)
    for box, heading in ((left, "Squares"), (middle, "Your turn"), (right, "To win")):
        x, reach = box.centre[0], min(box.width / 2 - 3.5, 22)
        items += [
            Shape(look.notched(box, 2.4), WHITE if low_ink else look.PARCHMENT, OLD_BRASS, 0.5),
            *look.plate(Box(x - reach, 3.6, 2 * reach, 7.8), WHITE if low_ink else BLOOD),
            text(heading, x, 7.5, title, middle=True),
        ]
    for row, (name, words) in enumerate(_SQUARES.items()):
        x, y = left.x + 5.4, 17.2 + 8.8 * row
        items += [
            keystone(COLOURS.index(name), x, y, 7) if name in COLOURS else sign(name, x, y, 7),
            text(words, x + 5, y, _REMINDER.but(size=10), middle=True),
        ]
    x, y = middle.x + 15.5, 46
    aside = "When the Gatekeeper speaks, stop: the turn is void."
    return [
        *items,
        look.figure("numb-skull", x, y - 4, 21),
        text(str(number), x, 26.4, DISPLAY.but(size=25, weight=900, colour=BLOOD)),
        text("Your number", x, y, DISPLAY.but(size=8, colour=INK)),
        *_steps(_TURN, 1, Box(middle.x + 32, 14, middle.width - 35, 33)),
        look.flourish(middle.centre[0], 49.5, middle.width - 12, OLD_BRASS),
        text(aside, middle.centre[0], 55, BODY.but(italic=True, size=11, colour=BLOOD)),
        *_steps(["Hold all **six** colours."], 1, Box(right.x + 2, 13, right.width - 3, 9)),
        *(keystone(n, right.x + 4.5 + 6 * n, 25.4, 5.6) for n in range(len(COLOURS))),
        *_steps(
            [step.format(number=number) for step in _WINNING],
            2,
            Box(right.x + 2, 29.5, right.width - 3, 27),
        ),
    ]


def _steps(steps: Sequence[str], first: int, box: Box) -> Iterator[Item]:
    pitch = box.height / len(steps)
    numeral = BODY.but(size=10, weight=700, colour=WHITE)
    for row, words in enumerate(steps):
        room = Box(box.x + 6.4, box.y + pitch * row, box.width - 6.4, pitch)
        yield Shape(circle(box.x + 2.5, room.centre[1], 2.5), INK)
        yield text(str(first + row), box.x + 2.5, room.centre[1], numeral, middle=True)
        yield text_box(words, room, _REMINDER, valign="middle", min_size=9)


def well(low_ink: bool) -> Component:
    height, middle = 42.0, WELL / 2
    stones: list[Item] = (
        [] if low_ink else [_wall(WELL, height), glow(middle, 0, 34, "#7dff8a", 0.6)]
    )
    style = DISPLAY.but(size=17, colour=INK if low_ink else BONE, halo=None if low_ink else NIGHT)
    named = [*stones, text_box("Well of Fears", Box(5, 6, WELL - 10, 30), style, valign="middle")]
    faced = [*stones, *niche("gatekeeper", Box(8, 4, WELL - 16, 35), "#5fae4e", NIGHT, low_ink)]
    ground = None if low_ink else NIGHT
    return open_box("well-of-fears", [named, faced], size=(WELL, WELL, height), ground=ground)


def banner(title: str, low_ink: bool) -> Page:
    width, height = 180.0, 58.0
    items: list[Item] = [] if low_ink else _night(width, height, (90, 46, 17))
    for colour, x in enumerate((14, 37, 60, 120, 143, 166)):
        items.append(look.figure(COLOURS[colour], x, height + 0.5, 27))
    items.append(look.figure("gatekeeper", 90, height + 1, 31))
    return Page(width, height, [*items, *_title(title, Box(8, 2, width - 16, 20), low_ink)])


def cover(title: str, low_ink: bool) -> Page:
    width, height = 135.0, 197.0
    items: list[Item] = [] if low_ink else _night(width, height, (67.5, 95, 46))
    items.append(look.figure("gatekeeper", 67.5, 172, 98))
    for colour, x, y in (
        (0, 19, 172),
        (5, 116, 172),
        (1, 22, 198),
        (4, 113, 198),
        (2, 51, 200),
        (3, 84, 200),
    ):
        items.append(look.figure(COLOURS[colour], x, y, 39))
    return Page(width, height, [*items, *_title(title, Box(10, 14, width - 20, 26), low_ink)])


def _night(width: float, height: float, moon: tuple[float, float, float]) -> list[Item]:
    luck = Stream("night")
    stars = (circle(luck.uniform(0, width), luck.uniform(0, height * 0.7), 0.2) for _ in range(70))
    hills = [(width * n / 6, height * luck.uniform(0.74, 0.84)) for n in range(-1, 8)]
    x, y, radius = moon
    return [
        look.sky(width, height, NIGHT, DUSK, "#3f6b4a"),
        Shape(joined(stars), BONE, opacity=0.7),
        glow(x, y, radius * 2.4, "#b6ff8c", 0.6),
        Shape(circle(x, y, radius), "#dff5b8"),
        *look.railings(0, width, height * 0.9, min(height * 0.46, 60), NIGHT),
        Shape(smooth([*hills, (width, height * 1.5), (0, height * 1.5)]), NIGHT),
    ]


def _title(title: str, box: Box, low_ink: bool) -> list[Item]:
    """What follows a colon is set small, beneath."""
    name, _, rest = title.partition(":")
    style = DISPLAY.but(
        size=40, weight=900, colour=INK if low_ink else BONE, tracking=0.1, leading=1
    )
    upper = box._replace(height=box.height * 0.72)
    lower = Box(box.x, upper.bottom, box.width, box.height - upper.height)
    small = DISPLAY.but(size=11, colour=OLD_BRASS if low_ink else BRASS, tracking=0.25)
    items: list[Item] = [text_box(name, upper, style, valign="middle", min_size=8)]
    if rest.strip():
        items.append(text_box(rest.strip(), lower, small, min_size=7))
    return items
