"""A board as the rules know it, and the values and steps of the typed tree that speak of one.

Spaces are cards that never leave the pile `SPACES`, and the links of routes lie in `LINKS`. They
come before all other cards, so a space's number is also that of its face and of its card.
"""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from ludopress.generators.routes import steps_from
from ludopress.rules.steps import Deed
from ludopress.rules.values import CARD, Select, Test, Value

SPACES, LINKS = "board", "links"
LAPS, EFFECT, PASS = "laps", "effect", "pass"
"""The counter of a ring; the column that a space does; and what sets off When passed."""


class Link(NamedTuple):
    one: int
    other: int
    length: int = 1


class Die(Value):
    """A throw of one of the designer's dice that lies in no pile."""

    name: str
    faces: tuple[int, ...]


def rolled(die: Die) -> str:
    """The note of its throw, for replays."""
    return f"rolls \0 on the {die.name}" + " die" * (not die.name.endswith(("die", "dice")))


@dataclass(frozen=True)
class Board:
    shape: Literal["ring", "grid", "routes"]
    spaces: int
    links: tuple[Link, ...]
    dice: tuple[Die, ...] = ()
    counts_laps: bool = False

    @property
    def noun(self) -> str:
        return "place" if self.shape == "routes" else "space"

    @property
    def link_cards(self) -> tuple[Link, ...]:
        return self.links if self.shape == "routes" else ()

    @property
    def cards(self) -> int:
        return self.spaces + len(self.link_cards)

    @cached_property
    def ways(self) -> dict[int, dict[int, int]]:
        """From each space to each of its neighbours, the shortest link."""
        found: dict[int, dict[int, int]] = defaultdict(dict)
        for one, other, length in sorted(self.links, key=lambda link: -link.length):
            found[one][other] = found[other][one] = length
        return found

    def distances_from(self, space: int) -> dict[int, int]:
        ways = self.ways
        return steps_from([space], ways.__getitem__, length=lambda here, there: ways[here][there])


class Spot(Value):
    @property
    def sort(self) -> str:
        return CARD


class Place(Spot):
    """The space on which a player stands."""

    player: Value


class Space(Spot):
    """One that is called by its name, or as `start`."""

    number: int


class Named(Spot):
    """The first space that has this word for its name."""

    word: Value


class Nearest(Spot):
    """Of a set, never the space that it is sought from. Of two as near, the first listed."""

    way: Literal["next", "previous", "nearest"]
    origin: Value
    among: Select


class Distance(Value):
    """The least total length of links between two spaces."""

    one: Value
    other: Value


class Adjacent(Test):
    """Two spaces that a link joins; a link and one of its ends; or two links that meet."""

    one: Value
    other: Value


class Moving(Deed):
    player: Value
    own: bool
    """It is not done to them by another, so the space that they stop on acts."""


class Walk(Moving):
    """Round a ring."""

    steps: Value
    forward: bool = True


class Dash(Moving):
    """Throws dice, and walks forward by their total; or, with a ``chooser``, by either."""

    dice: tuple[Value, ...]
    chooser: Value | None = None


class Go(Moving):
    to: Value
    how: Literal["straight", "forward", "back"] = "straight"


class Cross(Moving):
    link: Value


class SwapPlaces(Moving):
    other: Value


class TurnUp(Deed):
    """The top card of a deck is discarded, and its effect is done."""

    deck: Value
    discards: Value
    you: Value
