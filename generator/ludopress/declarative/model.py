"""A designer's own game: the keys of its spec, and what its edition holds."""

import re
import textwrap
from dataclasses import replace
from operator import not_
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import Field, InstanceOf, model_validator

from ludopress.base.problems import InputError, Place, counted, listed, quoted
from ludopress.generators.edition import Edition
from ludopress.spec.cardlists.languages import Language, translation_of
from ludopress.spec.cardlists.limits import MAX_ROW_COPIES
from ludopress.spec.cardlists.model import CardList, Role, Runs
from ludopress.spec.game import GameSpec
from ludopress.spec.models import Model
from ludopress.spec.options import CardShape, DeckOptions, Markup, PictureBleed
from ludopress.spec.values import Size

LABELS = re.compile(r"_(zones|rows|place|icon|picture|word)_[0-9]+")
"""The hidden columns that hold a mat's zones, a pad's rows or strewn symbols, one in each."""


class DeckSpec(DeckOptions):
    """One deck: its card list, how to read that, and its layout."""

    cards: str | list[Any] = Field(
        description="A card list's file, a folder or PDF of finished faces, or a list of cards."
    )


class DesignerSpec(GameSpec):
    """A game of your own, as its `game.yaml` describes it."""

    decks: dict[str, DeckSpec] = Field(
        min_length=1, max_length=200, description="The decks, each under its name."
    )
    description: str = Field("", max_length=2000, description="A few lines for the first page.")
    needs: tuple[str, ...] = Field(
        (), max_length=30, description="What else players need, such as dice, for the first page."
    )
    assembly: tuple[str, ...] = Field(
        (),
        max_length=30,
        description="The steps from printed sheets to a game, for the first page.",
    )
    stamp: bool = Field(
        False, description="Print each card's id and revision on it, as a labelled printing does."
    )
    lang: Language | None = Field(None, description="The language to print in, as for `--lang`.")
    strings: str = Field(
        "", description="The table that translates its fixed words. Default strings.csv."
    )


class Habit(NamedTuple):
    """What most cards of a deck are like."""

    text: Literal["short", "medium", "long"]
    full: bool
    """They have art, or many labelled lines."""


class Deck(Model):
    """A deck as the edition keeps it: its cells, its whole layout, and the files that they name."""

    name: str
    columns: tuple[str, ...]
    roles: dict[str, Role]
    headed: bool
    rows: tuple[tuple[str, ...], ...]
    copies: tuple[Annotated[int, Field(ge=0, le=MAX_ROW_COPIES)], ...]
    size: Size
    shape: CardShape = Field("rectangle", exclude_if=lambda shape: shape == "rectangle")
    back: str
    markup: Markup
    picture_bleed: PictureBleed = None
    layout: dict[str, Any]
    files: dict[str, tuple[str, ...]]
    """The keys of the assets for each name of a picture or a font."""
    checksums: dict[str, str] = Field(default_factory=dict)
    """Of those files as the designer saved them."""
    own_layout: tuple[Any, ...] = ()
    """See `own_layout.py`."""
    translated: dict[str, str] = Field(default_factory=dict)
    """For each column that is printed in another language, the hidden column that holds that."""
    labels: dict[str, str] = Field(default_factory=dict)
    """The translations of headings and of the back's words."""
    worded: tuple[str, ...] = Field((), exclude_if=not_)
    """The columns whose phrases the rules do. Their cells now hold the sentences."""
    stats: dict[str, str] = Field(default_factory=dict, exclude_if=not_)
    """The lines that are numbers which the rules read, each with the markup of any icon."""
    names_colour: bool = Field(False, exclude_if=not_)
    """The rules read its colour, which is therefore printed in words too."""

    keywords: dict[str, tuple[str, str]] = Field(default_factory=dict, exclude_if=not_)
    """The game's, each with its name and its reminder text as they are printed."""
    grounds: dict[str, Literal["light", "dark", "white"]] = Field({}, exclude_if=not_)
    """For each picture that is a cut-out figure, what it can be seen on."""
    tall: tuple[str, ...] = Field((), exclude_if=not_)
    """The pictures that are much higher than wide."""
    emphasis: dict[int, dict[str, Runs]] | None = Field(None, exclude_if=lambda runs: runs is None)
    """Within a workbook's cells, by row and column. None, if that was never read."""
    habit: Habit | None = Field(None, exclude_if=not_)
    """An earlier printing's, which new cards must match, where its own would now differ."""

    # These say where the cards came from, which is no part of the edition.
    places: tuple[Place, ...] = Field((), exclude=True)
    notes: tuple[str, ...] = Field((), exclude=True)
    unlisted: bool = Field(False, exclude=True)
    """It is a folder or a PDF, whose columns are not the designer's."""
    noun: str = Field("card", exclude=True)
    written: InstanceOf[CardList] | None = Field(None, exclude=True, repr=False)

    @model_validator(mode="after")
    def _is_a_table(self) -> Self:
        """Only a saved edition that was edited by hand can fail this."""
        columns = set(self.columns)
        promises = {
            "a role for each column, and no column twice": sorted(self.roles)
            == sorted(self.columns),
            "a cell for each column in every row": set(map(len, self.rows)) <= {len(columns)},
            "a number of copies for each row": len(self.copies) == len(self.rows),
            "a column for each translation": columns >= {*self.translated.values()},
        }
        for promise, kept in promises.items():
            if not kept:
                hint = "change the game's spec instead of its edition, and build that"
                raise InputError(f"deck {quoted(self.name)} must have {promise}", hint)
        return self

    def art(self, role: Role = "image") -> list[str]:
        """The files that the column with this role names, each once."""
        places = [n for column, n in self.printed_columns().items() if self.roles[column] == role]
        cells = dict.fromkeys(row[n] for n in places for row in self.rows)
        return [cell for cell in cells if cell in self.files]

    def printed_columns(self) -> dict[str, int]:
        """For each of the designer's columns, the index of the cells that print for it."""
        own = (column for column in self.columns if column not in self.translated.values())
        return {column: self.columns.index(self.translated.get(column, column)) for column in own}

    def own_columns(self) -> dict[str, int]:
        """The same, without the icon, the colour and the text that a card gets from its effects."""
        roles = ("icon", "colour", *["text"] * bool(self.worded))
        roles += ("name", "image", "text") * (self.noun != "card")
        added = {f"_{role}" for role in roles if self.roles.get(f"_{role}") == role}
        added |= {c for c in self.columns if self.roles[c] == "hidden" and LABELS.fullmatch(c)}
        return {column: n for column, n in self.printed_columns().items() if column not in added}

    def as_json(self) -> dict[str, Any]:
        printed = self.own_columns()
        return {
            "name": self.name,
            "columns": list(printed),
            "roles": {column: self.roles[column] for column in printed},
            "rows": [{column: row[n] for column, n in printed.items()} for row in self.rows],
            "cards": sum(self.copies),
        }

    def account(self) -> str:
        """How the card list was read, for the user to check."""
        by_role: dict[str, list[str]] = {}
        for column in self.own_columns():
            translates = self.roles[column] == "hidden" and translation_of(column)
            role: str = "translations" if translates else self.roles[column]
            role = "effects" if column in self.worded else role
            by_role.setdefault(role, []).append(quoted(column, 30))
        called = {"line": "labelled lines", "count": "copies"}
        readings = [f"{listed(names)} as {called.get(r, r)}" for r, names in by_role.items()]
        total = f"{counted(sum(self.copies), self.noun)} from {counted(len(self.rows), 'row')}"
        lines = [
            f"{self.name}: {total}",
            *self.notes,
            *textwrap.wrap(f"Read {'; '.join(readings)}.", 96),
            "To correct a column, use "
            + ("--column NAME=ROLE." if self.noun == "card" else "columns: {NAME: ROLE}."),
        ]
        return "\n  ".join(lines[: 1 + len(self.notes)] if self.unlisted else lines)


class DesignerData(Model):
    decks: tuple[Deck, ...]
    words: dict[str, str] = Field(default_factory=dict)
    """In another language, what the strings file says."""


def decks_of(edition: Edition[Any, Any]) -> tuple[Deck, ...]:
    """Only a designer's game has any."""
    return edition.data.decks if isinstance(edition.data, DesignerData) else ()


def lists_of(edition: Edition[Any, Any]) -> tuple[Deck, ...]:
    """The decks, and the sets of other parts that have just been read from `cards`."""
    faces: dict[str, Deck] = (
        getattr(edition.data, "faces", {}) if isinstance(edition.data, DesignerData) else {}
    )
    return (*decks_of(edition), *(deck for deck in faces.values() if deck.noun != "card"))


def played_lists(edition: Edition[Any, Any]) -> tuple[Deck, ...]:
    """The decks, and a board's spaces and links."""
    faces = getattr(edition.data, "faces", {}) if getattr(edition.data, "board", None) else {}
    return (*decks_of(edition), *(d for name, d in faces.items() if name.split(".")[0] == "board"))


def decks_as_listed(edition: Edition[Any, Any]) -> list[Deck]:
    """With the copies of their lists, where rules have had some printed for every player."""
    script = getattr(edition.data, "script", None)
    copies = (
        {table.name: table.copies for table in script.tables if not table.dice} if script else {}
    )
    return [
        d.model_copy(update={"copies": copies.get(d.name, d.copies)}) for d in decks_of(edition)
    ]


def with_stamps(edition: Edition[Any, Any]) -> Edition[Any, Any]:
    """The same edition, to be drawn with an id and a revision on each of a designer's cards."""
    if not isinstance(edition.spec, DesignerSpec):
        return edition
    return replace(edition, spec=edition.spec.model_copy(update={"stamp": True}))
