"""What the edition of a card or dice game holds for its printer."""

from typing import Annotated, Literal

from pydantic import Field

from ludopress.declarative.parts.spec import MAX_PIECES, Ink, Marked
from ludopress.spec.models import Model

LONGEST_TRACK = 100


class Supply(Model):
    """What a counter, a shared value or a mark is kept with."""

    name: str
    kind: Literal["counter", "shared", "mark"]
    form: Literal["own", "tokens", "flags", "track", "words", "players", "cards"]
    """`own` is a set of the designer's. The last three are for values that are no numbers."""
    colour: Ink
    pieces: dict[str, Annotated[int, Field(ge=0, le=MAX_PIECES)]] = Field(default_factory=dict)
    """The copies of each: of an amount, a word or a seat's number, or of a plain marker."""
    spaces: int = Field(0, ge=0, le=LONGEST_TRACK)
    """Of its track."""
    laps: bool = False
    """It may outgrow the track."""
    signed: bool = False
    """It can fall below 0."""


class Look(Model):
    """What the parts take from the cards, in a game that names no theme."""

    layout: str
    colour: Ink
    font: str
    emblem: str


class Outfit(Model):
    look: Look
    signs: dict[str, Marked]
    """The icons of counters, shared values, marks, columns and words, by their names."""
    supplies: tuple[Supply, ...]
