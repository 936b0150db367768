"""A Dask cluster, found by the address of its scheduler."""

from __future__ import annotations

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from itertools import islice
from pkgutil import resolve_name
from typing import Any, TypeVar

from ludopress.base.problems import InputError, printable, quoted

A = TypeVar("A")
R = TypeVar("R")

_PATIENCE = 10.0
"""Seconds to wait for a scheduler that is silent, or has no workers."""
_CARRY_ON = "give the same command again to carry on"
_SAME_RELEASE = "install the same release of ludopress on the scheduler and every worker"


@contextmanager
def cluster(address: str) -> Iterator[Cluster]:
    try:
        from distributed import Client
    except ImportError:
        cause = "--scheduler needs Dask, which comes with the extra called dask"
        raise InputError(cause, 'install it from the checkout: pip install ".[dask]"') from None

    with _silence():
        try:
            client = _in_time(lambda: Client(address, timeout=_PATIENCE, set_as_default=False))
        except Exception as error:  # each of its transports has errors of its own
            cause = f"no Dask scheduler answers at {quoted(address)} ({_told(error)})"
            hint = "start one with `dask scheduler`, and give the address that it prints"
            raise InputError(cause, hint) from None
        try:
            yield Cluster(client)
        finally:
            with suppress(Exception):
                client.close(timeout=_PATIENCE / 5)


@dataclass(frozen=True)
class Cluster:
    """Dask's own executor would wait for ever on a cluster that has lost its last worker."""

    client: Any

    def map(self, function: Callable[[A], R], chunks: Iterable[A]) -> Generator[R, None, None]:
        """A result stays with its worker until its turn, and is forgotten once it is fetched.
        Workers may come and go: Dask gives a lost one's chunks to another."""
        ours, waiting = _release(), iter(chunks)
        pending: deque[Any] = deque()
        with _explained():
            self._threads()
            # A worker that cannot load a chunk dies without saying why, so ask first.
            self.client.run(resolve_name, "ludopress:__name__", callback_timeout=_PATIENCE)
        while True:
            with _explained():
                for chunk in islice(waiting, max(0, 2 * self._threads() - len(pending))):
                    pending.append(self.client.submit(_work, ours, function, chunk, pure=False))
                if not pending:
                    return
                result: R = self._fetched(pending.popleft())
            yield result

    def _fetched(self, future: Any) -> Any:
        allowed = 0.0
        while True:
            # A finished result may be lost with its worker, or may only be slow to come.
            allowed = allowed + _PATIENCE if future.done() else _PATIENCE / 10
            try:
                result = future.result(timeout=allowed)
            except TimeoutError:
                if future.status == "error":
                    raise
                self._threads()
            else:
                future.release()
                return result

    def _threads(self) -> int:
        deadline = time.monotonic() + _PATIENCE
        while not (threads := self.client.nthreads(callback_timeout=_PATIENCE)):
            if time.monotonic() > deadline:
                cause = f"the Dask cluster has had no workers for {_PATIENCE:g} seconds"
                raise InputError(cause, f"start some with `dask worker ADDRESS`, and {_CARRY_ON}")
            time.sleep(0.2)
        return int(sum(threads.values()))


def _in_time(connect: Callable[[], R]) -> R:
    """Dask's own limit does not cover a port that takes the call and then says nothing."""
    outcome: Future[R] = Future()

    def attempt() -> None:
        try:
            outcome.set_result(connect())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=attempt, daemon=True).start()
    return outcome.result(timeout=_PATIENCE + 2)


def _work(release: str, function: Callable[[A], R], chunk: A) -> R:
    """Another release might draw the same cards otherwise. A worker can join at any time."""
    if _release() != release:
        raise InputError(f"a Dask worker has ludopress {_release()}, not {release}", _SAME_RELEASE)
    return function(chunk)


@cache
def _release() -> str:
    return version("ludopress")


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # Dask has no one type for a cluster that fails
        if isinstance(missing := error.__cause__ or error, ImportError):
            cause = f"the Dask cluster cannot load its work ({_told(missing)})"
            raise InputError(cause, _SAME_RELEASE) from None
        cause = f"the Dask cluster stopped before its work was done ({_told(error)})"
        raise InputError(cause, f"see that it is running, and {_CARRY_ON}") from None


@contextmanager
def _silence() -> Iterator[None]:
    """Dask, Tornado and asyncio each log a traceback for a lost connection."""
    before = logging.root.manager.disable
    logging.disable()
    try:
        yield
    finally:
        logging.disable(before)


def _told(error: BaseException) -> str:
    return printable(str(error), 100) or type(error).__name__
