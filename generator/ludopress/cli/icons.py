"""`ludopress icons`."""

from pathlib import Path

import click
from pydantic import Field

from ludopress.base.problems import InputError, quoted
from ludopress.game.model import Command, Console
from ludopress.printing.components.component import Component
from ludopress.printing.documents.document import Document, printed
from ludopress.printing.documents.output import Output
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.icons import icon, icon_hint, icon_names
from ludopress.printing.layout.text import Style, text_box
from ludopress.spec.models import Model
from ludopress.spec.printing import Printing


class _Flags(Model):
    word: str = Field("", description="Part of a name. Unless given, every icon is listed.")
    out: str | None = Field(None, description="Also draw them, in icons.pdf in this folder.")


def _run(flags: _Flags, console: Console) -> int:
    names = [name for name in icon_names() if flags.word.lower().replace(" ", "-") in name]
    if not names:
        raise InputError(f"no icon's name holds {quoted(flags.word)}", icon_hint(flags.word))
    click.echo("\n".join(names))
    if flags.out:
        catalogue = Document(name="icons", components=list(map(_specimen, names)))
        with Output(Path(flags.out), game="icons", edition="") as output:
            for path, role, data in printed(
                catalogue, Printing(marks="none"), title="Icons", edition="1"
            ):
                output.write(path, data, role=role)
        console.say(f"open {output.folder / 'icons.pdf'}")
    return 0


def _specimen(name: str) -> Component:
    caption = text_box(name, Box(1, 16, 22, 8), Style(size=7, align="centre"), min_size=5)
    front = [icon(name, 12, 8, 14), caption]
    return Component(name="icons", kind="token", width=24, height=24, front=front)


icons = Command(options=_Flags, run=_run, argument="word")
