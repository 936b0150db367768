"""The first page of a kit: what is in it, what else is needed, how to print and assemble it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ludopress.base.problems import InputError, counted, listed
from ludopress.printing.components.component import Component
from ludopress.printing.components.gallery import PartSet, gallery_row, part_sets
from ludopress.printing.components.rulebook.trim import BAND, Trim
from ludopress.printing.documents.stacks import ONE_SIDED
from ludopress.printing.imposition import marks
from ludopress.printing.imposition.sheets import areas, printable_box
from ludopress.printing.layout.colours import WHITE, deepened, mix
from ludopress.printing.layout.flow.blocks import Block, Heading, Listing, Paragraph
from ludopress.printing.layout.flow.columns import (
    Filled,
    Row,
    column_width,
    flow,
    height_of,
    stacked,
)
from ludopress.printing.layout.flow.setting import Typography, set_rows
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.icons import find_icon
from ludopress.printing.layout.miniatures import fitted
from ludopress.printing.layout.outlines import rect
from ludopress.printing.layout.scene import Item, Page, Shape, place
from ludopress.printing.layout.text import Paragraphs, Style, text, text_box
from ludopress.printing.layout.text.codes import escaped
from ludopress.printing.layout.text.fonts import Family
from ludopress.printing.layout.text.markup import marked
from ludopress.printing.layout.text.style import IconFinder
from ludopress.spec.measures import POINT
from ludopress.spec.papers import paper_name
from ludopress.spec.printing import Printing


@dataclass(frozen=True, kw_only=True)
class Opening:
    """What a game says on its kit's first page. Text may use ``**bold**`` and ``{icon}``."""

    blurb: str = ""
    needs: Sequence[str] = ()
    assembly: Sequence[str] = ()
    credit: str = ""
    colour: str = "#33475b"
    font: str | Family = "Source Sans 3"
    """Of the headings."""
    text_font: str | Family = "Source Sans 3"
    icons: IconFinder = find_icon
    paper: str = "#f8f2e2"
    """Behind the pictures of the parts, on a page with a trim."""
    banner: Page | None = None
    """Art that takes the title's place. It is scaled to fit; draw it about 180 × 55."""
    trim: Trim | None = None
    """A border for the page, and plates for its headings."""
    elsewhere: Sequence[Component] = ()
    """Parts that are printed from the kit's other files, to be pictured with this file's."""


_BACKS = {
    "long-edge": "Print {} **two-sided**, flipped on the **long edge**.",
    "short-edge": "Print {} **two-sided**, flipped on the **short edge**.",
    "manual": "Print {} one-sided. Then put the stack back so that sheet 1 feeds first, "
    "and print its file of **backs**. The **flip test** shows which way up.",
}
_FOLDING = "Where a part has its back beside it, fold on the dashed line, glue, and then cut."
_SMALL_PRINT = Style(size=8, colour="#555555", markup="basic")
_SIZES = (11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7)
_SMALL_PAPER = 200.0
_GAP, _PAD = 6.0, 4.0
_KEPT_WHOLE = 42.0
"""A section no taller than this is not split between columns."""
_NARROWEST_CELL = 21.0
_SMALLEST_THUMBNAIL, _GOOD_THUMBNAIL = 7.0, 17.0


def opening_page(
    opening: Opening,
    parts: Sequence[Component],
    printing: Printing,
    *,
    title: str,
    detail: str,
    files: Mapping[str, bool] | None = None,
) -> Page:
    """The text takes the room that it needs, and the pictures of the parts take the rest.

    ``files`` says of each of a kit's files, from this one on, whether it has backs.
    """
    trim, edge = opening.trim, printable_box(printing)
    if trim:
        edge = edge._replace(height=min(edge.bottom, areas(printing)[0][1].y - 1) - edge.y)
    room = edge.grown(-BAND - 4 if trim else -8)
    heading = Style(font=opening.font, weight=700, colour=deepened(opening.colour))
    top, y = _masthead(opening, title, room, heading)
    credit = Paragraphs(opening.credit, _SMALL_PRINT).fit(room.width)
    foot = room.bottom - credit.height
    free = Box(room.x, y, room.width, foot - y - 4)

    parts = [*parts, *opening.elsewhere]
    sets = part_sets(parts)
    sides = _sides(printing, files or {"": any(part.back is not None for part in parts)})
    if files and not printing.low_ink:
        sides.append("To use far less ink, build the kit with **--ink\xa0low**.")
    if printing.backs == "fold" and any(part.back is not None for part in parts):
        sides.insert(1, _FOLDING)
    sections = _instructions(opening, printing, sides)
    whole_kit = bool(opening.elsewhere) or any(name.endswith(ONE_SIDED) for name in files or ())
    columns = max(2, round(room.width / 100))
    wanted = math.ceil(len(sets) / (room.width // 28 or 1)) * (_GOOD_THUMBNAIL + 12) + 24
    for size in _SIZES:
        body = _body(opening).but(size=size, colour="#1a1a1a", leading=1.27)
        look = Typography(body=body, heading=heading, accent=heading.colour, page=room[2:])
        words = _set(sections, free, columns, look, trim)
        spare = free.bottom - words.bottom - _GAP if words else 0.0
        # Type gives way to the pictures down to 8.5 pt. Below that it only makes room for one row.
        if words and spare >= (wanted if size > 8.5 else 45 if size > _SIZES[-1] else 0):
            box = free._replace(height=spare)
            contents = _contents(opening, sets, box, look, printing.low_ink, whole_kit)
            scene = [
                *([trim.framed(edge)] if trim else []),
                *top,
                *contents.scene,
                place(words.scene, 0, contents.bottom + _GAP - free.y),
                *credit.drawn(room.x, foot, room.width),
                marks.label(title, detail, areas(printing)[0][1]),
            ]
            return Page(*printing.sheet, scene)
    if min(printing.sheet) < _SMALL_PAPER:
        cause = f"{paper_name(printing.paper)} paper is too small for the kit's first page"
        raise InputError(cause, "use larger --paper, or print one deck with --where part=NAME")
    raise InputError("the kit's first page cannot hold its text", "shorten the steps of assembly")


def _masthead(opening: Opening, title: str, room: Box, heading: Style) -> tuple[list[Item], float]:
    items: list[Item]
    if banner := opening.banner:
        height = min(room.width * banner.height / banner.width, room.height * 0.25)
        items = [fitted(banner, room._replace(height=height), corner=2)]
        y = room.y + height + 5
    else:
        box = room._replace(height=20)
        style = heading.but(size=36, align="centre")
        items = [text_box(title, box, style, valign="bottom", min_size=8)]
        y = box.bottom + 3
    style = _body(opening).but(size=11.5, italic=True, markup="basic", align="centre", leading=1.25)
    blurb = Paragraphs(opening.blurb, style).fit(room.width)
    return [*items, *blurb.drawn(room.x, y, room.width)], y + blurb.height + 5


def _sides(printing: Printing, files: Mapping[str, bool]) -> list[str]:
    """How to print each file, from this one on."""
    names: dict[bool, list[str]] = {}
    for name, backed in files.items():
        called = f"*{escaped(name.rpartition('/')[2])}*" if names else "this file"
        names.setdefault(backed and printing.backs in _BACKS, []).append(called)
    lines = []
    for backed, called in ((backed, listed(some)) for backed, some in names.items()):
        how = _BACKS[printing.backs] if backed else "Print {} **one-sided**."
        lines.append(how.format(called) if len(files) > 1 else how.replace(" {}", ""))
    return lines


def _instructions(opening: Opening, printing: Printing, sides: list[str]) -> list[list[Block]]:
    short = min(printable_box(printing)[2:]) < marks.ROOM_FOR_RULER
    ruler = "be as long as it says" if short else f"measure {marks.RULER_LENGTH}\xa0mm"
    how_to_print = [
        f"Use **{paper_name(printing.paper)}** paper at **100%** (“actual size”), never “fit to "
        f"page”. The ruler on each sheet must {ruler}.",
        *sides,
        "Card of 200\xa0g/m² or more plays best.",
    ]
    sections: list[list[Block]] = []
    for name, entries, start in (
        ("You also need", opening.needs, None),
        ("Printing", how_to_print, None),
        ("Assembly", opening.assembly, 1),
    ):
        if entries:
            texts = (
                marked(entry, "basic", lambda name: bool(opening.icons(name, WHITE)))
                for entry in entries
            )
            listing = Listing([[Paragraph(words)] for words in texts], start)
            sections.append([Heading(name, 2), listing])
    return sections


def _body(opening: Opening) -> Style:
    return Style(font=opening.text_font, icons=opening.icons)


def _rows(blocks: list[Block], width: float, look: Typography, trim: Trim | None) -> list[Row]:
    return set_rows(list(trim.plated(blocks, look.heading)) if trim else blocks, width, look)


def _set(
    sections: list[list[Block]], box: Box, columns: int, look: Typography, trim: Trim | None
) -> Filled | None:
    """The text in even columns from the top of the box, if the box holds it."""
    width = column_width(box.width, columns)
    if width < 25 or box.height < 40:
        return None
    rows: list[Row] = []
    for section in sections:
        *most, last = _rows(section, width, look, trim)
        whole = height_of(most) < _KEPT_WHOLE
        rows += [*(row._replace(keep=row.keep or whole) for row in most), last]
    pages = flow(rows, box, box, columns)
    return pages[0] if len(pages) == 1 else None


def _contents(
    opening: Opening,
    sets: list[PartSet],
    box: Box,
    look: Typography,
    low_ink: bool,
    whole_kit: bool,
) -> Filled:
    """A panel of thumbnails within the box. Sets for which it has no room are only counted."""
    heading = Heading("In this kit" if whole_kit else "In this file", 2)
    title, top, _ = stacked(_rows([heading], box.width, look, opening.trim), box.x, box.y)
    inner = Box(box.x, top + 2.5, box.width, box.bottom - top - 2.5).grown(-_PAD)
    style = look.body.but(size=min(look.body.size, 10 if len(sets) < 7 else 8))
    most = int(inner.width // _NARROWEST_CELL)
    for shown in range(min(len(sets), 6 * most), 0, -1):
        more = 4.0 if shown < len(sets) else 0.0
        if rows := _thumbnails(sets[:shown], inner.width, inner.height - more, style):
            break
    else:
        return Filled([], box.y - _GAP)
    height = min(inner.height, height_of(rows) + more + box.width / 2)
    scene, bottom, _ = stacked(rows, inner.x, inner.y + (height - height_of(rows) - more) / 2)
    if more:
        rest = f"and {counted(len(sets) - shown, 'more set')} of parts"
        scene.append(text(rest, inner.centre[0], bottom + more, style.but(align="centre")))
    panel = inner._replace(height=height).grown(_PAD)
    tint = opening.paper if opening.trim else mix(WHITE, look.accent, 0.07)
    ground = [] if low_ink else [Shape(rect(*panel, 2), tint)]
    return Filled([*title, *ground, *scene], panel.bottom)


def _thumbnails(sets: list[PartSet], width: float, height: float, style: Style) -> list[Row]:
    """The grid whose pictures are largest, or nothing if even the smallest do not fit."""
    caption = 2 * 1.15 * style.size * POINT + 1.4

    def tall(across: int) -> float:
        count = math.ceil(len(sets) / across)
        return min((height + _PAD) / count - _PAD - caption, width / across * 0.9)

    choices = range(1, min(len(sets), int(width // _NARROWEST_CELL)) + 1)
    # Pictures that overlap in a narrow cell do not use all of its height.
    across = max(choices, key=lambda across: min(tall(across), width / across * 0.6))
    groups = [sets[start : start + across] for start in range(0, len(sets), across)]
    cell, size = width / across, tall(across)
    while size >= _SMALLEST_THUMBNAIL:
        rows = []
        for group in groups:
            row = gallery_row(group, cell, size, style, sizes=True)
            centred = place(row.items, (across - len(group)) * cell / 2)
            rows.append(Row(row.height, [centred], gap=_PAD))
        # Long names wrap, and the pictures pay for it.
        if (excess := height_of(rows) - height) <= 1e-6:
            return rows
        size -= excess / len(rows) + 0.01
    return []
