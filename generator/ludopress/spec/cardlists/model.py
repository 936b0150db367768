"""What a card list is once read, and the corrections that a user may make to the reading."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from ludopress.base.problems import InputError, Place, quoted
from ludopress.spec.decoding import known_encoding
from ludopress.spec.models import Model

Role = Literal[
    "name",
    "text",
    "flavour",
    "type",
    "cost",
    "image",
    "icon",
    "colour",
    "back",
    "count",
    "line",
    "hidden",
]
"""What a column is for. ``line`` is printed as a labelled line, and ``hidden`` not at all."""

SHARED_ROLES: tuple[Role, ...] = ("line", "hidden")
"""Any number of columns may have these. Each other role goes to one column at most."""

Runs = tuple[tuple[str, str], ...]
"""The stretches of a cell, each with its style in words, such as ``bold #cc0000``."""

DELIMITERS = {"tab": "\t", "semicolon": ";", "comma": ",", "pipe": "|"}


def _delimiter(given: str) -> str:
    delimiter = (DELIMITERS | {"\\t": "\t"}).get(given.lower(), given)
    if delimiter != "none" and (len(delimiter) != 1 or delimiter in '"\r\n\0'):
        raise InputError(
            f"{quoted(given)} cannot separate cells",
            "give one character, or comma, semicolon, tab, pipe or none",
        )
    return delimiter


def _header(given: object) -> object:
    text = str(given).strip().lower()
    if text in ("auto", "none"):
        return text
    if text.isdecimal() and len(text) < 8 and int(text) > 0:
        return int(text)
    raise InputError(f"{quoted(given)} is not a header row", "write auto, none or a row's number")


def _one_or_more(given: object) -> object:
    return (given,) if isinstance(given, str) else given


def _role(given: object) -> object:
    word = given.strip().lower() if isinstance(given, str) else None
    return {"color": "colour", "flavor": "flavour"}.get(word, word) if word else given


class Reading(Model):
    """A user's corrections to how a card list is read."""

    encoding: Annotated[str, AfterValidator(known_encoding)] | None = Field(
        None, description="The text file's encoding, such as cp1252. Found unless given."
    )
    delimiter: Annotated[str, AfterValidator(_delimiter)] | None = Field(
        None,
        description="What separates cells: comma, semicolon, tab, pipe, any one character, "
        "or none for one card a line. Found unless given.",
    )
    header: Annotated[Literal["auto", "none"] | int, BeforeValidator(_header)] = Field(
        "auto", description="The row that names the columns: auto, none, or its number from 1."
    )
    sheets: Annotated[tuple[str, ...], BeforeValidator(_one_or_more)] = Field(
        (), description="The workbook's sheets to print. Unless given, those that hold cards."
    )
    columns: dict[str, Annotated[Role, BeforeValidator(_role)]] = Field(
        default_factory=dict,
        description="What a column is for, by its name or its number from 1: name, text, flavour, "
        "type, cost, image, icon, colour, back, count, line or hidden.",
    )


@dataclass(slots=True)
class Row:
    cells: dict[str, str]
    """The text as it will print, for every column by name."""
    copies: int
    """None at all is allowed: such a row is listed but not printed."""
    place: Place


@dataclass(frozen=True, slots=True)
class CardList:
    name: str
    columns: tuple[str, ...]
    roles: dict[str, Role]
    rows: tuple[Row, ...]
    headed: bool
    """False where the file names no columns, so that they are "Column 1" and so on."""
    notes: tuple[str, ...] = ()
    """Plain sentences on how the list was read."""
    sheet: str = ""
    """Where a workbook has several."""
    finished: bool = False
    """Its pictures are whole cards."""
    unlisted: bool = False
    """It is a folder or a PDF of such pictures, and its columns are made up."""
    looked_up: tuple[str, ...] = ()
    """The workbook's sheets that are no decks only because its decks look things up in them."""
    emphasis: dict[tuple[int, str], Runs] | None = None
    """Within a workbook's cells, by line and column. Other kinds of file have none to give."""

    @property
    def cards(self) -> int:
        return sum(row.copies for row in self.rows)

    @property
    def table(self) -> tuple[tuple[str, ...], ...]:
        """Each row's cells, in the order of the columns."""
        return tuple(tuple(map(row.cells.__getitem__, self.columns)) for row in self.rows)

    def column(self, role: Role) -> str | None:
        """The first column that has ``role``."""
        return next((column for column in self.columns if self.roles[column] == role), None)
