"""What every dealer does, and how most keep their copies apart."""

import json
from collections.abc import Iterator
from hashlib import blake2b
from itertools import count, islice
from typing import Any

from ludopress.base.problems import InputError
from ludopress.declarative.copies.model import Copy, RunData
from ludopress.declarative.copies.spec import RunSpec
from ludopress.generators.streams import Stream

Values = dict[str, Any]
_NEGLIGIBLE = 1e-6
"""The chance of two alike so far, below which a copy is not held to those before it."""
_TRIES = 2000
_LONGEST_WALK = 1_000_000


class Dealer:
    """Draws each copy from a stream of its own, and again if it plays like an earlier one.

    That is still a function of the seed and the serial alone. But where so few copies can differ
    that it may happen, a range is dealt by going through all the serials before it.
    """

    noun: str
    more: str
    """How to let more copies differ, as the end of a hint."""
    most: int
    """No more than this can differ."""
    exact = True
    """Whether that many can, and each is as likely."""
    chance_alike = 0.0
    """That two copies are, if nothing keeps them apart but the check of a finished run."""

    def __init__(self, run: RunSpec, data: RunData) -> None:
        self.run, self.data = run, data
        self._walks: dict[bytes, tuple[Iterator[Copy], list[Copy]]] = {}

    @property
    def variety(self) -> int:
        """Two draws are alike once in at least so many."""
        return self.most

    def draw(self, stream: Stream, serial: int, attempt: int) -> Values:
        raise NotImplementedError

    def likenesses(self, copy: Copy) -> list[bytes]:
        """One for each part of it that plays on its own. Equal for those that play alike."""
        raise NotImplementedError

    def refuse(self, serials: range) -> None:
        if serials[-1] > self.most:
            raise self.too_many(self.most, serials[-1])
        if serials[-1] > _LONGEST_WALK and self.looks_back(serials[-1]):
            raise InputError(
                f"each of these {self.noun}s is held to all before it, so their serials end at "
                f"{_LONGEST_WALK:,}",
                "lower the start or the count",
            )

    def too_many(self, most: int, wanted: int) -> InputError:
        return InputError(
            f"only {most:,} of these {self.noun}s can differ, so there can be no number {wanted:,}",
            f"stop at {most:,}, or {self.more}",
        )

    def deal(self, stream: Stream, serials: range) -> list[Copy]:
        if not self.looks_back(serials[-1]):
            return [Copy(serial, self.draw(stream, serial, 0)) for serial in serials]
        key = stream.fork("walk").take(16)
        walk, last = self._walks.pop(key, (None, []))
        if walk is None or last[0].serial > serials.start:
            walk, last = self.walk(stream), []
        reached = last[-1].serial if last else 0
        ahead = islice(walk, max(0, serials[-1] - reached))
        last = [copy for copies in (last, ahead) for copy in copies if copy.serial >= serials.start]
        self._walks = {key: (walk, last)}
        return last[: len(serials)]

    def samples(self, stream: Stream, count: int) -> list[Copy]:
        return self.deal(stream, range(1, min(count, self.run.count) + 1))

    def looks_back(self, serial: int) -> bool:
        return serial * serial / (2 * self.variety) > _NEGLIGIBLE

    def walk(self, stream: Stream) -> Iterator[Copy]:
        seen: set[int] = set()
        for serial in count(1):
            for attempt in range(self.tries(serial)):
                copy = Copy(serial, self.draw(stream, serial, attempt))
                marks = self.marks(copy)
                if seen.isdisjoint(marks) or not self.looks_back(serial):
                    seen.update(marks)
                    yield copy
                    break
            else:
                raise self.too_many(serial - 1, serial)

    def marks(self, copy: Copy) -> list[int]:
        digests = (blake2b(part, digest_size=7).digest() for part in self.likenesses(copy))
        return list(map(int.from_bytes, digests))

    def tries(self, serial: int) -> int:
        """The last of all that can differ takes as many tries as there are, on average."""
        left = self.most - serial + 1
        return 0 if left < 1 else max(_TRIES, 40 * self.most // left)


def spelt(value: object) -> bytes:
    return json.dumps(value).encode()


def in_rows(cells: list[Any], columns: int) -> list[list[Any]]:
    return [cells[first : first + columns] for first in range(0, len(cells), columns)]
