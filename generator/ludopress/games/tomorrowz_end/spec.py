"""The model of the game's `game.yaml`."""

from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from ludopress.games.tomorrowz_end.effects import Effect, Gain, Keep, Power
from ludopress.kit import GameSpec, InputError, Model, did_you_mean, icon, quoted

HEROES = ("X", "I", "t", "S", "?", "Reporter")
"""In the order of their turns."""
PIECES = 5
"""The Armory die has a face for each piece, and one for the logo."""

Name = Annotated[str, Field(min_length=1, max_length=28)]
Portrait = Literal["lever", "flatterer", "hoarder", "gloom", "gnaw"]
Emblem = Literal["boots", "sword", "gauntlet", "helm", "shield"]


class BoardSpec(Model):
    """What the generator may vary. The source fixes the 34 squares and the first of them."""

    jesters: int = Field(ge=1, le=5, description="Jester squares on each path.")
    longest_run: int = Field(ge=2, le=5, description="The most squares of one colour in a row.")
    balance: float = Field(
        ge=0, le=6, description="How far the paths may differ in the rooms that a hero can expect."
    )


class Lair(Model):
    """A monster, its room, and the piece of armour that beats it."""

    monster: Name = Field(description="Printed after “the”, like the room and the piece.")
    room: Name = Field(description="Where the monster lives.")
    piece: Name = Field(description="The armour that beats it.")
    portrait: Portrait = Field(description="Which drawing shows the monster.")
    emblem: Emblem = Field(description="Which drawing shows the piece.")
    legend: str = Field("", max_length=110, description="A line for the monster's cards.")
    motto: str = Field("", max_length=70, description="A line for the piece's cards.")


class Event(Model):
    """A Tomorrowz End card."""

    effects: tuple[Effect, ...] = Field(
        min_length=1, max_length=3, description="What it does, in order."
    )
    icon: str = Field("hourglass", max_length=60, description="See `ludopress icons`.")
    legend: str = Field("", max_length=110, description="A line of story.")
    count: int = Field(1, ge=0, le=6, description="Copies in the deck. 0 takes the card out.")

    @property
    def power(self) -> Power | None:
        """What it does for a hero who keeps it."""
        return next((e.power for e in self.effects if isinstance(e, Keep)), None)

    @property
    def text(self) -> str:
        return " ".join(effect.sentence() for effect in self.effects)

    @field_validator("icon")
    @classmethod
    def _is_bundled(cls, name: str) -> str:
        icon(name, 0, 0, 1)
        return name

    @model_validator(mode="after")
    def _is_kept_last(self) -> Self:
        if any(isinstance(effect, Keep) for effect in self.effects[:-1]):
            hint = "give the card one keep, as its last effect"
            raise InputError("no effect can follow a keep", hint, key=("effects",))
        return self


class Judgement(Model):
    """The rolls of the Die of Die that end a hero's game."""

    rolls: int = Field(ge=1, le=5, description="Rolls that every hero has.")
    per_piece: int = Field(ge=0, le=3, description="More for each piece of armour.")
    full_set: int = Field(ge=0, le=5, description="More again for all five.")
    life_faces: int = Field(ge=1, le=5, description="Faces of the die that say Life.")

    def rolls_with(self, pieces: int) -> int:
        return self.rolls + self.per_piece * pieces + self.full_set * (pieces == PIECES)

    def chance_with(self, pieces: int) -> float:
        return 1 - (1 - self.life_faces / 6) ** self.rolls_with(pieces)

    @property
    def die(self) -> tuple[str, ...]:
        return ("Life",) * self.life_faces + ("Death",) * (6 - self.life_faces)


class TomorrowzSpec(GameSpec):
    """The Age of Tomorrowz End."""

    gentle_death: bool = Field(
        False, description="Death sends a hero to the start, so that nobody is put out early."
    )
    board: BoardSpec = Field(description="How the board is generated.")
    trickster_dial: int = Field(ge=2, le=6, description="The Trickster dial's highest number.")
    judgement: Judgement = Field(description="The rolls that end a hero's game.")
    lairs: tuple[Lair, ...] = Field(
        min_length=PIECES, max_length=PIECES, description="The five monsters, rooms and pieces."
    )
    jester_cards: int = Field(ge=1, le=6, description="Jester cards for each monster.")
    events: dict[Name, Event] = Field(
        max_length=100, description="The Tomorrowz End deck, by each card's name."
    )
    seconds_per_turn: float = Field(ge=1, le=600, description="For the playtest's minutes.")
    rulebook: str = Field(max_length=200, description="The Markdown file of the rules.")

    @property
    def pieces(self) -> tuple[str, ...]:
        return tuple(lair.piece for lair in self.lairs)

    @property
    def event_deck(self) -> list[str]:
        return [name for name, event in self.events.items() for _ in range(event.count)]

    @model_validator(mode="after")
    def _lairs_differ(self) -> Self:
        for field in ("monster", "room", "piece", "emblem"):
            names = [getattr(lair, field) for lair in self.lairs]
            for index, name in enumerate(names):
                key = ("lairs", index, field)
                if name in names[:index]:
                    message = f"two lairs have the {field} {quoted(name)}"
                    raise InputError(message, "give each its own", key=key)
                if field == "piece" and name in ("choice", "key", "logo"):
                    message = f"a piece cannot be called {quoted(name)}"
                    raise InputError(message, "the cards use that word: pick another", key=key)
        return self

    @model_validator(mode="after")
    def _events_can_be_played(self) -> Self:
        if not self.event_deck:
            raise InputError("the Tomorrowz End deck is empty", "add a card", key=("events",))
        known = ("choice", "key", *self.pieces)
        for name, event in self.events.items():
            for index, effect in enumerate(event.effects):
                if event.count and isinstance(effect, Gain) and effect.piece not in known:
                    raise InputError(
                        f"{quoted(name)} gives {quoted(effect.piece)}, which is not a piece",
                        did_you_mean(effect.piece, known),
                        key=("events", name, "effects", index, "piece"),
                    )
        return self
