"""Decks whose pictures are too many to hold, and rebuilds that need not redo them."""

import os
import random
import tracemalloc
from pathlib import Path

import pytest
from PIL import Image

import ludopress
from ludopress.base.blobs import Blob
from ludopress.printing.layout import pictures
from ludopress.printing.layout.pictures import cache, rasters
from ludopress.spec import assets
from tests.support.decks import write_deck

pytestmark = pytest.mark.usefixtures("here")

KINDS = [("jpg", "RGB"), ("png", "RGB"), ("png", "RGBA"), ("webp", "RGB"), ("jpg", "CMYK")]


@pytest.fixture(autouse=True)
def own_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("LUDOPRESS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(cache, "WORTH_KEEPING", 1000)


def photos(kinds, size=(330, 300), text="Words"):
    luck, rows = random.Random(1), []
    for number, (suffix, mode) in enumerate(kinds):
        pixels = luck.randbytes(size[0] * size[1] * len(mode))
        Image.frombytes(mode, size, pixels).save(f"{number}.{suffix}", comment="Taken at home")
        rows.append({"name": f"Card {number}", "image": f"{number}.{suffix}", "text": "Words"})
    rows[0]["text"] = text
    return write_deck(rows)


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in Path(folder).rglob("*") if p.is_file()}


def build(**options):
    pictures._remembered.clear()
    return ludopress.build("cards.csv", **options)


@pytest.mark.parametrize("options", [{}, {"bleed": 3, "dpi": 100}])
def test_the_files_are_the_same_held_or_streamed_and_cached_or_not(monkeypatch, options):
    photos(KINDS)
    monkeypatch.setenv("LUDOPRESS_CACHE", "cards.csv/cannot-be-written")
    build(out="held", **options)
    monkeypatch.setenv("LUDOPRESS_CACHE", "cache")
    monkeypatch.setattr(assets, "HELD_BYTES", 0)
    edition = build(out="streamed", **options).edition
    assert all(blob.held < 2000 for blob in edition.assets.blobs.values())
    build(out="cached", **options)
    for path in Path("cache/pictures").iterdir():
        path.write_bytes(path.read_bytes()[:-9])
    build(out="damaged", **options)
    ludopress.build("streamed/edition.json", out="again", **options)
    for folder in ("streamed", "cached", "damaged", "again"):
        assert contents(folder) == contents("held")


def test_far_less_is_held_than_the_pictures_take(monkeypatch):
    monkeypatch.setattr(assets, "HELD_BYTES", 0)
    photos([("png", "RGB")] * 40)
    build(out="warm", where={"name": "Card 1"})
    tracemalloc.start()
    built = build()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < built.files[0].stat().st_size / 3


def test_a_rebuild_converts_and_copies_only_what_changed(monkeypatch):
    photos(KINDS)
    folder = build(label="v1").folder
    before = {path: path.stat().st_ino for path in folder.glob("assets/*")}
    monkeypatch.setattr(rasters, "_converted", None)
    photos(KINDS, text="Other words")
    changes = build(since="v1").folder
    assert all((changes / "assets" / path.name).samefile(path) for path in before)
    build()
    assert {path: path.stat().st_ino for path in folder.glob("assets/*")} == before


def test_a_picture_that_changes_while_it_is_in_use_is_never_printed(monkeypatch):
    monkeypatch.setattr(assets, "HELD_BYTES", 0)
    edition = ludopress.generate(photos(KINDS[:1]))
    Image.new("RGB", (330, 300)).save("0.jpg")
    with pytest.raises(ludopress.InputError, match="changed or moved"):
        ludopress.build(edition, out="out")
    assert not list(Path("out").glob("*.pdf"))


def test_a_blob_is_left_only_in_a_file_that_holds_it():
    data = random.Random(1).randbytes(9000)
    Path("with").write_bytes(contents := b"metadata" + data[20:-3] + b"trailer")
    assert not Blob(data).leave_in(Path("with"), contents[:5000] + b"x" + contents[5001:])
    assert (blob := Blob(data)).leave_in(Path("with"), contents) and blob.read() == data


def test_the_cache_drops_its_oldest_files_but_none_in_use(monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 15)
    (folder := Path("old")).mkdir()
    for name, age in (("today", None), ("now", None), ("older", (9, 9))):
        (folder / name).write_bytes(b"0123456789")
        os.utime(folder / name, age)
    cache._prune.__wrapped__(folder)
    assert sorted(path.name for path in folder.iterdir()) == ["now", "today"]
