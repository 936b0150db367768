"""The audit's checks that belong to a designer's run."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from ludopress.base.problems import printable
from ludopress.declarative.copies.audit.paper import on_paper
from ludopress.declarative.copies.audit.traits import WINS, Counting
from ludopress.declarative.copies.printed import Prints
from ludopress.declarative.copies.referee import rules_of
from ludopress.declarative.copies.referee.packs import Packs
from ludopress.declarative.copies.referee.tickets import Tickets
from ludopress.game.model import Console
from ludopress.runs.audit.auditing import Audit
from ludopress.runs.audit.chances import binomial
from ludopress.runs.audit.findings import Finding, strongest, weighed
from ludopress.runs.audit.tallying import Table
from ludopress.runs.manifest import Source
from ludopress.runs.records import lines_of

_NARROWEST = 4
_SURE = 1e-12


def auditor_for(prints: Prints, source: Source) -> type[Audit[Counting]]:
    """``source`` is what is audited: the run, or some of its records."""
    stored = prints.run.edition.stored
    counting = Counting.of(rules_of(stored.spec, stored.data))
    return type("Auditor", (_Audit,), {"read": counting.read, "prints": prints, "source": source})


class _Audit(Audit[Counting]):
    prints: ClassVar[Prints]
    source: ClassVar[Source]
    copying = False

    def examine(self, console: Console, jobs: int | None) -> list[dict[str, Any]]:
        ((board, copies),) = self.cards.items()
        counts = dict(zip(board.names, self.counts[board].tolist(), strict=True))
        tries, noun = copies - counts.get(WINS, 0), "losers" if WINS in counts else "copies"
        for group, traits in board.traits.items():
            findings = [
                Finding(
                    binomial(counts[words], tries, chance),
                    1,
                    f"{printable(words, 200)}: {counts[words] / tries:.1%} of {noun}, "
                    f"and chance would give {chance:.1%}",
                )
                for words, chance in traits
                if tries and chance and _SURE < chance < 1 - _SURE
            ]
            if findings:
                self.checks.append(weighed(f"{group} against chance", None, copies, findings))
        if isinstance(board.rules, Tickets | Packs):
            self._whole(board)
        return [{"board": 1, "cards": copies, "counts": counts}]

    def _whole(self, board: Counting) -> None:
        rules, totals = board.rules, Counter[str]()
        serials, prizes = [], {}
        for record in _records([f.path for f in self.source.files if f.holds == "records"]):
            serials.append(record["serial"])
            totals.update(rules.counted(record["values"]))
            if prize := record["values"].get("prize"):
                prizes[record["serial"]] = prize
        name = "prizes" if isinstance(rules, Tickets) else "spread"
        faults, note, whole = rules.totals(totals, self.source.serials or None, len(serials))
        if faults or whole:
            self.require(name, board, [printable(f, 300) for f in faults], printable(note, 2000))
        else:
            self.skip(name, board, note)
        if isinstance(rules, Tickets):
            ordered = np.sort(serials)
            bunches = _bunches(ordered, np.isin(ordered, list(prizes)))
            self.checks.append(weighed("winners bunched by serial", None, len(serials), bunches))
            self.checks += on_paper(self.prints, prizes, ordered)


def _records(files: list[Path]) -> Iterator[Any]:
    for file in files:
        for lines in lines_of(file):
            yield from (json.loads(line) for _, line in lines.numbered())


def _bunches(serials: NDArray[np.int64], won: NDArray[np.bool_]) -> Iterator[Finding]:
    """Stretches of each width, which overlap by half, against the rest of the run."""
    before, total, width = np.append(0, won.cumsum()), len(won), _NARROWEST
    while 2 * width <= total:
        firsts = np.append(np.arange(0, total - width, width // 2), total - width)
        held = before[firsts + width] - before[firsts]

        def words(row: int, _: int, rate: str, rest: str, at: Any = firsts, n: int = width) -> str:
            first, last = serials[at[row]], serials[at[row] + n - 1]
            return f"of tickets {first:,} to {last:,}, {rate} win, and of the rest {rest}"

        yield strongest(Table(total, np.full(len(held), width), before[-1:], held[:, None]), words)
        width *= 2
