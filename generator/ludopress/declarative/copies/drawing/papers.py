"""What comes with a run: its first page, the list of winners, and the mark on a sample."""

import math
from collections.abc import Sequence
from functools import cache

from ludopress.base.problems import counted
from ludopress.declarative.art.easel import Easel
from ludopress.declarative.art.first_page import first_page
from ludopress.printing.components.component import Component
from ludopress.printing.documents.opening import Opening
from ludopress.printing.layout.colours import WHITE, mix
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.outlines import rect
from ludopress.printing.layout.scene import Group, Item, Scene, Shape, Shared, place
from ludopress.printing.layout.text import Paragraphs, Style, text, text_width
from ludopress.runs.kind import Cover

PAGE = 190.0, 250.0
"""It fits both A4 and Letter."""
BODY = Style(size=10, colour="#1b1b1f", leading=1.2)
_STAMP = "#d0202a"
_WINNERS_DOWN, _WINNER = 36, Box(0, 31, 93, 6)
_NEEDS = {
    "paint": (
        "Clear packing tape and a craft knife",
        "Metallic acrylic paint, washing-up liquid and a sponge",
    ),
    "labels": ("Scratch-off stickers, or film to cut them from",),
}


def sheet(name: str, front: Scene, size: tuple[float, float] = PAGE) -> Component:
    return Component(name=name, kind="sheet", width=size[0], height=size[1], front=front)


def within(words: str, box: Box, style: Style) -> Group:
    """As large as fits, down to 6 pt, and then cut short."""
    paragraphs = Paragraphs(words, style.but(leading=1))
    block = paragraphs.fit(box.width, box.height, min_size=6)
    if block.overflows:
        block = paragraphs.cut_short(block, box.width, box.height, None)
    return Group(block.drawn(box.x, box.y + (box.height - block.height) / 2, box.width))


def headed(easel: Easel, heading: str) -> list[Item]:
    """A band across the top of a page, 20 mm deep."""
    theme = easel.theme
    ink = theme.deep if easel.low_ink else WHITE
    style = easel.display.but(colour=ink, align="start")
    return [
        Shape(rect(0.3, 0.3, PAGE[0] - 0.6, 19.7, 3), easel.inked(theme.deep), theme.deep, 0.6),
        *easel.mark(easel.emblem, 11, 10, 13, theme.deep if easel.low_ink else theme.gold),
        within(heading, Box(21, 2, 165, 10), style.but(size=20)),
        within(easel.edition.title, Box(21, 12, 165, 6), style.but(size=11)),
    ]


def sample_mark(size: tuple[float, float]) -> Shared:
    """Across the middle. What is under it can still be read."""
    style = Style(font="Oswald", weight=600, size=20, tracking=0.04, colour=_STAMP, align="centre")
    width = text_width("SAMPLE", style) + 6
    stamp: list[Item] = [
        Shape(rect(-width / 2, -5, width, 10, 1.5), WHITE, _STAMP, 0.7),
        text("SAMPLE", 0, 0, style, middle=True),
    ]
    scale = min(1.6, math.sqrt(size[0] * size[1]) / 90, size[0] / width / 1.2)
    turned = place(stamp, size[0] * 0.3, size[1] * 0.52, scale=scale, angle=-20)
    return Shared([Group([turned], opacity=0.6)])


def opening(easel: Easel, covering: Cover, tools: str, *, sample: bool) -> Opening:
    spec, run = easel.spec, easel.spec.run
    assert run
    needs = ["Scissors, or a knife and a ruler", *_NEEDS.get(covering, ())]
    steps = ["Cut from the front, along the guides."]
    if sample:
        steps.insert(
            0, "**These are samples,** which anyone can make. **ludopress deal** makes the run."
        )
    if covering in _NEEDS:
        steps.append(f"Cover what is to be hidden, as the guide {tools} shows.")
    if run.ticket and not sample:
        steps.append(
            "Print **private/winners.pdf** for whoever gives out the prizes, and no one else."
        )
    if run.bingo:
        needs += ["A bag to draw the tokens from", "A pen for each player"]
        steps.append(f"The caller’s sheet and the tokens are {tools}.")
    if run.pack:
        cards = counted(run.pack.cards, "card")
        steps.append(f"Keep them in order: each pack is its top card and the {cards} after it.")
    return first_page(easel, spec.description, needs, steps)


def winners_list(easel: Easel, winners: Sequence[tuple[int, str, str]]) -> list[Component]:
    """In order of serial, each with a box to tick when its prize is given."""
    note = "Keep this out of sight. Find a ticket’s number, check all of its code, and tick it off."
    head = Shared([*headed(easel, "Winning tickets"), text(note, 0, 27, BODY)])
    tick = Shared([Shape(rect(1, 1.2, 3.6, 3.6, 0.6), WHITE, BODY.colour, 0.2)])
    tint = easel.inked(mix(easel.theme.deep, WHITE, 0.92))
    stripe = Shared([Shape(rect(0, 0, *_WINNER[2:]), tint)])
    mono = BODY.but(font="Space Mono", size=8.5)

    @cache
    def called(prize: str) -> Shared:
        style = BODY.but(size=9.5, weight=700, markup="basic", icons=easel.files.icon)
        return Shared([within(prize, Box(41, 0.3, 51, 5.4), style)])

    pages, starts = [], range(0, len(winners), 2 * _WINNERS_DOWN)
    for number, start in enumerate(starts, 1):
        folio = text(f"{number:,} of {len(starts):,}", PAGE[0], 27, BODY.but(align="right"))
        items: list[Item] = [head, folio]
        for n, (serial, code, prize) in enumerate(winners[start : start + starts.step]):
            column, row = divmod(n, _WINNERS_DOWN)
            claim = text(f"{serial:06}-{code}", 6.5, 3, mono, middle=True)
            at = column * (PAGE[0] - _WINNER.width), _WINNER.y + row * _WINNER.height
            items.append(place([*[stripe] * (1 - row % 2), tick, claim, called(prize)], *at))
        pages.append(sheet("winners", items))
    return pages
