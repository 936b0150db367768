"""Starts workers ahead of their work, so that they load their code while this process goes on."""

import atexit
import gc
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module

from ludopress.base.workers import Workers, local_workers


@contextmanager
def warm_workers(jobs: int, modules: Sequence[str]) -> Iterator[Workers]:
    with local_workers(jobs) as workers:
        if workers.executor:
            for _ in range(jobs):  # a process is started for each task that finds none idle
                workers.executor.submit(_warm, modules)
        yield workers


def _warm(modules: Sequence[str]) -> None:
    # As in the command line: the collector would find nothing, and take long to do so.
    gc.set_threshold(1_000_000, 50, 100)
    # Its parent waits for it to end, and it has nothing to save. So it need not free its memory.
    atexit.register(os._exit, 0)
    for module in modules:
        import_module(module)
