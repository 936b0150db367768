"""The keys of a designer's `game.yaml` that describe pieces, maps and mazes."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    SerializerFunctionWrapHandler,
    model_serializer,
    model_validator,
)

from ludopress.base.problems import InputError, quoted
from ludopress.declarative.decks.values import ink
from ludopress.generators.maps import Spread
from ludopress.spec.cardlists.model import Reading
from ludopress.spec.measures import parse_colour
from ludopress.spec.models import Model
from ludopress.spec.options import Markup, PictureBleed
from ludopress.spec.values import Length, Size

MAX_PIECES = 2000
MAX_LABELS = 24
"""Of a mat's zones, or a pad's rows."""


def shorthand(model: type[Model], key: str, *shapes: str) -> BeforeValidator:
    """Lets a value that is not a mapping stand for the model with only ``key`` set."""

    def expand(given: object) -> object:
        return given if isinstance(given, dict | model) else {} if given is None else {key: given}

    return BeforeValidator(expand, json_schema_input_type=_either(model, shapes))


def _either(model: Any, shapes: tuple[str, ...]) -> Any:
    return model | (list[Any] if "list" in shapes else str) | None


def _columns_by_rows(given: object) -> object:
    if isinstance(given, list | tuple):
        return given
    if not (match := re.fullmatch(r"([0-9]{1,4}) *[x×] *([0-9]{1,4})", str(given).lower())):
        raise InputError(f"{quoted(given)} is not columns by rows", "write it like 8x6")
    return match.groups()


_Side = Annotated[int, Field(ge=1, le=40)]
Cells = Annotated[tuple[_Side, _Side], BeforeValidator(_columns_by_rows, str | list[int])]
Ink = Annotated[str, BeforeValidator(lambda word: ink(str(word)) or parse_colour(word))]
Name = Annotated[str, Field(min_length=1, max_length=60)]
Words = Annotated[str, Field(max_length=300)]


class WithEffects(Model):
    @model_validator(mode="before")
    @classmethod
    def _unsplit(cls, given: Any) -> Any:
        """Inside {…}, YAML ends a value at a comma, and takes the rest for a key."""
        for key, value in given.items() if isinstance(given, dict) else ():
            if value is None and " " in key:
                hint = 'put text that has a comma in quotes: "pay 2 coins, forward 4"'
                raise InputError(f"{quoted(key)} was cut off by a comma", hint, key=(key,))
        return given


class Marked(WithEffects):
    """What a thing looks like."""

    icon: Words = Field("", description="A bundled icon's name, or a picture's file.")
    colour: Ink | None = Field(None, description="Unless given, one of the theme's.")


class IconSpec(Marked):
    """An icon of the game's own."""

    icon: Words = Field(min_length=1, description="A bundled icon's name, or a picture's file.")
    colour: Ink | None = Field(None, description="Unless given, that of the text around it.")


class Piece(Marked):
    """A token, a standee or a tile; a face of a die; or a sector of a spinner."""

    name: Words = Field("", description="Printed on it. An icon of that name is used, if any.")
    text: Words = Field("", description="Further words, printed below its name.")
    picture: Words = Field("", description="A picture's file, to fill it.")
    count: int = Field(1, ge=0, le=500, description="Copies; or a sector's share of its spinner.")
    effect: Words = Field("", description="What a face or a sector does, in a game with rules.")


Pieces = tuple[Annotated[Piece, shorthand(Piece, "name")], ...]


class Faced(Model):
    layout: Words = Field("", description="The file of a layout that draws it, as for a card.")
    picture_bleed: PictureBleed = Field(
        None, description="The bleed that is part of a picture that fills it, as for a card."
    )


class Listed(Reading, Faced):
    """A part whose faces may come from a list, which is read just as a deck's is."""

    cards: str | list[Any] = Field(
        "", description="The file of a list with a row for each, or the rows themselves."
    )
    back: Words = Field("", description="A picture's file, or else words, for the backs.")
    markup: Markup = Field("basic", description="What cells may hold, as for a deck.")

    @model_serializer(mode="wrap")
    def _without_unused(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        unused = {
            key
            for key, field in Listed.model_fields.items()
            if key not in Faced.model_fields
            and getattr(self, key) == field.get_default(call_default_factory=True)
        }
        return {key: value for key, value in dump(self).items() if key not in unused}


class PieceSet(Listed, Marked):
    pieces: Pieces = Field((), max_length=200, description="Unless given, one, named as the set.")
    picture: Words = Field("", description="A picture's file, for pieces with none of their own.")
    count: int = Field(1, ge=0, le=500, description="Copies of the whole set.")

    @property
    def copies(self) -> int:
        return self.count * (sum(piece.count for piece in self.pieces) if self.pieces else 1)

    @model_validator(mode="after")
    def _not_too_many(self) -> Self:
        if self.cards and self.pieces:
            raise InputError("this set has both cards and pieces", "keep one of the two")
        if self.copies > MAX_PIECES:
            message = f"the set has {self.copies:,} pieces; the limit is {MAX_PIECES:,}"
            raise InputError(message, "lower the counts")
        return self


class TokenSpec(PieceSet):
    """A set of tokens."""

    shape: Literal["round", "square", "hex"] = Field("round", description="Their outline.")
    size: Length = Field(20.0, ge=10, le=150, description="Their width.")


class StandeeSpec(PieceSet):
    """A set of standees."""

    size: Size = Field((22.0, 34.0), description="Their width and height.")


class EdgeSpec(Marked):
    """A kind of edge: a road, a river."""

    weight: float = Field(1.0, ge=0.001, le=1000, description="How often it comes up.")


class TileSpec(PieceSet):
    """A set of tiles: given as pieces, or generated from edges."""

    shape: Literal["square", "hex"] = Field("square", description="Their outline.")
    size: Length = Field(45.0, ge=20, le=180, description="Their width.")
    edges: dict[Name, Annotated[EdgeSpec, shorthand(EdgeSpec, "weight")]] = Field(
        {}, max_length=6, description="The kinds of edge. The first is open ground."
    )
    grid: Cells = Field((4, 4), description="The columns and rows that generated tiles fill.")
    most_alike: int | None = Field(None, ge=1, description="The most tiles with the same edges.")

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if self.edges and (self.pieces or self.cards):
            raise InputError("these tiles have both edges and pieces", "make two sets of them")
        if len(self.edges) == 1:
            raise InputError("one kind of edge is too few", "add another, such as road: 1")
        return self


def _numbered(given: object) -> object:
    """A number stands for that many rows, as for the rounds of a game."""
    is_number = isinstance(given, str | int) and re.fullmatch("[0-9]{1,3}", str(given))
    return [str(number + 1) for number in range(int(str(given)))] if is_number else given


class MatSpec(PieceSet):
    """A set of mats. One that is larger than the paper is printed in pieces."""

    size: Size | None = Field(None, description="Unless given, enough for a card in each zone.")
    text: str = Field("", max_length=2000, description="For mats with none of their own.")
    zones: tuple[Words, ...] = Field(
        (), max_length=MAX_LABELS, description="Places for cards or pieces, side by side."
    )
    track: int = Field(0, ge=0, le=100, description="Adds a track from 0 to this number.")


class PadSpec(PieceSet):
    """Score sheets."""

    size: Size = Field((95.0, 125.0), description="Their width and height.")
    text: str = Field("", max_length=2000, description="A reminder, at the foot.")
    rows: Annotated[tuple[Words, ...], BeforeValidator(_numbered, int | list[str | int])] = Field(
        tuple(map(str, range(1, 9))),
        max_length=MAX_LABELS,
        description="What is scored, or a number of rounds.",
    )
    players: int = Field(
        0, ge=0, le=10, description="Columns to write in. Unless given, the most players, or 4."
    )
    count: int = Field(4, ge=0, le=500, description="Copies of the whole set.")


class DieSpec(Listed):
    """A die to fold, with stickers for a blank one."""

    faces: Pieces = Field(
        tuple(Piece(name=str(number)) for number in range(1, 7)),
        description="Six. Unless given, 1 to 6.",
    )
    colour: Ink | None = Field(None, description="Unless given, the theme's.")
    size: Length = Field(20.0, ge=15, le=45, description="The length of an edge.")
    count: int = Field(1, ge=0, le=50, description="Copies.")

    @model_validator(mode="after")
    def _six_faces(self) -> Self:
        if (faces := sum(face.count for face in self.faces)) != 6:
            hint = "give six, repeating any that come up more often; or use a spinner"
            raise InputError(f"a die has 6 faces, not {faces}", hint, key=("faces",))
        if self.back:
            raise InputError("a die has no back", "remove it", key=("back",))
        return self


class SpinnerSpec(Faced):
    """A dial for a paper clip and a pencil. Its layout is drawn for each sector, on a square."""

    sectors: Pieces = Field(min_length=2, max_length=24, description="Clockwise from the top.")
    size: Length = Field(90.0, ge=40, le=180, description="Its width.")

    @property
    def art_size(self) -> float:
        """The side of the square that the narrowest sector has room for."""
        counts = [sector.count for sector in self.sectors if sector.count] or [1]
        return self.size * min(0.17, 1.05 * min(counts) / sum(counts))


class BoxSpec(Faced):
    """A tuck box for a deck, or an open tray."""

    deck: Words = Field("", description="The deck that it holds. Unless given, that of its name.")
    tray: tuple[Length, Length, Length] | None = Field(
        None, description="Makes an open tray of this width, depth and height."
    )
    thickness: Length = Field(0.32, ge=0.05, le=3, description="Of one card, with any sleeve.")
    picture: Words = Field("", description="A picture's file, for its front.")

    @model_validator(mode="after")
    def _holds_something(self) -> Self:
        if self.tray and min(self.tray) < 10:
            raise InputError("a tray must be at least 10mm each way", "enlarge it", key=("tray",))
        return self


class ScreenSpec(Faced):
    """A screen to hide a player's things."""

    size: Size = Field((190.0, 80.0), description="Laid flat.")
    text: str = Field("", max_length=2000, description="A reminder, printed inside.")
    picture: Words = Field("", description="A picture's file, for its outside.")
    count: int = Field(1, ge=0, le=50, description="Copies.")


class TerrainSpec(Marked):
    """A kind of cell."""

    weight: float = Field(1.0, ge=0.001, le=1000, description="Its share of the uncounted cells.")
    count: int | None = Field(None, ge=0, le=1600, description="Exactly this many cells.")
    spread: Spread = Field("patches", description="In patches, joined in one piece, or apart.")


class MapSpec(Faced):
    """A board of squares or hexagons. Its layout is drawn for each terrain, on one cell."""

    shape: Literal["square", "hex"] = Field("hex", description="Of the cells.")
    grid: Cells = Field((11, 9), description="Columns by rows.")
    cell: Length = Field(25.0, ge=10, le=80, description="The width of a cell.")
    terrain: dict[Name, Annotated[TerrainSpec, shorthand(TerrainSpec, "weight")]] = Field(
        min_length=1, max_length=12, description="The kinds of cell, each under its name."
    )


class MazeSpec(Faced):
    """A maze on a board. Its layout is drawn under the walls, on the whole board."""

    grid: Cells = Field((14, 9), description="Columns by rows.")
    cell: Length = Field(22.0, ge=6, le=60, description="The width of a square.")
    loops: int = Field(0, ge=0, description="Further walls to open. With none, there is one way.")
    finds: Pieces = Field((), max_length=40, description="Things to put in it, in dead ends first.")

    @property
    def size(self) -> tuple[float, float]:
        """Of the board, with its border and its title."""
        return max(self.grid[0] * self.cell + 36, 100.0), self.grid[1] * self.cell + 46
