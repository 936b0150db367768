"""The specs of the built-in games and of designers' games, through `check` and a playtest."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

import ludopress
from ludopress.declarative.parts.model import OwnSpec
from ludopress.games import find_game
from tests.fuzz.mutations import in_tree
from tests.fuzz.readers import using
from tests.fuzz.schemas import with_new_key
from tests.fuzz.words import TEXTS, awkward, effect

_LIKELY = {
    "name": ["Oak", "luck", "die", "acorns", "Anchor", "1", "red"],
    "icon": ["anchor", "sun", "art/shell.svg"],
    "picture": ["art/shell.svg"],
    "colour": ["red", "#123", "white"],
    "size": ["mini", "5x5mm", "180x130mm", "20x190mm", "1200x1200mm", "190x5mm"],
    "layout": ["plain", "starship", "pool.yaml", "claim.yaml"],
    "grid": ["1x1", "2x1", "1x40", "40x40", "3x3"],
    "players": ["1", "1-8", "8"],
}


def specs(rng: Random, folder: Path, games=using.GAMES) -> Iterator[str]:
    name = rng.choice(list(games))
    model = find_game(name).spec if name in using.BUILT_IN else OwnSpec

    def change(tree):
        if rng.random() < 0.35:
            return with_new_key(rng, tree, model, _wording)
        return in_tree(rng, tree, lambda rng: rng.choice([awkward, awkward, effect])(rng))

    using.copy(games[name], folder)
    path = folder / "game.yaml"
    path.write_bytes(using.damaged_yaml(rng, games[name] / path.name, change))
    yield name

    errors = using.check(path, **using.printing(rng))
    ludopress.load(path)
    yield "read"
    if not errors:
        yield "drawn"
        saved = using.save(ludopress.generate(path), folder)
        try:
            ludopress.generate(saved)
        except ludopress.InputError as error:
            raise AssertionError("the edition of a sound spec cannot be read back") from error
        crashes = using.play(saved)
        assert not crashes, crashes
        yield "played"


def _wording(rng: Random, key: str) -> str:
    if key in ("effect", "turn", "win"):
        return effect(rng)
    return rng.choice(_LIKELY.get(key, TEXTS) if rng.random() < 0.8 else TEXTS)
