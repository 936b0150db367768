"""Takes a rulebook's pages; returns the sides of the sheets, in the order that binding needs."""

from collections.abc import Sequence

from ludopress.printing.imposition import marks
from ludopress.printing.imposition.backs import behind
from ludopress.printing.layout.geometry import IDENTITY, placement
from ludopress.printing.layout.scene import Group, Item, Page, place
from ludopress.spec.printing import Printing

Spread = tuple[int, int]
"""The numbers of the pages on a sheet's left and right, from 1."""

_NEST = "fold the stack, sheet 1 outside"
_POUCH = "fold print outwards, staple open edges"


def saddle_order(pages: int) -> list[tuple[Spread, Spread]]:
    """The outside and inside of each sheet, outermost first. ``pages`` is a multiple of four."""
    return [((pages - n, n + 1), (n + 2, pages - n - 1)) for n in range(0, pages // 2, 2)]


def bound(
    pages: Sequence[Page], printing: Printing, *, title: str, edition: str
) -> tuple[list[Page], list[Page]]:
    """The sheets' fronts, and their backs, of which there are none for one-sided printing."""
    width, height, _ = pages[0]
    margin = max(printing.inset)

    def side(
        numbers: Sequence[int], sheet: int, of: int, note: str = "", back: bool = False
    ) -> Page:
        scene: list[Item] = [place(pages[n - 1].scene, k * width) for k, n in enumerate(numbers)]
        detail = marks.sheet_detail(edition, sheet, of, back=back) + (note and f"  ·  {note}")
        caption = marks.caption(title, detail, width - 2 * margin - 1)
        label = place(caption, margin + 0.5, height - margin - marks.LABEL_HEIGHT)
        return Page(width * len(numbers), height, [*scene, label])

    count = len(pages)
    if printing.rulebook == "pages":
        step = 2 if printing.duplex else 1
        total = -(-count // step)
        sides = [side([n + 1], n // step + 1, total, back=n % step == 1) for n in range(count)]
        return sides[::step], sides[1::2] if printing.duplex else []
    if printing.backs in ("fold", "none"):
        # Folded with the print outside, a sheet makes one leaf, whose fold is the outer edge.
        pairs = enumerate(range(1, count, 2), 1)
        return [side([n, n + 1], sheet, count // 2, _POUCH) for sheet, n in pairs], []

    # A printer flips about an edge of the paper, however the page lies. A hand follows the flip
    # test, which was printed the way that the rest of the kit lies.
    lying = printing.landscape or printing.backs != "manual"
    laid = printing.model_copy(update={"landscape": lying, "back_offset": (0.0, 0.0)})
    to_front = IDENTITY if lying else placement(height, 0, angle=90)
    to_back = behind(to_front, 2 * width, laid)
    fronts, backs = [], []
    for sheet, (outside, inside) in enumerate(saddle_order(count), 1):
        front = side(outside, sheet, count // 4, _NEST if sheet == 1 else "")
        back = side(inside, sheet, count // 4, back=True)
        fronts.append(Page(*laid.sheet, [Group(front.scene, to_front)]))
        backs.append(Page(*laid.sheet, [Group(back.scene, to_back)]))
    return fronts, backs
