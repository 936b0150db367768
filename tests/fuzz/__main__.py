"""python -m tests.fuzz [READER]... [--minutes N] [--seed WORD] | READER --only SEED"""

import argparse
import gc
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count

from tests.fuzz.harness import fuzz
from tests.fuzz.readers import READERS

MEMORY = 4 << 30


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tests.fuzz")
    parser.add_argument("readers", nargs="*", help=f"any of {', '.join(READERS)}; default all")
    parser.add_argument("--minutes", type=float, default=10, help="processor time for each")
    parser.add_argument("--seed", default=f"{int(time.time()):x}", help="default the clock")
    parser.add_argument("--only", nargs="+", metavar="SEED", help="repeat inputs from a report")
    flags = parser.parse_args()
    if unknown := set(flags.readers) - set(READERS):
        parser.error(f"there is no reader {unknown.pop()}")

    gc.set_threshold(200_000, 50, 100)
    with suppress(ImportError, ValueError):  # a greedy input must not take the machine with it
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    failed = False
    for name in flags.readers or READERS:
        start = time.process_time()
        report = fuzz(READERS[name], flags.only or _seeds(flags.seed, start + flags.minutes * 60))
        print(*report.tracebacks.values(), sep="\n", file=sys.stderr)
        print(f"{name}, seed {flags.seed}, {time.process_time() - start:.0f} s", report, sep="\n")
        failed |= bool(report.faults)
    return int(failed)


def _seeds(word: str, end: float) -> Iterator[str]:
    for number in count():
        if time.process_time() >= end:
            return
        yield f"{word}-{number}"


sys.exit(main())
