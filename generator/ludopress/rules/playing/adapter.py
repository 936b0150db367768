"""Takes the way from an edition to its code; returns the `Rules` that the simulator plays.

It loads the compiler and `wasmtime` only when a game is played, as printing needs neither.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

from ludopress.generators.edition import Edition
from ludopress.simulation.bots import SearchBot
from ludopress.simulation.engine import CompiledRules, Engine
from ludopress.simulation.rules import Checklist, Count, Decision, Table

if TYPE_CHECKING:
    from ludopress.rules.playing.engine import Playable

Source = Callable[[Any], "Playable"]
"""Given an edition. It must be a function of a module, so that workers can import it."""


def _at_table(name: str, *arguments: Any) -> Any:
    return getattr(import_module("ludopress.rules.playing.table"), name)(*arguments)


@dataclass(frozen=True)
class _Bot:
    name: str

    def __call__(self, decision: Decision) -> Any:
        return _at_table("choose", self.name, decision)


@dataclass(frozen=True, kw_only=True)
class _Searcher(SearchBot):
    name: str = "search"

    def __call__(self, decision: Decision) -> Any:
        return _at_table("choose", self.name, decision)


def _setup(source: Source, edition: Edition[Any, Any], table: Table) -> Any:
    return _at_table("setup", source(edition), table)


def _engine(source: Source, edition: Edition[Any, Any], bots: Sequence[str], seed: int) -> Engine:
    from ludopress.rules.playing.engine import CompiledEngine

    return CompiledEngine(source(edition), bots, seed)


def _checklist(
    source: Source, about: Mapping[str, str], edition: Edition[Any, Any], players: int, bot: str
) -> Checklist:
    from ludopress.rules.playing.records import ABOUT

    counts = [
        Count(c.name, [s for s in c.subjects if s is not None], of=c.of, every=c.every)
        for c in source(edition).code.counted.values()
    ]
    cards = {
        count.event: f"How often this happens to each card: {count.event}." for count in counts
    }
    return Checklist(counts=counts, about={**cards, **ABOUT, **about})


def compiled_rules(
    source: Source,
    players: Callable[[Any], Sequence[int]],
    *,
    own_bot: str = "",
    about: Mapping[str, str] | None = None,
) -> CompiledRules:
    """A game's ``own_bot`` takes the advice in its code, and plays unless another is asked for."""
    bots: dict[str, Any] = {name: _Bot(name) for name in (own_bot, "learned", "random") if name}
    return CompiledRules(
        setup=partial(_setup, source),
        turn=partial(_at_table, "turn"),
        players=players,
        bots=bots | {"search": _Searcher()},
        view=partial(_at_table, "view"),
        redeal=partial(_at_table, "redeal"),
        checklist=partial(_checklist, source, about or {}),
        invariant=partial(_at_table, "invariant"),
        position=partial(_at_table, "position"),
        engine=partial(_engine, source),
        learns=not own_bot,
    )
