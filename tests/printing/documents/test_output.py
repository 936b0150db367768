import errno
import json
from pathlib import Path

import pytest

from ludopress.base.problems import InputError
from ludopress.printing.documents.output import Output, file_name


def publish(folder, files, game="game"):
    with Output(folder, game=game, edition="e") as output:
        for path, data in files.items():
            output.write(path, data, role="print")


def contents(folder):
    return {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()
    }


def test_a_second_build_replaces_our_files_and_removes_the_outdated(tmp_path):
    (tmp_path / "notes.txt").write_bytes(b"mine")
    publish(tmp_path, {"a.pdf": b"1", "svg/a.svg": b"1"})
    publish(tmp_path, {"a.pdf": b"2"})
    found = contents(tmp_path)
    assert [file["path"] for file in json.loads(found.pop("manifest.json"))["files"]] == ["a.pdf"]
    assert found == {"a.pdf": b"2", "notes.txt": b"mine"}


@pytest.mark.parametrize("theirs", ["a.pdf", "b.pdf", "manifest.json"])
def test_a_users_file_is_never_overwritten(tmp_path, theirs):
    publish(tmp_path, {"a.pdf": b"1"})
    (tmp_path / theirs).write_bytes(b'{"name": "my work"}')
    before = contents(tmp_path)
    with pytest.raises(InputError, match=theirs):
        publish(tmp_path, {"a.pdf": b"2", "b.pdf": b"2"})
    assert contents(tmp_path) == before


def test_an_outdated_file_that_the_user_changed_stays(tmp_path):
    publish(tmp_path, {"a.svg": b"1"})
    (tmp_path / "a.svg").write_bytes(b"retouched")
    publish(tmp_path, {"b.pdf": b"2"})
    assert (tmp_path / "a.svg").read_bytes() == b"retouched"


def test_two_games_can_share_a_folder(tmp_path):
    publish(tmp_path, {"a.pdf": b"1"}, "a")
    publish(tmp_path, {"b.pdf": b"1"}, "b")
    publish(tmp_path, {"a.pdf": b"2"}, "a")
    assert [(tmp_path / name).read_bytes() for name in ("a.pdf", "b.pdf")] == [b"2", b"1"]


def test_a_full_disk_leaves_earlier_output_whole(tmp_path):
    publish(tmp_path, {"a.pdf": b"1"})
    before = contents(tmp_path)
    with (
        pytest.raises(InputError, match="free some space"),
        Output(tmp_path, game="game", edition="e") as output,
        output.open("a.pdf", role="print") as file,
    ):
        file.write(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")
    assert contents(tmp_path) == before


def test_a_build_cut_short_while_moving_files_does_not_block_the_next(tmp_path, monkeypatch):
    publish(tmp_path, {"a.pdf": b"1", "b.pdf": b"1"})
    replace = Path.replace

    def interrupted(source, target):
        if target.name == "b.pdf":
            raise KeyboardInterrupt
        return replace(source, target)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", interrupted)
        publish(tmp_path, {"a.pdf": b"2", "b.pdf": b"2"})
    publish(tmp_path, {"a.pdf": b"3", "b.pdf": b"3"})
    assert sorted(contents(tmp_path)) == ["a.pdf", "b.pdf", "manifest.json"]


def test_a_folder_that_holds_a_seed_is_left_alone(tmp_path):
    (tmp_path / "private").mkdir()
    (tmp_path / "private/run.json").write_bytes(b"first")
    with pytest.raises(InputError, match="must not be lost"):
        publish(tmp_path, {"a.pdf": b"1"})
    assert contents(tmp_path) == {"private/run.json": b"first"}


def test_a_manifest_cannot_make_us_delete_a_file_elsewhere(tmp_path):
    publish(tmp_path, {"keep.pdf": b"1"})
    manifest = (tmp_path / "manifest.json").read_text().replace("keep.pdf", "../keep.pdf")
    (tmp_path / "out").mkdir()
    (tmp_path / "out/manifest.json").write_text(manifest)
    publish(tmp_path / "out", {"a.pdf": b"1"})
    assert (tmp_path / "keep.pdf").exists()


def test_a_folder_that_cannot_be_written_says_so(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="cannot be written"):
        publish(tmp_path / "file/out", {"a.pdf": b"1"})


@pytest.mark.parametrize(
    ("name", "safe"),
    [
        *[("../a/b", "a-b"), ("CON", "CON-game"), ("???", "game"), ("Jeu d'été", "Jeu d-été")],
        *[("con.v2", "con-game.v2"), ("Nul .a.b", "Nul-game .a.b"), ("com¹", "com¹-game")],
        *[("console.v2", "console.v2"), ("my.con", "my.con"), ("con man", "con man")],
        *[("a" * 59 + " b", "a" * 59), ("a" * 58 + "..b", "a" * 58)],
        ("aux" + " " * 57 + "b", "aux-game"),
    ],
)
def test_names_are_made_safe_for_files(name, safe):
    assert file_name(name) == safe


@pytest.mark.parametrize(("name", "safe"), [("Été", "Ete"), ("猫", "game"), ("çon", "con-game")])
def test_a_name_holds_only_what_the_locale_can_spell(monkeypatch, name, safe):
    with monkeypatch.context() as patch:
        patch.setattr("os.fsencode", lambda text: text.encode("ascii"))
        found = file_name(name)
    assert found == safe
