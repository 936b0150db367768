"""Takes a run of bingo; plays it many times, to say how long a game lasts and how often it ties."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ludopress.base.problems import counted
from ludopress.declarative.copies.dealers import dealer_for
from ludopress.declarative.parts.model import OwnEdition
from ludopress.generators.streams import Stream

GAMES = 2000
_MOST_PLAYERS = 1000
_AT_ONCE = 100
_Numbers = NDArray[np.int16]
_LAST: dict[tuple[str, int], list["Odds"]] = {}


class Odds(NamedTuple):
    goal: str
    players: int
    games: int
    mean: float
    """Calls until somebody has it."""
    low: int
    high: int
    """Nine games in ten take from the one to the other."""
    tie: float
    """The chance that several cards have it on that call."""

    def __str__(self) -> str:
        return (
            f"With {counted(self.players, 'player')}, {self.goal} takes {self.mean:.1f} calls "
            f"(9 games in 10: {self.low} to {self.high}), and is shared in {self.tie:.0%} of games"
        )


def odds(edition: OwnEdition, copies: int) -> list[Odds]:
    """From cards of a public seed, so the figures tell nothing of the run's own."""
    assert edition.spec.run and edition.spec.run.bingo
    players = min(edition.spec.run.bingo.players or copies, copies, _MOST_PLAYERS)
    if (key := (edition.hash, players)) not in _LAST:
        _LAST.clear()
        _LAST[key] = [
            Odds(goal, players, GAMES, *_figures(calls))
            for goal, calls in played(edition, players, GAMES).items()
        ]
    return _LAST[key]


def played(edition: OwnEdition, players: int, games: int) -> dict[str, _Numbers]:
    """For each goal, the call on which each player reaches it in each game."""
    run, data, stream = edition.spec.run, edition.data.run, Stream("calls")
    assert run and run.bingo and data
    index = {word: number for number, word in enumerate(data.words)}
    cards = dealer_for(run, data).deal(stream, range(1, players + 1))
    # An empty square is one more ball, which is out before the first call.
    grids = np.array(
        [
            [[index[str(c)] if c else -1 for c in row] for row in card.values["grid"]]
            for card in cards
        ]
    )
    goals: dict[str, list[_Numbers]] = {}
    for first in range(0, games, _AT_ONCE):
        shape = len(index), min(_AT_ONCE, games - first)
        luck = np.frombuffer(stream.fork(first).take(4 * shape[0] * shape[1]), "<u4").reshape(shape)
        turns = np.zeros((shape[0] + 1, shape[1]), np.int16)
        turns[:-1] = luck.argsort(axis=0, kind="stable") + 1
        for goal, calls in (_strips if run.bingo.balls == 90 else _cards)(turns[grids]).items():
            goals.setdefault(goal, []).append(calls.T)
    return {goal: np.concatenate(calls) for goal, calls in goals.items()}


def _cards(marked: _Numbers) -> dict[str, _Numbers]:
    """``marked`` is the call for each card, row, column and game."""
    rows = marked.max(axis=2)
    lines = [rows.min(axis=1), marked.max(axis=1).min(axis=1)]
    if marked.shape[1] == marked.shape[2]:
        lines += [way.diagonal(axis1=1, axis2=2).max(axis=2) for way in (marked, marked[:, ::-1])]
    return {"a line": np.minimum.reduce(lines), "a full card": rows.max(axis=1)}


def _strips(marked: _Numbers) -> dict[str, _Numbers]:
    rows = marked.max(axis=2).reshape(len(marked), 6, 3, -1)
    one, three = rows.min(axis=2), rows.max(axis=2)
    two = rows.sum(axis=2, dtype=np.int16) - one - three
    goals = {"a line": one, "a second line": two, "a full house": three}
    return {goal: tickets.min(axis=1) for goal, tickets in goals.items()}


def _figures(calls: _Numbers) -> tuple[float, int, int, float]:
    first = calls.min(axis=1)
    ties = (calls == first[:, None]).sum(axis=1) > 1
    low, high = np.sort(first)[[len(first) // 20, -1 - len(first) // 20]].tolist()
    return round(float(first.mean()), 2), low, high, round(float(ties.mean()), 3)
