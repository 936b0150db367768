"""Takes a part of a run; returns its files. They depend on the part alone, whoever makes them."""

import gzip
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from pydantic import BeforeValidator, Field

from ludopress.games.portalnomicon.art.measures import Cover
from ludopress.games.portalnomicon.data import Card, Data, Temple
from ludopress.games.portalnomicon.dealer import deal
from ludopress.games.portalnomicon.draw import Printer
from ludopress.games.portalnomicon.records import csv_bytes, jsonl_bytes
from ludopress.games.portalnomicon.spec import Spec
from ludopress.games.portalnomicon.uniqueness import fingerprints
from ludopress.kit import Document, Printing, Run, comma_separated, printed

PART_SIZE = 2000
_Format = Literal["pdf", "svg", "jsonl", "csv"]
File = tuple[str, str, bytes]
"""A path, a role and the contents."""


class Settings(Printing):
    """How a run is printed."""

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


class Made(NamedTuple):
    files: list[File]
    fingerprints: bytes


@dataclass(frozen=True)
class Part:
    run: Run[Spec, Data]
    settings: Settings
    serials: range
    number: int | None
    """None for a run that is small enough to come whole."""

    def cards(self) -> list[Card]:
        edition = self.run.edition
        return deal(edition.data.boards, edition.spec, self.run.stream, self.serials)

    def named(self, stem: str) -> str:
        return stem if self.number is None else f"{stem}-{self.number:05}"

    @property
    def printer(self) -> Printer:
        return _printer(self.run.edition, self.settings.cover, self.settings.low_ink)

    def sheets(self, cards: Sequence[Card]) -> Document:
        opening = self.printer.opening("in covers.pdf") if self.number is None else None
        parts = self.printer.cards(cards)
        return Document(name=self.named("print/cards"), components=parts, opening=opening)

    def files(self, document: Document, page_format: Literal["pdf", "svg"]) -> Iterator[File]:
        title, edition = self.run.edition.title, self.run.edition.hash
        return printed(document, self.settings, title=title, edition=edition, formats=[page_format])


def parts_of(run: Run[Spec, Data], settings: Settings) -> list[Part]:
    if len(run.serials) <= PART_SIZE:
        return [Part(run, settings, run.serials, None)]
    return [Part(run, settings, serials, n) for n, serials in run.parts(PART_SIZE).items()]


def make(part: Part) -> Made:
    """All but SVG, which is too large to hand from one process to another."""
    cards, edition, formats = part.cards(), part.run.edition, part.settings.format
    files: list[File] = []
    if "pdf" in formats:
        solved = part.printer.answers(cards)
        answers = Document(name=part.named("private/answers"), components=solved, role="answers")
        files += [*part.files(part.sheets(cards), "pdf"), *part.files(answers, "pdf")]
    if "jsonl" in formats:
        files.append(_table(part, "jsonl", "records", jsonl_bytes(edition, cards)))
    if "csv" in formats:
        files.append(_table(part, "csv", "table", csv_bytes(cards)))
    return Made(files, fingerprints(edition.data.boards, cards))


def _table(part: Part, suffix: str, role: str, data: bytes) -> File:
    path = f"{part.named('private/cards')}.{suffix}"
    if part.number is None:
        return path, role, data
    return f"{path}.gz", role, gzip.compress(data, 5, mtime=0)


_PRINTERS: dict[tuple[str, Cover, bool], Printer] = {}


def _printer(edition: Temple, cover: Cover, low_ink: bool) -> Printer:
    """A process keeps its last one, so that it draws a board once for all the parts it makes."""
    key = edition.hash, cover, low_ink
    printer = _PRINTERS.get(key) or Printer(edition, cover, low_ink=low_ink)
    _PRINTERS.clear()
    _PRINTERS[key] = printer
    return printer
