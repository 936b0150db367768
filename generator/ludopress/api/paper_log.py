"""Takes a game; reads the results of its paper playtests, and reports them by printing."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import Field

from ludopress.api.loading import Opened, open_source, read_source, reporting
from ludopress.api.printings import open_kept, with_stamps
from ludopress.paper import fields
from ludopress.paper.archive import FOLDER, Archive, home_of
from ludopress.paper.cards import Cards
from ludopress.paper.ledger import TABLES, Ledger, entries_in, tables_in
from ludopress.paper.results import Note, Results, results_of
from ludopress.paper.summary import Remark, Sitting, Version, ratings_of, sittings_of
from ludopress.paper.telling import log_text
from ludopress.pipeline import Spec
from ludopress.problems import InputError, Problem, Problems, did_you_mean, quoted
from ludopress.publishing.output import file_name
from ludopress.simulation.match import new_match
from ludopress.simulation.runner import run
from ludopress.spec.cardlists.records import Entry
from ludopress.spec.files import shown
from ludopress.spec.options import LoadOptions, SpecOptions
from ludopress.spec.printing import Printing

_HASH = re.compile("[0-9a-f]{12}")


class LogOptions(SpecOptions):
    results: str | None = Field(
        None,
        alias="from",
        description=f"A table of results from outside the {FOLDER} folder, to add to the record.",
    )
    allow_code: bool = Field(False, description=LoadOptions.model_fields["allow_code"].description)
    label: str | None = Field(
        None, description="The printing, or the edition, of rows that name none."
    )
    games: int = Field(
        1000, ge=0, le=1_000_000, description="How many games bots play of each printing, or 0."
    )


@dataclass(frozen=True, kw_only=True)
class Logged:
    text: str
    record: dict[str, Any]
    problems: tuple[Problem, ...]


def log_with(source: str, options: LogOptions) -> Logged:
    """Raises InputError, with every faulty row, and then records nothing."""
    source, outside = _game_and_table(source, options.results)
    with reporting() as problems:
        book = _Book(source, options, problems)
        entries = [e for path in tables_in(book.home) for e in book.entries(path)]
        ledger = Ledger(book.home)
        if outside and outside.resolve().parent != book.home.resolve():
            ledger.take_in(outside, book.entries(outside))
        for entry in ledger.entries():
            with problems.catching(entry.place):
                entries.append(book.tied(entry))
        results = results_of(entries, book.seats, problems)
    with reporting(problems):
        versions = book.versions(results)
        remarks = [book.remark(note) for note in results.notes]
        book.keep_editions()
        if outside:
            ledger.save()
        if not entries:
            fields.write_blanks(book.home)

    text = log_text(book.title, versions, remarks)
    if not entries:
        text += f"\nType each game into {shown(book.home / fields.GAMES)}, and run this again."
    record = {
        "game": book.game,
        "games": len(results.games),
        "printings": [version.as_json() for version in versions],
        "notes": [remark.as_json() for remark in remarks],
    }
    return Logged(text=text, record=record, problems=tuple(problems))


def _game_and_table(source: str, results: str | None) -> tuple[str, Path | None]:
    """A table of results may stand for its game, which is then looked for nearby."""
    path = Path(source)
    if results or not source.lower().endswith(TABLES) or not _holds_results(path):
        return source, Path(results) if results else None
    folder = Path(os.path.relpath(path.resolve().parent)) if not path.is_absolute() else path.parent
    near = [folder, *([Path(os.path.normpath(folder / ".."))] * (folder.resolve().name == FOLDER))]
    for place in (*near, Path()):
        if any(place.glob("game.y*ml")):
            return str(place), path
    hint = f"name the game too: ludopress log GAME --from {source}"
    raise InputError(f"{quoted(source)} holds results, but no game.yaml is near it", hint)


def _holds_results(path: Path) -> bool:
    with suppress(InputError):
        headings = set(fields.read_results(path, Problems()).headings)
        return "winner" in headings or len(headings & {"printing", "game", "players", "turns"}) > 1
    return False


class _Book:
    """The game's printings, each opened only if a row names it."""

    def __init__(self, source: str, options: LogOptions, problems: Problems) -> None:
        self._options, self._problems = options, problems
        self._loading = LoadOptions(**options.model_dump(include=set(LoadOptions.model_fields)))
        self._source = read_source(source, self._loading, Problems())
        spec = self._source if isinstance(self._source, Spec) else None
        self.game = self._source.name if isinstance(self._source, Spec) else self._source.game
        self.title = (spec.values.title if spec else "") or self.game
        self.home = home_of(self.game, spec)
        self._archive = Archive(self.home)
        self._editions = {printed.label: printed.edition for printed in self._archive.printings()}
        """By label, the oldest first; then any that rows name by its hash."""
        self._labels = list(self._editions)
        self._unlabelled: list[Opened] = []
        self._open, self._cards = cache(self._opened), cache(self._drawn)

    def entries(self, path: Path) -> list[Entry]:
        tied = []
        for entry in entries_in(path, self._problems):
            with self._problems.catching(entry.place):
                tied.append(self.tied(entry))
        return tied

    def tied(self, entry: Entry) -> Entry:
        """The entry with its printing's own name."""
        given = entry.cells.get("printing") or self._options.label
        if not given and len(self._labels) != 1:
            hint = "give its label, or the edition at the foot of its sheets; or use --label"
            raise InputError("this row names no printing", hint)
        return Entry(entry.cells | {"printing": self._name(given or self._labels[0])}, entry.place)

    def _name(self, given: str) -> str:
        word = given.casefold().removeprefix("edition ")
        for label, edition in self._editions.items():
            if word in (label.casefold(), edition):
                return label
        translations = [label for label in self._labels if label.casefold().startswith(f"{word}@")]
        if len(translations) == 1:
            return translations[0]
        if not _HASH.fullmatch(word):
            hint = did_you_mean(given, self._labels) or "name one with build --label"
            raise InputError(f"there is no printing called {quoted(given)}", hint)
        self._editions[word] = word
        return word

    def _opened(self, name: str) -> Opened | None:
        edition = self._editions[name]
        if name in self._labels or self._archive.edition_file(edition).is_file():
            return open_kept(self._archive, edition, self._loading)
        for source in (self._source, Path("output", file_name(self.game), "edition.json")):
            with suppress(InputError):
                opened = open_source(source, self._loading, Problems())
                if opened.edition.hash == edition:
                    self._unlabelled.append(opened)
                    return opened
        self._problems.warn(
            f"edition {edition} was not kept, so bots cannot play it and its cards are unknown",
            "check its spelling; build --label keeps an edition",
        )
        return None

    def keep_editions(self) -> None:
        """The next edit or build would lose them."""
        for opened in self._unlabelled:
            self._archive.keep(opened.edition)

    def seats(self, name: str) -> list[str]:
        opened = self._open(name)
        return list(opened.game.rules.seats) if opened and opened.game.rules else []

    def versions(self, results: Results) -> list[Version]:
        versions = []
        for name, edition in self._editions.items():
            games = [game for game in results.games if game.printing == name]
            forms = [form for form in results.feedback if form.printing == name]
            if games or forms:
                sittings = sittings_of(games, self.seats(name))
                for sitting in sittings:
                    self._simulate(name, sitting)
                versions.append(Version(name, edition, sittings, len(forms), ratings_of(forms)))
        return versions

    def _simulate(self, name: str, sitting: Sitting) -> None:
        opened, games = self._open(name), self._options.games
        if not (opened and opened.game.rules and sitting.players and games):
            return
        if sitting.players not in opened.game.rules.player_counts(opened.edition):
            message = (
                f"the rules of {name} are not for {sitting.players}, so bots did not play that"
            )
            self._problems.warn(message, "check the number of players")
            return
        match = new_match(opened.game.rules, opened.edition, sitting.players)
        sitting.simulated = run(match, range(games), None, None)
        sitting.bots = sitting.simulated.metrics()

    def _drawn(self, name: str) -> Cards | None:
        if not (opened := self._open(name)):
            return None
        game, edition, _ = with_stamps(opened)
        documents = game.draw(edition, Printing(), Problems())
        return Cards([part for document in documents for part in document.components])

    def remark(self, note: Note) -> Remark:
        if not note.card or not (cards := self._cards(note.printing)):
            return Remark(note, None, "")
        try:
            card = cards.find(note.card)
        except InputError as error:
            cause, hint = error.problems[0].message, error.problems[0].hint
            self._problems.warn(f"in {note.printing}, {cause}", hint, place=note.place)
            return Remark(note, None, "")
        language = note.printing.partition("@")[2]
        later = [label for label in self._labels if label.partition("@")[2] == language]
        latest = self._cards(later[-1]) if note.printing in later else None
        return Remark(note, card, latest.fate(card) if latest else "")
