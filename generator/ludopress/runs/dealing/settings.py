"""How a run is printed. It is saved with the run, so that every part is printed alike."""

import math
from base64 import b64decode, b64encode
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, ValidationError, WithJsonSchema

from ludopress.base.problems import InputError, Place, Problems, listed, quoted
from ludopress.printing.documents.document import Document
from ludopress.printing.documents.press import Press
from ludopress.printing.layout.pictures.single import read_picture
from ludopress.runs.kind import Cover
from ludopress.runs.run import AnyRun
from ludopress.spec.models import flag_of
from ludopress.spec.printing import Printing, comma_separated
from ludopress.spec.values import Length, Size

_Format = Literal["pdf", "svg", "jsonl", "csv"]
_SHEETS = {"sra3": (450.0, 320.0), "a3": (420.0, 297.0), "one-up": None}
_MAX_SHEET = 1500
_MAX_LOGO = 2_000_000
"""Every part's file holds a copy."""
_PRESS_ONLY = ("press_sheet", "gripper", "overprint")
_HOME_ONLY = ("landscape", "marks", "back_offset", "bleed_edges", "corner")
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
        description="What hides the answers: paint through a stencil, flaps that fold, "
        "scratch-off stickers, or a print shop's press. Default paint, if anything is hidden.",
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

    def given(self, logo_size: tuple[float, float], problems: Problems) -> dict[str, Any]:
        """As changes to a run's settings."""
        given = self.model_dump(include=set(SettingFlags.model_fields), exclude_unset=True)
        if self.logo:
            logo = read_picture(Path(self.logo), problems, size=logo_size)
            if len(logo) > _MAX_LOGO:
                cause = f"the logo takes over {_MAX_LOGO // 10**6} MB"
                wide = math.ceil(logo_size[0])
                hint = (
                    f"{25 * wide} pixels across is plenty, as it is printed {wide} mm wide at most"
                )
                raise InputError(cause, hint, place=Place(self.logo))
            given["logo"] = b64encode(logo).decode()
        return given


class Settings(_Choices):
    logo: Annotated[str, AfterValidator(lambda text: b64encode(b64decode(text)).decode())] = ""
    """The picture itself, in base 64, so that the run needs no other file."""

    def at_desk(self, document: Document) -> Printing:
        """For the pages that no press prints."""
        if self.cover != "press":
            return self
        wide = document.role == "proof"
        return Printing(paper=self.paper, marks="none", landscape=wide, gutter=4 * wide)

    def press(self, size: tuple[float, float]) -> Press:
        return Press(
            size,
            self.press_sheet,
            gripper=self.gripper,
            margin=max(self.margin),
            bleed=self.bleed,
            gutter=self.gutter,
        )


def settings_of(run: AnyRun, **changes: Any) -> Settings:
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
        raise InputError(
            f"only a press has a use for {listed(map(flag_of, stray))}", "add --cover press"
        )
    if to_press and (stray := [key for key in _HOME_ONLY if key in changes]):
        hint = "leave it out: the plates have their own marks, and the shop registers them"
        raise InputError(f"a press has no use for {listed(map(flag_of, stray))}", hint)
    if to_press and changes.get("backs", "none") not in ("long-edge", "none"):
        cause = "a press turns its sheets from side to side"
        raise InputError(cause, "leave out --backs, or give --backs none")
    if to_press and "svg" in settings.format:
        raise InputError("SVG cannot hold a press's four inks", "use --format pdf,jsonl,csv")
    return settings
