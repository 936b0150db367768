"""Rules that can also play whole games by themselves, far faster than at a table.

An engine's game number n is the very game that the same rules play at a table.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from ludopress.generators.edition import Edition
from ludopress.simulation.faults import Fault
from ludopress.simulation.rules import Outcome, Rules
from ludopress.simulation.tally import Tally

Progress = Callable[[int, str], AbstractContextManager[Callable[[int], None]]]
"""Given a total and a label, gives a function to call with each further amount that is done."""


@dataclass
class Played:
    """One game, with the fields that a table has."""

    outcome: Outcome | None
    fault: Fault | None
    turns: int
    samples: object
    asked: dict[str, list[tuple[int, int]]] = field(default_factory=dict)
    """For each question: the number of each decision, from 1, and how many options it had."""
    lines: list[str] = field(default_factory=list)


class Flaw(NamedTuple):
    kind: str
    message: str
    hint: str


class Engine(Protocol):
    """For one edition and its bots. It can be sent to a worker."""

    def prepare(self, progress: Progress | None = None) -> None:
        """Does what is slow and need be done only once, such as teaching a bot."""

    def tally(self, games: range, enough: Callable[[Tally], bool]) -> Tally: ...

    def play(self, number: int, *, told: bool = False, at: int = 0, by: int = 0) -> Played:
        """At decision ``at``, it takes the option ``by`` places on from the bot's."""

    def is_stand_off(self, number: int) -> bool:
        """Whether that game, which outlasts the turn limit, ends if all but one stop trying."""

    def flaws(self, tallies: Sequence[Tally]) -> Iterator[Flaw]:
        """The parts of the rules that none of these games came to."""


@dataclass(frozen=True, kw_only=True)
class CompiledRules(Rules[Any]):
    engine: Callable[[Edition[Any, Any], Sequence[str], int], Engine]
    """Given the bots, and the seed of game 0."""
    learns: bool = False
    """Its first bot takes seconds to learn, so a quick check asks the random bots first."""
