"""The two bots that can play any game: one picks at random, and one searches.

To search, copy the state from the turn's start, replay this turn's answers, deal again what the
player cannot see, and play on. The true secrets are gone before any option is tried.
"""

from __future__ import annotations

from dataclasses import dataclass
from random import Random
from typing import Any, cast

from ludopress.simulation.faults import Fault
from ludopress.simulation.rules import Bot, Decision, Outcome
from ludopress.simulation.states import copy_state
from ludopress.simulation.table import Asking, LiveTable


def random_bot(decision: Decision) -> Any:
    """Every option is as likely as any other."""
    return decision.options[int(decision.rng.random() * len(decision.options))]


@dataclass(frozen=True, kw_only=True)
class SearchBot:
    """Monte Carlo search: plays the options out, and keeps halving them to the best."""

    rollouts: int = 96
    """About how many games it imagines for each decision."""
    bot: Bot = random_bot
    """Who plays every seat in them."""
    horizon: int = 1000
    """An imagined game that lasts more turns than this is taken not to end."""

    def __call__(self, decision: Decision) -> Any:
        table = cast(Asking, decision)._table
        if not isinstance(table, RecordingTable):
            raise NeedsRecording
        rng = Random(decision.rng.getrandbits(64))
        # Shuffled, so that ties fall at random.
        count = len(decision.options)
        rivals = rng.sample(range(count), min(count, max(2, self.rollouts // 2)))
        totals = dict.fromkeys(rivals, 0.0)
        each_round = self.rollouts // (len(rivals) - 1).bit_length()
        while len(rivals) > 1:
            for _ in range(max(1, each_round // len(rivals))):
                # The rivals meet the same luck, so less of their difference is noise.
                world = rng.getrandbits(64)
                ends = [table.imagine(o, world, self.bot, self.horizon) for o in rivals]
                for option, worth in zip(rivals, _worths(ends, decision.player), strict=True):
                    totals[option] += worth
            rivals = sorted(rivals, key=lambda option: -totals[option])[: (len(rivals) + 1) // 2]
        return decision.options[rivals[0]]


def _worths(ends: list[Outcome | None], player: int) -> list[float]:
    """A game that did not end is worth a point less than the worst that did."""
    worths = [
        None if end is None else end.scores[player] if end.scores else player in end.winners
        for end in ends
    ]
    worst = min((worth for worth in worths if worth is not None), default=0) - 1
    return [worst if worth is None else worth for worth in worths]


class NeedsRecording(Fault):
    """Asks for the game to be started again at a RecordingTable, which is too slow for all."""

    def __init__(self) -> None:
        super().__init__("crash", "a search bot cannot play in the games that another imagines")


class RecordingTable(LiveTable):
    """Keeps the state from the turn's start, and the luck and the answers since."""

    def play_on(self, last_turn: int) -> Outcome | None:
        self.luck = self._recorded_luck
        outcome = None
        while outcome is None and self.turns < last_turn:
            self.start = copy_state(self.state)
            self.lucks: list[float] = []
            self.answers: list[int] = []
            outcome = self.play_turn()
        return outcome

    def play_turn(self) -> Outcome | None:
        return super().play_on(self.turns + 1)

    def _recorded_luck(self) -> float:
        self.lucks.append(self.dice())
        return self.lucks[-1]

    def decide(self, asking: Asking) -> int:
        self.answers.append(super().decide(asking))
        return self.answers[-1]

    def imagine(self, option: int, seed: int, bot: Bot, horizon: int) -> Outcome | None:
        """One way that the game might go, if the player who is now asked picks that option."""
        self.imagined += 1
        try:
            return _ImaginedTable(self, option, seed, bot).play_on(self.turns + horizon)
        except Fault as fault:
            if fault.kind == "turn-limit":  # compiled rules count their own turns
                return None
            raise Fault(fault.kind, f"{fault.cause}, in a game that a bot imagined") from None


class _ImaginedTable(LiveTable):
    def __init__(self, real: RecordingTable, option: int, seed: int, bot: Bot) -> None:
        super().__init__(real.rules, real.edition, [bot] * real.players, seed)
        self.state = copy_state(real.start)
        self.turns = real.turns - 1
        self.luck = iter(real.lucks).__next__
        self._answers = [option, *reversed(real.answers)]

    def decide(self, asking: Asking) -> int:
        if not self._answers:
            return super().decide(asking)
        if len(self._answers) == 1:
            self.luck = self.dice
            if self.rules.redeal:
                self.rules.redeal(self.state, asking.player, self.rng)
        return self._answers.pop()
