"""`ludopress export`."""

from pydantic import Field

from ludopress.app.export import Exported, ExportOptions, export_with
from ludopress.base.problems import counted
from ludopress.cli.flags import SOURCE_HELP
from ludopress.cli.terminal import shortened
from ludopress.game.model import Command, Console
from ludopress.game.playable import UnplayableError

_MOST_FINDINGS = 8


class _Flags(ExportOptions):
    source: str = Field(".", description=f"{SOURCE_HELP} Unless given, this folder.")


def _run(flags: _Flags, console: Console) -> int:
    try:
        exported = export_with(flags.source, flags, console.progress)
    except UnplayableError as refusal:
        console.say(str(refusal))
        return 1
    apart = {*exported.left_out, *exported.preflight}
    if others := [problem for problem in exported.problems if problem not in apart]:
        console.say(shortened(others))
    # However many there are, each part that is left out is named.
    for problem in (*exported.left_out, *exported.preflight[:_MOST_FINDINGS]):
        console.say(str(problem))
    edition = exported.edition
    console.say(f"{edition.title}, edition {edition.hash}: {_next_step(flags, exported)}")
    return 0


def _next_step(flags: _Flags, exported: Exported) -> str:
    first, folder = exported.files[0], exported.folder
    if flags.to == "web":
        return f"open {first} in a browser, or send it to a friend"
    if flags.to == "cut":
        return f"print {first} at 100%, and cut each sheet with its SVG or DXF in {folder}"
    if flags.to == "tts":
        step = f"copy {first} and {first.stem}.png into Tabletop Simulator's Saves/Saved Objects"
        if flags.base_url:
            return f"{step}\n  and put the contents of {folder} at {flags.base_url}"
        return f"{step}\n  leave the rest where it is; for other players to see it, use --base-url"
    found = "found nothing"
    if exported.preflight:
        found = f"lists {counted(len(exported.preflight), 'fault')} in {folder / 'preflight.csv'}"
    return f"{first} says what to order, and which file is which\n  the preflight {found}"


export = Command(options=_Flags, run=_run, argument="source")
