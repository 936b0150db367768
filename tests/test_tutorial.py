"""Follows the tutorials as a reader would: their very files, edits and commands, in order."""

import json
import re
import shlex
from pathlib import Path

import pytest

from tests.support.manual import shows
from tests.support.pages import page_texts

PAGE = Path(__file__).parents[1] / "docs" / "tutorials.md"


def blocks(heading):
    """Each fenced block's kind and text, with the last file that the page named before it."""
    tutorial = PAGE.read_text("utf-8").split(f"\n## {heading}\n")[1].split("\n## A ")[0]
    named = [""]
    for before, kind, text in re.findall(r"(.*?)```(\w+)\n(.*?)```", tutorial, re.S):
        named += re.findall(r"`([\w/]+\.(?:yaml|csv|md))`", before)
        yield kind, text, named[-1]


def edit(path, diff):
    lines = diff.splitlines(keepends=True)
    old, new = ("".join(line[1:] for line in lines if line[0] != mark) for mark in "+-")
    text = path.read_text("utf-8")
    assert not old or text.count(old) == 1
    path.write_text(text.replace(old, new) if old else text + new, "utf-8")


def follow(heading, run, monkeypatch):
    said = ""
    for kind, text, file in blocks(heading):
        if kind == "sh":
            for program, *words in map(shlex.split, text.splitlines()):
                if program == "cd":
                    monkeypatch.chdir(words[0])
                    continue
                result = run(*words)
                status = int("is too strong" in result.output)
                assert (program, result.exit_code) == ("ludopress", status), result.output
                said = result.output.replace("\\", "/")
                assert ": warning:" not in said
        elif kind == "text":
            assert shows(said, text), said
        elif kind == "diff":
            edit(Path(file), text)
        else:
            Path(file).write_text(text, "utf-8")


@pytest.mark.slow
def test_the_card_tutorial_works_from_end_to_end(run, one_core, monkeypatch):
    follow("A card game", run, monkeypatch)
    rules = " ".join(page_texts("output/circus/circus-rules.pdf"))
    assert "Be the first player to reach 30 cheers" in rules and "gains 1 coin" in rules
    assert "STRONGMAN" in " ".join(page_texts("output/circus/circus.pdf"))
    assert "Strongman" in Path("output/circus/playtest/report.html").read_text("utf-8")
    reprint = json.loads(Path("output/circus/since-v1/manifest.json").read_bytes())
    assert [(part["kind"], part["count"]) for part in reprint["components"]] == [("card", 4)]


def test_the_race_tutorial_works_from_end_to_end(run, one_core, monkeypatch):
    follow("A race game", run, monkeypatch)

    def parts(folder):
        manifest = json.loads(Path(folder, "manifest.json").read_bytes())
        return [(part["kind"], part["count"]) for part in manifest["components"]]

    whole = dict(parts("output/lantern-run"))
    assert whole.keys() >= {"board", "card", "die", "standee", "box", "rulebook"}
    assert "play the round out" in " ".join(page_texts("output/lantern-run/lantern-run-rules.pdf"))
    assert parts("output/lantern-run/since-v1") == [("card", 3)]
    reprint = " ".join(page_texts("output/lantern-run/since-v1/lantern-run.pdf"))
    assert "Take 2 candles" in reprint and "Miss a turn" in reprint and "Fog" not in reprint
    assert json.loads(run("log", "--json", "--games", 0).stdout)["games"] == 2
