"""The sample games, and the steps that the readers share."""

import shutil
from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random

import yaml

import ludopress
from ludopress.games import game_names
from tests.fuzz.harness import assert_clear
from tests.fuzz.mutations import in_bytes, in_lines

ROOT = Path(__file__).parents[3]
BUILT_IN = {name: ROOT / "content" / name for name in game_names()}
DESIGNED = {
    "decks": ROOT / "examples/changed-theme",
    "languages": ROOT / "examples/languages",
    "parts": ROOT / "examples/island-kit",
    "snakes": ROOT / "examples/snakes-and-ladders",
    "race": ROOT / "templates/starters/race",
    "every-key": ROOT / "tests/stored/tide-pools",
}
GAMES = BUILT_IN | DESIGNED


def copy(sample: Path, folder: Path) -> None:
    shutil.copytree(sample, folder, dirs_exist_ok=True)


@cache
def tree_of(path: Path):
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def as_yaml(rng: Random, tree) -> bytes:
    style = rng.choice([False, None, True])
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    settings = {"sort_keys": False, "allow_unicode": True, "default_flow_style": style}
    return yaml.dump(tree, Dumper=dumper, **settings).encode()


def damaged_yaml(rng: Random, path: Path, change_tree: Callable[[dict], object]) -> bytes:
    if (level := rng.random()) < 0.25:
        return (in_bytes if level < 0.1 else in_lines)(rng, path.read_bytes())
    return as_yaml(rng, change_tree(tree_of(path)))


def printing(rng: Random) -> dict[str, str]:
    return rng.choice([{}, {}, {"ink": "low"}, {"bleed": "3mm", "paper": "letter"}])


def save(edition, folder: Path) -> Path:
    """As a build would."""
    for name, data in {"edition.json": edition.to_json(), **edition.assets}.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(data)
    return folder / "edition.json"


def check(source: Path, **options) -> list[ludopress.Problem]:
    """The errors in the input, which must be clear. A game that is only unplayable has none."""
    checked = ludopress.check(source, **options)
    checked.as_json()
    if not checked.ok:
        assert_clear(checked.problems)
    errors = [problem for problem in checked.problems if problem.level == "error"]
    return [] if checked._unplayable else errors


def build(rng: Random, source: Path, **options) -> None:
    form = rng.choice(["pdf", "pdf", "pdf", "svg"])
    ludopress.build(source, out=source.parent / "out", force=True, format=form, **options)


def play(source: Path) -> list[dict]:
    """Returns the findings that say that the game's code failed."""
    result = ludopress.playtest(source, games=2)
    result.html()
    return [found for found in result.as_json()["findings"] if found["kind"] in ("crash", "hang")]
