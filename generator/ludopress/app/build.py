"""Takes a game; generates it, checks it and prints it into a folder."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import Field

from ludopress.base.problems import InputError, Problem, Problems
from ludopress.declarative.long_decks import Crew, LongDecks
from ludopress.game.loading import Opened, Source, open_source, options_for
from ludopress.game.playable import check_playable
from ludopress.generators.edition import Edition
from ludopress.printing.components.component import inventory
from ludopress.printing.components.selection import selected
from ludopress.printing.documents.document import Document, File, check_document, printed
from ludopress.printing.documents.output import Output, file_name, selection_folder
from ludopress.spec.options import BuildOptions
from ludopress.spec.printing import Printing


class Building(BuildOptions):
    jobs: int = Field(1, ge=1, description="How many processes draw a long deck.")


@dataclass(frozen=True, kw_only=True)
class Built:
    edition: Edition[Any, Any]
    folder: Path
    files: tuple[Path, ...]
    """What there is to print or to open, with the file to open first at the front."""
    problems: tuple[Problem, ...]
    """Warnings."""
    _account: str = ""


def build(source: Source, **options: Any) -> Built:
    """Print a game. The options are the flags of ``ludopress build``, with _ for -.

    Raises InputError, with every problem that was found, or UnplayableError; and then
    writes nothing. A script that sets ``jobs`` must call this under its ``__main__`` guard.
    """
    building = options_for(Building, options)
    return build_with(source, building, jobs=building.jobs)


def build_with(source: Source, options: BuildOptions, *, jobs: int | None = 1) -> Built:
    """With None for ``jobs``, a long deck is drawn on every core."""
    problems = Problems()
    with problems.catching(), Crew(options, jobs) as crew:
        crew.expect(source)
        opened = _opened(source, options, problems)
        return _built(opened, crew.long_decks(opened), options, problems)
    raise InputError.of(problems)


def _opened(source: Source, options: BuildOptions, problems: Problems) -> Opened:
    opened = open_source(source, options, problems)
    if opened.edition.place and opened.edition.assets:
        from ludopress.declarative.saved_pictures import without_metadata

        opened = opened._replace(edition=without_metadata(opened.edition))
    if not (options.label or options.since):
        return opened
    from ludopress.app.log.labels import with_stamps

    return with_stamps(opened)


def _built(
    opened: Opened, long: LongDecks | None, options: BuildOptions, problems: Problems
) -> Built:
    edition = opened.edition
    documents = drawn(long.opened if long else opened, options, problems, where=options.where)
    if long:
        ready = [] if problems.failed else long.printed(documents, options)
        long.report(problems)
    problems.stop_if_failed()
    check_playable(opened, problems, force=options.force)

    folder = Path(options.out) if options.out else Path("output", file_name(edition.game))
    folder /= getattr(edition.spec, "lang", None) or ""
    folder = selection_folder(folder, options.where, named=bool(options.out))
    reprint = None
    if options.label or options.since:
        from ludopress.app.log.labels import Reprint

        reprint = Reprint(opened, documents, options)
        documents, folder = reprint.documents, reprint.folder(folder)
    with ExitStack() as label, Output(folder, game=edition.game, edition=edition.hash) as output:
        output.details |= {"where": options.where} if options.where else {}
        output.count(inventory(part for document in documents for part in document.components))
        _write(output, ready if long else _printed(documents, edition, options))
        _write(output, reprint.files() if reprint else ())
        if opened.game.extras and not options.where and (documents or not options.since):
            _write(output, opened.game.extras(edition))
        files = tuple(folder / path for path in output.files)
        output.write("edition.json", edition.to_json(), role="edition")
        for path, data in edition.assets.items():
            output.write(path, data, role="asset")
        _write(output, reprint.id_lists() if reprint else ())
        account = label.enter_context(reprint.recording()) if reprint else ""
    return Built(
        edition=edition, folder=folder, files=files, problems=tuple(problems), _account=account
    )


def _printed(
    documents: Sequence[Document], edition: Edition[Any, Any], options: BuildOptions
) -> Iterator[File]:
    for document in documents:
        yield from printed(
            document, options, title=edition.title, edition=edition.hash, formats=options.format
        )


def _write(output: Output, files: Iterable[File]) -> None:
    for path, role, data in files:
        output.write(path, data, role=role)


def drawn(
    opened: Opened, printing: Printing, problems: Problems, *, where: dict[str, str] | None = None
) -> Sequence[Document]:
    """The game's documents. Whatever would stop them printing goes to ``problems``."""
    game, edition, spec = opened
    with spec.locating(problems) if spec else nullcontext(problems) as found:
        documents = game.draw(edition, printing, found)
        if where and not problems.failed:
            chosen = set(selected([p for d in documents for p in d.components], where))
            documents = [
                replace(d, components=[p for p in d.components if p in chosen], opening=None)
                for d in documents
                if not chosen.isdisjoint(d.components)
            ]
        for document in documents:
            with found.catching():
                check_document(document, printing, title=edition.title)
    return documents
