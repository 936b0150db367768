"""How text looks."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal

from ludopress.printing.layout.icons import find_icon
from ludopress.printing.layout.scene import Item
from ludopress.printing.layout.text.families import DEFAULT_FAMILY
from ludopress.printing.layout.text.fonts import Family

IconFinder = Callable[[str, str], Item | None]
"""From a name and the text's colour to art that fills the unit square, if the name is known."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Style:
    font: str | Family = DEFAULT_FAMILY
    size: float = 10.0
    """In points."""
    colour: str = "#000000"
    weight: int = 400
    italic: bool = False
    align: Literal["start", "left", "centre", "right", "justify"] = "start"
    """``start`` is left, or right for a paragraph that is written from right to left."""
    direction: Literal["auto", "ltr", "rtl"] = "auto"
    """``auto`` is right to left where the first letter is, or most words are."""
    size_step: float = 0.0
    """Text that must shrink does so by whole steps of this many points, if any are given."""
    low_ink: bool = False
    """Emoji that differ only in colour are hatched too."""
    leading: float = 1.2
    """From one baseline to the next, in ems."""
    paragraph_gap: float = 0.0
    """Further space after a line break that was typed, in ems."""
    tracking: float = 0.0
    """Space added between letters, in ems."""
    halo: str | None = None
    """The colour of a rim around the letters, for text on a busy ground."""
    halo_width: float = 0.1
    """In ems."""
    markup: Literal["none", "basic", "html", "escapes"] = "none"
    """``basic`` reads ``**bold**``, ``*italic*`` and ``{icon}``. ``html`` adds tags, and
    ``escapes`` adds to that the codes that start with a backslash."""
    icons: IconFinder = find_icon

    def but(self, **changes: Any) -> Style:
        """A copy with some fields changed."""
        return replace(self, **changes)
