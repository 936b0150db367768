"""`ludopress balance`."""

import click
from pydantic import Field

from ludopress.app.balance import REPORT, BalanceOptions, balance_with
from ludopress.cli.flags import AsJson
from ludopress.cli.terminal import print_json
from ludopress.game.model import Command, Console


class _Flags(BalanceOptions):
    source: str = Field(".", description="The path of a game's folder, a spec or an edition.")
    out: str | None = Field(
        None, description=f"Where to write {REPORT}, and any changed copy. Default output/<game>."
    )
    as_json: AsJson = False


def _run(flags: _Flags, console: Console) -> int:
    result = balance_with(flags.source, flags, console.progress, flags.out or "")
    console.problems.add(result.problems)
    if flags.as_json:
        print_json(result.as_json())
    else:
        click.echo(result.text)
    report, *copies = result.write(flags.out)
    console.say(f"\nThe cards, plots and replays: open {report}")
    for copy in copies:
        console.say(f"The changed copy of your game is in {copy}")
    return 0 if result.ok else 1


balance = Command(options=_Flags, run=_run, argument="source")
