"""Takes runs' folders, records or PDFs; says which cards are at fault, and how much was checked."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ludopress.base.problems import InputError, Place, counted, printable, quoted
from ludopress.base.workers import workers_for
from ludopress.game.model import Console
from ludopress.runs.manifest import WHAT_TO_NAME, File, Holds, Source
from ludopress.runs.verify.ledger import (
    MOST_SHOWN,
    Batch,
    Codes,
    Faults,
    Ledger,
    batch_of,
    compare,
    gaps,
)
from ludopress.runs.verify.referee import Referee, opened
from ludopress.runs.verify.sampling import Pdf, odd_lengths, rounds

_PAGES_AT_ONCE = 40
_WORTH_A_PROCESS = 4000
"""Records, which take about as long as a process does to start."""
_RECORDS_A_PRINTED_CARD = 400
"""As many take as long to check."""
_NAMED_SINGLY = 3
_IN: dict[Holds, str] = {"records": "the records", "print": "the PDF"}


class _Task(NamedTuple):
    number: int
    """The file's index."""
    file: File
    codes: Codes | None
    referee: Referee
    pages: Sequence[int] = ()


class _Survey(NamedTuple):
    changed: bool
    pages: int = 0
    batch: Batch | None = None


class Match:
    """One refereeing, of all the sources together."""

    def __init__(
        self, sources: list[Source], codes: Sequence[Codes | None], referees: Sequence[Referee]
    ) -> None:
        """``codes`` knows each source's, if its seed is there."""
        self.faults = Faults()
        self._sources, self._referees = sources, referees
        self._owners = [n for n, source in enumerate(sources) for _ in source.files]
        """For each file, its source's index."""
        files = (file for source in sources for file in source.files)
        self._tasks = [
            _Task(number, file, codes[owner], referees[owner])
            for number, (file, owner) in enumerate(zip(files, self._owners, strict=True))
        ]
        self._ledgers = {holds: Ledger(self._where, self.faults) for holds in _IN}
        self._pdfs: dict[int, Pdf] = {}
        self._cards = [0] * len(sources)
        self._records = [0] * len(sources)
        self._counts = [Counter[str]() for _ in sources]
        self._codes = 0
        for source in sources:
            unfinished = f"the run is unfinished, so it was not checked; finish it: {source.mend}"
            self._blame(source, [unfinished] * source.unfinished)
            self._blame(source, (f"{quoted(file.name)} is missing" for file in source.missing))

    def judge(self, console: Console, *, noun: str, sample: int | None, jobs: int | None) -> int:
        """``sample`` is the fewest printed cards to read, or None for all."""
        with workers_for(self._work(sample) // _WORTH_A_PROCESS, jobs=jobs) as workers:
            self._survey(workers.map, console)
            self._read_pages(workers.map, console, sample)
        self._compare()
        totals = [note for owner in range(len(self._sources)) if (note := self._total(owner))]

        faults, checked = self.faults, self._checked()
        for fault in faults.shown:
            console.say(fault)
        if faults.count:
            more = f" (the first {MOST_SHOWN} are shown)" * (faults.count > MOST_SHOWN)
            console.say(f"{counted(faults.count, 'fault')}{more} in {checked or 'the run'}")
            return 1
        if empty := self._without_cards():
            hint = "a run needs pdf or jsonl in its --format" if empty[0].is_dir() else WHAT_TO_NAME
            raise InputError(f"no {noun} was found here", hint, place=Place(str(empty[0])))
        promises = ", ".join(dict.fromkeys(referee.promise for referee in self._referees))
        console.say(f"{checked}: all valid, {promises}, and unique")
        for note in dict.fromkeys([*totals, *self._notes()]):
            console.say(f"  {note}")
        return 0

    def _work(self, sample: int | None) -> int:
        """Roughly, as a number of records."""
        cards = dict.fromkeys(_IN, 0)
        for task in self._tasks:
            if holds := task.file.holds:
                cards[holds] += len(task.file.serials) or task.file.path.stat().st_size // 4000
        printed = min(cards["print"], sample or cards["print"])
        return cards["records"] + printed * _RECORDS_A_PRINTED_CARD

    def _survey(self, spread: Callable[..., Iterator[Any]], console: Console) -> None:
        """Every checksum, every record, and the length of every PDF."""
        with console.progress(len(self._tasks), "Checking files") as advance:
            for task, found in zip(self._tasks, spread(_surveyed, self._tasks), strict=True):
                if found.changed:
                    fault = f"{quoted(task.file.name)} was changed after it was written"
                    self._blame(self._sources[self._owners[task.number]], [fault])
                if found.batch:
                    self._enter(task, "records", found.batch)
                if found.pages:
                    self._pdfs[task.number] = Pdf(task.file, found.pages)
                advance(1)
        for owner, source in enumerate(self._sources):
            self._blame(source, odd_lengths(self._pdfs_of(owner)))

    def _read_pages(
        self, spread: Callable[..., Iterator[Any]], console: Console, sample: int | None
    ) -> None:
        if not self._pdfs:
            return
        numbers, pdfs = list(self._pdfs), list(self._pdfs.values())
        total = sum(pdf.size for pdf in pdfs)
        with console.progress(min(total, sample or total), "Reading cards") as advance:
            for drawn in rounds(pdfs, sample):
                tasks = [
                    self._tasks[numbers[n]]._replace(pages=pages[first : first + _PAGES_AT_ONCE])
                    for n, pages in drawn.items()
                    for first in range(0, len(pages), _PAGES_AT_ONCE)
                ]
                for task, batch in zip(tasks, spread(_read, tasks), strict=True):
                    self._pdfs[task.number].found += batch.cards
                    self._pdfs[task.number].pieces += batch.pieces
                    self._enter(task, "print", batch)
                    advance(batch.cards)

    def _compare(self) -> None:
        for ledger in self._ledgers.values():
            ledger.close()
        compare(self._ledgers["print"], self._ledgers["records"], self._referees[0])
        for holds, ledger in self._ledgers.items():
            owners = np.array(self._owners, np.uint32)[ledger.rows["file"]]
            for owner, source in enumerate(self._sources):
                if source.serials and any(file.holds == holds for file in source.files):
                    self._call_the_roll(owner, holds, np.flatnonzero(owners == owner))

    def _total(self, owner: int) -> str:
        """Checks what must hold of a source as a whole, and returns a note."""
        source, referee = self._sources[owner], self._referees[owner]
        for pdf in self._pdfs_of(owner):
            if pdf.done and pdf.pieces != (due := pdf.found * (referee.pieces - 1)):
                held = f"{counted(pdf.found + pdf.pieces, 'piece')}, not {pdf.found + due:,}"
                self._blame(source, [f"{quoted(pdf.file.name)} has {held}"])
        if not referee.totals or source.unfinished:
            return ""
        records = self._records[owner]
        faults, note, _ = referee.totals(self._counts[owner], source.serials or None, records)
        self._blame(source, (printable(fault, 300) for fault in faults))
        return printable(note, 2000)

    def _checked(self) -> str:
        records, printed = (self._ledgers[holds].count for holds in _IN)
        said = [counted(records, "record")] * bool(records)
        pdfs = self._pdfs.values()
        if all(pdf.done for pdf in pdfs):
            said += [counted(printed, "printed card")] * bool(printed)
        elif all(pdf.done or pdf.file.serials for pdf in pdfs):
            spans = {(self._owners[n], pdf.file.serials) for n, pdf in self._pdfs.items()}
            total = sum(len(span) for _, span in spans)
            total += sum(pdf.found for pdf in pdfs if not pdf.file.serials)
            said.append(f"{printed:,} of {counted(total, 'printed card')}")
        else:
            read, pages = sum(pdf.read for pdf in pdfs), sum(pdf.pages for pdf in pdfs)
            said.append(f"the {counted(printed, 'printed card')} on {read:,} of {pages:,} pages")
        return " and ".join(said)

    def _notes(self) -> Iterator[str]:
        checksums = sum(task.file.sha256 is not None for task in self._tasks)
        also = {"checksum": checksums, "code": self._codes}
        if any(also.values()):
            yield "also right: " + " and ".join(counted(n, noun) for noun, n in also.items() if n)
        yield from filter(None, (self._tasks[number].referee.caveat for number in self._pdfs))
        if not all(pdf.done for pdf in self._pdfs.values()):
            yield (
                f"printed cards were picked at random from {counted(len(self._pdfs), 'PDF')}; "
                "--sample all reads every one"
            )

    def _without_cards(self) -> list[Path]:
        return [s.path for s, cards in zip(self._sources, self._cards, strict=True) if not cards]

    def _call_the_roll(self, owner: int, holds: Holds, indexes: Any) -> None:
        """``indexes`` are those of the source's rows in the ledger."""
        source, ledger = self._sources[owner], self._ledgers[holds]
        serials, found = source.serials, ledger.rows["serial"][indexes]
        outside = indexes[(found < serials.start) | (found >= serials.stop)]
        ledger.blame(outside, lambda _: f"in {_IN[holds]}, not the run")
        spans = np.array([(t.file.serials.start, t.file.serials.stop) for t in self._tasks])
        files = ledger.rows["file"][indexes]
        astray = indexes[(found < spans[files, 0]) | (found >= spans[files, 1])]
        ledger.blame(astray, lambda _: "it belongs in another part of the run")
        sampled = [pdf.file.serials for pdf in self._pdfs_of(owner) if not pdf.done]
        for gap in gaps(serials, found, sampled if holds == "print" else ()):
            singly = len(gap) <= _NAMED_SINGLY
            names = [f"card {n}" for n in gap] if singly else [f"cards {gap[0]} to {gap[-1]}"]
            self._blame(source, (f"{name}: missing from {_IN[holds]}" for name in names))

    def _pdfs_of(self, owner: int) -> list[Pdf]:
        return [pdf for number, pdf in self._pdfs.items() if self._owners[number] == owner]

    def _enter(self, task: _Task, holds: Holds, batch: Batch) -> None:
        self._ledgers[holds].enter(batch)
        self._cards[self._owners[task.number]] += batch.cards
        self._codes += batch.codes
        if holds == "records":
            self._records[self._owners[task.number]] += batch.cards
            self._counts[self._owners[task.number]] += batch.counts
        lead = self._lead(task.file)
        self.faults.extend(batch.faults.count, (lead + fault for fault in batch.faults.shown))

    def _blame(self, source: Source, faults: Iterable[str]) -> None:
        lead = f"{source.path}: " * (len(self._sources) > 1)
        self.faults.add(*(lead + fault for fault in faults))

    def _lead(self, file: File) -> str:
        """Among several sources, a file's name is not enough."""
        return str(file.path).removesuffix(file.path.name) * (len(self._sources) > 1)

    def _where(self, number: int, spot: int) -> str:
        file = self._tasks[number].file
        joint = ":" if file.holds == "records" else ", page "
        return f"{self._lead(file)}{file.path.name}{joint}{spot}"


def _surveyed(task: _Task) -> _Survey:
    file, changed = task.file, task.file.changed()
    try:
        if file.holds == "records":
            verdicts = task.referee.on_records(file.path)
            return _Survey(changed, 0, batch_of(verdicts, task.number, task.codes))
        if file.holds == "print":
            with opened(file.path) as document:
                return _Survey(changed, len(document))
    except InputError:
        # One damaged part is a fault of the run, and no reason to leave the rest unchecked.
        if not changed:
            raise
    return _Survey(changed)


def _read(task: _Task) -> Batch:
    try:
        return batch_of(task.referee.on_pages(task.file.path, task.pages), task.number, task.codes)
    except InputError:
        if not task.file.changed():
            raise
        return Batch()
