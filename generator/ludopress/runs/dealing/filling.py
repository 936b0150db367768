"""Takes a run and its folder; makes every part that the folder lacks, and finishes it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, product
from typing import Literal

from ludopress.base.workers import workers_for
from ludopress.game.model import Console
from ludopress.printing.components.component import inventory
from ludopress.printing.documents.document import Document, File, check_document
from ludopress.runs.dealing.labels import label_files
from ludopress.runs.dealing.parts import Part, make, parts_of
from ludopress.runs.dealing.plates import Order
from ludopress.runs.dealing.settings import Settings
from ludopress.runs.dealing.uniqueness import refuse_duplicates
from ludopress.runs.folder import RunFolder
from ludopress.runs.kind import AnyKind
from ludopress.runs.run import AnyRun

_PAGES: tuple[Literal["pdf", "svg"], ...] = ("pdf", "svg")


def check(kind: AnyKind, run: AnyRun) -> None:
    """Raise now, before anything is written, what printing would."""
    parts = parts_of(kind, run)
    first, settings = _first_card(parts), parts[0].settings
    if _pages(settings):
        cards = [] if settings.cover == "press" else [first.sheets(first.cards())]
        for document in [*cards, *_papers(parts)]:
            check_document(document, settings.at_desk(document), title=run.edition.title)


def fill(
    folder: RunFolder,
    kind: AnyKind,
    run: AnyRun,
    console: Console,
    *,
    jobs: int | None,
    scheduler: str | None,
) -> int:
    """Returns how many cards it had to make."""
    folder.begin(run)
    whole = parts_of(kind, run)
    parts = [part for part in whole if not folder.holds(part.serials)]
    total = sum(len(part.serials) for part in parts)
    with (
        workers_for(len(parts), jobs=jobs, scheduler=scheduler) as workers,
        console.progress(total, "Dealing") as advance,
    ):
        for part, files in zip(parts, workers.map(make, parts), strict=True):
            folder.store(chain(files, _svg(part)), part.serials)
            advance(len(part.serials))
    refuse_duplicates(folder.paths("fingerprints"), run.serials)

    edition = File("edition.json", "edition", run.edition.to_json())
    first, papers = _first_card(whole), _papers(whole)
    assets = (File(path, "asset", data) for path, data in run.edition.assets.items())
    folder.store(chain(_for_the_whole(whole, papers), _lists(first), [edition], assets))
    cards = [replace(c, count=len(run.serials)) for c in first.sheets(first.cards()).components]
    tools = [part for paper in papers for part in paper.components]
    details = {"start": run.serials.start, "count": len(run.serials), **kind.details(run)}
    folder.finish(inventory([*cards, *tools]), details)
    return total


def _first_card(parts: list[Part]) -> Part:
    return replace(parts[0], serials=parts[0].serials[:1])


def _pages(settings: Settings) -> list[Literal["pdf", "svg"]]:
    return [suffix for suffix in _PAGES if suffix in settings.format]


def _papers(parts: list[Part]) -> list[Document]:
    """What comes with the cards."""
    first, settings = parts[0], parts[0].settings
    if not _pages(settings):
        return []
    papers, name = [], first.kind.tools
    if settings.cover == "press":
        job = first.press_job
        rules = [job.rules()] if settings.backs == "none" and first.printer.back else []
        papers = [job.proof(), *map(job.ticket, _orders(parts)), *rules]
    # A press lays its own covers.
    if not (papers and name == "covers") and (tools := first.printer.tools(settings)):
        papers.append(Document(name=f"print/{name}", components=tools, role=name))
    return papers


def _lists(first: Part) -> Iterator[File]:
    for made in first.kind.lists(first.run, first.printer) if first.kind.lists else ():
        if isinstance(made, File):
            yield made
        elif made.components and _pages(first.settings):
            yield from first.files(made, "pdf")


def _orders(parts: list[Part]) -> Iterator[Order]:
    for number, serials in enumerate(parts[0].run.orders, 1):
        within = (part for part in parts if part.serials.start in serials)
        yield Order(number, serials, [batch for part in within for batch in part.batches()])


def _for_the_whole(parts: list[Part], papers: list[Document]) -> Iterator[File]:
    first, settings = parts[0], parts[0].settings
    for document, suffix in product(papers, _pages(settings)):
        yield from first.files(document, suffix)
    if _pages(settings) and settings.cover == "labels":
        yield from label_files(first)
    if _pages(settings) and settings.cover == "press":
        yield from first.press_job.plates()
        yield from map(first.press_job.piles, _orders(parts))


def _svg(part: Part) -> Iterator[File]:
    if "svg" in part.settings.format:
        yield from part.files(part.sheets(part.cards()), "svg")
