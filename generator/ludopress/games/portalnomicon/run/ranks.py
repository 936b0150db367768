"""Takes an edition and a range of serials; returns how many of its cards should end at each rank.

The figures come from bots that play a fixed, public sample of each board's cards. So they are the
same for every seed, and tell nothing of any card.
"""

import math
from collections.abc import Sequence
from typing import TypedDict

from ludopress.games.portalnomicon.board.odds import SAMPLE, Assessor, Play
from ludopress.games.portalnomicon.data import Temple
from ludopress.kit import counted, quoted

_Z = 1.96
"""Standard errors on each side, for 95%."""


class Estimate(TypedDict):
    cards: int
    margin: int
    """For the error of the sample and the luck of the run together, at 95%."""


class Ending(TypedDict):
    rank: str | None
    """None for a lost game."""
    casual: Estimate
    best: Estimate


class Expected(TypedDict):
    sample: int
    """The cards that were played on each board."""
    endings: list[Ending]
    """From the top rank down to a loss. Each bot's cards add up to the run's."""


def expected_ranks(edition: Temple, serials: range) -> Expected:
    spec, boards = edition.spec, edition.data.boards
    names = [*(rank.name for rank in reversed(spec.ranks)), None]
    sizes = []
    tallies: dict[Play, list[list[int]]] = {"casual": [], "best": []}
    for offset, first in enumerate(serials[: len(boards)]):
        assessor = Assessor(boards[(first - 1) % len(boards)], spec)
        sizes.append(len(serials[offset :: len(boards)]))
        for play, by_board in tallies.items():
            escapes = list(enumerate(assessor.escapes(play)))
            ranked = [
                sum(cards for medallions, cards in escapes if spec.rank(medallions) == rank)
                for rank in reversed(spec.ranks)
            ]
            by_board.append([*ranked, SAMPLE - sum(ranked)])
    rows = zip(names, *(_estimates(sizes, by_board) for by_board in tallies.values()), strict=True)
    endings = [Ending(rank=name, casual=casual, best=best) for name, casual, best in rows]
    return Expected(sample=SAMPLE, endings=endings)


def table(expected: Expected) -> list[str]:
    endings = expected["endings"]
    total = sum(ending["best"]["cards"] for ending in endings)
    names = [quoted(e["rank"])[1:-1] if e["rank"] else "(lost)" for e in endings]
    columns = [
        [f"Expected of {counted(total, 'card')}", *(f"  {name}" for name in names)],
        ["casual play", *_cells([ending["casual"] for ending in endings])],
        ["best play", *_cells([ending["best"] for ending in endings])],
    ]
    padded = [[cell.ljust(max(map(len, column))) for cell in column] for column in columns]
    return [
        *("   ".join(row).rstrip() for row in zip(*padded, strict=True)),
        f"  ± is a 95% margin; bots played {expected['sample']:,} sample cards on each board.",
        "  Best play stakes all on the top rank, and turns casual once that is out of reach.",
    ]


def _estimates(sizes: Sequence[int], tallies: Sequence[Sequence[int]]) -> list[Estimate]:
    """From each board's cards in the run, and its sample's cards by ending."""
    by_ending = [list(zip(sizes, counts, strict=True)) for counts in zip(*tallies, strict=True)]
    exact = [divmod(sum(size * n for size, n in boards), SAMPLE) for boards in by_ending]
    # The largest remainders are rounded up, so that no card goes astray.
    spare = sum(sizes) - sum(whole for whole, _ in exact)
    raised = sorted(range(len(exact)), key=lambda n: -exact[n][1])[:spare]
    return [
        Estimate(cards=exact[n][0] + (n in raised), margin=_margin(boards))
        for n, boards in enumerate(by_ending)
    ]


def _margin(boards: Sequence[tuple[int, int]]) -> int:
    variance = 0.0
    for size, seen in boards:
        # Agresti and Coull's share, as an ending that the sample never met may still happen.
        share = (seen + 2) / (SAMPLE + 4)
        variance += share * (1 - share) * (size * size / SAMPLE + size)
    return math.ceil(_Z * math.sqrt(variance))


def _cells(estimates: Sequence[Estimate]) -> list[str]:
    width = max(len(f"{estimate['cards']:,}") for estimate in estimates)
    return [f"{estimate['cards']:>{width},} ± {estimate['margin']:,}" for estimate in estimates]
