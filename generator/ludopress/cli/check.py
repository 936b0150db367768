"""`ludopress check`."""

from pydantic import Field

from ludopress.app.check import check_with
from ludopress.base.problems import counted
from ludopress.cli.flags import BAD_INPUT, SOURCE_HELP, AsJson
from ludopress.cli.terminal import print_json
from ludopress.game.model import Command, Console
from ludopress.spec.options import CheckOptions


class _Flags(CheckOptions):
    source: str = Field(".", description=SOURCE_HELP)
    as_json: AsJson = False


def _run(flags: _Flags, console: Console) -> int:
    checked = check_with(flags.source, flags)
    if flags.as_json:
        print_json(checked.as_json())
    else:
        errors = sum(problem.level == "error" for problem in checked.problems)
        for line in (*(deck.account() for deck in checked._decks), *checked.problems):
            console.say(str(line))
        warnings = len(checked.problems) - errors
        console.say(f"{counted(errors, 'error')}, {counted(warnings, 'warning')}")
    return 0 if checked.ok else 1 if checked._unplayable else BAD_INPUT


check = Command(options=_Flags, run=_run, argument="source")
