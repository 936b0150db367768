"""The first page of a kit: what is in it, what else is needed, how to print and assemble it."""

from collections.abc import Sequence
from dataclasses import dataclass

from ludopress.components.component import Parts
from ludopress.imposition import marks
from ludopress.imposition.sheets import areas, printable_box
from ludopress.layout.colours import deepened
from ludopress.layout.geometry import Box
from ludopress.layout.outlines import line, rect
from ludopress.layout.scene import Group, Item, Page, Shape, place
from ludopress.layout.text import Paragraphs, Style, text, text_box
from ludopress.problems import InputError
from ludopress.spec.printing import Printing
from ludopress.spec.values import format_size


@dataclass(frozen=True, kw_only=True)
class Opening:
    """What a game says on its kit's first page. Text may use ``**bold**`` and ``{icon}``."""

    blurb: str = ""
    needs: Sequence[str] = ()
    assembly: Sequence[str] = ()
    credit: str = ""
    colour: str = "#33475b"
    font: str = "Source Sans 3"
    """Of the headings."""
    banner: Page | None = None
    """Art that takes the title's place. It is scaled to fit; draw it about 180 × 55."""


_BACKS = {
    "long-edge": "Print **two-sided**, flipped on the **long edge**.",
    "short-edge": "Print **two-sided**, flipped on the **short edge**.",
    "manual": "Print this file one-sided. Then put the stack back so that sheet 1 feeds first, "
    "and print the file of **backs**. The **flip test** shows which way up.",
    "fold": "Print **one-sided**. Where a part has its back beside it, fold on the dashed line, "
    "glue, and then cut.",
}
_SMALL_PRINT = Style(size=8, colour="#555555", markup="basic")
_COLUMN_GAP = 10.0


def opening_page(
    opening: Opening,
    parts: Sequence[Parts],
    printing: Printing,
    *,
    title: str,
    detail: str,
    has_backs: bool,
) -> Page:
    room = printable_box(printing).grown(-8)
    heading = Style(font=opening.font, weight=700, colour=deepened(opening.colour), size=14)
    top, y = _masthead(opening, title, room, heading)
    credit = Paragraphs(opening.credit, _SMALL_PRINT).fit(room.width)
    foot = room.bottom - credit.height

    sided = _BACKS[printing.backs] if has_backs else "Print **one-sided**."
    how_to_print = [
        f"Use **{printing.paper.capitalize()}** paper at **100%** (“actual size”), never “fit to "
        f"page”. The ruler on each sheet must measure {marks.RULER_LENGTH} mm.",
        sided,
        "Card of 200 g/m² or more plays best.",
    ]
    columns = [
        [("In this file", _contents(parts), False), ("You also need", opening.needs, False)],
        [("Printing", how_to_print, False), ("Assembly", opening.assembly, True)],
    ]
    left = (room.width - _COLUMN_GAP) * 0.4
    boxes = [
        Box(room.x, y, left, foot - y - 4),
        Box(room.x + left + _COLUMN_GAP, y, room.width - left - _COLUMN_GAP, foot - y - 4),
    ]
    for size in (11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7):
        body = Style(size=size, colour="#1a1a1a", markup="basic", leading=1.27)
        drawn = [_column(c, box, heading, body) for c, box in zip(columns, boxes, strict=True)]
        if all(bottom <= boxes[0].bottom for _, bottom in drawn):
            scene = [*top, *drawn[0][0], *drawn[1][0], *credit.drawn(room.x, foot, room.width)]
            return Page(
                *printing.sheet, [*scene, marks.label(title, detail, areas(printing)[0][1])]
            )
    raise InputError("the kit's first page cannot hold its text", "shorten the steps of assembly")


def _masthead(opening: Opening, title: str, room: Box, heading: Style) -> tuple[list[Item], float]:
    items: list[Item]
    if banner := opening.banner:
        scale = min(room.width / banner.width, room.height * 0.3 / banner.height)
        art = Group(banner.scene, clip=rect(0, 0, banner.width, banner.height, 2 / scale))
        items = [place([art], room.centre[0] - banner.width * scale / 2, room.y, scale=scale)]
        y = room.y + banner.height * scale + 7
    else:
        box = room._replace(height=20)
        items = [text_box(title, box, heading.but(size=34), valign="bottom", min_size=8)]
        y = box.bottom + 4
    blurb = Paragraphs(opening.blurb, Style(size=12, italic=True, markup="basic")).fit(room.width)
    return [*items, *blurb.drawn(room.x, y, room.width)], y + blurb.height + 7


def _contents(parts: Sequence[Parts]) -> list[str]:
    sets: dict[str, list[Parts]] = {}
    for part in parts:
        sets.setdefault(part.name, []).append(part)
    lines = []
    for name, same in sets.items():
        size = ", " + format_size(*same[0].size).replace(" ", "\xa0") if len(same) == 1 else ""
        lines.append(f"**{sum(part.copies for part in same):,}** × {name.replace('-', ' ')}{size}")
    return lines


def _column(
    sections: Sequence[tuple[str, Sequence[str], bool]], box: Box, heading: Style, body: Style
) -> tuple[list[Item], float]:
    """The sections, each a heading over a list that may be numbered, and where they end."""
    items: list[Item] = []
    y = box.y
    for name, entries, numbered in sections:
        if not entries:
            continue
        items.append(text(name, box.x, y + 4, heading))
        items.append(Shape(line((box.x, y + 6.2), (box.right, y + 6.2)), stroke=heading.colour))
        y += 8.5
        indent = 6.0 if numbered else 4.0
        for number, entry in enumerate(entries, 1):
            block = Paragraphs(entry, body).fit(box.width - indent)
            mark = body.but(weight=700, colour=heading.colour)
            items.append(text(f"{number}." if numbered else "•", box.x, y + block.baseline, mark))
            items += block.drawn(box.x + indent, y, box.width - indent)
            y += block.height + body.size * 0.13
        y += 5
    return items, y - 5
