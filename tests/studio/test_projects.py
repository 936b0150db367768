"""Projects begin from starters and dropped files, take in more, and are found again."""

import io
from pathlib import Path

import pytest
from PIL import Image

import ludopress
from ludopress.studio.project import in_full
from tests.studio.client import Client
from tests.support.decks import write
from tests.support.studio import serving

CARDS = b"name,image\nImp,art/imp.png\nOwl,art/birds/Owl.png\n"


@pytest.fixture
def client(here, monkeypatch):
    monkeypatch.setenv("LUDOPRESS_CACHE", str(here / ".cache"))
    with serving(None, {}) as address:
        yield Client(address)


def png(colour):
    Image.new("RGB", (900, 900), colour).save(data := io.BytesIO(), "png")
    return data.getvalue()


def files_in(folder):
    return sorted(p.relative_to(folder).as_posix() for p in Path(folder).rglob("*.*"))


def test_dropped_files_go_where_the_cells_say_and_none_is_left_out_in_silence(client):
    files = {"foes.csv": CARDS, "spells.csv": b"name\nFog\n", "credits.txt": b"Ann"}
    session = client.begin(files | {"imp.png": png("red"), "pics/owl.PNG": png("blue")}, "My Game")
    assert files_in("my-game") == sorted([*files, "art/imp.png", "art/birds/Owl.png", "game.yaml"])
    state, checked = client.state(session), ludopress.check("my-game")
    assert (checked.problems, state["notes"]) == ((), ['Added, but not used: "credits.txt".'])
    assert [part["set"] for part in state["parts"].values()] == ["foes", "foes", "spells"]


def test_files_that_are_added_later_are_one_step_and_wait_for_save(client):
    session = client.begin({"game/foes.csv": CARDS, "game/art/imp.png": png("red")}, "Foes")
    before = files_in("foes")
    assert before == ["art/imp.png", "foes.csv", "game.yaml"]
    more = {"imp.png": png("green"), "Owl.png": png("blue"), "spells.csv": b"name\nFog\n"}
    assert client.add(session, more)["added"] == ["art/imp.png", "art/birds/Owl.png", "spells.csv"]
    state = client.state(session)
    assert (state["warnings"], len(state["decks"]), files_in("foes")) == (0, 2, before)
    assert client.json("POST", f"/api/sessions/{session}/undo")["drafts"]["unsaved"] == []
    for action in ("redo", "save"):
        client.send("POST", f"/api/sessions/{session}/{action}")
    assert ludopress.generate("foes").hash == state["edition"]


def test_a_picture_is_not_guessed_between_two_cells(client):
    session = client.begin({"a.csv": b"name,image\nA,red/1.png\nB,blue/1.png\n"})
    assert client.add(session, {"1.png": png("red")})["added"] == ["1.png"]
    assert client.add(session, {"new/blue/1.png": png("blue")})["added"] == ["blue/1.png"]


def test_a_new_project_never_shares_a_folder_and_a_refused_one_leaves_none(client):
    write("imps/notes.txt", "mine")
    assert client.json("GET", "/api/projects/folder?title=../Imps!") == in_full(Path("imps-2"))
    client.json("POST", "/api/projects", {"title": "../Imps!"})
    assert (files_in("imps"), ludopress.check("imps-2").problems) == (["notes.txt"], ())
    refused = client.json("POST", "/api/projects", client.upload({"a.ttf": b"x"}) | {"title": "A"})
    assert ("list of cards" in refused["problems"][0]["message"], Path("a").exists()) == (
        True,
        False,
    )


def test_projects_are_listed_after_a_restart_with_those_opened_by_their_path(
    client, here, monkeypatch
):
    client.json("POST", "/api/projects", {"title": "Bees", "starter": "roll-and-write"})
    with serving(write("lists/foes.csv", "name\nImp\n"), {}) as address:
        Client(address).state("game")
    monkeypatch.chdir(here / "lists")
    with serving(None, {}) as address:
        recent = (later := Client(address)).json("GET", "/api/projects")["recent"]
        assert [(p["title"], Path(p["folder"]).name) for p in recent] == [
            ("foes", "lists"),
            ("Bees", "bees"),
        ]
        assert later.state(recent[0]["session"])["errors"] == 0


@pytest.mark.slow
def test_a_built_in_game_is_saved_as_a_copy(client):
    client.state("bad-dreams")
    client.json(
        "POST", "/api/sessions/bad-dreams/changes", {"steps": ["spec", "seed"], "value": "7"}
    )
    client.json("POST", "/api/projects", {"title": "Worse Dreams", "copy_of": "bad-dreams"})
    spec = ludopress.load("worse-dreams").values
    assert (spec.seed, spec.title) == ("7", "Worse Dreams")
    assert client.state("bad-dreams")["drafts"]["unsaved"] == []


def test_finished_faces_a_pdf_and_json_are_decks_whose_tables_are_only_shown(client):
    pdf = ludopress.build(write("a.csv", "name\nImp\n"), paper="4x6in").files[0]
    for title, files in {
        "Faces": {"imp.png": png("red"), "owl.png": png("blue"), "credits.txt": b"Ann"},
        "Folder": {"Deck/imp.png": png("red")},
        "Pages": {"deck.pdf": pdf.read_bytes()},
        "Json": {"deck.json": b'[{"name": "Imp"}]'},
    }.items():
        state = client.state(session := client.begin(files, title))
        table = client.json("GET", f"/api/sessions/{session}/table")
        assert (state["errors"], len(table["rows"])) == (0, len(state["parts"])), title
        assert table["fixed"]
        if title == "Faces":
            assert client.add(session, {"fog.png": png("grey")})["added"] == ["faces/fog.png"]
            assert len(client.state(session)["parts"]) == 3


def test_dropped_faces_may_be_of_any_kind_that_a_build_reads(client):
    Image.new("RGB", (750, 1050), "red").save(data := io.BytesIO(), "tiff")
    client.begin({"imp.tif": data.getvalue()}, "Scans")
    assert ludopress.generate("scans").data.decks[0].copies == (1,)
