"""The sheet that shows, in four pictures, how to cover a card."""

from itertools import cycle, product

from ludopress.games.portalnomicon.data import Board
from ludopress.games.portalnomicon.draw import palette as c
from ludopress.games.portalnomicon.draw.covers import covers
from ludopress.games.portalnomicon.draw.front import Fronts
from ludopress.games.portalnomicon.draw.measures import CARD, CREASE, HEIGHT, WIDTH, Cover
from ludopress.games.portalnomicon.draw.panels import snips
from ludopress.games.portalnomicon.draw.symbols import number
from ludopress.kit import (
    Box,
    Group,
    Item,
    Scene,
    Shape,
    Style,
    circle,
    joined,
    line,
    path,
    place,
    polygon,
    rect,
    text,
    text_box,
)

PAINT_STEPS = (
    "**Tape.** Cut the cards out. Cover each tablet and every red trap with clear packing tape, "
    "and rub it flat. Paint will not scratch off bare paper.",
    "**Stencil.** Tape over both sides of the stencil, so that it wipes clean, and cut out its "
    "windows with a craft knife. Clip it to a card of its board, edge to edge.",
    "**Paint.** Mix two parts of metallic acrylic paint with one of washing-up liquid. Dab it "
    "through the windows with a nearly dry sponge, and lift the stencil straight up.",
    "**Dry.** Leave it for half an hour. Add coats until nothing shows against a lamp, and play "
    "with a coin the next day. Whoever paints sees the numbers, so swap with a friend.",
)
FOLD_STEPS = (
    "**Crease.** Cut a card out. Without reading the tablet, fold its left edge forwards along "
    "the red dashes, so that the numbers lie face down. Crease it hard.",
    "**Snip.** Keep it folded. Cut straight in from the fold to each white notch, through both "
    "layers. Each block now has a flap of its own.",
    "**Open.** On each turn, lift the next flap from the top and turn it out to the left. The "
    "others stay shut; a ruler laid on them helps.",
    "**Roll.** No spikes are printed. When you stop on a trap, roll the die, as the back of the "
    "card says. Cross off spaces and talismans with a pencil.",
)
LABEL_STEPS = (
    "**Cut.** Kiss-cut scratch-off sticker film with labels.svg or labels.dxf, at 100%: through "
    "the film, and not its backing. Each board has a file of its own.",
    "**Weed.** Peel away the film around the labels. Cut the backing along its outline, which is "
    "a card’s, and lay transfer tape over all the labels.",
    "**Stick.** Line the tape up with a card, edge to edge. Rub the labels down, and peel the tape "
    "off slowly. Try one first: strong tape lifts the silver.",
    "**Or by hand.** labels-packed.svg wastes less film. Put a long label on each block of the "
    "tablet, and a square one on each red trap. Each has 3 mm to spare.",
)
_WINDOW = Box(0, 32.4, 57, 35.2)
"""The part of a card that each picture shows, at its true size."""


def guide(cover: Cover, fronts: Fronts, board: Board, back: Scene) -> list[Item]:
    """As large as a card. Its pictures show made-up numbers, so it gives nothing away."""
    if cover == "fold":
        title, steps, pictures = "How to fold a card", FOLD_STEPS, _folding(fronts, back)
    elif cover == "labels":
        title, steps, pictures = "How to label a card", LABEL_STEPS, _labelling(fronts, board)
    else:
        title, steps, pictures = "How to paint a card", PAINT_STEPS, _painting(fronts, board)
    body = Style(size=9.5, colour=c.INK, markup="basic")
    items: list[Item] = [
        Shape(rect(*CARD.grown(-2), 2), stroke=c.DARK_GOLD, width=0.3),
        text(title, WIDTH / 2, 14, c.CARVED.but(size=17, colour=c.DARK_BLOOD)),
    ]
    for n, (picture, words) in enumerate(zip(pictures, steps, strict=True)):
        y, window = 20 + n * 38.4, rect(*_WINDOW, 2)
        view: list[Item] = [Group(picture, clip=window), Shape(window, stroke=c.INK, width=0.3)]
        items += [
            place(view, 6, y - _WINDOW.y),
            Shape(circle(69, y + 5, 3), c.DARK_BLOOD),
            text(str(n + 1), 69, y + 5, c.PLAIN.but(size=11, colour=c.WHITE), middle=True),
            text_box(words, Box(74, y + 2.8, 48, 33), body, min_size=8),
        ]
    return items


def _example(fronts: Fronts) -> Group:
    layout = fronts.layout
    places = product(range(4), range(layout.size))
    numbers = [
        number(int(n), layout.at(*at), fronts.finish) for n, at in zip(cycle("31241"), places)
    ]
    return Group([fronts.board(0), *numbers])


def _painting(fronts: Fronts, board: Board) -> list[list[Item]]:
    card, windows = _example(fronts), covers(board, fronts.layout)
    tape = Shape(rect(7.5, 28, 44, 44), "#cfeaff", "#5aa5d8", 0.5, opacity=0.55)
    shine = Shape(path("M26 64L42 38M32 66L48 40"), stroke=c.WHITE, width=1.2, opacity=0.7)
    sheet = Shape(rect(*CARD) + windows, "#dfeaf2", c.INK, 0.2, even_odd=True)
    paint = Shape(windows, c.SILVER, "#7d828a", 0.15)
    pores = joined(circle(x, y, 0.6) for x, y in ((3, 3), (8, 2.5), (12, 4), (5.5, 6), (10, 6.4)))
    sponge = [
        Shape(rect(0, 7, 15, 3.5, 1.2), c.SILVER, c.INK),
        Shape(rect(0, 0, 15, 8.5, 1.5), c.GOLD, c.INK),
        Shape(pores, c.DARK_GOLD),
    ]
    half_done = Group([paint], clip=rect(0, 0, 30, 50))
    return [
        [card, tape, shine],
        [card, sheet],
        [card, half_done, sheet, place(sponge, 23, 42, angle=20)],
        [card, paint],
    ]


def _labelling(fronts: Fronts, board: Board) -> list[list[Item]]:
    card, outlines = _example(fronts), covers(board, fronts.layout, fronts.finish)
    labels = Shape(outlines, c.SILVER, "#7d828a", 0.15)
    tape = Shape(rect(*CARD), "#cfeaff", opacity=0.45)
    shine = Shape(path("M26 64L42 38M32 66L48 40"), stroke=c.WHITE, width=1.2, opacity=0.7)
    loose = place([Shape(rect(-7.5, -3, 15, 6, 0.3), c.SILVER, c.INK, 0.2)], 25, 57, angle=-18)
    return [
        [Shape(rect(*CARD), c.SILVER), Shape(outlines, stroke=c.BLOOD, width=0.3)],
        [Shape(rect(*CARD), c.PAPER), labels, tape, shine],
        [card, labels, Group([tape, shine], clip=polygon((0, 80), (60, 20), (60, 80)))],
        [card, Group([labels], clip=rect(0, 0, 60, 50)), loose],
    ]


def _folding(fronts: Fronts, back: Scene) -> list[list[Item]]:
    card, cuts = _example(fronts), snips(fronts.layout)
    turn = path("M6 52C8 40 22 40 24 50")
    arrow = [
        Shape(turn, stroke=c.WHITE, width=2.6),
        Shape(polygon((20, 49), (28, 48), (25, 56)), c.BLOOD, c.WHITE, 0.6),
        Shape(turn, stroke=c.BLOOD, width=1.4),
    ]

    def folded(opened: int) -> list[Item]:
        shut = rect(CREASE, cuts[opened], CREASE, HEIGHT) + rect(CREASE, 0, CREASE, cuts[0])
        seen = rect(CREASE, 0, WIDTH, HEIGHT) + rect(0, cuts[0], CREASE, cuts[opened] - cuts[0])
        return [Group([card], clip=seen), Group([place(back, 2 * CREASE - WIDTH)], clip=shut)]

    blades = line((-8, -2.4), (9, 2)) + line((-8, 2.4), (9, -2))
    handles = circle(-10, -3, 2.2) + circle(-10, 3, 2.2)
    scissors = [Shape(blades, None, "#7d828a", 1.2), Shape(handles, None, c.BLOOD, 1.1)]
    pips = joined(circle(x, y, 0.9) for x in (-2.2, 2.2) for y in (-2.2, 2.2))
    die = [Shape(rect(-4.6, -4.6, 9.2, 9.2, 1.6), c.WHITE, c.INK, 0.4), Shape(pips, c.INK)]
    return [
        [card, *arrow],
        [*folded(0), place(scissors, 13.5, cuts[2])],
        folded(1),
        [*folded(2), place(die, 7.5, 59, angle=15)],
    ]
