"""Takes a part of a run; returns its files. They depend on the part alone, whoever makes them."""

import gc
import gzip
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from ludopress.games.portalnomicon.data import Card, Data, Temple
from ludopress.games.portalnomicon.draw.kit import Printer
from ludopress.games.portalnomicon.run.codes import codes_of
from ludopress.games.portalnomicon.run.dealer import deal
from ludopress.games.portalnomicon.run.plates import Batches, PressJob
from ludopress.games.portalnomicon.run.records import csv_bytes, jsonl_bytes
from ludopress.games.portalnomicon.run.settings import Settings
from ludopress.games.portalnomicon.run.uniqueness import fingerprints
from ludopress.games.portalnomicon.spec import Spec
from ludopress.kit import Document, File, Run, printed

PART_SIZE = 2000
_ONE_AT_A_TIME = threading.Lock()
"""A Dask worker may run several threads, which would share its fonts and its printer."""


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

    def codes(self, cards: Sequence[Card]) -> list[str]:
        return codes_of(self.run.stream, self.run.edition.data.boards, cards)

    def named(self, stem: str) -> str:
        return stem if self.number is None else f"{stem}-{self.number:05}"

    @property
    def printer(self) -> Printer:
        return _printer(self.run.edition, self.settings)

    @property
    def press_job(self) -> PressJob:
        return PressJob(self.run.edition, self.settings, self.printer)

    def batches(self, job: PressJob) -> Batches:
        return job.batches(self.named("print/cards"), self.serials)

    def sheets(self, cards: Sequence[Card]) -> Document:
        opening = self.printer.opening("in covers.pdf") if self.number is None else None
        parts = self.printer.cards(cards, self.codes(cards))
        return Document(name=self.named("print/cards"), components=parts, opening=opening)

    def files(self, document: Document, page_format: Literal["pdf", "svg"]) -> Iterator[File]:
        title, edition = self.run.edition.title, self.run.edition.hash
        if self.number is not None and document.role in ("print", "answers"):
            title += f", part {self.number:,}"
        printing = self.settings.at_desk(document)
        return printed(document, printing, title=title, edition=edition, formats=[page_format])


def parts_of(run: Run[Spec, Data], settings: Settings) -> list[Part]:
    parts = [Part(run, settings, serials, n) for n, serials in run.parts(PART_SIZE).items()]
    at_first = run.orders[0]
    if len(at_first) > PART_SIZE:
        return parts
    later = [part for part in parts if part.serials.start >= at_first.stop]
    return [Part(run, settings, at_first, None), *later]


def make(part: Part) -> list[File]:
    """All but SVG, which is too large to hand from one process to another."""
    with _ONE_AT_A_TIME:
        files = list(_files(part))
    # A finished PDF lingers in a cycle of few objects and many bytes, too few to set off the
    # collector. Only the young ones need looking at.
    gc.collect(1)
    return files


def _files(part: Part) -> Iterator[File]:
    cards, edition, formats = part.cards(), part.run.edition, part.settings.format
    if "pdf" in formats:
        yield from _fronts(part, cards)
        solved = part.printer.answers(cards)
        answers = Document(name=part.named("private/answers"), components=solved, role="answers")
        yield from part.files(answers, "pdf")
    if "jsonl" in formats:
        yield _table(part, "jsonl", "records", jsonl_bytes(edition, cards, part.codes(cards)))
    if "csv" in formats:
        yield _table(part, "csv", "table", csv_bytes(cards))
    prints = fingerprints(edition.data.boards, cards)
    yield File(f"{part.named('private/fingerprints')}.bin", "fingerprints", prints)


def _fronts(part: Part, cards: list[Card]) -> Iterator[File]:
    document = part.sheets(cards)
    if part.settings.cover != "press":
        yield from part.files(document, "pdf")
        return
    job, drawn = part.press_job, document.components
    for name, _, serials in part.batches(job):
        yield job.fronts(name, [drawn[serial - part.serials.start].front for serial in serials])


def _table(part: Part, suffix: str, role: str, data: bytes) -> File:
    path = f"{part.named('private/cards')}.{suffix}"
    if part.number is None:
        return File(path, role, data)
    return File(f"{path}.gz", role, gzip.compress(data, 5, mtime=0))


_PRINTERS: dict[tuple[str, Settings], Printer] = {}


def _printer(edition: Temple, settings: Settings) -> Printer:
    """A process keeps its last one, so that it draws a board once for all the parts it makes."""
    key = edition.hash, settings
    if key not in _PRINTERS:
        _PRINTERS.clear()
        _PRINTERS[key] = Printer(
            edition, settings.cover, low_ink=settings.low_ink, organiser=settings.organiser
        )
    return _PRINTERS[key]
