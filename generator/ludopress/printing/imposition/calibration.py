"""One sheet that shows whether a printer turns paper the expected way, and how far it drifts."""

from ludopress.base.problems import InputError
from ludopress.printing.imposition.backs import behind
from ludopress.printing.imposition.marks import RULER_LENGTH, ruler
from ludopress.printing.imposition.sheets import printable_box
from ludopress.printing.layout.geometry import IDENTITY, Box
from ludopress.printing.layout.outlines import circle, joined, line, polygon
from ludopress.printing.layout.scene import Group, Item, Page, Shape, place
from ludopress.printing.layout.text import Style, text, text_box
from ludopress.spec.printing import Printing

_REACH = 10
"""The scales run this many millimetres each way."""
_SMALLEST = 85.0, 125.0
"""The printable width and height that the test needs."""
_BODY = Style(size=10.5, markup="basic", paragraph_gap=0.35)
_FIGURE = Style(size=7, align="centre")

_BY_PRINTER = (
    "Print both pages on one sheet, at 100%, with two-sided printing set to flip on the {}."
)
_BY_HAND = (
    "Print page 1 alone, at 100%. Put the sheet back in the tray, note how it lies, "
    "and print page 2."
)
_WRONG_WAY = {
    "manual": "try again with the sheet laid the other way. Feed every stack as you fed the one "
    "that works.",
    "long-edge": "change the printer's flip, or build with --backs short-edge.",
    "short-edge": "change the printer's flip, or build with --backs long-edge.",
}


def calibration_pages(printing: Printing) -> list[Page]:
    """The front and the back of the sheet. The back is moved by any offset that is already set."""
    if printing.backs not in _WRONG_WAY:
        printing = printing.model_copy(update={"backs": "long-edge"})
    width, height = printing.sheet
    x, y = width / 2, height / 2
    by_hand = printing.backs == "manual"
    steps = [
        _BY_HAND if by_hand else _BY_PRINTER.format(printing.backs.replace("-", " ")),
        f"Measure the ruler. If it is not {RULER_LENGTH} mm, turn off “fit to page”.",
        "Both arrows must point to the same edge of the paper. If they do not, "
        + _WRONG_WAY[printing.backs],
        "Hold the sheet to the light, and follow the note on its back.",
    ]
    room = printable_box(printing)
    if room.width < _SMALLEST[0] or room.height < _SMALLEST[1]:
        hint = "use larger --paper, or a smaller --margin, and leave out --landscape"
        raise InputError("the paper is too small for a flip test", hint)
    across, start = min(150, room.width), y + min(32, room.height / 5)
    notes = Box(x - across / 2, start, across, min(52, room.bottom - 4 - start))
    tip = max(y - 88, room.y)
    cross = line((x - 24, y), (x + 24, y)) + line((x, y - 24), (x, y + 24))
    front = [
        *_heading("Flip test: front", x, tip),
        Shape(cross, stroke="#000000", width=0.45),
        Shape(circle(x, y, 24), stroke="#000000"),
        text_box(
            "\n".join(f"**{n}.** {s}" for n, s in enumerate(steps, 1)), notes, _BODY, min_size=6
        ),
        place([ruler()], x - RULER_LENGTH / 2, notes.bottom),
    ]

    right, down = printing.back_offset
    reading = (
        "With this side towards you, see where the cross on the front meets each scale, in "
        "millimetres. If it meets **right** at 1.5 and **down** at −0.5, build with "
        "**--back-offset 1.5mm,-0.5mm**.\nIf it meets both at 0, the backs line up."
    )
    if right or down:
        reading += f" This sheet is already moved by {right:g}mm,{down:g}mm: add what you read."
    # The heading is turned as a card's back would be. The scales stay as the page lies, since
    # an offset moves the page; they are read with their own words upright.
    turned = behind(IDENTITY, width, printing)
    upside_down = turned.a < 0
    if upside_down:
        notes = notes._replace(y=max(y - 54, room.y), height=min(30, y - 24 - room.y))
    back = [
        Group(_heading("Flip test: back", x, tip), turned),
        place([*_scales(x, y), text_box(reading, notes, _BODY, min_size=6)], right, down),
    ]
    return [Page(width, height, front), Page(width, height, back)]


def _heading(words: str, x: float, tip: float) -> list[Item]:
    arrow = [(0, 0), (9, 11), (3, 11), (3, 22), (-3, 22), (-3, 11), (-9, 11)]
    return [
        Shape(polygon(*((x + dx, tip + dy) for dx, dy in arrow)), "#000000"),
        text(words, x, tip + 34, Style(size=20, weight=700, align="centre")),
    ]


def _scales(x: float, y: float) -> list[Item]:
    items: list[Item] = []
    notches = []
    for halves in range(-2 * _REACH, 2 * _REACH + 1):
        at, length = halves / 2, 1.2 if halves % 2 else 2.2 if halves % 10 else 3.4
        notches.append(line((x + at, y - 14), (x + at, y - 14 - length)))
        notches.append(line((x - 14, y + at), (x - 14 - length, y + at)))
        if halves % 10 == 0:
            figure = f"{at:g}".replace("-", "−")
            items.append(text(figure, x + at, y - 18.6, _FIGURE))
            items.append(text(figure, x - 20.5, y + at, _FIGURE, middle=True))
    return [
        *items,
        Shape(joined(notches), stroke="#000000", width=0.12, cap="butt"),
        text("right", x + _REACH + 3, y - 14, _BODY.but(weight=700)),
        text("down", x - 17, y + _REACH + 6, _BODY.but(weight=700, align="centre")),
    ]
