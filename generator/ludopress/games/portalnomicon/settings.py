"""How a run is printed. It is saved with the run, so that every part is printed alike."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, ValidationError

from ludopress.games.portalnomicon.art.measures import Cover
from ludopress.kit import InputError, Printing, Run, comma_separated

_Format = Literal["pdf", "svg", "jsonl", "csv"]


class Settings(Printing):
    cover: Cover = Field(
        "paint",
        description="What hides the numbers: tape and paint through a stencil, or flaps that fold.",
    )
    format: Annotated[tuple[_Format, ...], BeforeValidator(comma_separated)] = Field(
        ("pdf", "jsonl", "csv"),
        min_length=1,
        description="What to write: any of pdf, svg, jsonl and csv, with commas. Default "
        "pdf,jsonl,csv.",
    )


def settings_of(run: Run[Any, Any], **changes: Any) -> Settings:
    try:
        return Settings.model_validate(run.settings | changes)
    except ValidationError:
        cause = "the settings in the run's run.json cannot be read"
        raise InputError(cause, "restore it from a copy") from None
