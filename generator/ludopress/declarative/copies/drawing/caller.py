"""Takes a run of bingo; draws the caller's sheet, and a token for each call."""

from collections.abc import Iterator, Mapping, Sequence

from ludopress.declarative.art.easel import Easel
from ludopress.declarative.copies.drawing.papers import BODY, PAGE, headed, sheet, within
from ludopress.declarative.copies.spec import BingoSpec
from ludopress.printing.components.component import FULL_BLEED, Component, bled
from ludopress.printing.components.flats import token
from ludopress.printing.layout.colours import WHITE, deepened, mix
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.outlines import circle, line, rect
from ludopress.printing.layout.scene import Item, Shape, place
from ludopress.printing.layout.templates.cells import Sign
from ludopress.printing.layout.text import text, text_box

_TOKEN, _SLIP = 18.0, (47.0, 20.0)
_FIGURES = BODY.but(size=20, weight=700, align="centre")
_WORDS_ACROSS, _WORDS_DOWN = 3, 25
_TOP = 42.0


def callers_kit(
    easel: Easel, bingo: BingoSpec, calls: Sequence[str], signs: Mapping[str, Sign]
) -> list[Component]:
    if bingo.balls:
        balls = [_ball(easel, bingo.balls, n) for n in range(1, bingo.balls + 1)]
        return [sheet("caller", [*_top(easel, bingo), *_board(easel, bingo.balls)]), *balls]
    slips = [_slip(easel, word, n, signs.get(word)) for n, word in enumerate(calls)]
    return [*_checklists(easel, bingo, sorted(calls, key=str.casefold)), *slips]


def _top(easel: Easel, bingo: BingoSpec) -> list[Item]:
    noting = "lay it on its place below" if bingo.balls else "tick it below"
    winning = "a line across, down or corner to corner, or for a longer game the full card"
    if bingo.balls == 90:
        winning = "one line across a ticket, then two lines on one ticket, then all three"
    elif bingo.grid[0] != bingo.grid[1]:
        winning = "a line across or down, or for a longer game the full card"
    steps = (
        f"Draw a token from a bag, call it twice, and {noting}. Play for **{winning}.** When "
        "someone calls “Bingo!”, have them read it back. Those who win on the same call share."
    )
    style = BODY.but(size=11, markup="basic")
    return [
        *headed(easel, "Caller’s sheet"),
        text_box(steps, Box(1, 23, 188, 17), style, min_size=8),
    ]


def _band(balls: int, number: int) -> int:
    """Its letter's place in BINGO, or its row of ten."""
    return (number - 1) // (15 if balls == 75 else 10)


def _ball(easel: Easel, balls: int, number: int) -> Component:
    """It is square, to be cut in straight lines. The rule tells 68 from 89."""
    colour, half = easel.theme.inks[_band(balls, number)], _TOKEN / 2
    ink, lettered = deepened(colour), balls == 75
    y = half + 0.9 * lettered - 0.3
    items: list[Item] = [
        *easel.flood((_TOKEN, _TOKEN), colour),
        Shape(circle(half, half, 7.5), WHITE, colour, 0.6),
        text(str(number), half, y, _FIGURES, middle=True),
        Shape(line((half - 2.6, y + 3.7), (half + 2.6, y + 3.7)), stroke=ink, width=0.5),
    ]
    if lettered:
        style = _FIGURES.but(size=9, colour=ink)
        items.append(text("BINGO"[_band(balls, number)], half, 4.6, style, middle=True))
    return token("calls", items, size=_TOKEN, shape="square")


def _board(easel: Easel, balls: int) -> Iterator[Item]:
    """A place for each token. With 75, each letter has two rows, and leads them."""
    across, x_step, y_step = (8, 23.0, 19.2) if balls == 75 else (10, 18.8, 22.6)
    rows, left = 2 if balls == 75 else 1, (PAGE[0] - across * x_step) / 2
    pitch = (PAGE[1] - _TOP) / (_band(balls, balls) + 1)
    for band in range(_band(balls, balls) + 1):
        colour, top = easel.theme.inks[band], _TOP + band * pitch
        ground = rect(0.3, top, PAGE[0] - 0.6, pitch - 1.6, 3)
        yield Shape(ground, easel.inked(mix(colour, WHITE, 0.8)), colour, 0.4)
        numbers = [n for n in range(1, balls + 1) if _band(balls, n) == band]
        for n, label in enumerate([*"BINGO"[band : band + 1] * (balls == 75), *numbers]):
            row, column = divmod(n, across)
            at = (
                left + (column + 0.5) * x_step,
                top + (pitch - 1.6) / 2 + (row - (rows - 1) / 2) * y_step,
            )
            if isinstance(label, str):
                yield text(
                    label, *at, easel.display.but(size=40, colour=deepened(colour)), middle=True
                )
            else:
                yield Shape(circle(*at, 8.4), WHITE, colour, 0.3)
                yield text(str(label), *at, _FIGURES.but(colour=deepened(colour)), middle=True)


def _slip(easel: Easel, word: str, number: int, sign: Sign | None) -> Component:
    colour = sign.colour if sign else easel.theme.inks[number % 6]
    room = Box(3.5, 3, _SLIP[0] - 7, _SLIP[1] - 6)
    items: list[Item] = [
        Shape(bled(*_SLIP), easel.inked(colour)),
        Shape(rect(*room.grown(1.3), 2.5), WHITE, colour, 0.4),
    ]
    if sign:
        items += easel.mark(sign.icon, 9.5, _SLIP[1] / 2, 12, deepened(colour))
        room = room._replace(x=16.5, width=room.width - 13)
    style = _FIGURES.but(size=14, markup="basic", icons=easel.files.icon)
    return Component(
        name="calls",
        kind="token",
        width=_SLIP[0],
        height=_SLIP[1],
        front=[*items, within(word, room, style)],
        bleed=FULL_BLEED,
    )


def _checklists(easel: Easel, bingo: BingoSpec, words: Sequence[str]) -> Iterator[Component]:
    """Each word has a box for each of three games."""
    style = BODY.but(size=12, weight=600, markup="basic", icons=easel.files.icon)
    width, tint = PAGE[0] / _WORDS_ACROSS, easel.inked(mix(easel.theme.deep, WHITE, 0.92))
    for start in range(0, len(words), _WORDS_ACROSS * _WORDS_DOWN):
        page, items = words[start : start + _WORDS_ACROSS * _WORDS_DOWN], _top(easel, bingo)
        down = -(-len(page) // _WORDS_ACROSS)
        height = min(16, (PAGE[1] - _TOP) / down)
        boxes = [
            Shape(rect(1.5 + 4.4 * n, height / 2 - 1.8, 3.6, 3.6, 0.6), WHITE, BODY.colour, 0.2)
            for n in range(3)
        ]
        for n, word in enumerate(page):
            column, row = divmod(n, down)
            stripe = [Shape(rect(0, 0, width - 2, height, 1.5), tint)] * (1 - row % 2)
            called = within(word, Box(16, 0.4, width - 19, height - 0.8), style)
            items.append(place([*stripe, *boxes, called], column * width, _TOP + row * height))
        yield sheet("caller", items)
