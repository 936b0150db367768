"""A run in real processes: killed, interrupted, crowded, or out of space."""

import os
import random
import signal
import subprocess
import sys
import time

import psutil
import pytest

from tests.support.big_runs import contents, ended, kill, parts_in, processes, record_lines, until
from tests.support.scratch import command, saved_edition

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")]
RUN = "--count", 150
PARTS = 8


@pytest.fixture
def started():
    with processes() as started:
        yield started


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    out = tmp_path_factory.mktemp("whole")
    with processes() as started:
        ended(started.scratch(*RUN, "--jobs", 1, "--out", out))
    assert parts_in(out) == PARTS
    return contents(out)


def test_two_workers_make_the_bytes_of_one(started, whole, tmp_path):
    ended(started.scratch(*RUN, "--jobs", 2, "--out", tmp_path))
    assert contents(tmp_path) == whole


@pytest.mark.parametrize("named", [True, False], ids=["with --out", "without"])
def test_a_run_that_is_killed_again_and_again(started, here, named):
    (here / "edition.json").write_bytes(saved_edition().to_json())
    folder, luck, seeds = here / "output/portalnomicon/run-001", random.Random(named), set()
    flags, run_file = (*RUN, *("--out", folder) * named), folder / "private/run.json"
    moments = [
        (lambda: True, 0.5),
        ((folder / "private").exists, 0.001),
        (run_file.exists, 0.3),
        (lambda: parts_in(folder) >= 1, 0.02),
        (lambda: parts_in(folder) >= 4, 0.02),
        (lambda: parts_in(folder) == PARTS, 0.001),
    ]
    for reached, most in moments:
        process = started.scratch(*flags, "--jobs", luck.choice([1, 2]), source="edition.json")
        until(reached)
        time.sleep(luck.uniform(0, most))
        process.kill()  # the parent alone: its workers must end by themselves
        process.communicate(timeout=60)
        assert process.returncode == -signal.SIGKILL
        assert not (folder / "manifest.json").exists()
        seeds |= {run_file.read_bytes()} if run_file.exists() else set()
    ended(started.scratch(*flags, source="edition.json"))
    assert (list(folder.parent.iterdir()), seeds) == ([folder], {run_file.read_bytes()})
    ended(started.scratch("--out", "unbroken", source=run_file))
    assert contents(folder) == contents("unbroken")


def workers_of(process):
    children = psutil.Process(process.pid).children()
    return [child for child in children if "--multiprocessing-fork" in child.cmdline()]


@pytest.mark.parametrize(("jobs", "parts"), [(1, 2), (2, 0), (2, 2)])
def test_ctrl_c_says_how_to_carry_on(started, whole, tmp_path, jobs, parts):
    process = started.scratch(*RUN, "--jobs", jobs, "--out", tmp_path)
    until(lambda: parts_in(tmp_path) >= parts if parts else len(workers_of(process)) == 2)
    time.sleep(0 if parts else 0.05)  # the workers are then loading their modules
    os.killpg(process.pid, signal.SIGINT)
    said = process.communicate(timeout=60)[1]
    assert process.returncode > 0
    assert f"To carry on: ludopress scratch {tmp_path}\n" in said
    assert "Traceback" not in said, said
    ended(started.scratch(source=tmp_path))
    assert contents(tmp_path) == whole


def test_a_local_worker_that_is_killed_stops_the_run(started, whole, tmp_path):
    process = started.scratch(*RUN, "--jobs", 2, "--out", tmp_path)
    until(lambda: len(workers_of(process)) == 2)
    time.sleep(0.2)
    workers_of(process)[0].kill()
    assert "a worker process stopped" in ended(process, 2)
    ended(started.scratch(*RUN, "--out", tmp_path))
    assert contents(tmp_path) == whole


def test_a_second_run_is_refused_and_the_first_goes_on(started, whole, tmp_path):
    first = started.scratch(*RUN, "--jobs", 1, "--out", tmp_path)
    until(lambda: parts_in(tmp_path))
    first.send_signal(signal.SIGSTOP)
    assert "another command is writing" in ended(started.scratch(*RUN, "--out", tmp_path), 2)
    first.send_signal(signal.SIGCONT)
    ended(first)
    assert contents(tmp_path) == whole


def test_a_disk_that_fills_up(started, whole, tmp_path):
    def mount(options):
        return subprocess.run(["mount", "-t", "tmpfs", "-o", options, "tmpfs", tmp_path]).returncode

    size = sum(map(len, whole.values()))
    if sys.platform != "linux" or os.geteuid() or mount("size=8k"):
        pytest.skip("a small disk cannot be mounted here")
    try:
        for room in (8192, size // 3, size - 1):
            assert not mount(f"remount,size={room}")
            process = started.scratch(*RUN, "--out", tmp_path)
            assert "no space left on device" in ended(process, 2)
            assert not (tmp_path / "manifest.json").exists()
        assert not mount(f"remount,size={2 * size}")
        ended(started.scratch(*RUN, "--out", tmp_path))
        assert contents(tmp_path) == whole
    finally:
        started.close()
        subprocess.run(["umount", tmp_path], check=True)


def test_a_limit_on_the_size_of_files(started, whole, tmp_path):
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (30_000, 30_000))"
    assert "file too large" in ended(started.scratch(*RUN, "--out", tmp_path, setup=limit), 2)
    ended(started.scratch(*RUN, "--out", tmp_path))
    assert contents(tmp_path) == whole


def test_a_printed_run_is_topped_up_through_a_kill(started, tmp_path):
    out, long_run = tmp_path / "out", tmp_path / "long"
    ended(started.scratch("--count", 3, "--format", "pdf,svg,jsonl", "--out", out, size=2))
    before = contents(out)
    process = started.scratch("--count", 9, source=out, size=2)
    until(lambda: parts_in(out) > 2)
    kill(process)
    ended(started.scratch("--count", 9, source=out, size=2))
    after = contents(out)
    assert {p for p in before if before[p] != after[p]} == {"manifest.json", "private/run.json"}
    ended(started.scratch("--count", 9, "--format", "jsonl", "--out", long_run))
    assert record_lines(out) == record_lines(long_run)
    assert command("verify", out).exit_code == 0
