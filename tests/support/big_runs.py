"""Runs of many small parts, dealt in this process or by real ones, and a real Dask cluster."""

import gzip
import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support.scratch import SAVED_RUN

# Only the parent cuts a run into parts, so its workers need no telling.
_PROGRAM = """
from ludopress.cli import main
from ludopress.runs.dealing import parts
parts.PART_SIZE = {size}
{setup}
main()
"""


def contents(folder):
    files = (file for file in Path(folder).rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def record_lines(folder):
    listed = json.loads((folder / "manifest.json").read_bytes())["files"]
    files = [folder / file["path"] for file in listed if file["role"] == "records"]
    texts = (
        gzip.decompress(f.read_bytes()) if f.suffix == ".gz" else f.read_bytes() for f in files
    )
    return b"".join(texts).splitlines()


def parts_in(folder):
    return len(list(Path(folder).glob("private/fingerprints*")))


def until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.001)


def closed_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


class Processes:
    """Each leads a group of its own, as a terminal's job does, and none outlives the test."""

    def __init__(self):
        self._started = []

    def start(self, *arguments, **options):
        options = {"stderr": subprocess.PIPE, "text": True, "start_new_session": True} | options
        self._started.append(subprocess.Popen([sys.executable, *map(str, arguments)], **options))
        return self._started[-1]

    def scratch(self, *flags, source=SAVED_RUN, **options):
        return self.ludopress("scratch", source, *flags, **options)

    def ludopress(self, *words, size=20, setup="", **options):
        # A job in the background, which pytest may be, is born ignoring Ctrl-C.
        setup += "\nimport signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
        program = _PROGRAM.format(size=size, setup=setup)
        return self.start("-c", program, *words, **options)

    def close(self):
        for process in self._started:
            if process.returncode is None:
                kill(process)


@contextmanager
def processes():
    started = Processes()
    try:
        yield started
    finally:
        started.close()


def kill(process):
    """With its children."""
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.communicate()


def ended(process, status=0):
    """What it said. Its workers share the pipe, so this also waits until they have all gone."""
    said = process.communicate(timeout=180)[1]
    assert process.returncode == status, said
    assert "Traceback" not in said, said
    return said


class Cluster:
    """Started as docs/runs.md says."""

    _PRIVATE = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"

    def __init__(self, started, folder):
        self._started, self._folder = started, folder
        file = folder / "scheduler.json"
        self.scheduler = self._dask("scheduler", "--port", 0, "--scheduler-file", file)
        until(lambda: file.exists() and file.read_bytes().rstrip().endswith(b"}"))
        self.address = json.loads(file.read_bytes())["address"]

    def worker(self, threads=1, **environment):
        with self.client() as client:
            before = set(client.nthreads())
            worker = self._dask("worker", self.address, "--nthreads", threads, **environment)
            until(lambda: time.sleep(0.1) or set(client.nthreads()) - before)
        return worker

    def client(self):
        from distributed import Client

        return Client(self.address, set_as_default=False)

    def _dask(self, *arguments, **environment):
        environment = os.environ | {"DASK_TEMPORARY_DIRECTORY": str(self._folder)} | environment
        return self._started.start(
            "-m", "dask", *arguments, *self._PRIVATE, stderr=subprocess.DEVNULL, env=environment
        )
