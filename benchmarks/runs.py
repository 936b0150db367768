"""Tickets and bingo cards a second, beside Portalnomicon's scratch cards, and their memory.

Run it from the checkout with ``python -m benchmarks runs``. Each is a whole command on one core,
which deals and writes PDF and JSONL.
"""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.processes import Spent, spent

SHORT, LONG = 10_000, 100_000
ROUNDS = 3
RUNS = {
    "Portalnomicon": "",
    "tickets, match 3 of 9": "ticket: {prizes: {Hamper: 1, Mug: 100, Sticker: 1000}}",
    "bingo cards, 75 balls": "bingo: 75",
    "bingo cards, 40 words": f"bingo: {{words: {[f'Word {n}' for n in range(40)]}}}",
    "bingo strips of six tickets": "bingo: 90",
}


def dealt(folder: Path, run: str, count: int) -> Spent:
    shutil.rmtree(out := folder / "run", ignore_errors=True)
    (folder / "game.yaml").write_text(f"title: Fair\nrun: {{{run}}}\n", encoding="utf-8")
    flags = "--count", str(count), "--format", "pdf,jsonl", "--jobs", "1", "--out", str(out)
    return spent([sys.executable, "-m", "ludopress", "deal" if run else "scratch", *flags], folder)


def speeds(folder: Path) -> Iterator[str]:
    """They take turns, and each one's best run counts."""
    dealt(folder, "", 10)  # Portalnomicon's board is then graded
    rounds = [
        [dealt(folder, run, SHORT).processor_seconds for run in RUNS.values()]
        for _ in range(ROUNDS)
    ]
    best = list(map(min, zip(*rounds, strict=True)))
    yield "| | a second | against Portalnomicon |\n|---|--:|--:|"
    for name, seconds in zip(RUNS, best, strict=True):
        yield f"| {name} | {SHORT / seconds:,.0f} | {best[0] / seconds:.2f}× |"


def memories(folder: Path) -> Iterator[str]:
    yield f"\n| | memory for {SHORT:,} | for {LONG:,} |\n|---|--:|--:|"
    for name, run in RUNS.items():
        peaks = (f"{dealt(folder, run, count).mebibytes:.0f} MiB" for count in (SHORT, LONG))
        yield f"| {name} | {' | '.join(peaks)} |"


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        os.environ["LUDOPRESS_CACHE"] = str(Path(temporary, "cache"))
        for table in (speeds, memories):
            for line in table(Path(temporary)):
                print(line, flush=True)
        del os.environ["LUDOPRESS_CACHE"]


if __name__ == "__main__":
    main()
