"""The one thing that imposition and every export know about."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ludopress.layout.outlines import Outline
from ludopress.layout.scene import Scene
from ludopress.problems import Place

Kind = Literal[
    "card", "tile", "board", "token", "die", "spinner", "standee", "box", "rulebook", "sheet"
]

FULL_BLEED = 6.0
"""The most bleed that a user can ask for. Paint backgrounds this far beyond the trim."""


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Component:
    """A part of a game. Its scenes run from (0, 0) to (width, height), and on into the bleed."""

    name: str
    """Of the set that it belongs to, such as a deck. The manifest counts parts by it."""
    kind: Kind
    width: float
    height: float
    front: Scene
    back: Scene | None = None
    """As it is seen when the part is turned over from side to side."""
    count: int = 1
    bleed: float = 0.0
    """How far the art reaches beyond the trim."""
    outline: Outline | None = None
    """The lines to cut, where they are not simply the rectangle. They are always printed."""
    folds: Outline | None = None
    fields: Mapping[str, str] = field(default_factory=dict)
    """What ``--where`` can ask of it: for a card, its row."""
    place: Place | None = None
    """Where the user defined it."""


class Parts(NamedTuple):
    """A line of an inventory."""

    name: str
    kind: Kind
    size: tuple[float, float]
    copies: int


def inventory(components: Iterable[Component]) -> list[Parts]:
    counts: dict[tuple[str, Kind, tuple[float, float]], int] = {}
    for part in components:
        key = part.name, part.kind, (round(part.width, 2), round(part.height, 2))
        counts[key] = counts.get(key, 0) + part.count
    return [Parts(*key, copies) for key, copies in counts.items() if copies]
