"""Takes a game; returns the folders of its paper playtests, whatever its own folder is called."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from ludopress.base.problems import InputError
from ludopress.base.resources import CONTENT
from ludopress.game.spec import Spec
from ludopress.generators.edition import read_stored_edition
from ludopress.printing.documents.output import file_name
from ludopress.spec.locales import game_name

FOLDER = "playtests"


def folders_of(game: str, spec: Spec[Any, Any] | None) -> list[Path]:
    """All that hold its history, or else the one to make. New things go into the first.

    They lie beside the spec, where that is the user's; never in the output folder.
    """
    named = Path(f"{file_name(game)}-{FOLDER}")
    if spec is None or spec.root.is_relative_to(CONTENT):
        return [named]
    plain, named = spec.root / FOLDER, spec.root / named
    like_folder = spec.name == game_name(spec.root.resolve().name)
    source = Path(spec.node.place.file)
    if source.stem.lower() == "game" or source.is_dir():  # a folder of faces may yet gain a spec
        # Where the game takes its name from the folder, the other place is some card list's.
        places = [plain, named] if spec.values.game or not like_folder else [plain]
    else:
        kept = _games_in(plain)
        places = [named, plain] if game in kept or (like_folder and not kept) else [named]
    return [place for place in places if place.is_dir()] or places[:1]


def _games_in(home: Path) -> set[str]:
    games = set()
    for path in home.glob("printings/edition-*.json"):
        with suppress(InputError):  # it may well be another game's, and is told of when opened
            games.add(read_stored_edition(path).game)
    return games
