"""How a run is printed. It is saved with the run, so that every part is printed alike."""

from base64 import b64decode, b64encode
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationError, WithJsonSchema

from ludopress.games.portalnomicon.draw.measures import HEIGHT, WIDTH, Cover
from ludopress.games.portalnomicon.draw.organiser import LOGO_SIZE, Organiser
from ludopress.kit import (
    Document,
    InputError,
    Length,
    Place,
    Press,
    Printing,
    Problems,
    Run,
    Size,
    comma_separated,
    listed,
    quoted,
    read_picture,
)

_Format = Literal["pdf", "svg", "jsonl", "csv"]
_SHEETS = {"sra3": (450.0, 320.0), "a3": (420.0, 297.0), "one-up": None}
_MAX_SHEET = 1500
_MAX_LOGO = 2_000_000
"""Every part's file holds a copy."""
_PRESS_ONLY = ("press_sheet", "gripper", "overprint")
_HOME_ONLY = ("landscape", "marks", "back_offset")
_PRESS_DEFAULTS = {"bleed": 3, "margin": 13}


def _named_sheet(value: object) -> object:
    if not isinstance(value, str) or value.strip()[:1].isdigit():
        return value
    if (name := value.strip().lower()) not in _SHEETS:
        raise InputError(f"{quoted(value)} is not a sheet", "write sra3, a3, one-up or 13x19in")
    return _SHEETS[name]


def _within_reason(sheet: tuple[float, float] | None) -> tuple[float, float] | None:
    if sheet and max(sheet) > _MAX_SHEET:
        raise InputError(f"a side is over {_MAX_SHEET:,}mm", "check the unit")
    return sheet


_Sheet = Annotated[
    Size | None,
    BeforeValidator(_named_sheet),
    AfterValidator(_within_reason),
    WithJsonSchema({"type": ["string", "array", "null"]}),
]


class _Choices(Printing):
    cover: Cover = Field(
        "paint",
        description="What hides the numbers: paint through a stencil, flaps that fold, "
        "scratch-off stickers, or scratch-off ink at a print shop.",
    )
    format: Annotated[tuple[_Format, ...], BeforeValidator(comma_separated)] = Field(
        ("pdf", "jsonl", "csv"),
        min_length=1,
        description="What to write: any of pdf, svg, jsonl and csv, with commas. Default "
        "pdf,jsonl,csv.",
    )
    line: str = Field("", max_length=100, description="A line of your own, on every card.")
    press_sheet: _Sheet = Field(
        _SHEETS["sra3"],
        description="For the press: sra3, a3, a size such as 13x19in, or one-up for a card to a "
        "page. Default sra3.",
    )
    gripper: Length = Field(
        19.0, ge=0, le=100, description="For the press: the edge that it grips. Default 19mm."
    )
    overprint: bool = Field(
        False, description="For the press: add a plate of art to print on the scratch-off ink."
    )


class SettingFlags(_Choices):
    logo: str | None = Field(None, description="A picture of your own, on every card.")

    def given(self, problems: Problems) -> dict[str, Any]:
        """As changes to a run's settings."""
        given = self.model_dump(include=set(SettingFlags.model_fields), exclude_unset=True)
        if self.logo:
            logo = read_picture(Path(self.logo), problems, size=LOGO_SIZE)
            if len(logo) > _MAX_LOGO:
                cause = f"the logo takes over {_MAX_LOGO // 10**6} MB"
                hint = "600 pixels across is plenty, as it is printed at most 24 mm wide"
                raise InputError(cause, hint, place=Place(self.logo))
            given["logo"] = b64encode(logo).decode()
        return given


class Settings(_Choices):
    logo: Annotated[str, AfterValidator(lambda text: b64encode(b64decode(text)).decode())] = ""
    """The picture itself, in base 64, so that the run needs no other file."""

    @property
    def organiser(self) -> Organiser:
        return Organiser(b64decode(self.logo), self.line.strip())

    def at_desk(self, document: Document) -> Printing:
        """For the pages that no press prints."""
        if self.cover != "press":
            return self
        wide = document.role == "proof"
        return Printing(paper=self.paper, marks="none", landscape=wide, gutter=4 * wide)

    def press(self) -> Press:
        return Press(
            (WIDTH, HEIGHT),
            self.press_sheet,
            gripper=self.gripper,
            margin=max(self.margin),
            bleed=self.bleed,
            gutter=self.gutter,
        )


def settings_of(run: Run[Any, Any], **changes: Any) -> Settings:
    kept = run.settings
    to_press = changes.get("cover", kept.get("cover")) == "press"
    if to_press != (kept.get("cover") == "press"):
        # A press and a home printer want other margins, so neither inherits the other's.
        kept = {key: kept[key] for key in kept if key not in (*_PRESS_DEFAULTS, *_PRESS_ONLY)}
        kept |= _PRESS_DEFAULTS if to_press else {}
    try:
        settings = Settings.model_validate(kept | changes)
    except ValidationError:
        cause = "the settings in the run's run.json cannot be read"
        raise InputError(cause, "restore it from a copy") from None
    if not to_press and (stray := [key for key in _PRESS_ONLY if key in changes]):
        raise InputError(f"only a press has a use for {_flags(stray)}", "add --cover press")
    if to_press and (stray := [key for key in _HOME_ONLY if key in changes]):
        hint = "leave it out: the plates have their own marks, and the shop registers them"
        raise InputError(f"a press has no use for {_flags(stray)}", hint)
    if to_press and changes.get("backs", "none") not in ("long-edge", "none"):
        cause = "a press turns its sheets from side to side"
        raise InputError(cause, "leave out --backs, or give --backs none")
    if to_press and "svg" in settings.format:
        raise InputError("SVG cannot hold a press's four inks", "use --format pdf,jsonl,csv")
    return settings


def _flags(keys: list[str]) -> str:
    return listed(f"--{key.replace('_', '-')}" for key in keys)
