"""Takes a press job; draws the page that tells a print shop how to make it."""

from collections.abc import Sequence

from ludopress.games.portalnomicon.draw import palette as c
from ludopress.kit import Box, Item, Paragraphs, Press, Shape, Style, line, rect, text, text_box

SIZE = (180.0, 250.0)
_BODY = Style(size=9.5, colour=c.INK, leading=1.18)
_HEADING = c.CARVED.but(size=11, colour=c.DARK_BLOOD, align="left")
_NAME_WIDTH = 25.0
Rows = Sequence[tuple[str, str]]


def ticket(title: str, sections: dict[str, Rows], press: Press) -> list[Item]:
    heading = _HEADING.but(size=20, weight=800)
    items: list[Item] = [text_box(f"Job ticket: {title}", Box(0, 0, 180, 10), heading, min_size=6)]
    y = 11.0
    for name, rows in sections.items():
        items += [
            text(name, 0, y + 5, _HEADING),
            Shape(line((0, y + 6.6), (SIZE[0], y + 6.6)), stroke=c.DARK_GOLD, width=0.3),
        ]
        y += 8
        for label, words in rows:
            width = SIZE[0] - _NAME_WIDTH
            block = Paragraphs(words, _BODY).fit(width)
            items += Paragraphs(label, _BODY.but(weight=700)).fit().drawn(0, y, _NAME_WIDTH)
            items += block.drawn(_NAME_WIDTH, y, width)
            y += block.height + 1.2
    return items + ([] if press.one_up else _plan(press, Box(0, y + 4, 180, SIZE[1] - y - 10)))


def _plan(press: Press, room: Box) -> list[Item]:
    """The sheet from the front, with its piles numbered."""
    scale = min(room.width / press.size[0], room.height / press.size[1])
    left = room.centre[0] - press.size[0] * scale / 2

    def scaled(x: float, y: float, width: float, height: float) -> Box:
        return Box(left + x * scale, room.y + y * scale, width * scale, height * scale)

    sheet, label = scaled(0, 0, *press.size), c.PLAIN.but(size=9)
    items: list[Item] = [
        Shape(rect(*sheet), stroke=c.INK, width=0.25),
        Shape(line((sheet.x, sheet.bottom), (sheet.right, sheet.bottom)), None, c.BLOOD, 1.2),
        text("gripper edge", sheet.centre[0], sheet.bottom + 4.4, label),
    ]
    for number, trim in enumerate(press.trims, 1):
        box = scaled(*trim)
        name = f"pile {number}" if box.width > 14 else str(number)
        items += [
            Shape(rect(*box), c.FLOOR, c.DARK_GOLD, 0.2),
            text(name, *box.centre, label.but(size=min(9, box.width * 1.4)), middle=True),
        ]
    return items
