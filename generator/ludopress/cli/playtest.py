"""`ludopress playtest`."""

from pathlib import Path

import click
from pydantic import Field

from ludopress.app.playtest import PlaytestOptions, playtest_with
from ludopress.base.workers import MAX_JOBS, cores
from ludopress.cli.terminal import print_json
from ludopress.game.model import Command, Console
from ludopress.printing.documents.output import Output, file_name

_REPORT = "report.html"


class _Flags(PlaytestOptions):
    source: str = Field(
        ".", description="A built-in game's name, or the path of a folder, a spec or an edition."
    )
    jobs: int = Field(
        default_factory=cores,
        ge=1,
        le=MAX_JOBS,
        description="How many processes play. It never changes a result. Default one a core.",
    )
    out: str | None = Field(
        None, description=f"Where to write playtest/{_REPORT}. Default output/<game>."
    )
    as_json: bool = Field(False, alias="json", description="Print the result as one JSON object.")


def _run(flags: _Flags, console: Console) -> int:
    result = playtest_with(flags.source, flags, console.progress)
    console.problems.add(result.problems)
    if flags.as_json:
        print_json(result.as_json())
    else:
        click.echo(result.text)

    if report := result.html():
        edition = result._edition
        # A folder of its own: beside a build, it would take the kit for outdated, and remove it.
        folder = Path(flags.out or Path("output", file_name(edition.game)), "playtest")
        with Output(folder, game=edition.game, edition=edition.hash) as output:
            output.write(_REPORT, report, role="report")
        console.say(f"\nPlots and details: open {folder / _REPORT}")
    return 0 if result.ok else 1


playtest = Command(options=_Flags, run=_run, argument="source")
