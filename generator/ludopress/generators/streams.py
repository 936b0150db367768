"""Named streams of random choices, drawn from keyed BLAKE2 bytes.

A stream depends only on its seed and its names. No platform, library version or other stream
changes it, so every saved run relies on this file: what it returns must never change.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


class Stream:
    __slots__ = ("_block", "_key", "_unread")

    def __init__(self, seed: str | int) -> None:
        self._start(blake2b(_encoded(seed), digest_size=32, person=b"ludopress seed").digest())

    def _start(self, key: bytes) -> None:
        self._key = key
        self._block = 0
        self._unread = b""

    def fork(self, *names: str | int) -> Stream:
        """An independent stream. It is the same however much was drawn from this one."""
        path = b"".join(len(name).to_bytes(4) + name for name in map(_encoded, names))
        child = Stream.__new__(Stream)
        child._start(blake2b(path, key=self._key, digest_size=32, person=b"fork").digest())
        return child

    def take(self, count: int) -> bytes:
        """The next ``count`` bytes."""
        blocks = [self._unread]
        for _ in range(-((len(self._unread) - count) // 64)):
            blocks.append(blake2b(self._block.to_bytes(8), key=self._key).digest())
            self._block += 1
        data = b"".join(blocks)
        self._unread = data[count:]
        return data[:count]

    def below(self, limit: int) -> int:
        """One of 0 … limit − 1, each exactly as likely."""
        if limit < 1:
            raise ValueError("there is nothing to choose from")
        bits = (limit - 1).bit_length()
        while (number := int.from_bytes(self.take(-(-bits // 8))) % (1 << bits)) >= limit:
            pass
        return number

    def between(self, low: int, high: int) -> int:
        """One of low … high, both included."""
        return low + self.below(high - low + 1)

    def uniform(self, low: float = 0.0, high: float = 1.0) -> float:
        return low + (high - low) * (int.from_bytes(self.take(6)) / (1 << 48))

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        """``count`` of the items, in random order."""
        pool = list(items)
        for index in range(count):
            other = self.between(index, len(pool) - 1)
            pool[index], pool[other] = pool[other], pool[index]
        return pool[:count]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pool = list(items)
        return self.sample(pool, len(pool))


def _encoded(name: str | int) -> bytes:
    return str(name).encode("utf-8", "surrogatepass")
