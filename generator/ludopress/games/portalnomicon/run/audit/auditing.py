"""`ludopress audit`: takes a run's folder or records; reports each check, and a verdict."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

import numpy as np
from pydantic import Field

from ludopress.games.portalnomicon.run.audit import claims, reference
from ludopress.games.portalnomicon.run.audit.claims import Measured
from ludopress.games.portalnomicon.run.audit.findings import (
    ENOUGH,
    FALSE_ALARMS,
    Check,
    Result,
    judged,
)
from ludopress.games.portalnomicon.run.audit.leaks import leaks
from ludopress.games.portalnomicon.run.audit.reading import Lines, lines_of, read
from ludopress.games.portalnomicon.run.audit.sources import WHAT_TO_NAME, Source, source_at
from ludopress.games.portalnomicon.run.audit.tallying import Tally
from ludopress.kit import Console, InputError, Model, Place, counted, workers_for

_WORTH_A_PROCESS = 20_000_000
"""Bytes of records."""
_GZIP_SAVES = 25


class AuditFlags(Model):
    path: str = Field(description="A run's folder, or a cards.jsonl (gzipped or not).")
    jobs: int | None = Field(
        None, ge=1, le=61, description="Processes to use. Unless given, one for each core."
    )
    as_json: bool = Field(False, alias="json", description="Print the result as one JSON object.")


def audit(flags: AuditFlags, console: Console) -> int:
    source = source_at(Path(flags.path), console.problems)
    tally = _tallied(source, flags.jobs, console)
    if not tally.boards:
        raise InputError("no scratch card was found here", WHAT_TO_NAME, place=Place(flags.path))
    boards = _measured(tally, source, flags.jobs, console)
    checks = checked(tally, boards, source)
    cards, verdict = sum(board.tally.cards for board in boards), verdict_of(checks)
    if flags.as_json:
        report = {
            "format": 1,
            "verdict": verdict,
            "cards": cards,
            "false_alarm_rate": 1 / FALSE_ALARMS,
            "checks": [asdict(check) for check in checks],
            "boards": [board.as_json() for board in boards],
        }
        print(json.dumps(report, indent=1))
    else:
        console.say("\n".join([*_account(boards, checks), "", _summary(cards, checks)]))
    return int(verdict == "failed")


def checked(tally: Tally, boards: list[Measured], source: Source) -> list[Check]:
    own = [check for board in boards for check in claims.of_board(board, source)]
    return judged([*own, *claims.of_run(tally, source), *leaks(tally)])


def verdict_of(checks: list[Check]) -> Result:
    results = {check.result for check in checks}
    worst_first: tuple[Result, ...] = ("failed", "too few cards")
    return next((result for result in worst_first if result in results), "passed")


def _tallied(source: Source, jobs: int | None, console: Console) -> Tally:
    """Workers read a part each; a lone file is read here, and handed round in pieces."""
    files, tally = source.files, Tally()
    size = sum(f.stat().st_size * (_GZIP_SAVES if f.suffix == ".gz" else 1) for f in files)
    tasks: Iterable[Path | Lines] = files if len(files) > 1 else lines_of(files[0])
    with (
        workers_for(size // _WORTH_A_PROCESS, jobs=jobs) as workers,
        console.progress(len(files), "Reading") as advance,
    ):
        for batch in workers.map(read, tasks):
            tally.add(batch)
            advance(len(files) > 1)
        tally.settle()
        advance(len(files) == 1)
    return tally


def _measured(tally: Tally, source: Source, jobs: int | None, console: Console) -> list[Measured]:
    boards = sorted(tally.boards.values(), key=lambda board: board.setup.number)
    # Seeded by the cards: an audit repeats, and yet no two runs share one sample's luck.
    seed = int(np.concatenate(tally.prints).sum())
    wanted = [reference.samples_wanted(board.cards, len(boards)) for board in boards]
    chance, found = claims.spike_chance(source), []
    with (
        workers_for(max(len(boards), sum(wanted) // 4), jobs=jobs) as workers,
        console.progress(len(boards) + sum(wanted), "Comparing") as advance,
    ):
        grades = []
        for grade in workers.map(reference.grade, [(board.setup, chance) for board in boards]):
            grades.append(grade)
            advance(1)
        tasks = [(b.setup, [seed, n, k]) for n, b in enumerate(boards) for k in range(wanted[n])]
        samples = workers.map(reference.sample, tasks)
        for board, count, grade in zip(boards, wanted, grades, strict=True):
            winnable, counts = 0, np.zeros_like(board.shuffles)
            for _ in range(count):
                sample = next(samples)
                winnable, counts = winnable + sample.winnable, counts + sample.counts
                advance(1)
            found.append(Measured(board, reference.Sample(winnable, counts), grade))
    return found


def _account(boards: list[Measured], checks: list[Check]) -> Iterable[str]:
    headings: dict[int | None, str] = {}
    for number in (board.tally.setup.number for board in boards):
        cards = sum(b.tally.cards for b in boards if b.tally.setup.number == number)
        headings[number] = f"Board {number}, {counted(cards, 'card')}"
    for board, heading in (headings | {None: "All cards"}).items():
        yield heading
        yield from (_line(check) for check in checks if check.board == board)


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
    alarms = f"A fair run fails at most 1 audit in {FALSE_ALARMS:,}, over all checks together."
    verdict = {
        "failed": f"{counted(failed, 'check')} failed. {alarms}",
        "too few cards": "too few cards to tell whether they are fair. "
        f"That takes {ENOUGH:,} on each board, in the order of their serials.",
        "passed": f"passed{f', with {unchecked} not checked' * bool(unchecked)}. {alarms}",
    }[verdict_of(checks)]
    return f"{counted(cards, 'card')}: {verdict}"
