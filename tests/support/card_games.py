"""Every game with rules that are no race: the tests' own, the starters and the examples."""

import re
from functools import cache
from pathlib import Path

import ludopress
from tests.support.compiled import match_of

ROOT = Path(__file__).parents[2]
CARD_GAMES = {
    path.parent.name: path
    for folder in ("examples", "templates/starters", "tests/rules")
    for path in sorted((ROOT / folder).rglob("game.yaml"))
    if re.search(
        r"(?m)^  piles:|^board:(.|\n  )*cards:",
        path.read_text(encoding="utf-8"),
    )
}


@cache
def edition_of(name):
    return ludopress.generate(CARD_GAMES[name])


def read(name):
    """Its program, and the game to play."""
    edition = edition_of(name)
    return edition.data.script.program, match_of(edition, None, ["random"]).engine.game
