"""Takes a printing; returns its record sheet and feedback form, with the fields of `fields.py`."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ludopress.app.log import stationery as ink
from ludopress.app.log.fields import BEST_RATING, FEEDBACK, GAMES, NOTES, RATINGS, REMARKS
from ludopress.printing.components.component import Component
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.outlines import circle, line, rect
from ludopress.printing.layout.scene import Item, Shape, place
from ludopress.printing.layout.text import text
from ludopress.spec.printing import Printing


class _Column(NamedTuple):
    name: str
    about: str
    share: float


_GAME_COLUMNS = (
    _Column("game", "1, 2, 3 …", 0.8),
    _Column("date", "", 1.25),
    _Column("players", "how many", 0.9),
    _Column("winner", "seat number", 1.05),
    _Column("scores", "in order of seats", 2.0),
    _Column("turns", "everyone’s", 1.0),
    _Column("minutes", "", 0.95),
)
_NOTE_COLUMNS = (
    _Column("game", "", 0.8),
    _Column("card", "its id or its name", 2.0),
    _Column("note", "too strong, never played, misread …", 5.15),
)
_MOST_ADDED = 4
"""Of the user's own columns, on each form."""
_HEAD, _LINE = 10.0, 9.0


def forms(
    printing: Printing, added: Mapping[str, Sequence[str]], *, title: str, label: str
) -> list[Component]:
    page = ink.page_box(printing)
    room = page.grown(-ink.PAD)
    record = ink.masthead("Record sheet", title, label, room)
    record += _record(room, added[GAMES][:_MOST_ADDED])

    half = room._replace(height=room.height / 2 - 5)
    form = ink.masthead("What did you think?", title, label, half)
    form += _feedback(half, added[FEEDBACK][:_MOST_ADDED])
    middle = page.height / 2
    cut = Shape(line((0, middle), (page.width, middle)), stroke=ink.RULE, dash=(2, 1.5))
    both = [*form, cut, place(form, 0, room.height / 2 + 5)]
    return [ink.sheet("record sheet", record, page), ink.sheet("feedback form", both, page)]


def _record(room: Box, added: Sequence[str]) -> list[Item]:
    y = room.y + ink.MASTHEAD + 5
    columns = [*_GAME_COLUMNS, *(_Column(name, "", 1.1) for name in added)]
    items = _section("Games", f"One line a game. Seat 1 plays first. For {GAMES}", room, y)
    items += _grid(columns, room._replace(y=y + 2.5), 6)
    y += 2.5 + _HEAD + 6 * _LINE + 9

    items += _section("Tally of turns", "A stroke each time that anyone takes a turn", room, y)
    width = room.width / 6
    for n in range(6):
        box = Box(room.x + n * width, y + 2.5, width, 24)
        items.append(Shape(rect(*box), stroke=ink.RULE, width=0.18))
        items.append(text("game", box.x + 1.5, box.y + 3.8, ink.SMALL))
    y += 2.5 + 24 + 9

    about = f"Leave the card empty for a note on the whole game. For {NOTES}"
    items += _section("Notes on cards", about, room, y)
    lines = int((room.bottom - y - 2.5 - _HEAD) // _LINE)
    return items + _grid(_NOTE_COLUMNS, room._replace(y=y + 2.5), max(lines, 1))


def _section(heading: str, about: str, room: Box, y: float) -> list[Item]:
    style = ink.SMALL.but(align="right")
    words = ink.one_line(about, room.right, y, room.width - 40, style)
    return [text(heading, room.x, y, ink.HEADING), words]


def _grid(columns: Sequence[_Column], box: Box, lines: int) -> list[Item]:
    bottom = box.y + _HEAD + lines * _LINE
    items: list[Item] = [Shape(rect(box.x, box.y, box.width, _HEAD), ink.WASH)]
    items += (ink.rule(box.x, box.right, box.y + _HEAD + n * _LINE) for n in range(lines))
    x, unit = box.x, box.width / sum(column.share for column in columns)
    for name, about, share in columns:
        room = share * unit - 2.4
        items.append(Shape(line((x, box.y), (x, bottom)), stroke=ink.RULE, width=0.18))
        items.append(ink.one_line(name, x + 1.4, box.y + 4.4, room, ink.LABEL))
        items.append(ink.one_line(about, x + 1.4, box.y + 8, room, ink.SMALL.but(size=7.5)))
        x += share * unit
    edge = rect(box.x, box.y, box.width, bottom - box.y)
    return [*items, Shape(edge, stroke=ink.ACCENT, width=0.3)]


def _feedback(room: Box, added: Sequence[str]) -> list[Item]:
    top = room.y + ink.MASTHEAD
    # The remarks take two lines each, and everything shares the height.
    step = (room.bottom - top) / (1.2 + len(RATINGS) + 2 * len(REMARKS) + len(added))
    y = top + step * 0.75
    items = _blank("game", "", room.x, room.x + room.width * 0.25, y)
    items += _blank("player", "Name or seat:", room.x + room.width * 0.29, room.right, y)
    y = top + step * 1.2
    for number, (name, question) in enumerate(RATINGS.items()):
        if number % 2 == 0:
            items.append(Shape(rect(room.x, y, room.width, step), ink.WASH))
        items += _rating(name, *question, Box(room.x, y, room.width, step))
        y += step
    for name in added:
        y += step
        items += _blank(name, "", room.x, room.right, y - 1)
    for name, remark in REMARKS.items():
        items += _blank(name, remark, room.x, room.right, y + step - 1)
        y += 2 * step
        items.append(ink.rule(room.x, room.right, y - 0.2))
    return items


def _blank(name: str, about: str, left: float, right: float, y: float) -> list[Item]:
    return [
        ink.one_line(name, left + 1.5, y - 0.4, 60, ink.LABEL),
        text(about, left + 17, y - 0.4, ink.BODY),
        ink.rule(left, right, y + 0.8),
    ]


def _rating(name: str, question: str, low: str, high: str, box: Box) -> list[Item]:
    y, radius, pitch = box.centre[1], min(2.9, box.height * 0.4), 8.5
    last = box.right - 21
    first = last - (BEST_RATING - 1) * pitch
    items = [
        text(name, box.x + 1.5, y + 1.1, ink.LABEL),
        ink.one_line(question, box.x + 17, y + 1.1, first - box.x - 38, ink.BODY),
        text(low, first - 5, y + 1, ink.SMALL.but(align="right")),
        text(high, last + 5, y + 1, ink.SMALL),
    ]
    for n in range(BEST_RATING):
        x = first + n * pitch
        items.append(Shape(circle(x, y, radius), "#ffffff", stroke=ink.ACCENT, width=0.25))
        items.append(text(str(n + 1), x, y, ink.LABEL.but(align="centre"), middle=True))
    return items
