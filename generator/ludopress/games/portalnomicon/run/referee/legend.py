"""What each mark looks like. Specimens are printed and rendered as a card is, and then matched."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from ludopress.games.portalnomicon.draw import palette, symbols
from ludopress.games.portalnomicon.draw.measures import CARD, FRAME, PRESS, Finish, square
from ludopress.games.portalnomicon.run.referee.pages import SCALE, Picture, card_pictures
from ludopress.kit import (
    Component,
    Document,
    Point,
    Press,
    Printing,
    Scene,
    Shape,
    place,
    printed,
    rect,
)

T = TypeVar("T")
Step = tuple[int, int]
SpaceMark = tuple[str, object]
"""A kind; and a trap's spikes, or the steps that a space's own arrows point along."""

STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))
DIE, BLANK = "die", "blank"
_NEARBY = list(product((0, -1, 1), repeat=2))
"""Type is set to the nearest pixel, so it may lie one off."""


class Marks(Generic[T]):
    """Marks that may stand in one kind of place."""

    def __init__(
        self,
        specimens: Mapping[T, Scene],
        finish: Finish,
        *,
        ground: str,
        reach: Point,
        round_off: bool = False,
        tolerance: float = 24,
    ) -> None:
        """``reach`` is how far from a mark's centre to look. ``tolerance`` is the root mean square
        difference, out of 255, beyond which a patch is none of the specimens."""
        across, down = (round(side * SCALE) for side in reach)
        rows, columns = np.mgrid[-down:down, -across:across].reshape(2, -1)
        inside = np.hypot(rows + 0.5, columns + 0.5) < (across if round_off else np.inf)
        self._rows, self._columns, self._tolerance = rows[inside], columns[inside], tolerance

        spots = [(10.0 + n % 10 * 10, 10.0 + n // 10 * 10) for n in range(len(specimens))]
        picture = _rendered(
            [
                place([Shape(rect(*square((0, 0), 10)), ground), *scene], *spot)
                for scene, spot in zip(specimens.values(), spots, strict=True)
            ],
            finish,
        )
        nudged = [(x + dx / SCALE, y + dy / SCALE) for x, y in spots for dx, dy in _NEARBY]
        self._patches = self._cut(picture, nudged)
        self._squares = (self._patches**2).sum(axis=1)
        self._names = [name for name in specimens for _ in _NEARBY]

    def read(self, picture: Picture, spots: Sequence[Point]) -> list[T | None]:
        patches = self._cut(picture, spots)
        # Not a matrix product, whose threads would fight the other workers for their cores.
        products = np.einsum("ij,kj->ik", patches, self._patches)
        errors = (patches**2).sum(axis=1)[:, None] - 2 * products + self._squares
        limit = self._tolerance**2 * patches.shape[1]
        return [
            self._names[nearest] if row[nearest] <= limit else None
            for row, nearest in zip(errors, errors.argmin(axis=1), strict=True)
        ]

    def _cut(self, picture: Picture, spots: Sequence[Point]) -> NDArray[np.float32]:
        x, y = np.rint(np.array(spots) * SCALE).astype(int).T[:, :, None]
        pixels = (y + self._rows) * picture.shape[1] + x + self._columns
        patches: Picture = picture.reshape(-1, 3).take(pixels, axis=0, mode="clip")
        return patches.reshape(len(spots), -1).astype(np.float32)


@dataclass(frozen=True)
class Legend:
    spaces: Marks[SpaceMark]
    links: dict[Step, Marks[int]]
    """For the gaps right of a cell and below it: 1 leads away, −1 back, and 0 has no head."""
    numbers: Marks[int]
    figures: Marks[int]
    talismans: Marks[bool]


@cache
def legend(finish: Finish) -> Legend:
    spaces: dict[SpaceMark, Scene] = {
        ("start", None): [symbols.start()],
        ("empty", None): [symbols.flagstone()],
        ("medallion", None): [symbols.medallion()],
        ("portal", None): [symbols.portal()],
        ("trap", DIE): [symbols.pit()],
        ("trap", BLANK): [symbols.trap(finish)],
    }
    for spikes in (False, True):
        spaces["trap", spikes] = [symbols.trap(finish), symbols.trap_mark(spikes, finish)]
    spaces |= {("empty", frozenset([way])): [symbols.rejoin(way)] for way in STEPS}
    for ways in map(frozenset, combinations(STEPS, 2)):
        spaces["arrow", ways] = [symbols.fork(ways)]

    def links(x: int, y: int) -> Marks[int]:
        heads: dict[int, Scene] = {1: [symbols.link((x, y))], -1: [symbols.link((-x, -y))], 0: []}
        return Marks(heads, finish, ground=palette.MORTAR, reach=(0.6, 1.4) if x else (1.4, 0.6))

    numbers = {n: [symbols.number(n, (0, 0), finish)] for n in range(10)}
    reach = 1.2 * finish.marks, 1.8 * finish.marks
    figures = {n: [symbols.figure(n, (0, 0))] for n in range(10)}
    return Legend(
        spaces=Marks(
            spaces, finish, ground=palette.MORTAR, reach=(3, 3), round_off=True, tolerance=14
        ),
        links={step: links(*step) for step in STEPS[:2]},
        numbers=Marks(numbers, finish, ground=palette.PAPER, reach=reach),
        figures=Marks(figures, finish, ground=palette.PAPER, reach=(0.8, 1.2)),
        talismans=Marks(
            {True: [symbols.talisman()]}, finish, ground=palette.GOLD, reach=(1.8, 1.8)
        ),
    )


def _rendered(scene: Scene, finish: Finish) -> Picture:
    import pypdfium2

    front = [Shape(rect(*FRAME), stroke=palette.GOLD), *scene]
    if finish == PRESS:
        press = Press((CARD.width, CARD.height), None, gripper=0, margin=0, bleed=0, gutter=0)
        pdf = press.pdf([press.page([front], "")], title="", blacks=[palette.INK])
    else:
        card = Component(name="", kind="card", width=CARD.width, height=CARD.height, front=front)
        specimens = Document(name="legend", components=[card])
        pdf = next(printed(specimens, Printing(), title="", edition="")).data
    with pypdfium2.PdfDocument(pdf) as document:
        return card_pictures(document[0])[0][0]
