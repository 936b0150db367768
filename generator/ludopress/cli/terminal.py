"""Messages, problems and progress on standard error; results on standard output."""

import json
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

import click

from ludopress.base.problems import Problem, Problems

_MOST_SHOWN = 20
_MOST_ALIKE = 3


class Terminal:
    def __init__(self) -> None:
        self.problems = Problems()

    def say(self, message: str) -> None:
        click.echo(message, err=True)

    @contextmanager
    def progress(self, total: int, label: str) -> Iterator[Callable[[int], None]]:
        hidden = not sys.stderr.isatty()
        with click.progressbar(length=total, label=label, file=sys.stderr, hidden=hidden) as bar:
            yield bar.update

    def show_problems(self) -> None:
        if self.problems:
            self.say(shortened(self.problems))


def shortened(problems: Iterable[Problem]) -> str:
    """A screenful of problems. Errors come last, where the eye lands, and are left out last."""
    found = sorted(problems, key=lambda problem: problem.level != "error")
    alike: Counter[tuple[str, str]] = Counter()
    varied = []
    for problem in found:
        # Warnings that differ only in what they quote are one kind, such as missing pictures.
        kind = (
            problem.place.file if problem.place else "",
            re.sub(r'"[^"]*"|\d+', "", problem.message),
        )
        alike[kind] += 1
        if problem.level == "error" or alike[kind] <= _MOST_ALIKE:
            varied.append(problem)
    shown = sorted(varied[:_MOST_SHOWN], key=lambda problem: problem.level == "error")
    lines = list(map(str, shown))
    if len(found) > len(shown):
        lines.append(f"and {len(found) - len(shown):,} more; `ludopress check` lists them all")
    return "\n".join(lines)


def print_json(record: object) -> None:
    click.echo(json.dumps(record, indent=1))
