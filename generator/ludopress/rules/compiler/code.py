"""Flat code: what is left of the rules when actions, terms and structures have been expanded.

Its expressions are those of the typed tree, with a few more. Labels are numbered from 1.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from ludopress.rules.program import MAX_DO_DEPTH, Material, Program
from ludopress.rules.tree import Node, Origin, children
from ludopress.rules.values import (
    CARD,
    NUMBER,
    PLAYER,
    Aggregate,
    Best,
    Const,
    Select,
    Sort,
    Source,
    Stored,
    Typed,
    Value,
    Var,
)

TEXT_YOU, TEXT_IT, TEXT_THIS = Var(PLAYER, -11), Var(CARD, -12), Var(CARD, -13)
"""What a card's text is given. They are the first slots of its frame."""
ME = Var(PLAYER, -14)
"""The player whom a score or a bot's input is about."""
ENDINGS = ("played out", "won outright", "out of rounds", "ended early")
HIDDEN = "#"
"""Begins the name of a counter that the compiler adds."""
PLACE = f"{HIDDEN}place"
"""The counter that holds a player's space on a track or a board."""
ARRIVED = f"{HIDDEN}arrived"
"""It is 1 while a player's space has yet to act."""
LANDED = "landed"
"""The event that a heat map shows."""


class Call(Typed):
    """Of a function of the runtime, or of `Code.functions`."""

    name: str
    arguments: tuple[Value, ...] = ()


class Let(Value):
    var: Var
    value: Value
    body: Value

    @property
    def sort(self) -> Sort:
        return self.body.sort


class Lookup(Typed):
    table: tuple[int, ...]
    index: Value


class Total(Value):
    values: tuple[Value, ...]


class Address(Value):
    """Where a value is stored; 0 if its player or card is missing."""

    stored: Stored


class Listed(Source):
    values: tuple[int, ...]


class Instruction(Node):
    pass


class Label(Instruction):
    number: int


class Jump(Instruction):
    to: int | Value
    unless: Value | None = None


class Assign(Instruction):
    var: Var
    value: Value


class Effect(Instruction):
    call: Call


class Scan(Instruction):
    """Makes the call for each member of a set. The call must not change the set."""

    among: Select
    call: Call


class Halt(Instruction):
    """Goes back to whoever runs the game, if the test holds; play resumes at the label."""

    test: Value
    resume: int


def call(name: str, *arguments: Value | int, sort: Sort = NUMBER) -> Call:
    return Call(sort, name, tuple(Const(NUMBER, a) if isinstance(a, int) else a for a in arguments))


def free_in(node: Node) -> set[Var]:
    if isinstance(node, Var):
        return {node}
    found = {var for part in children(node) for var in free_in(part)}
    return found - {bound_by(node)}


def bound_by(node: Node) -> Var | None:
    if isinstance(node, Aggregate | Scan):
        return node.among.var
    return node.var if isinstance(node, Let | Select) else None


@dataclass(frozen=True)
class Site:
    """One kind of option. Each offer of it has a value, such as the card to play."""

    question: str
    words: str
    sort: Sort = ""
    label: int = 0
    """Where play goes on, if the question has several sites."""
    advice: tuple[Var, Value] | None = None
    """What an offer with that value costs, by the game's own bot."""
    prices: tuple[str, ...] = ()
    """The number columns that decide whether a card is offered."""


@dataclass(frozen=True)
class Topic:
    """What play is about for a while: a member of a `for each`, or a race's space or card."""

    name: str
    sort: Sort
    origin: Origin


@dataclass(frozen=True)
class Counted:
    """An event that is counted by its subject."""

    name: str
    first: int
    """The slot of subject 0."""
    subjects: tuple[object, ...]
    """None for what cannot be one."""
    of: Literal["spaces", "cards"] = "cards"
    every: bool = False


@dataclass
class Code:
    material: Material
    program: Program | None = None
    """From which replays take their words. A race has none."""
    main: list[Instruction] = field(default_factory=list)
    texts: list[list[Instruction]] = field(default_factory=list)
    functions: dict[str, tuple[tuple[Var, ...], Value]] = field(default_factory=dict)
    text_labels: list[int] = field(default_factory=list)
    """For each column of text in turn, by face."""
    text_columns: list[str] = field(default_factory=list)
    drawn: tuple[int, int] = (-1, -1)
    """The columns that drawing a card sets off: its own, and others'."""
    passing: int = -1
    """The column that passing a space or a link sets off."""
    depth: int = MAX_DO_DEPTH
    sites: list[Site] = field(default_factory=list)
    counted: dict[str, Counted] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    """Sentences for replays, with a place for a player and for a number."""
    topics: list[Topic] = field(default_factory=list)
    origins: dict[Origin, int] = field(default_factory=dict)
    """Each step and loop, numbered from 1."""
    follows: dict[Origin, set[Origin | None]] = field(default_factory=dict)
    """For each step, those that lead straight to it."""
    plays: dict[Origin, set[tuple[str, int]]] = field(default_factory=dict)
    """For each action that plays or pays for a card: the piles and faces that it could take."""
    measures: tuple[Best, ...] = ()
    """About `ME`. The first is the bots' score."""
    last_left: bool = False
    is_race: bool = False
    """Its reports speak of places, and not of scores or piles."""
    inputs: list[Value] = field(default_factory=list)
    traits: list[tuple[Var, Value]] = field(default_factory=list)
    """What the rules themselves read from the table and from a card, as `ME` may."""
    gifts: list[tuple[int, ...]] = field(default_factory=list)
    """For each thing that card text gives, how much of it each face does."""

    def count(self, name: str, subjects: tuple[object, ...], **how: object) -> int:
        if name not in self.counted:
            first = sum(len(other.subjects) for other in self.counted.values())
            self.counted[name] = Counted(name, first, subjects, **how)  # type: ignore[arg-type]
        return self.counted[name].first
