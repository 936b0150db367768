"""Draws the player aid: the rules in brief and the key to the icons, on a card for each player."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product

from ludopress.declarative.art.easel import Easel
from ludopress.declarative.art.scenery import medallion
from ludopress.declarative.decks.keywords import defined
from ludopress.declarative.decks.suits import icon_name
from ludopress.printing.components.card import card
from ludopress.printing.components.component import Component
from ludopress.printing.layout.flow.blocks import Block, Heading, Listing, Paragraph
from ludopress.printing.layout.flow.columns import flow
from ludopress.printing.layout.flow.setting import Typography, set_rows
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.outlines import rect
from ludopress.printing.layout.scene import Item, Shape, Shared
from ludopress.printing.layout.text import codes, markup
from ludopress.rules.program import Program
from ludopress.rules.wording import Line, Wording
from ludopress.spec.measures import CARD_SIZES

_FORMATS = (("poker", 1), ("poker", 2), ("tarot", 2), ("jumbo", 2))
"""Sizes that print shops have, each with a number of sides, from the handiest."""
_TYPE = (10.5, 9.5, 9, 8.5, 8)
_RIM, _PAD, _HEAD = 3.0, 2.6, 11.0


def player_aid(easel: Easel, program: Program) -> Iterator[Component]:
    """On the smallest card that holds it in type of 8 pt or more; or else on several."""
    blocks: list[Block] = []
    for section in Wording(program).aid():
        blocks.append(Heading(_plain(easel, section.heading), 3))
        blocks += _blocks(easel, section.lines, section.style)
    blocks += _key(easel, program)
    for (name, most), points in product(_FORMATS, _TYPE):
        width, height = size = CARD_SIZES[name]
        panel = Box(_RIM, _HEAD, width - 2 * _RIM, height - _HEAD - _RIM)
        room = panel.grown(-_PAD)
        body = easel.body.but(size=points, leading=1.15)
        heading = easel.display.but(align="start")
        look = Typography(body=body, heading=heading, accent=heading.colour, page=room[2:])
        if len(pages := flow(set_rows(blocks, room.width, look), room, room, 1)) <= most:
            break
    numbers = (f"{n + 1}/{len(pages)}" * (len(pages) > 1) for n in range(len(pages)))
    sides = [
        [Shared([*_ground(easel, size, panel, number), *page.scene])]
        for number, page in zip(numbers, pages, strict=True)
    ]
    step = 1 if easel.printing.backs == "none" else 2
    for first in range(0, len(sides), step):
        front, back = sides[first], sides[min(first + step, len(sides)) - 1]
        aid = card("player aid", front, back, size=size, count=program.material.players[1])
        yield replace(aid, assembly="")


def _ground(easel: Easel, size: tuple[float, float], panel: Box, number: str) -> list[Item]:
    theme = easel.theme
    ink = theme.deep if easel.low_ink else theme.paper
    title = Box(_RIM + 9, _RIM - 0.5, panel.width - 18, _HEAD - _RIM - 0.5)
    return [
        *easel.flood(size, theme.deep),
        Shape(rect(*panel, 2), easel.inked(theme.paper), theme.deep, 0.35),
        *easel.label(easel.edition.title, title, 15, ink),
        *medallion(easel, easel.emblem, (_RIM + 4.5, title.centre[1]), 4),
        easel.words(number, title._replace(x=title.right, width=9), 10, ink),
    ]


def _plain(easel: Easel, words: str) -> str:
    return markup.marked(easel.said(words), "none", bool)


def _blocks(easel: Easel, lines: Iterable[Line], style: str) -> list[Block]:
    entries: list[list[Block]] = []
    for line in lines:
        title = line.title and f"{codes.BOLD_ON}{_plain(easel, line.title)}{codes.BOLD_OFF} "
        words = Paragraph(f"{title}{_plain(easel, line.text)}".strip())
        if line.under and not line.text:  # a colon keeps it on the side of its steps
            words = Paragraph(words.text.replace(f".{codes.BOLD_OFF}", f"{codes.BOLD_OFF}:"))
        entries.append([words, *_blocks(easel, line.under, line.style)])
    if style == "paragraphs" or not entries:
        return [block for entry in entries for block in entry]
    return [Listing(entries, 1 if style == "steps" else None)]


def _key(easel: Easel, program: Program) -> Iterator[Block]:
    assert easel.data.outfit
    entries = [
        f"{codes.ICON_START}{icon_name(name)}{codes.ICON_END}\xa0{_plain(easel, name)}"
        for name in program.material.stores
        if name in easel.data.outfit.signs
    ]
    if entries:
        yield from (Heading(_plain(easel, "Icons"), 3), Paragraph(" · ".join(entries)))
    if easel.keywords:
        yield Heading(_plain(easel, "Keywords"), 3)
    for name, (_, reminder) in easel.keywords.items():
        words = easel.keyworded(defined(name, reminder))
        yield Paragraph(markup.marked(words, "basic", easel.is_icon))
