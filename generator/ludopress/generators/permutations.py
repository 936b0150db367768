"""Orders and choices that can be looked up one at a time, however many there are.

Saved runs rely on this file, so what it returns must never change.
"""

from hashlib import blake2b
from math import comb, isqrt

from ludopress.generators.streams import Stream

_SHUFFLED = 2000
"""Up to this many are simply shuffled, as a cipher on so few would favour some orders."""
_ROUNDS = 10


class Permutation:
    """0 … size − 1, in an order that only the holder of the stream can tell.

    It is a Feistel cipher on the digits of a square that is just large enough. A result that falls
    outside is enciphered again.
    """

    def __init__(self, stream: Stream, size: int) -> None:
        self._size, self._side = size, isqrt(size - 1) + 1
        self._order = stream.shuffled(range(size)) if size <= _SHUFFLED else []
        self._bytes = self._side.bit_length() // 8 + 1
        width = self._bytes + 8
        self._rounds = [blake2b(key=stream.take(32), digest_size=width) for _ in range(_ROUNDS)]

    def __getitem__(self, index: int) -> int:
        if not 0 <= index < self._size:
            raise IndexError(index)
        return self._order[index] if self._order else self._ciphered(index, 1)

    def index(self, value: int) -> int:
        return self._order.index(value) if self._order else self._ciphered(value, -1)

    def _ciphered(self, number: int, way: int) -> int:
        side = self._side
        while True:
            left, right = divmod(number, side)
            for keyed in self._rounds[::way]:
                mixed = keyed.copy()
                mixed.update(right.to_bytes(self._bytes))
                left, right = right, (left + way * int.from_bytes(mixed.digest())) % side
            # With the last swap undone, the rounds in reverse order are the way back.
            if (number := right * side + left) < self._size:
                return number


def nth_combination(size: int, count: int, index: int) -> list[int]:
    """One of the ways to choose ``count`` of 0 … size − 1, with the highest first."""
    chosen = []
    for left in range(count, 0, -1):
        size -= 1
        while (ways := comb(size, left)) > index:
            size -= 1
        chosen.append(size)
        index -= ways
    return chosen
