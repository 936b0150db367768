"""`ludopress icons`."""

from pathlib import Path

import click
from pydantic import Field

from ludopress.app.icons import find_icons, print_icons
from ludopress.game.model import Command, Console
from ludopress.spec.models import Model


class _Flags(Model):
    word: str = Field("", description="Part of a name. Unless given, every icon is listed.")
    out: str | None = Field(None, description="Also draw them, in icons.pdf in this folder.")


def _run(flags: _Flags, console: Console) -> int:
    names = find_icons(flags.word)
    click.echo("\n".join(names))
    if flags.out:
        console.say(f"open {print_icons(names, Path(flags.out))}")
    return 0


icons = Command(options=_Flags, run=_run, argument="word")
