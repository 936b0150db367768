"""What `balance` finds: a verdict on each card, and how the game plays. Shares are of wins."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any, Literal

from ludopress.simulation.findings import Finding, Unchecked
from ludopress.simulation.playtest import Playtest
from ludopress.simulation.statistics import Estimate
from ludopress.simulation.tally import members_of, split_name
from ludopress.simulation.targets import gap

Verdict = Literal["strong", "weak", "fair", "staple", "unclear"]
Way = Literal["chosen", "dealt", "won", "turned up", "starting", "never", "unknown"]
"""How a card comes to a player."""
SEAT_EDGE = 0.05
_FOR_PLAYTEST = ("choices", "unused rules", "spaces and cards")
"""Checks that are no part of balance."""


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
    index: int
    """Among the deck's rows that have copies."""
    name: str
    way: Way
    verdict: Verdict
    edge: Estimate | None = None
    """What a player loses who may not choose it; or else what a copy gains over a typical card."""
    worth: Estimate | None = None
    """What one copy gains over no card at all."""
    usual: float | None = None
    """The worth of its peers, at its price."""
    misfit: float = 0
    """How far it lies from that, in tolerances."""
    price: int | None = None
    """To get it, or else to play it."""
    priced: bool = False
    """It must be bought, so it is judged against its price."""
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
    story: tuple[str, ...] = ()
    """A game that the early leader wins."""

    def as_json(self) -> dict[str, Any]:
        early = estimate_json(self.early_leader_wins)
        return {"changes": estimate_json(self.changes), "early_leader_wins": early}


FREE_PLAY = "free play"


@dataclass(frozen=True)
class Strategies:
    duels: tuple[Duel, ...]
    """Each against each, and against `FREE_PLAY`."""
    dominant: str | None
    story: tuple[str, ...] = ()
    """A game that player 1 wins with it."""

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
    unchecked: tuple[Unchecked, ...] = ()


def seat_wins(played: Playtest) -> dict[str, Estimate]:
    seats = members_of("wins_by_seat", played.metrics)
    return {split_name(name)[1]: metric.mean() for name, metric in seats.items()}


def has_edge(played: Playtest) -> bool:
    return any(finding.kind == "edge" for finding in flaws_of(played))


def flaws_of(played: Playtest) -> list[Finding]:
    """Its findings, but for an edge so slight that the least head start would overturn it."""
    seats = list(seat_wins(played).values())
    slight = bool(seats) and gap(seats).value < SEAT_EDGE
    return [f for f in played.findings if not (slight and f.kind in ("edge", "edge-unclear"))]


@dataclass(frozen=True)
class Retouch:
    """One change that `--tune` made: to a card's cell, or to a key of the spec."""

    where: str
    old: str
    new: str

    def __str__(self) -> str:
        return f"{self.where}: {self.old} → {self.new}"


@dataclass(frozen=True)
class Balance:
    playtest: Playtest
    judgement: Judgement
    games: int
    """All that were played, in learning too."""
    tuned: tuple[Retouch, ...] | None = None
    """If `--tune` was given. All else is then about the changed game."""

    @property
    def verdict(self) -> Literal["balanced", "unbalanced", "unclear", "unplayable"]:
        found, kinds = self.judgement, {finding.kind for finding in flaws_of(self.playtest)}
        if self.playtest.verdict == "unplayable":
            return "unplayable"
        ruled = found.strategies and found.strategies.dominant
        if ruled or kinds & {"edge", "aim-missed"} or any(card.stands_out for card in found.cards):
            return "unbalanced"
        doubts = kinds & {"edge-unclear", "aim-unclear", "aim-unmeasured"}
        hidden = any(item.check == "edge" for item in self.playtest.unchecked)
        open_cards = any(card.verdict == "unclear" and card.way != "never" for card in found.cards)
        return "unclear" if doubts or hidden or open_cards else "balanced"

    @property
    def unchecked(self) -> list[Unchecked]:
        own = (item for item in self.playtest.unchecked if item.check not in _FOR_PLAYTEST)
        notes = (f for f in flaws_of(self.playtest) if f.kind.endswith("-unclear"))
        doubts = (Unchecked(f.kind.partition("-")[0], f.message.rstrip(".")) for f in notes)
        return [*self.judgement.unchecked, *doubts, *own]

    def as_json(self) -> dict[str, Any]:
        found, played = self.judgement, self.playtest.as_json()
        lengths = {name: self.playtest.metrics.get(name) for name in ("turns", "rounds")}
        changes = [{"where": c.where, "from": c.old, "to": c.new} for c in self.tuned or ()]
        return {
            **{key: played[key] for key in ("game", "edition", "seed", "players")},
            "games": self.games,
            "verdict": self.verdict,
            "cards": [card.as_json() for card in found.cards],
            "pairs": [pair.as_json() for pair in found.pairs],
            "seats": [estimate_json(wins) for wins in seat_wins(self.playtest).values()],
            "skill": [duel.as_json() for duel in found.skill],
            "lead": found.lead and found.lead.as_json(),
            "length": {name: estimate_json(m.mean()) for name, m in lengths.items() if m},
            "strategies": found.strategies and found.strategies.as_json(),
            "aims": played["aims"],
            "findings": played["findings"],
            "unchecked": list(map(asdict, self.unchecked)),
            "tuned": None if self.tuned is None else changes,
        }
