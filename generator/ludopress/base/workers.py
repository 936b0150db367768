"""Spreads chunks of work over processes, and hands back their results in order.

A chunk depends only on its arguments, so the results are the same for any number of workers.
"""

from __future__ import annotations

import atexit
import gc
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeVar

from ludopress.base.problems import InputError

if TYPE_CHECKING:
    from ludopress.base.cluster import Cluster

A = TypeVar("A")
R = TypeVar("R")

MAX_JOBS = 61
"""The most that Windows allows."""


@dataclass(frozen=True)
class Workers:
    """Any executor, with how many chunks it runs at once; or a cluster. With neither, work stays
    in this process."""

    executor: Executor | None = None
    jobs: int = 1
    cluster: Cluster | None = None

    def map(self, function: Callable[[A], R], chunks: Iterable[A]) -> Generator[R, None, None]:
        """Only a few chunks run ahead, so memory stays flat and the caller may stop early."""
        if self.executor is None:
            yield from (self.cluster.map if self.cluster else map)(function, chunks)
            return
        submitted = (self.executor.submit(function, chunk) for chunk in chunks)
        pending: deque[Future[R]] = deque()
        try:
            pending.extend(islice(submitted, 2 * self.jobs))
            while pending:
                result = pending.popleft().result()
                pending.extend(islice(submitted, 1))
                yield result
        except BrokenExecutor:
            raise InputError(
                "a worker process stopped before its work was done, perhaps for want of memory",
                'try one job; in a script, call ludopress under `if __name__ == "__main__":`',
            ) from None


def cores() -> int:
    """How many processors this process may use."""
    affinity = getattr(os, "sched_getaffinity", None)
    return min(len(affinity(0)) if affinity else os.cpu_count() or 1, MAX_JOBS)


@contextmanager
def local_workers(jobs: int) -> Iterator[Workers]:
    """Processes on this computer. They are spawned on every platform, so all behave alike."""
    if jobs == 1:
        yield Workers()
        return
    spawn = multiprocessing.get_context("spawn")
    executor = _Pool(jobs, spawn, _start_worker, (gc.get_threshold(),))
    try:
        yield Workers(executor, jobs)
    finally:
        executor.shutdown(cancel_futures=True)


@contextmanager
def workers_for(
    chunks: int, *, jobs: int | None = None, scheduler: str | None = None
) -> Iterator[Workers]:
    """A Dask cluster if its scheduler is named; or else ``jobs`` processes, or one for each core,
    but no more than there are chunks."""
    if scheduler is None or not chunks:
        with local_workers(max(1, min(jobs or cores(), chunks, MAX_JOBS))) as workers:
            yield workers
        return
    from ludopress.base.cluster import cluster

    with cluster(scheduler) as found:
        yield Workers(cluster=found)


class _Pool(ProcessPoolExecutor):
    """Ctrl-C ends a worker only while it works on a chunk. One that is starting would print a
    traceback, and one that is sending its result would leave the pool waiting for the rest."""

    def submit(self, function: Callable[..., R], /, *arguments: Any, **named: Any) -> Future[R]:
        with _ctrl_c(held=True):  # a process that is spawned now inherits this
            return super().submit(_interruptibly, function, *arguments, **named)


def _interruptibly(function: Callable[..., R], /, *arguments: Any, **named: Any) -> R:
    with _ctrl_c(held=False):
        return function(*arguments, **named)


@contextmanager
def _ctrl_c(*, held: bool) -> Iterator[None]:
    if not hasattr(signal, "pthread_sigmask"):  # Windows
        yield
        return
    how = signal.SIG_BLOCK if held else signal.SIG_UNBLOCK
    before = signal.pthread_sigmask(how, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(collecting: tuple[int, int, int]) -> None:
    gc.set_threshold(*collecting)
    # Ctrl-C reaches every process. Only the parent should have something to say about it.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def warm_workers(jobs: int, modules: Sequence[str]) -> Iterator[Workers]:
    """Started ahead of their work, so that they load their code while this process goes on."""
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
