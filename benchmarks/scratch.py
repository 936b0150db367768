"""Scratch cards a second: on one core beside svgwrite and CairoSVG, and on two cores.

Run it from the checkout with ``python -m benchmarks scratch``. It needs the system's cairo.
Ludopress starts up, deals, proves, and writes fronts, backs, answers and JSONL.
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path

import ludopress
from benchmarks import scratch_baselines
from benchmarks.processes import spent

CARDS = (1000, 10_000, 60_000)
BASELINES = {"no art": scratch_baselines.no_art, "the same art": scratch_baselines.same_art}
ROUNDS = 2


def dealt(folder, count, *flags, formats="pdf,jsonl"):
    """What a new run costs, and the bytes of its cards' PDFs."""
    shutil.rmtree(out := folder / "run", ignore_errors=True)
    flags = "--count", count, "--format", formats, "--out", out, *flags
    cost = spent([sys.executable, "-m", "ludopress", "scratch", *map(str, flags)], folder)
    return cost, sum(pdf.stat().st_size for pdf in out.glob("print/cards*.pdf"))


def one_core(folder):
    """In processor time, so a busy machine does not favour either side."""
    edition = ludopress.generate(folder / "run" / "edition.json")
    costs = {name: scratch_baselines.cost(art(edition), edition) for name, art in BASELINES.items()}
    yield f"| | cards a second | {' | '.join(f'against {name}' for name in costs)} | PDF a card |"
    yield "|---|--:|--:|--:|--:|"
    for name, (seconds, size) in costs.items():
        yield f"| svgwrite + CairoSVG, {name} | {1 / seconds:,.1f} | | | {size / 1000:.1f} KB |"
    for count in CARDS:
        cost, size = dealt(folder, count, "--jobs", 1)
        rate = count / cost.processor_seconds
        ratios = " | ".join(f"{rate * seconds:.1f}×" for seconds, _ in costs.values())
        yield f"| `--count {count}` | {rate:,.0f} | {ratios} | {size / count / 1000:.2f} KB |"
    cost, _ = dealt(folder, CARDS[0], "--jobs", 1, formats="svg,jsonl")
    yield f"| `--count {CARDS[0]} --format svg` | {CARDS[0] / cost.processor_seconds:,.0f} | | | |"


def two_cores(folder):
    """They take turns, and each one's best run counts."""
    count = CARDS[-1]
    rounds = [[dealt(folder, count, "--jobs", n)[0].seconds for n in (1, 2)] for _ in range(ROUNDS)]
    one, two = map(min, zip(*rounds, strict=True))
    each = ", ".join(f"{a / b:.2f}" for a, b in rounds)
    return (
        f"{count:,} cards: {one:.1f} s on one core, {two:.1f} s on two: {one / two:.2f}× ({each})"
    )


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["LUDOPRESS_CACHE"] = str(folder / "cache")
        first, _ = dealt(folder, 10)
        print(f"A first run of 10 cards on a new board, grading included: {first.seconds:.1f} s.\n")
        for line in one_core(folder):
            print(line, flush=True)
        print("", two_cores(folder), sep="\n")
        del os.environ["LUDOPRESS_CACHE"]


if __name__ == "__main__":
    main()
