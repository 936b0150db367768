"""The command that audits: takes a run's folder or records; reports each check, and a verdict."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from ludopress.base.problems import InputError, Place, counted, quoted
from ludopress.base.workers import workers_for
from ludopress.game.loading import edition_of
from ludopress.game.model import Console
from ludopress.generators.edition import Edition
from ludopress.printing.documents.output import MANIFEST, RUN_FILE
from ludopress.runs.audit.chances import Counts, binomial
from ludopress.runs.audit.findings import (
    ENOUGH,
    FALSE_ALARMS,
    Check,
    Finding,
    Result,
    exact,
    judged,
    strongest,
    weighed,
)
from ludopress.runs.audit.leaks import leaks, predicts
from ludopress.runs.audit.reading import Board, read
from ludopress.runs.audit.tallying import Table, Tally
from ludopress.runs.kind import AnyKind
from ludopress.runs.manifest import File, Source, source_at
from ludopress.runs.records import Lines, lines_of
from ludopress.spec.models import Model
from ludopress.spec.options import Jobs, SpecOptions

B = TypeVar("B", bound=Board)
WHAT_TO_NAME = "name a finished run's folder, or a cards.jsonl"
_EDITION = "edition.json"
_WORTH_A_PROCESS = 20_000_000
"""Bytes of records."""
_GZIP_SAVES = 25


class AuditFlags(Model):
    path: str = Field(description="A run's folder, or a cards.jsonl (gzipped or not).")
    jobs: Jobs = None
    as_json: bool = Field(False, alias="json", description="Print the result as one JSON object.")


class Audit(ABC, Generic[B]):
    """What a kind of run adds to the checks that all get. ``B`` is its `reading.Board`."""

    pooled: ClassVar[Mapping[str, str]] = {}
    """For each group whose traits are drawn alike, the words for any one of them."""
    copying: ClassVar[bool] = True
    """Whether to sum how far neighbours agree. That test does not suit traits that are rare."""

    @staticmethod
    @abstractmethod
    def read(line: str) -> tuple[B, Any, bytes]:
        """A record's board, the record, and its values. Raises ValueError if it is damaged."""

    @abstractmethod
    def examine(self, console: Console, jobs: int | None) -> list[dict[str, Any]]:
        """Makes the kind's own checks. Returns each board's figures, for `--json`."""

    def __init__(
        self, tally: Tally, edition: Edition[Any, Any] | None, manifest: dict[str, Any]
    ) -> None:
        self.edition, self.manifest, self._tallies = edition, manifest, tally.boards.values()
        ordered: list[Any] = sorted(self._tallies, key=lambda one: one.board.number)
        self.cards: dict[B, int] = {one.board: one.cards for one in ordered}
        self.counts: dict[B, Counts] = {one.board: one.counts for one in ordered}
        self.seed = int(np.concatenate(tally.prints).sum())
        """From the cards: an audit repeats, and yet no two runs share one sample's luck."""
        self.checks: list[Check] = []

    def require(self, name: str, board: B, faults: list[str], otherwise: str) -> None:
        self.checks.append(exact(name, board.number, faults, otherwise))

    def skip(self, name: str, board: B, reason: str) -> None:
        self.checks.append(Check(name, board.number, "not checked", reason))

    def rates(
        self, name: str, board: B, chance: float, found: Iterable[tuple[int, int, str]]
    ) -> None:
        """Holds each count of hits and tries, which comes with its words, to a chance."""
        findings = (Finding(binomial(hits, tries, chance), 1, told) for hits, tries, told in found)
        self.checks.append(weighed(name, board.number, self.cards[board], findings))

    def compare(
        self, name: str, board: B, names: list[str], sample: tuple[int, Counts], noun: str
    ) -> None:
        """Holds the first of the board's counts to those of a fair sample: its size, and its
        counts. The luck of both is allowed for."""
        (size, fair), cards, own = sample, self.cards[board], self.counts[board][: len(names)]
        finding = strongest(
            Table(cards + size, np.array([cards]), own + fair, own[None]),
            lambda _, n, rate, other: (
                f"{names[n]} on {rate} of cards, and on {other} of {counted(size, noun)}"
            ),
        )
        self.checks.append(weighed(name, board.number, min(cards, size), [finding]))

    def unrelated(self, name: str, given: str, group: str) -> None:
        """That on a card, no trait of the one group tells of another trait of the other."""
        pool = self.pooled.get(group)
        findings = (found for one in self._tallies for found in predicts(one, given, group, pool))
        self.checks.append(weighed(name, None, min(self.cards.values()), findings))


def audit(kind: AnyKind, auditor: type[Audit[Any]], flags: AuditFlags, console: Console) -> int:
    source = source_at(Path(flags.path), kind.command, WHAT_TO_NAME)
    run, edition = _run_of(source, kind.command), None
    if run:
        edition = edition_of(kind.game, str(run.path / _EDITION), SpecOptions(), console.problems)
    tally = _tallied(_records(source, kind.command), auditor, flags.jobs, console)
    if not tally.boards:
        raise InputError(f"no {kind.noun} was found here", WHAT_TO_NAME, place=Place(flags.path))
    own = auditor(tally, edition, run.manifest if run else {})
    figures = own.examine(console, flags.jobs)
    checks = [check for check in own.checks if check.board is not None]
    checks += [*_roll(tally, source.serials), *leaks(tally, own.pooled, copying=own.copying)]
    checks = judged(checks + [check for check in own.checks if check.board is None])
    cards, verdict = sum(own.cards.values()), verdict_of(checks)
    if flags.as_json:
        report = {
            "format": 1,
            "verdict": verdict,
            "cards": cards,
            "false_alarm_rate": 1 / FALSE_ALARMS,
            "checks": [asdict(check) for check in checks],
            "boards": figures,
        }
        print(json.dumps(report, indent=1))
    else:
        console.say("\n".join([*_account(own.cards, checks), "", _summary(cards, checks)]))
    return int(verdict == "failed")


def _run_of(source: Source, command: str) -> Source | None:
    """The run that was named, or in which the file lies."""
    private, place = source.path.resolve().parent, Place(str(source.path))
    if not source.path.is_dir():
        if not (private.name == "private" and (private.parent / MANIFEST).is_file()):
            return None
        source = source_at(private.parent, command, WHAT_TO_NAME)
    if source.unfinished:
        raise InputError("the run is unfinished", f"finish it: {source.mend}", place=place)
    if not source.serials:
        raise InputError("the folder has no manifest.json of a run", WHAT_TO_NAME, place=place)
    _refuse_missing(source, [file for file in source.missing if file.name == _EDITION])
    return source


def _records(source: Source, command: str) -> list[Path]:
    _refuse_missing(source, [file for file in source.missing if file.holds == "records"])
    if files := [file.path for file in source.files if file.holds == "records"]:
        return files
    cause, hint = "this kind of file cannot be audited", WHAT_TO_NAME
    if source.serials:
        cause = "the run has no records"
        hint = f"deal them with: ludopress {command} RUN/{RUN_FILE} --format jsonl --out OTHER"
    raise InputError(cause, hint, place=Place(str(source.path)))


def _refuse_missing(run: Source, files: list[File]) -> None:
    if files:
        cause, hint = f"{quoted(files[0].name)} is missing", f"make it again with: {run.mend}"
        raise InputError(cause, hint, place=Place(str(run.path)))


def verdict_of(checks: list[Check]) -> Result:
    results = {check.result for check in checks}
    worst_first: tuple[Result, ...] = ("failed", "too few cards")
    return next((result for result in worst_first if result in results), "passed")


def _tallied(
    files: list[Path], auditor: type[Audit[Any]], jobs: int | None, console: Console
) -> Tally:
    """Workers read a part each; a lone file is read here, and handed round in pieces."""
    tally = Tally()
    size = sum(f.stat().st_size * (_GZIP_SAVES if f.suffix == ".gz" else 1) for f in files)
    tasks: Iterable[Path | Lines] = files if len(files) > 1 else lines_of(files[0])
    with (
        workers_for(size // _WORTH_A_PROCESS, jobs=jobs) as workers,
        console.progress(len(files), "Reading") as advance,
    ):
        for batch in workers.map(partial(read, auditor.read), tasks):
            tally.add(batch)
            advance(len(files) > 1)
        tally.settle()
        advance(len(files) == 1)
    return tally


def _roll(tally: Tally, listed: range) -> Iterator[Check]:
    serials, prints = np.concatenate(tally.serials), np.concatenate(tally.prints)
    faults = []
    if len(twins := _repeated(prints)):
        first, second = np.sort(serials[prints == twins[0]])[:2]
        faults.append(f"{counted(len(twins), 'repeated card')}: {first} plays like {second}")
    if len(again := _repeated(serials)):
        faults.append(f"{counted(len(again), 'repeated serial')}, the first being {again[0]}")
    yield exact("duplicates", None, faults, "no two cards play alike or share a serial")
    if listed:
        span = f"{listed.start:,} to {listed.stop - 1:,}"
        found = int(serials.min()), int(serials.max()) + 1, len(serials) - len(again)
        whole = found == (listed.start, listed.stop, listed.stop - listed.start)
        fault = f"the manifest lists {span}, and the records have {found[2]:,} serials"
        fault += f" from {found[0]:,} to {found[1] - 1:,}"
        yield exact("serials", None, [fault] * (not whole), f"all of {span} are there")


def _repeated(values: NDArray[Any]) -> NDArray[Any]:
    ordered = np.sort(values)
    return np.asarray(ordered[1:][ordered[1:] == ordered[:-1]])


def _account(cards: Mapping[Board, int], checks: list[Check]) -> Iterable[str]:
    headings: dict[int | None, str] = {}
    for number in (board.number for board in cards):
        total = sum(count for board, count in cards.items() if board.number == number)
        headings[number] = f"Board {number}, {counted(total, 'card')}"
    for board, heading in (headings | {None: "All cards"}).items():
        yield heading
        own = [check for check in checks if check.board == board]
        if list(headings) == [None]:  # a kind with no boards may have scores of these
            few = sum(check.result == "too few cards" for check in own)
            own = [check for check in own if check.result != "too few cards"]
            own += [Check(counted(few, "other check"), None, "too few cards", "")] * bool(few)
        yield from map(_line, own)


def _line(check: Check) -> str:
    head = f"  {'FAILED' if check.result == 'failed' else check.result:<13}  {check.name}"
    if check.result == "too few cards":
        return head
    if check.p is None:
        return f"{head}: {check.detail}"
    odds = f"p = {check.p:.2g}" if check.p > 1e-12 else "p < 1e-12"
    if check.tests == 1:
        return f"{head}: {check.detail} ({odds})"
    # Among thousands of tests the strongest always looks odd, so it is told only if it is.
    told = check.detail if check.result == "failed" else "nothing beyond luck"
    return f"{head}: {told} ({check.tests:,} tests, {odds})"


def _summary(cards: int, checks: list[Check]) -> str:
    failed, unchecked = (sum(c.result == r for c in checks) for r in ("failed", "not checked"))
    boarded = any(check.board for check in checks)
    alarms = f"A fair run fails at most 1 audit in {FALSE_ALARMS:,}, over all checks together."
    verdict = {
        "failed": f"{counted(failed, 'check')} failed. {alarms}",
        "too few cards": "too few cards to tell whether they are fair. "
        f"That takes {ENOUGH:,}{' on each board' * boarded}, in the order of their serials.",
        "passed": f"passed{f', with {unchecked} not checked' * bool(unchecked)}. {alarms}",
    }[verdict_of(checks)]
    return f"{counted(cards, 'card')}: {verdict}"
