"""Takes a rulebook's blocks and its look; returns its pages, with a title, numbers and ornament."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

from ludopress.base.problems import InputError
from ludopress.printing.components.rulebook.look import Look
from ludopress.printing.components.rulebook.trim import BAND
from ludopress.printing.layout.colours import WHITE, deepened, mix
from ludopress.printing.layout.flow.blocks import Block, Heading
from ludopress.printing.layout.flow.columns import Filled, Row, column_width, flow, stacked
from ludopress.printing.layout.flow.prose import Prose
from ludopress.printing.layout.flow.setting import Typography, divider, set_rows
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.miniatures import fitted
from ludopress.printing.layout.outlines import joined, line, rect
from ludopress.printing.layout.scene import Item, Page, Shape
from ludopress.printing.layout.text import Style, text
from ludopress.spec.papers import paper_size
from ludopress.spec.printing import Printing

LABEL_ROOM = 4.0
"""Left clear above the bottom margin, for the sheet's label."""
_MEASURE = 90.0
"""The width of column to aim for: about 60 letters."""
_FOOT = 11.0
_SMALLEST_PAGE = (70.0, 110.0)
# Sizes and leadings, the most comfortable first. The one that best fills its pages is used.
_SETTINGS = (
    *((10, 1.34), (10.5, 1.34), (10, 1.27), (10.5, 1.4), (9.5, 1.3), (11, 1.36)),
    *((9.5, 1.24), (11, 1.44), (9, 1.26), (11.5, 1.44)),
)
_PICTURE_SCALES = (1.0, 0.87, 0.74)
_COMFORT = 0.025
"""How much of a page must be saved from standing empty, for each step down either list."""
_ROOM_FOR_NOTES = 45.0
_LONG_BOOK = 24


@dataclass(frozen=True)
class Book:
    title: str
    """Marked text."""
    look: Look
    printing: Printing

    @property
    def booklet(self) -> bool:
        return self.printing.rulebook == "booklet"

    @property
    def size(self) -> tuple[float, float]:
        short, long = sorted(paper_size(self.printing.paper))
        return (long / 2, short) if self.booklet else (short, long)

    @cached_property
    def printable(self) -> Box:
        # One margin all round, as a booklet's sheets lie the other way from the rest of the kit.
        box = Box(0, 0, *self.size).grown(-max(self.printing.inset))
        return box._replace(height=box.height - LABEL_ROOM)

    @cached_property
    def room(self) -> Box:
        """For the text."""
        narrow = self.size[0] < 160
        if self.look.trim:
            box = self.printable.grown(-BAND - (3.5 if narrow else 5))
        else:
            box = self.printable.grown(-(7 if narrow else 9))
        return box._replace(height=self._foot - _FOOT / 2 - 0.5 - box.y)

    @property
    def _foot(self) -> float:
        """The middle of the line that holds the page's number."""
        return self.printable.bottom - (BAND + 4 if self.look.trim else _FOOT / 2 - 0.5)

    @property
    def accent(self) -> str:
        return self.look.accent or self.look.colour

    def pages(self, blocks: Sequence[Block]) -> list[Page]:
        if self.room.width < _SMALLEST_PAGE[0] or self.room.height < _SMALLEST_PAGE[1]:
            hints = [
                "use larger --paper",
                "a smaller --margin",
                *["--rulebook pages"] * self.booklet,
            ]
            raise InputError("the paper leaves no room for the rules", ", or ".join(hints))
        cover = self.look.cover if self.booklet else None
        front = [[fitted(cover, self.printable, crop=True)]] if cover else []
        masthead, top = ([], self.room.y) if cover else self._masthead()
        first = self.room._replace(y=top, height=self.room.bottom - top)
        filled = self._best_flow(blocks, first, len(front))

        scenes: list[list[Item]] = [list(scene) for scene in front]
        for number, page in enumerate(filled):
            head = [] if number else masthead
            scenes.append([*self._furniture(len(scenes) + 1), *head, *page.scene])
        scenes[-1] += self._notes(filled[-1].bottom + 8)
        for _ in range(self._padding(len(scenes))):
            scenes.append([*self._furniture(len(scenes) + 1), *self._notes(self.room.y)])
        return [Page(*self.size, scene) for scene in scenes]

    def _best_flow(self, blocks: Sequence[Block], first: Box, covers: int) -> list[Filled]:
        """Of the sizes of type and of pictures, those that leave the least paper empty."""
        room = self.room
        columns = max(1, round(room.width / _MEASURE))
        best: list[Filled] = []
        least = math.inf
        for (shrink, scale), step in product(enumerate(_PICTURE_SCALES), range(len(_SETTINGS))):
            cost = (step + 2 * shrink) * _COMFORT
            # A long book has as many short columns one way as another, and is slow to try.
            if cost >= least or (len(best) > _LONG_BOOK and (shrink or step > 1)):
                continue
            typography = replace(self._type(step), picture_scale=scale)
            rows = self._rows(blocks, column_width(room.width, columns), typography)
            filled = flow(rows, first, room, columns)
            # One large hole is worse than many small ones, and worse than room at the end.
            holes = sum((gap / room.height) ** 2 for page in filled for gap in page.gaps)
            end = (room.bottom - filled[-1].bottom) / room.height
            cost += 6 * holes + end**2 + self._padding(covers + len(filled))
            if cost < least:
                best, least = filled, cost
        return best

    def _rows(self, blocks: Sequence[Block], width: float, typography: Typography) -> list[Row]:
        if self.look.trim:
            blocks = list(self.look.trim.plated(blocks, typography.heading))
        return set_rows(blocks, width, typography)

    def _padding(self, pages: int) -> int:
        """A folded sheet has four pages."""
        return -pages % 4 if self.booklet else 0

    def _type(self, step: int) -> Typography:
        look, (size, leading) = self.look, _SETTINGS[step]
        body = Style(font=look.font, size=size, leading=leading, colour=look.ink, icons=look.icon)
        heading = body.but(
            font=look.heading_font or look.font,
            weight=look.heading_weight,
            colour=deepened(look.colour),
        )
        return Typography(body=body, heading=heading, accent=self.accent, page=self.room[2:])

    def _masthead(self) -> tuple[list[Item], float]:
        """The banner or the title, and where the text starts under it."""
        room = self.room
        if banner := self.look.banner:
            height = min(room.width * banner.height / banner.width, room.height * 0.33)
            return [fitted(banner, room._replace(height=height), corner=2)], room.y + height + 7
        style = self._type(0).heading.but(size=34, align="centre", leading=1.1)
        block = Prose(self.title, style).fit(room.width, 28, min_size=12)
        under = Box(room.x, room.y + block.height + 2, room.width, 5)
        ornament = divider(self.look.ornament, under, self.accent)
        return [*block.drawn(room.x, room.y, room.width), *ornament], under.bottom + 6

    def _furniture(self, number: int) -> list[Item]:
        room, y = self.room, self._foot
        items: list[Item] = []
        if self.look.paper and not self.printing.low_ink:
            items.append(Shape(rect(*self.printable, 2), self.look.paper))
        if self.look.trim:
            items.append(self.look.trim.framed(self.printable))
        items += divider(
            self.look.ornament, Box(room.x + 12, y - 2.5, room.width - 24, 5), self.accent
        )
        x, align = (room.right, "right") if number % 2 else (room.x, "left")
        style = self._type(0).heading.but(align=align)
        return [*items, text(str(number), x, y, style, middle=True)]

    def _notes(self, top: float) -> list[Item]:
        """Room that the rules leave is ruled for the players' own."""
        room = self.room
        if room.bottom - top < _ROOM_FOR_NOTES:
            return []
        heading = self._rows([Heading("Notes and house rules", 2)], room.width, self._type(0))
        scene, y, _ = stacked(heading, room.x, top)
        levels = (y + 8 * n for n in range(1, math.floor((room.bottom - y) / 8) + 1))
        rules = joined(line((room.x, level), (room.right, level)) for level in levels)
        return [*scene, Shape(rules, stroke=mix(WHITE, self.look.colour, 0.35), width=0.15)]
