"""Takes one printing's games and feedback; returns their metrics, named as the simulation's are."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from ludopress.app.log.cards import Card
from ludopress.app.log.fields import BEST_RATING, RATINGS
from ludopress.app.log.results import Extras, Feedback, Note, Played
from ludopress.simulation.statistics import Z95, Estimate, Metric
from ludopress.simulation.tally import Tally


@dataclass
class _Bounded(Metric):
    """Student's interval knows nothing of a scale's ends, nor that nothing lasts less than 0."""

    least: float = 0
    most: float = math.inf

    def mean(self, z: float = Z95) -> Estimate:
        mean = super().mean(z)
        if not mean.interval():
            return mean
        return Estimate(mean.value, max(mean.low, self.least), min(mean.high, self.most))


def _bounded(metrics: dict[str, Metric]) -> dict[str, Metric]:
    for name, metric in metrics.items():
        if name in RATINGS:
            metrics[name] = _Bounded(**vars(metric), least=1, most=BEST_RATING)
        elif min(metric.histogram, default=0) >= 0:
            metrics[name] = _Bounded(**vars(metric))
    return metrics


@dataclass
class Sitting:
    """A printing's games at one number of players: on paper, or on screen."""

    players: int | None
    on_screen: bool
    games: int
    metrics: dict[str, Metric]
    simulated: Tally | None = None
    bots: dict[str, Metric] = field(default_factory=dict)
    """The simulation's metrics."""

    def differs(self, name: str) -> bool:
        return name in self.bots and apart(self.metrics[name], self.bots[name])

    def as_json(self) -> dict[str, Any]:
        simulation = self.simulated and {
            "games": self.simulated.games,
            "unfinished": self.simulated.unfinished,
            "metrics": _json({name: self.bots[name] for name in self.metrics if name in self.bots}),
            "differs": [name for name in self.metrics if self.differs(name)],
        }
        fields = {"players": self.players, "games": self.games, "metrics": _json(self.metrics)}
        return fields | {"on_screen": self.on_screen, "simulation": simulation}


@dataclass
class Version:
    label: str
    edition: str
    sittings: list[Sitting]
    forms: int
    feedback: dict[str, Metric]

    @property
    def games(self) -> int:
        return sum(sitting.games for sitting in self.sittings)

    def as_json(self) -> dict[str, Any]:
        return {
            "label": self.label,
            "edition": self.edition,
            "games": self.games,
            "by_players": [sitting.as_json() for sitting in self.sittings],
            "feedback": {"forms": self.forms, "metrics": _json(self.feedback)},
        }


@dataclass
class Remark:
    note: Note
    card: Card | None
    fate: str
    """Of the card, in the latest printing: same, changed, removed, or empty."""

    def as_json(self) -> dict[str, Any]:
        note, card = self.note, self.card
        found = card and {
            "deck": card.deck,
            "id": card.id or None,
            "revision": card.revision or None,
            "name": card.name,
            "latest": self.fate or None,
        }
        where = {"printing": note.printing, "game": note.game or None}
        return where | {"kind": note.kind, "text": note.text, "written": note.card, "card": found}


def apart(one: Metric, other: Metric) -> bool:
    """Whether their intervals do not meet. Two equal games give an interval of no width, which
    proves nothing."""
    a, b = one.mean(), other.mean()
    sure = all(m.games >= 5 or mean.low < mean.high for m, mean in ((one, a), (other, b)))
    return sure and (a.high < b.low or b.high < a.low)


def sittings_of(games: Sequence[Played], seats: Sequence[str]) -> list[Sitting]:
    groups: dict[tuple[int | None, bool], list[Played]] = {}
    for game in sorted(games, key=lambda game: (game.players or 0, game.on_screen)):
        groups.setdefault((game.players, game.on_screen), []).append(game)
    return [Sitting(*kind, len(some), _metrics(some, seats)) for kind, some in groups.items()]


def _metrics(games: Sequence[Played], seats: Sequence[str]) -> dict[str, Metric]:
    tally = _tally([game.measures for game in games])
    for number, game in enumerate(games):
        for player in range(game.players or 0):
            seat = seats[player] if player < len(seats) else f"seat {player + 1}"
            if game.winners is not None:
                won = player in game.winners
                tally.add_samples(("wins_by_seat", seat), [won], number, 1)
            if game.scores and (score := game.scores[player]) is not None:
                tally.add_samples(("score_by_seat", seat), [score], number, 1)
    return _bounded(tally.metrics())


def ratings_of(forms: Sequence[Feedback]) -> dict[str, Metric]:
    """Each form counts as an opinion of its own."""
    metrics = _bounded(_tally([form.ratings for form in forms]).metrics())
    asked = list(dict.fromkeys(name for form in forms for name, _ in form.ratings))
    return {name: metrics[name] for name in asked if name in metrics} | metrics


def _tally(rows: Sequence[Extras]) -> Tally:
    # One word in a column of numbers, such as "n/a", must not be averaged with them.
    numeric = {name for row in rows for name, sample in row if not isinstance(sample, str)}
    tally = Tally()
    for number, row in enumerate(rows):
        for name, sample in row:
            if (name in numeric) != isinstance(sample, str):
                tally.add_samples((name, None), [sample], number, 1)
    return tally


def _json(metrics: dict[str, Metric]) -> dict[str, Any]:
    return {name: metric.as_json() for name, metric in metrics.items()}
