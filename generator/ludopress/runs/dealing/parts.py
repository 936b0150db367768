"""Takes a part of a run; returns its files. They depend on the part alone, whoever makes them."""

import gc
import gzip
import threading
from base64 import b64decode
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

from ludopress.printing.components.component import Component
from ludopress.printing.documents.document import Document, File, printed
from ludopress.runs.codes import Issuer
from ludopress.runs.dealing.plates import Batches, PressJob, batches
from ludopress.runs.dealing.settings import Settings, settings_of
from ludopress.runs.dealing.uniqueness import fingerprints
from ludopress.runs.kind import AnyKind, Printer
from ludopress.runs.run import AnyRun
from ludopress.runs.tags import tagged

PART_SIZE = 2000
_ONE_AT_A_TIME = threading.Lock()
"""A Dask worker may run several threads, which would share its fonts and its printer."""
_PRINTERS: dict[tuple[str, str, Settings], Printer[Any]] = {}


@dataclass(frozen=True)
class Part:
    kind: AnyKind
    run: AnyRun
    settings: Settings
    serials: range
    number: int | None
    """None for a run that is small enough to come whole."""

    def cards(self) -> Sequence[Any]:
        return self.kind.deal(self.run.edition, self.run.stream, self.serials)

    @property
    def codes(self) -> list[str]:
        return Issuer(self.run.stream, self.kind.boards(self.run.edition))(self.serials)

    def named(self, stem: str) -> str:
        return stem if self.number is None else f"{stem}-{self.number:05}"

    @property
    def printer(self) -> Printer[Any]:
        """A process keeps its last one, so that it draws a board once for all its parts."""
        edition, settings = self.run.edition, self.settings
        if (key := (self.kind.command, edition.hash, settings)) not in _PRINTERS:
            _PRINTERS.clear()
            own = {"logo": b64decode(settings.logo), "line": settings.line.strip()}
            _PRINTERS[key] = self.kind.printer(
                edition, settings.cover, low_ink=settings.low_ink, **own
            )
        return _PRINTERS[key]

    @property
    def press_job(self) -> PressJob:
        return PressJob(self.kind, self.run.edition, self.settings, self.printer)

    def batches(self) -> Batches:
        boards = len(self.kind.boards(self.run.edition))
        return batches(self.named("print/cards"), self.serials, boards)

    def drawn(
        self, cards: Sequence[Any], codes: Sequence[str], serials: Sequence[int]
    ) -> list[Component]:
        parts = self.printer.cards(cards, codes)
        return tagged(parts, serials) if self.kind.tagged else parts

    def sheets(self, cards: Sequence[Any]) -> Document:
        opening = self.printer.opening(f"in {self.kind.tools}.pdf") if self.number is None else None
        parts = self.drawn(cards, self.codes, self.serials)
        return Document(name=self.named("print/cards"), components=parts, opening=opening)

    def fronts_alone(self, pieces: Sequence[Component]) -> bytes:
        """A PDF of them in the run's inks, each tagged with its index."""
        pieces = tagged([replace(piece, back=None) for piece in pieces], range(len(pieces)))
        if self.settings.cover == "press":
            return self.press_job.fronts("", [piece.front for piece in pieces]).data
        return next(self.files(Document(name="", components=pieces), "pdf")).data

    def files(self, document: Document, page_format: Literal["pdf", "svg"]) -> Iterator[File]:
        title, edition = self.run.edition.title, self.run.edition.hash
        if self.number is not None and document.role in ("print", "answers"):
            title += f", part {self.number:,}"
        printing = self.settings.at_desk(document)
        return printed(document, printing, title=title, edition=edition, formats=[page_format])


def parts_of(kind: AnyKind, run: AnyRun) -> list[Part]:
    part = partial(Part, kind, run, settings_of(run))
    parts = [part(serials, number) for number, serials in run.parts(PART_SIZE).items()]
    at_first = run.orders[0]
    if len(at_first) > PART_SIZE:
        return parts
    return [part(at_first, None), *(later for later in parts if later.serials[0] not in at_first)]


def make(part: Part) -> list[File]:
    """All but SVG, which is too large to hand from one process to another."""
    with _ONE_AT_A_TIME:
        files = list(_files(part))
    # A finished PDF lingers in a cycle of few objects and many bytes, too few to set off the
    # collector. Only the young ones need looking at.
    gc.collect(1)
    return files


def _files(part: Part) -> Iterator[File]:
    kind, edition, formats = part.kind, part.run.edition, part.settings.format
    cards = part.cards()
    if "pdf" in formats:
        yield from _fronts(part, cards)
    if "pdf" in formats and (solved := part.printer.answers(cards)):
        answers = Document(name=part.named("private/answers"), components=solved, role="answers")
        yield from part.files(answers, "pdf")
    if "jsonl" in formats:
        yield _table(part, "jsonl", "records", kind.records(edition, cards, part.codes))
    if "csv" in formats:
        yield _table(part, "csv", "table", kind.table(cards))
    prints = fingerprints(kind.likeness(edition, cards))
    yield File(f"{part.named('private/fingerprints')}.bin", "fingerprints", prints)


def _fronts(part: Part, cards: Sequence[Any]) -> Iterator[File]:
    document = part.sheets(cards)
    if part.settings.cover != "press":
        yield from part.files(document, "pdf")
        return
    job, drawn, pieces = part.press_job, document.components, part.kind.pieces
    for name, _, serials in part.batches():
        firsts = ((serial - part.serials.start) * pieces for serial in serials)
        yield job.fronts(name, [drawn[first + n].front for first in firsts for n in range(pieces)])


def _table(part: Part, suffix: str, role: str, data: bytes) -> File:
    path = f"{part.named('private/cards')}.{suffix}"
    if part.number is None:
        return File(path, role, data)
    return File(f"{path}.gz", role, gzip.compress(data, 5, mtime=0))
