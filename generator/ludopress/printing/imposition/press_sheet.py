"""Lays cards of one size out on a press sheet, which every plate of a job then shares."""

from collections.abc import Sequence
from itertools import product
from typing import TypeVar

from ludopress.base.problems import InputError
from ludopress.printing.layout.colours import BLACK
from ludopress.printing.layout.geometry import Box, Matrix, placement
from ludopress.printing.layout.outlines import Outline, circle, joined, line, rect
from ludopress.printing.layout.scene import Group, Item, Page, Scene, Shape, Shared, place
from ludopress.printing.layout.text import Style, text, text_width
from ludopress.spec.measures import format_size

T = TypeVar("T")

ALL_INKS = "#010203"
"""Stands for the colour of register marks, which is every ink at once."""

_SIDE_BAND, _END_BAND = 9.0, 4.0
"""Kept for marks: at the left and right, and at the top and bottom."""
_SLUG = Style(size=7, colour=BLACK)


class PressSheet:
    """The sheet lies on its long edge, by which the press grips it: the bottom of the page.

    With no ``sheet``, a page is one card and its bleed, for the shop to impose.
    """

    def __init__(
        self,
        card: tuple[float, float],
        sheet: tuple[float, float] | None,
        *,
        gripper: float,
        margin: float,
        bleed: float,
        gutter: float,
    ) -> None:
        self.card, self.bleed, self.one_up = card, bleed, sheet is None
        self._clip = rect(*Box(0, 0, *card).grown(bleed))
        if sheet is None:
            self.size = card[0] + 2 * bleed, card[1] + 2 * bleed
            self.trims, self._turned = [Box(bleed, bleed, *card)], False
        else:
            self.size = width, height = max(sheet), min(sheet)
            room = Box(margin, margin, width - 2 * margin, height - margin - max(margin, gripper))
            ways = [_grid(size, room, bleed, gutter) for size in (card, card[::-1])]
            self._turned = len(ways[1]) > len(ways[0])
            self.trims = ways[self._turned]
        if not self.trims:
            raise InputError(
                f"a sheet of {format_size(*self.size)} has no room for a card of "
                f"{format_size(*card)}, with its bleed, its margins and its marks",
                "check the unit (for inches, write 13x19in), or use smaller margins",
            )
        first, last = self.trims[0], self.trims[-1]
        self.block = Box(first.x, first.y, last.right - first.x, last.bottom - first.y)
        """Round all the cards."""
        self._marks = {ink: Shared([self._drawn_marks(ink)]) for ink in (BLACK, ALL_INKS)}
        self._slugs: dict[str, tuple[Shared, float]] = {}

    def stacked(self, items: Sequence[T]) -> list[Sequence[T]]:
        """What each sheet holds, so that the piles cut from the stack each run in order."""
        sheets = -(-len(items) // len(self.trims))
        return [items[sheet::sheets] for sheet in range(sheets)]

    def page(
        self,
        faces: Sequence[Scene],
        slug: str,
        *,
        detail: str = "",
        back: bool = False,
        one_ink: bool = False,
    ) -> Page:
        """``slug`` and ``detail`` name the page in its margin. A back is for a sheet turned over
        from side to side, which keeps its gripper edge."""
        scene: list[Item] = [
            Group(face, self._matrix(trim, back), self._clip)
            for face, trim in zip(faces, self.trims, strict=False)
        ]
        if not self.one_up:
            scene += [self._marks[BLACK if one_ink else ALL_INKS], self._slug(slug, detail)]
        return Page(*self.size, scene)

    def _matrix(self, trim: Box, back: bool) -> Matrix:
        front = placement(trim.right, trim.y, angle=90) if self._turned else placement(*trim[:2])
        if not back:
            return front
        return Matrix(a=-1, e=self.card[0]).then(front).then(Matrix(a=-1, e=self.size[0]))

    def _drawn_marks(self, ink: str) -> Shape:
        """They are alike on both sides of the sheet, so that front and back can be registered."""
        art = self.block.grown(self.bleed + 0.5)
        xs = sorted({round(x, 3) for trim in self.trims for x in (trim.x, trim.right)})
        ys = sorted({round(y, 3) for trim in self.trims for y in (trim.y, trim.bottom)})
        ticks = [line((x, y), (x, y + 3)) for x in xs for y in (art.y - 3, art.bottom)]
        ticks += [line((x, y), (x + 3, y)) for y in ys for x in (art.x - 3, art.right)]
        spots = product((art.x - 5, art.right + 5), (art.y + 12, art.bottom - 12))
        targets = (_target(x, y) for x, y in spots)
        return Shape(joined([*ticks, *targets]), stroke=ink, width=0.15, cap="butt")

    def _slug(self, slug: str, detail: str) -> Item:
        if slug not in self._slugs:
            shown, room = slug, self.block.height - 60
            while text_width(shown, _SLUG) > room and len(shown) > 4:
                shown = "…" + shown[len(shown) // 8 + 2 :]
            self._slugs[slug] = Shared([text(shown, 0, 0, _SLUG)]), text_width(shown, _SLUG)
        words, width = self._slugs[slug]
        art = self.block.grown(self.bleed)
        items: list[Item] = [words, text(detail, width + 3, 0, _SLUG)]
        return place(items, art.x - 5, art.bottom - 18, angle=-90)


def _grid(card: tuple[float, float], room: Box, bleed: float, gutter: float) -> list[Box]:
    """Row by row from the top left, centred in the room."""
    step_x, step_y = (side + 2 * bleed + gutter for side in card)
    columns = int((room.width - 2 * _SIDE_BAND + gutter + 1e-6) // step_x)
    rows = int((room.height - 2 * _END_BAND + gutter + 1e-6) // step_y)
    x = room.centre[0] - ((columns - 1) * step_x + card[0]) / 2
    y = room.centre[1] - ((rows - 1) * step_y + card[1]) / 2
    cells = product(range(rows), range(columns))
    return [Box(x + column * step_x, y + row * step_y, *card) for row, column in cells]


def _target(x: float, y: float) -> Outline:
    return circle(x, y, 1.8) + line((x - 3, y), (x + 3, y)) + line((x, y - 3), (x, y + 3))
