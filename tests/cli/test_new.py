"""`ludopress new`."""

import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import ludopress
from ludopress.games import game_names
from tests.support.decks import write


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def test_the_starter_builds_and_meets_its_aims(run):
    assert run("new", "games/no_1 #dash").exit_code == 0
    built = ludopress.build("games/no_1 #dash")
    assert (built.edition.title, built.problems) == ("No 1 #Dash", ())
    assert ludopress.playtest(built.edition, games=300).as_json()["findings"] == []


@pytest.mark.parametrize("name", game_names())
def test_a_copy_of_a_built_in_game_is_that_game(run, name):
    assert run("new", "mine", "--from", name).exit_code == 0
    assert ludopress.load("mine").values == ludopress.load(name).values


def test_a_change_to_a_copy_is_printed(run):
    run("new", "mine", "--from", "tomorrowz-end")
    with Path("mine/rules.md").open("a", encoding="utf-8") as rules:
        rules.write("\nOur house rule.\n")
    assert b"Our house rule." in ludopress.generate("mine").to_json()


def test_a_card_list_comes_with_its_pictures(run):
    write("old/my, cards.csv", "name,image\nImp,art/imp.png\nElf,\n")
    write("old/diary.txt", "private")
    Path("old/art").mkdir()
    Image.new("RGB", (900, 900), "red").save("old/art/imp.png")
    assert run("new", "mine", "--from", "old/my, cards.csv").exit_code == 0
    assert {path.name for path in contents("mine")} == {"game.yaml", "my, cards.csv", "imp.png"}
    built = ludopress.build("mine")
    assert (built.problems, len(built.edition.assets)) == ((), 1)
    assert run("new", "old", "--from", "old/my, cards.csv").exit_code == 0
    assert ludopress.check("old").ok


@pytest.mark.parametrize("name", ["game.yaml", "rules.md"])
def test_nothing_is_overwritten_and_nothing_half_written(run, name):
    write(f"mine/{name}", "my own")
    result = run("new", "mine")
    assert (result.exit_code, contents("mine")) == (2, {Path("mine", name): b"my own"})
    assert f"would overwrite {name}" in result.stderr


@pytest.mark.parametrize("source", ["bad-draems", "game.yaml", "empty.csv"])
def test_a_bad_source_leaves_no_folder(run, source):
    write("game.yaml", "board: {spaces: 9}")
    write("empty.csv", "")
    assert run("new", "mine", "--from", source).exit_code == 2
    assert not Path("mine").exists()


def test_a_bare_card_list_loads_none_of_the_other_parts(here):
    write("cards.csv", "name\nImp\n")
    code = "import ludopress, sys; ludopress.build('cards.csv'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    assert b"declarative.decks.drawing" in loaded
    others = b"declarative.parts declarative.race own_code ludopress.rules wasmtime"
    others += b" templates.model fontTools difflib"
    assert [name for name in others.split() if name in loaded] == []


@pytest.mark.parametrize("name", ["bad-dreams", "atmosfear"])
def test_a_missing_rulebook_is_told_at_the_line_that_names_it(run, here, name):
    (here / "game.yaml").write_text(f"game: {name}\nrules: lost.md\n", "utf-8")
    assert 'game.yaml:2: error: there is no file "lost.md"' in run("check").stderr
