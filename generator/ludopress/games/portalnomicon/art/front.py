"""Takes an edition and a cover; draws the front of any of its cards.

The board is one Shared scene, and every mark that a card adds is made once and reused, so a card
costs little more than listing its marks.
"""

from functools import cache

from ludopress.games.portalnomicon.art import palette as c
from ludopress.games.portalnomicon.art import panels, symbols
from ludopress.games.portalnomicon.art.facade import facade
from ludopress.games.portalnomicon.art.maze import furniture, masonry, track
from ludopress.games.portalnomicon.art.measures import (
    FRAME,
    SERIAL_AT,
    Cover,
    TabletLayout,
    centre,
    figure_at,
)
from ludopress.games.portalnomicon.art.palette import Look
from ludopress.games.portalnomicon.data import Card, Temple
from ludopress.kit import Item, Shape, Shared, place, rect

_number, _figure = cache(symbols.number), cache(symbols.figure)
_FRAME = Shared([Shape(rect(*FRAME), stroke=c.GOLD, width=0.35, join="miter")])
"""Kept apart from the board, as it tells the referee that this is a card, not a picture."""


def serial_text(serial: int) -> str:
    return f"{serial:06}"


class Fronts:
    def __init__(self, edition: Temple, cover: Cover, look: Look) -> None:
        spec = self._spec = edition.spec
        self._boards, self._look = edition.data.boards, look
        self.layout = TabletLayout(spec.tablet.blocks, spec.tablet.block, cover == "fold")
        self._setting = Shared([*masonry(look), *facade(edition.title, spec.subtitle, look)])
        self._numbers = [
            [
                {n: _number(n, self.layout.at(block, slot)) for n in set(spec.tablet.numbers)}
                for slot in range(spec.tablet.block)
            ]
            for block in range(spec.tablet.blocks)
        ]
        self.board = cache(self._board)
        self._trap_marks = cache(self._marks_of)

    def front(self, card: Card) -> list[Item]:
        digits = enumerate(serial_text(card.serial))
        serial = [_figure(int(digit), figure_at(SERIAL_AT, n)) for n, digit in digits]
        return [self.board(card.board), _FRAME, *serial, *self.hidden(card)]

    def hidden(self, card: Card) -> list[Item]:
        """The marks that a cover hides."""
        items = [
            slot[number]
            for slots, block in zip(self._numbers, card.tablet, strict=True)
            for slot, number in zip(slots, block, strict=True)
        ]
        if not self.layout.folds:
            marks = zip(self._trap_marks(card.board), card.spikes, strict=True)
            items += [either[spikes] for either, spikes in marks]
        return items

    def _board(self, index: int) -> Shared:
        """All that the cards of one board have in common."""
        board, look = self._boards[index], self._look
        return Shared(
            [
                self._setting,
                *furniture(board, look),
                *panels.tablet(self.layout, look),
                *panels.foot(self._spec, index, look),
                *track(board, look, folds=self.layout.folds),
            ]
        )

    def _marks_of(self, index: int) -> list[list[Item]]:
        board = self._boards[index]
        spots = [centre(board.spaces[trap].cell) for trap in board.ids("trap")]
        return [[place([symbols.trap_mark(has)], *at) for has in (False, True)] for at in spots]
