"""Takes a card's record; returns its board, and what it hides: its numbers and then its spikes."""

from functools import lru_cache
from hashlib import blake2b
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ludopress.games.portalnomicon.data import Board, Space
from ludopress.games.portalnomicon.run.referee.records import board_of, parsed, rules_of
from ludopress.games.portalnomicon.spec import MAX_TALISMANS, Tablet

Values = NDArray[np.uint8]
Traits = NDArray[np.bool_]
_MOST_SPACES = 300


class Setup(NamedTuple):
    """All that the cards of a board share."""

    number: int
    spaces: tuple[tuple[Any, tuple[int, ...]], ...]
    """Each one's kind and links."""
    goal: int
    talismans: int
    highest: int
    copies: int
    block: int

    @property
    def board(self) -> Board:
        return Board(spaces=tuple(Space(kind=k, cell=(0, 0), next=to) for k, to in self.spaces))

    @property
    def tablet(self) -> Tablet:
        return Tablet(highest=self.highest, copies=self.copies, block=self.block)

    @property
    def traps(self) -> list[int]:
        return [index for index, (kind, _) in enumerate(self.spaces) if kind == "trap"]

    @property
    def places(self) -> int:
        return self.highest * self.copies

    @property
    def groups(self) -> dict[str, list[str]]:
        places, numbers = range(1, self.places + 1), range(1, self.highest + 1)
        return {
            "numbers": [f"number {place} is a {n}" for place in places for n in numbers],
            "spikes": [f"trap {trap} has spikes" for trap in self.traps],
        }

    @property
    def shuffle_names(self) -> list[str]:
        repeats = (f"numbers {n} and {n + 1} are the same" for n in range(1, self.places))
        return [*self.groups["numbers"], *repeats]

    def of_shuffles(self, values: Values) -> Traits:
        """With repeats, as a poor shuffle may leave runs and yet favour no position."""
        repeats = values[:, 1 : self.places] == values[:, : self.places - 1]
        return np.hstack([self._numbers(values), repeats])

    def hidden(self, values: Values) -> Traits:
        return np.hstack([self._numbers(values), values[:, self.places :] != 0])

    def counted(self, values: Values) -> Traits:
        return np.hstack([self.of_shuffles(values), values[:, self.places :] != 0])

    def prints(self, values: Values) -> bytes:
        key = blake2b(repr(self.spaces).encode(), digest_size=16).digest()
        hands = np.sort(values[:, : self.places].reshape(len(values), -1, self.block), axis=2)
        return b"".join([blake2b(key + hand.tobytes(), digest_size=8).digest() for hand in hands])

    def _numbers(self, values: Values) -> Traits:
        found = values[:, : self.places, None] == np.arange(1, self.highest + 1, dtype=np.uint8)
        return np.reshape(found, (len(values), self.places * self.highest))


def card_of(line: str) -> tuple[Setup, Any, bytes]:
    record, board = parsed(line, solution=False)
    spaces, spikes = board or board_of(record["spaces"])
    setup = _setup(spaces, record.get("board", 1), *rules_of(record).values())
    numbers = bytes(chain(*record["tablet"]))
    if len(numbers) != setup.places or not 1 <= min(numbers) <= max(numbers) <= setup.highest:
        raise ValueError
    return setup, record, numbers + bytes(spikes.values())


@lru_cache(maxsize=128)
def _setup(spaces: tuple[Any, ...], number: int, *rules: int) -> Setup:
    """The solvers are given only a board that they can finish with."""
    setup = Setup(number, tuple(space[1:] for space in spaces), *rules)
    board, _ = setup.board, setup.tablet
    links = [(index, to) for index, (_, ends) in enumerate(setup.spaces) for to in ends]
    if not (
        all(type(value) is int and 0 <= value <= 100 for value in (number, *rules))
        and 1 <= setup.talismans <= MAX_TALISMANS
        and [space[0] for space in spaces] == list(range(min(len(spaces), _MOST_SPACES)))
        and (board.ids("start"), board.ids("portal")) == ([0], [board.portal])
        and all(type(to) is int and index < to <= board.portal for index, to in links)
        and len(links) < len(spaces) + 10
    ):
        raise ValueError
    return setup
