"""The keys of a designer's `game.yaml` that describe the track."""

import re
from operator import not_
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from ludopress.base.problems import InputError
from ludopress.declarative.parts.spec import Listed, Marked, Name, Words, shorthand
from ludopress.spec.values import Size

MAX_SPACES = 200


def _numbers(given: object) -> object:
    return given.replace(",", " ").split() if isinstance(given, str) else given


def _jumps(given: object) -> object:
    if isinstance(given, dict) or re.fullmatch("[0-9]{1,2}", str(given)):
        return given
    hint = "give how many to place, up to 99; or where each starts and ends, like {4: 14, 9: 31}"
    raise InputError("this is neither a number nor a mapping", hint)


def _four(given: object) -> object:
    corners = list(map(str.strip, given.split(","))) if isinstance(given, str) else given
    if not isinstance(corners, list | tuple) or len(corners) not in (0, 4):
        raise InputError("a ring has four corners", "write them like [Start, Jail, Park, Fair]")
    return corners


def _cells(given: object) -> object:
    if isinstance(given, str) and (
        size := re.fullmatch(r"([0-9]{1,3}) *[x×] *([0-9]{1,3})", given)
    ):
        return f"{size[1]}x{size[2]}"
    rows = given.splitlines() if isinstance(given, str) and "," in given else given
    if given == "":
        return given
    if not isinstance(rows, list | tuple):
        raise InputError(
            "these are no cells", "write 6x4, or a list of rows like: Dock, Sea, ., Reef"
        )
    return tuple(
        ", ".join(str(name or "") for name in row) if isinstance(row, list) else row for row in rows
    )


def _links(given: object) -> object:
    return int(given) if isinstance(given, str) and re.fullmatch("[0-9]{1,9}", given) else given


_Count = Annotated[int, Field(ge=0, strict=True)]
_KEYS_OF_SHAPES = {"corners": ("ring",), "cells": ("grid", "hex"), "links": ("routes",)}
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


class BoardSpec(Listed):
    """A track from Start to a finish; or a ring, a grid or routes, whose spaces are `cards`."""

    spaces: int | None = Field(
        None, ge=5, le=MAX_SPACES, description="After Start. The last is the finish."
    )
    shape: Literal["winding", "grid", "ring", "hex", "routes"] | None = Field(
        None,
        description="A track is winding or a grid, and unless given winding for up to 70 spaces. "
        "With `cards`: ring, grid, hex or routes.",
    )
    size: Size = Field((360.0, 250.0), description="Its width and height.")
    picture: Words = Field("", description="A picture's file, to lie under the track.")
    ladders: _Jumps = Field(0, description="How many, or each one's foot and top.")
    snakes: _Jumps = Field(0, description="How many, or each one's head and tail.")
    arrows: _Jumps = Field(0, description="How many, or each one's start and end, either way.")
    special: dict[Name, Annotated[SpecialSpec, shorthand(SpecialSpec, "effect")]] = Field(
        {}, max_length=12, description="The kinds of space that do something, each by its name."
    )
    corners: Annotated[tuple[Words, ...], BeforeValidator(_four)] = Field(
        (), exclude_if=not_, description="The four spaces at a ring's corners, by name or number."
    )
    cells: Annotated[str | tuple[str, ...], BeforeValidator(_cells, str | list[Any])] = Field(
        "",
        exclude_if=not_,
        description="A grid's columns by rows, like 6x4; or each row's spaces by name, with "
        "commas between them and a dot for a gap.",
    )
    links: Annotated[_Count | str | list[Any] | None, BeforeValidator(_links)] = Field(
        None,
        exclude_if=lambda links: links is None,
        description="Of routes: a list with From, To, Length, Type, Colour and Style; or how many.",
    )

    @model_validator(mode="after")
    def _has_its_keys(self) -> Self:
        for key, shapes in _KEYS_OF_SHAPES.items():
            if getattr(self, key) not in (None, "", ()) and not (
                self.cards and self.shape in shapes
            ):
                message = f"`{key}` is for a board with `cards` and shape: {shapes[0]}"
                raise InputError(message, "leave it out, or change the board", key=(key,))
        if self.back:
            raise InputError("a board has no back", "leave it out", key=("back",))
        return self._has_a_list() if self.cards else self._has_a_track()

    def _has_a_list(self) -> Self:
        if self.shape in (None, "winding"):
            hint = "write shape: ring, grid, hex or routes"
            raise InputError("a board with `cards` needs its shape", hint, key=("shape",))
        for key in ("spaces", "ladders", "snakes", "arrows", "special"):
            if getattr(self, key):
                hint = (
                    "leave it out: each row of `cards` is a space, and its Effect says what it does"
                )
                raise InputError(f"`{key}` is for a track to race along", hint, key=(key,))
        return self._suits_its_size()

    def _has_a_track(self) -> Self:
        if self.shape in ("ring", "hex", "routes"):
            hint = "add cards: spaces.csv, with a row for each space"
            raise InputError(f"shape: {self.shape} needs a list of spaces", hint, key=("shape",))
        marked = self.ladders or self.snakes or self.arrows or self.special
        if self.spaces is None and (marked or not (self.layout or self.picture)):
            raise InputError('"spaces" is missing', "say how long the track is, like spaces: 40")
        return self._suits_its_size() if self.spaces else self

    def _suits_its_size(self) -> Self:
        if self.size[0] < 180 or self.size[1] < 130 or max(self.size) > 1200:
            hint = "make it from 180x130mm to 1200x1200mm"
            raise InputError("its spaces and its key do not suit this size", hint, key=("size",))
        return self
