"""Takes a board; returns every spot on which a move of each length can end."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ludopress.games.bad_dreams.data import Board, DreamEdition
from ludopress.games.bad_dreams.spec import DIE, MOST_DICE
from ludopress.kit import per_edition

Stops = tuple[tuple[tuple[int, ...], ...], ...]
"""By the number moved, then by the spot that the move starts from."""


@dataclass(frozen=True)
class Moves:
    child: Stops
    apparition: Stops


def numbers_of(dice: Sequence[int], *, choosing: bool) -> tuple[int, ...]:
    """What a roll lets a figure move: the total, and any one die if the figure may choose."""
    return tuple(sorted({*dice, sum(dice)})) if choosing else (sum(dice),)


def find_moves(board: Board, *, loose_finish: bool) -> Moves:
    exits, spots = board.exits(), range(len(board.spots))

    def onward(behind: int | None, here: int) -> Iterator[tuple[int, int]]:
        """Each step that may come next. A jump is part of the step after it, so that a move
        neither jumps twice in a row nor ends with a jump."""
        yield from ((here, ahead) for ahead in exits[here] if ahead != behind)
        if here in board.gateways:
            others = (gateway for gateway in board.gateways if gateway != here)
            yield from ((gateway, ahead) for gateway in others for ahead in exits[gateway])

    following = {(a, b): list(onward(a, b)) for a in spots for b in exits[a] if b != board.goal}
    at_goal = frozenset([board.goal] if loose_finish else [])
    # For each step just taken, where the move can end with 0, 1, 2… steps left.
    ends = {(a, b): frozenset([b]) for a in spots for b in exits[a]}
    child: list[tuple[tuple[int, ...], ...]] = [tuple((spot,) for spot in spots)]
    for _ in range(MOST_DICE * max(DIE)):
        reached = ({end for step in onward(None, spot) for end in ends[step]} for spot in spots)
        child.append(tuple(tuple(sorted(stops)) for stops in reached))
        ends = {
            step: frozenset().union(*(ends[then] for then in following[step]))
            if step in following
            else at_goal
            for step in ends
        }
    apparition = (
        tuple(tuple(stop for stop in stops if stop != board.goal) for stops in by_spot)
        for by_spot in child
    )
    return Moves(tuple(child), tuple(apparition))


@per_edition
def moves_of(edition: DreamEdition) -> Moves:
    return find_moves(edition.data.board, loose_finish=edition.spec.loose_finish)
