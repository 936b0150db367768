"""The one vocabulary of the Gatekeeper's orders, the Fate cards and the Occupation punishments.

`play/orders.py` carries an effect out, and `wording.py` makes its printed sentence.
"""

from typing import Literal, Self

from pydantic import Field, model_validator

from ludopress.kit import InputError, Model, quoted

Verb = Literal[
    "home",
    "headstone",
    "fly",
    "banish",
    "miss",
    "free_turns",
    "roll_number",
    "roll_six",
    "return",
    "keep",
    "claim",
    "surrender",
    "offer",
    "showdown",
    "show",
    "discard",
    "gate",
    "gate_behind",
    "thank",
    "fate",
    "release",
    "unleash",
    "curfew",
    "clear_gates",
    "deadline",
    "end",
]
Who = Literal["you", "rival", "leader", "rivals", "everyone", "second", "third", "released"]

FOR_THE_TABLE = ("release", "unleash", "curfew", "clear_gates", "deadline", "end")
"""These happen once, to nobody in particular."""
_BETWEEN_TWO = ("surrender", "offer", "showdown")
_BY_ROLE = ("you", "rivals", "everyone")
_COUNTED = ("miss", "free_turns", "return", "keep", "claim", "curfew")


class Step(Model):
    """One thing that happens."""

    do: Verb = Field(description="What happens.")
    who: Who = Field(
        "you",
        description="To whom. A `rival` is one opponent whom you point at. The `leader` holds the "
        "most Keystones, and may be you.",
    )
    only: Literal["harbinger", "ranger"] | None = Field(
        None, description="Leaves out any player who is not one of these."
    )
    n: int | None = Field(
        None, ge=1, le=20, description="How many turns, Keystones or minutes of curfew."
    )
    by: Literal["number", "die"] | None = Field(
        None, description="Counts turns by the player's number or a roll, in place of `n`."
    )

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        verb = quoted(self.do)
        if self.do in FOR_THE_TABLE and self.who != "you":
            raise InputError(f"{verb} happens to the whole table", "remove who", key=("who",))
        if self.do in _BETWEEN_TWO and self.who not in ("rival", "rivals"):
            raise InputError(f"{verb} needs an opponent", "write who: rival, or who: rivals")
        if self.only and (self.do in FOR_THE_TABLE or self.who not in _BY_ROLE):
            hint = "use it on a step that happens to you, rivals or everyone"
            raise InputError(f"{verb} cannot leave players out here", hint, key=("only",))
        if self.n and self.do not in _COUNTED:
            raise InputError(f"{verb} has nothing to count", "remove n", key=("n",))
        if self.by and (self.n or self.do not in ("miss", "free_turns")):
            hint = "use it alone, on miss or free_turns"
            raise InputError(f"{verb} cannot be counted by {self.by} here", hint, key=("by",))
        return self


Steps = tuple[Step, ...]


class Order(Model):
    """A choice, or steps that are obeyed, or a choice and then steps."""

    either: tuple[Steps, ...] = Field(
        (), max_length=3, description="Options, of which one is picked."
    )
    then: Steps = Field((), max_length=4, description="What happens, after any choice.")

    @property
    def steps(self) -> Steps:
        """All that might happen."""
        return (*(step for option in self.either for step in option), *self.then)

    def does(self, *verbs: Verb) -> bool:
        return any(step.do in verbs for step in self.steps)

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.steps:
            raise InputError("nothing happens here", "add a line like then: [{do: miss}]")
        if len(self.either) == 1 or not all(1 <= len(option) <= 3 for option in self.either):
            hint = "give two or three options, each a list of up to three steps"
            raise InputError("this is not a choice", hint, key=("either",))
        if self.does("deadline", "end") and len(self.steps) > 1:
            raise InputError("the deadline and the end each stand alone", "remove the other steps")
        return self


def refuse_clockwork(steps: Steps) -> None:
    """A card that drew cards, or ended the race, could come at any time or never stop."""
    for step in steps:
        if step.do in ("deadline", "end", "fate"):
            raise InputError(f"only the Gatekeeper can order {quoted(step.do)}", "remove the step")
