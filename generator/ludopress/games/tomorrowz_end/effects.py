"""What a Tomorrowz End card can do, as data, and the sentence that is printed for each effect.

No effect takes armour away or lets a hero out of a room without its piece: the source forbids both.
"""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ludopress.kit import InputError, Model, counted

Power = Literal["dial", "coin", "ward"]


class Gain(Model):
    """Heroes take armour."""

    do: Literal["gain"]
    piece: str = Field(
        "choice",
        max_length=40,
        description="A piece's name; choice; or key, the one that beats the monster of the room.",
    )
    who: Literal["you", "another", "everyone"] = Field("you", description="Who takes it.")

    def sentence(self) -> str:
        if self.piece == "key":
            return {
                "you": "Take the armour that beats the monster of this room.",
                "another": "Pick another hero in a room, who takes the armour that opens it.",
                "everyone": "Every hero in a room takes the armour that opens it.",
            }[self.who]
        theirs = "your" if self.who == "you" else "their"
        choice = f"one piece of armour of {theirs} choice"
        piece = choice if self.piece == "choice" else f"the {self.piece}"
        return {
            "you": f"Take {piece}.",
            "another": f"Pick another hero, who takes {piece}.",
            "everyone": f"Every hero takes {piece}.",
        }[self.who]


class Roll(Model):
    """More rolls of the Armory die."""

    do: Literal["roll"]
    times: int = Field(1, ge=1, le=5, description="How many rolls.")

    def sentence(self) -> str:
        again = "again" if self.times == 1 else f"{self.times} more times"
        return f"Roll the Armory die {again}. The hourglass gives nothing."


class Lure(Model):
    """Your trickster moves."""

    do: Literal["lure"]
    steps: int = Field(ge=-9, le=9, description="Black squares forward, or back if negative.")

    @model_validator(mode="after")
    def _moves(self) -> Self:
        if not self.steps:
            raise InputError("a lure of 0 steps does nothing", "give it steps, such as 2 or -2")
        return self

    def sentence(self) -> str:
        way = "forward" if self.steps > 0 else "back"
        return f"Move your trickster {way} {counted(abs(self.steps), 'black square')}."


class Banish(Model):
    """Tricksters, or Death, go back to the start."""

    do: Literal["banish"]
    who: Literal["trickster", "tricksters", "death"] = Field(
        description="Your trickster, everyone's, or Death."
    )

    def sentence(self) -> str:
        whom = {"trickster": "your trickster", "tricksters": "every trickster", "death": "Death"}
        return f"Send {whom[self.who]} to the start."


class Reap(Model):
    """Death moves."""

    do: Literal["reap"]
    cards: int = Field(1, ge=1, le=5, description="How many Death cards are drawn.")
    pick: bool = Field(False, description="Whether he goes only to the one that you pick.")

    def sentence(self) -> str:
        if self.cards == 1:
            return "Draw a Death card and move Death."
        where = "the square that you pick" if self.pick else "each square in turn"
        return f"Draw {self.cards} Death cards. Death goes to {where}."


class Herd(Model):
    """Every hero on a square moves to a white one."""

    do: Literal["herd"]
    way: Literal["forward", "back"] = Field(description="Which way they move.")

    def sentence(self) -> str:
        where = "ahead of" if self.way == "forward" else "behind"
        return (
            f"Every hero on a square moves to the nearest white one {where} them, "
            "and draws no Jester card."
        )


class Hatch(Model):
    """Your hatch opens somewhere else."""

    do: Literal["hatch"]
    to: Literal["first", "last", "any"] = Field(description="Which Jester square of your path.")

    def sentence(self) -> str:
        which = "any" if self.to == "any" else f"the {self.to}"
        return f"Move your hatch marker to {which} Jester square of your path."


class Keep(Model):
    """You keep the card, to use once."""

    do: Literal["keep"]
    power: Power = Field(description="Turn the King's dial, call the coin, or ward off Death.")

    def sentence(self) -> str:
        use = {
            "dial": "After you spin the King's dial, you may discard it to take the other result.",
            "coin": "Instead of flipping the coin, you may discard it and choose Trick or Truth.",
            "ward": "When Death next meets you, discard it, and he spares you.",
        }
        return f"Keep this card. {use[self.power]}"


Effect = Annotated[
    Gain | Roll | Lure | Banish | Reap | Herd | Hatch | Keep, Field(discriminator="do")
]
