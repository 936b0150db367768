"""The command as a process: its arguments, its memory and its end."""

import errno
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from ludopress.printing.documents.output import Output
from ludopress.studio.session import crash
from tests.support.decks import write, write_deck
from tests.support.pages import page_texts

ROWS = [{"name": "Imp"}]
BLURRED = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<filter id="f"><feGaussianBlur stdDeviation="2"/></filter><circle r="7" filter="url(#f)"/></svg>"""
AS_ON_WINDOWS = """
import click.core, os, types
click.core.os = types.SimpleNamespace(**vars(os) | {"name": "nt"})
from ludopress.cli import main
main()
"""
TOLD_TO_END = """
import os, signal
from ludopress.cli import main
from ludopress.printing.documents.output import Output
Output._commit = lambda _: os.kill(os.getpid(), signal.SIGTERM)
main()
"""


def python(script, *arguments):
    return subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True)


def test_a_star_is_not_taken_for_file_names_on_windows(here):
    ended = python(AS_ON_WINDOWS, "build", write_deck(ROWS), "--back", "*")
    assert ended.returncode == 0, ended.stderr
    back = page_texts("output/cards/cards.pdf")[1]
    assert ("*" in back, "csv" in back.casefold()) == (True, False)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process without telling it")
def test_a_command_that_is_told_to_end_leaves_nothing(here):
    ended = python(TOLD_TO_END, "build", write_deck(ROWS))
    assert (ended.returncode, ended.stderr) == (128 + signal.SIGTERM, b"")
    assert list(Path("output/cards").iterdir()) == []


@pytest.mark.parametrize(
    "error",
    [
        MemoryError(),
        OSError(errno.ENOMEM, "Cannot allocate memory"),
        ImportError("libopenblas.so: failed to map segment from shared object"),
        RuntimeError("can't start new thread"),
    ],
)
def test_running_out_of_memory_is_told_plainly(run, monkeypatch, error):
    def failing(*_, **__):
        raise error

    monkeypatch.setattr(Output, "count", failing)
    result = run("build", write_deck(ROWS))
    assert (result.exit_code, "error: the computer ran out of memory" in result.stderr) == (2, True)
    assert list(Path("output/cards").iterdir()) == []


def blames_memory_alone(result):
    errors = [line for line in result.stderr.splitlines() if "error:" in line]
    return (result.exit_code, errors) == (2, ["error: the computer ran out of memory"])


@pytest.mark.parametrize(
    ("file", "line"),
    [
        ("game.py", "def generate(spec, stream, folder):\n"),
        ("rules.py", "def checklist(edition, players, bot):\n"),
        ("rules.py", "def turn(crossing, table):\n"),
    ],
)
def test_running_out_of_memory_is_no_fault_of_a_game(run, here, file, line):
    game = shutil.copytree(Path(__file__).parents[2] / "examples/python-game", here / "game")
    code = (game / file).read_text("utf-8")
    write(game / file, code.replace(line, line + "    raise MemoryError\n"))
    result = run("playtest", game, "--allow-code", "--games", 2, "--jobs", 1)
    assert blames_memory_alone(result), result.output


@pytest.mark.parametrize(
    ("failing", "error", "element"),
    [
        ("fontTools.ttLib.TTFont", MemoryError(), "{text: Imp, font: mine.woff}"),
        ("resvg_py.svg_to_bytes", MemoryError(), "{picture: blur.svg}"),
        ("PIL.ImageFile.ImageFile.load", OSError("out of memory"), "{picture: imp.bmp}"),
        (
            "ludopress.printing.layout.templates.expressions._plain",
            MemoryError(),
            "{text: '{{ 7 * 191 }}'}",
        ),
    ],
)
def test_nor_is_it_a_fault_of_a_file(run, monkeypatch, failing, error, element):
    def exhausted(*_, **__):
        raise error

    write("mine.woff", "wOFF")
    write("blur.svg", BLURRED)
    Image.new("RGB", (9, 9)).save("imp.bmp")
    layout = write("mine.yaml", f"front: {element}")
    monkeypatch.setattr(failing, exhausted)
    result = run("build", write_deck(ROWS), "--layout", layout)
    assert blames_memory_alone(result), result.output


def test_the_studio_says_so_too():
    assert crash(MemoryError()).message == "the computer ran out of memory"
