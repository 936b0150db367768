"""The command as a process: its arguments, its memory and its end."""

import errno
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from ludopress.publishing.output import Output
from tests.support.decks import write_deck
from tests.support.pages import page_texts

ROWS = [{"name": "Imp"}]
AS_ON_WINDOWS = """
import click.core, os, types
click.core.os = types.SimpleNamespace(**vars(os) | {"name": "nt"})
from ludopress.cli import main
main()
"""
TOLD_TO_END = """
import os, signal
from ludopress.cli import main
from ludopress.publishing.output import Output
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
