"""Takes flat code; compiles it, and runs the module. Nothing else speaks to `wasmtime`.

The module imports nothing, its memory is fixed, and each of its loops counts towards a limit. So
rules from a stranger can do no more than play.
"""

from __future__ import annotations

import ast
import ctypes
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from typing import Any

import wasmtime

from ludopress.rules import runtime
from ludopress.rules.compiler.code import Code
from ludopress.rules.compiler.emitting import emit
from ludopress.rules.compiler.layout import Layout
from ludopress.rules.compiler.lowering import lower
from ludopress.rules.compiler.regions import Memory
from ludopress.rules.runtime.codes import ABOUT, CHOSE, EVENT, EVENTS

Event = tuple[int, int, int, int, int]

_PLAYING = ("begin", "resume", "choice", "play", "disguise")
_FORMATS: dict[str, Any] = {"int": "i", "Wide": "q", "float": "f"}


@cache
def _runtime() -> list[ast.Module]:
    return [ast.parse((files(runtime) / f"{name}.py").read_bytes()) for name in runtime.MODULES]


class _Quiet:
    """When Python exits, `wasmtime` may have gone before its objects, which then print an error."""

    def __del__(self, exiting: Callable[[], bool] = sys.is_finalizing) -> None:
        if not exiting():
            self.close()  # type: ignore[attr-defined]


class _Engine(_Quiet, wasmtime.Engine):
    pass


class _Module(_Quiet, wasmtime.Module):
    pass


class _Store(_Quiet, wasmtime.Store):
    pass


@cache
def _engine(frugal: bool) -> wasmtime.Engine:
    """The usual one reserves 4 GB of addresses for each machine, to save checking bounds."""
    config = wasmtime.Config()
    if frugal:
        config.memory_reservation = config.memory_reservation_for_growth = 0
        config.memory_guard_size = 0
    return _Engine(config)


@lru_cache(maxsize=8)
def _native(text: str, frugal: bool) -> wasmtime.Module:
    return _Module(_engine(frugal), text)


def _started(text: str, *, frugal: bool) -> tuple[wasmtime.Store, wasmtime.Instance]:
    store = _Store(_engine(frugal))
    return store, wasmtime.Instance(store, _native(text, frugal), [])


@dataclass(frozen=True, eq=False)
class Module:
    text: str
    memory: Memory

    def binary(self) -> bytes:
        return bytes(wasmtime.wat2wasm(self.text))


class Compiled:
    """A game's modules. The one with no learning, searching or knowledge is made sooner."""

    def __init__(self, code: Code) -> None:
        self.code, self.layout = code, Layout(code)
        self._generated = emit(self.layout)

    def _module(self, *exports: str, thinks: bool) -> Module:
        source = self._generated
        modules = [*_runtime(), ast.parse(source.source)]
        return Module(
            *lower(modules, source.constants | {"THINKS": thinks}, source.tables, exports)
        )

    @cached_property
    def plain(self) -> Module:
        return self._module(*_PLAYING, thinks=False)

    @cached_property
    def thinking(self) -> Module:
        return self._module(*_PLAYING, "learn_from", "try_games", thinks=True)

    @cached_property
    def on_screen(self) -> Module:
        """For a browser. Its memory is laid out as that of `thinking`."""
        return self._module("begin", "resume", "choice", "wins_with", "team_measure", thinks=True)


class Machine:
    """One instance, for one thread. ``machine["G", "turns"][0]`` is a field of its memory."""

    def __init__(self, module: Module) -> None:
        self._map = module.memory
        try:
            self._store, instance = _started(module.text, frugal=False)
        except wasmtime.WasmtimeError:  # as under `ulimit -v`
            self._store, instance = _started(module.text, frugal=True)
        self._exports: Any = instance.exports(self._store)
        memory: Any = self._exports["memory"]
        start = ctypes.addressof(memory.data_ptr(self._store).contents)
        size = memory.data_len(self._store)
        self._bytes = memoryview((ctypes.c_char * size).from_address(start)).cast("B")

    def call(self, name: str, *arguments: int) -> Any:
        signed = ((number + (1 << 63)) % (1 << 64) - (1 << 63) for number in arguments)
        return self._exports[name](self._store, *signed)

    def __getitem__(self, name: tuple[str, str]) -> Any:
        field = self._map.fields[name]
        whole = self._bytes[field.address : field.address + field.length * field.width]
        return whole.cast(_FORMATS[field.kind])

    def set(self, region: str, **values: float) -> None:
        for name, value in values.items():
            self[region, name][0] = value

    def span(self, first: str, last: str = "") -> memoryview:
        """The bytes of these regions and those between. They last only as long as the machine."""
        return self._bytes[self._map.spans[first][0] : self._map.spans[last or first][1]]

    def column(self, name: str) -> int:
        """Where a field of `G` lies in a game's record."""
        return (self._map.fields["G", name].address - self._map.spans["G"][0]) // 4

    def answers(self) -> list[int]:
        """The options taken, as far as the log is whole. Ask before `events`, which empties it."""
        log, about, count = self["R", "log"], self["R", "about"], self["R", "events"][0]
        return [
            about[place * ABOUT + 1]
            for place in range(count if count <= EVENTS else EVENTS // 2)
            if log[place * EVENT] == CHOSE and log[place * EVENT + 4] > 1
        ]

    def events(self) -> Iterator[Event | None]:
        """Those since the last call. None stands for the middle of a log that was too long."""
        log, count, half = self["R", "log"], self["R", "events"][0], EVENTS // 2
        self.set("R", events=0)
        places: list[int | None] = list(range(min(count, EVENTS)))
        if count > EVENTS:
            places[half:] = [None, *(half + n % half for n in range(count - half, count))]
        for place in places:
            yield None if place is None else tuple(log[place * EVENT : (place + 1) * EVENT])
