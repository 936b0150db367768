"""`ludopress new`."""

from pathlib import Path

from ludopress.app.new import NewOptions, new_with
from ludopress.base.problems import listed
from ludopress.game.model import Command, Console
from ludopress.spec.shell import command_line

_NAMED = 6


def _run(flags: NewOptions, console: Console) -> int:
    folder = Path(flags.folder)
    names = [path.relative_to(folder).as_posix() for path in new_with(flags)]
    more = [f"{len(names) - _NAMED} more"] * (len(names) > _NAMED)
    console.say(f"Wrote {listed(names[:_NAMED] + more)} in {folder}.")
    console.say(f"To print it: ludopress build {command_line([flags.folder])}")
    return 0


new = Command(options=NewOptions, run=_run, argument="folder")
