"""Takes the changes between two printings; returns the sheets that list them, to tick off."""

from collections.abc import Iterator, Sequence

from ludopress.app.log import stationery as ink
from ludopress.app.log.changes import ACTIONS, Change
from ludopress.base.problems import counted
from ludopress.printing.components.component import Component
from ludopress.printing.components.gallery import picture_of
from ludopress.printing.layout.flow.columns import Row, flow
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.miniatures import fitted
from ludopress.printing.layout.outlines import line, rect
from ludopress.printing.layout.scene import Item, Shape
from ludopress.printing.layout.text import text
from ludopress.spec.printing import Printing

_HOW = {
    "replace": "Take out the old, and put in the new.",
    "add": "Put these in.",
    "remove": "Take these out.",
}
_MOST_PICTURED = 60
"""In a longer list, cards that bear an id are listed without their pictures."""
_PICTURE = 20.0


def change_sheets(
    changes: Sequence[Change], printing: Printing, *, title: str, since: str, label: str
) -> list[Component]:
    page = ink.page_box(printing)
    room = page.grown(-ink.PAD)
    top = ink.masthead(f"Changes since {since}", title, label, room)
    below = room._replace(y=room.y + ink.MASTHEAD + 2, height=room.height - ink.MASTHEAD - 2)
    pages = flow(list(_rows(changes, room.width)), below, below, 1)
    return [ink.sheet("list of changes", [*top, *filled.scene], page) for filled in pages]


def _rows(changes: Sequence[Change], width: float) -> Iterator[Row]:
    for action in ACTIONS:
        if some := [change for change in changes if change.action == action]:
            total = counted(sum(change.copies for change in some), "part")
            items = [
                text(action.capitalize(), 0, 5, ink.HEADING),
                text(f"{total}. {_HOW[action]}", width, 5, ink.SMALL.but(align="right", size=9)),
                ink.rule(0, width, 7, colour=ink.ACCENT, width=0.3),
            ]
            yield Row(7, items, gap=5, keep=True)
            for change in some:
                yield _row(change, width, len(changes) <= _MOST_PICTURED or not change.stamps)


def _row(change: Change, width: float, pictured: bool) -> Row:
    height = _PICTURE + 3 if pictured else 6.5
    middle = height / 2
    items: list[Item] = [
        Shape(rect(0.3, middle - 2, 4, 4, 0.6), stroke=ink.ACCENT, width=0.3),
        text(f"{change.copies:,} ×", 17, middle + 1.2, ink.LABEL.but(size=11, align="right")),
        ink.rule(0, width, height),
    ]
    if not pictured:
        room = (width - 20) / 2
        items.append(ink.one_line(change.name, 20, middle + 1.2, room, ink.BODY))
        style = ink.SMALL.but(align="right")
        return Row(height, [*items, ink.one_line(change.stamps, width, middle + 1.2, room, style)])

    wide = _PICTURE * 1.25
    left = width - 2 * wide - 10
    name = ink.BODY.but(size=11, weight=600)
    items.append(ink.one_line(change.name, 20, middle - 0.4, left - 23, name))
    detail = change.stamps or change.part.kind
    items.append(ink.one_line(detail, 20, middle + 4.2, left - 23, ink.SMALL.but(size=9)))
    for part, x in ((change.old, left), (change.new, width - wide)):
        if part:
            items.append(fitted(picture_of(part), Box(x, 1.5, wide, _PICTURE)))
    if change.old and change.new:
        tip = width - wide - 2.5
        head = line((tip - 1.6, middle - 1.6), (tip, middle), (tip - 1.6, middle + 1.6))
        arrow = line((tip - 5, middle), (tip, middle)) + head
        items.append(Shape(arrow, stroke=ink.ACCENT, width=0.45))
    return Row(height, items)
