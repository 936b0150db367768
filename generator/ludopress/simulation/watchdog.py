"""The last resort against a game's code that loops without ever calling the table.

Every other limit counts steps. Such a loop takes none, so only the processor's clock can see it.
"""

from __future__ import annotations

import ctypes
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from operator import sub

from ludopress.simulation.faults import Fault

PATIENCE = 5.0
"""Seconds in which a game must take one step. Both clocks must agree: the wall's runs on while a
process is kept waiting, and the processor's runs fast when a library uses many threads."""

_excuses: list[int] = []
"""The threads that are at slow but honest work, once for each excuse."""


class _Hang(Fault):
    def __init__(self) -> None:
        super().__init__("hang", "the game's code ran on without a roll, a choice or a note")


@contextmanager
def excused() -> Iterator[None]:
    """Let the block take as long as it needs."""
    _excuses.append(threading.get_ident())
    try:
        yield
    finally:
        _excuses.remove(threading.get_ident())


@contextmanager
def watching(progress: Callable[[], object]) -> Iterator[None]:
    """Raise a Fault in this thread if ``progress`` stops changing. None means no game is on."""
    player, done = threading.get_ident(), threading.Event()

    def watch() -> None:
        seen, since = None, _clocks()
        while not done.wait(PATIENCE / 10):
            now = progress()
            if now is None or now != seen or player in _excuses:
                seen, since = now, _clocks()
            elif min(map(sub, _clocks(), since)) > PATIENCE:
                # Signals would be simpler, but reach only the main thread, and not on Windows.
                interrupt = ctypes.pythonapi.PyThreadState_SetAsyncExc
                interrupt(ctypes.c_ulong(player), ctypes.py_object(_Hang))
                since = _clocks()

    thread = threading.Thread(target=watch, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def _clocks() -> tuple[float, float]:
    return time.monotonic(), time.process_time()
