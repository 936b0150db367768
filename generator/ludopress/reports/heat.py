"""Takes a playtest's counts; returns them as rows, and as discs to lay on the real board."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from ludopress.printing.layout.colours import mix, readable_on
from ludopress.reports.board_map import BoardMap
from ludopress.simulation.rules import Count
from ludopress.simulation.statistics import Estimate, wilson
from ludopress.simulation.tally import Tally

RAMP = ("#fff6c9", "#fdc25b", "#ef6c35", "#b5224f", "#3f1259")
"""Darker at every step, so that it reads in greyscale and to every eye."""


class Sighting(NamedTuple):
    name: str
    times: int
    games: Estimate
    """The share of games that had it."""


class Disc(NamedTuple):
    x: float
    y: float
    colour: str
    ink: str
    sighting: Sighting


@dataclass(frozen=True)
class Census:
    count: Count
    sightings: list[Sighting]
    discs: list[Disc]

    @property
    def most(self) -> int:
        return max((sighting.times for sighting in self.sightings), default=0)


def census(count: Count, tally: Tally, board: BoardMap | None) -> Census:
    times, seen = tally.times[count.event], tally.games_with[count.event]
    sightings = {
        item: Sighting(str(item), times[item], wilson(seen[item] / tally.games, tally.games))
        for item in count.among
    }
    most = max((sighting.times for sighting in sightings.values()), default=0)
    places = board.spaces if board and count.of == "spaces" else {}
    discs = []
    for item, sighting in sightings.items():
        if item in places:
            colour = _heat(sighting.times / (most or 1))
            discs.append(Disc(*places[item], colour, readable_on(colour), sighting))
    return Census(count, list(sightings.values()), discs)


def _heat(level: float) -> str:
    along = level * (len(RAMP) - 1)
    step = min(int(along), len(RAMP) - 2)
    return mix(RAMP[step], RAMP[step + 1], along - step)
