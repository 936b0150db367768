"""A spec's `aims:`, the ranges in which its designer wants a playtest's metrics to lie."""

from decimal import Decimal, InvalidOperation
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, WithJsonSchema, model_validator

from ludopress.base.problems import InputError, quoted
from ludopress.spec.models import Model


def _read_percentage(value: object) -> object:
    if not (isinstance(value, str) and value.rstrip().endswith("%")):
        return value
    try:
        return float(Decimal(value.rstrip()[:-1][:40])) / 100
    except (InvalidOperation, ValueError):
        raise InputError(f"{quoted(value)} is not a percentage", "write it like 75%") from None


_Bound = Annotated[
    float, BeforeValidator(_read_percentage), WithJsonSchema({"type": ["string", "number"]})
]


class Aim(Model):
    """A target range for one metric, or for each member of a family of them."""

    min: _Bound | None = Field(None, description="The least that will do, such as 3 or 75%.")
    max: _Bound | None = Field(None, description="The most that will do.")
    of: Literal["mean", "median", "gap", "deviation"] = Field(
        "mean",
        description="What is judged. For a family, gap is its highest member less its lowest, and"
        " deviation is the furthest that a member lies from the members' average.",
    )
    players: tuple[int, ...] = Field(
        (), description="The player counts at which the aim holds. Leave it out for all."
    )

    def holds_for(self, players: int) -> bool:
        return not self.players or players in self.players

    @model_validator(mode="after")
    def _is_a_range(self) -> Self:
        if self.min is None and self.max is None:
            raise InputError("an aim needs a min, a max or both", "write it like {min: 3, max: 7}")
        if self.min is not None and self.max is not None and self.min > self.max:
            raise InputError(f"min {self.min:g} is above max {self.max:g}", "swap them")
        return self


Aims = dict[str, Aim]
"""By the name of the metric."""
