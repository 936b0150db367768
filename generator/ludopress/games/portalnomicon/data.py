"""What an edition holds: graded boards, the rules text, and a few cards to print at once."""

import hashlib
from typing import Literal, NamedTuple, TypeAlias

from ludopress.games.portalnomicon.spec import Spec
from ludopress.kit import Edition, Model

Kind = Literal["start", "empty", "medallion", "trap", "arrow", "portal"]
Cell = tuple[int, int]
"""A column from the left and a row from the top."""


class Space(Model):
    kind: Kind
    cell: Cell
    next: tuple[int, ...]


class Board(Model):
    """A space's id is its index. Links lead to higher ids: the start is first, the portal last."""

    spaces: tuple[Space, ...]
    shrines: tuple[tuple[Cell, Cell], ...] = ()
    """The first and last cell of the chamber that each fork goes round."""

    @property
    def portal(self) -> int:
        return len(self.spaces) - 1

    @property
    def key(self) -> str:
        """The same for boards that play alike. Dealing depends on it, so it must never change."""
        links = ";".join(f"{s.kind}>{','.join(map(str, s.next))}" for s in self.spaces)
        return hashlib.sha256(links.encode()).hexdigest()[:32]

    def ids(self, kind: Kind) -> list[int]:
        return [index for index, space in enumerate(self.spaces) if space.kind == kind]

    def stops(self, space: int, number: int) -> list[int]:
        """Where a move by ``number`` can end. The portal ends any move that touches it."""
        ends = {space}
        for _ in range(number):
            ends = {ahead for end in ends for ahead in self.spaces[end].next or (end,)}
        return sorted(ends)


class Odds(Model):
    grade: float
    """The exact chance that the best honest player reaches the top rank, over all shuffles."""
    accepted: float
    """The share of sampled shuffles on which the top rank is certain to be possible."""
    dealt: float
    """The share of sampled dealt cards on which that player reaches it: a buyer's real chance."""


class Move(NamedTuple):
    number: int
    to: int


class Card(NamedTuple):
    serial: int
    board: int
    """An index into the edition's boards."""
    tablet: tuple[tuple[int, ...], ...]
    spikes: tuple[bool, ...]
    """For each trap, in the order of their ids."""
    solution: tuple[tuple[Move, ...], ...]
    """Each turn's moves, as far as the portal."""


class Data(Model):
    boards: tuple[Board, ...]
    odds: tuple[Odds, ...]
    """One for each board."""
    rules: dict[Literal["scratch", "fold"], tuple[str, ...]]
    """The lines of the card's back, for covers that are scratched and for the one that folds."""
    samples: tuple[Card, ...]
    """Dealt from the public seed."""


Temple: TypeAlias = Edition[Spec, Data]
