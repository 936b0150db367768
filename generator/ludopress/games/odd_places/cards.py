"""The models of the profiles and cards, as `game.yaml` lists them."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from ludopress.games.odd_places.effects import Effects, Modifiers, check_source
from ludopress.kit import Colour, InputError, Model, quoted

Class = Literal["Human", "Cryptid", "Spectral", "Demonic"]
Signal = Literal["sight", "sound", "heat", "field"]
Damage = Literal["Bleeding", "Esoterism", "Martyrdom"]
Criterion = Literal[
    "footage", "device", "weapon", "alone", "nearest", "ran", "outdoors", "weakest", "strongest",
    "shaken", "calmest", "laden", "famous",
]  # fmt: skip

Name = Annotated[str, Field(min_length=1, max_length=24)]
Icon = Annotated[str, Field(max_length=60, description="Its picture: see `ludopress icons`.")]
Flavour = Annotated[str, Field(max_length=100, description="A line of story.")]
Copies = Annotated[int, Field(ge=0, le=4, description="Copies in the deck. 0 takes it out.")]
Counter = Annotated[int, Field(ge=1, le=6, description="The top of this counter.")]
Tokens = Annotated[int, Field(ge=1, le=6)]
ByCrew = Annotated[tuple[Annotated[int, Field(ge=0, le=3)], ...], Field(min_length=4, max_length=4)]


class Portrait(Model):
    """How an explorer is drawn."""

    skin: Colour = Field("#c98f68", description="The colour of the skin.")
    hair: Colour = Field("#2b2019", description="The colour of the hair.")
    coat: Colour = Field("#b5532f", description="The colour of the coat.")
    cut: Literal["short", "long", "bob", "curls", "bun", "shaved"] = Field(
        "short", description="The haircut."
    )
    wears: tuple[Literal["cap", "beanie", "lamp", "phones", "glasses", "beard"], ...] = Field(
        (), max_length=3, description="What is on the head and face."
    )


class Panic(Model):
    """What happens when Sanity runs out."""

    name: Name = Field(description="What the attack is called.")
    does: Effects = Field((), description="What happens as it begins.")
    modifiers: Modifiers = Field({}, max_length=2, description="What changes while it lasts.")


class Explorer(Model):
    """An explorer's profile."""

    role: Name = Field(description="What they are known for.")
    flavour: Flavour = ""
    portrait: Portrait = Field(Portrait(), description="How they are drawn.")
    run: Counter
    health: Counter
    sanity: Counter
    paths: tuple[Tokens, Tokens, Tokens, Tokens] = Field(
        description="Path tokens with one, two, three and four players."
    )
    popcorn: Tokens = Field(description="PopCorn tokens that they put in the Fate Bag.")
    cover: int = Field(ge=0, le=6, description="Not Found tokens to go with one Found.")
    traits: Modifiers = Field({}, max_length=3, description="Action Traits.")
    cooldown: Effects = Field(description="What they recover as a round begins.")
    panic: Panic = Field(description="Their Panic Attack.")

    @model_validator(mode="after")
    def _effects_fit(self) -> Self:
        check_source(self.cooldown, "cooldown", "cooldown")
        check_source(self.panic.does, "panic", "panic", "does")
        return self


class Action(Model):
    """One line of an inhabitant's table."""

    name: Name = Field(description="What it is called.")
    signal: Signal | None = Field(None, description="The trace that it leaves, if any.")
    power: int = Field(1, ge=1, le=6, description="The successes that capture it.")
    does: Effects = Field((), description="What happens, in order.")


class Inhabitant(Model):
    """An inhabitant's profile."""

    kind: Class = Field(alias="class", description="Which of the four stacks it is in.")
    icon: Icon = "hooded-figure"
    flavour: Flavour = ""
    prey: tuple[Criterion, ...] = Field(
        min_length=1, max_length=3, description="How it picks the Prey, first things first."
    )
    speed: int = Field(ge=0, le=3, description="Tiles that it moves when it seeks.")
    through: Literal["doors", "walls"] = Field("doors", description="How it travels.")
    virtual: bool = Field(False, description="Whether it may spawn and move out of bounds.")
    keen: int = Field(0, ge=0, le=3, description="Not Found tokens that it takes from a hider.")
    dice: int = Field(ge=1, le=3, description="Black dice at its first spawn.")
    wary: ByCrew = Field((0, 0, 0, 0), description="Added to each power, with 1 to 4 players.")
    savage: ByCrew = Field((0, 0, 0, 0), description="Added to each wound, with 1 to 4 players.")
    traits: Effects = Field((), description="What happens at the end of its turn.")
    weakness: Damage = Field(description="The damage that costs it a die.")
    resistance: int = Field(ge=1, le=6, description="The successes that this takes.")
    actions: tuple[Action, ...] = Field(
        min_length=7, max_length=7, description="What it does on 0 to 6 successes."
    )

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        check_source(self.traits, "inhabitant", "traits")
        for index, action in enumerate(self.actions):
            check_source(action.does, "inhabitant", "actions", index, "does")
        if self.virtual and self.through == "doors":
            message = "an inhabitant that needs doors could never leave virtual space"
            raise InputError(message, "add through: walls", key=("virtual",))
        return self


class ItemCard(Model):
    """An Item card."""

    kind: Literal["device", "weapon", "key", "aid"] = Field(description="What sort it is.")
    icon: Icon = "cardboard-box"
    flavour: Flavour = ""
    count: Copies = 1
    cost: int = Field(1, ge=0, le=6, description="Actions to use it, or to place it.")
    once: bool = Field(False, description="Whether it is used up.")
    signals: tuple[Signal, ...] = Field((), max_length=3, description="What a device registers.")
    area: bool = Field(False, description="Whether a device is placed, and works by itself.")
    damage: Damage | None = Field(None, description="What a weapon deals.")
    power: int = Field(1, ge=1, le=3, description="White dice that a device or weapon rolls.")
    range: int = Field(0, ge=0, le=3, description="How many doors or walls away it reaches.")
    through: Literal["doors", "walls"] = Field("doors", description="How its range is counted.")
    does: Effects = Field((), description="What happens, or also happens, when it is used.")
    modifiers: Modifiers = Field({}, max_length=2, description="What changes while it is active.")

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        check_source(self.does, "item", "does")
        for field, kind in (("signals", "device"), ("damage", "weapon")):
            if bool(getattr(self, field)) != (self.kind == kind):
                message = f"every {kind} needs {field}, and no other item has any"
                raise InputError(message, f"change the kind or the {field}", key=(field,))
        if self.area and (self.kind != "device" or self.does or self.once):
            message = "only a device that is never used up and has no effects can be placed"
            raise InputError(message, "remove area, or once and does", key=("area",))
        if not (self.signals or self.damage or self.does or self.modifiers):
            raise InputError("the item does nothing", "give it does or modifiers")
        if not self.once and (not self.cost or any(e.do in ("hurry", "find") for e in self.does)):
            raise InputError("the item could be used without end", "add once: true")
        return self


class PopCorn(Model):
    """A PopCorn card."""

    kind: Literal["evade", "investigate", "search", "wait", "permanent"] = Field(
        description="Its objective."
    )
    icon: Icon = "popcorn"
    flavour: Flavour = ""
    count: Copies = 1
    at: Name | None = Field(None, description="The tile that it goes on, if not the drawer's.")
    followers: int = Field(0, ge=0, le=99, description="Thousands, for whoever claims it.")
    cost: int = Field(1, ge=1, le=6, description="Actions to investigate or to search.")
    need: int = Field(1, ge=1, le=2, description="Successes to investigate.")
    reward: Effects = Field((), description="What happens to whoever claims it.")
    lingering: Effects = Field((), description="What happens on ending a turn there, unhidden.")
    modifiers: Modifiers = Field({}, max_length=2, description="What changes on its tile.")
    fate: Effects = Field((), description="What happens if Fate plays.")

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        for field in ("reward", "lingering", "fate"):
            check_source(getattr(self, field), "popcorn", field)
        if any(effect.do == "hold" for effect in self.lingering):
            message = "an explorer who is held whenever a turn ends could never leave"
            raise InputError(message, "move hold to the card's fate", key=("lingering",))
        if self.kind == "permanent" and (self.followers or self.reward):
            message = "a permanent card is never claimed"
            raise InputError(message, "remove its followers and reward", key=("kind",))
        if self.kind == "permanent" and not (self.lingering or self.modifiers):
            raise InputError("the card does nothing", "give it lingering or modifiers")
        if self.kind != "permanent" and not self.followers:
            message = f"a card to {quoted(self.kind)} needs followers"
            raise InputError(message, "add followers: 2", key=("kind",))
        return self
