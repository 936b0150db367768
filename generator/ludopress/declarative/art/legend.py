"""The panel at a board's side: its title, and a key to what is on it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ludopress.base.problems import InputError
from ludopress.declarative.art.easel import Easel
from ludopress.declarative.art.scenery import medallion, plate
from ludopress.printing.layout.colours import mix
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.outlines import line
from ludopress.printing.layout.scene import Item, Scene, Shape, place
from ludopress.printing.layout.text import Paragraphs
from ludopress.printing.layout.text.markup import marked

SWATCH = 10.0
_PAD = 4.0
_SIZES = (11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5, 6)


class Entry(NamedTuple):
    name: str
    words: str
    art: Scene
    """On a square of ``SWATCH``. If there is none, the words take the whole width."""
    markup: str = ""
    """Given for a list's own cell, which has been translated already."""


def legend(
    easel: Easel, panel: Box, title: str, entries: Sequence[Entry], *, wide: bool = False
) -> tuple[list[Item], Box]:
    """The panel, from the top of ``panel`` down as far as it needs; and the room that it takes.

    A ``wide`` one lies in the middle of a ring, and has a larger title.
    """
    entries = [_as_printed(easel, entry) for entry in entries]
    radius = min(panel.width * 0.19, min(panel.height * 0.14, 17) if wide else panel.height * 0.075)
    heading = Box(panel.x + _PAD, panel.y + 2 * radius + 1, panel.width - 2 * _PAD, radius * 1.35)
    room = heading._replace(y=heading.bottom + 2, height=panel.bottom - heading.bottom - 2 - _PAD)
    for size in _SIZES:
        rows, bottom = _rows(easel, entries, room, size, wide)
        if bottom <= room.bottom:
            sign = Box(panel.x, panel.y + radius, panel.width, bottom + _PAD - panel.y - radius)
            return [
                *plate(easel, sign),
                *medallion(easel, easel.emblem, (panel.centre[0], panel.y + radius), radius),
                easel.words(
                    title, heading.grown_by(0, -4 * wide, 0, -4 * wide), 40 if wide else 26
                ),
                *rows,
            ], sign._replace(y=panel.y, height=sign.height + radius)
    raise InputError("the key does not fit beside the board", "enlarge it, or shorten the key")


def _as_printed(easel: Easel, entry: Entry) -> Entry:
    if entry.markup:
        words = marked(entry.words, entry.markup, easel.is_icon)
        return entry._replace(words=words)
    return entry._replace(
        name=easel.said(entry.name), words=entry.words and easel.said(entry.words)
    )


def _rows(
    easel: Easel, entries: Sequence[Entry], room: Box, size: float, wide: bool
) -> tuple[list[Item], float]:
    items: list[Item] = []
    y, theme, gap = room.y, easel.theme, size * 0.17
    for name, words, art, _ in entries:
        swatch = size * 1.1 if art else 0.0
        indent = swatch and swatch + 2.5
        width = room.width - indent
        align: Any = "centre" if wide and not art else "start"
        head = Paragraphs(name, easel.display.but(size=size + 1, align=align)).fit(width)
        body = Paragraphs(words, easel.body.but(size=size, leading=1.1, align=align)).fit(width)
        both = head.height + body.height * bool(words)
        height = max(swatch, both)
        top = y + gap + (height - both) / 2
        items += [
            Shape(line((room.x, y), (room.right, y)), stroke=mix(theme.deep, theme.paper, 0.7)),
            place(art, room.x, y + gap + (height - swatch) / 2, scale=swatch / SWATCH or 1),
            *head.drawn(room.x + indent, top, width),
            *body.drawn(room.x + indent, top + head.height, width),
        ]
        y += height + 2 * gap
    return items, y
