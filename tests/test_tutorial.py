"""Follows the tutorial as a reader would: its very files, edits and commands, in order."""

import json
import re
import shlex
from pathlib import Path

from tests.support.pages import page_texts

PAGE = Path(__file__).parents[1] / "docs" / "tutorial.md"


def blocks():
    """Each fenced block's kind and text, with the last file that the page named before it."""
    for before, kind, text in re.findall(r"(.*?)```(\w+)\n(.*?)```", PAGE.read_text("utf-8"), re.S):
        yield kind, text, "".join(re.findall(r"`([\w/]+\.(?:yaml|csv|md))`", before)[-1:])


def edit(path, diff):
    lines = diff.splitlines(keepends=True)
    old, new = ("".join(line[1:] for line in lines if line[0] != mark) for mark in "+-")
    text = path.read_text("utf-8")
    assert text.count(old) == 1
    path.write_text(text.replace(old, new), "utf-8")


def test_the_tutorial_works_from_end_to_end(run, one_core, monkeypatch):
    said = ""
    for kind, text, file in blocks():
        if kind == "sh":
            for program, *words in map(shlex.split, text.splitlines()):
                if program == "cd":
                    monkeypatch.chdir(words[0])
                    continue
                result = run(*words)
                assert (program, result.exit_code) == ("ludopress", 0), result.output
                said = result.output.replace("\\", "/")
                assert ": warning:" not in said
        elif kind == "text":
            assert re.search(".*".join(map(re.escape, text.strip().split("…"))), said, re.S), said
        elif kind == "diff":
            edit(Path(file), text)
        else:
            Path(file).write_text(text, "utf-8")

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
