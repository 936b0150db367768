"""Takes a game; generates it, checks it and prints it into a folder."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ludopress.api.loading import Opened, Source, open_source, options_for, reporting
from ludopress.api.playable import check_playable
from ludopress.components.component import inventory
from ludopress.components.selection import selected
from ludopress.generators.edition import Edition
from ludopress.problems import Problem, Problems
from ludopress.publishing.documents import Document, check_document, printed
from ludopress.publishing.output import Output, file_name
from ludopress.spec.options import BuildOptions
from ludopress.spec.printing import Printing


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
    writes nothing.
    """
    return build_with(source, options_for(BuildOptions, options))


def build_with(source: Source, options: BuildOptions) -> Built:
    reprint = None
    with reporting() as problems:
        opened = open_source(source, options, problems)
        if options.label or options.since:
            from ludopress.api.printings import Reprint, with_stamps

            opened = with_stamps(opened)
        documents = drawn(opened, options, problems, where=options.where)
    edition = opened.edition
    check_playable(opened, problems, force=options.force)

    folder = Path(options.out) if options.out else Path("output", file_name(edition.game))
    folder /= getattr(edition.spec, "lang", None) or ""
    if options.label or options.since:
        reprint = Reprint(opened, documents, options)
        documents, folder = reprint.documents, reprint.folder(folder)
    with reporting(problems), Output(folder, game=edition.game, edition=edition.hash) as output:
        for document in documents:
            output.count(inventory(document.components))
            for path, role, data in printed(
                document, options, title=edition.title, edition=edition.hash, formats=options.format
            ):
                output.write(path, data, role=role)
        for path, role, data in reprint.files() if reprint else ():
            output.write(path, data, role=role)
        if opened.game.extras and not options.where and (documents or not options.since):
            for path, role, data in opened.game.extras(edition):
                output.write(path, data, role=role)
        files = tuple(folder / path for path in output.files)
        output.write("edition.json", edition.to_json(), role="edition")
        for path, data in edition.assets.items():
            output.write(path, data, role="asset")
        for path, role, data in reprint.id_lists() if reprint else ():
            output.write(path, data, role=role)
    account = reprint.record() if reprint else ""
    return Built(
        edition=edition, folder=folder, files=files, problems=tuple(problems), _account=account
    )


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
