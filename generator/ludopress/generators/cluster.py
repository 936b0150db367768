"""Takes the address of a Dask scheduler; returns its cluster as an executor."""

import logging
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from importlib.metadata import version

from ludopress.problems import InputError, listed, printable, quoted

_PATIENCE = 10
"""Seconds to wait for the scheduler, and then for its first worker."""


@contextmanager
def cluster(address: str) -> Iterator[tuple[Executor, int]]:
    """With how many chunks it runs at once. Dask gives a lost worker's chunks to another."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        cause = "--scheduler needs Dask, which comes with the extra called dask"
        raise InputError(cause, 'install it from the checkout: pip install ".[dask]"') from None

    logging.getLogger("distributed").setLevel(logging.CRITICAL)  # it logs tracebacks
    hint = "start one with `dask scheduler`, and give the address that it prints"
    try:
        client = Client(address, timeout=_PATIENCE, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        cause = f"no Dask scheduler answers at {quoted(address)} ({printable(str(error), 120)})"
        raise InputError(cause, hint) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_PATIENCE)
        except TimeoutError:
            hint = "start some with `dask worker ADDRESS`"
            raise InputError("the Dask cluster has no workers", hint) from None
        _refuse_strangers(client.run(version, "ludopress", on_error="return"))
        try:
            yield client.get_executor(pure=False), sum(client.nthreads().values())
        except (CancelledError, KilledWorker, OSError) as error:
            cause = f"the Dask cluster stopped before its work was done ({type(error).__name__})"
            raise InputError(cause, "give the same command again to carry on") from None


def _refuse_strangers(versions: dict[str, object]) -> None:
    """Another release might draw the same cards otherwise."""
    ours = version("ludopress")
    if others := sorted(worker for worker, theirs in versions.items() if theirs != ours):
        cause = f"ludopress {ours} is not what is installed on {listed(others[:3])}"
        raise InputError(cause, "install the same release on every worker")
