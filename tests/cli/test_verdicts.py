"""`playtest`, `check` and `build` give one verdict on a race, and their hints work as printed."""

import json
import re
import shlex
from html import unescape

import pytest

import ludopress
from ludopress.simulation.playtest import playtest, reasons_not_to_print
from ludopress.simulation.rules import Outcome
from tests.support.decks import write
from tests.support.matrices import quick
from tests.support.toys import kinds, toy

pytestmark = pytest.mark.usefixtures("here", "one_core")

THIEF = """
board: {spaces: 8, shape: grid, special: {Thief: {effect: steal 1 key, every: 2}}}
rules: {players: 2-4, counters: {keys: 1}, win: first home with 3 keys}
"""


@pytest.fixture
def short_watch(monkeypatch):
    """A race that shows no sign of life is watched for a thousand games, and fifty will do."""
    monkeypatch.setattr("ludopress.simulation.lifeless.MOST_GAMES", 50)


def race(rules, more=""):
    return write("game.yaml", f"board: {{spaces: 20, shape: grid}}\n{more}\nrules: {{{rules}}}")


def replays(run, said):
    commands = re.findall(r"see it: ludopress (.*)", said)
    assert commands
    return [run(*shlex.split(command)) for command in commands]


def test_the_verdict_covers_every_player_count(run):
    write("game.yaml", THIEF)
    result = run("playtest", "--games", 5, "--json")
    found = json.loads(result.stdout)
    assert (result.exit_code, found["verdict"]) == (1, "unplayable")
    assert (found["players"], found["games"], found["unfinished"]) == (4, 5, 0)
    verdicts = [(count["players"], count["verdict"]) for count in found["player_counts"]]
    assert verdicts == [(2, "unplayable"), (3, "playable"), (4, "playable")]
    error = found["findings"][0]
    assert (error["kind"], error["players"]) == ("unreachable-finish", 2)
    assert error["message"].startswith("With 2 players: ")
    assert "still going" in replays(run, run("playtest", "--games", 5).stdout)[0].stdout

    four = ludopress.playtest("game.yaml", games=5, players=4)
    assert four.ok and four.as_json()["metrics"] == found["metrics"]
    assert "not checked: players: no game was played by 2 or 3." in four.text


@pytest.mark.parametrize(
    "options",
    quick(
        [
            {"bots": "random", "players": 2},
            {"bots": "racer,random,random"},
            {"set": {"board.spaces": "8,9"}},
            {"search": True, "tries": 1, "set": {"aims.turns.min": 1}},
            {"search": True, "tries": 1, "set": {"aims.turns.max": 1}},
        ],
        0,
        2,
        3,
    ),
)
def test_so_does_that_of_other_bots_a_comparison_and_a_search(options):
    result = ludopress.playtest(write("game.yaml", THIEF), games=2, **options)
    assert (result.ok, result.as_json()["verdict"]) == (False, "unplayable")


@pytest.mark.parametrize(
    ("rules", "more", "kind"),
    [
        ("turn: 'roll d6, play again'", "", "seat-never-plays"),
        ("turn: 'roll d6, others miss 1 turn'", "", "seat-never-plays"),
        ("head_start: [19, 0]", "", "seat-never-plays"),
        ("turn: nothing, rounds: 2", "", "nothing-happens"),
        ("rounds: 2", "dice: {d: [0, 0, 0, 0, 0, 0]}", "nothing-happens"),
        ("turn: back 1 or lose 1 coin, rounds: 1, counters: {coins: 0}", "", "nothing-happens"),
    ],
)
def test_a_game_that_is_no_game_is_unplayable(rules, more, kind, short_watch):
    found = ludopress.playtest(race(f"players: 2, {rules}", more), games=1).as_json()
    assert (found["verdict"], found["findings"][0]["kind"]) == ("unplayable", kind)


@pytest.mark.parametrize(
    ("rules", "more"),
    [
        ("turn: roll d6", ""),  # all luck, and no decision
        ("turn: forward 1", ""),
        ("players: 4, head_start: [15]", "dice: {d: [1, 5, 5, 5, 5, 6]}"),  # seat 4 seldom moves
        ("turn: gain 1 coin, counters: {coins: 0}, win: first to 3 coins", ""),
        ("rounds: 3", "dice: {d: [0, 0, 0, 0, 0, win]}"),
    ],
)
def test_a_plain_or_a_short_game_is_not(rules, more):
    assert ludopress.playtest(race(rules, more), games=1).ok


def test_nor_is_one_in_which_the_bot_sits_still(short_watch):
    still = race("turn: nothing or back 1, head_start: [5], rounds: 2")
    assert ludopress.playtest(still, games=1).ok


def test_a_seat_that_only_answers_is_playing_and_silent_rules_are_not():
    def turn(state, table):
        table.turn_of(0)
        return Outcome([table.choose(1, "verdict", [0, 1])])

    match = toy(turn)
    assert reasons_not_to_print(match.rules, match.edition) == []
    assert kinds(playtest(toy(lambda *_: Outcome()), range(3))) == ["nothing-happens"]


@pytest.mark.parametrize(
    "spec",
    [
        THIEF,
        *(
            pytest.param(f"board: {{spaces: 9}}\nrules: {{{rules}}}", marks=pytest.mark.slow)
            for rules in ("turn: 'roll d6, play again'", "turn: nothing, rounds: 2")
        ),
    ],
)
def test_check_refuses_what_build_refuses(run, spec):
    write("game.yaml", spec)
    checked, built = run("check", "--json"), run("build")
    assert (checked.exit_code, built.exit_code) == (1, 1)
    found = json.loads(checked.stdout)
    assert not found["ok"] and found["problems"][-1]["message"] in built.stderr


def test_an_ending_that_never_happened_is_nought():
    aims = "aims: {'ending[out of rounds]': {max: 5%}}"
    result = ludopress.playtest(race("players: 2", aims), games=40, set={"rules.rounds": "1,99"})
    short, long = result.as_json()["variants"]
    assert short["metrics"]["ending[played out]"]["mean"] == 0
    assert short["metrics"]["ending[played out]"]["n"] == 40
    assert (long["aims"][0]["value"], long["aims"][0]["status"]) == (0, "met")
    assert re.search(r"ending\[played out\] +0% \(0% to 8.8%\) +100%", result.text)
    assert b'<td class="figure"></td>' not in result.html()


def test_so_is_one_that_only_other_bots_came_to_and_unnamed_endings_count():
    def turn(state, table):
        return Outcome(ending=table.choose(0, "way", ["", "lost"]))

    found = playtest(toy(turn, bots={"sure": lambda _: ""}), range(400)).as_json()
    assert found["metrics"]["ending[lost]"]["mean"] == 0
    assert found["random"]["metrics"]["ending[lost]"]["mean"] == pytest.approx(0.5, abs=0.08)
    assert "ending[]" not in found["metrics"]


def test_a_comparisons_hints_replay_the_edition_that_they_are_about(run, here):
    (here / "my game").mkdir()
    race("players: 2")
    (here / "game.yaml").rename(here / "my game" / "game.yaml")
    varied = (
        "--set",
        r"rules.turn=roll d6,roll d6\, play again",
        "--set",
        "rules.head_start=[1,2]",
    )
    words = ("playtest", "my game", *varied, "--seed", "a b", "--games", 5, "--out", "out")
    said = run(*words).stdout
    variants = json.loads(run(*words, "--json").stdout)["variants"]
    wanted = [(v["edition"], found["seed"]) for v in variants for found in v["findings"]]
    logs = [re.search(r"edition (\w+), game (.*)", log.stdout) for log in replays(run, said)]
    assert [log.groups() for log in logs] == wanted
    command = re.findall("see it: (.*)", said)[-1]
    assert command in unescape((here / "out/playtest/report.html").read_text("utf-8"))


def test_so_do_those_of_a_search(run):
    race("players: 2", "aims: {turns: {max: 1}}")
    said = run("playtest", "--search", "--tries", 3, "--games", 5).stdout
    edition = re.search(r"edition \w+", said)[0]
    assert all(edition in log.stdout for log in replays(run, said))


def test_the_seed_that_a_search_names_can_be_pasted(run):
    race("players: 2", "aims: {turns: {max: 1}}")
    said = run("playtest", "--search", "--tries", 1, "--games", 5, "--seed", "Ann's $5").stdout
    flag = shlex.split(said[said.rindex("is --seed") + 3 :].splitlines()[0])
    assert flag == ["--seed", "Ann's $5"]
