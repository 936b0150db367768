"""Takes a run and its folder; makes every part that the folder lacks, and finishes it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from ludopress.games.portalnomicon.data import Data
from ludopress.games.portalnomicon.parts import File, Part, make, parts_of
from ludopress.games.portalnomicon.settings import Settings
from ludopress.games.portalnomicon.spec import Spec
from ludopress.games.portalnomicon.uniqueness import refuse_duplicates
from ludopress.kit import (
    Console,
    Document,
    Run,
    RunFolder,
    check_document,
    inventory,
    workers_for,
)


def check(run: Run[Spec, Data], settings: Settings) -> None:
    """Raise now, before anything is written, what printing would."""
    first = _first_card(run, settings)
    for document in (first.sheets(first.cards()), _tools(first)) if _pages(settings) else ():
        check_document(document, settings, title=run.edition.title)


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

    first = _first_card(run, settings)
    tools = _tools(first)
    covers = (file for suffix in _pages(settings) for file in first.files(tools, suffix))
    folder.store(chain(covers, [("edition.json", "edition", run.edition.to_json())]))
    cards = replace(first.sheets(first.cards()).components[0], count=len(run.serials))
    components = [cards, *(tools.components if _pages(settings) else ())]
    folder.finish(inventory(components), _details(run, settings))
    return total


def _first_card(run: Run[Spec, Data], settings: Settings) -> Part:
    return replace(parts_of(run, settings)[0], serials=run.serials[:1])


def _pages(settings: Settings) -> list[str]:
    return [suffix for suffix in ("pdf", "svg") if suffix in settings.format]


def _tools(part: Part) -> Document:
    components = part.printer.tools(part.settings)
    return Document(name="print/covers", components=components, role="covers")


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
    }
