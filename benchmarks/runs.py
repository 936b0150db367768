"""Tickets and bingo cards a second, beside Portalnomicon's scratch cards, and their memory.

Run it from the checkout with ``python -m benchmarks runs``. Each is a whole command on one core,
which deals and writes PDF and JSONL.
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from benchmarks.processes import Spent, spent

COUNTS = (10_000, 100_000)
RUNS = {
    "tickets, match 3 of 9": "ticket: {prizes: {Hamper: 1, Mug: 100, Sticker: 1000}}",
    "bingo cards, 75 balls": "bingo: 75",
    "bingo cards, 40 words": f"bingo: {{words: {[f'Word {n}' for n in range(40)]}}}",
    "bingo strips of six tickets": "bingo: 90",
}


def dealt(folder: Path, count: int, *command: str) -> Spent:
    shutil.rmtree(out := folder / "run", ignore_errors=True)
    flags = "--count", str(count), "--format", "pdf,jsonl", "--jobs", "1", "--out", str(out)
    return spent([sys.executable, "-m", "ludopress", *command, *flags], folder)


def row(name: str, costs: list[Spent], baseline: list[Spent]) -> str:
    cells = (
        f"{count / cost.processor_seconds:,.0f} | "
        f"{base.processor_seconds / cost.processor_seconds:.2f}× | {cost.mebibytes:.0f} MiB"
        for count, cost, base in zip(COUNTS, costs, baseline, strict=True)
    )
    return f"| {name} | {' | '.join(cells)} |"


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        os.environ["LUDOPRESS_CACHE"] = str(folder / "cache")
        dealt(folder, 10, "scratch")  # its board is then graded
        print("| |", *(f"a second, of {count:,} | against it | memory |" for count in COUNTS))
        print("|---|" + "--:|" * 3 * len(COUNTS))
        baseline = [dealt(folder, count, "scratch") for count in COUNTS]
        print(row("Portalnomicon", baseline, baseline), flush=True)
        for name, run in RUNS.items():
            (folder / "game.yaml").write_text(f"title: Fair\nrun: {{{run}}}\n", encoding="utf-8")
            print(row(name, [dealt(folder, n, "deal") for n in COUNTS], baseline), flush=True)
        del os.environ["LUDOPRESS_CACHE"]


if __name__ == "__main__":
    main()
