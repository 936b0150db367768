"""Unsaved edits: how they are seen, undone and saved."""

import codecs
import os
import sys
from pathlib import Path

import pytest
from PIL import Image

import ludopress
from ludopress.base.problems import InputError
from ludopress.studio.drafts import Drafts
from ludopress.studio.session import Session
from tests.support.decks import write

pytestmark = pytest.mark.usefixtures("here")


def put(drafts, name, text, **how):
    with drafts.editing(text, **how) as edit:
        edit.write_text(name, text)


def on_disk():
    return {path.as_posix(): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def test_the_preview_is_of_the_drafts_and_save_makes_it_the_games():
    Image.new("RGB", (900, 900), "red").save("red.png")
    session = Session(write("game/cards.csv", "name,image\nImp,Art/IMP.png\n"), {})
    before = on_disk()
    with session.drafts.editing("Redesign") as edit:
        edit.write("art/imp.png", before["red.png"])
        edit.write_text("own.yaml", "extends: modern\n")
        session.project.set_in_spec(edit, {("decks", "cards", "layout"): "own.yaml"})
    shown = session.opened().edition
    assert (session.state(0)["problems"], len(shown.assets), on_disk()) == ([], 1, before)
    session.drafts.save()
    assert ludopress.generate("game").hash == shown.hash
    assert Session("game/cards.csv", {}).opened().edition.hash == shown.hash


def test_a_list_never_takes_over_another_games_spec():
    write("game.yaml", other := "decks:\n  foes: {cards: foes.csv}\n")
    session = Session(write("cards.csv", "name\nImp\n"), {})
    with session.drafts.editing("Title") as edit:
        session.project.set_in_spec(edit, {("title",): "Imps"})
    session.drafts.save()
    assert Path("game.yaml").read_text() == other
    assert ludopress.generate("cards.game.yaml").title == "Imps"


def test_undo_and_redo_pass_through_a_save_and_quick_steps_merge():
    drafts = Drafts(Path(write("a.txt", "0")).parent)
    put(drafts, "a.txt", "1")
    for text in "23":
        put(drafts, "a.txt", text, merge="nudge")
    drafts.save()
    seen = []
    for step in (drafts.undo, drafts.undo, drafts.undo, drafts.redo, drafts.redo):
        step()
        seen.append(list(drafts.files.values()))
    assert seen == [[b"1"], [b"0"], [b"0"], [b"1"], []]
    assert on_disk() == {"a.txt": b"3"}


@pytest.mark.parametrize("name", ["a.txt", "new.txt"])
def test_a_file_that_changed_on_disk_is_never_overwritten(name):
    drafts = Drafts(Path(write("a.txt", "0")).parent)
    put(drafts, "other.txt", "other")
    put(drafts, name, "mine")
    write(name, "theirs")
    before = on_disk()
    with pytest.raises(InputError, match=f"{name} changed on disk"):
        drafts.save()
    assert (drafts.conflicts(), on_disk()) == ([name], before)
    drafts.discard(name, keep_copy=True)
    drafts.undo()
    assert drafts.conflicts() == [name]
    drafts.redo()
    drafts.save()
    assert on_disk() == before | {name.replace(".", "-mine."): b"mine", "other.txt": b"other"}


def test_undo_does_not_bring_back_an_old_file_over_a_newer_one():
    drafts = Drafts(Path(write("a.txt", "0")).parent)
    put(drafts, "a.txt", "1")
    drafts.save()
    write("a.txt", "theirs")
    with pytest.raises(InputError, match="changed on disk"):
        drafts.undo()
    assert (drafts.files, drafts.state()["undo"]) == ({}, None)


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_nothing_is_written_outside_the_project(here):
    drafts = Drafts(Path(write("game/cards.csv", "name\n")).parent)
    Path("game/link.csv").symlink_to(here / write("outside.csv", "kept"))
    before = on_disk()
    for name in ("../a.csv", str(here / "a.csv"), "link.csv", ".git/config", "", "a/NUL.csv"):
        with pytest.raises(InputError, match=r"outside the project|cannot be the name"):
            put(drafts, name, "x")
    put(drafts, "art/a.txt", "x")
    Path("game/art").symlink_to(here)
    with pytest.raises(InputError, match="outside the project"):
        drafts.save()
    Path("game/art").unlink()
    assert on_disk() == before


@pytest.mark.parametrize(
    ("mark", "codec"), [(b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (b"\xfe\xff", "utf-16-be")]
)
def test_text_keeps_its_encoding_its_line_ends_and_its_permissions(mark, codec):
    file, text = Path("a.yaml"), "a: é\r\nb: 2\nc: 3\r\nd: 4"
    file.write_bytes(mark + text.encode(codec))
    file.chmod(0o600)
    drafts = Drafts(Path())
    with drafts.editing("Change") as edit:
        edit.write_text("a.yaml", edit.text("a.yaml").replace("2", "22"))
    drafts.save()
    assert file.read_bytes() == mark + text.replace("2", "22").encode(codec)
    assert file.stat().st_mode & 0o777 == 0o600 or os.name == "nt"
