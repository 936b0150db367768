import json
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
import yaml

from ludopress.base.resources import CONTENT, TEMPLATES
from ludopress.cli import commands
from ludopress.games import game_names
from tests.support.decks import write


@pytest.mark.parametrize("name", commands())
def test_every_command_has_help(run, name):
    assert name in run("--help").stdout
    assert commands()[name][1].split()[0] in run(name, "--help").stdout


def test_help_gives_a_commands_own_flags_first_and_only_names_those_for_card_lists(run):
    told = run("playtest", "--help").stdout
    assert told.index("--games") < told.index("--seed") < told.index("--delimiter")
    assert "semicolon" not in told and "semicolon" in run("build", "--help").stdout


def test_help_loads_no_heavy_library():
    script = """
import sys
from ludopress.cli import ludopress
ludopress(["--help"], standalone_mode=False)
print({"pydantic", "numpy", "reportlab", "uharfbuzz", "yaml", "jinja2"} & set(sys.modules))
"""
    result = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert result.stdout.endswith("set()\n")


@pytest.mark.parametrize(
    ("flags", "told"),
    [
        (["--ink", "red"], '--ink cannot be "red"'),
        (["--margin", "wide"], '--margin: "wide" is not a length'),
        (["--margin", "200mm"], "smaller --margin"),
        (["--bleed", "9mm"], "--bleed must be at most 6"),
        (["--format", "pdf,doc"], '--format cannot be "doc"'),
        (["--layout", "modren"], 'did you mean "modern"'),
        (["--set", "title"], "has no ="),
        (["--set", "titel=x"], 'did you mean "title"'),
        (["--column", "name=nmae"], 'did you mean "name"'),
        (["--back-offset", "1mm"], "two lengths"),
        (["--allow-folder", "nowhere"], "no folder"),
        (["--out", "cards.csv"], "cannot be written"),
    ],
)
def test_a_bad_flag_gives_one_clear_error(run, flags, told):
    result = run("build", write("cards.csv", "name\nImp\n"), *flags)
    assert (result.exit_code, result.stderr.count("error:")) == (2, 1)
    assert told in result.stderr
    assert [path.name for path in Path().iterdir()] == ["cards.csv"]


def test_an_unknown_source_gets_a_near_name(run):
    write("cards.csv", "name\nImp\n")
    result = run("build", "card.csv")
    assert (result.exit_code, 'did you mean "cards.csv"' in result.stderr) == (2, True)


def test_icons_are_found_by_a_word(run):
    assert "dragon-head" in run("icons", "dragon", "--out", "o").stdout.split()
    assert Path("o/icons.pdf").is_file()
    assert run("icons", "zzzz").exit_code == 2


def valid(run, kind, text):
    schema = json.loads(run("schema", kind).stdout)
    return jsonschema.Draft202012Validator(schema).is_valid(yaml.safe_load(text))


def test_the_schemas_accept_our_files_and_refuse_misspelt_keys(run):
    for path in (TEMPLATES / "layouts").glob("*.yaml"):
        assert valid(run, "layout", path.read_text(encoding="utf-8")), path
    assert valid(run, "game", "seed: 7\ndecks: {a: {cards: a.csv, size: poker}}")
    assert not valid(run, "game", "decks: {a: {cards: a.csv, sise: poker}}")
    assert not valid(run, "layout", "front: {row: {a: {colur: red}}}")


@pytest.mark.parametrize("name", game_names())
def test_a_games_schema_accepts_its_spec(run, name):
    assert valid(run, name, (CONTENT / name / "game.yaml").read_text(encoding="utf-8"))
