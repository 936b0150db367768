"""Every command in the manual's pages, run in order as a reader would. The tutorials and the
examples have tests of their own."""

import json
import re
import shutil
from pathlib import Path

import click
import pytest
from PIL import Image

from ludopress.cli import ludopress as command_line
from tests.support.big_runs import record_lines
from tests.support.exports import write_profile
from tests.support.manual import commands_in, shows

ROOT = Path(__file__).parents[1]
NOT_RUN = {"pull", "studio", "--scheduler"}
"""They need a server, which their own tests start. Here only their flags are checked."""
SLOW = {"README", "runs", "playtesting", "games", "exports", "python", "studio"}


PAGES = [
    page
    for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")))
    if commands_in(page) and not page.name.endswith(("tutorials.md", "reference.md"))
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_and_flag_exists(page):
    for name, *words in commands_in(page):
        command_line.get_command(click.Context(command_line), name).make_context(name, words)


def furnish(page, folder):
    """With the files that the pages take for granted."""
    deck = "languages" if page.name == "decks.md" else "first-deck"
    shutil.copy(ROOT / "examples" / deck / "cards.csv", folder)
    shutil.copytree(ROOT / "examples/python-game", folder / "my-game")
    shutil.copytree(ROOT / "examples/ferry", folder / "examples/ferry")
    (folder / "faces").mkdir()
    face = Image.new("RGB", (750, 1050), "teal")
    face.save(folder / "faces/imp.png")
    face.save(folder / "cards.pdf", resolution=300)
    write_profile("USWebCoatedSWOP.icc")


def with_a_real_code(words):
    if "--code" not in words:
        return words
    code = json.loads(record_lines(Path(words[1]))[122])["code"]
    return [word.replace("7K3M-9QXD", code) for word in words]


@pytest.mark.parametrize(
    "page",
    [pytest.param(page, marks=[pytest.mark.slow] * (page.stem in SLOW)) for page in PAGES],
    ids=lambda page: page.name,
)
def test_a_pages_commands_run(page, here, run, one_core):
    furnish(page, here)
    run("new", "GAME")
    said = ""
    for words in commands_in(page):
        if not NOT_RUN & set(words):
            if words[0] == "log":
                (here / "GAME/playtests/games.csv").write_text("players,winner\n3,1\n", "utf-8")
            result = run(*with_a_real_code(words))
            assert result.exit_code == int(": unbalanced" in result.output), (words, result.output)
            said += result.output
    for excerpt in re.findall(r"```text\n(.*?)```", page.read_text("utf-8"), re.S):
        assert shows(said, excerpt), said
