"""Measures a whole command, from its start to its exit. Needs a Unix system."""

import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

_INTERVAL = 0.005


def seconds_taken(command: list[str], folder: Path) -> float:
    start = time.perf_counter()
    process = _started(command, folder)
    process.wait()
    seconds = time.perf_counter() - start
    _check(process, folder)
    return seconds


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
    recorded = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return (sum(others) + max(largest, recorded)) / (1 << 20)


def _started(command: list[str], folder: Path) -> subprocess.Popen[bytes]:
    with (folder / "log.txt").open("wb") as log:
        return subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)


def _check(process: subprocess.Popen[bytes], folder: Path) -> None:
    if process.returncode:
        sys.exit(f"{process.args!r} failed:\n{(folder / 'log.txt').read_text(errors='replace')}")
