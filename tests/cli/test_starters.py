"""The card and dice games that `ludopress new --starter` gives."""

import csv
import re
from pathlib import Path

import pytest

import ludopress
from ludopress.app.new import STARTERS
from tests.support.pages import page_texts

RUNS = ("bingo", "raffle", "roll-and-write")
GAMES = [name for name in STARTERS if name not in ("race", "tiles", *RUNS)]
NEW_ROWS = {
    "ring": {"Effect": "forward 2"},
    "routes": {"Address": "Old Keep", "Postage": 5},
    "deck-builder": {"Type": "Guest", "Cost": 2, "Evening": "gain 4 cheers"},
    "trick-taker": {"Suit": "Sun", "Rank": 11, "Points": 4},
    "drafting": {"Type": "Vault", "Cost": 1, "Points": 2, "Effect": "gain 2 bricks"},
    "battler": {"Type": "Toy", "Cost": 1, "Power": 2, "Spring": 2, "When played": "gain 2 life"},
    "shedding": {"Floor": 5, "Arrow": "Up", "Gripes": 4, "Effect": "others draw 1 card"},
    "dice": {"Bread": 1, "Heat": 1, "Price": 4, "Effect": "gain 2 fish"},
}


def started(name):
    ludopress.new(name, starter=name)
    return name


def player_counts(game):
    fewest, most = ludopress.load(game).values.rules.players
    return range(fewest, most + 1)


def add_row(game, cells):
    file = Path(game, "cards.csv")
    rows = [*csv.DictReader(file.read_text("utf-8").splitlines()), cells]
    with file.open("w", encoding="utf-8", newline="") as out:
        writer = csv.DictWriter(out, list(rows[0] | cells))
        writer.writeheader()
        writer.writerows(rows)


@pytest.mark.parametrize("name", GAMES)
def test_a_starter_keeps_its_title_and_has_rules_that_read(run, name):
    result = run("new", "my-game", "--starter", name)
    assert "game.yaml" in result.stderr
    edition = ludopress.generate("my-game")
    assert edition.title != "My Game" and edition.data.script.program.actions


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.slow] * (name != "dice")) for name in GAMES]
)
def test_a_starter_checks_clean(here, name):
    assert ludopress.check(started(name)).problems == ()


def test_the_tiles_starter_prints_a_new_row(here):
    with Path(started("tiles"), "land.csv").open("a", encoding="utf-8") as file:
        file.write("Castle,Town,2,3,1,Hill,\n")
    built = ludopress.build("tiles")
    assert built.problems == ()
    assert "".join(page_texts(built.files[0])).count("Castle") == 2


def test_the_race_is_the_starter_unless_another_is_named(here):
    usual, named = ludopress.new("a/game"), ludopress.new(Path("b/game"), starter="race")
    assert [path.read_bytes() for path in usual] == [path.read_bytes() for path in named]
    assert ludopress.load("b/game").values.title == "Game"


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--starter", "deckbuilder"], 'did you mean "deck-builder"'),
        (["--starter", "../layouts"], "there is no starter called"),
        (["--starter", ""], "there is no starter called"),
        (["--starter", "dice", "--from", "bad-dreams"], "not both"),
        (["--from", "dice"], "write --starter dice"),
    ],
)
def test_a_wrong_starter_leaves_no_folder(run, flags, said):
    result = run("new", "mine", *flags)
    assert (result.exit_code, Path("mine").exists()) == (2, False)
    assert said in result.stderr


def test_a_column_named_like_a_kind_does_not_hide_it(here):
    add_row(started("deck-builder"), {"Name": "Mime", "Type": "Artist", "Artist": "Quentin"})
    (deck,) = ludopress.generate("deck-builder").data.decks
    assert any("for each Artist in your ring" in cell for row in deck.rows for cell in row)


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_a_slip_in_a_cell_is_the_only_problem(here, name):
    column = {"deck-builder": "Evening", "trick-taker": "When hoisted", "battler": "When played"}
    add_row(started(name), {"Name": "Newcomer", column.get(name, "Effect"): "gian 2 things"})
    assert [Path(p.place.file).name for p in ludopress.check(name).problems] == ["cards.csv"]


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_a_new_row_with_no_picture_and_a_new_column_is_printed_and_played(here, name):
    add_row(started(name), {"Name": "Newcomer", "Artist": "Quentin"} | NEW_ROWS[name])
    built = ludopress.build(name)
    pages = " ".join(page_texts(built.files[0])).lower()
    assert built.problems == ()
    assert "newcomer" in pages and re.search("artist:? quentin", pages)
    counts = ludopress.playtest(name, bots="random", players=player_counts(name)[0], games=50)
    done = [cards for event, cards in counts.as_json()["counts"].items() if event != "landed"]
    assert any(cards["Newcomer"]["times"] for cards in done)


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_a_starter_passes_the_exam(run, name):
    result = run("exam", started(name))
    assert result.exit_code == 0, result.output


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_a_starter_meets_its_aims_with_no_warning_at_any_count(here, name):
    for players in player_counts(started(name)):
        found = ludopress.playtest(name, players=players).as_json()
        assert [finding for finding in found["findings"] if finding["level"] != "note"] == []
        assert {aim["status"] for aim in found["aims"]} == {"met"}


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_skill_pays(here, name):
    players = player_counts(started(name))[0]
    bots = ",".join(["random"] * (players - 1) + ["learned"])
    found = ludopress.playtest(name, players=players, bots=bots, games=400).as_json()
    assert found["metrics"][f"wins_by_seat[seat {players}]"]["ci95"][0] > 1 / players + 0.15
