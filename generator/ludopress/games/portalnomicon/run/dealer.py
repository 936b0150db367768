"""Takes boards, a secret stream and serials; returns cards, each proved winnable at the top rank.

A card depends on the stream, its board, the rules and its serial alone: never on the cards beside
it. Every saved run relies on that, so what this file deals must never change.
"""

from collections.abc import Sequence

import numpy as np

from ludopress.games.portalnomicon.data import Board, Card
from ludopress.games.portalnomicon.play.solver.prover import Tablets, best_routes, prover_for
from ludopress.games.portalnomicon.spec import Spec, Tablet
from ludopress.kit import InputError, Stream

MAX_SHUFFLES = 1000
_WORTH_PROVING = 256
"""A smaller batch takes about as long, so the last few cards each try several shuffles at once."""


def deal(boards: Sequence[Board], spec: Spec, stream: Stream, serials: range) -> list[Card]:
    """The cards in order. Boards take turns, from the first at serial 1."""
    cards: list[Card] = []
    for offset, first in enumerate(serials[: len(boards)]):
        index = (first - 1) % len(boards)
        cards += _deal_on(boards[index], index, spec, stream, serials[offset :: len(boards)])
    return sorted(cards)


def shuffles(tablet: Tablet, streams: Sequence[Stream]) -> Tablets:
    """A fair shuffle from each stream: the numbers, sorted by a random 64-bit key each."""
    numbers = np.array(tablet.numbers, np.uint8)
    order = np.argsort(_draws(streams, len(numbers)), axis=1, kind="stable")
    return numbers[order].reshape(len(streams), tablet.blocks, tablet.block)


def _deal_on(board: Board, index: int, spec: Spec, stream: Stream, serials: range) -> list[Card]:
    on_board = stream.fork("board", board.key)
    streams = [on_board.fork(serial) for serial in serials]
    tablets = _winnable_tablets(board, spec, [card.fork("tablet") for card in streams])
    # Spikes have a stream of their own and are never looked at, so they stay fair.
    draws = _draws([card.fork("spikes") for card in streams], len(board.ids("trap")))
    spikes = draws % spec.spikes.denominator < spec.spikes.numerator
    routes = best_routes(
        board, tablets, highest=spec.tablet.highest, talismans=spec.talismans, goal=spec.goal
    )
    return [
        Card(serial, index, tuple(map(tuple, tablet)), tuple(spiked), route)
        for serial, tablet, spiked, route in zip(
            serials, tablets.tolist(), spikes.tolist(), routes, strict=True
        )
    ]


def _winnable_tablets(board: Board, spec: Spec, streams: list[Stream]) -> Tablets:
    """The first winnable shuffle of each stream."""
    prover = prover_for(board, spec.tablet.highest, spec.talismans, spec.goal)
    tablets = np.zeros((len(streams), spec.tablet.blocks, spec.tablet.block), np.uint8)
    waiting, tried = np.arange(len(streams)), 0
    while len(waiting):
        if tried == MAX_SHUFFLES:
            cause = f"{MAX_SHUFFLES:,} shuffles gave no tablet on which the top rank can be reached"
            raise InputError(cause, "use a shorter board, or more medallions")
        tries = min(max(1, _WORTH_PROVING // len(waiting)), 16, MAX_SHUFFLES - tried)
        drafts = shuffles(spec.tablet, [streams[card] for card in waiting for _ in range(tries)])
        good = prover.winnable(drafts).reshape(len(waiting), tries)
        tablets[waiting] = drafts[np.arange(len(waiting)) * tries + good.argmax(axis=1)]
        waiting, tried = waiting[~good.any(axis=1)], tried + tries
    return tablets


def _draws(streams: Sequence[Stream], count: int) -> np.typing.NDArray[np.uint64]:
    data = b"".join([stream.take(8 * count) for stream in streams])
    return np.frombuffer(data, ">u8").astype(np.uint64).reshape(len(streams), count)
