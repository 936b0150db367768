"""The standees, Keystones, gates, slabs and the Well of Fears, and the pictures for covers."""

from functools import cache

from ludopress.games.atmosfear.art import look
from ludopress.games.atmosfear.art.boards import WELL
from ludopress.games.atmosfear.art.cards import niche
from ludopress.games.atmosfear.art.look import (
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
from ludopress.games.atmosfear.art.symbols import in_text, keystone, sign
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
    "**1.** Get free, if you are held.\n**2.** Roll. Move exactly that far, or stay.\n"
    "**3.** Use the square that you land on."
)
_SQUARES = (
    "{red} Take its Keystone\n{lightning} Duel a Harbinger\n{skull} Duel a Ranger\n"
    "{compass} Fly\n{hole} Black Hole"
)
_WINNING = (
    "Hold all six colours.\nLand on home {number}.\nRoll a 6.\nDraw a fear that is not yours."
)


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
    outside: list[Item] = (
        [] if low_ink else [_wall(*_SLAB), look.glow(middle, 36, 62, "#8dffb0", 0.5)]
    )
    outside += [
        *look.railings(-FULL_BLEED, width + FULL_BLEED, height + 2, 30, INK),
        Shape(look.lancet(stone), WHITE if low_ink else "#d3d0cc", INK, 0.7),
        Shape(look.lancet(stone.grown(-2.6)), stroke="#7d7888", width=0.4),
        Shape(path(f"M{middle + 20} 38 l-5 2 l-1 4 l-3 1 m4 -5 l-3 -2"), stroke=INK, width=0.35),
        look.figure("numb-skull", middle, 27, 12),
        text(str(number), middle, 52, DISPLAY.but(size=76, weight=900, colour=BLOOD)),
        *(look.prop("green-3", x, 61, 1.9) for x in (middle - 35, width - 22)),
        *(look.prop("green-1", x, 61, 1.9) for x in (middle + 34, 22)),
    ]
    inside: list[Item] = [] if low_ink else [Shape(look.bled(*_SLAB), look.PARCHMENT)]
    panels = (
        (Box(4, 0, _WING - 8, height), "Squares", _SQUARES),
        (Box(_WING + 14, 0, width - 2 * _WING - 28, height), f"Your number is {number}", _TURN),
        (Box(width - _WING + 4, 0, _WING - 8, height), "To win", _WINNING.format(number=number)),
    )
    style = BODY.but(size=11, align="left", markup="basic", icons=in_text, paragraph_gap=0.55)
    for box, heading, words in panels:
        inside += [
            text(heading, box.centre[0], 11, DISPLAY.but(size=13, colour=BLOOD)),
            look.flourish(box.centre[0], 14.5, box.width, OLD_BRASS),
            text_box(words, Box(box.x, 19, box.width, 39), style, min_size=9),
        ]
    aside = "When the Gatekeeper speaks, stop: the turn is void."
    inside.append(text(aside, middle, 52, BODY.but(italic=True, size=11, colour=BLOOD)))
    return screen("slabs", outside, inside, size=_SLAB, wing=_WING)


def well(low_ink: bool) -> Component:
    height, middle = 42.0, WELL / 2
    stones: list[Item] = (
        [] if low_ink else [_wall(WELL, height), look.glow(middle, 0, 34, "#7dff8a", 0.6)]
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
        look.glow(x, y, radius * 2.4, "#b6ff8c", 0.6),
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
