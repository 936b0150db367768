"""The rules of card and dice games, damaged or made up: read, compiled, and played by the bots and
beside the interpreter. Nothing is drawn."""

import csv
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random

import yaml

import ludopress
from ludopress.rules.playing.engine import CompiledEngine
from tests.fuzz.mutations import few, in_text, in_tree
from tests.fuzz.readers import using
from tests.fuzz.words import NUMBERS
from tests.support.card_games import CARD_GAMES
from tests.support.compiled import match_of
from tests.support.interpreter.compared import compare
from tests.support.made_up import MadeUp
from tests.support.made_up.grammar import RULES
from tests.support.secrets import watch

_WORD = re.compile(r"[\w/'-]+|[.,;]")


def rules(rng: Random, folder: Path, games=CARD_GAMES, made_up=0.15) -> Iterator[str]:
    if is_made_up := rng.random() < made_up:
        MadeUp(rng.getrandbits(64)).write(folder)
    else:
        using.copy(games[rng.choice(list(games))].parent, folder)
    is_sound = is_made_up and rng.random() < 0.6
    if not is_sound:
        _damage(rng, folder)
    yield "made up" + ", damaged" * (not is_sound) if is_made_up else "damaged"

    try:
        edition = ludopress.generate(folder / "game.yaml")
    except ludopress.InputError as error:
        assert not is_sound, error
        raise
    if not edition.data.script:
        return
    yield "read"
    match = match_of(edition, None, ["random"])
    game, program = match.engine.game, edition.data.script.program
    game.machine(thinks=False)
    yield "compiled"
    played = CompiledEngine(game, match.bots, rng.getrandbits(32)).play(0, told=True)
    assert played.outcome or played.fault
    yield "played"
    # The interpreter would take minutes to come to the module's limit on work.
    if not (played.fault and "looked at" in played.fault.cause):
        if rng.random() < 0.15:
            watch(program, game, [rng.getrandbits(32)], most=20)
        else:
            compare(program, game, [rng.getrandbits(32)], most=60 if is_sound else 25)
        yield "compared"


def _damage(rng: Random, folder: Path) -> None:
    path, lists = folder / "game.yaml", sorted(folder.glob("*.csv"))
    tree, way = yaml.safe_load(path.read_bytes()), rng.random()
    words = _WORD.findall(" ".join(_phrases(tree["rules"])))
    if way < 0.15:
        tree["rules"] = in_tree(rng, tree["rules"], lambda rng: rng.choice(words))
    elif way < 0.35 and lists:
        _in_cells(rng, rng.choice(lists), words)
    else:
        for _ in few(rng):
            phrase = rng.choice([p for p in _phrases(tree["rules"]) if " " in p])
            other = rng.choice(list(_phrases(tree["rules"])))
            tree["rules"] = _replaced(tree["rules"], phrase, _reworded(rng, phrase, other, words))
    path.write_bytes(using.as_yaml(rng, tree))


def _phrases(tree) -> Iterator[str]:
    """The keys too, as those of structures are phrases."""
    if isinstance(tree, dict | list):
        for part in [*tree, *tree.values()] if isinstance(tree, dict) else tree:
            yield from _phrases(part)
    else:
        yield str(tree)


def _replaced(tree, old: str, new: str):
    if isinstance(tree, dict):
        return {_replaced(k, old, new): _replaced(item, old, new) for k, item in tree.items()}
    if isinstance(tree, list):
        return [_replaced(item, old, new) for item in tree]
    return new if tree == old else tree


def _in_cells(rng: Random, path: Path, words: list[str]) -> None:
    with path.open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.reader(file) if row]
    cells = [(row, n) for row in rows for n, cell in enumerate(row) if cell]
    for _ in few(rng):
        (row, n), (donor, other) = rng.choice(cells), rng.choice(cells)
        row[n] = _reworded(rng, row[n], donor[other], words)
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


@cache
def _fragments() -> list[str]:
    """The fixed parts of the language's patterns."""
    patterns = (words for patterns in RULES.values() for words, _, _ in patterns)
    return sorted({part.strip() for words in patterns for part in re.split(r"\{.*?\}", words)})


_ALIKE = [
    group.split("/")
    for group in (
        "a/each/the/2/up to 2/any number of/a random/the top/the bottom/all/another/0",
        "you/they/everyone/a rival/others/the next player/its holder/the first player/nobody",
        "your/their/its/every/a rival's/any",
        "gain/lose/pay/steal",
        "it/this card/a card/each card",
        ",/./or/or else/, you may/, if",
        "at least/at most/not/more than",
        "plus/minus/times/divided by",
        "most/fewest/highest/lowest/total",
    )
]


def _reworded(rng: Random, phrase: str, other: str, words: list[str]) -> str:
    """Mostly in a way that may still be read, so that the compiler is reached."""
    own, theirs, way = _WORD.findall(phrase) or [""], _WORD.findall(other), rng.random()
    swaps = [(n, group) for n, word in enumerate(own) for group in _ALIKE if word in group]
    swaps += [(n, NUMBERS[:19]) for n, word in enumerate(own) if word.isdecimal()]
    at = rng.randrange(len(own))
    if way < 0.4 and swaps:
        at, group = rng.choice(swaps)
        own[at] = str(rng.choice(group))
    elif way < 0.6:
        own = [*own, rng.choice([",", ".", "or", "or else"]), *rng.choice([own, theirs])]
    elif way < 0.7:
        own = theirs
    elif way < 0.78:
        return in_text(rng, phrase)
    elif way < 0.8:
        own[at:at] = own[at : at + rng.randint(1, 6)] * rng.choice([3, 30, 300])
    else:
        new = [], [rng.choice(words)], [rng.choice(_fragments())], theirs[len(theirs) // 2 :]
        own[at : at + rng.choice([0, 1, 1, 2])] = rng.choice(new)
    return " ".join(own)
