"""Takes a spec; returns the small parts: standees, the clock with its marker, the score sheet."""

from ludopress.games.bad_dreams.data import SPOT
from ludopress.games.bad_dreams.draw.board import wallpaper
from ludopress.games.bad_dreams.draw.figures import Who, figure, head
from ludopress.games.bad_dreams.draw.look import (
    CREAM,
    DUSK,
    GOLD,
    HAZE,
    INK,
    LABEL,
    MOSS,
    PLUM,
    RUST,
    TITLE,
    WHITE,
    WOOD,
    body,
    both_sides,
    crescent,
    dark,
    inked,
    limb,
    pale,
    pen,
    twinkle,
    wash,
)
from ludopress.games.bad_dreams.spec import KINDS, BadDreamsSpec
from ludopress.kit import (
    FULL_BLEED,
    Box,
    Component,
    Item,
    Shape,
    circle,
    glow,
    line,
    linear,
    place,
    polar,
    rect,
    standee,
    star,
    text,
    text_box,
    token,
)

BLANKS = 4
_TALL, _DEEP = 34.0, 12.0
_GROUNDS: dict[Who, str] = {
    "child": GOLD,
    "imp": dark(RUST, 0.4),
    "frog": dark(MOSS, 0.5),
    "kikimora": PLUM,
}
_CLOCK, _MARKER = 92.0, 13.0
_SHEET = Box(0, 0, 184, 104)
_MATCHES = 4
_NUMERAL = LABEL.but(font="Crimson Pro", weight=800)


def standees(spec: BadDreamsSpec, *, low_ink: bool) -> list[Component]:
    def make(name: str, front: list[Item], count: int, ground: str | None) -> Component:
        return standee(name, front, size=(SPOT, _TALL), base=_DEEP, count=count, ground=ground)

    def drawn(name: str, who: Who, label: str, dice: int, count: int) -> Component:
        front = _standee_face(who, label, dice, low_ink)
        return make(name, front, count, None if low_ink else _GROUNDS[who])

    blank: list[Item] = [pen(_arch(), 0.3, HAZE), pen(line((2, 32), (SPOT - 2, 32)), 0.2, HAZE)]
    return [
        drawn("child", "child", "The Child", 0, 1),
        *(
            drawn(kind.name, who, kind.name, kind.dice, spec.figures)
            for who in KINDS
            for kind in [spec.apparition(who)]
        ),
        make("blank-standees", blank, BLANKS, None),
    ]


def _arch() -> str:
    return f"M.7 28.4V8Q.7 .9 {SPOT / 2} .9Q{SPOT - 0.7} .9 {SPOT - 0.7} 8V28.4Z"


def _standee_face(who: Who, label: str, dice: int, low_ink: bool) -> list[Item]:
    """An apparition shows its dice overhead. The child's can change, so it has a moon."""
    ground, middle = _GROUNDS[who], SPOT / 2
    sky = WHITE if low_ink else linear((0, 0), (0, 28), pale(ground, 0.62), CREAM)
    items: list[Item] = [Shape(pen(_arch()).outline, sky, ground, 0.3)]
    for die in range(dice):
        x = middle + (die - (dice - 1) / 2) * 3
        items += [
            inked(rect(x - 1.25, 3, 2.5, 2.5, 0.5), WHITE, 0.25),
            wash(circle(x, 4.25, 0.45), INK),
        ]
    if not dice:
        items.append(inked(crescent(middle, 4, 1.7), GOLD, 0.2))
    style = LABEL.but(size=6.5, leading=0.88, colour=INK if low_ink or not dice else WHITE)
    return [
        *items,
        place([figure(who)], 0.6, 5.9, scale=0.148),
        text_box(label, Box(0.5, 28.7, SPOT - 1, 5), style, valign="middle", min_size=6),
    ]


def clock(spec: BadDreamsSpec, *, low_ink: bool) -> list[Component]:
    """An alarm clock, with a place for the marker at each hour and in the middle."""
    brass = WHITE if low_ink else GOLD
    bell: list[Item] = [
        body("M-11 2Q-11-8 0-8Q11-8 11 2Z", brass, width=0.5),
        inked(circle(0, -9, 1.6), brass, 0.4),
    ]
    dial: list[Item] = [
        both_sides([place(bell, 26, -32, angle=39), limb("M22 30L28 39", WOOD, 2.6, 0.5)]),
        body(circle(0, 0, 39), brass, width=0.6),
        inked(circle(0, 0, 36.4), WHITE if low_ink else DUSK, 0.4),
        *([] if low_ink else [glow(0, 0, 24, HAZE, 0.8)]),
        *(twinkle(*polar(0, 0, 19, 30 * n + 15), 1 + n % 2 * 0.6, GOLD) for n in range(12)),
        inked(circle(0, 0, 14), WHITE, 0.4),
        place(head(asleep=True), -0.5, -0.5, scale=0.26),
        text("bedtime", 0, 10, LABEL.but(italic=True)),
    ]
    for hour in range(1, spec.hours + 1):
        x, y = polar(0, 0, 28.4, 360 * hour / spec.hours - 90)
        dawn = hour == spec.hours
        dial.append(
            inked(
                star(x, y, 7.6, 6.2, 16) if dawn else circle(x, y, 6.7),
                GOLD if dawn else CREAM,
                0.35,
            )
        )
        dial.append(text(str(hour), x, y, _NUMERAL.but(size=20), middle=True))
    wall = wallpaper(Box(0, 0, _CLOCK, _CLOCK).grown(FULL_BLEED), low_ink=low_ink)
    middle = _MARKER / 2
    moon = [inked(crescent(middle, middle, 4.6), GOLD, 0.3), twinkle(8.6, 5, 1.5, GOLD)]
    return [
        _sheet("clock", [*wall, place(dial, _CLOCK / 2, _CLOCK / 2 + 2)], _CLOCK, _CLOCK),
        token("hour-marker", moon, size=_MARKER, ground=None if low_ink else dark(RUST, 0.2)),
    ]


def score_sheet(spec: BadDreamsSpec, *, low_ink: bool) -> Component:
    """A row for each round, with a star to colour in for each night."""
    top = Box(-FULL_BLEED, -FULL_BLEED, _SHEET.width + 2 * FULL_BLEED, 19 + FULL_BLEED)
    heading = TITLE.but(size=24, colour=DUSK if low_ink else CREAM)
    small = LABEL.but(size=9, colour=DUSK)
    items = [
        *wallpaper(top, low_ink=low_ink),
        text("Nights I Survived", _SHEET.width / 2, 12.5, heading),
        place([figure("imp")], 8, 2, scale=0.11),
        place([figure("child")], 165, 2, scale=0.11),
        text("The child was", 23, 25, small),
        text("Colour a star for each night", 93, 25, small),
        text("Nights", 153, 25, small),
        text("Caught at", 170, 25, small),
    ]
    pitch = 102 / spec.last_night
    for match in range(_MATCHES):
        y = 27.5 + match * 18.4
        rules = [line((x, y), (x, y + 16.4)) for x in (41, 145, 161)]
        items += [pen(rule, 0.2, HAZE) for rule in (*rules, line((5, y + 8.2), (179, y + 8.2)))]
        items.append(pen(rect(5, y, 174, 16.4, 2), 0.4, DUSK))
        for level in (y + 4.3, y + 12.5):
            items += [
                pen(star(42 + pitch * (night + 0.5), level, size, size / 2), 0.2, DUSK)
                for night in range(spec.last_night)
                for size in [min(2.7, pitch * 0.48)]
            ]
    return _sheet("score-sheet", items, _SHEET.width, _SHEET.height)


def _sheet(name: str, front: list[Item], width: float, height: float) -> Component:
    return Component(
        name=name, kind="sheet", front=front, width=width, height=height, bleed=FULL_BLEED
    )
