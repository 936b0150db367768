"""Feeds a reader generated input, and tells a clear error from a traceback or a hang.

An input is a pure function of its reader and its seed, so a seed is all that a report need give.
"""

import signal
import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from ludopress import InputError

PATIENCE = 30.0
"""Processor seconds for one input. The heaviest sample takes about two."""

Reader = Callable[[Random, Path], Iterator[str]]
"""Writes one input into a folder, and uses it. It yields the input's kind, then the name of each
stage that the input has come through."""


class Hang(BaseException):
    """Not an Exception, so that no handler in the product can swallow it."""


@dataclass
class Report:
    reached: Counter[tuple[str, str]] = field(default_factory=Counter)
    """How many inputs of each kind came through each stage."""
    faults: dict[str, list[str]] = field(default_factory=dict)
    """The seeds that met each fault."""
    tracebacks: dict[str, str] = field(default_factory=dict)

    def count(self, stage: str = "inputs") -> int:
        return sum(number for (_, name), number in self.reached.items() if name == stage)

    def __str__(self) -> str:
        stages = list(dict.fromkeys(stage for _, stage in self.reached))
        rows = [["", *stages]]
        for kind in sorted({kind for kind, _ in self.reached}):
            rows.append([kind, *(self.reached[kind, stage] for stage in stages)])
        rows.append(["all", *map(self.count, stages)])
        rows.append(["", *(f"{self.count(stage) / self.count():.0%}" for stage in stages)])
        lines = [f"{row[0]:20}" + "".join(f"{cell:>10}" for cell in row[1:]) for row in rows]
        lines += [
            f"{fault}\n  seeds: {' '.join(seeds[:5])}" for fault, seeds in self.faults.items()
        ]
        return "\n".join([*lines, f"faults: {len(self.faults)}"])


def fuzz(reader: Reader, seeds: Iterable[str], *, patience: float = PATIENCE) -> Report:
    report = Report()
    for seed in seeds:
        with TemporaryDirectory() as folder:
            stages: list[str] = []
            try:
                with _watchdog(patience):
                    _feed(reader(Random(seed), Path(folder)), stages)
            except (Exception, Hang) as error:
                fault = _named(error)
                report.faults.setdefault(fault, []).append(seed)
                report.tracebacks.setdefault(fault, traceback.format_exc())
        kind, *passed = stages or ["unmade"]
        report.reached.update((kind, stage) for stage in ("inputs", *passed))
    return report


def _feed(use: Iterator[str], stages: list[str]) -> None:
    try:
        for stage in use:
            stages.append(stage)
    except InputError as error:
        assert_clear(error.problems)


def assert_clear(problems) -> None:
    """An error states a cause that fits on a screen and that can be printed."""
    errors = [problem for problem in problems if problem.level == "error"]
    assert errors, "refused with no error"
    for problem in errors:
        assert problem.message, "an error with no cause"
        assert len(problem.message) + len(problem.hint) < 2000, problem.message[:200]
        assert "\x1b" not in str(problem), f"steers the terminal: {problem!r}"


@contextmanager
def _watchdog(seconds: float) -> Iterator[None]:
    """Counts processor time, so that a busy machine raises no alarm. Windows has no such timer."""

    def bark(*_: object) -> None:
        raise Hang(f"no answer in {seconds:g} s")

    if not hasattr(signal, "setitimer"):
        yield
        return
    before = signal.signal(signal.SIGPROF, bark)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)


def _named(error: BaseException) -> str:
    """The same for all inputs that fail on the same line."""
    frames = traceback.extract_tb(error.__traceback__)
    last = ([frame for frame in frames if "ludopress" in Path(frame.filename).parts] or frames)[-1]
    return f"{type(error).__name__} at {'/'.join(Path(last.filename).parts[-3:])}:{last.lineno}"
