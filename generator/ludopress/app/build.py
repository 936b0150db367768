"""Takes a game; generates it, checks it and prints it into a folder."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ludopress.app.load import LOADER
from ludopress.base.problems import Problem, reporting
from ludopress.declarative.decks.long_decks import LongDecks
from ludopress.declarative.model import with_stamps
from ludopress.game.drawing import check_fit, draw, select
from ludopress.game.loading import Loaded, Source
from ludopress.game.playable import check_playable
from ludopress.game.printout import Printout, extras_of, pages_of
from ludopress.game.spec import SPEC_FILE, Opened
from ludopress.generators.edition import Edition
from ludopress.printing.documents.document import Document
from ludopress.printing.documents.output import game_folder, selection_folder
from ludopress.spec.options import BuildOptions, options_for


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
    return build_with(source, options_for(BuildOptions, {"jobs": 1} | options))


def build_with(source: Source, options: BuildOptions) -> Built:
    """A step that does not apply returns what it was given."""
    with reporting() as problems, LongDecks(options) as long_decks:
        # 1. Load.
        long_decks.start_early(source)
        loaded = LOADER.load(source, options, problems)

        # 2. Generate.
        opened = LOADER.generate(_matching_earlier(loaded, options), problems)
        opened = _without_metadata(opened)
        opened = _stamped(opened, options)
        options = long_decks.options = options.over(opened.edition.spec.printing)

        # 3. Draw.
        documents = draw(long_decks.deferred(opened), options, problems)
        documents = select(documents, options.where, problems)

        # 4. Check. A long deck shows its cards' faults only as it is painted.
        check_fit(opened, documents, options, problems)
        printout = long_decks.painted(_printout(opened, documents, options), problems)
        problems.stop_if_failed()
        check_playable(opened, problems, force=options.force)

        # 5. Write.
        printout = _as_selection(printout, options)
        printout = _as_printing(printout, opened, options)
        files = printout.write()
    return Built(
        edition=opened.edition,
        folder=printout.folder,
        files=files,
        problems=tuple(problems),
        _account=printout.account,
    )


def builds_for(source: str | None, options: BuildOptions) -> dict[str, BuildOptions]:
    """With no source, the spec in this folder; or else every built-in game, each in a folder."""
    if source or Path(SPEC_FILE).is_file():
        return {source or SPEC_FILE: options}
    return {
        name: options.model_copy(update={"out": options.out and str(Path(options.out, name))})
        for name in LOADER.names()
    }


def _matching_earlier(loaded: Loaded, options: BuildOptions) -> Loaded:
    if not (options.label or options.since):
        return loaded
    from ludopress.app.log.labels import matching_earlier

    return matching_earlier(loaded, options)


def _without_metadata(opened: Opened) -> Opened:
    """An edition that an earlier release saved may hold some in its pictures."""
    if not (opened.edition.place and opened.edition.assets):
        return opened
    from ludopress.declarative.saved_pictures import without_metadata

    return opened._replace(edition=without_metadata(opened.edition))


def _stamped(opened: Opened, options: BuildOptions) -> Opened:
    if not (options.label or options.since):
        return opened
    return opened._replace(edition=with_stamps(opened.edition))


def _printout(opened: Opened, documents: Sequence[Document], options: BuildOptions) -> Printout:
    edition = opened.edition
    return Printout(
        edition=edition,
        folder=game_folder(options.out, edition.game) / (getattr(edition.spec, "lang", None) or ""),
        documents=documents,
        pages=pages_of(documents, edition, options),
        extras=extras_of(opened),
    )


def _as_selection(printout: Printout, options: BuildOptions) -> Printout:
    if not options.where:
        return printout
    folder = selection_folder(printout.folder, options.where, named=bool(options.out))
    return replace(
        printout, folder=folder, kit=printout.folder, extras=(), details={"where": options.where}
    )


def _as_printing(printout: Printout, opened: Opened, options: BuildOptions) -> Printout:
    if not (options.label or options.since):
        return printout
    from ludopress.app.log.labels import Labels

    labels = Labels(opened, printout.documents, options)
    return labels.recorded(labels.changes_only(printout))
