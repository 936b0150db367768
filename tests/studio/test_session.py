"""A session follows its files, and shows what a build would print."""

import json
import shutil
from pathlib import Path

import pypdf
import pytest
from PIL import Image

import ludopress
from ludopress.printing.formats.pixels import rendered
from ludopress.printing.layout.fingerprints import Fingerprints
from ludopress.printing.layout.outlines import rect
from ludopress.printing.layout.scene import Shape, Shared, place
from ludopress.printing.layout.templates.compiled import CompiledLayout
from ludopress.studio.session import Session
from tests.support.decks import write
from tests.support.matrices import quick

EXAMPLES = Path(__file__).parents[2] / "examples"
CARDS = "name,type,text,count\nImp,Beast,Bites.,2\nOwl,Beast,Hoots.,1\nFog,Spell,Hides.,1\n"
SPEC = "decks:\n  cards:\n    cards: cards.csv\n"

pytestmark = pytest.mark.usefixtures("here")


def state_of(session, after=0):
    session.refresh()
    return session.state(after)


def opened(source="cards.csv", **flags):
    session = Session(source, flags)
    return session, state_of(session)


def names(state):
    return [part["name"] for part in state["parts"].values()]


def seen(session):
    """Each part's count and a digest of its front's pixels; and the problems."""
    state = state_of(session)
    parts = state["parts"].values()
    fronts = rendered((session.picture(part["front"]) for part in parts), (200, 280))
    looks = [(p["count"], hash(front.tobytes())) for p, front in zip(parts, fronts, strict=True)]
    return looks, state["problems"]


def test_only_the_changed_card_is_laid_out_and_sent(monkeypatch):
    write("cards.csv", CARDS)
    session, first = opened()
    assert names(first) == ["Imp", "Owl", "Fog"]
    assert not session.is_stale()
    drawn, draw = set(), CompiledLayout.draw

    def counting(self, side, scope, *rest):
        drawn.add(scope["name"])
        return draw(self, side, scope, *rest)

    monkeypatch.setattr(CompiledLayout, "draw", counting)
    write("cards.csv", CARDS.replace("Hoots", "Stares"))
    second = state_of(session, first["version"])
    assert (drawn, names(second), second["order"]) == ({"Owl"}, ["Owl"], first["order"])


@pytest.mark.parametrize(
    ("extra", "layout"), quick([("", "classic"), ("stamp: true\n", "plain"), ("", "own.yaml")], 2)
)
def test_a_redrawn_deck_is_what_a_fresh_one_would_be(extra, layout):
    write("game.yaml", f"{extra}{SPEC}    layout: {layout}\n")
    write("own.yaml", "front:\n  text: '{{ card.number }} {{ name }} {{ card.id }} {{ text }}'\n")
    long = CARDS + "Tome,Spell," + "word " * 900 + ",1\n"
    write("cards.csv", CARDS)
    session, _ = opened(".")
    for text in (
        CARDS.replace("Imp,", "Ant,Aardvark,New.,1\nImp,"),
        CARDS + "Imp,Beast,A namesake.,1\nOwl,Beast,Hoots.,1\n",
        CARDS.replace("Hoots.,1", "Hoots.,0").replace("Bites.,2", "Bites.,5"),
        CARDS.replace("Hoots.", "{no-such-icon}"),
        CARDS.replace("Hoots.", "{no-such-icon}").replace("Imp,", "Ant,Beast,New.,1\nImp,"),
    ):
        write("cards.csv", text)
        assert seen(session) == seen(Session(".", {}))
    write("cards.csv", long)
    checked = [problem.message for problem in ludopress.check(".").problems]
    assert [problem["message"] for problem in seen(session)[1]] == checked != []


def test_every_file_that_was_read_or_missed_is_watched():
    write("game.yaml", SPEC + "    layout: own.yaml\n")
    write("own.yaml", "extends: base.yaml\n")
    write("base.yaml", "extends: classic\n")
    write("cards.csv", "name,image\nImp,art/imp.png\n")
    session, state = opened(".")
    assert state["warnings"] == 1
    looks = [seen(session)[0]]

    def save_by_renaming():
        Path(write(".base.tmp", "extends: modern\n")).replace("base.yaml")

    Path("art").mkdir()
    for save in (
        lambda: Image.new("RGB", (900, 900), "red").save("art/imp.png"),
        lambda: Image.new("RGB", (900, 900), "blue").save("art/imp.png"),
        save_by_renaming,
    ):
        save()
        assert seen(session)[0] not in looks
        looks.append(seen(session)[0])
    write(".cards.csv.swp", "")
    assert not session.is_stale()


@pytest.mark.parametrize("name", ["game.yaml", "cards.csv"])
def test_a_file_may_go_and_come_back(name):
    write("game.yaml", SPEC)
    write("cards.csv", CARDS)
    session, first = opened(".")
    Path(name).rename("aside")
    gone = state_of(session)
    assert (gone["errors"], gone["outdated"], gone["parts"]) == (1, True, first["parts"])
    Path("aside").rename(name)
    assert state_of(session)["errors"] == 0


def test_an_error_stays_with_its_card_when_rows_have_moved():
    write("cards.csv", CARDS)
    session, first = opened()
    write("cards.csv", CARDS.replace("Imp,", "Ant,Beast,New.,1\nImp,").replace("Hoots.,1", "x,-4"))
    state = state_of(session)
    [problem] = state["problems"]
    assert (problem["line"], state["parts"][problem["part"]]["name"]) == (4, "Owl")
    assert state["parts"] == first["parts"]


def test_a_whole_game_shows_every_part_that_it_prints():
    shutil.copytree(EXAMPLES / "island-kit", "kit")
    session, first = opened("kit")
    built = ludopress.build("kit", out="out")
    manifest = json.loads((built.folder / "manifest.json").read_bytes())
    assert sum(part["count"] for part in first["parts"].values()) == sum(
        entry["count"] for entry in manifest["components"]
    )
    assert len(session.sheets()) == sum(len(pypdf.PdfReader(file).pages) for file in built.files)
    session.change(("spec", "title"), "Another")
    assert len(state_of(session, first["version"])["parts"]) < len(first["parts"]) / 2


def test_fingerprints_tell_apart_what_pythons_hash_does_not():
    def at(x):
        return Fingerprints().of([place([Shared([Shape(rect(0, 0, 1, 1), "#000000")])], x)])

    assert at(-1.0) == at(-1.0) != at(-2.0)


def test_backs_that_look_alike_are_one_picture():
    _, state = opened(str(EXAMPLES / "changed-theme"))
    assert len({part["back"] for part in state["parts"].values() if part["set"] == "ships"}) == 1
