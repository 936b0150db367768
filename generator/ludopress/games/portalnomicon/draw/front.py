"""Takes an edition and a cover; draws the front of any of its cards.

The board is one Shared scene, and every mark that a card adds is made once and reused, so a card
costs little more than listing its marks.
"""

from functools import cache
from itertools import starmap

from ludopress.games.portalnomicon.data import Card, Temple
from ludopress.games.portalnomicon.draw import palette as c
from ludopress.games.portalnomicon.draw import panels, symbols
from ludopress.games.portalnomicon.draw.facade import facade
from ludopress.games.portalnomicon.draw.lettering import Lettering
from ludopress.games.portalnomicon.draw.maze import furniture, masonry, track
from ludopress.games.portalnomicon.draw.measures import (
    FINISHES,
    FRAME,
    SERIAL_AT,
    Cover,
    TabletLayout,
    centre,
    figure_at,
)
from ludopress.games.portalnomicon.draw.organiser import Organiser
from ludopress.games.portalnomicon.draw.palette import Look
from ludopress.kit import Item, Shape, Shared, place, rect, text

_CODE = c.PLAIN.but(size=7.5, weight=700, align="left")
_FRAME = Shared([Shape(rect(*FRAME), stroke=c.GOLD, width=0.35, join="miter")])
"""Kept apart from the board, as it tells the referee that this is a card, not a picture."""


def serial_text(serial: int) -> str:
    return f"{serial:06}"


def _code_after(digits: int) -> Lettering:
    x, y = figure_at(SERIAL_AT, digits)
    return Lettering(x - 0.8, y, _CODE)


def _sample(digits: int) -> Item:
    return text("sample", *figure_at(SERIAL_AT, digits + 1), _CODE.but(weight=400), middle=True)


class Fronts:
    def __init__(self, edition: Temple, cover: Cover, look: Look, organiser: Organiser) -> None:
        spec = self._spec = edition.spec
        self._boards, self._look = edition.data.boards, look
        self.layout = TabletLayout(spec.tablet.blocks, spec.tablet.block, cover == "fold")
        self.finish = FINISHES[cover]
        self._setting = Shared([*masonry(look), *facade(edition.title, spec.subtitle, look)])
        self._plaque = organiser.on_front()
        self._serial, self._code = symbols.figures(SERIAL_AT), cache(_code_after)
        self._numbers, self._block = cache(self._drawn_numbers), cache(self._placed_block)
        self.board = cache(self._board)
        self._trap_marks = cache(self._marks_of)

    def front(self, card: Card, code: str | None = None) -> list[Item]:
        """A card with no code belongs to no run, and says so."""
        digits = serial_text(card.serial)
        after = self._code(len(digits))(f"-{code}") if code else _sample(len(digits))
        return [self.board(card.board), _FRAME, self._serial(digits), after, *self.hidden(card)]

    def hidden(self, card: Card) -> list[Item]:
        """The marks that a cover hides."""
        items = list(starmap(self._block, enumerate(card.tablet)))
        if not self.layout.folds:
            marks = zip(self._trap_marks(card.board), card.spikes, strict=True)
            items += [either[spikes] for either, spikes in marks]
        return items

    def _board(self, index: int) -> Shared:
        """All that the cards of one board have in common."""
        board, look, folds = self._boards[index], self._look, self.layout.folds
        return Shared(
            [
                self._setting,
                *furniture(board, look),
                *panels.tablet(self.layout, look),
                *self._plaque,
                *panels.foot(self._spec, index, look),
                *track(board, look, symbols.pit() if folds else symbols.trap(self.finish)),
            ]
        )

    def _placed_block(self, block: int, numbers: tuple[int, ...]) -> Item:
        return place([self._numbers(numbers)], 0, self.layout.row(block))

    def _drawn_numbers(self, numbers: tuple[int, ...]) -> Shared:
        spots = (self.layout.at(0, slot) for slot in range(len(numbers)))
        placed = zip(numbers, spots, strict=True)
        return Shared(symbols.number(n, (x, 0), self.finish) for n, (x, _) in placed)

    def _marks_of(self, index: int) -> list[list[Item]]:
        board = self._boards[index]
        spots = [centre(board.spaces[trap].cell) for trap in board.ids("trap")]
        either = [symbols.trap_mark(spikes, self.finish) for spikes in (False, True)]
        return [[place([mark], *at) for mark in either] for at in spots]
