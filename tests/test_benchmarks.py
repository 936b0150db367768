"""The benchmarks' own instruments."""

import sys

import pytest

pytest.importorskip("psutil")

from benchmarks.processes import peak_memory

HOLD = "import subprocess, sys, time; held = b'x' * (600 << 20); "


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs wait4")
def test_peak_memory_adds_up_a_process_and_its_children(tmp_path):
    child = [sys.executable, "-c", HOLD + "time.sleep(1)"]
    parent = [sys.executable, "-c", HOLD + f"subprocess.run({child!r})"]
    assert peak_memory(parent, tmp_path) > 1200
