import os

import pytest

import ludopress
from ludopress.base.problems import Problems
from ludopress.spec.folder import Folder, MissingFileError


@pytest.fixture
def game(tmp_path):
    (tmp_path / "game/art").mkdir(parents=True)
    (tmp_path / "game/art/dragon.png").write_bytes(b"in")
    (tmp_path / "game/art/fe\u0301e.png").write_bytes(b"in")
    (tmp_path / "private.png").write_bytes(b"out")
    return tmp_path / "game"


@pytest.mark.parametrize(
    "name",
    [
        "art/dragon.png",
        "Art/Dragon.PNG",
        "art\\dragon.png",
        "./art/../art/dragon.png",
        "art/Fée.png",
    ],
)
def test_names_are_found_as_on_any_system(game, name):
    assert Folder(game, Problems()).find(name).read_bytes() == b"in"


def test_nothing_outside_is_found_unless_allowed(game):
    names = ["../private.png", "..\\private.png", str(game.parent / "private.png")]
    if os.name == "posix":  # on Windows, links need a privilege
        (game / "link.png").symlink_to(game.parent / "private.png")
        names.append("link.png")
    for name in names:
        with pytest.raises(MissingFileError, match="outside"):
            Folder(game, Problems()).find(name)
        assert Folder(game, Problems(), allowed=[game.parent]).find(name).read_bytes() == b"out"


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("art/dargon.png", 'did you mean "dragon.png"'),
        ("https://example.invalid/a.png", "nothing from the network"),
        ("x" * 5000, "no file"),
        ("art", "no file"),
    ],
    ids=["misspelt", "address", "long", "folder"],
)
def test_a_miss_says_why(game, name, told):
    with pytest.raises(MissingFileError) as caught:
        Folder(game, Problems()).find(name)
    assert told in str(caught.value)


@pytest.mark.parametrize("cell", ["wyrmling.png", "Wyrmling", "pictures/wyrmling.png"])
def test_a_picture_in_another_folder_is_pointed_to(game, cell):
    (game / "art/wyrmling.png").write_bytes(b"in")
    (game / "cards.csv").write_text(f"name,image\nWyrm,{cell}\n", encoding="utf-8")
    (problem,) = ludopress.check(game / "cards.csv").problems
    assert problem.hint == 'it is in another folder, so write "art/wyrmling.png"'


def test_no_hint_tells_what_lies_outside(game):
    (game / "link").symlink_to(game.parent)
    with pytest.raises(MissingFileError) as caught:
        Folder(game, Problems()).find("private.png")
    assert caught.value.problems[0].hint.startswith("it was looked for at")
