"""The table at which one game is played: takes rules, an edition and bots; returns an outcome.

This is the hot path. Logging, searching and examining are subclasses, and cost nothing here.
"""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from math import floor, isfinite
from random import Random
from typing import Any, TypeVar

from ludopress.base.problems import is_out_of_memory, quoted
from ludopress.generators.edition import Edition
from ludopress.simulation.faults import Fault, crash
from ludopress.simulation.rules import Bot, Outcome, Rules

T = TypeVar("T")

STEP_LIMIT = 100_000
"""The most rolls, draws, notes and decisions in one turn."""
_BOTS = 1 << 96
"""Far beyond any table's seed."""


class LiveTable:
    """The engine's side of `rules.Table`. Each is used for one game."""

    def __init__(
        self,
        rules: Rules[Any],
        edition: Edition[Any, Any],
        bots: Sequence[Bot],
        seed: int,
        counted: Sequence[str] = (),
    ) -> None:
        self.rules = rules
        self.edition = edition
        self.bots = bots
        self.players = len(bots)
        self.seed = seed
        self.dice = Random(seed).random
        self.luck = self.dice
        self._rng: Random | None = None
        self.state: Any = None
        self.outcome: Outcome | None = None
        self.fault: Fault | None = None
        self.turns = self.decisions = self.steps = 0
        self.imagined = 0
        self.noted: dict[str, list[Hashable]] = {event: [] for event in counted} if counted else {}
        self.samples: dict[tuple[str, str | None], list[float | str]] = {}
        self.actors: list[int] = []
        self.questions: dict[str, None] = {}
        self.memories: dict[int, dict[str, Any]] = {}

    @property
    def rng(self) -> Random:
        """The bots' own stream: whatever they take from it, the dice and the cards fall the same.

        It is made when first wanted, as seeding one takes as long as a short game.
        """
        if self._rng is None:
            self._rng = Random(self.seed + _BOTS)
        return self._rng

    def play(self) -> None:
        """Set up, and play until there is an ``outcome`` or a ``fault``."""
        try:
            self.state = self.rules.setup(self.edition, self)
            self.outcome = self.play_on(self.rules.turn_limit)
            if self.outcome is None:
                raise Fault("turn-limit", f"it was still going after {self.turns:,} turns")
            self._check_outcome(self.outcome)
        except Fault as fault:
            self.outcome, self.fault = None, fault
        except Exception as error:
            if is_out_of_memory(error):
                raise
            self.outcome, self.fault = None, crash(error)

    def play_on(self, last_turn: int) -> Outcome | None:
        turn, state = self.rules.turn, self.state
        for number in range(self.turns + 1, last_turn + 1):
            self.turns = number
            self.steps = 0
            if (outcome := turn(state, self)) is not None:
                return outcome
        return None

    def _check_outcome(self, outcome: object) -> None:
        if not isinstance(outcome, Outcome):
            raise Fault("crash", f"a turn returned {quoted(outcome)}, not an Outcome or None")
        for winner in outcome.winners:
            self._check_seat(winner)
        scores = outcome.scores
        if scores and (len(scores) != self.players or not all(map(isfinite, scores))):
            raise Fault("crash", "an outcome's scores must be one number for each player")

    def _check_seat(self, player: int) -> None:
        if not 0 <= player < self.players:
            raise Fault("crash", f"there is no player {player}: they are 0 to {self.players - 1}")

    def choose(self, player: int, question: str, options: Sequence[T], /, **facts: Any) -> T:
        self.steps += 1
        if self.steps > STEP_LIMIT:
            raise _stuck(question)
        if len(options) == 1:
            return options[0]
        if len(options) == 0:
            raise Fault("no-move", f"a player has no option at {quoted(question)}")
        if not self.turns:
            raise Fault("crash", "setup cannot ask for a choice: ask in the first turn")
        self._check_seat(player)
        self.decisions += 1
        self.questions[question] = None
        return options[self.decide(Asking(self, player, question, options, facts))]

    def decide(self, asking: Asking) -> int:
        """The index of the option that the player's bot picks."""
        answer = self.bots[asking.player](asking)
        try:
            return asking.options.index(answer)
        except ValueError:
            cause = f"a bot answered {quoted(asking.question)} with {quoted(answer)}"
            raise Fault("illegal", f"{cause}, which is not an option") from None

    # Python calls a function more slowly if it has a keyword-only parameter.
    def chance(self, name: str, faces: Sequence[T], /, weights: Sequence[float] | None = None) -> T:
        self.steps += 1
        if self.steps > STEP_LIMIT:
            raise _stuck(name)
        luck = self.luck  # called on self, it would be looked up as a method, which is slower
        if weights is not None:
            return _weighted(name, faces, weights, luck())
        try:
            return faces[floor(luck() * len(faces))]
        except IndexError:
            raise _empty(name) from None

    def draw(self, name: str, pile: list[T], /) -> T:
        self.steps += 1
        if self.steps > STEP_LIMIT:
            raise _stuck(name)
        if not pile:
            raise _empty(name)
        card = pile.pop(floor(self.luck() * len(pile)))
        if name in self.noted:
            self.noted[name].append(card)
        return card

    def note(self, event: str, subject: Hashable = None, /, **facts: Any) -> None:
        self.steps += 1
        if self.steps > STEP_LIMIT:
            raise _stuck(event)
        if event in self.noted:
            self.noted[event].append(subject)

    def measure(self, name: str, value: float | str, /, *, by: object = None) -> None:
        self.steps += 1
        if self.steps > STEP_LIMIT:
            raise _stuck(name)
        samples = self.samples.setdefault((name, None if by is None else str(by)), [])
        samples.append(value)
        if isinstance(value, str) != isinstance(samples[0], str):
            raise ValueError(f"the metric {name} cannot mix words and numbers")
        if not isinstance(value, str) and not isfinite(value):
            raise ValueError(f"the metric {name} cannot be {value}")

    def turn_of(self, player: int, /) -> None:
        self.steps += 1
        if self.steps > STEP_LIMIT:
            raise _stuck("turn_of")
        self.actors.append(player)


class Asking:
    """The engine's side of `rules.Decision`."""

    __slots__ = ("_table", "_view", "facts", "options", "player", "question")

    def __init__(
        self,
        table: LiveTable,
        player: int,
        question: str,
        options: Sequence[Any],
        facts: Mapping[str, Any],
    ) -> None:
        self._table = table
        self._view: Any = None
        self.player = player
        self.question = question
        self.options = options
        self.facts = facts

    @property
    def view(self) -> Any:
        if self._view is None:
            view, state = self._table.rules.view, self._table.state
            self._view = view(state, self.player) if view else state
        return self._view

    @property
    def edition(self) -> Edition[Any, Any]:
        return self._table.edition

    @property
    def rng(self) -> Random:
        return self._table.rng

    @property
    def memory(self) -> dict[str, Any]:
        return self._table.memories.setdefault(self.player, {})


def _weighted(name: str, faces: Sequence[T], weights: Sequence[float], luck: float) -> T:
    possible = [pair for pair in zip(faces, weights, strict=True) if pair[1] > 0]
    if not possible:
        raise _empty(name)
    left = luck * sum(weight for _, weight in possible)
    for face, weight in possible:
        left -= weight
        if left < 0:
            return face
    return possible[-1][0]


def _stuck(name: str) -> Fault:
    return Fault("stuck-turn", f"one turn took over {STEP_LIMIT:,} steps, at {quoted(name)}")


def _empty(name: str) -> Fault:
    return Fault("empty-pile", f"{quoted(name)} is empty when the rules draw from it")
