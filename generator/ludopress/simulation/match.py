"""A match: one edition and the bots in its seats. Game number n is a pure function of those."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Protocol

from ludopress.base.problems import InputError, did_you_mean, is_out_of_memory, listed, quoted
from ludopress.generators.edition import Edition
from ludopress.generators.streams import Stream
from ludopress.simulation.bots import NeedsRecording, RecordingTable, SearchBot, random_bot
from ludopress.simulation.engine import CompiledRules, Engine
from ludopress.simulation.faults import crash
from ludopress.simulation.rules import Bot, Checklist, Rules
from ludopress.simulation.table import LiveTable
from ludopress.simulation.watchdog import watching

USUAL_PLAYERS = 4
_REPLAY_SEED = re.compile(r"([0-9]{1,3})p-(.+)-([0-9]{1,12})")


def bots_of(rules: Rules[Any]) -> dict[str, Bot]:
    """Every bot that can play, the usual one first."""
    general: dict[str, Bot] = {"random": random_bot, "search": SearchBot()}
    return {**rules.bots} | {name: bot for name, bot in general.items() if name not in rules.bots}


@dataclass(frozen=True)
class Match:
    rules: Rules[Any]
    edition: Edition[Any, Any]
    bots: tuple[str, ...]
    """One name for each seat."""

    @property
    def players(self) -> int:
        return len(self.bots)

    @property
    def lineup(self) -> str:
        """The bots as ``--bots`` names them."""
        return self.bots[0] if len(set(self.bots)) == 1 else ",".join(self.bots)

    @property
    def is_usual(self) -> bool:
        """Whether the game's first bot has every seat. Aims are meant for that."""
        return self.lineup == next(iter(bots_of(self.rules)))

    @property
    def must_learn(self) -> bool:
        """Whether the game's first bot takes seconds to learn."""
        return isinstance(self.rules, CompiledRules) and self.rules.learns

    @property
    def stands_in(self) -> bool:
        """Whether these are random bots in the place of one that must learn first."""
        return self.must_learn and self.lineup == "random"

    @property
    def searches(self) -> bool:
        return any(isinstance(bots_of(self.rules)[name], SearchBot) for name in self.bots)

    @cached_property
    def checklist(self) -> Checklist:
        make = self.rules.checklist
        try:
            return make(self.edition, self.players, self.lineup) if make else Checklist()
        except InputError:
            raise
        except Exception as error:
            if is_out_of_memory(error):
                raise
            cause = f"the game's checklist fails: {crash(error).cause}"
            raise InputError(cause, "correct it in the game's rules") from error

    @property
    def first_seed(self) -> int:
        """Of the luck of game 0. Each later game has the next."""
        return Stream(self.edition.spec.seed).fork("playtest").below(1 << 64)

    @cached_property
    def engine(self) -> Engine | None:
        if not isinstance(self.rules, CompiledRules):
            return None
        return self.rules.engine(self.edition, self.bots, self.first_seed)

    def is_stand_off(self, number: int) -> bool:
        """Whether bots that taught themselves only held each other off, in an endless game."""
        return self.must_learn and self.engine is not None and self.engine.is_stand_off(number)

    def seed(self, number: int) -> str:
        """What ``--replay`` takes to play that game again."""
        return f"{self.players}p-{self.lineup}-{number}"

    @contextmanager
    def sitting(self) -> Iterator[Play]:
        """Gives a function that plays a game by its number, safe from code that hangs."""
        bots = [bots_of(self.rules)[name] for name in self.bots]
        counted = [count.event for count in self.checklist.counts]
        base = self.first_seed
        now: list[LiveTable] = []

        def play(number: int, kind: Any = LiveTable, **settings: Any) -> Any:
            table = kind(self.rules, self.edition, bots, base + number, counted, **settings)
            now.append(table)
            table.play()
            now.clear()
            if type(table.fault) is NeedsRecording and not isinstance(table, RecordingTable):
                return play(number, _recording(kind), **settings)
            return table

        def progress() -> object:
            return [(table, table.turns, table.steps, table.imagined) for table in now[:]] or None

        with watching(progress):
            yield play


class Play(Protocol):
    def __call__(self, number: int, kind: Any = LiveTable, **settings: Any) -> Any:
        """The table, of that kind, at which the game has been played."""


@cache
def _recording(kind: type) -> type:
    return type(kind.__name__, (RecordingTable, kind), {})


def new_match(
    rules: Rules[Any],
    edition: Edition[Any, Any],
    players: int | None = None,
    bots: Sequence[str] = (),
) -> Match:
    """A match from a user's words: no bot for the usual one, one for all, or one for each seat."""
    counts, known = rules.player_counts(edition), bots_of(rules)
    if players is None:
        usual = min(counts, key=lambda count: abs(count - USUAL_PLAYERS))
        players = len(bots) if len(bots) > 1 else usual
    if players not in counts:
        raise InputError(
            f"{quoted(edition.title)} cannot be played by {players}",
            f"the number of players must be {listed(map(str, counts), 'or')}",
        )
    for name in bots:
        if name not in known:
            raise InputError(f"there is no bot {quoted(name)}", did_you_mean(name, known))
    if len(bots) not in (0, 1, players):
        hint = "name one bot for all, or one for each seat"
        raise InputError(f"{len(bots)} bots cannot fill {players} seats", hint)
    names = tuple(bots) or (next(iter(known)),)
    return Match(rules, edition, names * (players // len(names)))


def find_game(rules: Rules[Any], edition: Edition[Any, Any], seed: str) -> tuple[Match, int]:
    """The match and the number of the game that a replay seed names."""
    if not (found := _REPLAY_SEED.fullmatch(seed)):
        hint = f"copy one from a finding; it looks like {new_match(rules, edition).seed(17)}"
        raise InputError(f"{quoted(seed)} is not the seed of a game", hint)
    return new_match(rules, edition, int(found[1]), found[2].split(",")), int(found[3])
