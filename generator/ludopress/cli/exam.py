"""`ludopress exam`."""

import click
from pydantic import Field

from ludopress.app.exam import run_exam
from ludopress.game.model import Command, Console
from ludopress.spec.options import LoadOptions

_MOST_SHOWN = 5


class _Flags(LoadOptions):
    source: str = Field(".", description="A built-in game's name, or the path of a game's folder.")


def _run(flags: _Flags, console: Console) -> int:
    status = 0
    for name, failures in run_exam(flags.source, flags):
        click.echo(f"{'FAILED' if failures else 'passed'}: {name}")
        for failure in failures[:_MOST_SHOWN]:
            click.echo(f"  {failure}")
        status |= bool(failures)
    return status


exam = Command(options=_Flags, run=_run, argument="source")
