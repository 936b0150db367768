"""What `game.yaml` may say about Bad Dreams."""

from typing import Literal, Self

from pydantic import Field, model_validator

from ludopress.kit import GameSpec, InputError, Model

Kind = Literal["imp", "frog", "kikimora"]
KINDS: tuple[Kind, ...] = ("imp", "frog", "kikimora")
DIE = range(1, 7)
MOST_DICE = 4


class Apparition(Model):
    name: str = Field(min_length=1, max_length=18, description="The name to print.")
    dice: int = Field(ge=1, le=MOST_DICE, description="How many dice it rolls.")


class Apparitions(Model):
    imp: Apparition = Field(description="The one with horns and a crutch.")
    frog: Apparition = Field(description="The one with fangs and a cape.")
    kikimora: Apparition = Field(description="The one with a beak and a shawl.")


class ExtraDice(Model):
    apparitions: int = Field(ge=2, le=24, description="With this many apparitions or more…")
    dice: int = Field(ge=1, le=MOST_DICE, description="…the child rolls this many dice.")


class BoardSpec(Model):
    gateways: int = Field(ge=4, le=6, description="How many magic gateways there are.")
    loops: int = Field(ge=2, le=10, description="How many loops the paths make.")
    shortest_loop: int = Field(ge=6, le=20, description="The fewest steps round any loop.")
    steps_to_goal: int = Field(
        ge=12, le=48, description="The steps from the start to the goal, by the shortest way."
    )
    head_start: int = Field(
        ge=2, le=30, description="The fewest steps from the start to any gateway."
    )
    home_run: int = Field(ge=2, le=60, description="The fewest steps from any gateway to the goal.")
    first_night: float = Field(
        ge=0,
        le=0.99,
        description="The least chance that perfect play may have of surviving one Kikimora, under"
        " the standard rules. Nights survived rise steeply with it.",
    )


class BadDreamsSpec(GameSpec):
    """Bad Dreams, oh Child?"""

    rules: str = Field(max_length=200, description="The Markdown file of the rulebook.")
    hours: int = Field(ge=4, le=12, description="How many moves the child must last until dawn.")
    child_dice: int = Field(ge=1, le=MOST_DICE, description="How many dice the child rolls.")
    apparitions: Apparitions = Field(description="The three kinds of apparition.")
    figures: int = Field(ge=1, le=8, description="How many standees there are of each kind.")
    board: BoardSpec = Field(description="What the generated board must be like.")

    loose_finish: bool = Field(description="Option: the goal does not need an exact number.")
    more_dice: bool = Field(description="Option: the child rolls `extra_dice` against a crowd.")
    extra_dice: tuple[ExtraDice, ...] = Field(
        min_length=1, max_length=3, description="The child's dice under `more_dice`."
    )
    apparitions_choose: bool = Field(
        description="Option: an apparition takes any one die or the total, as the child does."
    )
    kikimora_cap: int | None = Field(
        ge=0, le=8, description="Option: the most Kikimoras in one night, or null for no cap."
    )

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        if len({self.apparition(kind).name for kind in KINDS}) < len(KINDS):
            hint = "give each kind a name of its own"
            raise InputError("two apparitions have the same name", hint, key=("apparitions",))
        crowds = [step.apparitions for step in self.extra_dice]
        if crowds != sorted(set(crowds)):
            hint = "list each number of apparitions once, from the fewest to the most"
            raise InputError("extra_dice is out of order", hint, key=("extra_dice",))
        if self.board.head_start + self.board.home_run < self.board.steps_to_goal:
            raise InputError(
                "the gateways could be a short cut to the goal",
                "make head_start and home_run add up to steps_to_goal or more",
                key=("board", "head_start"),
            )
        return self

    def apparition(self, kind: Kind) -> Apparition:
        found: Apparition = getattr(self.apparitions, kind)
        return found

    def most_of(self, kind: Kind) -> int:
        """How many of a kind may hunt in one night."""
        capped = kind == "kikimora" and self.kikimora_cap is not None
        return min(self.figures, self.kikimora_cap or 0) if capped else self.figures

    @property
    def last_night(self) -> int:
        """The night on which every apparition that may hunt does."""
        return sum(map(self.most_of, KINDS))

    def dice_against(self, apparitions: int) -> int:
        """How many dice the child rolls."""
        steps = self.extra_dice if self.more_dice else ()
        reached = [step.dice for step in steps if apparitions >= step.apparitions]
        return reached[-1] if reached else self.child_dice
