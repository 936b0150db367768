"""`ludopress new`."""

from pathlib import Path

from pydantic import Field

from ludopress.app.new import start_project
from ludopress.base.problems import InputError, listed
from ludopress.game.model import Command, Console
from ludopress.spec.models import Model
from ludopress.spec.shell import command_line

_NAMED = 6


class _Flags(Model):
    folder: str = Field(description="Where to start it. Nothing there is overwritten.")
    source: str | None = Field(
        None,
        alias="from",
        description="A card list to build it around, or a built-in game to copy. Unless given, a "
        "small race game.",
    )


def _run(flags: _Flags, console: Console) -> int:
    if not flags.folder:
        raise InputError("the folder has no name", "for this folder, write: ludopress new .")
    folder = Path(flags.folder)
    names = [path.relative_to(folder).as_posix() for path in start_project(folder, flags.source)]
    more = [f"{len(names) - _NAMED} more"] * (len(names) > _NAMED)
    console.say(f"Wrote {listed(names[:_NAMED] + more)} in {folder}.")
    console.say(f"To print it: ludopress build {command_line([flags.folder])}")
    return 0


new = Command(options=_Flags, run=_run, argument="folder")
