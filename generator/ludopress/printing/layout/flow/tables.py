"""Takes a table and a width; returns its rows, with columns as wide as their text needs."""

from ludopress.printing.layout.colours import WHITE, deepened, mix
from ludopress.printing.layout.flow.blocks import Table
from ludopress.printing.layout.flow.columns import Row
from ludopress.printing.layout.flow.prose import Prose
from ludopress.printing.layout.outlines import line, rect
from ludopress.printing.layout.scene import Item, Shape
from ludopress.printing.layout.text import Style

_PAD_X, _PAD_Y = 1.6, 1.0
_KEPT_WHOLE = 35.0
"""A table no taller than this is never split."""


def table_rows(table: Table, width: float, body: Style, colour: str) -> list[Row]:
    plain = body.but(size=max(8, body.size - 1), leading=1.2)
    bold = plain.but(weight=700, colour=deepened(colour, 7))
    cells = [
        [
            Prose(cell, (plain if number else bold).but(align=align))
            for cell, align in zip(row, table.aligns, strict=True)
        ]
        for number, row in enumerate(table.rows)
    ]
    widths = _widths(cells, width)
    rows = [_row(row, widths, colour, number) for number, row in enumerate(cells)]
    whole = sum(row.height for row in rows) <= _KEPT_WHOLE
    header = rows[0] if any(table.rows[0]) else None
    last = len(rows) - 1
    return [
        row._replace(
            keep=number < last and (whole or number < 2 or number == last - 1),
            header=header if number else None,
        )
        for number, row in enumerate(rows)
        if number or header
    ]


def _widths(cells: list[list[Prose]], width: float) -> list[float]:
    """Each column gets its longest word, and a share of the rest by how much more it could use."""
    columns = list(zip(*cells, strict=True))
    least = [max(cell.longest_word() for cell in column) + 2 * _PAD_X + 0.01 for column in columns]
    most = [max(cell.fit().width for cell in column) + 2 * _PAD_X + 0.02 for column in columns]
    if sum(least) >= width:
        return [part * width / sum(least) for part in least]
    if sum(most) <= width:
        return [part * width / sum(most) for part in most]
    share = (width - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * share for low, high in zip(least, most, strict=True)]


def _row(cells: list[Prose], widths: list[float], colour: str, number: int) -> Row:
    rooms = [max(width - 2 * _PAD_X, 1) for width in widths]
    # Type shrinks a little before a word is broken.
    blocks = [cell.fit(room, min_size=7) for cell, room in zip(cells, rooms, strict=True)]
    height = max(3.5, *(block.height for block in blocks)) + 2 * _PAD_Y
    total = sum(widths)
    items: list[Item] = []
    if number % 2 == 0:
        items.append(Shape(rect(0, 0, total, height), colour, opacity=0.06 if number else 0.18))
    ink, weight = (mix(WHITE, colour, 0.4), 0.15) if number else (colour, 0.4)
    y = height - weight / 2
    items.append(Shape(line((0, y), (total, y)), stroke=ink, width=weight, cap="butt"))
    for n, (block, room) in enumerate(zip(blocks, rooms, strict=True)):
        items += block.drawn(sum(widths[:n]) + _PAD_X, _PAD_Y, room)
    return Row(height, items)
