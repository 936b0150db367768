"""Takes a match and a game's number; returns that game as lines that a person can follow."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from ludopress.base.problems import listed, printable
from ludopress.simulation.match import Match
from ludopress.simulation.rules import Outcome
from ludopress.simulation.table import Asking, LiveTable

T = TypeVar("T")

_OPTIONS_SHOWN = 8
_ENDLESS_HEAD, _ENDLESS_TAIL = 200, 60


@dataclass(frozen=True)
class Replay:
    seed: str
    finished: bool
    lines: tuple[str, ...]

    def __str__(self) -> str:
        return "\n".join(self.lines)


def replay(match: Match, number: int) -> Replay:
    with match.sitting() as play:
        engine = match.engine
        table = engine.play(number, told=True) if engine else play(number, _LoggingTable)
    lines = table.lines
    hidden = len(lines) - _ENDLESS_HEAD - _ENDLESS_TAIL
    if table.fault and table.fault.kind in ("turn-limit", "stuck-turn") and hidden > 1:
        lines[_ENDLESS_HEAD:-_ENDLESS_TAIL] = [f"… {hidden:,} more lines …"]
    if table.fault:
        last = f"Stopped {f'in turn {table.turns:,}' if table.turns else 'in the setup'}: "
        last += f"{table.fault.cause}."
    else:
        assert table.outcome is not None
        last = _ending(match, table.outcome)
    title = f"{match.edition.title}, edition {match.edition.hash}, game {match.seed(number)}"
    shown = tuple(printable(line, 400) for line in (title, *lines, last))
    return Replay(match.seed(number), table.fault is None, shown)


def _ending(match: Match, outcome: Outcome) -> str:
    seat = match.rules.seat
    winners = listed(map(seat, outcome.winners)) or "nobody"
    scores = ", ".join(f"{seat(player)} {score:g}" for player, score in enumerate(outcome.scores))
    why = f" ({outcome.ending})" if outcome.ending else ""
    return f"The end{why}: won by {winners}." + (f" Scores: {scores}." if scores else "")


class _LoggingTable(LiveTable):
    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.lines: list[str] = []
        self._headed = -1

    def _write(self, line: str, facts: Mapping[str, Any] | None = None) -> None:
        if self._headed != self.turns:
            self._headed = self.turns
            self.lines.append(f"Turn {self.turns}" if self.turns else "Setup")
        told = ", ".join(
            f"{name.replace('_', ' ')} {value}" for name, value in (facts or {}).items()
        )
        self.lines.append(f"  {line} ({told})" if told else f"  {line}")

    def choose(self, player: int, question: str, options: Sequence[T], /, **facts: Any) -> T:
        if len(options) == 1:
            self._write(f"{self.rules.seat(player)}: {question} can only be {options[0]}", facts)
        return super().choose(player, question, options, **facts)

    def decide(self, asking: Asking) -> int:
        index = super().decide(asking)
        options = asking.options
        among = f"{len(options)} options"
        if len(options) <= _OPTIONS_SHOWN:
            among = listed(map(str, options))
        chosen = f"chooses {asking.question} {options[index]}, from {among}"
        self._write(f"{self.rules.seat(asking.player)}: {chosen}", asking.facts)
        return index

    def chance(self, name: str, faces: Sequence[T], /, weights: Sequence[float] | None = None) -> T:
        face = super().chance(name, faces, weights=weights)
        self._write(f"{name}: {face}")
        return face

    def draw(self, name: str, pile: list[T], /) -> T:
        card = super().draw(name, pile)
        self._write(f"{name}: drew {card}, leaving {len(pile)}")
        return card

    def note(self, event: str, subject: Hashable = None, /, **facts: Any) -> None:
        super().note(event, subject)
        line = event if subject is None else f"{event} {subject}"
        if isinstance(facts.get("player"), int):
            line = f"{self.rules.seat(facts.pop('player'))}: {line}"
        self._write(line, facts)

    def turn_of(self, player: int, /) -> None:
        super().turn_of(player)
        if self._headed == self.turns:
            self._write(f"{self.rules.seat(player)} plays")
        else:
            self._headed = self.turns
            self.lines.append(f"Turn {self.turns}: {self.rules.seat(player)}")
