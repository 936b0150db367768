"""Portalnomicon's spec and commands, for its tests."""

import json
from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner

import ludopress
from ludopress.cli import ludopress as command_line
from ludopress.games.portalnomicon.data import Board, Space

SAVED_RUN = Path(__file__).parents[1] / "games" / "portalnomicon" / "saved-run.json"
"""From the first release. It must go on dealing the same cards, so it is never made again."""
SEED = "a-secret-that-nobody-may-see"


def command(*arguments):
    return CliRunner().invoke(command_line, list(map(str, arguments)), catch_exceptions=False)


def scratch(out, *arguments):
    """Deal from the saved run, which needs no grading."""
    result = command("scratch", SAVED_RUN, "--out", out, *arguments)
    assert result.exit_code == 0, result.output
    return out


@cache
def saved_edition():
    from ludopress.games.portalnomicon.run.kind import SCRATCH

    return SCRATCH.saved(SAVED_RUN).edition


@cache
def level(difficulty):
    return ludopress.generate("portalnomicon", set={"difficulty": difficulty})


def spec_with(**settings):
    changes = {key.replace("__", "."): value for key, value in settings.items()}
    return ludopress.load("portalnomicon", set=changes).values


def records(folder):
    return [json.loads(line) for line in (folder / "private/cards.jsonl").read_bytes().splitlines()]


def forked_board(before, short, long, after):
    """A board with one fork. Each stretch is written as . (empty), o (medallion) and x (trap)."""
    signs = f"s{before}a{short}{long}{after}p"
    fork = 1 + len(before)
    rejoin = fork + len(short) + len(long) + 1
    links = {fork: (fork + 1, fork + len(short) + 1), fork + len(short): (rejoin,)}
    kinds = {"s": "start", ".": "empty", "o": "medallion", "x": "trap", "a": "arrow", "p": "portal"}
    return Board(
        spaces=[
            Space(kind=kinds[sign], cell=(n, 1), next=links.get(n, (n + 1,) * (sign != "p")))
            for n, sign in enumerate(signs)
        ]
    )


def first_quick(*cases):
    """Parameters, of which all but the first are left for the slow tests."""
    values = (case if isinstance(case, tuple) else (case,) for case in cases[1:])
    return [cases[0], *(pytest.param(*case, marks=pytest.mark.slow) for case in values)]
