"""Every game has the same files and folders, so that who knows one can read the others."""

from importlib import import_module
from pkgutil import iter_modules

import pytest

from ludopress.games import find_game, game_names

pytestmark = pytest.mark.parametrize("name", game_names())

ALWAYS = {"game", "spec", "data", "generate", "board", "draw", "play"}
SOMETIMES = {"effects", "wording", "commands", "run"}


def package_of(name):
    return f"ludopress.games.{name.replace('-', '_')}"


def modules_in(package):
    return {module.name for module in iter_modules(import_module(package).__path__)}


def test_it_has_the_usual_files_and_no_others_at_its_top(name):
    assert modules_in(package_of(name)) - SOMETIMES == ALWAYS
    assert modules_in(f"{package_of(name)}.play") >= {"rules", "turns", "bots"}


def test_each_part_of_the_game_comes_from_its_usual_file(name):
    game, package = find_game(name), package_of(name)
    homes = {"spec": game.spec, "data": game.data, "generate": game.generate, "draw.kit": game.draw}
    for home, part in homes.items():
        assert part.__module__ == f"{package}.{home}"
    assert game.rules is import_module(f"{package}.play.rules").RULES
    assert game.rules.turn.__module__.startswith(f"{package}.play.")
