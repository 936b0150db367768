"""The `run` key of a designer's `game.yaml`."""

import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from ludopress.base.problems import InputError, counted, listed, quoted
from ludopress.declarative.parts.spec import (
    Cells,
    MapSpec,
    Marked,
    MazeSpec,
    Name,
    Words,
    shorthand,
)
from ludopress.spec.models import Model
from ludopress.spec.values import Size

MAX_COPIES = 10_000_000
LUCKY_NUMBERS, OWN_NUMBERS = 40, 6
"""A lucky-number ticket has so many numbers of its own, from 1 to the first."""
_MATCH = re.compile(r"match ([0-9]{1,2}) of ([0-9]{1,2})")
_RANGE = re.compile(r"(-?[0-9]{1,9}) *(?:\.\.|to) *(-?[0-9]{1,9})")
_VALUE_NAME = re.compile(r"[a-z][a-z0-9_]*")
_MOST_PANELS = 16

Listing = str | tuple[Name, ...]
"""A file, a deck's name, or the entries themselves."""


def _the_one(model: Model, keys: tuple[str, ...], what: str) -> str:
    given = [key for key in keys if getattr(model, key) is not None]
    if not given:
        raise InputError(f"{what} has no kind", f"give it one of {listed(keys, 'or')}")
    if len(given) > 1:
        raise InputError(f"{what} has both {listed(given)}", "keep one", key=(given[1],))
    return given[0]


def _play(given: str) -> str:
    play = " ".join(given.lower().split())
    if not (match := _MATCH.fullmatch(play)) and play not in ("reveal", "lucky number"):
        hint = "write reveal, lucky number, or one like match 3 of 9"
        raise InputError(f"{quoted(given)} is no way to play a ticket", hint)
    if match and not 2 <= int(match[1]) <= int(match[2]) <= _MOST_PANELS:
        hint = f"match 2 or more, among at least as many panels and at most {_MOST_PANELS}"
        raise InputError(f"a ticket cannot {play}", hint)
    return play


def _low_to_high(given: object) -> object:
    if isinstance(given, list | tuple):
        return given
    if not (match := _RANGE.fullmatch(str(given).strip())):
        raise InputError(f"{quoted(given)} is not a range", "write it like 2..12")
    return match.groups()


class Counted(Marked):
    """A prize, or a thing in a grid."""

    count: int = Field(1, ge=1, le=MAX_COPIES, description="Exactly this many.")


_Counts = dict[Name, Annotated[Counted, shorthand(Counted, "count")]]


class TicketSpec(Model):
    """Scratch tickets with exact prizes."""

    prizes: _Counts = Field(
        min_length=1, max_length=20, description="How many tickets win each. The rest lose."
    )
    play: Annotated[str, AfterValidator(_play)] = Field(
        "match 3 of 9", description="reveal, lucky number, or one like match 3 of 9."
    )
    blanks: tuple[Name, ...] | None = Field(
        None,
        max_length=30,
        description="For a match: symbols that win nothing. Unless given, as many as it takes.",
    )

    @property
    def game(self) -> str:
        """match, reveal or lucky."""
        return self.play.split()[0]

    @property
    def match(self) -> int:
        return int(self.play.split()[1]) if self.game == "match" else 1

    @property
    def panels(self) -> int:
        return {"reveal": 1, "lucky": OWN_NUMBERS}.get(self.game) or int(self.play.split()[3])

    @property
    def winners(self) -> int:
        return sum(prize.count for prize in self.prizes.values())

    @model_validator(mode="after")
    def _symbols_differ(self) -> Self:
        names = [name.casefold() for name in (*self.prizes, *(self.blanks or ()))]
        if twice := [name for name in names if names.count(name) > 1]:
            raise InputError(f"two symbols are called {quoted(twice[0])}", "rename one")
        return self


class BingoSpec(Model):
    """Bingo cards, of numbers or of words."""

    balls: int | None = Field(None, description="75; or 90, for strips of six tickets.")
    words: Listing | None = Field(
        None, description="In place of balls: a file's first column, a deck's names, or a list."
    )
    grid: Cells = Field((5, 5), description="For words: columns by rows, each from 3 to 7.")
    free: bool | None = Field(
        None, description="For words: whether the centre is free. Unless given, on 5x5 and 7x7."
    )
    players: int | None = Field(
        None, ge=1, le=1000, description="The cards in one game, for its odds. Unless given, all."
    )

    @property
    def has_free(self) -> bool:
        usual = self.balls != 90 and self.grid in ((5, 5), (7, 7))
        return usual if self.free is None else self.free

    @model_validator(mode="after")
    def _has_a_form(self) -> Self:
        _the_one(self, ("balls", "words"), "this bingo")
        if self.balls not in (None, 75, 90):
            hint = "write 75 or 90; or give words, which may be numbers"
            raise InputError(f"there is no bingo of {self.balls} balls", hint, key=("balls",))
        if self.balls and (self.grid != (5, 5) or self.free is not None):
            raise InputError(f"{self.balls}-ball bingo has its own grid", "leave out grid and free")
        if not 3 <= min(self.grid) <= max(self.grid) <= 7:
            raise InputError("a grid's sides must be from 3 to 7", "try 5x5", key=("grid",))
        if self.free and not (self.grid[0] == self.grid[1] and self.grid[0] % 2):
            raise InputError("this grid has no free centre", "use 3x3, 5x5 or 7x7", key=("free",))
        return self


class ValueSpec(Model):
    """A value that is made afresh for each copy."""

    pick: int | None = Field(None, ge=1, le=200, description="Draw this many different entries.")
    source: Listing | None = Field(
        None, alias="from", description="What to pick from: a file, a deck's name, or a list."
    )
    number: Annotated[tuple[int, int], BeforeValidator(_low_to_high, str | list[int])] | None = (
        Field(None, description="A whole number in a range, such as 2..12.")
    )
    grid: Cells | None = Field(None, description="A grid of these columns by rows.")
    holds: _Counts = Field({}, max_length=30, description="What is scattered over the grid.")
    map: MapSpec | None = Field(None, description="A map, as under `maps`.")
    maze: Annotated[MazeSpec, shorthand(MazeSpec, "grid")] | None = Field(
        None, description="A maze, as under `mazes`."
    )

    @property
    def kind(self) -> str:
        return _the_one(self, ("pick", "number", "grid", "map", "maze"), "this value")

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        for kind, key, given in (("pick", "from", self.source), ("grid", "holds", self.holds)):
            if (self.kind == kind) != bool(given):
                raise InputError(f"{kind} and {key} go together", "give both, or neither")
        if self.number and self.number[0] > self.number[1]:
            raise InputError("the range runs backwards", "put the lower first", key=("number",))
        things = sum(thing.count for thing in self.holds.values())
        if self.grid and things > (squares := self.grid[0] * self.grid[1]):
            cause = f"the grid has {counted(squares, 'square')} for {things:,} things"
            raise InputError(cause, "enlarge it, or hold fewer", key=("holds",))
        return self


class Slot(Model):
    """Some of a pack's cards."""

    count: int = Field(1, ge=1, le=100, description="How many cards.")
    where: dict[str, str | tuple[str, ...]] = Field(
        {}, description="Only cards that have this value, or one of these, in each column."
    )


class PackSpec(Model):
    """Packs of a deck's cards."""

    deck: Words = Field(alias="from", description="The deck's name.")
    slots: tuple[Slot, ...] = Field(min_length=1, max_length=10, description="What a pack holds.")
    repeats: bool = Field(False, description="Whether a pack may hold a card twice.")

    @property
    def cards(self) -> int:
        return sum(slot.count for slot in self.slots)


class RunSpec(Model):
    """Copies that all differ, for `ludopress deal`."""

    count: int = Field(10, ge=1, le=MAX_COPIES, description="How many copies.")
    start: int = Field(1, ge=1, le=9 * MAX_COPIES, description="The first serial number.")
    layout: Words = Field("", description="The file of a layout that draws a copy.")
    size: Size | None = Field(None, description="Of a copy. Unless given, its layout's.")
    ticket: TicketSpec | None = Field(None, description="Scratch tickets with exact prizes.")
    bingo: Annotated[BingoSpec, shorthand(BingoSpec, "balls")] | None = Field(
        None, description="Bingo cards: 75, 90, or of your own words."
    )
    values: dict[Name, ValueSpec] | None = Field(
        None, min_length=1, max_length=20, description="Sheets, with these values on each."
    )
    pack: PackSpec | None = Field(None, description="Packs of a deck's cards.")

    @property
    def kind(self) -> Literal["ticket", "bingo", "values", "pack"]:
        return _the_one(self, ("ticket", "bingo", "values", "pack"), "the run")  # type: ignore[return-value]

    @property
    def serials(self) -> range:
        return range(self.start, self.start + self.count)

    @model_validator(mode="after")
    def _has_one_kind_and_plain_names(self) -> Self:
        for name in (self.values or ()) if self.kind == "values" else ():
            if not _VALUE_NAME.fullmatch(name) or name in ("serial", "code"):
                hint = "use small letters, figures and _, and not serial or code"
                cause = f"a layout could not read a value called {quoted(name)}"
                raise InputError(cause, hint, key=("values", name))
        return self
