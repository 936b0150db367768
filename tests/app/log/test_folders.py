"""A project's folder may be renamed, and nothing else changes."""

import json
import shutil
from pathlib import Path

import pytest

import ludopress
from ludopress.app.log.folders import folders_of
from tests.support.decks import write

pytestmark = pytest.mark.usefixtures("here")

CARDS = "name,text\nImp,Steal.\nOgre,Smash.\n"
GAMES = "printing,game,players,winner\nv1,1,2,1\nv1,2,2,2\n"


def games(run, *flags):
    result = run("log", *flags, "--games", 0, "--json")
    assert result.exit_code == 0, result.stderr
    return {p["label"]: p["games"] for p in json.loads(result.stdout)["printings"]}


@pytest.mark.parametrize(("before", "after"), [("cards", "heist"), ("heist", "cards")])
def test_a_card_list_keeps_its_history(run, before, after):
    ludopress.build(write(f"{before}/cards.csv", CARDS), label="v1")
    (table,) = Path(before).glob("*playtests/games.csv")
    write(table, GAMES)
    Path(before).rename(after)
    assert games(run, f"{after}/cards.csv") == {"v1": 2}
    assert ludopress.build(f"{after}/cards.csv", since="v1").files == ()


@pytest.mark.parametrize("folder", ["portalnomicon", "mine"])
@pytest.mark.parametrize("home", ["playtests", "portalnomicon-playtests"])
def test_a_spec_for_a_built_in_game_finds_either_folder(folder, home):
    Path(folder, home).mkdir(parents=True)
    spec = ludopress.load(write(f"{folder}/game.yaml", "game: portalnomicon"))
    assert folders_of(spec.name, spec) == [Path(folder, home)]


def test_a_list_does_not_take_the_history_of_the_game_beside_it(run):
    write("heist/cards.csv", CARDS)
    ludopress.build(write("heist/game.yaml", "decks: {omens: {cards: cards.csv}}"), label="v1")
    write("heist/playtests/games.csv", GAMES)
    Path("heist").rename("cards")
    assert (games(run, "cards"), games(run, "cards/cards.csv")) == ({"v1": 2}, {})


def test_with_no_title_a_new_name_is_nothing_to_print():
    write("heist/cards.csv", CARDS)
    spec = "decks: {omens: {cards: cards.csv}}\nboard: {spaces: 12}\n"
    first = ludopress.build(write("heist/game.yaml", spec), label="v1")
    Path("heist").rename("caper")
    assert ludopress.build("caper", since="v1").files == ()
    again = ludopress.build("caper", label="v1")
    assert len({(b.folder / "card-ids.csv").read_bytes() for b in (first, again)}) == 1
    assert ludopress.build("caper", since="v1", set={"title": "heist"}).files == ()
    assert "× board" in ludopress.build("caper", since="v1", set={"title": "Raid"})._account


def test_an_unlabelled_kit_is_found_under_its_old_name(run):
    write("heist/cards.csv", CARDS)
    spec = write("heist/game.yaml", "decks: {omens: {cards: cards.csv}}")
    edition = ludopress.build(spec).edition.hash
    write("heist/playtests/notes.csv", f"edition,card,note\n{edition},imp,Strong\n")
    Path("heist").rename("caper")
    assert json.loads(run("log", "caper", "--json").stdout)["notes"][0]["card"]["name"] == "Imp"


@pytest.fixture
def renamed(here):
    shutil.copytree(Path(__file__).parents[2] / "stored/renamed", here, dirs_exist_ok=True)


def test_both_stored_folders_are_read_each_with_its_own_labels(renamed, run):
    assert games(run, "cards.csv") == {"v1.playtests": 6, "v1": 1}
    assert "1 × cards: Imp" in run("build", "cards.csv", "--since", "v1.playtests").stderr


def test_a_stored_ledger_is_not_doubled_and_its_double_can_be_removed(renamed, run):
    shutil.rmtree("cards-playtests")
    for name in ("club.csv", "pub.csv"):
        assert games(run, "cards.csv", "--from", name) == {"v1": 6}
    assert "with another date; both are counted" in run("log", "cards.csv").stderr
    assert games(run, "cards.csv", "--from", "club.csv", "--as", "corrected") == {"v1": 5}
    assert games(run, "cards.csv") == {"v1": 5}


def test_a_game_in_the_second_folder_can_be_corrected(renamed, run):
    flags = ["cards.csv", "--from", "club.csv", "--label", "v1.playtests"]
    write("club.csv", Path("club.csv").read_text("utf-8").replace("?", "1"))
    assert 'game 3 of v1.playtests: winner unknown to "1"' in run("log", *flags).stdout
    assert games(run, "cards.csv") == {"v1.playtests": 6, "v1": 1}
