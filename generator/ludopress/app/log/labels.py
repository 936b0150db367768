"""`build --label` and `--since`: the steps that print only what changed, and keep a printing."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any

from ludopress.app.load import LOADER
from ludopress.app.log import fields
from ludopress.app.log.archive import Archive, Printed
from ludopress.app.log.change_sheet import change_sheets
from ludopress.app.log.changes import Change, changes_between, own_name, to_print, with_patches
from ludopress.app.log.folders import folders_of
from ludopress.app.log.forms import forms
from ludopress.app.log.stationery import plainly
from ludopress.base.problems import InputError, Place, Problems, reporting
from ludopress.declarative.lists.earlier_printing import in_todays_themes, set_alike
from ludopress.declarative.model import DesignerSpec, with_stamps
from ludopress.game.loading import Loaded
from ludopress.game.printout import Printout, pages_of
from ludopress.game.spec import Opened, Spec
from ludopress.generators.edition import Edition
from ludopress.printing.components.component import Component
from ludopress.printing.documents.document import Document, File, parts_of, printed
from ludopress.printing.documents.output import file_name
from ludopress.printing.documents.tables import csv_bytes
from ludopress.spec.files import shown
from ludopress.spec.options import BuildOptions, LoadOptions

_MOST_LISTED = 60
_PRINTED_OR_IDLE = {"decks", "stamp", "aims"}


def open_kept(archive: Archive, edition: str, options: LoadOptions) -> Opened:
    """The options' changes are for today's spec, and a kept edition is fixed."""
    with reporting() as problems:
        unchanged = LoadOptions(allow_code=options.allow_code)
        return LOADER.open(archive.edition_file(edition), unchanged, problems)


def matching_earlier(loaded: Loaded, options: BuildOptions) -> Loaded:
    """A spec of card lists, with the printing that `--since` or `--label` names, if any."""
    if not (isinstance(loaded, Spec) and isinstance(loaded.values, DesignerSpec)):
        return loaded
    archive = Archive(folders_of(loaded.name, loaded))
    ending = f"@{loaded.values.lang}" if loaded.values.lang else ""
    if not (earlier := archive.find(f"{options.since or options.label}{ending}")):
        return loaded
    game = replace(loaded.game, generate=partial(set_alike, loaded.game.generate))
    return replace(loaded, game=game, earlier=open_kept(archive, earlier.edition, options).edition)


class Labels:
    """Making one raises InputError for a label that is taken, or a `since` that names nothing."""

    def __init__(
        self, opened: Opened, documents: Sequence[Document], options: BuildOptions
    ) -> None:
        self._edition: Edition[Any, Any] = opened.edition
        self._options = options
        self._parts = parts_of(documents)
        self._archive = Archive(folders_of(opened.edition.game, opened.spec))
        language = getattr(opened.edition.spec, "lang", None)
        ending = f"@{language}" if language else ""
        self._label = options.label + ending if options.label else ""

        self._known = self._archive.find(self._label) if self._label else None
        if self._known and not self._is_same(self._known):
            raise self._archive.taken(self._known.label)
        self._since = self._archive.require(options.since + ending) if options.since else None
        self._changes = self._changes_since(self._since) if self._since else []

    def changes_only(self, printout: Printout) -> Printout:
        """Changes have a folder of their own, or they would take the place of the whole kit."""
        if not self._since:
            return printout
        options, since = self._options, self._since.label
        documents = to_print(printout.documents, self._changes)
        return replace(
            printout,
            folder=printout.folder / f"since-{options.since}".casefold(),
            kit=printout.folder,
            documents=documents,
            pages=chain(pages_of(documents, self._edition, options), self._change_list(since)),
            extras=printout.extras if documents else (),
            account=self._account(since),
        )

    def recorded(self, printout: Printout) -> Printout:
        """With the cards' ids and a label's forms, unless nothing has changed."""
        if self._changes or not self._since:
            pages = chain(printout.pages, self._forms())
            printout = replace(printout, pages=pages, tables=self._id_lists())
        if not self._label:
            return printout
        table = shown(self._archive.home / fields.GAMES)
        account = f"{printout.account}\nRecorded as {self._label}. Type its results into {table}"
        return replace(printout, account=account.lstrip(), recording=self._recording)

    def _is_same(self, earlier: Printed) -> bool:
        """Sorting a list makes another edition, but the same printing. Other rules do not."""
        kept = open_kept(self._archive, earlier.edition, self._options).edition
        old, new = (e.spec.model_dump(exclude=_PRINTED_OR_IDLE) for e in (kept, self._edition))
        return old == new and not self._changes_since(earlier)

    def _changes_since(self, earlier: Printed) -> list[Change]:
        if earlier.edition == self._edition.hash:
            return []
        game, edition, _ = open_kept(self._archive, earlier.edition, self._options)
        if edition.spec.game != self._edition.spec.game:
            place = Place(shown(self._archive.home))
            cause = f"{earlier.label} is a printing of another game"
            raise InputError(cause, "give each game a folder of its own", place=place)
        # A part may bear its edition's hash, which is no reason to print it again.
        same = {"edition": self._edition.hash}
        if not self._edition.spec.title:
            same["game"] = self._edition.game  # nor is the folder's name, standing in for a title
        stored = edition.stored.model_copy(update=same)
        data = in_todays_themes(edition.data, self._edition.data)
        documents = game.draw(
            with_stamps(replace(edition, stored=stored, data=data)), self._options, Problems()
        )
        return changes_between(parts_of(documents), self._parts)

    def _change_list(self, since: str) -> Iterator[File]:
        if self._changes:
            title, label = self._edition.title, self._label
            sheets = change_sheets(
                self._changes, self._options, title=title, since=since, label=label
            )
            yield from self._printed("changes", sheets)

    def _forms(self) -> Iterator[File]:
        if self._label:
            added, title = fields.own_columns(self._archive.home), self._edition.title
            yield from self._printed(
                "forms", forms(self._options, added, title=title, label=self._label)
            )

    def _printed(self, role: str, sheets: Sequence[Component]) -> Iterator[File]:
        edition = self._edition
        name = f"{file_name(edition.game)}-{role}"
        return printed(
            Document(name=name, components=sheets, role=role),
            plainly(self._options),
            title=edition.title,
            edition=edition.hash,
            formats=self._options.format,
        )

    def _id_lists(self) -> Iterator[File]:
        rows = [
            (p.name, p.fields["card.id"], p.fields["card.revision"], own_name(p), p.count)
            for p in with_patches(self._parts)
            if "card.id" in p.fields
        ]
        if rows:
            heading = ("deck", "id", "revision", "name", "copies")
            yield File("card-ids.csv", "ids", csv_bytes([heading, *rows]))

    @contextmanager
    def _recording(self) -> Iterator[None]:
        """Should the kit fail to move in during the block, a new label is given up again."""
        fields.write_blanks(self._archive.home)
        if self._known:
            self._archive.keep(self._edition)
        else:
            self._archive.record(self._label, self._edition)
        try:
            yield
        except BaseException:
            if not self._known:
                self._archive.forget(self._label)
            raise

    def _account(self, since: str) -> str:
        if not self._changes:
            return f"Nothing has changed since {since}, so nothing is printed."
        lines = [f"Changes since {since}:", *map(str, self._changes[:_MOST_LISTED])]
        if (more := len(self._changes) - _MOST_LISTED) > 0:
            lines.append(f"and {more:,} more, which are on the printed list")
        return "\n  ".join(lines)
