"""`balance --tune`: the fewest changes, in a copy."""

import json
from pathlib import Path

import pytest

import ludopress
from tests.support.balancing import HIGH_CARDS, high_cards

WORTHS = {f"Card {n}": worth for n, worth in enumerate([4, 4, 5, 5, 5, 6, 6])}
RACE = """\
# Nobody may come second.
board: {spaces: 20}  # a short track
dice: {die: [1, 2, 3, 4, 5, 6]}
rules:
  players: 2
"""
SAVING = """\
decks: {tally: {cards: [{name: Tally}]}}
rules:
  players: 2
  piles: {stock: "face up, holds tally"}
  counters: {coins: 0, spare: 3}
  turn: gain coins equal to a throw of 1d6
  win: first to 70 coins  # a long game
  equal_turns: true
aims:
  rounds: {min: 9, max: 11}
"""


def files_in(folder):
    return {p.name: p.read_bytes() for p in Path(folder).iterdir()}


@pytest.fixture
def tuned(run, one_core):
    def tune(folder, *numbers, games=400_000):
        before = files_in(folder)
        flags = [word for number in numbers for word in ("--tune", number)]
        result = run("balance", folder, "--json", "--games", games, *flags)
        assert files_in(folder) == before
        found = json.loads(result.stdout)
        assert found["games"] <= games
        return found, Path("output", folder, "tuned", folder)

    return tune


def project(spec):
    Path("mine").mkdir()
    Path("mine/game.yaml").write_text(spec)
    return "mine"


def test_a_head_start_evens_out_the_seats(tuned):
    found, copy = tuned(project(RACE), "head_start=0..6")
    # The first to move is half a turn ahead, and a turn is worth 3.5 spaces.
    assert found["tuned"] == [{"where": "rules.head_start", "from": "[0, 0]", "to": "[0, 2]"}]
    assert (copy / "game.yaml").read_text() == RACE + "  head_start: [0, 2]\n"
    assert "[0, 0] → [0, 2]" in (copy.parent / "changes.txt").read_text("utf-8")


@pytest.mark.parametrize(("name", "needed"), [("coins=0..60", 70), ("win=20..90", 0)])
def test_one_number_is_changed_no_further_than_the_aim_needs(tuned, name, needed):
    found, copy = tuned(project(SAVING), name, "spare=0..9")
    (change,) = found["tuned"]
    number = int("".join(filter(str.isdecimal, change["to"])))
    assert 38 <= abs(needed - number) <= 42  # eleven rolls, and the luckier player's extra
    assert [aim["status"] for aim in found["aims"]] == ["met"]
    played = ludopress.playtest(copy, games=4000).as_json()
    assert [aim["status"] for aim in played["aims"]] == ["met"]
    assert played["edition"] == found["edition"]
    assert "# a long game" in (copy / "game.yaml").read_text()


@pytest.mark.slow
def test_an_aim_out_of_reach_is_not_called_met(tuned):
    found, _ = tuned(project(SAVING), "win=60..90")
    assert (found["verdict"], found["aims"][0]["status"]) == ("unbalanced", "missed")


def test_a_balanced_game_gets_no_copy(tuned):
    found, copy = tuned(high_cards("high", WORTHS).name, "Worth=1..20")
    assert (found["tuned"], copy.exists()) == ([], False)


def test_a_card_is_mended_and_every_other_byte_of_its_list_is_kept(tuned):
    high_cards("high", {})
    rows = "".join(f"{name};2;{worth}\r\n" for name, worth in WORTHS.items())
    text = f"My cards\r\nName;Qty;Worth\r\n{rows}Crown 15 é;2;15\r\n".encode("cp1252")
    Path("high/cards.csv").write_bytes(text)
    Path("high/game.yaml").write_text(Path("high/game.yaml").read_text(), newline="\r\n")
    found, copy = tuned("high", "worth=1..20", games=900_000)
    (change,) = found["tuned"]
    assert change["where"].startswith("Worth of Crown 15")
    assert {card["verdict"] for card in found["cards"]} == {"fair"}
    assert files_in(copy) == files_in("high") | {
        "cards.csv": text.replace(b";15\r", f";{change['to']}\r".encode())
    }


@pytest.mark.slow
def test_cards_in_a_workbook_become_a_list_that_reads_the_same(tuned):
    from openpyxl import Workbook

    book = Workbook()
    for row in [
        ("Name", "Worth", "Qty"),
        *((*card, 2) for card in WORTHS.items()),
        ("+Crown", 15, 2),
    ]:
        book.active.append(row)
    book.save(Path(project(HIGH_CARDS.replace("cards.csv", "cards.xlsx")), "cards.xlsx"))
    found, copy = tuned("mine", "Worth=1..20", games=900_000)
    (deck,) = ludopress.check(copy).as_json()["decks"]
    assert deck["rows"][-1] == {"Name": "+Crown", "Worth": found["tuned"][0]["to"], "Qty": "2"}


@pytest.mark.slow
def test_a_copy_that_was_edited_is_never_replaced(tuned, run):
    _, copy = tuned(project(RACE), "head_start=0..6", games=100_000)
    again = run("balance", copy, "--tune", "board.spaces=20..30")
    assert (again.exit_code, "would replace the game" in again.stderr) == (2, True)
    (copy / "game.yaml").write_text(mine := RACE + "title: Mine\n")
    assert run("balance", "mine", "--tune", "head_start=0..6", "--games", 100_000).exit_code == 2
    assert (copy / "game.yaml").read_text() == mine


@pytest.mark.parametrize(
    ("number", "told"),
    [
        ("Worht=1..9", 'did you mean "Worth"'),
        ("Worth=9", "is not a range"),
        ("Worth=9..1", "is not a range"),
        ("Qty=1..9", "the rules use no number of that column"),
        ("players=1..9", "no column, counter or rule"),
        ("win=1..9", "holds no whole number"),
        ("head_start=0..3", "is for races"),
    ],
)
def test_what_cannot_be_tuned_is_refused(run, number, told):
    result = run("balance", high_cards("high", WORTHS), "--tune", number)
    assert (result.exit_code, told in result.stderr) == (2, True), result.stderr


def test_a_comparison_marks_the_edition_that_best_meets_the_aims(run, one_core):
    words = ("playtest", project(RACE + "aims: {rounds: {min: 9, max: 13}}\n"))
    words += ("--set", "board.spaces=20,40,60")
    assert json.loads(run(*words, "--json").stdout)["best"] == {"board.spaces": "40"}
    told = run(*words).stdout
    assert "Best for the aims: board.spaces = 40." in told
    page = Path("output/mine/playtest/report.html").read_text("utf-8")
    assert page.count(">best<") == 1
    for text in (told, page):
        first = text.partition("ith board.spaces = ")[2]
        assert first.startswith("40")
