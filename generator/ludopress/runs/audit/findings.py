"""What a check finds, and the rule by which all of them are judged together."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

import numpy as np

from ludopress.runs.audit import chances
from ludopress.runs.audit.tallying import Table

FALSE_ALARMS = 1000
"""At most one fair run in this many fails, over all the checks together."""
ENOUGH = 1000
"""With fewer cards on a board, even a gross leak could go unseen."""
Result = Literal["passed", "failed", "too few cards", "not checked"]


class Finding(NamedTuple):
    """The most striking of some tests."""

    p: float
    tests: int
    words: str


@dataclass(frozen=True)
class Check:
    name: str
    board: int | None
    result: Result
    detail: str
    p: float | None = None
    """The chance that a fair run gives something as striking, in any of the check's tests."""
    tests: int = 0


def weighed(name: str, board: int | None, cards: int, findings: Iterable[Finding]) -> Check:
    """It stands as passed until ``judged`` has seen all the checks."""
    found = [finding for finding in findings if finding.tests]
    if not found:
        result: Result = "too few cards" if cards < ENOUGH else "not checked"
        return Check(name, board, result, "the records hold nothing to compare")
    best, tests = min(found), sum(finding.tests for finding in found)
    result = "too few cards" if cards < ENOUGH else "passed"
    return Check(name, board, result, best.words, chances.among(best.p, tests), tests)


def exact(name: str, board: int | None, faults: list[str], otherwise: str) -> Check:
    return Check(name, board, "failed" if faults else "passed", "; ".join(faults) or otherwise)


def judged(checks: Sequence[Check]) -> list[Check]:
    """Each check that luck could fail has an equal share of the false alarms (Bonferroni)."""
    least = 1 / FALSE_ALARMS / max(1, sum(check.p is not None for check in checks))
    return [replace(c, result="failed") if c.p is not None and c.p < least else c for c in checks]


def strongest(table: Table, words: Callable[[int, int, str, str], str]) -> Finding:
    """``words`` takes a row, a column, and the column's rate with the row's trait and without."""
    total = table.total
    varied = [np.count_nonzero((0 < n) & (n < total)) for n in (table.rows, table.columns)]  # noqa: SIM300
    if not (tests := int(varied[0] * varied[1])):
        return Finding(1, 0, "")
    surprise = chances.surprise(table.both, table.rows, table.columns, total)
    row, column = divmod(int(surprise.argmax()), len(table.columns))
    both, given, has = map(int, (table.both[row, column], table.rows[row], table.columns[column]))
    rates = both / max(1, given), (has - both) / max(1, total - given)
    told = words(row, column, f"{rates[0]:.1%}", f"{rates[1]:.1%}")
    return Finding(chances.fisher(both, given, has, total), tests, told)
