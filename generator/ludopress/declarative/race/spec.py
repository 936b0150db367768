"""The keys of a designer's `game.yaml` that describe the track."""

import re
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from ludopress.base.problems import InputError
from ludopress.declarative.parts.spec import Faced, Marked, Name, Words, shorthand
from ludopress.spec.values import Size

MAX_SPACES = 200


def _numbers(given: object) -> object:
    return given.replace(",", " ").split() if isinstance(given, str) else given


def _jumps(given: object) -> object:
    if isinstance(given, dict) or re.fullmatch("[0-9]{1,2}", str(given)):
        return given
    hint = "give how many to place, up to 99; or where each starts and ends, like {4: 14, 9: 31}"
    raise InputError("this is neither a number nor a mapping", hint)


_Jumps = Annotated[int | dict[str, str], BeforeValidator(_jumps)]


class SpecialSpec(Marked):
    """A kind of space, and where such spaces lie."""

    effect: Words = Field("nothing", description="What happens to a player who stops there.")
    at: Annotated[tuple[int, ...], BeforeValidator(_numbers, str | list[int])] = Field(
        (), max_length=MAX_SPACES, description="Their numbers."
    )
    every: int | None = Field(None, ge=1, description="Or: each multiple of this that is free.")
    count: int | None = Field(None, ge=0, le=MAX_SPACES, description="Or: this many, by the seed.")

    @model_validator(mode="after")
    def _placed_one_way(self) -> Self:
        if bool(self.at) + (self.every is not None) + (self.count is not None) > 1:
            raise InputError("give only one of at, every and count", "remove the others")
        return self


class BoardSpec(Faced):
    """A track from Start to a finish. Its layout or picture takes the place of the scenery."""

    spaces: int | None = Field(
        None, ge=5, le=MAX_SPACES, description="After Start. The last is the finish."
    )
    shape: Literal["winding", "grid"] | None = Field(
        None, description="Unless given, winding for up to 70 spaces."
    )
    size: Size = Field((360.0, 250.0), description="Its width and height.")
    picture: Words = Field("", description="A picture's file, to lie under the track.")
    ladders: _Jumps = Field(0, description="How many, or each one's foot and top.")
    snakes: _Jumps = Field(0, description="How many, or each one's head and tail.")
    arrows: _Jumps = Field(0, description="How many, or each one's start and end, either way.")
    special: dict[Name, Annotated[SpecialSpec, shorthand(SpecialSpec, "effect")]] = Field(
        {}, max_length=12, description="The kinds of space that do something, each by its name."
    )

    @model_validator(mode="after")
    def _has_a_track(self) -> Self:
        marked = self.ladders or self.snakes or self.arrows or self.special
        if self.spaces is None and (marked or not (self.layout or self.picture)):
            raise InputError('"spaces" is missing', "say how long the track is, like spaces: 40")
        if self.spaces and (self.size[0] < 180 or self.size[1] < 130 or max(self.size) > 1200):
            hint = "make it from 180x130mm to 1200x1200mm"
            raise InputError("a track and its key do not suit this size", hint, key=("size",))
        return self
