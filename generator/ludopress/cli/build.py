"""`ludopress build`."""

from pathlib import Path

from pydantic import Field

from ludopress.app.build import build_with
from ludopress.cli.terminal import shortened
from ludopress.declarative.model import DesignerData
from ludopress.game.model import Command, Console
from ludopress.game.playable import UnplayableError
from ludopress.game.spec import SPEC_FILE
from ludopress.games import game_names
from ludopress.spec.options import BuildOptions

SOURCE_HELP = (
    "A built-in game's name, or the path of a card list, a game's folder, a spec or an edition."
)


class _Flags(BuildOptions):
    jobs: int | None = Field(
        None,
        ge=1,
        description="How many processes draw a list of thousands of cards. It never changes a "
        "file. Default one a core.",
    )
    source: str | None = Field(
        None,
        description=f"{SOURCE_HELP} Unless given, the {SPEC_FILE} in this folder; or, if there is "
        "none, every built-in game.",
    )


def _run(flags: _Flags, console: Console) -> int:
    if flags.source or Path(SPEC_FILE).is_file():
        outs = {flags.source or SPEC_FILE: flags.out}
    else:
        outs = {name: flags.out and str(Path(flags.out, name)) for name in game_names()}
    status = 0
    for source, out in outs.items():
        try:
            built = build_with(source, flags.model_copy(update={"out": out}), jobs=flags.jobs)
        except UnplayableError as refusal:
            console.say(str(refusal))
            status = 1
            continue
        edition = built.edition
        if isinstance(edition.data, DesignerData):
            for deck in edition.data.decks:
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
