"""Takes Markdown and what the edition knows; returns a typeset rulebook.

``passages`` settles conditions and values, ``markdown`` reads the rest into blocks, and ``pages``
flows those onto pages. Imposition puts the pages on sheets.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from ludopress.base.problems import InputError, Place, Problems
from ludopress.printing.components.component import Component
from ludopress.printing.components.gallery import PartSet, gallery_row, part_sets, picture_of
from ludopress.printing.components.rulebook.look import Look
from ludopress.printing.components.rulebook.markdown import Reader
from ludopress.printing.components.rulebook.pages import Book
from ludopress.printing.components.rulebook.passages import chosen
from ludopress.printing.components.rulebook.trim import Trim
from ludopress.printing.layout.flow.blocks import Block, Custom, Heading
from ludopress.printing.layout.flow.columns import Row
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.miniatures import fitted
from ludopress.printing.layout.scene import Page, place
from ludopress.printing.layout.text import Style
from ludopress.printing.layout.text.markup import marked
from ludopress.spec.printing import Printing

__all__ = ["Look", "Trim", "rulebook"]

MAX_CHARACTERS = 200_000
_PLAIN = Look()
_CELL, _CROWDED_CELL, _THUMBNAIL = 27.0, 21.0, 15.0


def rulebook(
    markdown: str,
    printing: Printing,
    *,
    title: str,
    look: Look = _PLAIN,
    values: Mapping[str, object] | None = None,
    pictures: Mapping[str, Page | Component] | None = None,
    parts: Sequence[Component] = (),
    source: str = "rules.md",
) -> Component:
    """Give the result a Document of its own. Errors name their line in the file ``source``."""
    if len(markdown) > MAX_CHARACTERS:
        cause = f"the rules are longer than {MAX_CHARACTERS:,} characters"
        raise InputError(cause, "shorten them", place=Place(source))
    problems = Problems()
    drawn = {
        name: picture_of(picture) if isinstance(picture, Component) else picture
        for name, picture in (pictures or {}).items()
    }
    lines = chosen(markdown, values or {}, source, problems)
    parts_list = Custom(partial(_parts_list, part_sets(parts)))
    blocks = Reader(lines, look, drawn, parts_list, problems).read()
    problems.stop_if_failed()

    title = marked(title, "none", bool)
    if blocks and isinstance(blocks[0], Heading) and blocks[0].level == 1:
        title, blocks = blocks[0].text, blocks[1:]
    with problems.catching(Place(source)):
        pages = Book(title, look, printing).pages(list(_illustrated(blocks, look.vignettes)))
    problems.stop_if_failed()
    width, height, front = pages[0]
    return Component(
        name="rulebook", kind="rulebook", width=width, height=height, front=front, faces=pages
    )


def _illustrated(blocks: Sequence[Block], vignettes: Mapping[str, Page]) -> Iterator[Block]:
    for block in blocks:
        yield block
        if isinstance(block, Heading) and block.text in vignettes:
            yield Custom(partial(_vignette, vignettes[block.text]))


def _vignette(picture: Page, width: float, _: Style) -> list[Row]:
    height = picture.height * min(1.1, width / picture.width)
    return [
        Row(height, [fitted(picture, Box(0, 0, width, height), corner=1.5)], gap=1.8, keep=True)
    ]


def _parts_list(sets: Sequence[PartSet], width: float, style: Style) -> list[Row]:
    across = max(1, int(width // (_CELL if len(sets) <= 12 else _CROWDED_CELL)))
    if len(sets) > across:
        across = math.ceil(len(sets) / math.ceil(len(sets) / across))  # rows of like length
    cell = width / across
    rows = []
    for start in range(0, len(sets), across):
        some = sets[start : start + across]
        height, items, *_ = gallery_row(some, cell, _THUMBNAIL, style.but(size=8.5))
        centred = place(items, (across - len(some)) * cell / 2)
        before_last = 0 < len(sets) - start - across <= across
        rows.append(Row(height, [centred], gap=3, keep=before_last))
    return rows
