"""What a game tells the report about its board, so that heat maps lie on the real thing."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field

from ludopress.printing.layout.geometry import Point
from ludopress.printing.layout.scene import Page


@dataclass(frozen=True)
class BoardMap:
    page: Page
    """The board as it is printed."""
    spaces: Mapping[Hashable, Point]
    """The centre of each space on that page, by the subject that the rules note for it."""
    radius: float = field(default=5.0, kw_only=True)
    """Of the disc drawn on a space, in millimetres."""
