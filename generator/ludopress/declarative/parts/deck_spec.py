"""The keys of a designer's `game.yaml` that describe a generated deck."""

from operator import not_
from typing import Any, Self

from pydantic import Field, model_validator

from ludopress.base.problems import InputError, listed
from ludopress.declarative.model import DeckSpec
from ludopress.declarative.parts.spec import Name
from ludopress.generators.symbols import PER_CARD
from ludopress.spec.models import Model


class Constraint(Model):
    """Bounds on how many cards match, or on the total of one of their columns."""

    where: dict[str, str | tuple[str, ...]] = Field(
        {}, description="Only cards that have this value, or one of these, in each column."
    )
    total: str = Field("", description="The column to add up. Unless given, cards are counted.")
    min: float | None = Field(None, description="The least that will do.")
    max: float | None = Field(None, description="The most that will do.")

    @model_validator(mode="after")
    def _is_a_range(self) -> Self:
        if self.min is None and self.max is None:
            raise InputError("a constraint needs a min, a max or both", "add one, like min: 3")
        if self.min is not None and self.max is not None and self.min > self.max:
            raise InputError(f"min {self.min:g} is above max {self.max:g}", "swap them")
        return self


class OwnDeckSpec(DeckSpec):
    """One deck: a card list, or tables from which to generate one."""

    cards: str | list[Any] = Field(
        [], description="The file of a card list, or the cards themselves as a list."
    )
    combine: dict[Name, str | list[str | dict[str, str]] | dict[str, str]] = Field(
        {},
        max_length=12,
        description="Tables to combine, each a list, a range like 1..13, or values with weights.",
    )
    without: tuple[dict[str, str | tuple[str, ...]], ...] = Field(
        (), max_length=50, description="Combinations to leave out."
    )
    each: dict[Name, str] = Field(
        {}, max_length=30, description="Further columns, in which {{ column }} is filled in."
    )
    sample: int | None = Field(
        None, ge=1, le=2000, description="Draw this many cards by weight, in place of one of each."
    )
    most_alike: int | None = Field(None, ge=1, description="The most copies of one sampled card.")
    constraints: tuple[Constraint, ...] = Field(
        (), max_length=30, description="What a sampled deck must hold."
    )
    symbols: str | list[Any] = Field(
        "",
        exclude_if=not_,
        description="Makes cards of which any two share exactly one symbol: a list of words, icons "
        "and pictures, or its file; or how many bundled icons to use.",
    )
    per_card: int | None = Field(
        None, exclude_if=not_, description="Symbols on a card. Unless given, as many as can be."
    )
    words: bool = Field(
        False, exclude_if=not_, description="Print a symbol's name even if there is an icon of it."
    )

    @model_validator(mode="after")
    def _has_symbols(self) -> Self:
        if self.symbols and (self.cards or self.combine):
            raise InputError("a deck of symbols can hold no other cards", "make two decks")
        if self.per_card not in (None, *PER_CARD):
            cause = f"no whole deck with {self.per_card} symbols a card shares exactly one"
            if not PER_CARD[0] < (self.per_card or 0) < PER_CARD[-1]:
                cause = f"a card has 3 to 12 symbols, not {self.per_card}"
            raise InputError(cause, f"choose {listed(map(str, PER_CARD), 'or')}", key=("per_card",))
        return self

    @model_validator(mode="after")
    def _has_cards(self) -> Self:
        if not (self.cards or self.combine or self.symbols):
            raise InputError('"cards" is missing', "give a card list, or tables to `combine`")
        if self.combine and isinstance(self.cards, str):
            hint = "make two decks, or write the further cards here as a list"
            raise InputError("a file cannot be added to a generated deck", hint, key=("cards",))
        needs = dict.fromkeys(("without", "each", "sample"), "combine")
        needs |= {"most_alike": "sample", "constraints": "sample"}
        needs |= {"per_card": "symbols", "words": "symbols"}
        if self.symbols:
            needs |= {"sample": "symbols", "most_alike": "combine", "constraints": "combine"}
        for key, needed in needs.items():
            if getattr(self, key) and not getattr(self, needed):
                raise InputError(f"{key} does nothing without {needed}", "add it", key=(key,))
        return self
