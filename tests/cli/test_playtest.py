"""`ludopress playtest`, and the check inside `build`, on toys that stand in as built-in games."""

import json
import re
from dataclasses import replace

import pytest
from click.testing import CliRunner

import ludopress
from ludopress import cli
from ludopress.app.load import LOADER
from ludopress.kit import Component, Document, Game, Model, Opening
from tests.support import snakes, tricks

WALL = "jumps=" + json.dumps(snakes.WALL)


def draw(edition, printing, problems):
    token = Component(name="token", kind="token", width=20, height=20, front=[])
    return [Document(name="kit", components=[token])]


GAMES = {
    "snakes": Game(
        name="snakes",
        spec=snakes.SnakesSpec,
        data=snakes.Board,
        generate=lambda spec, *_: snakes.generate(spec),
        draw=draw,
        rules=snakes.RULES,
        board_map=snakes.board_map,
    ),
    **{
        name: Game(
            name=name,
            spec=tricks.TricksSpec,
            data=Model,
            generate=lambda *_: Model(),
            draw=draw,
            rules=rules,
        )
        for name, rules in {"tricks": tricks.RULES, "ruleless": None}.items()
    },
}


@pytest.fixture(autouse=True)
def toys(tmp_path, monkeypatch):
    for name in GAMES:
        (tmp_path / "content" / name).mkdir(parents=True)
        (tmp_path / "content" / name / "game.yaml").write_text(f"game: {name}\n")
    monkeypatch.setattr(LOADER, "names", lambda: list(GAMES))
    monkeypatch.setattr(LOADER, "built_in", GAMES.get)
    for module in ("loading", "spec"):
        monkeypatch.setattr(f"ludopress.game.{module}.CONTENT", tmp_path / "content")
    monkeypatch.chdir(tmp_path)


def run(*words):
    return CliRunner().invoke(cli.ludopress, words, catch_exceptions=False)


def playtest(*words):
    return run("playtest", "--jobs", "1", "--games", "100", *words)


def test_the_json_has_its_promised_fields(tmp_path):
    result = playtest("tricks", "--json")
    found = json.loads(result.stdout)
    promised = {"game": "tricks", "players": 2, "games": 100, "unfinished": 0, "findings": []}
    assert found.items() >= (promised | {"verdict": "playable", "bots": "thrifty"}).items()
    assert found["metrics"]["turns"].items() >= {"mean": 5, "ci95": [5, 5], "n": 100}.items()
    assert found["random"]["metrics"]["lead_wins"]["n"] == 500
    assert found == ludopress.playtest("tricks", games=100).as_json()
    assert result.exit_code == 0
    assert (tmp_path / "output/tricks/playtest/report.html").is_file()


def test_jobs_change_no_byte(tmp_path):
    outputs = [
        (
            run("playtest", "tricks", "--games", "70", "--json", "--jobs", jobs).stdout,
            (tmp_path / "output/tricks/playtest/report.html").read_bytes(),
        )
        for jobs in "12"
    ]
    assert outputs[0] == outputs[1]


def test_a_finding_gives_a_seed_that_replays_it():
    result = playtest("tricks", "--set", "cards=13", "--bots", "random, thrifty")
    assert result.exit_code == 1
    assert "unplayable" in result.stdout
    (seed,) = re.findall(r'--replay "?([^\s"]+)', result.stdout)
    log = playtest("tricks", "--set", "cards=13", "--replay", seed)
    assert log.exit_code == 1
    assert log.stdout.endswith('"deck" is empty when the rules draw from it.\n')


def test_several_values_are_compared(tmp_path):
    words = ("tricks", "--set", "tricks=3,5", "--set", "left_in_box=[15,16]", "--set", "cards=16")
    variants = json.loads(playtest(*words, "--json").stdout)["variants"]
    assert [(v["set"], v["metrics"]["turns"]["mean"]) for v in variants] == [
        ({"tricks": "3"}, 3),
        ({"tricks": "5"}, 5),
    ]
    assert re.search(r"turns +3 \(3 to 3\) +5 \(5 to 5\)", playtest(*words).stdout)
    assert "<polyline" in (tmp_path / "output/tricks/playtest/report.html").read_text("utf-8")


def test_a_comma_can_be_kept_in_a_value():
    assert playtest("tricks", "--set", r"title=Up\, Up").stdout.startswith("Up, Up, edition")


def test_a_search_finds_a_seed_that_truly_meets_the_aims():
    settings = {"extra_snakes": 6, "aims": {"turns": {"min": 90}}}
    result = ludopress.playtest("snakes", set=settings, search=True, games=300, players=1)
    search = result.as_json()["search"]
    assert result.ok
    assert len(search["tried"]) > 1
    assert snakes.exact(snakes.edition(seed=search["found"], **settings), 1)["turns"] > 90
    assert result.text.endswith(f"--seed {search['found']}")


def test_a_search_that_fails_says_so():
    result = playtest("tricks", "--set", "aims.turns.min=6", "--search", "--tries", "3")
    assert result.exit_code == 1
    assert "Tried 3 seeds, and none meets every aim" in result.stdout


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["ruleless"], "has no rules"),
        (["tricks", "--players", "5"], "must be 2"),
        (["tricks", "--games", "0"], "--games must be at least 1"),
        (["tricks", "--bots", "serch"], 'did you mean "search"'),
        (["tricks", "--replay", "seven"], "it looks like 2p-thrifty-17"),
        (["tricks", "--search"], "no aims"),
        (["tricks", "--set", "cards=14,many"], "must be a whole number"),
        (["tricks", "--set", "cards=14,15", "--search"], "one value for each --set"),
        (["tricks", "--set", "cards=1,2,3,4,5", "--set", "tricks=1,2,3,4,5"], "25 editions"),
    ],
)
def test_bad_input_is_explained(words, said, tmp_path):
    result = playtest(*words)
    assert result.exit_code == 2
    assert said in result.stderr
    assert not (tmp_path / "output").exists()


def test_build_refuses_an_unplayable_edition_unless_forced(tmp_path):
    refused = run("build", "snakes", "--set", WALL)
    assert refused.exit_code == 1
    assert "The finish seems out of reach" in refused.stderr
    assert not (tmp_path / "output").exists()
    with pytest.raises(ludopress.UnplayableError, match="runs dry"):
        ludopress.build("tricks", set={"cards": 13})

    forced = run("build", "tricks", "--set", "cards=13", "--force")
    assert forced.exit_code == 0
    assert "warning" in forced.stderr
    assert (tmp_path / "output/tricks/kit.pdf").is_file()


def many_steps(edition, printing, problems):
    steps = [f"Fold token {n} along each of its lines, and glue it. " * 6 for n in range(40)]
    alike = {"name": "token", "kind": "token", "width": 20, "height": 20, "front": []}
    tokens = [Component(**alike, assembly=step) for step in steps]
    return [Document(name="kit", components=tokens, opening=Opening(assembly=steps))]


def faulty_extras(edition):
    raise ludopress.InputError("the tape is too long")


@pytest.mark.parametrize(
    ("change", "said"),
    [({"draw": many_steps}, "cannot hold its text"), ({"extras": faulty_extras}, "too long")],
)
def test_check_meets_the_faults_that_come_late_in_a_build(change, said, monkeypatch):
    monkeypatch.setitem(GAMES, "ruleless", replace(GAMES["ruleless"], **change))
    for command in ("check", "build"):
        result = run(command, "ruleless")
        assert result.exit_code == 2 and said in result.stderr


def test_a_saved_edition_is_played_and_its_kit_is_kept(tmp_path):
    assert run("build", "snakes", "--out", "kit").exit_code == 0
    saved = playtest("kit/edition.json", "--out", "kit", "--json")
    assert saved.stdout == playtest("snakes", "--json").stdout
    assert (tmp_path / "kit/kit.pdf").is_file()
    assert (tmp_path / "kit/playtest/report.html").is_file()
