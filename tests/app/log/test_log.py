"""`ludopress log`: results typed as people type them, and the figures that come of them."""

import json
import math
import shutil
from pathlib import Path

import pytest

import ludopress
from ludopress.app.log.archive import Archive
from tests.support.cardlists import write_xlsx
from tests.support.decks import write, write_deck

HEADER = "printing,game,players,winner,scores,turns,minutes\n"
GAMES = HEADER + "v1,1,2,1,12 9,30,20\nv1,2,2,2,7/11,34,25 min\n,3,2,seat 1,8 2,38,30\n"


def cards(imp="Steal a coin."):
    write_deck([{"name": "Imp", "text": imp}, {"name": "Ogre", "text": "Smash."}])


@pytest.fixture
def log(run):
    write("game.yaml", "title: Trial\ndecks: {omens: {cards: cards.csv}}")
    cards()
    Archive([Path("playtests")]).record("v1", ludopress.generate("."))

    def logged(*flags):
        result = run("log", *flags, "--json")
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)

    return logged


def metrics(record, printing=0):
    return record["printings"][printing]["by_players"][0]["metrics"]


def test_means_and_intervals_match_the_textbook(log):
    write("playtests/games.csv", GAMES)
    found = metrics(log())
    reach = 4.302653 * 4 / math.sqrt(3)  # Student's t with 2 degrees; the deviation is 4
    assert found["turns"]["ci95"] == pytest.approx([34 - reach, 34 + reach])
    assert found["minutes"]["mean"] == 25
    assert found["wins_by_seat[seat 1]"]["ci95"] == pytest.approx([0.2077, 0.9385], abs=1e-4)
    assert found["score_by_seat[seat 1]"]["mean"] == 9


def test_a_total_is_no_game_and_a_question_mark_no_figure(log):
    write("playtests/games.csv", GAMES + "v1,4,２,1,,?,n/a\n,Total,,,,102,75\n")
    record = log()
    assert record["games"] == 4 and metrics(record)["turns"]["n"] == 3


@pytest.mark.parametrize("mark", ["?", "-", "–"])
def test_a_mark_is_unknown_in_every_column(log, run, mark):
    header = "printing,game,date,players,winner,scores,turns,ending,player,fun,card,note,best\n"
    rows = "v1,1,3 May,2,1,5 3,10,dawn,Ann,4,,,\n" + "@,@,@,2,@,@ 7,20,@,@,@,@,@,@\n" * 2
    write("playtests/games.csv", header + rows.replace("@", mark))
    record = log()
    counts = {name: metric["n"] for name, metric in metrics(record).items()}
    assert counts == {
        "turns": 3,
        "ending[dawn]": 1,
        "wins_by_seat[seat 1]": 1,
        "wins_by_seat[seat 2]": 1,
        "score_by_seat[seat 1]": 1,
        "score_by_seat[seat 2]": 3,
    }
    assert (record["printings"][0]["feedback"]["forms"], record["notes"]) == (1, [])
    assert run("log").stderr == ""


def test_a_game_of_which_nothing_is_known_is_a_game(log):
    write("playtests/games.csv", HEADER + "v1,1,?,?,?,?,?\nv1,2,,,,,\n")
    assert log()["games"] == 1


def test_rules_and_sums_are_no_games(log):
    rows = [
        "-,-,-,-,-,-,-",
        "---,----,---,---,,,",
        "=====",
        "Total,,6,,,102,75",
        ",,TOTAL:,,,102,75",
    ]
    rows += ["v1,Grand total,,,,102,", "Total (3 games),,,,,102,", "Average,,2,,,34,25"]
    write("playtests/games.csv", GAMES + "\n".join([*rows, ",4,2,1,,34,\n"]))
    write("playtests/feedback.csv", "player,fun\nAnn,4\nBo,5\nTotal,9\n")
    record = log()
    assert (record["games"], metrics(record)["turns"]["mean"]) == (4, 34)
    assert record["printings"][0]["feedback"]["forms"] == 2


@pytest.mark.parametrize(
    ("cells", "wins"),
    [
        ("tie,", [1, 1, 1]),
        ("Draw,9 4 9", [1, 0, 1]),
        ("tied,9 4 4", [0, 1, 1]),
        ("tie 1 2,", [1, 1, 0]),
        ("none,", [0, 0, 0]),
    ],
)
def test_a_tie_is_a_shared_win(log, cells, wins):
    write("playtests/games.csv", f"players,winner,scores\n3,{cells}\n")
    found = metrics(log())
    assert [found[f"wins_by_seat[seat {n}]"]["mean"] for n in (1, 2, 3)] == wins


def test_a_ratings_interval_stays_on_its_scale(log, run):
    write("playtests/feedback.csv", "fun,again\n5,1\n4,1\n5,2\n")
    found = log()["printings"][0]["feedback"]["metrics"]
    reach = 4.302653 / 3  # the standard error is a third
    assert found["fun"]["ci95"] == pytest.approx([14 / 3 - reach, 5])
    assert found["again"]["ci95"] == pytest.approx([1, 4 / 3 + reach])
    assert "4.667 (3.232 to 5)" in run("log").stdout


def test_a_word_among_figures_is_named_and_a_full_stop_changes_no_word(log, run):
    write("playtests/games.csv", "players,winner,gold,ending\n2,none.,4,Dawn.\n2,1,(3),ｄａｗｎ\n")
    found = metrics(log())
    assert (found["ending[dawn]"]["mean"], found["wins_by_seat[seat 1]"]["mean"]) == (1, 0.5)
    assert 'games.csv:3: warning: "(3)" under "gold" is not counted' in run("log").stderr


def test_no_game_counts_twice(log):
    write("playtests/games.csv", GAMES)
    shutil.copy("playtests/games.csv", "playtests/games copy.csv")
    write("club.csv", GAMES + "v1,4,2,2,,50,\n")
    counts = [log(*flags)["games"] for flags in ([], [], ["club.csv"], ["--from", "club.csv"], [])]
    assert counts == [3, 3, 4, 4, 4]


def test_a_file_from_elsewhere_is_kept_and_can_be_corrected(log):
    log(write("club.csv", HEADER + "v1,1,2,1,,300,\nv1,2,2,1,,20,\n"))
    log(write("club.csv", HEADER + "v1,1,2,1,,30,\nv1,3,2,1,,40,\n"))
    Path("club.csv").unlink()
    assert metrics(log())["turns"]["mean"] == 30


def test_games_with_no_numbers_may_be_alike(log):
    write("club.csv", "players,winner\n2,1\n2,1\n")
    assert [log("club.csv")["games"] for _ in range(2)] == [2, 2]


def test_notes_follow_a_card_across_printings(log, run):
    ludopress.build(".", label="v1")
    code = Path("output", Path.cwd().name, "card-ids.csv").read_text("utf-8-sig").split('"')[13]
    cards("Steal two coins.")
    ludopress.build(".", label="v2")
    rows = f"v1,{code.lower()},Too weak\nv1,ogre,Fine\nv2,Imp,Better\nv2,Ogr,Who?\nv2,,Fun\n"
    write("playtests/notes.csv", "printing,card,note\n" + rows)
    found = [
        note["card"] and (note["card"]["name"], note["card"]["latest"]) for note in log()["notes"]
    ]
    assert found == [("Imp", "changed"), ("Ogre", "same"), ("Imp", "same"), None, None]
    result = run("log")
    assert "v1, changed since: Too weak" in result.stdout
    assert 'notes.csv:5: warning: in v2, there is no card "Ogr"' in result.stderr


def test_versions_stand_side_by_side(log, run):
    cards("Steal two coins.")
    ludopress.build(".", label="v2")
    write("playtests/games.csv", GAMES + "".join(f"v2,{n},2,1,,{10 + n},\n" for n in range(3)))
    write("playtests/feedback.csv", "printing,player,fun\nv1,Ann,2\nv1,Bo,3\nv2,Ann,5\nv2,Bo,4\n")
    assert [p["feedback"]["metrics"]["fun"]["mean"] for p in log()["printings"]] == [2.5, 4.5]
    (turns,) = [line for line in run("log").stdout.splitlines() if line.startswith("turns")]
    assert " ".join(turns.split()) == "turns 34 (24.06 to 43.94) 11 (8.516 to 13.48) †"


def test_an_edition_with_no_label_is_kept_once_it_is_logged(log):
    cards("Steal two coins.")
    edition = ludopress.build(".").edition.hash
    write("playtests/notes.csv", f"edition,card,note\n{edition},Imp,Strong\n")
    log()
    cards("Steal three coins.")
    shutil.rmtree("output")
    assert log()["notes"][0]["card"]["name"] == "Imp"


def test_a_workbook_and_columns_of_ones_own(log):
    rows = [["Club night"], [], ["Version", "Players", "Final Round", "Ending"]]
    rows += [["v1", 3, 4, "Dawn"], ["v1", 3, 6, "dawn"], ["v1", 3, "n/a", "Dusk"]]
    write_xlsx(Path("playtests"), {"Games": rows, "Other": [["milk"]]}, name="club.xlsx")
    found = metrics(log())
    assert found["final_round"]["mean"] == 5
    assert found["ending[dawn]"]["mean"] == pytest.approx(2 / 3)


@pytest.mark.parametrize(
    ("row", "told"),
    [
        ("v9,1,2,1,,,", 'there is no printing called "v9"'),
        ("v1,1,2,3,,,", "there were 2 seats"),
        ("v1,1,2.5,1,,,", "is not a number of players"),
        ("v1,1,2,1,1 2 3,,", "is not one score for each"),
        ("v1,1,2,1,,lots,", '"lots" under turns is not a number'),
        ("v1,1,2,1,,1.234,", "can be read in two ways"),
        ("v1,1,2,1,,,1:30", "may be hours or minutes"),
        ("v1,1,2,1,3,4,30,20", '"20" has no column'),
    ],
)
def test_a_faulty_row_is_named_and_nothing_is_recorded(log, run, row, told):
    result = run("log", "--from", write("club.csv", f"{HEADER}{row}\n"))
    assert result.exit_code == 2 and "club.csv:2: error" in result.stderr and told in result.stderr
    assert not Path("playtests/logged.json").exists()


@pytest.mark.slow
def test_paper_stands_beside_the_simulation(run):
    ludopress.build("tomorrowz-end", label="v1")
    rows = "".join(f"v1,{n},3,1,,{9000 + n},\n" for n in range(3))
    write("tomorrowz-end-playtests/games.csv", HEADER + rows)
    record = json.loads(run("log", "tomorrowz-end", "--games", 50, "--json").stdout)
    bots = record["printings"][0]["by_players"][0]["simulation"]
    played = ludopress.playtest("tomorrowz-end", games=50, players=3).as_json()
    assert bots["metrics"]["turns"] == played["metrics"]["turns"]
    assert "turns" in bots["differs"]
