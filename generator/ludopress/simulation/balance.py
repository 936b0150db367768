"""What `balance` finds: a verdict on each card, and how the game plays. Shares are of wins."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal

from ludopress.simulation.statistics import Estimate

Verdict = Literal["strong", "weak", "fair", "staple", "unclear"]
Way = Literal["chosen", "dealt", "won", "turned up", "starting", "never"]
"""How a card comes to a player."""


def estimate_json(estimate: Estimate | None) -> dict[str, Any] | None:
    if estimate is None:
        return None
    mean, *ends = (round(number, 4) + 0.0 for number in estimate)
    return {"mean": mean, "ci95": ends if estimate.interval() else None}


@dataclass(frozen=True)
class Change:
    """Of one cell of a card list."""

    deck: str
    row: int
    column: str
    old: str
    new: str

    def as_json(self) -> dict[str, str]:
        return {"column": self.column, "from": self.old, "to": self.new}


@dataclass(frozen=True, kw_only=True)
class JudgedCard:
    deck: str
    row: int
    name: str
    way: Way
    verdict: Verdict
    edge: Estimate | None = None
    """What a player loses who may not choose it; or else what a copy gains over a typical card."""
    worth: Estimate | None = None
    """What one copy gains over no card at all."""
    usual: float | None = None
    """The worth of its peers, at its price."""
    price: int | None = None
    taken: float | None = None
    """Of the times that it could be chosen."""
    idle: bool = False
    """It is hardly ever bought or played."""
    suggestion: Change | None = None
    sought: bool = False
    """Whether a suggestion was looked for."""
    after: tuple[str, ...] = ()
    """Stronger cards that were mended first, if its verdict is another without them."""
    game: int | None = None
    """The number of a playtest's game that shows the verdict."""

    @property
    def stands_out(self) -> bool:
        return self.verdict in ("strong", "weak")

    def as_json(self) -> dict[str, Any]:
        return {
            "deck": self.deck,
            "name": self.name,
            "verdict": self.verdict,
            "edge": estimate_json(self.edge),
            "taken": None if self.taken is None else round(self.taken, 4),
            "suggestion": self.suggestion and self.suggestion.as_json(),
            "comes": self.way,
            "price": self.price,
            "worth": estimate_json(self.worth),
            "usual_worth": None if self.usual is None else round(self.usual, 4),
            "after_mending": list(self.after),
        }


@dataclass(frozen=True)
class Pair:
    names: tuple[str, str]
    bonus: Estimate
    """What the two gain together, beyond the sum of what each gains alone."""
    game: int | None = None

    def as_json(self) -> dict[str, Any]:
        return {"cards": list(self.names), "bonus": estimate_json(self.bonus)}


@dataclass(frozen=True)
class Duel:
    """One side plays in one way, and all the others in another."""

    player: str
    rivals: str
    wins: Estimate
    games: int

    def as_json(self) -> dict[str, Any]:
        sides = {"player": self.player, "rivals": self.rivals}
        return sides | {"wins": estimate_json(self.wins), "games": self.games}


@dataclass(frozen=True)
class Lead:
    changes: Estimate
    """In a game."""
    early_leader_wins: Estimate | None

    def as_json(self) -> dict[str, Any]:
        early = estimate_json(self.early_leader_wins)
        return {"changes": estimate_json(self.changes), "early_leader_wins": early}


FREE_PLAY = "free play"


@dataclass(frozen=True)
class Strategies:
    duels: tuple[Duel, ...]
    """Each against each, and against `FREE_PLAY`."""
    dominant: str | None

    def as_json(self) -> dict[str, Any]:
        return {"dominant": self.dominant, "duels": [duel.as_json() for duel in self.duels]}


@dataclass(frozen=True, kw_only=True)
class Judgement:
    sides: int
    cards: tuple[JudgedCard, ...] = ()
    """From the highest edge down."""
    pairs: tuple[Pair, ...] = ()
    skill: tuple[Duel, ...] = ()
    lead: Lead | None = None
    strategies: Strategies | None = None
    unchecked: tuple[tuple[str, str], ...] = ()
    """Each check that was not made, and why."""
