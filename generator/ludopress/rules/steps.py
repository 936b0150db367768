"""The steps and structures of the typed tree.

A step holds its picks where they were written. They are made in that order, the subject first.
"""

from __future__ import annotations

from dataclasses import field, replace
from typing import Literal

from ludopress.rules.tree import Node, Origin
from ludopress.rules.values import Pick, Select, Stored, Value, Var


class Deed(Node):
    """What a step does."""


class Change(Deed):
    """Only `lose` and `pay` stop at 0."""

    verb: Literal["gain", "lose", "pay", "add", "subtract"]
    target: Stored
    amount: Value


class Steal(Deed):
    target: Stored
    amount: Value
    victim: Value


class Several(Deed):
    """``gain 1 coin and 2 points``."""

    changes: tuple[Change, ...]


class Set(Deed):
    target: Stored
    value: Value


class Move(Deed):
    card: Value
    to: Value
    bottom: bool = False


class Draw(Deed):
    amount: Value
    deck: Value
    hand: Value
    player: Value | None
    var: Var
    """The card that was drawn last."""


class Shuffle(Deed):
    piles: tuple[Value, ...]


class Swap(Deed):
    one: Value
    other: Value


class Pass(Deed):
    pile: str
    left: bool
    by: Value


class Show(Deed):
    card: Value
    to: Select | None
    """None is everyone, even those who are out."""


class Roll(Deed):
    die: Value


class Choose(Deed):
    pick: Pick
    name: str = ""


class OnlyIf(Deed):
    test: Value


class Do(Deed):
    column: str
    card: Value
    you: Value | None


class Act(Deed):
    name: str
    you: Value | None
    card: Value | None


class Miss(Deed):
    player: Value
    turns: Value


class Plain(Deed):
    verb: Literal[
        "play again", "reverse", "drop out", "bring everyone back",
        "stop", "end the game", "win", "nothing",
    ]  # fmt: skip
    player: Value | None = None


class Statement(Node):
    pass


class Placed(Statement):
    origin: Origin = field(compare=False)


class Step(Placed):
    subject: Pick | Var | None
    deed: Deed


class Sentence(Statement):
    """Steps joined by commas. A demand that fails skips the rest."""

    steps: tuple[Statement, ...]


class Block(Statement):
    items: tuple[Statement, ...]
    lines: bool
    """They are the lines of a list, and not the sentences of one phrase."""


class If(Placed):
    test: Value
    then: Statement
    otherwise: Statement | None = None


class Choice(Placed):
    options: tuple[Statement, ...]
    chooser: Value | None
    """None takes the first that is possible."""

    def origin_of(self, option: Statement) -> Origin:
        """Of an option's first sentence, or its first structure."""
        while isinstance(option, Block) and option.items:
            option = option.items[0]
        parts = option.steps if isinstance(option, Sentence) else (option,)
        origins = [part.origin for part in parts if isinstance(part, Placed)] or [self.origin]
        return replace(origins[0], words=", ".join(origin.words for origin in origins))


class Repeat(Placed):
    body: Statement
    times: Value | None = None
    until: Value | None = None


class ForEach(Placed):
    pick: Pick
    body: Statement
    name: str = ""
    acting: bool = False
    """Each is `you` in the body."""


class Turns(Placed):
    player: Var
    body: Statement
    first: Value | None = None
    until: Value | None = None


class Together(Placed):
    player: Var
    body: Statement


class Lasting(Node):
    """``your other creatures have +1 attack``."""

    cards: Select
    column: str
    amount: Value
    test: Value | None = None
