"""What the seed decides: the provinces, the powers, the Ranger cards and the evening's events."""

from typing import Literal, TypeAlias

from ludopress.games.atmosfear.spec import AtmosfearSpec, Event
from ludopress.kit import Edition, Model, Point

Kind = Literal[
    "plain", "keystone", "lightning", "skull", "compass", "hole", "headstone", "ring", "home"
]
Power = Literal["duel", "dice", "flight", "gates", "release", "occupation"]


class Square(Model):
    at: Point
    """Millimetres from the centre of the board, with the province below the hub."""
    kind: Kind = "plain"
    sewer: bool = False


class Side(Model):
    """One face of a province. Squares go by their index, and the first joins the Ring Road."""

    squares: tuple[Square, ...]
    links: tuple[tuple[int, int], ...]
    left: tuple[int, ...]
    """The squares that join the neighbour on the left, from the hub outwards."""
    right: tuple[int, ...]
    landmark: Point
    """The middle of a clearing that the tracks leave for the largest drawing."""

    def neighbours(self) -> list[list[int]]:
        found: list[list[int]] = [[] for _ in self.squares]
        for one, other in self.links:
            found[one].append(other)
            found[other].append(one)
        return found

    def of_kind(self, kind: Kind) -> list[int]:
        return [n for n, square in enumerate(self.squares) if square.kind == kind]


class Province(Model):
    front: Side
    reverse: Side
    powers: tuple[Power, ...]
    """What each colour of Keystone gives this province's Harbinger."""


class RangerCard(Model):
    freedom: int
    """The colour that frees it from the sewers and from curfew."""
    dice: int


class AtmosfearData(Model):
    provinces: tuple[Province, ...]
    """In the order of the colours."""
    rangers: tuple[RangerCard, ...]
    events: tuple[Event, ...]
    rules: str


Atmosfear: TypeAlias = Edition[AtmosfearSpec, AtmosfearData]
