"""What a user may say about a spec from outside it. Each field is a flag and a keyword argument."""

import os
import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from ludopress.base.problems import InputError, quoted
from ludopress.spec.cardlists.languages import Language
from ludopress.spec.cardlists.model import Reading
from ludopress.spec.models import M, Model, validate_data
from ludopress.spec.printing import Printing, comma_separated
from ludopress.spec.values import Length, Size

CardShape = Literal["rectangle", "round", "hex"]
Markup = Literal["basic", "html", "escapes", "none"]
PageFormat = Literal["pdf", "svg", "png"]


def _label(given: str) -> str:
    if not re.fullmatch(r"[^\W_](?:[\w.+-]{0,38}\w)?", given):
        hint = "use up to 40 letters, digits, dots and dashes, such as v2 or club-night"
        raise InputError(f"{quoted(given)} cannot name a printing", hint)
    return given


Label = Annotated[str, AfterValidator(_label)]
PictureBleed = Annotated[Length | None, Field(ge=0, le=25)]
Jobs = Annotated[
    int | None,
    Field(ge=1, description="Processes to use. It never changes a result. Default one a core."),
]
"""Every command's `--jobs`. A function passes 1 unless told otherwise, since a script that starts
processes needs a ``__main__`` guard."""
Scheduler = Annotated[
    str | None,
    Field(
        min_length=1,
        max_length=300,
        description="Play on the Dask cluster at this address, such as tcp://127.0.0.1:8786. It "
        "never changes a result.",
    ),
]


class DeckOptions(Reading):
    """How a card list is read and laid out: keys of a deck in a spec, and flags for every deck."""

    layout: str = Field(
        "classic",
        description="A built-in theme, or the file of a layout of your own. A list of nothing but "
        "pictures gets `faces`.",
    )
    size: Size | None = Field(
        None,
        description="The cards' size: a name such as poker, bridge, tarot or mini, or a width and "
        "height such as 63x88mm. Unless given, the layout's.",
    )
    shape: CardShape = Field(
        "rectangle",
        exclude_if=lambda shape: shape == "rectangle",
        description="The cards' outline. A round or hex card's size is its width, such as 80mm.",
    )
    back: str = Field(
        "",
        description="A picture's file, or else words, for the backs. Unless given, only cards "
        "whose row has a back get one. For a PDF, its pages that are backs: even, odd, first, "
        "last or none.",
    )
    picture_bleed: PictureBleed = Field(
        None,
        description="The bleed that is part of each picture that fills a card, such as 3mm or 0. "
        "Unless given, it is told from the picture's size.",
    )
    markup: Markup = Field(
        "basic",
        description="What cells may hold. `basic` reads **bold**, *italic* and {icon}; `html` "
        "also reads tags such as <b>, <u> and <li>; `escapes` reads those, and a backslash with n "
        "as a line break; `none` prints everything as typed.",
    )


class SpecOptions(Model):
    """Changes to a spec, for one command."""

    set: dict[str, Any] = Field(
        default_factory=dict,
        description="Change one value of the spec. A dot leads into a mapping: board.spaces=40.",
    )
    allow_folders: tuple[str, ...] = Field(
        (), description="A further folder from which the spec may read pictures, fonts and lists."
    )


class LoadOptions(DeckOptions, SpecOptions):
    seed: str | None = Field(None, description="Generate from this seed, in place of the spec's.")
    lang: Language | None = Field(
        None, description="Use this translation, such as fr, from name@fr columns and strings.csv."
    )
    allow_code: bool = Field(
        False, description="Run the game's Python code. Allow it only if you trust its author."
    )

    @property
    def for_decks(self) -> dict[str, Any]:
        """Those of the DeckOptions that were given."""
        return self.model_dump(include=set(DeckOptions.model_fields), exclude_unset=True)


class CheckOptions(Printing, LoadOptions):
    pass


class BuildOptions(CheckOptions):
    out: str | None = Field(None, description="The folder to write into. Default output/<game>.")
    format: Annotated[tuple[PageFormat, ...], BeforeValidator(comma_separated)] = Field(
        ("pdf",), min_length=1, description="What to write: any of pdf, svg and png, with commas."
    )
    dpi: int | None = Field(
        None,
        ge=30,
        le=1200,
        description="Scale pictures down to this many dots an inch, and compress them: 150 makes "
        "a PDF small enough to send. PNG pages, otherwise 300 dpi, are drawn at it.",
    )
    force: bool = Field(False, description="Print a game even if its playtest finds it unplayable.")
    where: dict[str, str] = Field(
        default_factory=dict,
        description="Print only the cards whose column has this value, such as type=Spell. Give "
        "several values with commas. part=NAME picks one deck or set of parts.",
    )
    label: Label | None = Field(
        None,
        description="Name this printing, such as v2, and keep it for `--since` and `log`. Cards "
        "then bear their ids, and forms for playtests are printed too.",
    )
    since: Label | None = Field(
        None, description="Print only what is new or changed since the printing with this label."
    )
    jobs: Jobs = None

    @model_validator(mode="after")
    def _whole_printing(self) -> Self:
        if self.where and (self.label or self.since):
            flag = "--label" if self.label else "--since"
            raise InputError(f"{flag} is for the whole game", "leave out --where")
        return self


def options_for(model: type[M], options: Mapping[str, Any]) -> M:
    """A function's keyword arguments as a model, with paths as text."""

    def plain(value: Any) -> Any:
        if isinstance(value, list | tuple):
            return [plain(item) for item in value]
        return os.fspath(value) if isinstance(value, os.PathLike) else value

    return validate_data(model, {name: plain(value) for name, value in options.items()})
