"""What the forms and the list of changes share: their ink, their heading and their size."""

from ludopress.base.problems import printable
from ludopress.printing.components.component import Component
from ludopress.printing.imposition.sheets import areas
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.outlines import line
from ludopress.printing.layout.scene import Item, Scene, Shape
from ludopress.printing.layout.text import Style, text, text_width
from ludopress.spec.printing import Printing

INK, ACCENT, FAINT, RULE, WASH = "#1b1f24", "#17475e", "#59626c", "#9aa3ab", "#eaf0f3"
BODY = Style(size=9.5, colour=INK)
SMALL = Style(size=8, colour=FAINT, leading=1.15)
LABEL = Style(size=9, weight=700, colour=ACCENT)
HEADING = Style(font="Vollkorn", size=13, weight=700, colour=ACCENT)
MASTHEAD = 20.0
PAD = 4.0


def plainly(printing: Printing) -> Printing:
    """Forms are upright, one-sided and never cut, however the kit is printed."""
    return Printing(paper=printing.paper, margin=printing.margin, backs="none", marks="none")


def page_box(printing: Printing) -> Box:
    area = areas(plainly(printing))[0][0]
    return Box(0, 0, area.width - 0.1, area.height - 0.1)


def sheet(name: str, scene: Scene, box: Box) -> Component:
    return Component(name=name, kind="sheet", width=box.width, height=box.height, front=scene)


def masthead(heading: str, title: str, label: str, box: Box) -> list[Item]:
    """It takes ``MASTHEAD`` from the top of the box."""
    right = box.right
    items: list[Item] = [
        one_line(title, box.x, box.y + 4, box.width * 0.68, LABEL.but(size=10.5, colour=FAINT)),
        one_line(heading, box.x, box.y + 13, box.width * 0.68, HEADING.but(size=23)),
        rule(box.x, right, box.y + 16.5, colour=ACCENT, width=0.6),
    ]
    if label:
        large = LABEL.but(size=18, align="right")
        items.append(text("printing", right, box.y + 5.5, SMALL.but(align="right")))
        items.append(one_line(label, right, box.y + 13, box.width * 0.3, large))
    return items


def one_line(words: str, x: float, y: float, room: float, style: Style) -> Item:
    """Text that shrinks, and is then cut short, to stay within ``room``."""
    words = printable(words, 200)
    if (width := text_width(words, style)) > room:
        style = style.but(size=max(7, style.size * room / width - 0.05))
    while len(words) > 2 and text_width(words, style) > room:
        words = words[: min(len(words) - 2, len(words) * 9 // 10)] + "…"
    return text(words, x, y, style)


def rule(left: float, right: float, y: float, *, colour: str = RULE, width: float = 0.18) -> Item:
    return Shape(line((left, y), (right, y)), stroke=colour, width=width, cap="butt")
