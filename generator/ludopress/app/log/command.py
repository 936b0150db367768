"""Takes a game; reads the results of its paper playtests, and reports them by printing."""

import os
import re
from contextlib import nullcontext, suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import Field

from ludopress.app.load import LOADER
from ludopress.app.log import fields
from ludopress.app.log.archive import Archive
from ludopress.app.log.cards import Cards
from ludopress.app.log.folders import FOLDER, folders_of
from ludopress.app.log.labels import open_kept
from ludopress.app.log.ledger import Ledger, locked
from ludopress.app.log.matching import Answer
from ludopress.app.log.results import Note, Results, results_of
from ludopress.app.log.rows import TABLES, Row, rows_in, tables_in
from ludopress.app.log.summary import Remark, Sitting, Version, ratings_of, sittings_of
from ludopress.app.log.text import intake_text, log_text
from ludopress.base.problems import InputError, Problem, Problems, did_you_mean, quoted, reporting
from ludopress.declarative.model import with_stamps
from ludopress.declarative.saved_pictures import without_metadata
from ludopress.game.spec import Opened, Spec
from ludopress.printing.documents.document import parts_of
from ludopress.simulation.match import new_match
from ludopress.simulation.runner import run
from ludopress.spec.files import shown
from ludopress.spec.locales import as_text
from ludopress.spec.options import LoadOptions, SpecOptions
from ludopress.spec.printing import Printing
from ludopress.spec.shell import command_line

_HASH = re.compile("[0-9a-f]{12}")


class LogOptions(SpecOptions):
    results: str | None = Field(
        None,
        alias="from",
        description=f"A table of results from outside the {FOLDER} folder, to add to the record.",
    )
    answer: Answer | None = Field(
        None,
        alias="as",
        description="Where `log` cannot tell: whether that table's rows are all new, or it is a "
        "corrected table of what is already logged.",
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
    if options.answer and not outside:
        raise InputError("--as is for a table of results", "name one with --from")
    with reporting() as problems:
        printings = _Printings(source, options, problems)
        rows = [
            r
            for home in printings.homes
            for path in tables_in(home)
            for r in printings.rows(path, home)
        ]
        inside = outside and outside.resolve() in [
            path.resolve() for home in printings.homes for path in tables_in(home)
        ]
        offered = printings.rows(outside) if outside and not inside else []
        results_of(offered, printings.seats, problems)

    intake = None
    with reporting(problems), locked(printings.homes[0]) if outside else nullcontext():
        ledger = Ledger(printings.homes, printings.tied, problems)
        if outside and not inside:
            intake = ledger.take_in(outside, offered, rows, options.answer, problems)
        elif outside and options.answer == "corrected":
            intake = ledger.give_way(outside, rows, problems)
        rows += ledger.rows()
        results = results_of(rows, printings.seats, problems)
        problems.stop_if_failed()
        versions = printings.versions(results)
        remarks = [printings.remark(note) for note in results.notes]
        printings.keep_editions()
        if intake:
            ledger.save()
        if not rows:
            fields.write_blanks(printings.homes[0])

    text = log_text(printings.title, versions, remarks)
    if intake and outside:
        text = f"{intake_text(as_text(shown(outside)), intake, shown(ledger.path))}\n\n{text}"
    elif outside:
        text = (
            f"Nothing to add: {as_text(shown(outside))} is read every time, where it is.\n\n{text}"
        )
    if not rows:
        text += (
            f"\nType each game into {shown(printings.homes[0] / fields.GAMES)}, and run this again."
        )
    record = {
        "game": printings.game,
        "games": len(results.games),
        "printings": [version.as_json() for version in versions],
        "notes": [remark.as_json() for remark in remarks],
        "from": intake and intake.as_json(),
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
    hint = f"name the game too: {command_line(['ludopress', 'log', 'GAME', '--from', source])}"
    raise InputError(f"{quoted(source)} holds results, but no game.yaml is near it", hint)


def _holds_results(path: Path) -> bool:
    with suppress(InputError):
        headings = set(fields.read_results(path, Problems()).headings)
        return "winner" in headings or len(headings & {"printing", "game", "players", "turns"}) > 1
    return False


class _Printings:
    """The game's printings, each opened only if a row names it."""

    def __init__(self, source: str, options: LogOptions, problems: Problems) -> None:
        self._options, self._problems = options, problems
        self._loading = LoadOptions(**options.model_dump(include=set(LoadOptions.model_fields)))
        self._source = LOADER.load(source, self._loading, Problems())
        spec = self._source if isinstance(self._source, Spec) else None
        self.game = self._source.name if isinstance(self._source, Spec) else self._source.game
        self.title = (spec.values.title if spec else "") or self.game
        self.homes = folders_of(self.game, spec)
        self._archive = Archive(self.homes)
        self._editions = {printed.label: printed.edition for printed in self._archive.printings()}
        """By label, the oldest first; then any that rows name by its hash."""
        self._labels = list(self._editions)
        self._labels_in = {home: self._archive.labels_in(home) for home in self.homes}
        self._unlabelled: list[Opened] = []
        self._open, self._cards = cache(self._opened), cache(self._drawn)

    def rows(self, path: Path, home: Path | None = None) -> list[Row]:
        tied = []
        for row in rows_in(path, self._problems):
            with self._problems.catching(row.place):
                tied.append(self.tied(row, home))
        return tied

    def tied(self, row: Row, home: Path | None) -> Row:
        """The row with its printing's own name. In a folder, that folder's labels come first."""
        near = self._labels_in[home] if home else {}
        given = row.cells.get("printing") or self._options.label
        if not given and len(only := list(near) or self._labels) != 1:
            hint = "give its label, or the edition at the foot of its sheets; or use --label"
            raise InputError("this row names no printing", hint)
        given = given or only[0]
        given = next(
            (name for own, name in near.items() if own.casefold() == given.casefold()), given
        )
        return replace(row, cells=row.cells | {"printing": self._name(given)})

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
        # A kit's folder bears the name that the game had when it was built.
        for source in (self._source, *sorted(Path("output").glob("*/edition.json"))):
            with suppress(InputError):
                opened = LOADER.open(source, self._loading, Problems())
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
            self._archive.keep(without_metadata(opened.edition))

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
        documents = opened.game.draw(with_stamps(opened.edition), Printing(), Problems())
        return Cards(parts_of(documents))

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
