"""A million scratch cards beside a hundred thousand: made, verified and audited on every core.

Run it from the checkout with ``python -m benchmarks million``. It needs 2 GB of disk.
"""

import sys
import tempfile
from pathlib import Path

from benchmarks.processes import spent

CARDS = (100_000, 1_000_000)


def ludopress(folder, *arguments):
    return spent([sys.executable, "-m", "ludopress", *map(str, arguments)], folder)


def main():
    with tempfile.TemporaryDirectory() as name:
        folder, verdicts = Path(name), []
        ludopress(folder, "scratch", "--out", "graded")
        print("| | cards | time | cards a second | largest process |\n|---|--:|--:|--:|--:|")
        for count in CARDS:
            run = folder / str(count)
            for command in (
                ("scratch", "--count", count, "--out", run),
                ("verify", run),
                ("audit", run),
            ):
                seconds, _, memory = ludopress(folder, *command)
                rate = f"{count / seconds:,.0f}"
                row = f"`{command[0]}` | {count:,} | {seconds:.0f} s | {rate} | {memory:.0f} MiB"
                print(f"| {row} |", flush=True)
                if command[0] != "scratch":
                    said = (folder / "log.txt").read_text(encoding="utf-8").splitlines()
                    verdicts += [line for line in said if line[:1].isdigit()]
        size = sum(file.stat().st_size for file in run.rglob("*") if file.is_file())
        print("", *verdicts, f"The larger run takes {size / 1e9:.2f} GB.", sep="\n")


if __name__ == "__main__":
    main()
