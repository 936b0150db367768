"""What `content/atmosfear/game.yaml` may say."""

import re
from collections import Counter
from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, Field, field_validator, model_validator

from ludopress.games.atmosfear.effects import FOR_THE_TABLE, Order, Steps, refuse_clockwork
from ludopress.kit import GameSpec, InputError, Model, listed, quoted

Hue = Literal["purple", "yellow", "orange", "blue", "red", "green"]
COLOURS: tuple[Hue, ...] = get_args(Hue)
"""Of the Keystones. A Harbinger and its province go by their colour's place in this list."""
Pace = Literal["slow", "usual", "fast"]
PACES: tuple[Pace, ...] = get_args(Pace)
PLAYERS = (3, 4, 5, 6)
HOUR = 3600
STONES = 6
"""Of each colour."""
GATES = 4
ACE, HIGHEST = 1, 7


def _can_play(players: tuple[int, ...]) -> tuple[int, ...]:
    if not set(players) <= set(PLAYERS):
        raise InputError("the game is for 3 to 6 players", "list those")
    return players


_Counts = Annotated[tuple[int, ...], Field(min_length=1, max_length=4), AfterValidator(_can_play)]


class Harbinger(Model):
    name: str = Field(min_length=1, max_length=24, description="Its name.")
    creature: str = Field(min_length=1, max_length=16, description="What it is.")
    province: str = Field(min_length=1, max_length=28, description="The name of its province.")
    motto: str = Field("", max_length=70, description="A line for its card.")
    punishment: Steps = Field(
        min_length=1, max_length=2, description="What its Occupation does. The `rival` suffers it."
    )

    @field_validator("punishment")
    @classmethod
    def _is_for_a_card(cls, steps: Steps) -> Steps:
        refuse_clockwork(steps)
        return steps


class FateCard(Order):
    name: str = Field(min_length=1, max_length=28, description="Its title.")
    icon: str = Field(max_length=60, description="Its emblem: see `ludopress icons`.")
    say: str = Field("", max_length=110, description="A line to read before the effect.")
    players: _Counts = Field(PLAYERS, description="The player counts that use this card.")

    @model_validator(mode="after")
    def _is_a_card(self) -> Self:
        refuse_clockwork(self.steps)
        return self


class Event(Order):
    at: str = Field(description="The time left on the clock, such as 59:01.")
    to: Literal["next", "chosen", "richest", "all"] = Field(
        "next",
        description="Who obeys: the player whose turn is next, the Chosen One, the player with "
        "most Keystones, or the whole table.",
    )
    say: str = Field(max_length=170, description="The Gatekeeper's line.")

    @property
    def left(self) -> int:
        """Seconds on the clock."""
        minutes, seconds = self.at.split(":")
        return 60 * int(minutes) + int(seconds)

    @field_validator("at")
    @classmethod
    def _is_a_time(cls, at: str) -> str:
        if not re.fullmatch("[0-5]?[0-9]:[0-5][0-9]", at):
            raise InputError(f"{quoted(at)} is not a time within the hour", "write it like 59:01")
        return at

    @model_validator(mode="after")
    def _has_someone_to_obey(self) -> Self:
        personal = any(
            step.do not in FOR_THE_TABLE and step.who not in ("everyone", "released")
            for step in self.steps
        )
        if self.to == "all" and (self.either or personal):
            raise InputError("this order is for one player", "write to: next", key=("to",))
        return self


class Span(Model):
    min: float = Field(ge=0, le=100, description="The least.")
    max: float = Field(ge=0, le=100, description="The most.")

    def holds(self, value: float) -> bool:
        return self.min <= value <= self.max

    def __str__(self) -> str:
        return f"{self.min:g} to {self.max:g}"

    @model_validator(mode="after")
    def _is_a_range(self) -> Self:
        if self.min > self.max:
            raise InputError(f"min {self.min:g} is above max {self.max:g}", "swap them")
        return self


class Provinces(Model):
    """What each side of each province must be like."""

    squares: Span = Field(description="How many squares it has.")
    crossings: int = Field(ge=1, le=2, description="Tracks that lead to each neighbour.")
    loops: int = Field(ge=1, le=4, description="Closed circuits, which make exact rolls easier.")
    width: Span = Field(description="Steps on the shortest way from one neighbour to the other.")
    headstone_steps: Span = Field(description="Steps from the Ring Road to the headstone.")
    headstone_turns: Span = Field(
        description="Turns to land on the headstone from the Ring Road, on average, at best play."
    )
    lightning: int = Field(ge=1, le=4, description="Squares for duels between Harbingers.")
    skulls: int = Field(ge=1, le=3, description="Skull squares. At least one lies in the sewers.")
    compasses: int = Field(ge=1, le=2, description="Squares for Flight.")
    black_holes: int = Field(ge=1, le=3, description="Black Hole squares.")


class TurnSeconds(Model):
    slow: float = Field(ge=2, le=60, description="At a slow table.")
    usual: float = Field(ge=2, le=60, description="At a usual table.")
    fast: float = Field(ge=2, le=60, description="At a fast table.")


class Adjustment(Model):
    """What a table changes to make a close game of the hour."""

    pause: bool = Field(False, description="Whether the clock is paused while he is obeyed.")
    head_start: int = Field(
        0, ge=0, le=5, description="Keystones that a new Harbinger takes from the board."
    )
    keystones: int = Field(
        STONES, ge=1, le=STONES, description="How many Keystones of each colour are set out."
    )


class TableAdjustment(Adjustment):
    pace: Pace = Field(description="The pace that it is for.")
    players: _Counts = Field(PLAYERS, description="The player counts that it is for.")


class AtmosfearSpec(GameSpec):
    evening: int = Field(
        0,
        ge=0,
        le=10**9,
        description="0 keeps the events as listed. Any other number reorders "
        "and retimes them, and changes nothing else.",
    )
    pace: Pace = Field("usual", description="How fast the simulated table plays.")
    adjusted: bool = Field(
        False, description="Whether the simulated table uses the rulebook's adjustment for it."
    )
    adjustments: tuple[TableAdjustment, ...] = Field(
        (), max_length=12, description="What the rulebook suggests for each pace and player count."
    )
    turn_seconds: TurnSeconds = Field(description="The average turn at each pace: an assumption.")
    event_seconds: float = Field(
        ge=0, le=30, description="How long an event holds up the simulated table: an assumption."
    )
    freeing_colours: int = Field(
        ge=1, le=6, description="How many colours let a Soul Ranger out of the sewers."
    )
    provinces: Provinces = Field(description="The limits within which provinces are generated.")
    harbingers: dict[Hue, Harbinger] = Field(description="One for each colour.")
    fate: tuple[FateCard, ...] = Field(min_length=1, max_length=90, description="The Fate deck.")
    events: tuple[Event, ...] = Field(
        min_length=2, max_length=90, description="The Gatekeeper's interruptions, in order."
    )
    greeting: str = Field(max_length=240, description="What he says as the clock starts.")
    beaten: str = Field(max_length=240, description="What he says if a player wins.")
    forfeit: str = Field(max_length=240, description="What he says if too few reach a headstone.")
    rules: str = Field("rules.md", max_length=200, description="The rulebook's Markdown file.")

    @field_validator("harbingers")
    @classmethod
    def _are_six(cls, harbingers: dict[Hue, Harbinger]) -> dict[Hue, Harbinger]:
        if missing := [colour for colour in COLOURS if colour not in harbingers]:
            raise InputError(f"there is no Harbinger for {listed(missing)}", "give all six")
        if len({harbinger.name for harbinger in harbingers.values()}) < len(COLOURS):
            raise InputError("two Harbingers share a name", "rename one")
        return harbingers

    @field_validator("adjustments")
    @classmethod
    def _are_one_to_a_table(cls, rows: tuple[TableAdjustment, ...]) -> tuple[TableAdjustment, ...]:
        tables = Counter((row.pace, count) for row in rows for count in set(row.players))
        for (pace, count), times in tables.items():
            if times > 1:
                raise InputError(f"a {pace} table of {count} has {times} adjustments", "keep one")
        return rows

    def adjustment(self, pace: Pace, players: int) -> Adjustment:
        fitting = (row for row in self.adjustments if row.pace == pace and players in row.players)
        return next(fitting, Adjustment())

    def harbinger(self, colour: int) -> Harbinger:
        return self.harbingers[COLOURS[colour]]
