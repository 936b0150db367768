"""`log --from`: no game is lost, and none counts twice."""

import json
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

import ludopress
from ludopress.app.log.archive import Archive
from ludopress.app.log.command import LogOptions, log_with
from ludopress.app.log.ledger import Ledger
from tests.support.decks import write, write_deck
from tests.support.matrices import quick

NUMBERED = "game,players,winner,turns"
DATED = "game,date,players,winner,turns,minutes"
PLAIN = "players,winner,turns"
FORMS = "game,player,fun,clarity"
NOTES = "game,card,note"
LEDGER = Path("cards-playtests/logged.json")


@pytest.fixture(autouse=True)
def printings(here):
    edition = ludopress.generate(write_deck([{"name": "Imp"}, {"name": "Ogre"}]))
    Archive([LEDGER.parent]).record("v1", edition)


def table(header, rows, name="results.csv"):
    return write(name, "\n".join([header, *rows.split(), ""]))


def log(path=None, answer=None):
    options = LogOptions(results=path and str(path), answer=answer)
    return log_with("cards.csv", options)


def held(logged):
    """How many games, forms and notes, and the turns of all the games."""
    record = logged.record
    sittings = [s for printing in record["printings"] for s in printing["by_players"]]
    turns = [s["metrics"]["turns"] for s in sittings if "turns" in s["metrics"]]
    forms = sum(printing["feedback"]["forms"] for printing in record["printings"])
    rows = record["games"] + forms + len(record["notes"])
    return rows, round(sum(metric["mean"] * metric["n"] for metric in turns))


@pytest.mark.parametrize(
    ("header", "first", "second", "expected", "replaced"),
    [
        (NUMBERED, "1,2,1,10 2,2,2,12", "2,2,2,12 01,2,1,10.0", (2, 22), 0),
        (NUMBERED, "1,2,1,10 2,2,2,12", "3,2,1,10 4,2,2,12", (4, 44), 0),
        (NUMBERED, "1,2,1,100 2,2,2,12", "1,2,1,10 2,2,2,12 3,2,2,5", (3, 27), 1),
        (NUMBERED, "1,2,?,?", "1,2,1,10", (1, 10), 1),
        (DATED, "1,3/5,2,1,10,5 2,3/5,2,2,12,6", "1,4/5,2,1,10,5 2,4/5,2,2,12,6", (2, 22), 2),
        (DATED, "1,3/5,2,1,10,5", "1,10/5,2,1,20,9", (2, 30), 0),
        (PLAIN, "2,1,100 2,2,12", "2,1,10 2,2,12", (2, 22), 1),
        (PLAIN, "2,1,10 2,1,10", "2,1,10 2,1,10 2,1,10", (3, 30), 0),
        (PLAIN, "2,1,10 2,1,10 2,2,5", "2,1,11 2,1,10 2,2,5", (3, 26), 1),
        (FORMS, "1,Ann,2,3 1,Bo,4,4", "1,Ann,5,3 1,Bo,4,4", (2, 0), 1),
        (FORMS, "1,Ann,2,3", "1,Bo,2,3 2,Ann,2,3", (3, 0), 0),
        (NOTES, "1,Imp,Waek 1,Imp,Ugly", "1,Imp,Weak 1,Imp,Ugly", (2, 0), 1),
        (NOTES, "1,Imp,Weak", "1,Ogre,Strong 2,Imp,Dull", (3, 0), 0),
    ],
)
def test_what_can_be_told_is_added_or_replaced(header, first, second, expected, replaced):
    log(table(header, first))
    logged = log(table(header, second))
    assert (held(logged), len(logged.record["from"]["replaced"])) == (expected, replaced)
    stored = LEDGER.read_bytes()
    assert len(json.loads(stored).get("replaced", ())) == replaced
    assert held(log("results.csv")) == held(log()) == expected
    assert LEDGER.read_bytes() == stored


@pytest.mark.parametrize("answer", ["new", "corrected"])
@pytest.mark.parametrize(
    ("header", "first", "second", "new", "corrected"),
    quick(
        [
            (NUMBERED, "1,2,1,10 2,2,2,12", "1,4,3,50 2,4,4,60", (4, 132), (2, 110)),
            (NUMBERED, "1,2,1,10 2,2,2,12", "1,2,1,50 2,2,2,60", (4, 132), (2, 110)),
            (NUMBERED, "1,2,1,10 2,2,2,12", "1,2,1,10 2,4,4,60", (4, 92), (2, 70)),
            (
                DATED,
                "1,3/5,2,1,10,5 2,3/5,2,1,7,7",
                "1,9/5,2,1,10,5 2,9/5,3,3,8,8",
                (4, 35),
                (2, 18),
            ),
            (DATED, "1,3/5,2,1,,", "1,10/5,2,1,,", (2, 0), (1, 0)),
            (DATED, "1,3/5,2,1,10,5", "7,3/5,2,1,10,5", (2, 20), (1, 10)),
            (NUMBERED, ",2,1,10", "1,2,1,10", (2, 20), (1, 10)),
            (PLAIN, "2,1,100", "2,1,10", (2, 110), (1, 10)),
            (PLAIN, "2,1,10 2,2,12", "2,2,12 2,1,10", (4, 44), (2, 22)),
            (PLAIN, "2,1,10 2,2,12", "2,1,10 3,3,30 3,1,7", (5, 69), (3, 47)),
            (FORMS, "1,Ann,2,3", "1,Ann,5,5", (2, 0), (1, 0)),
            (FORMS, "1,,2,3", "1,,2,4", (2, 0), (1, 0)),
            (NOTES, "1,Imp,Weak", "1,Imp,Ugly", (2, 0), (1, 0)),
        ],
        0,
        6,
    ),
)
def test_what_cannot_be_told_is_refused_until_the_user_says(
    header, first, second, new, corrected, answer
):
    log(table(header, first))
    stored = LEDGER.read_bytes()
    with pytest.raises(ludopress.InputError, match=r"(?s)results.csv:\d: error.*from results.csv:"):
        log(table(header, second))
    assert LEDGER.read_bytes() == stored
    expected = new if answer == "new" else corrected
    assert [held(log("results.csv", said)) for said in (answer, answer, None)] == [expected] * 3
    assert log().problems == ()


def test_the_command_says_what_it_did_and_a_wrong_correction_can_be_undone(run):
    log(table(NUMBERED, "1,2,1,10 2,2,2,12"))
    flags = ["log", "cards.csv", "--from", table(NUMBERED, "1,2,1,50 2,2,2,12 3,2,1,7")]
    assert run(*flags).stdout.splitlines()[:3] == [
        "From results.csv: 1 game added, 1 game replaced, 1 game already logged.",
        "  added     line 4: game 3 of v1",
        '  replaced  line 2: game 1 of v1: turns "10" to "50"',
    ]
    assert json.loads(LEDGER.read_bytes())["replaced"][0]["cells"]["turns"] == "10"
    told = json.loads(run(*flags, "--as", "new", "--json").stdout)["from"]
    assert [row["cells"]["turns"] for row in told["restored"]] == ["10"]
    assert held(log()) == (4, 79)


@pytest.mark.parametrize("name", ["bo.csv", "bo/results.csv"])
def test_another_file_corrects_nothing_unasked(name):
    log(table(NUMBERED, "1,2,1,10"))
    with pytest.raises(ludopress.InputError, match='turns "10" to "14"'):
        log(table(NUMBERED, "1,2,1,14", name))
    assert held(log(name, "new")) == (2, 24)


def test_a_row_of_the_folder_is_corrected_only_where_it_stands():
    table(NUMBERED, "1,2,1,10", "cards-playtests/games.csv")
    with pytest.raises(ludopress.InputError, match="edit it where it stands"):
        log(table(NUMBERED, "1,2,1,14"), "corrected")
    assert held(log()) == (1, 10)


def test_a_table_that_is_moved_into_the_folder_can_take_over():
    log(table(NUMBERED, "1,2,1,100 2,2,2,12"))
    inside = table(NUMBERED, "1,2,1,10 2,2,2,12", "cards-playtests/results.csv")
    assert "both are counted" in log().problems[0].message
    assert held(log(inside, "corrected")) == held(log()) == (2, 22)


def test_a_correction_finds_its_game_after_the_project_has_moved(here, monkeypatch):
    results = here / table(NUMBERED, "1,2,1,100 2,2,2,12")
    log(results)
    Path("far/away").mkdir(parents=True)
    for name in ("cards.csv", "cards-playtests"):
        shutil.move(name, "far/away")
    table(NUMBERED, "1,2,1,10 2,2,2,12")
    monkeypatch.chdir("far/away")
    assert held(log(results)) == (2, 22)


def test_two_commands_at_once_both_count(monkeypatch):
    both_have_read, save = threading.Barrier(2), Ledger.save

    def slow_save(ledger):
        with suppress(threading.BrokenBarrierError):
            both_have_read.wait(timeout=0.5)
        save(ledger)

    monkeypatch.setattr(Ledger, "save", slow_save)
    files = [table(NUMBERED, f"{n},2,1,{n}0", f"{n}.csv") for n in (1, 2)]
    log()  # so that neither thread is the first to build the models
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(log, files))
    assert held(log()) == (2, 30)


def test_rows_of_the_folder_that_may_be_copies_or_doubles_are_named():
    table(DATED, "1,3/5,2,1,10,5 ,,2,2,7,", "cards-playtests/a.csv")
    table(DATED, "1,4/5,2,1,10,5 ,,2,2,7,", "cards-playtests/b.csv")
    copy, double = log().problems
    assert (copy.place.line, double.place.line) == (3, 2)
    assert "a.csv:3, so it counts once" in copy.message
    assert "a.csv:2, with another date" in double.message
