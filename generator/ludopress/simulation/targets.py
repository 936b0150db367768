"""Takes metrics; returns how they stand against a spec's aims and a game's exact values."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from statistics import fmean
from typing import Any, Literal

from ludopress.simulation.statistics import FEW_GAMES, Estimate, Metric, figure, z_for
from ludopress.simulation.tally import members_of
from ludopress.spec.aims import Aim, Aims

AGREEMENT = 4.0
"""A simulated figure agrees with an exact one within this many standard errors."""
_LEAST_MISCOUNT = 5

Status = Literal["met", "missed", "unclear", "unmeasured"]


@dataclass(frozen=True)
class Target:
    """One aim or exact value, judged. It is unclear when more games are needed to tell."""

    metric: str
    of: str
    low: float | None
    high: float | None
    status: Status
    estimate: Estimate | None = None
    share: bool = False
    example: int = 0
    """The number of a game that leans the way in which the target is missed."""

    @property
    def subject(self) -> str:
        lead = {"median": "median ", "gap": "the gap in ", "deviation": "the deviation in "}
        return lead.get(self.of, "") + self.metric

    @property
    def wanted(self) -> str:
        low, high = (figure(end or 0, self.share) for end in (self.low, self.high))
        if self.low is None or self.high is None:
            return f"at most {high}" if self.low is None else f"at least {low}"
        return low if self.low == self.high else f"{low} to {high}"

    def as_json(self) -> dict[str, Any]:
        return {
            "metric": self.metric,
            "of": self.of,
            "min": self.low,
            "max": self.high,
            "status": self.status,
            "value": self.estimate.value if self.estimate else None,
            "ci95": self.estimate.interval() if self.estimate else None,
        }


def judge_aims(aims: Aims, metrics: dict[str, Metric], players: int) -> Iterator[Target]:
    for name, aim in aims.items():
        if not aim.holds_for(players):
            continue
        of_family = aim.of in ("gap", "deviation")
        alone = name in metrics and not of_family
        members = {name: metrics[name]} if alone else members_of(name, metrics)
        # Among many members one will stray by chance, so their intervals must hold all at once.
        z = z_for(0.05, len(members) or 1)
        if not members:
            yield Target(name, aim.of, aim.min, aim.max, "unmeasured")
        elif of_family:
            means = [metric.mean(z) for metric in members.values()]
            best = max(members.values(), key=lambda metric: metric.mean().value)
            yield _judged(name, aim, gap(means) if aim.of == "gap" else _deviation(means), best)
        else:
            for member, metric in members.items():
                estimate = metric.median if aim.of == "median" else metric.mean
                yield _judged(member, aim, estimate(), metric, estimate(z))


def _judged(
    name: str, aim: Aim, estimate: Estimate, metric: Metric, wide: Estimate | None = None
) -> Target:
    low = -math.inf if aim.min is None else aim.min
    high = math.inf if aim.max is None else aim.max
    wide = wide or estimate
    status: Status = "missed" if wide.high < low or wide.low > high else "unclear"
    if low <= estimate.value <= high:
        status = "met"
    _, example = metric.lowest if estimate.value < low else metric.highest
    return Target(name, aim.of, aim.min, aim.max, status, estimate, metric.share, example)


def gap(means: list[Estimate]) -> Estimate:
    """The highest less the lowest. The interval holds however the members depend on each other."""
    values, lows, highs = zip(*means, strict=True)
    return Estimate(
        max(values) - min(values), max(0.0, max(lows) - min(highs)), max(highs) - min(lows)
    )


def _deviation(means: list[Estimate]) -> Estimate:
    values, lows, highs = zip(*means, strict=True)
    return Estimate(
        max(abs(value - fmean(values)) for value in values),
        max(0.0, max(lows) - fmean(highs), fmean(lows) - min(highs)),
        max(max(highs) - fmean(lows), fmean(highs) - min(lows)),
    )


def judge_exact(exact: Mapping[str, float], metrics: dict[str, Metric]) -> Iterator[Target]:
    for name, value in exact.items():
        metric = metrics.get(name)
        if metric is None:
            yield Target(name, "mean", value, value, "unmeasured", share=0 < value < 1)
            continue
        mean, wide = metric.mean(), metric.mean(AGREEMENT)
        # Standard errors mean little for a handful of games, or of rare events.
        rare = metric.share and 0 < value < 1
        rare = rare and abs(mean.value - value) * metric.n < _LEAST_MISCOUNT
        status: Status = "unclear" if rare else "missed"
        if wide.low <= value <= wide.high or math.isclose(value, mean.value):
            status = "met"
        if metric.games < FEW_GAMES:
            status = "unclear"
        _, example = metric.lowest if mean.value < value else metric.highest
        yield Target(name, "mean", value, value, status, mean, metric.share, example)
