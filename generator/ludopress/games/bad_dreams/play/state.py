"""The state of a match: the night, the hour, and where each figure stands."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ludopress.games.bad_dreams.data import Board, DreamEdition
from ludopress.games.bad_dreams.play.moves import Moves, moves_of
from ludopress.games.bad_dreams.spec import DIE, KINDS, BadDreamsSpec, Kind
from ludopress.kit import Table

PLAYERS = 2


class Figure(NamedTuple):
    kind: Kind
    spot: int

    def __repr__(self) -> str:
        return f"{self.kind} on {self.spot}"


class Score(NamedTuple):
    nights: int
    hour: int
    """On the clock when the child was caught. It breaks a tie."""


@dataclass
class Bedroom:
    spec: BadDreamsSpec
    board: Board
    moves: Moves
    rolls_to_goal: float
    child: int
    """The child's spot."""
    night: int = 1
    hour: int = 0
    """On the clock: how many moves the child has begun tonight."""
    apparitions: list[Figure] = field(default_factory=list)
    scores: list[Score] = field(default_factory=list)
    """One for each round that is over."""

    @property
    def dreamer(self) -> int:
        """The player who is the child."""
        return len(self.scores)

    @property
    def hunter(self) -> int:
        return 1 - self.dreamer


def setup(edition: DreamEdition, table: Table) -> Bedroom:
    spec, board = edition.spec, edition.data.board
    rolls_to_goal = (board.steps_to_goal() or 0) / (spec.child_dice * max(DIE))
    return Bedroom(spec, board, moves_of(edition), rolls_to_goal, board.start)


def invariant(room: Bedroom) -> None:
    hunting = [figure.kind for figure in room.apparitions]
    assert 0 <= room.hour <= room.spec.hours
    assert len(hunting) == room.night or room.hour == 0
    assert all(hunting.count(kind) <= room.spec.most_of(kind) for kind in KINDS)
    assert all(figure.spot not in (room.board.goal, room.child) for figure in room.apparitions)
