"""`build --label` and `--since`: takes a drawn kit; returns what to print, and records it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from ludopress.app.log import fields
from ludopress.app.log.archive import Archive, Printed
from ludopress.app.log.change_sheet import change_sheets
from ludopress.app.log.changes import Change, changes_between, own_name, to_print
from ludopress.app.log.folders import homes_of
from ludopress.app.log.forms import forms
from ludopress.app.log.stationery import plainly
from ludopress.base.problems import InputError, Place, Problems
from ludopress.declarative.model import DesignerSpec
from ludopress.game.loading import Opened, open_source, reporting
from ludopress.generators.edition import Edition
from ludopress.printing.components.component import Component
from ludopress.printing.documents.document import Document, File, printed
from ludopress.printing.documents.output import file_name
from ludopress.printing.documents.tables import csv_bytes
from ludopress.spec.files import shown
from ludopress.spec.options import BuildOptions, LoadOptions

_MOST_LISTED = 60
_PRINTED_OR_IDLE = {"decks", "stamp", "aims"}


def with_stamps(opened: Opened) -> Opened:
    """The same edition, to be drawn with an id and a revision on each of a designer's cards."""
    edition = opened.edition
    if not isinstance(edition.spec, DesignerSpec):
        return opened
    spec = edition.spec.model_copy(update={"stamp": True})
    return opened._replace(edition=replace(edition, spec=spec))


def open_kept(archive: Archive, edition: str, options: LoadOptions) -> Opened:
    """The options' changes are for today's spec, and a kept edition is fixed."""
    with reporting() as problems:
        unchanged = LoadOptions(allow_code=options.allow_code)
        return open_source(archive.edition_file(edition), unchanged, problems)


class Reprint:
    """Making one raises InputError for a label that is taken, or a `since` that names nothing."""

    def __init__(
        self, opened: Opened, documents: Sequence[Document], options: BuildOptions
    ) -> None:
        self._edition: Edition[Any, Any] = opened.edition
        self._options = options
        self._parts = _parts(documents)
        self._archive = Archive(homes_of(opened.edition.game, opened.spec))
        language = getattr(opened.edition.spec, "lang", None)
        ending = f"@{language}" if language else ""
        self._label = options.label + ending if options.label else ""

        self._known = self._archive.find(self._label) if self._label else None
        if self._known and not self._is_same(self._known):
            raise self._archive.taken(self._known.label)
        self._since = self._archive.require(options.since + ending) if options.since else None
        self.changes = self._changes_since(self._since) if self._since else []
        self.documents = to_print(documents, self.changes) if self._since else documents

    def folder(self, usual: Path) -> Path:
        """Changes have a folder of their own, or they would take the place of the whole kit."""
        return usual / f"since-{self._options.since}".casefold() if self._since else usual

    def _is_same(self, earlier: Printed) -> bool:
        """Sorting a list makes another edition, but the same printing. Other rules do not."""
        kept = open_kept(self._archive, earlier.edition, self._options).edition
        old, new = (e.spec.model_dump(exclude=_PRINTED_OR_IDLE) for e in (kept, self._edition))
        return old == new and not self._changes_since(earlier)

    def _changes_since(self, earlier: Printed) -> list[Change]:
        if earlier.edition == self._edition.hash:
            return []
        game, edition, _ = with_stamps(open_kept(self._archive, earlier.edition, self._options))
        if edition.spec.game != self._edition.spec.game:
            place = Place(shown(self._archive.home))
            cause = f"{earlier.label} is a printing of another game"
            raise InputError(cause, "give each game a folder of its own", place=place)
        # A part may bear its edition's hash, which is no reason to print it again.
        same = {"edition": self._edition.hash}
        if not self._edition.spec.title:
            same["game"] = self._edition.game  # nor is the folder's name, standing in for a title
        stored = edition.stored.model_copy(update=same)
        documents = game.draw(replace(edition, stored=stored), self._options, Problems())
        return changes_between(_parts(documents), self._parts)

    def files(self) -> Iterator[File]:
        """What is printed beside the parts. With no change, there is nothing."""
        if self._since and not self.changes:
            return
        title, options = self._edition.title, self._options
        if self._since:
            since = self._since.label
            sheets = change_sheets(
                self.changes, options, title=title, since=since, label=self._label
            )
            yield from self._printed("changes", sheets)
        if self._label:
            added = fields.own_columns(self._archive.home)
            yield from self._printed("forms", forms(options, added, title=title, label=self._label))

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

    def id_lists(self) -> Iterator[File]:
        rows = [
            (p.name, p.fields["card.id"], p.fields["card.revision"], own_name(p), p.count)
            for p in self._parts
            if "card.id" in p.fields
        ]
        if rows and (self.changes or not self._since):
            heading = ("deck", "id", "revision", "name", "copies")
            yield File("card-ids.csv", "ids", csv_bytes([heading, *rows]))

    @contextmanager
    def recording(self) -> Iterator[str]:
        """Keeps the printing, if it has a label, and gives what to tell the user. Move the kit in
        during the block: should that fail, a new label is given up again."""
        if self._label:
            fields.write_blanks(self._archive.home)
            if self._known:
                self._archive.keep(self._edition)
            else:
                self._archive.record(self._label, self._edition)
        try:
            yield self._account()
        except BaseException:
            if self._label and not self._known:
                self._archive.forget(self._label)
            raise

    def _account(self) -> str:
        lines = []
        if self._since and self.changes:
            lines.append(f"Changes since {self._since.label}:")
            lines += (f"  {change}" for change in self.changes[:_MOST_LISTED])
            if (more := len(self.changes) - _MOST_LISTED) > 0:
                lines.append(f"  and {more:,} more, which are on the printed list")
        elif self._since:
            lines.append(f"Nothing has changed since {self._since.label}, so nothing is printed.")
        if self._label:
            table = shown(self._archive.home / fields.GAMES)
            lines.append(f"Recorded as {self._label}. Type its results into {table}")
        return "\n".join(lines)


def _parts(documents: Sequence[Document]) -> list[Component]:
    return [part for document in documents for part in document.components]
