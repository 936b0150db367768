"""`ludopress build`."""

from pydantic import Field

from ludopress.app.build import build_with, builds_for
from ludopress.cli.flags import SOURCE_HELP
from ludopress.cli.terminal import shortened
from ludopress.declarative.model import lists_of
from ludopress.game.model import Command, Console
from ludopress.game.playable import UnplayableError
from ludopress.game.spec import SPEC_FILE
from ludopress.spec.options import BuildOptions


class _Flags(BuildOptions):
    source: str | None = Field(
        None,
        description=f"{SOURCE_HELP} Unless given, the {SPEC_FILE} in this folder; or, if there is "
        "none, every built-in game.",
    )


def _run(flags: _Flags, console: Console) -> int:
    status = 0
    for source, options in builds_for(flags.source, flags).items():
        try:
            built = build_with(source, options)
        except UnplayableError as refusal:
            console.say(str(refusal))
            status = 1
            continue
        edition = built.edition
        for deck in lists_of(edition):
            console.say(deck.account())
        if built.problems:
            console.say(shortened(built.problems))
        if built._account:
            console.say(built._account)
        if not built.files:
            continue
        others = [file.name for file in built.files[1:] if file.suffix in (".pdf", ".html")]
        console.say(f"{edition.title}, edition {edition.hash}: open {built.files[0]}")
        if others:
            console.say(f"  beside it: {', '.join(others)}")
    return status


build = Command(options=_Flags, run=_run, argument="source")
