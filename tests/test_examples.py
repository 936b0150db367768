"""Every example is a page of the manual, and its commands must work as they are printed there."""

import shutil
from pathlib import Path

import pytest

from tests.support.manual import commands_in
from tests.support.matrices import quick
from tests.support.pages import page_texts

EXAMPLES = sorted(
    path.parent for path in (Path(__file__).parents[1] / "examples").glob("*/README.md")
)


QUICK = ("first-deck", "python-game", "snakes-and-ladders")
"""A deck, a game in Python and a race."""


@pytest.mark.parametrize(
    "example",
    quick(EXAMPLES, *(n for n, path in enumerate(EXAMPLES) if path.name in QUICK)),
    ids=lambda path: path.name,
)
def test_an_examples_commands_run_cleanly(example, here, run, one_core):
    shutil.copytree(example, here, dirs_exist_ok=True, ignore=shutil.ignore_patterns("output"))
    for command in commands_in(example / "README.md"):
        result = run(*command)
        assert result.exit_code == 0, result.stderr
        assert ": warning:" not in result.stderr
    pdfs = list(here.rglob("*.pdf"))
    assert pdfs
    assert all("edition" in page_texts(pdf)[-1] for pdf in pdfs)
