"""A race as its edition keeps it. The printer and the simulator read only this."""

from typing import Literal

from pydantic import Field

from ludopress.printing.layout.geometry import Point
from ludopress.spec.measures import MAX_LENGTH
from ludopress.spec.models import Model

# fmt: off
Verb = Literal[
    "forward", "back", "go", "next", "previous", "swap",
    "roll", "throw", "pick", "spin", "draw",
    "gain", "lose", "pay", "steal",
    "miss", "again", "win", "nothing",
]
# fmt: on
"""Dice of plain numbers are rolled. One whose faces have other effects is thrown."""
Who = Literal["you", "others", "everyone", "leader", "last", "rival"]
LUCK: tuple[Verb, ...] = ("roll", "throw", "pick", "spin", "draw")
MOVES: tuple[Verb, ...] = ("forward", "back", "go", "next", "previous")
JumpKind = Literal["ladder", "snake", "arrow"]


class Step(Model):
    verb: Verb
    amount: int = 0
    names: tuple[str, ...] = ()
    """Of its dice, or of its one spinner, deck, counter or kind of space."""
    who: Who = "you"


Option = tuple[Step, ...]
Effect = tuple[Option, ...]
"""The player picks one option, and does its steps in order."""


class Result(Model):
    """A face, a sector or a card."""

    name: str
    effect: Effect
    copies: int = 1
    obscure: bool = False
    """It is printed with a name that does not say what it does."""

    @property
    def number(self) -> int:
        """For a face that is only a number."""
        return self.effect[0][0].amount


class Jump(Model):
    kind: JumpKind
    start: int
    end: int


class Special(Model):
    name: str
    spaces: tuple[int, ...]
    effect: Effect
    sentence: str
    icon: str
    colour: str | None


class Course(Model):
    """The track. Space 0 is Start, and the last is the finish."""

    centres: tuple[Point, ...]
    step: float = Field(ge=1, le=MAX_LENGTH)
    """The width of a space."""
    road: tuple[Point, ...] = ()
    """Of a winding track. A grid has none."""
    jumps: tuple[Jump, ...] = ()
    specials: tuple[Special, ...] = ()

    @property
    def home(self) -> int:
        return len(self.centres) - 1


class Goal(Model):
    kind: Literal["home", "most", "collect", "bring"]
    counter: str = ""
    amount: int = 0


class Race(Model):
    turn: Effect
    goal: Goal
    # Only those that some effect uses.
    dice: dict[str, tuple[Result, ...]]
    spinners: dict[str, tuple[Result, ...]]
    decks: dict[str, tuple[Result, ...]]

    def results(self, verb: Verb, name: str) -> tuple[Result, ...]:
        return {"spin": self.spinners, "draw": self.decks}.get(verb, self.dice)[name]

    def effects(self, course: Course) -> list[Effect]:
        sources = (*self.dice.values(), *self.spinners.values(), *self.decks.values())
        results = (result.effect for source in sources for result in source)
        return [self.turn, *(special.effect for special in course.specials), *results]
