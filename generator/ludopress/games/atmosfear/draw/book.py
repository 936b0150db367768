"""The border of the rulebook and the first page, and the pictures under the rules' headings."""

from ludopress.games.atmosfear.draw import look
from ludopress.games.atmosfear.draw.board import stretch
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
from ludopress.games.atmosfear.spec import COLOURS
from ludopress.kit import (
    Box,
    Group,
    Item,
    Outline,
    Page,
    Shape,
    Stream,
    Trim,
    circle,
    glow,
    icon,
    joined,
    mix,
    path,
    place,
    polygon,
    rect,
    star,
    text,
)

_WIDTH = 84.0
_CAPTION = BODY.but(size=9, italic=True)


def trim(low_ink: bool) -> Trim:
    """A crypt's wall, with a Keystone set in each corner and side."""

    def border(box: Box) -> list[Item]:
        inner = look.notched(box.grown(-5), 4)
        tones = [mix("#57506b", NIGHT, share) for share in (0.15, 0.35, 0.5)]
        wall = [Shape(rect(*box), NIGHT), *look.masonry(box, 3.6, tones, Stream("border"))]
        stones = (
            keystone(2 * row + column, x, y, 6.6 if row != 1 else 5)
            for row, y in enumerate((box.y + 4.4, box.centre[1], box.bottom - 4.4))
            for inset in [2.7 if row == 1 else 4.4]
            for column, x in enumerate((box.x + inset, box.right - inset))
        )
        return [
            *([] if low_ink else [Group(wall, clip=_around(box))]),
            Shape(inner, stroke=OLD_BRASS if low_ink else BRASS, width=0.6),
            *stones,
        ]

    def plate(box: Box) -> list[Item]:
        y = box.centre[1]
        sparks = star(box.x + 5, y, 1.6, 0.5, 4) + star(box.right - 5, y, 1.6, 0.5, 4)
        return [*look.plate(box, WHITE if low_ink else "#2a1230"), Shape(sparks, BRASS)]

    return Trim(border=border, plate=plate, lettering=BLOOD if low_ink else BONE)


def _around(box: Box) -> Outline:
    """The band outside the border's rule. Its outer edge runs the other way, to leave a hole."""
    outer = polygon(
        (box.x, box.y), (box.x, box.bottom), (box.right, box.bottom), (box.right, box.y)
    )
    return outer + look.notched(box.grown(-5), 4)


def vignettes(low_ink: bool) -> dict[str, Page]:
    return {
        "The race for a headstone": _race(),
        "Harbingers and Keystones": _harbingers(low_ink),
        "The Duel": _duel(low_ink),
        "Winning": _winning(),
    }


def _race() -> Page:
    """A roll of three that ends on a headstone."""
    scene = [
        *stretch(["plain", "plain", "plain", "headstone"], 3, 26),
        look.figure("numb-skull", 0, 5, 15),
    ]
    for step in (1, 2, 3):
        x = 26 * step
        hop = path(f"M{x - 20} -10q6 -5 11 -1m-.6 -2.2l.6 2.2l-2.3 0")
        scene.append(Shape(hop, stroke=BLOOD, width=0.7))
        if step < 3:
            scene.append(text(str(step), x, 0, BODY.but(size=22, weight=700), middle=True))
    return Page(_WIDTH, 20, [place(scene, 14, 11.5, scale=0.7)])


def _harbingers(low_ink: bool) -> Page:
    items: list[Item] = []
    for colour, (bright, _, deep, _) in enumerate(PALETTES):
        box = Box(0.5 + 14 * colour, 0.5, 13, 18)
        items += niche(COLOURS[colour], box, bright, deep, low_ink)
        items.append(keystone(colour, box.centre[0], 20.4, 6.6))
    return Page(_WIDTH, 24, items)


def _duel(low_ink: bool) -> Page:
    """The one upset that there is."""
    items: list[Item] = [] if low_ink else [Shape(rect(0, 0, _WIDTH, 22), DUSK)]
    numeral = DISPLAY.but(size=32, weight=900, colour=INK if low_ink else BONE)
    for colour, x, mark, at in ((4, 12, "A", 28), (3, 72, "7", 56)):
        items += [] if low_ink else [glow(x, 12, 20, PALETTES[colour].bright, 0.9)]
        items.append(look.figure(COLOURS[colour], x, 22.4, 19))
        items.append(text(mark, at, 11, numeral, middle=True))
    beats = text("beats", 42, 19, _CAPTION.but(colour=numeral.colour))
    return Page(_WIDTH, 22, [*items, sign("lightning", 42, 9, 11), beats])


def _winning() -> Page:
    door = Shape(look.lancet(Box(26, 1, 12, 14)), BLOOD, BRASS, 0.6)
    slip = [
        Shape(rect(-7, -4, 14, 8), WHITE, INK, 0.3),
        Shape(path("M-5 -1.4q1 -1.4 2 0t2 0t2 0t2 0M-5 1.8q1 -1.4 2 0t2 0t2 0"), stroke=BLOOD),
    ]
    arrows = joined(path(f"M{x} 6.4l1.6 1.8l-1.6 1.8") for x in (21.5, 41.5, 61.5))
    captions = (("six colours", 10), ("home", 32), ("a six", 52), ("not your fear", 74))
    return Page(
        _WIDTH,
        20,
        [
            *(keystone(n, 3.8 + 6.2 * (n % 3), 5 + 6.4 * (n // 3), 6) for n in range(len(COLOURS))),
            door,
            Shape(circle(35, 9.6, 0.7), BRASS),
            icon("die-6", 52, 8.2, 13, INK),
            place(slip, 74, 8.2, angle=-8),
            Shape(arrows, stroke=OLD_BRASS, width=0.6),
            *(text(words, x, 19, _CAPTION) for words, x in captions),
        ],
    )
