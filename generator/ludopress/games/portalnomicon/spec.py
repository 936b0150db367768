"""The model of Portalnomicon's `game.yaml`."""

import re
from fractions import Fraction
from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, WithJsonSchema, model_validator

from ludopress.kit import Colour, GameSpec, InputError, Model, listed, quoted

Difficulty = Literal["easy", "normal", "hard"]

DICE = (6, 4, 8, 10, 12, 20, 100)
MAX_BLOCKS = 20
MAX_TALISMANS = 5
MAX_BOARDS = 50
_MAX_TALLIES = 70_000
"""Of the numbers that may be left on a tablet. Grading visits every one."""
_SHARE = re.compile(r"(\d{1,6}/[1-9]\d{0,5}|\d{0,6}\.?\d{1,20})\s*(%?)")


def _share(value: object) -> Fraction:
    if match := _SHARE.fullmatch(str(value).strip()):
        share = Fraction(match[1]) / (100 if match[2] else 1)
        if share <= 1:
            return share
    raise InputError(f"{quoted(value)} is not a chance", "write it like 2/3, 0.4 or 40%")


def _rollable(value: object) -> str:
    share = _share(value)
    if not 0 < share < 1 or all(die % share.denominator for die in DICE):
        raise InputError(
            f"a chance of {quoted(value)} cannot be rolled on a die, as a fold card needs",
            "write a fraction above 0 and below 1, such as 2/3, 3/8 or 45%",
        )
    return str(share)


_WRITTEN = WithJsonSchema({"type": ["string", "number"]})
_Share = Annotated[float, BeforeValidator(lambda value: float(_share(value))), _WRITTEN]


class Tablet(Model):
    """The numbers that a card hides."""

    highest: int = Field(ge=2, le=6, description="The numbers run from 1 to this.")
    copies: int = Field(ge=1, le=40, description="How often each number appears.")
    block: int = Field(ge=2, le=4, description="How many numbers a turn reveals.")

    @property
    def numbers(self) -> list[int]:
        return [number for number in range(1, self.highest + 1) for _ in range(self.copies)]

    @property
    def blocks(self) -> int:
        return self.highest * self.copies // self.block

    @model_validator(mode="after")
    def _fills_its_blocks(self) -> Self:
        total = self.highest * self.copies
        if total % self.block:
            hint = f"make copies a multiple of {self.block}"
            raise InputError(f"{total} numbers do not make whole blocks of {self.block}", hint)
        if not 4 <= self.blocks <= MAX_BLOCKS:
            cause = f"that makes {self.blocks} blocks, and a card holds 4 to {MAX_BLOCKS}"
            raise InputError(cause, "change copies or block")
        if (self.copies + 1) ** self.highest > _MAX_TALLIES:
            hint = "lower highest or copies"
            raise InputError("the tablet has too many mixes of numbers to grade exactly", hint)
        return self


class Rank(Model):
    name: str = Field(min_length=1, max_length=24, description="What the player is called.")
    medallions: int = Field(ge=0, le=40, description="The fewest that earn it.")


class Band(Model):
    min: _Share = Field(description="The lowest grade that will do, such as 35%.")
    max: _Share = Field(description="The highest.")

    @model_validator(mode="after")
    def _is_a_range(self) -> Self:
        if self.min >= self.max:
            raise InputError("min must be below max", "widen the band")
        return self


class Level(Model):
    """The shape of the boards of one difficulty."""

    grade: Band = Field(description="The best honest player's chance of the highest rank.")
    length: int = Field(ge=10, le=115, description="Steps to the portal by the shortest route.")
    forks: int = Field(ge=3, le=4, description="Places where the track splits and rejoins.")
    medallions: int = Field(ge=1, le=60, description="Medallions on the board.")
    traps: int = Field(ge=0, le=60, description="Traps on the board.")
    colour: Colour = Field(description="Of the temple's walls. Keep it dark.")


class Spec(GameSpec):
    """Portalnomicon. Its seed draws the boards, and is no secret."""

    subtitle: str = Field("", max_length=60, description="Printed under the title.")
    difficulty: Difficulty = Field(description="The level to use.")
    boards: int = Field(ge=1, le=MAX_BOARDS, description="How many boards the cards are spread on.")
    tablet: Tablet = Field(description="The numbers that a card hides.")
    talismans: int = Field(ge=1, le=MAX_TALISMANS, description="The wounds that lose the game.")
    spike_chance: Annotated[str, BeforeValidator(_rollable), _WRITTEN] = Field(
        description="The chance that a trap has spikes, such as 2/3."
    )
    ranks: tuple[Rank, ...] = Field(min_length=2, max_length=5, description="From the lowest up.")
    levels: dict[Difficulty, Level] = Field(description="The boards of each difficulty.")
    rules: str = Field(description="The file that holds the text for the card's back.")
    samples: int = Field(ge=1, le=100, description="The cards that `build` prints of each cover.")

    @property
    def level(self) -> Level:
        return self.levels[self.difficulty]

    @property
    def goal(self) -> int:
        """The medallions of the highest rank."""
        return self.ranks[-1].medallions

    @property
    def spikes(self) -> Fraction:
        return Fraction(self.spike_chance)

    @property
    def die(self) -> int:
        """The sides of the die that stands in for spikes."""
        return next(die for die in DICE if die % self.spikes.denominator == 0)

    def rank(self, medallions: int) -> Rank:
        return next(rank for rank in reversed(self.ranks) if medallions >= rank.medallions)

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        needs = [rank.medallions for rank in self.ranks]
        if needs[0] or any(low >= high for low, high in pairwise(needs)):
            cause = f"the ranks need {listed(map(str, needs))} medallions"
            raise InputError(cause, "start at 0, and make each need more", key=("ranks",))
        if self.difficulty not in self.levels:
            raise InputError(f"there is no level {self.difficulty}", "add it", key=("levels",))
        return self
