"""Short ways to put text in a scene, for art that is drawn in code."""

from typing import Literal

from ludopress.base.problems import InputError, quoted
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.scene import Group
from ludopress.printing.layout.text.paragraphs import Paragraphs
from ludopress.printing.layout.text.style import Style


def text(string: str, x: float, y: float, style: Style, *, middle: bool = False) -> Group:
    """One line. The style's ``align`` says which end of it, or its centre, lies at x.

    Its baseline lies at y; or, with ``middle``, the middle of its capitals.
    """
    block = Paragraphs(string, style).fit()
    top = y - (block.height / 2 if middle else block.baseline)
    return Group(block.drawn(x, top, 0.0))


def text_width(string: str, style: Style) -> float:
    return Paragraphs(string, style).fit().width


def text_box(
    string: str,
    box: Box,
    style: Style,
    *,
    valign: Literal["top", "middle", "bottom"] = "top",
    min_size: float | None = None,
    max_lines: int | None = None,
) -> Group:
    """Text wrapped within a box, and shrunk as far as ``min_size`` points if it must be.

    Text that still does not fit is an InputError: it is never clipped.
    """
    block = Paragraphs(string, style).fit(
        box.width, box.height, min_size=min_size, max_lines=max_lines
    )
    if block.overflows:
        raise InputError(f"{quoted(string)} does not fit, even at {block.size:g} pt", "shorten it")
    share = {"top": 0.0, "middle": 0.5, "bottom": 1.0}[valign]
    return Group(block.drawn(box.x, box.y + (box.height - block.height) * share, box.width))
