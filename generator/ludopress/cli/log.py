"""`ludopress log`."""

import click
from pydantic import Field

from ludopress.app.log.command import LogOptions, log_with
from ludopress.cli.flags import AsJson
from ludopress.cli.terminal import print_json
from ludopress.game.model import Command, Console


class _Flags(LogOptions):
    source: str = Field(
        ".", description="The game, as it was given to build; or a table of its results."
    )
    as_json: AsJson = False


def _run(flags: _Flags, console: Console) -> int:
    logged = log_with(flags.source, flags)
    console.problems.add(logged.problems)
    if flags.as_json:
        print_json(logged.record)
    else:
        click.echo(logged.text)
    return 0


log = Command(options=_Flags, run=_run, argument="source")
