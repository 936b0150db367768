"""Playtests of several editions, side by side; and the search for one that meets its aims."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ludopress.simulation.match import Match
from ludopress.simulation.playtest import Playtest
from ludopress.simulation.targets import Target


@dataclass(frozen=True)
class Variant:
    settings: Mapping[str, str]
    """What sets it apart from the others."""
    playtest: Playtest

    @property
    def label(self) -> str:
        return ", ".join(self.settings.values())


@dataclass(frozen=True)
class Comparison:
    variants: tuple[Variant, ...]

    @property
    def keys(self) -> str:
        return ", ".join(self.variants[0].settings)

    @property
    def verdict(self) -> str:
        verdicts = {variant.playtest.verdict for variant in self.variants}
        return "unplayable" if "unplayable" in verdicts else "playable"

    @property
    def best(self) -> Variant | None:
        """The one that best meets the aims. Of those that meet all, the one with the fewest
        warnings, and then the most room to spare."""

        def rank(variant: Variant) -> tuple[Any, ...]:
            played = variant.playtest
            warnings = sum(finding.level == "warning" for finding in played.findings)
            return *shortfall(played), warnings, -min(map(_room, played.aims), default=0)

        best = min(self.variants, key=rank)
        return best if best.playtest.aims and best.playtest.verdict == "playable" else None

    @property
    def best_first(self) -> list[Variant]:
        best = self.best
        return sorted(self.variants, key=lambda variant: variant is not best)

    def as_json(self) -> dict[str, Any]:
        return {
            "game": self.variants[0].playtest.match.edition.game,
            "verdict": self.verdict,
            "best": self.best and dict(self.best.settings),
            "variants": [{"set": dict(v.settings)} | v.playtest.as_json() for v in self.variants],
        }


def compared(variants: Sequence[Variant]) -> Comparison:
    """An ending that one edition has, and another never came to, is nought in that other."""
    names = [name for variant in variants for name in variant.playtest.metrics]
    filled = (replace(v.playtest, metrics=v.playtest.tally.metrics(names)) for v in variants)
    return Comparison(tuple(map(Variant, (variant.settings for variant in variants), filled)))


@dataclass(frozen=True)
class SeedSearch:
    tried: tuple[str, ...]
    playtest: Playtest
    """Of the edition that meets the aims, or else of the one that came nearest."""

    @property
    def found(self) -> str | None:
        return self.playtest.match.edition.spec.seed if self.playtest.meets_aims else None

    def as_json(self) -> dict[str, Any]:
        return self.playtest.as_json() | {"search": {"found": self.found, "tried": [*self.tried]}}


def search_seeds(
    matches: Iterable[Match],
    screen: Callable[[Match], Playtest],
    confirm: Callable[[Match], Playtest],
    judge: Callable[[Playtest], Playtest] = lambda screened: screened,
) -> SeedSearch:
    """Try enough seeds and one will pass by luck, so ``confirm`` must play games of its own.

    ``judge`` completes the verdict of the nearest, if that was only screened.
    """
    tried: list[str] = []
    results: list[tuple[Playtest, bool]] = []
    for match in matches:
        tried.append(match.edition.spec.seed)
        result = screen(match)
        if (passed := result.meets_aims) and (result := confirm(match)).meets_aims:
            return SeedSearch(tuple(tried), result)
        results = [min([*results, (result, passed)], key=lambda pair: shortfall(pair[0]))]
    nearest, passed = results[0]
    return SeedSearch(tuple(tried), nearest if passed else judge(nearest))


def _room(aim: Target) -> float:
    """To the nearer end, as a share of that end."""
    value = aim.estimate.value if aim.estimate else 0
    ends = [end for end in (aim.low, aim.high) if end is not None]
    return min((abs(value - end) / (abs(end) or 1) for end in ends), default=0)


def shortfall(playtest: Playtest) -> tuple[bool, int, float]:
    missed = [aim for aim in playtest.aims if aim.status != "met"]
    distance = sum(
        min(abs(aim.estimate.value - end) / (abs(end) or 1) for end in ends)
        for aim in missed
        if aim.estimate and (ends := [end for end in (aim.low, aim.high) if end is not None])
    )
    return playtest.verdict != "playable", len(missed), distance
