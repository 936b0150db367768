"""The art that frames a game's pages of text: a border, and plates behind the headings."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest

from ludopress.printing.layout.flow.blocks import Block, Custom, Heading, Listing
from ludopress.printing.layout.flow.columns import Row
from ludopress.printing.layout.flow.prose import Prose
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.outlines import rect
from ludopress.printing.layout.scene import Group, Scene
from ludopress.printing.layout.text import Style
from ludopress.spec.measures import POINT

BAND = 5.5
"""How far in from its edge a border may reach."""
_ENDS, _PAD = 8.0, 1.3


@dataclass(frozen=True, kw_only=True)
class Trim:
    border: Callable[[Box], Scene]
    """Takes the box that can be printed on, and draws in its outer 5.5 mm."""
    plate: Callable[[Box], Scene]
    """Takes a main heading's box, and draws what lies behind it. 8 mm is free at either end."""
    lettering: str
    """The colour of the words on a plate."""

    def framed(self, box: Box) -> Group:
        return Group(self.border(box), clip=rect(*box, 2))

    def plated(self, blocks: Sequence[Block], heading: Style) -> Iterator[Block]:
        """The blocks, with each main heading on a plate."""
        for block, following in zip_longest(blocks, blocks[1:]):
            if isinstance(block, Heading) and block.level <= 2:
                # Lists set themselves close under what they follow, and all else well clear.
                below = 0.4 if isinstance(following, Listing) else -0.05
                yield Custom(partial(self._heading, block.text, heading, below))
            else:
                yield block

    def _heading(
        self, words: str, heading: Style, below: float, width: float, body: Style
    ) -> list[Row]:
        style = heading.but(
            size=body.size * 1.25, colour=self.lettering, align="centre", leading=1.15
        )
        room = max(width - 2 * _ENDS, width / 2)
        block = Prose(words, style).fit(room)
        box = Box(0, 0, width, block.height + 2 * _PAD)
        items = [*self.plate(box), *block.drawn((width - room) / 2, _PAD, room)]
        em = body.size * POINT
        return [Row(box.height + below * em, items, gap=1.3 * em, keep=True)]
