"""The kinds of value that specs share: lengths, sizes, colours and format versions."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, WithJsonSchema

from ludopress.base.problems import InputError
from ludopress.spec.measures import parse_colour, parse_length, parse_sides, parse_size


def _known_format(version: int) -> int:
    if version != 1:
        raise InputError(
            f"the file has format {version}, and this ludopress reads format 1",
            "upgrade ludopress" if version > 1 else "write format: 1",
        )
    return version


_SCALAR = WithJsonSchema({"type": ["string", "number"]})
_SCALARS = WithJsonSchema({"type": ["string", "number", "array"]})

Length = Annotated[float, BeforeValidator(lambda value: parse_length(value)), _SCALAR]
"""Millimetres."""
Size = Annotated[tuple[float, float], BeforeValidator(parse_size), _SCALARS]
Sides = Annotated[tuple[float, float, float, float], BeforeValidator(parse_sides), _SCALARS]
Colour = Annotated[str, BeforeValidator(parse_colour)]
Format = Annotated[int, AfterValidator(_known_format)]
