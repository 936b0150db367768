"""A designer's game that has more than card lists: the keys of its spec, and its edition."""

from operator import not_
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ludopress.base.problems import InputError
from ludopress.declarative.boards.model import Plan
from ludopress.declarative.copies.model import RunData
from ludopress.declarative.copies.spec import RunSpec
from ludopress.declarative.look.spec import Colours, Fonts, KeywordName
from ludopress.declarative.model import Deck, DesignerData, DesignerSpec
from ludopress.declarative.parts.deck_spec import OwnDeckSpec
from ludopress.declarative.parts.spec import (
    BoxSpec,
    DieSpec,
    IconSpec,
    MapSpec,
    Marked,
    MatSpec,
    MazeSpec,
    Name,
    PadSpec,
    Piece,
    ScreenSpec,
    SpinnerSpec,
    StandeeSpec,
    TileSpec,
    TokenSpec,
    Words,
    shorthand,
)
from ludopress.declarative.race.model import Course, Race
from ludopress.declarative.race.spec import BoardSpec
from ludopress.declarative.rules_spec import RulesSpec
from ludopress.declarative.script import Script
from ludopress.declarative.scripted.model import Outfit
from ludopress.generators.edition import Edition
from ludopress.generators.grids import Square, Wall
from ludopress.generators.tilesets import Edges
from ludopress.spec.models import Model

ThemeName = Literal["meadow", "sea", "desert", "snow", "night", "space"]
SETS = (
    *("standees", "tokens", "tiles", "mats", "pads", "dice", "spinners"),
    *("maps", "mazes", "boxes", "screens"),
)


class OwnSpec(DesignerSpec):
    """A game of your own, as its `game.yaml` describes it."""

    theme: ThemeName | None = Field(
        None,
        description="Scenery, colours and type for every part. Unless given, parts follow the "
        "first deck; or, with no deck to follow, meadow.",
    )
    colours: Colours = Field(
        None, exclude_if=not_, description="The game's colours: main, trim and paper."
    )
    fonts: Fonts = Field(None, exclude_if=not_, description="The game's fonts: title and text.")
    icon: Words = Field("", description="The game's emblem: an icon's name or a picture's file.")
    icons: dict[Name, Annotated[IconSpec, shorthand(IconSpec, "icon")]] = Field(
        {},
        max_length=100,
        exclude_if=not_,
        description="Icons for counters, columns, suits and faces of dice, and for {name} in text.",
    )
    keywords: dict[KeywordName, Words] = Field(
        {},
        max_length=100,
        exclude_if=not_,
        description="Reminder text for each keyword, which text mentions as {Name}. In `Name N`, "
        "N stands for an amount.",
    )
    cover: Words = Field(
        "", exclude_if=not_, description="A picture's file, to stand behind the title on covers."
    )
    decks: dict[str, OwnDeckSpec] = Field(  # type: ignore[assignment]
        {}, max_length=200, description="The decks, each under its name."
    )
    board: BoardSpec | None = Field(
        None, description="A track, a ring, a grid, routes, or your own design."
    )
    standees: dict[Name, Annotated[StandeeSpec, shorthand(StandeeSpec, "pieces", "list")]] = Field(
        {}, max_length=30, description="Sets of standees, each under its name."
    )
    tokens: dict[Name, Annotated[TokenSpec, shorthand(TokenSpec, "pieces", "list")]] = Field(
        {}, max_length=60, description="Sets of tokens, each under its name."
    )
    tiles: dict[Name, Annotated[TileSpec, shorthand(TileSpec, "pieces", "list")]] = Field(
        {}, max_length=10, description="Sets of tiles, each under its name."
    )
    mats: dict[Name, Annotated[MatSpec, shorthand(MatSpec, "pieces", "list")]] = Field(
        {}, max_length=10, exclude_if=not_, description="Sets of mats, each under its name."
    )
    pads: dict[Name, Annotated[PadSpec, shorthand(PadSpec, "rows", "list")]] = Field(
        {}, max_length=10, exclude_if=not_, description="Score sheets, each kind under its name."
    )
    dice: dict[Name, Annotated[DieSpec, shorthand(DieSpec, "faces", "list")]] = Field(
        {}, max_length=20, description="Dice, each under its name."
    )
    spinners: dict[Name, Annotated[SpinnerSpec, shorthand(SpinnerSpec, "sectors", "list")]] = Field(
        {}, max_length=10, description="Spinners, each under its name."
    )
    maps: dict[Name, MapSpec] = Field(
        {}, max_length=10, description="Generated maps, each under its name."
    )
    mazes: dict[Name, Annotated[MazeSpec, shorthand(MazeSpec, "grid")]] = Field(
        {}, max_length=20, description="Generated mazes, each under its name."
    )
    boxes: dict[Name, Annotated[BoxSpec, shorthand(BoxSpec, "deck")]] = Field(
        {}, max_length=20, description="Tuck boxes and trays, each under its name."
    )
    screens: dict[Name, Annotated[ScreenSpec, shorthand(ScreenSpec, "text")]] = Field(
        {}, max_length=10, description="Screens, each under its name."
    )
    rules: RulesSpec | None = Field(None, description="Rules for bots to play, and to print.")
    rulebook: Words = Field(
        "", description="A Markdown file. Unless given, a rulebook is written from the rules."
    )
    run: RunSpec | None = Field(
        None, exclude_if=not_, description="Tickets, bingo cards, sheets or packs that all differ."
    )

    @property
    def has_track(self) -> bool:
        return bool(self.board and self.board.spaces)

    @property
    def has_listed_board(self) -> bool:
        return bool(self.board and self.board.cards)

    @property
    def pawns(self) -> int:
        return (
            self.rules.players[1] if self.rules and (self.has_track or self.has_listed_board) else 0
        )

    @property
    def is_scripted(self) -> bool:
        """It has rules, and they are no race."""
        return bool(self.rules) and not self.has_track

    @property
    def stated_icons(self) -> dict[str, Marked]:
        """Its `icons`; and in a card or dice game, those of its sets of tokens."""
        sets = self.tokens.items() if self.is_scripted else ()
        return {
            name: Marked(icon=s.icon, colour=s.colour) for name, s in sets if s.icon
        } | self.icons

    @model_validator(mode="after")
    def _has_parts(self) -> Self:
        if self.rules and self.has_track:
            self.rules.check_as_race()
        elif self.rules:
            self.rules.check_as_script(on_board=self.has_listed_board)
        sets = (part for group in SETS for part in getattr(self, group).values())
        printed = any(getattr(part, "copies", getattr(part, "count", 1)) for part in sets)
        if not (self.decks or self.board or self.rulebook or self.rules or self.run or printed):
            raise InputError("the game has no parts", "add decks, a board, tokens or others")
        return self


class Maze(Model):
    walls: tuple[Wall, ...]
    finds: tuple[tuple[Square, Piece], ...]


class OwnData(DesignerData):
    # As in the spec, with what was left unsaid filled in, and with the sets that the rules need.
    standees: dict[str, StandeeSpec]
    tokens: dict[str, TokenSpec]
    tiles: dict[str, TileSpec]
    mats: dict[str, MatSpec] = Field({}, exclude_if=not_)
    pads: dict[str, PadSpec] = Field({}, exclude_if=not_)
    dice: dict[str, DieSpec]
    spinners: dict[str, SpinnerSpec]

    edges: dict[str, tuple[Edges, ...]]
    """Of each generated set of tiles."""
    maps: dict[str, tuple[str, ...]]
    terrains: dict[str, tuple[Piece, ...]]
    mazes: dict[str, Maze]
    course: Course | None
    race: Race | None
    board: Plan | None = Field(None, exclude_if=not_)
    script: Script | None = Field(None, exclude_if=lambda script: script is None)
    outfit: Outfit | None = Field(None, exclude_if=not_)
    run: RunData | None = Field(None, exclude_if=not_)
    rulebook: str
    faces: dict[str, Deck]
    """For each part with a list, a layout or a back, by its path in the spec: a row a face."""
    files: dict[str, tuple[str, ...]]
    """The keys of the assets for each name of a picture."""


OwnEdition = Edition[OwnSpec, OwnData]
