"""Every command takes a card or dice game."""

import json
import shutil
from pathlib import Path

import pytest

import ludopress
from ludopress.app.exam import run_exam
from ludopress.spec.options import LoadOptions
from ludopress.studio.session import Session
from tests.support.decks import write
from tests.support.kits import CARDS, GAMES, RULES, SEVEN, market
from tests.support.pages import page_texts

pytestmark = pytest.mark.usefixtures("here", "one_core")


@pytest.mark.slow
def test_a_changed_effect_reprints_that_card_alone(run):
    market(more="boxes: {wares: }")
    assert run("build", "--label", "v1").exit_code == 0
    write("cards.csv", CARDS.replace("gain 2 coins", "gain 5 coins"))
    told = run("build", "--since", "v1").stderr
    (change,) = [line for line in told.splitlines() if " × " in line]
    assert change.split()[:5] == ["replace", "9", "×", "wares:", "Lamp"]


def test_the_studio_shows_every_part_and_offers_only_the_designers_columns():
    session = Session(market(), {})
    session.refresh()
    state = session.state(0)
    assert state["problems"] == []
    assert {"Lamp", "Rope"} <= {part["name"] for part in state["parts"].values()}
    steps = [field["steps"] for field in state["fields"]]
    assert [s[-1] for s in steps if "columns" in s] == ["Name", "Guild", "Might", "Qty"]


@pytest.mark.slow
def test_where_and_set_choose_the_cards_and_the_table():
    built = ludopress.build(market(), where={"Guild": "Jet"}, set={"rules.players": "2"})
    text = " ".join(page_texts(built.files[0]))
    assert (text.count("Rope"), text.count("Lamp"), len(built.files)) == (6, 0, 1)


@pytest.mark.slow
def test_a_saved_edition_prints_and_plays_without_its_files():
    built = ludopress.build(market(), out="first")
    played = ludopress.playtest("game.yaml", games=30).as_json()["metrics"]
    for name in ("game.yaml", "cards.csv"):
        Path(name).unlink()
    again = ludopress.build("first/edition.json", out="second")
    assert [f.read_bytes() for f in again.files] == [f.read_bytes() for f in built.files]
    assert ludopress.playtest("first/edition.json", games=30).as_json()["metrics"] == played


@pytest.mark.slow
def test_findings_name_the_line_of_the_rules_or_the_cell():
    shutil.copytree(GAMES / "saltmarket", ".", dirs_exist_ok=True)
    with Path("cards.csv").open("a", encoding="utf-8") as cards:
        cards.write("Galleon,Ship,Jet,900,,1,,\n")
        cards.write('Raft,Ship,Jet,1,,4,"if hull is 5000, gain 7 coins",\n')
    result = ludopress.playtest("game.yaml", games=100, players=2, set={"rules.practice": 256})
    found = {finding["kind"]: finding["message"] for finding in result.as_json()["findings"]}
    assert '"gain 7 coins" (cards.csv:9) on Raft' in found["step-never-runs"]
    assert '"buy it" (game.yaml:21) to "Galleon"' in found["card-never-played"]
    assert b"Galleon" in result.html()


@pytest.mark.slow
def test_aims_comparisons_replays_and_the_log(run):
    market(more="aims: {rounds: {min: 9}}")
    assert "An aim is missed: rounds is 4" in run("playtest", ".", "--games", 40).output
    compared = run("playtest", ".", "--games", 40, "--set", "rules.rounds=2,3", "--json").stdout
    assert [v["metrics"]["rounds"]["mean"] for v in json.loads(compared)["variants"]] == [2, 3]
    assert "gains 3 fame" in run("playtest", ".", "--replay", "2p-random-0").output
    run("build", "--label", "v1")
    with Path("playtests/games.csv").open("a", encoding="utf-8") as games:
        games.write("v1,1,2026-01-01,2,1,,8,5\n")
    told = run("log", ".", "--games", 20).stdout
    assert "v1 by bots" in told
    assert "8 (8 to 8)" in told


@pytest.mark.slow
@pytest.mark.parametrize("target", ["tts", "tgc", "mpc", "dtc", "cut"])
def test_each_export_takes_the_cards_and_the_aid(run, target):
    result = run("export", market(), "--to", target, "--out", "out")
    assert result.exit_code == 0
    assert '"wares"' not in result.stderr.partition("warning")[2]
    assert '"player aid"' not in result.stderr
    assert any(Path("out", target).iterdir())


@pytest.mark.slow
def test_build_refuses_a_game_that_cannot_end():
    endless = RULES.replace("  rounds: 4\n", "").replace("most fame", "first to 9 coins")
    with pytest.raises(ludopress.UnplayableError):
        ludopress.build(market(cards=CARDS.replace("2 coins", "0 coins"), rules=endless))


@pytest.mark.slow
@pytest.mark.parametrize("name", SEVEN)
def test_an_example_passes_the_exam(name):
    options = LoadOptions(set={"rules.practice": 2000})
    assert {test: faults for test, faults in run_exam(str(GAMES / name), options) if faults} == {}
