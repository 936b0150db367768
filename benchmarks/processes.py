"""Measures a whole command, from its start to its exit. Needs a Unix system."""

import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

_INTERVAL = 0.005
_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Spent(NamedTuple):
    seconds: float
    processor_seconds: float
    mebibytes: float
    """The peak of the largest process."""


def peak_memory(command: list[str], folder: Path) -> float:
    """In mebibytes: the sum of the peak resident sizes of the command and all that it starts.

    That errs upwards, as the peaks need not fall together, and a shared library counts in each
    process. They are sampled, but the system's own record of the largest sets a floor.
    """
    process = _started(command, folder)
    root, peaks = psutil.Process(process.pid), dict[int, int]()
    while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
        with suppress(psutil.NoSuchProcess):
            for each in [root, *root.children(recursive=True)]:
                peaks[each.pid] = max(peaks.get(each.pid, 0), each.memory_info().rss)
        time.sleep(_INTERVAL)
    _, status, usage = ended
    process.returncode = os.waitstatus_to_exitcode(status)
    _check(process, folder)
    *others, largest = sorted([0, *peaks.values()])
    return (sum(others) + max(largest, usage.ru_maxrss * _RSS_UNIT)) / (1 << 20)


def spent(command: list[str], folder: Path) -> Spent:
    """From the system's own records, which cover every process that the command waited for."""
    start = time.perf_counter()
    process = _started(command, folder)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    _check(process, folder)
    return Spent(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * _RSS_UNIT / (1 << 20))


def _started(command: list[str], folder: Path) -> subprocess.Popen[bytes]:
    with (folder / "log.txt").open("wb") as log:
        return subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)


def _check(process: subprocess.Popen[bytes], folder: Path) -> None:
    if process.returncode:
        sys.exit(f"{process.args!r} failed:\n{(folder / 'log.txt').read_text(errors='replace')}")
