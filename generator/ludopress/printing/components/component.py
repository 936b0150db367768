"""The one thing that imposition and every export know about."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ludopress.base.problems import Place
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.outlines import Outline, rect
from ludopress.printing.layout.scene import Page, Scene

Kind = Literal[
    "card",
    "tile",
    "board",
    "mat",
    "pad",
    "token",
    "die",
    "spinner",
    "standee",
    "box",
    "rulebook",
    "sheet",
]

FULL_BLEED = 6.0
"""The most bleed that a user can ask for. Paint backgrounds this far beyond the trim."""

RIM = 1.5
"""The bleed of a part that is cut with scissors. It is always printed, as scissors wander."""


def bled(width: float, height: float) -> Outline:
    """The outline of a part's background: its trim, and the full bleed beyond."""
    return rect(*Box(0, 0, width, height).grown(FULL_BLEED))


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
    corner: float = 0.0
    """The radius of the rectangle's corners, for a cutter."""
    folds: Outline | None = None
    cover: Outline | None = None
    """The patches of the front that are hidden once it is made up, for a player to uncover."""
    faces: Sequence[Page] = ()
    """What the finished part shows, upright, where that is not simply its front and back: a die's
    six faces, a standee's two sides, a box's walls, a rulebook's pages."""
    assembly: str = ""
    """How to make it up, as a step for the kit's first page."""
    fields: Mapping[str, str] = field(default_factory=dict)
    """What ``--where`` can ask of it: for a card, its row."""
    patches: Sequence["Component"] = ()
    """Pieces of its front that can be printed alone and stuck on, such as a board's spaces."""
    bare: Scene = ()
    """Its front without those."""
    place: Place | None = None
    """Where the user defined it."""

    @property
    def size(self) -> tuple[float, float]:
        """Of the finished part, seen from the front."""
        seen = self.faces[0] if self.faces else self
        return seen.width, seen.height


class Parts(NamedTuple):
    """A line of an inventory."""

    name: str
    kind: Kind
    size: tuple[float, float]
    copies: int


def inventory(components: Iterable[Component]) -> list[Parts]:
    exact: dict[tuple[str, Kind, tuple[float, float]], int] = {}
    for part in components:
        key = part.name, part.kind, part.size
        exact[key] = exact.get(key, 0) + part.count
    counts: dict[tuple[str, Kind, tuple[float, float]], int] = {}
    for (name, kind, (width, height)), copies in exact.items():
        key = name, kind, (round(width, 2), round(height, 2))
        counts[key] = counts.get(key, 0) + copies
    return [Parts(*key, copies) for key, copies in counts.items() if copies]


def assembly_steps(components: Iterable[Component]) -> list[str]:
    """How to make up these parts: one step for each kind, for ``Opening.assembly``."""
    return list(dict.fromkeys(part.assembly for part in components if part.count and part.assembly))
