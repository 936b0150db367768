"""How the user wants to print. Each field is a flag of every command that prints."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, WithJsonSchema

from ludopress.base.problems import InputError
from ludopress.spec.measures import INCH, parse_length
from ludopress.spec.models import Model
from ludopress.spec.papers import paper_size, parse_paper
from ludopress.spec.values import Length, Sides

MAX_BACK_OFFSET = 20.0


def _parse_offset(value: object) -> tuple[float, float]:
    parts = value.split(",") if isinstance(value, str) else value
    if not isinstance(parts, list | tuple) or len(parts) != 2:
        raise InputError("give two lengths: right, then down", "write it like 1.5mm,-0.5mm")
    right, down = map(parse_length, parts)
    if max(abs(right), abs(down)) > MAX_BACK_OFFSET:
        raise InputError(f"it is over {MAX_BACK_OFFSET:g}mm", "check the unit")
    return right, down


def comma_separated(value: object) -> object:
    """For ``BeforeValidator``: lets a list be written as ``pdf,svg``."""
    if isinstance(value, str):
        return tuple(dict.fromkeys(word.strip().lower() for word in value.split(",")))
    return value


_Offset = Annotated[
    tuple[float, float],
    BeforeValidator(_parse_offset),
    WithJsonSchema({"type": ["string", "array"]}),
]


class Printing(Model):
    """The paper, the printer and the way that backs are made."""

    paper: Annotated[str, BeforeValidator(parse_paper)] = Field(
        "a4",
        description="A name, such as a4, a5, a3, letter, legal or tabloid; or a width and a "
        "height, such as 4x6in.",
    )
    landscape: bool = Field(False, description="Lay the sheets on their long side.")
    margin: Sides = Field(
        (INCH / 4,) * 4,
        description="The edge that the printer cannot reach: one length, or top, right, bottom "
        "and left. Default 0.25in.",
    )
    ink: Literal["colour", "low"] = Field("colour", description="`low` leaves large areas white.")
    backs: Literal["long-edge", "short-edge", "manual", "fold", "none"] = Field(
        "long-edge",
        description="How backs are made: by the printer's flip on the long or the short edge, as "
        "a second file to feed by hand, beside each front to fold over, or not at all.",
    )
    bleed: Length = Field(
        0.0, ge=0, le=6, description="Art to print beyond each cut, such as 3mm. Default none."
    )
    bleed_edges: Literal["all", "outer"] = Field(
        "all",
        description="With `outer`, parts still touch, and only the edges with no neighbour bleed.",
    )
    corner: Length | None = Field(
        None,
        ge=0,
        le=20,
        description="The radius of the cards' corners, for a cutter and for `--marks lines`. "
        "Unless given, that of the layout's front.",
    )
    gutter: Length = Field(
        0.0, ge=0, le=50, description="Space between parts, beyond their bleed. Default none."
    )
    marks: Literal["ticks", "lines", "none"] = Field(
        "ticks",
        description="Cutting guides: ticks around the parts (with a hairline where ticks have no "
        "room), a hairline around every part, or none.",
    )
    rulebook: Literal["pages", "booklet"] = Field(
        "pages", description="The rules as whole pages, or as half pages to fold into a booklet."
    )
    back_offset: _Offset = Field(
        (0.0, 0.0),
        description="Moves the backs right and down, such as 1.5mm,-0.5mm. "
        "`ludopress calibrate` finds the figures.",
    )

    def over(self, saved: "Printing") -> Self:
        """These options, with those that only a spec has ``saved``."""
        names = saved.model_fields_set - self.model_fields_set
        return self.model_copy(update={name: getattr(saved, name) for name in names})

    @property
    def sheet(self) -> tuple[float, float]:
        """The paper's width and height, in millimetres, as it is laid."""
        size = paper_size(self.paper)
        return (max(size), min(size)) if self.landscape else size

    @property
    def inset(self) -> tuple[float, float]:
        """The margin at the sides, and at the top and bottom.

        Each is the larger of two opposite margins, so that what is printed stays centred, and
        lines up when the sheet is turned over.
        """
        top, right, bottom, left = self.margin
        return max(left, right), max(top, bottom)

    @property
    def low_ink(self) -> bool:
        return self.ink == "low"

    @property
    def duplex(self) -> Literal["long-edge", "short-edge"] | None:
        """The flip, where the printer itself turns the sheet."""
        return self.backs if self.backs in ("long-edge", "short-edge") else None
