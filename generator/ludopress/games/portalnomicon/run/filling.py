"""Takes a run and its folder; makes every part that the folder lacks, and finishes it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, product
from typing import Literal

from ludopress.games.portalnomicon.data import Data
from ludopress.games.portalnomicon.run.labels import label_files
from ludopress.games.portalnomicon.run.parts import Part, make, parts_of
from ludopress.games.portalnomicon.run.plates import Order
from ludopress.games.portalnomicon.run.ranks import expected_ranks
from ludopress.games.portalnomicon.run.settings import Settings
from ludopress.games.portalnomicon.run.uniqueness import refuse_duplicates
from ludopress.games.portalnomicon.spec import Spec
from ludopress.kit import (
    Console,
    Document,
    File,
    Run,
    RunFolder,
    check_document,
    inventory,
    workers_for,
)

_PAGES: tuple[Literal["pdf", "svg"], ...] = ("pdf", "svg")


def check(run: Run[Spec, Data], settings: Settings) -> None:
    """Raise now, before anything is written, what printing would."""
    first = _first_card(run, settings)
    if _pages(settings):
        cards = [] if settings.cover == "press" else [first.sheets(first.cards())]
        for document in [*cards, *_papers(run, settings)]:
            check_document(document, settings.at_desk(document), title=run.edition.title)


def fill(
    folder: RunFolder,
    run: Run[Spec, Data],
    settings: Settings,
    console: Console,
    *,
    jobs: int | None,
    scheduler: str | None,
) -> int:
    """Returns how many cards it had to make."""
    folder.begin(run)
    parts = [part for part in parts_of(run, settings) if not folder.holds(part.serials)]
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
    first, papers = _first_card(run, settings), _papers(run, settings)
    folder.store(chain(_for_the_whole(first, papers), [edition]))
    cards = replace(first.sheets(first.cards()).components[0], count=len(run.serials))
    tools = [part for paper in papers for part in paper.components]
    folder.finish(inventory([cards, *tools]), _details(run, settings))
    return total


def _first_card(run: Run[Spec, Data], settings: Settings) -> Part:
    return replace(parts_of(run, settings)[0], serials=run.serials[:1])


def _pages(settings: Settings) -> list[Literal["pdf", "svg"]]:
    return [suffix for suffix in _PAGES if suffix in settings.format]


def _papers(run: Run[Spec, Data], settings: Settings) -> list[Document]:
    """What comes with the cards."""
    if not _pages(settings):
        return []
    first = _first_card(run, settings)
    if settings.cover == "press":
        job = first.press_job
        rules = Document(name="print/rules", components=[first.printer.rules()], role="rules")
        tickets = map(job.ticket, _orders(run, settings))
        return [job.proof(), *tickets, *[rules] * (settings.backs == "none")]
    return [Document(name="print/covers", components=first.printer.tools(settings), role="covers")]


def _orders(run: Run[Spec, Data], settings: Settings) -> Iterator[Order]:
    job, parts = _first_card(run, settings).press_job, parts_of(run, settings)
    for number, serials in enumerate(run.orders, 1):
        within = (part for part in parts if part.serials.start in serials)
        yield Order(number, serials, [batch for part in within for batch in part.batches(job)])


def _for_the_whole(first: Part, papers: list[Document]) -> Iterator[File]:
    run, settings = first.run, first.settings
    for document, suffix in product(papers, _pages(settings)):
        yield from first.files(document, suffix)
    if _pages(settings) and settings.cover == "labels":
        yield from label_files(run.edition, first.printer.fronts.layout, settings)
    if _pages(settings) and settings.cover == "press":
        yield from first.press_job.plates()
        yield from map(first.press_job.piles, _orders(run, settings))


def _svg(part: Part) -> Iterator[File]:
    if "svg" in part.settings.format:
        yield from part.files(part.sheets(part.cards()), "svg")


def _details(run: Run[Spec, Data], settings: Settings) -> dict[str, object]:
    """For the manifest, which is no secret."""
    odds = enumerate(run.edition.data.odds, 1)
    return {
        "start": run.serials.start,
        "count": len(run.serials),
        "difficulty": run.edition.spec.difficulty,
        "cover": settings.cover,
        "boards": [{"board": number, **figures.model_dump()} for number, figures in odds],
        "expected": expected_ranks(run.edition, run.serials),
    }
