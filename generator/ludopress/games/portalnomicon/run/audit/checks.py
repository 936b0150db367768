"""The audit's checks that are Portalnomicon's own."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from itertools import islice
from typing import Any, ClassVar

import numpy as np

from ludopress.games.portalnomicon.run.audit import reference
from ludopress.games.portalnomicon.run.audit.reading import Setup, card_of
from ludopress.games.portalnomicon.run.audit.reference import Sample
from ludopress.kit import Audit, Console, workers_for

_RULEBOOK_SPIKES = "2/3"
_ROUNDING = 0.0001
"""A grade is saved to four places."""


class ScratchAudit(Audit[Setup]):
    pooled: ClassVar[Mapping[str, str]] = {"spikes": "a trap has spikes"}
    read = staticmethod(card_of)

    def examine(self, console: Console, jobs: int | None) -> list[dict[str, Any]]:
        chance = self.edition.spec.spike_chance if self.edition else _RULEBOOK_SPIKES
        figures = []
        for setup, grade, sample in self._references(chance, console, jobs):
            counts, names = self.counts[setup], setup.shuffle_names
            spiked = dict(zip(map(str, setup.traps), counts[len(names) :].tolist(), strict=True))
            name = "numbers by position"
            if sample.winnable:
                self.compare(name, setup, names, sample, "fair winnable shuffle")
            else:
                self.require(name, setup, ["no fair shuffle could be won on this board"], "")
            self._spikes(setup, spiked, chance)
            self._grade(setup, grade)
            numbers, shape = setup.places * setup.highest, (-1, setup.highest)
            figures.append(
                {
                    "board": setup.number,
                    "cards": self.cards[setup],
                    "grade": round(grade, 4),
                    "numbers": counts[:numbers].reshape(shape).tolist(),
                    "sample": sample.winnable,
                    "sample_numbers": sample.counts[:numbers].reshape(shape).tolist(),
                    "spikes": spiked,
                }
            )
        self.unrelated("spikes by tablet", "numbers", "spikes")
        self.unrelated("spikes by other traps", "spikes", "spikes")
        return figures

    def _references(
        self, chance: str, console: Console, jobs: int | None
    ) -> Iterator[tuple[Setup, float, Sample]]:
        setups = list(self.cards)
        wanted = [reference.samples_wanted(cards, len(setups)) for cards in self.cards.values()]
        with (
            workers_for(max(len(setups), sum(wanted) // 4), jobs=jobs) as workers,
            console.progress(len(setups) + sum(wanted), "Comparing") as advance,
        ):
            grades = []
            for grade in workers.map(reference.grade, [(setup, chance) for setup in setups]):
                grades.append(grade)
                advance(1)
            tasks = [(s, [self.seed, n, k]) for n, s in enumerate(setups) for k in range(wanted[n])]
            samples = workers.map(reference.sample, tasks)
            for setup, count, grade in zip(setups, wanted, grades, strict=True):
                total = Sample(0, np.zeros(len(setup.shuffle_names), np.int64))
                for sample in islice(samples, count):
                    total = Sample(total.winnable + sample.winnable, total.counts + sample.counts)
                    advance(1)
                yield setup, grade, total

    def _spikes(self, setup: Setup, spiked: dict[str, int], chance: str) -> None:
        whose = "the spec" if self.edition else "with no edition at hand, the rulebook"
        cards, share = self.cards[setup], float(Fraction(chance))

        def found(subject: str, hits: int, tries: int) -> tuple[int, int, str]:
            words = f"{subject} has spikes {hits / tries:.2%} of the time; {whose} says {chance}"
            return hits, tries, words

        overall = [found("a trap", sum(spiked.values()), cards * len(spiked))] if spiked else []
        self.rates("spike rate", setup, share, overall)
        each = (found(f"trap {trap}", hits, cards) for trap, hits in spiked.items())
        self.rates("spike rate by trap", setup, share, each)

    def _grade(self, setup: Setup, grade: float) -> None:
        number, found = setup.number, f"it is {grade:.2%}"
        if self.edition is None:
            self.skip("grade", setup, f"{found}, with no manifest to hold it to")
            return
        spec, data, faults = self.edition.spec, self.edition.data, []
        rules = spec.goal, spec.talismans, spec.tablet
        if not (
            1 <= number <= len(data.boards)
            and data.boards[number - 1].key == setup.board.key
            and rules == (setup.goal, setup.talismans, setup.tablet)
        ):
            faults.append("the records' board or rules are not the edition's")
        if (stated := self._stated(number)) is None:
            faults.append(f"{found}, and the manifest has none")
        elif not abs(stated - grade) <= _ROUNDING:
            faults.append(f"{found}, and the manifest says {stated:.2%}")
        band = spec.level.grade
        level = f"the {spec.difficulty} band, {band.min:.0%} to {band.max:.0%}"
        if not band.min - _ROUNDING <= grade <= band.max + _ROUNDING:
            faults.append(f"{grade:.2%} is outside {level}")
        self.require("grade", setup, faults, f"{found}, as the manifest says, and within {level}")

    def _stated(self, number: int) -> float | None:
        with suppress(ValueError, LookupError, TypeError, OverflowError):
            return {int(b["board"]): float(b["grade"]) for b in self.manifest["boards"]}[number]
        return None
