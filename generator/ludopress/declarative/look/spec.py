"""The keys of a designer's `game.yaml` that state its look."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from ludopress.base.problems import InputError, quoted
from ludopress.declarative.parts.spec import Ink, Words
from ludopress.spec.models import Model


class ColoursSpec(Model):
    """A game's colours. Each is darkened or lightened only where text would be hard to read."""

    main: Ink = Field(description="Of covers, backs, frames and headings.")
    trim: Ink | None = Field(None, description="Of rims and ornament. Unless given, the theme's.")
    paper: Ink | None = Field(None, description="Behind text. Unless given, the theme's.")


class FontsSpec(Model):
    """A game's typefaces: each a bundled font's name, or a font's file."""

    title: Words = Field("", description="Of titles and headings. Unless given, the theme's.")
    text: Words = Field("", description="Of all other text. Unless given, the theme's.")


def _in_order(model: type[Model]) -> BeforeValidator:
    """Lets a list stand for the model's keys in order, and one value for the first."""
    keys = list(model.model_fields)

    def expand(given: object) -> object:
        if given is None or isinstance(given, dict | model):
            return given
        values = given if isinstance(given, list | tuple) else [given]
        if len(values) > len(keys):
            raise InputError(f"{len(values)} are too many", f"give at most {', '.join(keys)}")
        return dict(zip(keys, values, strict=False))

    return BeforeValidator(expand, json_schema_input_type=model | list[str] | str | None)


def _mentionable(name: str) -> str:
    if not re.fullmatch(r"[^\W_][^{}*\n]{0,59}", name):
        hint = "start it with a letter, keep it within 60, and leave out braces and stars"
        raise InputError(f"{quoted(name)} cannot be a keyword", hint)
    return name


KeywordName = Annotated[str, AfterValidator(_mentionable)]
Colours = Annotated[ColoursSpec | None, _in_order(ColoursSpec)]
Fonts = Annotated[FontsSpec | None, _in_order(FontsSpec)]
