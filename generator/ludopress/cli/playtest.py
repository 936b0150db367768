"""`ludopress playtest`."""

import click
from pydantic import Field

from ludopress.app.playtest import REPORT, PlaytestOptions, playtest_with, write_report
from ludopress.cli.flags import AsJson
from ludopress.cli.terminal import print_json
from ludopress.game.model import Command, Console


class _Flags(PlaytestOptions):
    source: str = Field(
        ".", description="A built-in game's name, or the path of a folder, a spec or an edition."
    )
    out: str | None = Field(None, description=f"Where to write {REPORT}. Default output/<game>.")
    as_json: AsJson = False


def _run(flags: _Flags, console: Console) -> int:
    result = playtest_with(flags.source, flags, console.progress)
    console.problems.add(result.problems)
    if flags.as_json:
        print_json(result.as_json())
    else:
        click.echo(result.text)
    if report := write_report(result, flags.out):
        console.say(f"\nPlots and details: open {report}")
    return 0 if result.ok else 1


playtest = Command(options=_Flags, run=_run, argument="source")
