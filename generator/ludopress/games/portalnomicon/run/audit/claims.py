"""Takes the counts; holds them against what the run claims: its shuffles, spikes and grades."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ludopress.games.portalnomicon.run.audit import chances, traits
from ludopress.games.portalnomicon.run.audit.findings import Check, Finding, strongest, weighed
from ludopress.games.portalnomicon.run.audit.reference import Sample
from ludopress.games.portalnomicon.run.audit.sources import Source
from ludopress.games.portalnomicon.run.audit.tallying import BoardTally, Table, Tally
from ludopress.kit import counted

_RULEBOOK_SPIKES = "2/3"
_ROUNDING = 0.0001
"""A grade is saved to four places."""


class Measured(NamedTuple):
    tally: BoardTally
    sample: Sample
    grade: float

    def as_json(self) -> dict[str, Any]:
        board, shape = self.tally, (-1, self.tally.setup.highest)
        spiked = board.tables["own"].columns[board.spikes].tolist()
        return {
            "board": board.setup.number,
            "cards": board.cards,
            "grade": round(self.grade, 4),
            "numbers": board.shuffles[board.numbers].reshape(shape).tolist(),
            "sample": self.sample.winnable,
            "sample_numbers": self.sample.counts[board.numbers].reshape(shape).tolist(),
            "spikes": dict(zip(map(str, board.setup.traps), spiked, strict=True)),
        }


def spike_chance(source: Source) -> str:
    return source.edition.spec.spike_chance if source.edition else _RULEBOOK_SPIKES


def of_board(measured: Measured, source: Source) -> Iterator[Check]:
    yield _numbers(measured)
    yield from _spikes(measured.tally, source)
    yield _grade(measured, source)


def of_run(tally: Tally, source: Source) -> Iterator[Check]:
    serials, prints = np.concatenate(tally.serials), np.concatenate(tally.prints)
    faults = []
    if len(twins := _repeated(prints)):
        first, second = np.sort(serials[prints == twins[0]])[:2]
        faults.append(f"{counted(len(twins), 'repeated tablet')}: {first} plays like {second}")
    if len(again := _repeated(serials)):
        faults.append(f"{counted(len(again), 'repeated serial')}, the first being {again[0]}")
    yield _exact("duplicates", None, faults, "no two cards play alike or share a serial")
    if (listed := source.serials) is not None:
        span = f"{listed.start:,} to {listed.stop - 1:,}"
        found = int(serials.min()), int(serials.max()) + 1, len(serials) - len(again)
        whole = found == (listed.start, listed.stop, listed.stop - listed.start)
        fault = f"the manifest lists {span}, and the records have {found[2]:,} serials"
        fault += f" from {found[0]:,} to {found[1] - 1:,}"
        yield _exact("serials", None, [fault] * (not whole), f"all of {span} are there")


def _repeated(values: NDArray[Any]) -> NDArray[Any]:
    ordered = np.sort(values)
    return np.asarray(ordered[1:][ordered[1:] == ordered[:-1]])


def _exact(name: str, board: int | None, faults: list[str], otherwise: str) -> Check:
    return Check(name, board, "failed" if faults else "passed", "; ".join(faults) or otherwise)


def _numbers(measured: Measured) -> Check:
    """The run and the sample are two samples, so the luck of both is allowed for."""
    board, sample, name = measured.tally, measured.sample, "numbers by position"
    if not sample.winnable:
        return _exact(name, board.setup.number, ["no fair shuffle could be won on this board"], "")
    total, names = board.cards + sample.winnable, traits.shuffle_names(board.setup)
    columns = board.shuffles + sample.counts
    finding = strongest(
        Table(total, np.array([board.cards]), columns, board.shuffles[None]),
        lambda _, column, rate, fair: (
            f"{names[column]} on {rate} of cards, and on {fair} of "
            f"{counted(sample.winnable, 'fair winnable shuffle')}"
        ),
    )
    return weighed(name, board.setup.number, min(board.cards, sample.winnable), [finding])


def _spikes(board: BoardTally, source: Source) -> Iterator[Check]:
    chance, spiked = spike_chance(source), board.tables["own"].columns[board.spikes].tolist()
    whose = "the spec" if source.edition else "with no edition at hand, the rulebook"

    def finding(subject: str, hits: int, tries: int) -> Finding:
        words = f"{subject} has spikes {hits / tries:.2%} of the time; {whose} says {chance}"
        return Finding(chances.binomial(hits, tries, float(Fraction(chance))), 1, words)

    overall = [finding("a trap", sum(spiked), board.cards * len(spiked))] if spiked else []
    yield weighed("spike rate", board.setup.number, board.cards, overall)
    traps = zip(board.setup.traps, spiked, strict=True)
    each = (finding(f"trap {trap}", hits, board.cards) for trap, hits in traps)
    yield weighed("spike rate by trap", board.setup.number, board.cards, each)


def _grade(measured: Measured, source: Source) -> Check:
    setup, grade = measured.tally.setup, measured.grade
    number, found = setup.number, f"it is {grade:.2%}"
    if source.edition is None or source.grades is None:
        return Check("grade", number, "not checked", f"{found}, with no manifest to hold it to")
    spec, data, faults = source.edition.spec, source.edition.data, []
    rules = spec.goal, spec.talismans, spec.tablet
    if not (
        1 <= number <= len(data.boards)
        and data.boards[number - 1].key == setup.board.key
        and rules == (setup.goal, setup.talismans, setup.tablet)
    ):
        faults.append("the records' board or rules are not the edition's")
    if (stated := source.grades.get(number)) is None:
        faults.append(f"{found}, and the manifest has none")
    elif not abs(stated - grade) <= _ROUNDING:
        faults.append(f"{found}, and the manifest says {stated:.2%}")
    band = spec.level.grade
    level = f"the {spec.difficulty} band, {band.min:.0%} to {band.max:.0%}"
    if not band.min - _ROUNDING <= grade <= band.max + _ROUNDING:
        faults.append(f"{grade:.2%} is outside {level}")
    return _exact("grade", number, faults, f"{found}, as the manifest says, and within {level}")
