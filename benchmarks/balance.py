"""How long `balance` takes on a deck-builder, as its kinds of card grow, beside a plain playtest.

Run it from the checkout with ``python -m benchmarks.balance``.
"""

import csv
import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

import ludopress
from tests.support.balancing import game


def deck_builder(folder, kinds):
    """The starter, with further acts under other names. Every third of those costs one more."""
    ludopress.new(folder, starter="deck-builder")
    with (folder / "cards.csv").open(newline="", encoding="utf-8") as file:
        heading, *rows = csv.reader(file)
    starters, acts = rows[:2], rows[2:]
    for number, (name, kind, cost, _, *rest) in enumerate(islice(cycle(acts), kinds - 2)):
        dearer = number >= len(acts) and number % 3 == 0
        starters.append([f"{name} {number}", kind, int(cost) + dearer, 3, *rest])
    return game(folder, (folder / "game.yaml").read_text("utf-8"), heading, starters)


def timed(folder, *words):
    """As a user would run it, with bots that have yet to learn."""
    cache = {"LUDOPRESS_CACHE": tempfile.mkdtemp(dir=folder.parent)}
    command = [sys.executable, "-m", "ludopress", *words, folder.name, "--json"]
    start = time.perf_counter()
    done = subprocess.run(
        command, cwd=folder.parent, env=os.environ | cache, capture_output=True, check=False
    )
    return time.perf_counter() - start, json.loads(done.stdout)


def main():
    print("| kinds of card | games | `balance` | for each kind | `playtest --games 10000` |")
    print("|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        for kinds in (15, 30, 60):
            folder = deck_builder(Path(scratch, f"acts-{kinds}"), kinds)
            seconds, found = timed(folder, "balance")
            plain, _ = timed(folder, "playtest", "--players", "4", "--games", "10000")
            times = f"{seconds:.0f} s | {seconds / kinds:.1f} s | {plain:.0f} s"
            print(f"| {len(found['cards'])} | {found['games']:,} | {times} |", flush=True)
            if kinds == 30:
                alone, same = timed(folder, "balance", "--jobs", "1")
                note = f"On one core, 30 kinds take {alone:.0f} s. Same JSON: {same == found}."
    print(f"\n{note}")


if __name__ == "__main__":
    main()
