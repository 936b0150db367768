"""Takes an edition and a cover; draws the front of any of its cards.

The board is one Shared scene, and every mark that a card adds is made once and reused, so a card
costs little more than listing its marks.
"""

from functools import cache
from itertools import starmap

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

_figure = cache(symbols.figure)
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
        self._numbers, self._block = cache(self._drawn_numbers), cache(self._placed_block)
        self.board = cache(self._board)
        self._trap_marks = cache(self._marks_of)

    def front(self, card: Card) -> list[Item]:
        digits = enumerate(serial_text(card.serial))
        serial = [_figure(int(digit), figure_at(SERIAL_AT, n)) for n, digit in digits]
        return [self.board(card.board), _FRAME, *serial, *self.hidden(card)]

    def hidden(self, card: Card) -> list[Item]:
        """The marks that a cover hides."""
        items = list(starmap(self._block, enumerate(card.tablet)))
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

    def _placed_block(self, block: int, numbers: tuple[int, ...]) -> Item:
        return place([self._numbers(numbers)], 0, self.layout.row(block))

    def _drawn_numbers(self, numbers: tuple[int, ...]) -> Shared:
        spots = (self.layout.at(0, slot) for slot in range(len(numbers)))
        return Shared(symbols.number(n, (x, 0)) for n, (x, _) in zip(numbers, spots, strict=True))

    def _marks_of(self, index: int) -> list[list[Item]]:
        board = self._boards[index]
        spots = [centre(board.spaces[trap].cell) for trap in board.ids("trap")]
        return [[place([symbols.trap_mark(has)], *at) for has in (False, True)] for at in spots]
