"""What an edition holds: every tile as plain data, and the rules text."""

from typing import Literal

from ludopress.kit import Grid, Model

SIZE = 5
MIDDLE = SIZE // 2
Square = tuple[int, int]
Side = Literal["N", "E", "S", "W"]
SIDES: tuple[Side, ...] = ("N", "E", "S", "W")
Kind = Literal["start", "forest", "entrance", "shed", "maze", "room"]
START_SQUARES = ((1, 0), (3, 0), (0, 0), (4, 0))


def edge_square(side: Side, lane: int = MIDDLE) -> Square:
    """Lanes are counted from the west and from the north, so facing edges share them."""
    last = SIZE - 1
    return {"N": (lane, 0), "E": (last, lane), "S": (lane, last), "W": (0, lane)}[side]


def square_name(square: Square) -> str:
    """From a1 in the north-west to e5 in the south-east."""
    return f"{'abcde'[square[0]]}{square[1] + 1}"


class Prop(Model):
    """Furniture or scenery. It never blocks a square."""

    kind: str
    squares: tuple[Square, ...]
    back: Side = "N"
    """The side to which its back is turned."""


class Tile(Model):
    name: str
    kind: Kind
    fate: Square = (MIDDLE, MIDDLE)
    """On the Start/Goal tile this is the compass, where an inhabitant would stand."""
    hides: tuple[Square, ...] = ()
    walls: tuple[tuple[Square, Square], ...] = ()
    doors: tuple[Side, ...] = ()
    chances: tuple[int, int, int, int] = (0, 0, 0, 0)
    """Path chances on the north, east, south and west edges."""
    compass: Square | None = None
    gap: Square | None = None
    """The maze's square that leads out at the cost of a turn."""
    props: tuple[Prop, ...] = ()
    grain: int = 0
    """Seeds the stains, leaves and other marks that mean nothing."""

    @property
    def grid(self) -> Grid:
        return Grid(SIZE, SIZE).with_walls(self.walls)

    @property
    def entries(self) -> list[Square]:
        """The squares on which an explorer may come in."""
        if self.kind == "room":
            return [edge_square(side) for side in self.doors]
        return [edge_square(side, lane) for side in SIDES for lane in range(SIZE)]


class OddData(Model):
    tiles: tuple[Tile, ...]
    rulebook: str
    # What an edition has and says is saved with it, so one saved without these keeps its parts.
    markers: int = 0
    """Numbered markers, each with a tag. They stand for the cards on a tile."""
    inhabitant_cards: bool = False
    """Whether the inhabitant is drawn from cards, and not from among its standees."""
    truce_at_start: bool = False
    """Whether devices and weapons are barred on the Start/Goal tile."""
