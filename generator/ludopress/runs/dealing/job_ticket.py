"""The job ticket: one page that tells a print shop how to make a run."""

from collections.abc import Sequence
from typing import NamedTuple

from ludopress.base.problems import counted
from ludopress.printing.documents.press import Press
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.outlines import line, rect
from ludopress.printing.layout.scene import Item, Shape
from ludopress.printing.layout.text import Paragraphs, Style, text, text_box
from ludopress.runs.dealing.settings import Settings
from ludopress.runs.kind import AnyKind

SIZE = (180.0, 250.0)
_INK, _RULE, _GRIPPER, _PILE = "#2a1a10", "#8a5a0c", "#b81f24", "#fbf0d2"
LABEL = Style(size=9, weight=600, colour=_INK, align="centre")
_BODY = Style(size=9.5, colour=_INK, leading=1.18)
_HEADING = Style(font="Cinzel", weight=700, size=11, colour="#5e0d12", align="left")
_NAME_WIDTH = 25.0
Rows = Sequence[tuple[str, str]]


class Plates(NamedTuple):
    boards: int
    backed: bool
    masked: bool


def job_rows(
    kind: AnyKind, settings: Settings, serials: range, plates: Plates, sheets: int, files: int
) -> Rows:
    press, (width, height) = settings.press(kind.size), kind.size
    boards = f", on {counted(plates.boards, 'board')}" * bool(kind.game.name)
    pieces = f", of {kind.pieces} cards each" * (kind.pieces > 1)
    layout = (
        "One card to a page, for you to impose. Impose every file alike."
        if press.one_up
        else f"{press.size[0]:g} × {press.size[1]:g} mm, {len(press.trims)} up, with "
        f"{settings.gripper:g} mm clear at the gripper. {counted(sheets, 'sheet')}, net."
    )
    return [
        (
            "Cards",
            f"{counted(len(serials), kind.noun)}, numbered {serials[0]:,} to "
            f"{serials[-1]:,}{boards}{pieces}, in {counted(files, 'file')}. "
            f"{width:g} × {height:g} mm, with {press.bleed:g} mm of bleed.",
        ),
        ("Sheet", layout),
        ("Stock", "Coated board of 300 g/m² or more, which a lamp does not shine through."),
        (
            "Files",
            f"CMYK with no profile, at most {press.ink_limit}% ink. Type is outlined. "
            "Transparency is live. Print at 100%.",
        ),
        (
            "Security",
            "Every card is different. Print each once, and destroy all spoils and overs."
            + " Until it is masked, a card shows its answers." * plates.masked,
        ),
    ]


def work_rows(kind: AnyKind, settings: Settings, plates: Plates, fronts: str, piles: str) -> Rows:
    one_up, each = settings.press_sheet is None, " Each board has its own." * (plates.boards > 1)
    steps = [
        ("Fronts", f"{fronts} and no others, in four colours. Keep each file’s sheets in order.")
    ]
    if plates.backed:
        turn = " Turn the sheet from side to side, keeping the gripper edge."
        steps.append(("Backs", f"backs.pdf, on every card.{turn * (not one_up)}"))
    steps += [
        ("Seal", "Gloss varnish or laminate over the fronts, so that the mask comes off."),
        (
            "Mask",
            f"mask*.pdf is solid black where opaque scratch-off ink goes. It may drift by "
            f"{kind.drift:g} mm in any direction, and no further.{each}",
        ),
    ] * plates.masked
    if settings.overprint and plates.masked:
        steps.append(("Overprint", f"overprint*.pdf, in four colours, on the mask.{each}"))
    cut = (
        "Deliver the cards in the order of their pages."
        if one_up
        else "Stack a file’s sheets face up with sheet 1 on top, and cut. Lay pile 1 on pile "
        f"2, and so on: the cards are then in order. {piles} lists every pile."
    )
    return [(f"{n}. {name}", how) for n, (name, how) in enumerate([*steps, ("Cut", cut)], 1)]


def ticket(title: str, sections: dict[str, Rows], press: Press) -> list[Item]:
    heading = _HEADING.but(size=20, weight=800)
    items: list[Item] = [text_box(f"Job ticket: {title}", Box(0, 0, 180, 10), heading, min_size=6)]
    y = 11.0
    for name, rows in sections.items():
        items += [
            text(name, 0, y + 5, _HEADING),
            Shape(line((0, y + 6.6), (SIZE[0], y + 6.6)), stroke=_RULE, width=0.3),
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

    sheet = scaled(0, 0, *press.size)
    items: list[Item] = [
        Shape(rect(*sheet), stroke=_INK, width=0.25),
        Shape(line((sheet.x, sheet.bottom), (sheet.right, sheet.bottom)), None, _GRIPPER, 1.2),
        text("gripper edge", sheet.centre[0], sheet.bottom + 4.4, LABEL),
    ]
    for number, trim in enumerate(press.trims, 1):
        box = scaled(*trim)
        name = f"pile {number}" if box.width > 14 else str(number)
        items += [
            Shape(rect(*box), _PILE, _RULE, 0.2),
            text(name, *box.centre, LABEL.but(size=min(9, box.width * 1.4)), middle=True),
        ]
    return items
